"""Checks that a wheel is one that micropip can install and the page can import."""

import json
import os
import re
import subprocess
import sys
import zlib
from email import message_from_bytes
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

import speed
from speed_tools.errors import CommandError
from speed_tools.packs.listing import Listing

LARGEST_MB = 5
"""Unpacked. Every player's browser keeps a copy for playing offline."""
IMPORT_SECONDS = 60
GAME = "speed_card_game"

_FILE_NAME = re.compile(r"(?P<name>[\w.]+)-\d[\w.!+]*(-\d\w*)?-(?P<tags>[\w.]+-\w+-[\w.]+)\.whl")


class Pack(NamedTuple):
    """A wheel that passed its checks."""

    name: str
    modules: set[str]
    guests: list[Listing]


def unpack(wheel: Path, folder: Path) -> Pack:
    """Checks a wheel and unpacks it into an empty folder."""
    try:
        name = _check_file(wheel)
        with ZipFile(wheel) as archive:
            _check_contents(archive, name)
            archive.extractall(folder)
        modules = _modules(folder)
        return Pack(name, modules, [guest | {"wheel": wheel.name} for guest in _probe(folder)])
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise CommandError(f"Cannot use the pack {wheel}: it is damaged ({error}).") from error
    except CommandError as error:
        raise CommandError(f"Cannot use the pack {wheel}: {error}.") from error


def _check_file(wheel: Path) -> str:
    if not wheel.is_file():
        raise CommandError("it is a folder, not a wheel" if wheel.is_dir() else "no such file")
    if not (parts := _FILE_NAME.fullmatch(wheel.name)):
        raise CommandError("a wheel is named like my_pack-1.0-py3-none-any.whl")
    if not parts["tags"].endswith("py3-none-any"):
        raise CommandError(f"it is built for {parts['tags']}, not pure Python (py3-none-any)")
    return _normal(parts["name"])


def _check_contents(archive: ZipFile, name: str) -> None:
    files = archive.namelist()
    if sum(file.file_size for file in archive.infolist()) > LARGEST_MB * 1_000_000:
        raise CommandError(f"it unpacks to more than {LARGEST_MB} MB")
    if compiled := [file for file in files if file.endswith((".so", ".pyd", ".dylib"))]:
        raise CommandError(f"it holds compiled code, {compiled[0]}")
    infos = {top for file in files if (top := file.partition("/")[0]).endswith(".dist-info")}
    if [_normal(info.rpartition(".")[0].rpartition("-")[0]) for info in infos] != [name]:
        raise CommandError(f"it needs exactly one .dist-info folder, named for {name}")
    (info,) = infos
    for needed in ("METADATA", "WHEEL", "RECORD"):
        if f"{info}/{needed}" not in files:
            raise CommandError(f"it has no {info}/{needed}")
    for needs in message_from_bytes(archive.read(f"{info}/METADATA")).get_all("Requires-Dist", []):
        project = re.split(r"[^\w.-]", str(needs))[0]
        if _normal(project) != GAME and "extra" not in str(needs).partition(";")[2]:
            raise CommandError(f"it depends on {project}, and the site installs nothing but packs")


def _modules(folder: Path) -> set[str]:
    modules = {path.stem for path in folder.iterdir() if path.suffix in {"", ".py"}}
    if taken := sorted(modules & {"speed", "speed_tools", "micropip", *sys.stdlib_module_names}):
        raise CommandError(f"its module {taken[0]} has the name of one that the game needs")
    return modules


def _probe(folder: Path) -> list[Listing]:
    answer = folder / "probe.json"
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", "speed_tools.packs.probe", folder, answer],
            env=os.environ | {"PYTHONPATH": str(Path(speed.__file__).parents[1])},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=IMPORT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise CommandError(f"importing it took more than {IMPORT_SECONDS} s") from error
    if not answer.is_file():
        raise CommandError("importing it made Python exit")
    found = json.loads(answer.read_text("utf-8"))
    if "error" in found:
        raise CommandError(found["error"])
    return list(found["guests"])


def _normal(project: str) -> str:
    return re.sub(r"[-_.]+", "_", project).lower()
