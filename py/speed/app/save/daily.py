"""The daily deal's first tries, medals and streak. A day is a local date, as days since 1970."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from speed.app.save.section import Section
from speed.engine.rules import DRAW_PILE, HAND
from speed.race.codec import MAX_CHARACTERS
from speed.readers import LARGEST, at, flag, optional, record, row, text, whole

TRIES = 7
BY_DATE = 3
"""So many are kept for having the latest dates, since another device's turns are not ours."""
DAYS = 3660
_DAY_MINUTES = 1440
_DATE_LINE_MINUTES = 720
"""Only a journey that puts the clock forward by this much can skip a whole date."""

Shed = tuple[tuple[int, int], ...]
"""Days in order, each with the cards that its first try got rid of, or 0 if it was only seen."""


@dataclass(frozen=True, order=True)
class FirstTry:
    """Noted at Start, so that walking away from a bad deal wins no second go."""

    day: int
    started: int
    record: str = ""
    """Empty until the deal is over."""
    relaxed: bool = False
    turn: int = 0
    """Counts the tries in the order that they were made, which a wrong clock can't upset."""
    zone: int | None = None
    """Minutes behind UTC."""
    backdated: bool = False
    """Whether a much later day had been played already, as when the clock has been put back."""


_read_try = record(
    FirstTry,
    {"turn": whole(), "zone": optional(whole(-_DAY_MINUTES, _DAY_MINUTES)), "backdated": flag},
    day=whole(),
    started=whole(),
    record=text(MAX_CHARACTERS),
    relaxed=flag,
)


def _read_day(value: Any) -> tuple[int, int]:
    day, cards = row(whole(), 2, 2)(value)
    return day, at(1, whole(0, HAND + DRAW_PILE), cards)


def _are_whole(numbers: Sequence[Any], most: int = LARGEST) -> bool:
    """Check ten years of numbers at once. Going one by one is left for naming a fault."""
    is_short = 0 < len(numbers) <= DAYS
    return (
        is_short and set(map(type, numbers)) == {int} and 0 <= min(numbers) <= max(numbers) <= most
    )


def _read_days(value: Any) -> tuple[int, ...]:
    is_sound = isinstance(value, list) and _are_whole(value)
    return _latest(value if is_sound else row(whole(), DAYS)(value))


def read_shed(value: Any) -> Shed:
    """Read days, each with a number of cards."""
    with suppress(TypeError, ValueError):
        days, cards = zip(*value, strict=True)
        if _are_whole(days) and _are_whole(cards, HAND + DRAW_PILE):
            return most_shed(zip(days, cards, strict=True))
    return most_shed(row(_read_day, DAYS)(value))


def shed_on(day: int, shed: Shed) -> int | None:
    """Find a day's cards, without going through the years before it."""
    nth = bisect_left(shed, (day,))
    return shed[nth][1] if nth < len(shed) and shed[nth][0] == day else None


@dataclass(frozen=True)
class Daily(Section):
    """The latest first tries, and the days whose deal was played to its end."""

    key = "daily"
    readers: ClassVar = {
        "tries": lambda data: _latest_tries(row(_read_try, TRIES)(data)),
        "days": _read_days,
        "shed": read_shed,
    }

    tries: tuple[FirstTry, ...] = ()
    days: tuple[int, ...] = ()
    shed: Shed = ()

    def write(self) -> Any:
        short = Section.write(replace(self, days=(), shed=()))
        return short | {"days": list(self.days), "shed": list(map(list, self.shed))}

    def first_try(self, day: int) -> FirstTry | None:
        """Two devices may each have had one. A finished one stands, and then the earliest."""
        tries = (each for each in self.tries if each.day == day)
        return min(tries, key=lambda each: (not each.record, each.started), default=None)

    def has_tried(self, day: int) -> bool:
        """Say whether a day's cards have been seen, however long ago its try was dropped."""
        has_left_a_mark = day in self._runs or shed_on(day, self.shed) is not None
        return has_left_a_mark or self.first_try(day) is not None

    def with_try(self, day: int, wall: int, zone: int) -> Self:
        """Note a first try as it starts, and settle the days that were excused up to now."""
        turn = max((each.turn for each in self.tries), default=0) + 1
        backdated = max(self.days, default=day) > day + 1
        first = FirstTry(day, wall, turn=turn, zone=zone, backdated=backdated)
        return self.merge(type(self)((first,), tuple(self._excused(day, zone)), ((day, 0),)))

    def with_result(self, first: FirstTry, record: str, *, relaxed: bool) -> Self:
        return self.merge(type(self)((replace(first, record=record, relaxed=relaxed),)))

    def streak(self, today: int, zone: int = 0) -> int:
        """Count the days played in a row. Today's deal can wait until midnight."""
        excused = self._excused(today, zone)
        # Tomorrow's deal can come early: from a friend further east, or before a flight west.
        return max(self._run_up_to(day, excused) for day in (today - 1, today, today + 1))

    def best_streak(self, today: int, zone: int = 0) -> int:
        """Count the most days ever played in a row."""
        return max(self.streak(today, zone), self._longest_run)

    def merge(self, other: Self) -> Self:
        tries = _latest_tries(self.tries + other.tries)
        return type(self)(tries, _latest(self.days + other.days), most_shed(self.shed + other.shed))

    @cached_property
    def _runs(self) -> dict[int, int]:
        """For each day played, the days in a row up to it. Home asks at every message."""
        runs: dict[int, int] = {}
        for day in self.days:
            runs[day] = runs.get(day - 1, 0) + 1
        return runs

    @cached_property
    def _longest_run(self) -> int:
        return max(self._runs.values(), default=0)

    def _run_up_to(self, last: int, excused: range) -> int:
        day = last
        while day in self._runs or day in excused:
            day -= self._runs.get(day, 1)
        return last - day

    def _excused(self, today: int, zone: int) -> range:
        """List the days since the last one played, if a journey or a wrong clock took them all."""
        earlier = bisect_left(self.days, today)
        last = self.days[earlier - 1] if earlier else today
        before = self.first_try(last)
        turn = before.turn if before else 0
        since = [each for each in self.tries if each.turn > turn and each.record]
        # Each try on a date that can't have been the true one stands for a day that was.
        allowed = sum(
            each.day > today + 1 or (each.backdated and each.day < last) for each in since
        )
        if allowed == len(since) >= TRIES - BY_DATE:  # There may have been more than are kept.
            allowed = max(each.turn for each in since) - turn
        if before and before.zone is not None and before.zone - zone >= _DATE_LINE_MINUTES:
            allowed += 1
        missed = range(last + 1, today)
        return missed if len(missed) <= allowed else range(0)


def _latest_tries(tries: Iterable[FirstTry]) -> tuple[FirstTry, ...]:
    # Of the copies of one try, the last in this order stands: the finished one.
    ranked = sorted(tries, key=lambda each: (each.record, repr(each)))
    copies = {(each.turn, each.day, each.started): each for each in ranked}
    by_date = sorted(copies, key=lambda key: (key[1], key))
    kept = by_date[-BY_DATE:] + sorted(by_date[:-BY_DATE])[BY_DATE - TRIES :]
    return tuple(copies[key] for key in sorted(kept))


def most_shed(shed: Iterable[tuple[int, int]]) -> Shed:
    """Keep the most cards for each of the latest days."""
    return tuple(dict(sorted(shed)).items())[-DAYS:]


def _latest(days: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(days))[-DAYS:])
