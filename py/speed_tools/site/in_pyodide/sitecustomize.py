"""Runs before Pyodide's own Python, and spares it work that the game has no use for."""

import importlib
import sys
import zipimport
from types import ModuleType

# Pyodide imports asyncio, some fifty modules, to set up an event loop that only micropip needs.
# Empty modules stand in until then.
ASYNCIO = sys.modules["asyncio"] = ModuleType("asyncio")
WEBLOOP = sys.modules["pyodide.webloop"] = ModuleType("pyodide.webloop")


def hold_scheduler() -> None:
    """A snapshot can be made only while Python holds the JavaScript that the real module holds."""
    vars(WEBLOOP)["scheduleCallback"] = importlib.import_module("pyodide_js._api").scheduleCallback


vars(WEBLOOP)["_initialize_event_loop"] = hold_scheduler


def start_event_loop() -> None:
    del sys.modules["asyncio"], sys.modules["pyodide.webloop"]
    vars(ASYNCIO).update(vars(importlib.import_module("asyncio")))  # Pyodide's C holds on to it.
    importlib.import_module("pyodide.webloop")._initialize_event_loop()  # noqa: SLF001


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """To learn a module's file name, zipimport loads the whole module, and later loads it again."""
    name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{name}.py"


zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]
