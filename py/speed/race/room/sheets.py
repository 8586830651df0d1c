"""A score sheet, which counts the wins in a run of deals.

Only one group at a time writes on a sheet, and each of them has seen the deal before. So the larger
of two counts on a sheet is the later, while wins that were made apart are on different sheets.
"""

from collections.abc import Iterable
from typing import NamedTuple

MOST_SHEETS = 360
MOST_TABLES = 48
MOST_CLOCKS = 32


class Table(NamedTuple):
    """The deals between the same browsers, which are in order of id."""

    browsers: tuple[int, ...]
    wins: tuple[int, ...]
    """Each one's, and last the rivals'."""


class Sheet(NamedTuple):
    """A run of deals on one evening. Its times are minutes since 1970."""

    stamp: int
    id: int
    first: int
    last: int
    """When its first and its last deal were dealt."""
    clocks: tuple[tuple[int, int], ...] = ()
    """How far ahead of those times each browser's clock was, but for players' that agreed."""
    tables: tuple[Table, ...] = ()

    def table(self, browsers: Iterable[int]) -> Table:
        """Give these browsers' deals."""
        key = tuple(sorted(browsers))
        for each in self.tables:
            if each.browsers == key:
                return each
        return Table(key, (0,) * (len(key) + 1))

    def merged(self, other: "Sheet") -> "Sheet":
        """Combine two copies of one sheet."""
        if self == other:
            return self
        tables: dict[tuple[int, ...], tuple[int, ...]] = {}
        for browsers, wins in sorted(self.tables + other.tables):
            tables[browsers] = tuple(map(max, wins, tables.get(browsers, wins)))
        return self._replace(
            first=min(self.first, other.first),
            last=max(self.last, other.last),
            clocks=tuple(dict(sorted(self.clocks + other.clocks)).items())[:MOST_CLOCKS],
            tables=tuple(map(Table._make, tables.items()))[:MOST_TABLES],
        )
