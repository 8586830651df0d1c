"""What old score sheets add up to, in a size that does not grow with the years.

Totals keep a receipt for each sheet, so one that turns up late is known to be uncounted. Copies may
also fold sheets while they are apart. Each browser's wins are then all on the side where it was, so
the larger of two counts is the whole.
"""

from binascii import b2a_base64, crc32
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from speed.race.room.limits import LARGEST_COUNT
from speed.race.room.people import People
from speed.race.room.sheets import Sheet
from speed.race.room.stamps import CIRCLE, after, is_later, last

MOST_ROWS = 40
SHEETS_A_BATCH = 20
MOST_BATCHES = 40
RECEIPT_LENGTH = 4


class Row(NamedTuple):
    """One browser's totals."""

    browser: int
    wins: int
    over: tuple[int, ...]
    """For each row, how many of those wins were at a table with that browser."""


class Batch(NamedTuple):
    """The receipts, end to end, of sheets that were folded together. None has a later stamp."""

    stamp: int
    receipts: str = ""


class Counts(NamedTuple):
    """Wins by browser, and by winner and loser."""

    wins: Counter[int]
    over: Counter[tuple[int, int]]


class Totals(NamedTuple):
    """All that was on the sheets that it holds, none of which has a later stamp."""

    stamp: int = 0
    rows: tuple[Row, ...] = ()
    batches: tuple[Batch, ...] = ()
    """From oldest to newest. The first has no receipts, and only marks the `floor`."""
    lineage: int = 0
    """A checksum of the rows when some were last joined. Only rows that share it compare."""

    @property
    def floor(self) -> int:
        """The stamp up to which it has no receipts, and takes every sheet for counted."""
        return self.batches[0].stamp if self.batches else self.stamp

    def holds(self, sheet: Sheet) -> bool:
        """Say whether a sheet has been counted in it."""
        if is_later(sheet.stamp, self.stamp):
            return False
        return not is_later(sheet.stamp, self.floor) or _receipt(sheet) in _receipts(self.batches)

    def merged(self, other: "Totals", sheets: Collection[Sheet]) -> "Totals":
        """Combine two copies. Each first counts any of these sheets that only the other holds."""
        if self == other:
            return self
        earlier, later = _in_order(self, other)
        if self.lineage != other.lineage or not (earlier.stamp or any(map(later.holds, sheets))):
            return later
        ours, theirs = [
            counts_of([each for each in sheets if ahead.holds(each) > one.holds(each)], one.rows)
            for one, ahead in ((self, other), (other, self))
        ]
        browsers = ours.wins.keys() | theirs.wins.keys()
        if len(browsers) > MOST_ROWS:
            return later
        rows = _rows(browsers, Counts(ours.wins | theirs.wins, ours.over | theirs.over))
        batches = _latest(last(sorted([self.floor, other.floor])), self.batches + other.batches)
        return later._replace(rows=rows, batches=batches)

    def with_sheets(self, sheets: Sequence[Sheet], people: People) -> "Totals":
        """Count some more sheets, which run from oldest to newest."""
        counts, stamp = counts_of(sheets, self.rows), after(self.stamp, 0)
        stamp = sheets[-1].stamp if is_later(sheets[-1].stamp, self.stamp) else stamp
        batches = [
            Batch(stamp, "".join(map(_receipt, sheets[first : first + SHEETS_A_BATCH])))
            for first in range(0, len(sheets), SHEETS_A_BATCH)
        ]
        if len(counts.wins) > MOST_ROWS:
            rows = _joined(counts, _heirs(counts.wins, people))
            lineage = crc32(repr(rows).encode())
        else:
            rows, lineage = _rows(counts.wins, counts), self.lineage
        return Totals(stamp, rows, _latest(self.floor, (*self.batches, *batches)), lineage)


def counts_of(sheets: Iterable[Sheet], rows: tuple[Row, ...] = ()) -> Counts:
    """Add up some sheets, and any earlier totals."""
    wins: Counter[int] = Counter()
    over: Counter[tuple[int, int]] = Counter()
    tables = [table for sheet in sheets for table in sheet.tables]
    for row in rows:
        wins[row.browser] += row.wins
        for loser, count in zip(rows, row.over, strict=True):
            over[row.browser, loser.browser] += count
    for browsers, counts in tables:
        for winner, count in zip(browsers, counts, strict=False):
            wins[winner] += count
            for other in browsers:
                if count and other != winner:
                    over[winner, other] += count
    return Counts(wins, over)


def _receipt(sheet: Sheet) -> str:
    return b2a_base64((sheet.id % 2**24).to_bytes(3), newline=False).decode()


@lru_cache(maxsize=4)
def _receipts(batches: tuple[Batch, ...]) -> set[str]:
    return {
        receipts[first : first + RECEIPT_LENGTH]
        for _stamp, receipts in batches
        for first in range(0, len(receipts), RECEIPT_LENGTH)
    }


def _latest(floor: int, batches: Iterable[Batch]) -> tuple[Batch, ...]:
    kept = [each for each in {*batches} if each.receipts and is_later(each.stamp, floor)]
    kept.sort(key=lambda each: ((each.stamp - floor) % CIRCLE, each.receipts))
    if len(kept) > MOST_BATCHES:
        return _latest(kept[-MOST_BATCHES - 1].stamp, kept[-MOST_BATCHES:])
    return Batch(floor), *kept


def _in_order(one: Totals, other: Totals) -> tuple[Totals, Totals]:
    if one.stamp == other.stamp:
        one, other = sorted([one, other], key=lambda e: (sum(row.wins for row in e.rows), e))
    return (other, one) if is_later(one.stamp, other.stamp) else (one, other)


def _rows(browsers: Iterable[int], counts: Counts) -> tuple[Row, ...]:
    """Whatever a peer has set a count to, a sum must not pass what can be read back."""
    ids, (wins, over) = sorted(browsers), counts
    return tuple(
        Row(
            each,
            min(wins[each], LARGEST_COUNT),
            tuple([min(over.get((each, loser), 0), LARGEST_COUNT) for loser in ids]),
        )
        for each in ids
    )


def _joined(counts: Counts, heirs: dict[int, int]) -> tuple[Row, ...]:
    joined = Counts(Counter(), Counter())
    for browser, heir in heirs.items():
        joined.wins[heir] += counts.wins[browser]
    for (winner, loser), count in counts.over.items():
        if winner in heirs and loser in heirs:
            joined.over[heirs[winner], heirs[loser]] += count
    return _rows(joined.wins, joined)


def _heirs(browsers: Iterable[int], people: People) -> dict[int, int]:
    """Say in whose row each browser's wins go. It is its own, while there are rows enough."""
    heirs = {each: each for each in browsers}
    by_use = sorted(heirs, key=lambda each: (people[each].place.stamp, each))
    for browser in by_use:
        same_as = people.link(browser)
        if same_as is not None and len(set(heirs.values())) > MOST_ROWS:
            heir = heirs.get(same_as, same_as)
            heirs = {each: heir if old == browser else old for each, old in heirs.items()}
    rows = sorted(
        set(heirs.values()),
        key=lambda each: (people.person(each) in people.members, people[each].place.stamp, each),
    )
    return {each: heir for each, heir in heirs.items() if heir in rows[-MOST_ROWS:]}
