"""Gathers the guests of several packs, for a site or for the simulator."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory

from speed_tools.errors import CommandError
from speed_tools.packs.default import build_default_pack
from speed_tools.packs.listing import GROUP, Listing, listing
from speed_tools.packs.wheel import unpack
from speed_tools.site.sources import Sources


def guests(wheels: Sequence[Path]) -> list[Listing]:
    """Checks the wheels and lists their guests. Each listing names its wheel's file."""
    with TemporaryDirectory() as scratch:
        return _unpack_all(wheels, Path(scratch))


@contextmanager
def importable(wheels: Sequence[Path], *, installed: bool = True) -> Iterator[list[Listing]]:
    """Lets this process play the default pack, these wheels and any pack that pip installed."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        wheels = [build_default_pack(Sources.find().packs, scratch), *wheels]
        found = _unpack_all(wheels, scratch)
        folders = [str(scratch / str(number)) for number in range(len(wheels))]
        taken = {guest["key"] for guest in found}
        found += _installed(taken) if installed else []
        sys.path[:0] = folders
        try:
            yield found
        finally:
            sys.path[:] = [folder for folder in sys.path if folder not in folders]


def _installed(taken: set[str]) -> Iterator[Listing]:
    for entry in entry_points(group=GROUP):
        if entry.name not in taken:
            try:
                yield listing(entry)
            except CommandError as error:
                print(f"Leaving out the installed guest {entry.name}: {error}.", file=sys.stderr)


def _unpack_all(wheels: Sequence[Path], scratch: Path) -> list[Listing]:
    found: list[Listing] = []
    owners: dict[str, Path] = {}
    for number, wheel in enumerate(wheels):
        pack = unpack(wheel, scratch / str(number))
        claims = [
            f"the project name {pack.name}",
            *(f"the module {module}" for module in sorted(pack.modules)),
            *(f"the guest name {guest['key']}" for guest in pack.guests),
        ]
        for claim in claims:
            if claim in owners:
                raise CommandError(f"{owners[claim].name} and {wheel.name} both use {claim}.")
            owners[claim] = wheel
        found += pack.guests
    return found
