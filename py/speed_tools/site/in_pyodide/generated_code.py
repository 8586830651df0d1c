"""Bytecode for the methods that dataclasses and named tuples write as source when they are made.

The build imports the game and stores what was compiled, so the page compiles nothing.
"""

import collections
import dataclasses
import marshal
import zipimport
from collections.abc import Callable
from contextlib import suppress
from types import CodeType

FILE = "generated.bin"
compiled: dict[str, CodeType] = {}

with suppress(ImportError, OSError):  # The build has not made it yet.
    compiled = marshal.loads(zipimport.zipimporter("/lib/game.zip").get_data(FILE))


def _remembering(run: Callable[..., object]) -> Callable[..., object]:
    def run_compiled(source: str, *namespaces: object) -> object:
        if source not in compiled:
            compiled[source] = compile(source, "<string>", run.__name__, dont_inherit=True)
        return run(compiled[source], *namespaces)

    return run_compiled


vars(dataclasses)["exec"] = _remembering(exec)
vars(collections)["eval"] = _remembering(eval)
