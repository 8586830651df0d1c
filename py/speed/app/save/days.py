"""What was played on each day, for years. A day is a local date since 1970.

A browser counts its deals in a tally that no other adds to. So any copy of a tally is an earlier or
a later state of one growing sum, and the copy with more deals stands. It begins a new tally each
day, because a phone restored from another's backup would otherwise share one for good. That day's
is shared, as it is by tabs, so the latest deals are kept one by one until the copies can have met.
They fold into days, and old days into weeks.

A row is a line of numbers, which stays text until it is shown, as the save is read at every start.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any, ClassVar, NamedTuple, Self

from speed.analysis.trend import Times
from speed.app.save.section import Section, after
from speed.readers import LARGEST, Reader, UnreadableError, record, whole
from speed.readers import row as list_of
from speed.words import _, decimal

DAYS_KEPT = 400
"""So many of the latest days that have play stay days. No date is asked, as it may be wrong."""
MOST_ROWS = 4000
"""Of each length. It is ten years of weeks for seven browsers that are all used every week."""
_LOOSE_DEALS = 200

_DAYS = range(10_000, 100_000)
_TALLIES = range(10**8, 10**9)  # The page's Python can't measure a range of over 31 bits.
_OF_THE_DAY = 1000
"""Only a tally's last three digits change within a week, so that its days can fold into one row."""
_DAY, _KEY = slice(5), slice(15)
"""Where a row has its day, and its day and tally. The widths are fixed, so rows sort as text."""
_NUMBER = "(?: (?:0|[1-9][0-9]{0,15}+))"
_ROW = "[1-9][0-9]{4} [1-9][0-9]{8}"

Rows = tuple[str, ...]
Numbers = Sequence[int]
"""A row: its day, its tally, and then `Totals.numbers`."""


class Totals(NamedTuple):
    """Any number of deals. Only those that count towards the pace have times."""

    deals: int = 1
    plays: int = 0
    misplays: int = 0
    paces: Times = Times()
    sprints: Times = Times()

    @classmethod
    def of(cls, rows: Sequence[Numbers]) -> "Totals":
        """Add rows up."""
        if not rows:
            return cls(deals=0)
        if len(rows) == 1:
            [row] = rows
            return cls(row[2], row[3], row[4], Times(*row[5:9]), Times(*row[9:13]))
        columns = list(zip(*rows, strict=False))
        deals, plays, misplays = map(sum, columns[2:5])
        return cls(deals, plays, misplays, _times(*columns[5:9]), _times(*columns[9:13]))

    @property
    def numbers(self) -> Numbers:
        """As they stand in a row."""
        return (self.deals, self.plays, self.misplays, *self.paces, *self.sprints)


ROW_DAY, BEST_PACE, BEST_SPRINT = itemgetter(0), itemgetter(7), itemgetter(11)


def _times(runs: Numbers, totals: Numbers, bests: Numbers, worsts: Numbers) -> Times:
    return Times(sum(runs), sum(totals), min(filter(None, bests), default=0), max(worsts))


def _rows(pattern: str) -> Reader[Rows]:
    """Check a list in one pass, which is many times quicker than a reader for each row."""

    def read(value: Any) -> Rows:
        is_list = isinstance(value, list) and len(value) <= MOST_ROWS
        if is_list and set(map(type, value)) <= {str}:
            text = "".join(map("{};".format, value))
            if text.count(";") == len(value) and re.fullmatch(f"(?:{pattern};)*+", text):
                return tuple(value)
        problem = _("{place} should be a list of at most {most} rows of numbers.")
        raise UnreadableError(problem, most=decimal(MOST_ROWS))

    return read


@dataclass(frozen=True, order=True)
class Counted:
    """When a deal was counted, and where."""

    at: int = 0
    day: int = 0
    tally: int = 0


