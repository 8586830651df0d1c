"""Installs a rival pack in the page. It travels in the zip that holds the rest of the library."""

import importlib
import shutil
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

REST = Path(__file__).parent


class RestOfPackage:
    """Finds the modules of a package, such as `encodings`, that start-up took only part of."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(REST.joinpath(*name.split(".")[:-1]))])


async def install(wheel: str) -> None:
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    importlib.invalidate_caches()


sys.meta_path.append(RestOfPackage)
sys.modules["sitecustomize"].finish_starting()
shutil.unpack_archive("/lib/micropip.whl", "/lib/micropip", "zip")
sys.path.append("/lib/micropip")
