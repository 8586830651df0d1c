"""Runs in a process of its own, to import an unpacked wheel with only what a browser has.

Its arguments are the wheel's folder and a file for the answer, since a pack may print.
"""

import json
import sys
from importlib.machinery import PathFinder
from importlib.metadata import distributions
from pathlib import Path

from speed_tools.errors import CommandError
from speed_tools.packs.listing import GROUP, listing

# The parts of the standard library that Pyodide leaves out, or ships separately.
NOT_IN_PYODIDE = {
    "curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pwd", "readline",
    "resource", "sqlite3", "ssl", "syslog", "tkinter", "turtle", "venv", "winreg", "winsound",
}  # fmt: skip


class BrowserImports:
    """An import hook that refuses what would be missing in the page."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> None:
        top = name.partition(".")[0]
        standard = top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
        if top in NOT_IN_PYODIDE or not (
            standard or top == "speed" or PathFinder.find_spec(top, [self._folder])
        ):
            raise ModuleNotFoundError(f"{top} is not in the wheel, and not in Pyodide", name=name)


def probe(folder: str) -> dict[str, object]:
    (wheel,) = distributions(path=[folder])
    try:
        entries = wheel.entry_points.select(group=GROUP)
    except (TypeError, ValueError):
        return {"error": "its entry_points.txt cannot be read"}
    if not entries:
        return {"error": f"it declares no {GROUP} entry point"}
    sys.path.insert(0, folder)
    # What this process has imported already would never reach the hook.
    for name in list(sys.modules):
        if name.partition(".")[0] in {*NOT_IN_PYODIDE, "speed_tools"}:
            del sys.modules[name]
    sys.meta_path.insert(0, BrowserImports(folder))
    try:
        return {"guests": [listing(entry) for entry in entries]}
    except CommandError as error:
        return {"error": str(error)}


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(json.dumps(probe(sys.argv[1])), "utf-8")