@dataclass(frozen=True)
class Days(Section):
    """Each list runs from oldest to newest."""

    key = "days"
    readers: ClassVar = {
        "last": record(Counted, at=whole(), day=whole(), tally=whole(0, _TALLIES[-1])),
        "weeks": _rows(f"{_ROW}{_NUMBER}{{11}}"),
        "days": _rows(f"{_ROW}{_NUMBER}{{11}}"),
        "deals": _rows(f"{_ROW}{_NUMBER}{{12}}"),
        "earlier": _rows(f"[1-9][0-9]{{12}}{_NUMBER}{{4}}"),
        "earlier_dailies": list_of(whole(_DAYS[0], _DAYS[-1]), MOST_ROWS),
        "earlier_best": whole(),
    }

    last: Counted = Counted()
    """This browser's latest deal. It stays out of exports and imports."""
    weeks: Rows = ()
    """Each has the day of its Monday."""
    days: Rows = ()
    deals: Rows = ()
    """Each ends with its time, which tells two like deals apart."""
    earlier: Rows = ()
    """Deals from a save that kept no days: the time, plays, misplays, pace and Sprint's time.

    Such a save has neither tallies nor local dates, so these are never folded.
    """
    earlier_dailies: tuple[int, ...] = ()
    """The days on which such a save played the daily deal, which may be all that it knows."""
    earlier_best: int = 0
    """The best Sprint in such a save, which has no date, or 0."""

    def with_deal(self, today: int, wall: int, deal: Totals, chance: int) -> Self:
        """Count a deal, and fold what is old enough. Any new tally is drawn by `chance`."""
        today = min(max(today, _DAYS[0]), _DAYS[-1])
        last = Counted(after(self.last.at, wall), today, self._tally(today, chance))
        deals = (*self.deals, _row(today, last.tally, *deal.numbers, last.at))
        # The days furthest from today fold first, since a wrong clock may have left later ones.
        too_far = sorted(abs(int(row[_DAY]) - today) for row in deals)[_LOOSE_DEALS - 1 :]
        reach = min(too_far, default=len(_DAYS))
        days, deals = _fold(self.days, deals, _day_key, lambda day: abs(day - today) >= reach)
        played = sorted({row[_DAY] for row in days + deals})
        first_kept = monday(int(played[-DAYS_KEPT])) if len(played) > DAYS_KEPT else 0
        weeks, days = _fold(self.weeks, days, _week_key, lambda day: day < first_kept)
        weeks, deals = _fold(weeks, deals, _week_key, lambda day: day < first_kept)
        return replace(self, last=last, weeks=weeks, days=days, deals=deals)

    def _tally(self, today: int, chance: int) -> int:
        """Go on with today's, unless it has folded: two tabs can't both add to a sum."""
        last, drawn = self.last, _TALLIES[chance % len(_TALLIES)]
        if last.tally not in _TALLIES or monday(last.day) != monday(today):
            return drawn
        key = _row(today, last.tally)
        if last.day == today and not any(each.startswith(key) for each in self.days):
            return last.tally
        return last.tally - last.tally % _OF_THE_DAY + drawn % _OF_THE_DAY

    def by_day(self, day_of: Callable[[int], int]) -> list[Numbers]:
        """List every row that has its own date, oldest first. `day_of` gives the date of a time."""
        earlier = [
            (day_of(at), 0, *Totals(1, plays, misplays, Times.of(pace), Times.of(ms)).numbers)
            for at, plays, misplays, pace, ms in _parsed(self.earlier)
        ]
        rows = [*earlier, *_parsed(self.days + self.deals)]
        bare = set(self.earlier_dailies).difference(map(ROW_DAY, rows))
        return sorted([*rows, *((day, 0, *Totals().numbers) for day in bare)], key=ROW_DAY)

    def by_week(self) -> list[Numbers]:
        """List the rest, oldest first."""
        return _parsed(self.weeks)

    def merge(self, other: Self) -> Self:
        if other in (self, type(self)()):
            return self
        days, deals = _fuller(self.days + other.days, {*self.deals, *other.deals}, _day_key)
        weeks, within = _fuller(self.weeks + other.weeks, {*days, *deals}, _week_key)
        return type(self)(
            max(self.last, other.last),
            _latest(weeks),
            _latest(days & within),
            _latest(deals & within),
            _latest(_best_known(self.earlier + other.earlier)),
            tuple(sorted({*self.earlier_dailies, *other.earlier_dailies})[-MOST_ROWS:]),
            min(filter(None, (self.earlier_best, other.earlier_best)), default=0),
        )

    def exported(self) -> Any:
        return {name: value for name, value in self.write().items() if name != "last"}

    def importing(self, other: Self) -> Self:
        return replace(self.merge(other), last=self.last)


def monday(day: int) -> int:
    """Give the first day of a day's week. It is the same everywhere, as saves travel."""
    return day - (day + 3) % 7


def _day_key(row: str) -> str:
    return row[_KEY]


def _week_key(row: str) -> str:
    day, tally = map(int, row[_KEY].split())
    return _row(max(monday(day), _DAYS[0]), tally - tally % _OF_THE_DAY)


def _row(*parts: object) -> str:
    return " ".join(map(str, parts))


def _parsed(rows: Sequence[str]) -> list[Numbers]:
    return json.loads(f"[[{'],['.join(rows)}]]".replace(" ", ",")) if rows else []


def _deals_in(row: str) -> int:
    return int(row.split(" ", 3)[2])


def _latest(rows: Iterable[str]) -> Rows:
    return tuple(sorted(rows)[-MOST_ROWS:])


def _fold(
    sums: Rows, parts: Rows, key: Callable[[str], str], is_due: Callable[[int], bool]
) -> tuple[Rows, Rows]:
    """Add parts into their sums: those that are due, and any whose sum has been made already."""
    made = {row[_KEY]: row for row in sums}
    moving: dict[str, list[str]] = {}
    staying = []
    beyond = int(max(made, default="0")[_DAY]) + 7  # No sum reaches so far, and keys are slow.
    for row in parts:
        day = int(row[_DAY])
        if is_due(day) or (day < beyond and key(row) in made):
            moving.setdefault(key(row), []).append(row)
        else:
            staying.append(row)
    for name, rows in moving.items():
        so_far = [made[name]] if name in made else []
        totals = Totals.of(_parsed(so_far + rows))
        made[name] = _row(name, *(min(number, LARGEST) for number in totals.numbers))
    return _latest(made.values()), _latest(staying)


def _fuller(sums: Rows, parts: set[str], key: Callable[[str], str]) -> tuple[set[str], set[str]]:
    """Of all that tells of one tally's day or week, keep the sum or the parts with most deals."""
    fullest: dict[str, str] = {}
    for row in set(sums):
        rival = fullest.setdefault(row[_KEY], row)
        if rival != row:
            fullest[row[_KEY]] = max(row, rival, key=lambda each: (_deals_in(each), each))
    contested: dict[str, list[str]] = {}
    for row in parts:
        if key(row) in fullest:
            contested.setdefault(key(row), []).append(row)
    covered = []
    for name, rows in contested.items():
        if sum(map(_deals_in, rows)) > _deals_in(fullest[name]):
            del fullest[name]
        else:
            covered += rows
    return set(fullest.values()), parts.difference(covered)


def _best_known(earlier: Rows) -> list[str]:
    """Join the copies of each deal. As its save moves on, a deal loses details and gains none."""
    known: dict[int, Numbers] = {}
    for numbers in _parsed(sorted(set(earlier))):
        known[numbers[0]] = list(map(max, numbers, known.get(numbers[0], numbers)))
    return [_row(*numbers) for numbers in known.values()]
