"""The Python that the page runs: a trimmed standard library and the game, both as bytecode."""

import ast
import json
import sys
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from speed_tools.errors import CommandError
from speed_tools.programs import cached, digest, node_program, run

HERE = Path(__file__).parent
RUNNER = HERE / "run-pyodide.mjs"
PRECOMPILE = HERE / "in_pyodide" / "precompile.py"
SHIPPED = [HERE / "in_pyodide" / name for name in ("sitecustomize.py", "pack_loader.py")]


@dataclass(frozen=True)
class Library:
    """Pyodide's folder, and the three zips made for it."""

    runtime: Path
    stdlib: Path
    rest: Path
    game: Path

    def run(self, code: str) -> str:
        """Runs Python under Node with just what the page starts with. Returns what it prints."""
        inputs = {"/lib/game.zip": self.game}
        return _run(self.runtime, self.stdlib, code, inputs, {}, "Python failed in Pyodide")


def build_library(game: Path, runtime: Path, micropip: Path) -> Library:
    """Cached in two steps, since the game changes far more often than what it imports."""
    files = {
        path.relative_to(game.parent).as_posix(): path.read_bytes()
        for path in sorted(game.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    imports = sorted(set(_stdlib_imports(files)))
    script = PRECOMPILE.read_text(encoding="utf-8")

    def split(folder: Path) -> None:
        print("Compiling the standard library...", flush=True)
        code = f"{script}\nsplit_stdlib({imports!r})"
        inputs = {"/tmp/micropip.whl": micropip} | {f"/tmp/{file.name}": file for file in SHIPPED}
        outputs = {f"/tmp/{name}": folder / name for name in ("stdlib.zip", "rest.zip")}
        failure = "the standard library could not be compiled"
        _run(runtime, runtime / "python_stdlib.zip", code, inputs, outputs, failure)

    tools = [PRECOMPILE, RUNNER, *SHIPPED, micropip, runtime / "package.json"]
    key = digest(*(tool.read_bytes() for tool in tools), *imports)
    stdlib = cached("stdlib", key, split) / "stdlib.zip"

    def compile_game(folder: Path) -> None:
        source = folder / "source.zip"
        with zipfile.ZipFile(source, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        inputs, outputs = {"/tmp/source.zip": source}, {"/lib/game.zip": folder / "game.zip"}
        failure = "the game does not import in Pyodide"
        _run(runtime, stdlib, f"{script}\ncompile_game()", inputs, outputs, failure)
        source.unlink()

    compiled = cached("game", digest(key, *files, *files.values()), compile_game)
    return Library(runtime, stdlib, stdlib.with_name("rest.zip"), compiled / "game.zip")


def _stdlib_imports(files: Mapping[str, bytes]) -> Iterator[str]:
    """Every standard module that the game may import, inside a function or not."""
    for file, source in files.items():
        if file.endswith(".py"):
            for name in _imports(file, source):
                if name.split(".")[0] in sys.stdlib_module_names:
                    yield name


def _imports(file: str, source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source, file)
    except SyntaxError as error:
        raise CommandError(f"{file}, line {error.lineno}: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                yield name if _is_package(node.module) else node.module


def _is_package(module: str) -> bool:
    return Path(ast.__file__).parent.joinpath(*module.split(".")).is_dir()


def _run(
    runtime: Path,
    stdlib: Path,
    code: str,
    inputs: Mapping[str, Path],
    outputs: Mapping[str, Path],
    failure: str,
) -> str:
    job = {"runtime": runtime, "stdlib": stdlib, "inputs": inputs, "outputs": outputs}
    node = node_program("node")
    return run(node, RUNNER, json.dumps(job, default=str), stdin=code, failure=failure)
