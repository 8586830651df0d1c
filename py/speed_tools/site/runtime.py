"""Pyodide without the ten thousand symbols that it exports for compiled packages to link to.

Packs are pure Python, so nothing here uses them, and binding them is a tenth of a later visit.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_HEADER = 8
_EXPORT_SECTION = 7
_BINDING = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["[\w$]+"\]|\d+);')
_WORD = re.compile(r"[\w$]+")


@dataclass(frozen=True)
class Runtime:
    """The three files of Pyodide that a page loads."""

    loader: str
    glue: str
    wasm: bytes

    @classmethod
    def read(cls, folder: Path) -> Self:
        loader, glue = ((folder / js).read_bytes() for js in ("pyodide.js", "pyodide.asm.js"))
        return cls(loader.decode(), glue.decode(), (folder / "pyodide.asm.wasm").read_bytes())

    def slimmed(self) -> "Runtime":
        """Keeps the symbols that Pyodide's own JavaScript names. No compiled code changes."""
        named = set(_WORD.findall(self.loader + _BINDING.sub("", self.glue)))
        glue = _BINDING.sub(lambda binding: binding[0] if binding[1] in named else "", self.glue)
        wasm = _with_only_exports(self.wasm, set(_WORD.findall(glue)))
        return Runtime(self.loader, glue, wasm)


def _with_only_exports(wasm: bytes, names: set[str]) -> bytes:
    start = _HEADER
    while True:
        size, body = _read_number(wasm, start + 1)
        if wasm[start] == _EXPORT_SECTION:
            break
        start = body + size
    kept = [entry for name, entry in _exports(wasm, body) if name in names]
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[body + size :]


def _exports(wasm: bytes, at: int) -> Iterator[tuple[str, bytes]]:
    """Each entry is a name, one byte for its kind, and an index."""
    count, at = _read_number(wasm, at)
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)
        yield wasm[name : name + length].decode(), wasm[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Reads an unsigned LEB128, and says where it ends."""
    low = data[at] & 0x7F
    if data[at] == low:
        return low, at + 1
    high, end = _read_number(data, at + 1)
    return high << 7 | low, end


def _number(value: int) -> bytes:
    low, high = value & 0x7F, value >> 7
    return bytes([low | 0x80]) + _number(high) if high else bytes([low])
