"""Just enough of the WebAssembly binary format to edit a module's list of exports."""

from collections.abc import Container, Iterator

_HEADER = 8
_IMPORTS = 2
_EXPORTS = 7


def import_section(wasm: bytes) -> str:
    """The section that names the imports, as text to search."""
    _, body, end = _section(wasm, _IMPORTS)
    return wasm[body:end].decode("latin-1")


def with_only_exports(wasm: bytes, names: Container[str]) -> bytes:
    start, body, end = _section(wasm, _EXPORTS)
    kept = [entry for name, entry in _exports(wasm, body) if name in names]
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[end:]


def _section(wasm: bytes, kind: int) -> tuple[int, int, int]:
    """Where a section starts, where its body does, and where it ends."""
    start = _HEADER
    while True:
        size, body = _read_number(wasm, start + 1)
        if wasm[start] == kind:
            return start, body, body + size
        start = body + size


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
