"""Runs in a process of its own, to try out an unpacked wheel with only what a browser has.

Its argument is a `Job` in JSON. It answers in files, since a pack may print.
"""

import json
import os
import sys
from importlib.machinery import PathFinder
from importlib.metadata import EntryPoint, distributions
from pathlib import Path
from typing import NamedTuple

from speed.rivals.ladder import TABLES
from speed_tools.errors import CommandError
from speed_tools.packs import trials
from speed_tools.packs.listing import GROUP, Listing, art, listing
from speed_tools.packs.watchdog import Watchdog

# The parts of the standard library that Pyodide leaves out, or ships separately.
NOT_IN_PYODIDE = {
    "curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pwd", "readline",
    "resource", "sqlite3", "ssl", "syslog", "tkinter", "turtle", "venv", "winreg", "winsound",
}  # fmt: skip
DEALS_OF_EACH_KIND = 5


class Job(NamedTuple):
    """Where the wheel is unpacked, where to answer, and how thorough and how patient to be."""

    folder: str
    answer: str
    log: str
    measure: bool
    import_seconds: float
    plan_seconds: float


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
            raise ModuleNotFoundError(f"{top} is not in the pack, and not in Pyodide", name=name)


def probe(job: Job, watchdog: Watchdog) -> dict[str, object]:
    folder = job.folder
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
        return {"guests": [_try_out(entry, job, watchdog) for entry in entries]}
    except CommandError as error:
        return {"error": str(error)}


def _try_out(entry: EntryPoint, job: Job, watchdog: Watchdog) -> Listing:
    watchdog.watch(f"importing {entry.value}", job.import_seconds)
    guest = listing(entry) | {"art": art(entry)}
    watchdog.watch(f"in a trial deal, the plan or make of {entry.name}", job.plan_seconds)
    make = watchdog.guard(entry.load().make)
    faults = trials.faults(make, DEALS_OF_EACH_KIND if job.measure else 1)
    if job.measure:
        try:
            guest["level"] = level = trials.level(make)
            if not 1 <= level <= len(TABLES):
                guest["pace_ms"] = trials.equal_pace(make)
        except trials.TrialError as error:
            faults.append(f"{error}, and so has no strength to show")
    return guest | {"faults": faults}


def main(job: Job) -> None:
    with Path(job.log).open("w", encoding="utf-8") as log:
        Path(job.answer).write_text(json.dumps(probe(job, Watchdog(log))), "utf-8")
        os._exit(0)  # Without waiting for any thread that a pack has started.


if __name__ == "__main__":
    main(Job(*json.loads(sys.argv[1])))
