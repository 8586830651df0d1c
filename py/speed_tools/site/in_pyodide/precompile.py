"""Writes zips of bytecode. Only the Python that will read a .pyc can write one."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

# What the interpreter itself imports late: to decode a file, or to print a traceback.
LATE_IMPORTS = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "ast",
    "linecache",
    "tokenize",
    "traceback",
]
UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def split_stdlib(imports: list[str]) -> None:
    """Splits the library into what starting the game imports, and the rest, which packs get."""
    path = next(entry for entry in sys.path if entry.startswith("/lib/python"))
    for name in [*LATE_IMPORTS, *imports]:
        _import_if_module(name)
    for_game = _imported_from(path)
    with zipfile.ZipFile("/tmp/micropip.whl") as wheel:
        wheel.extractall("/tmp/micropip")
    sys.path.append("/tmp/micropip")
    sys.modules["sitecustomize"].start_event_loop()
    importlib.import_module("micropip")
    for_micropip = _imported_from(path) - for_game

    files = _read(path)
    files["sitecustomize.py"] = Path("/tmp/sitecustomize.py").read_bytes()
    for_game.add("sitecustomize.py")
    rest = {name: files[name] for name in files.keys() - for_game - for_micropip}
    rest["pack_loader.py"] = Path("/tmp/pack_loader.py").read_bytes()
    # Stored, so that the host's gzip works on the whole and the page inflates nothing.
    _write("/tmp/stdlib.zip", _compiled(files, for_game, optimize=2), zipfile.ZIP_STORED)
    _write("/tmp/rest.zip", rest | _compiled(files, for_micropip, optimize=2), zipfile.ZIP_DEFLATED)


def compile_game() -> None:
    """Compiles the game, then imports all of it: a gap in the trimmed library fails here."""
    files = _read("/tmp/source.zip")
    modules = sorted(name for name in files if name.endswith(".py"))
    data = {name: files[name] for name in files.keys() - modules}
    _write("/lib/game.zip", data | _compiled(files, modules, optimize=0), zipfile.ZIP_STORED)
    sys.path_importer_cache.clear()
    for name in modules:
        importlib.import_module(name[:-3].removesuffix("/__init__").replace("/", "."))


def _import_if_module(name: str) -> None:
    """`from a import b` gives the name a.b, whether b is a module or not."""
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        if "." not in name:
            raise


def _imported_from(path: str) -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    return {name.removeprefix(f"{path}/") for name in origins if name.startswith(f"{path}/")}


def _compiled(files: dict[str, bytes], names: Iterable[str], optimize: int) -> dict[str, bytes]:
    return {
        f"{name}c": UNCHECKED_PYC
        + marshal.dumps(compile(files[name], name, "exec", dont_inherit=True, optimize=optimize))
        for name in sorted(names)
    }


def _read(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: str, files: dict[str, bytes], compression: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
