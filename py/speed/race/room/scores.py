"""Who has beaten whom: the latest score sheets, and the totals of all the earlier ones."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from speed.race.room.people import People
from speed.race.room.sheets import MOST_SHEETS, Sheet
from speed.race.room.stamps import CIRCLE, after, is_later
from speed.race.room.totals import SHEETS_A_BATCH, Counts, Totals, counts_of

SHEETS_KEPT = 100
"""Copies that meet keep more until the next deal, when its players agree on what to fold."""
MOST_CARRIED = 200


class Carried(NamedTuple):
    """Wins that came with a stored room, and are on no sheet. Of two copies, the larger holds."""

    winner: int
    id: int
    wins: int
    losers: tuple[int, ...] = ()
    """Whom they were over, if that is known."""


@dataclass(frozen=True)
class Scores:
    """The sheets run from oldest to newest."""

    sheets: tuple[Sheet, ...] = ()
    totals: Totals = Totals()  # noqa: RUF009
    carried: tuple[Carried, ...] = ()

    @cached_property
    def counts(self) -> Counts:
        """Every win. Each browser that has played is in it, if only with none."""
        counts = counts_of(self.sheets, self.totals.rows)
        for each in self.carried:
            counts.wins[each.winner] += each.wins
            for loser in each.losers:
                counts.wins[loser] += 0
                counts.over[each.winner, loser] += each.wins
        return counts

    def __contains__(self, browser: object) -> bool:
        return browser in self.counts.wins

    def copy_of(self, sheet: Sheet) -> Sheet | None:
        """Find what is known here of a sheet."""
        return self._by_key.get(sheet[:2])

    def next_stamp(self, wall: int) -> int:
        """Stamp a new sheet, which must come after all the others."""
        stamp = after(self._newest, wall)
        return after(self._newest, 0) if self._is_far(stamp) else stamp

    def merged(self, other: "Scores") -> "Scores":
        """Take every sheet that neither's totals hold."""
        if other in (self, _NONE):
            return self
        sheets = self._by_key.copy()
        for each in other.sheets:
            sheets[each[:2]] = sheets.get(each[:2], each).merged(each)
        totals = self.totals.merged(other.totals, sheets.values())
        kept, since = [each for each in sheets.values() if not totals.holds(each)], totals.stamp
        kept.sort(key=lambda e: (is_later(e.stamp, since), (e.stamp - since - 1) % CIRCLE, e.id))
        carried = {each[:2]: each for each in sorted(self.carried + other.carried)}
        merged = Scores(tuple(kept[-MOST_SHEETS:]), totals, tuple(carried.values())[:MOST_CARRIED])
        return self if merged == self else merged

    def folded(self, people: People) -> "Scores":
        """Add the oldest sheets to the totals, if it is time to."""
        if self._is_far(self._newest):  # A peer has left no room on the circle for new sheets.
            totals = self.totals.with_sheets(self.sheets, people)._replace(batches=())
            return replace(self, sheets=(), totals=totals)
        if len(self.sheets) < SHEETS_KEPT + SHEETS_A_BATCH:
            return self
        totals = self.totals.with_sheets(self.sheets[:-SHEETS_KEPT], people)
        kept = [each for each in self.sheets[-SHEETS_KEPT:] if not totals.holds(each)]
        return replace(self, sheets=tuple(kept), totals=totals)

    @cached_property
    def _by_key(self) -> dict[tuple[int, int], Sheet]:
        return {each[:2]: each for each in self.sheets}

    @property
    def _newest(self) -> int:
        stamp = self.sheets[-1].stamp if self.sheets else 0
        return stamp if is_later(stamp, self.totals.stamp) else self.totals.stamp

    def _is_far(self, stamp: int) -> bool:
        return (stamp - self.totals.stamp) % CIRCLE > CIRCLE // 4


_NONE = Scores()
