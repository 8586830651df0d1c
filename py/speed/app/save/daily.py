"""The daily deal's first tries and streak. A day is a local date, as days since 1970."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from speed.app.save.readers import flag, record, row, text, whole
from speed.app.save.section import Section
from speed.match.codec import MAX_CHARACTERS

TRIES = 7
DAYS = 3660


@dataclass(frozen=True, order=True)
class FirstTry:
    """Noted at Start, so that walking away from a bad deal wins no second go."""

    day: int
    started: int
    record: str = ""
    """Empty until the deal is over."""
    relaxed: bool = False


_read_try = record(
    FirstTry, day=whole(), started=whole(), record=text(MAX_CHARACTERS), relaxed=flag
)


@dataclass(frozen=True)
class Daily(Section):
    """The latest first tries, and the days whose deal was played to its end."""

    key = "daily"
    readers: ClassVar = {
        "tries": lambda data: _first_each_day(row(_read_try, TRIES)(data)),
        "days": lambda data: _latest(row(whole(), DAYS)(data)),
    }

    tries: tuple[FirstTry, ...] = ()
    days: tuple[int, ...] = ()

    def first_try(self, day: int) -> FirstTry | None:
        return next((each for each in self.tries if each.day == day), None)

    def streak(self, today: int) -> int:
        """Count the days played in a row. Today's deal can wait until midnight."""
        played = set(self.days)
        day = last = today if today in played else today - 1
        while day in played:
            day -= 1
        return last - day

    def merge(self, other: Self) -> Self:
        tries = _first_each_day(self.tries + other.tries)
        return type(self)(tries, _latest(self.days + other.days))


def _first_each_day(tries: Iterable[FirstTry]) -> tuple[FirstTry, ...]:
    # The last in this order stands: the earliest start and, of its copies, the finished one.
    ranked = sorted(tries, key=lambda each: (-each.started, each))
    return tuple(sorted({each.day: each for each in ranked}.values())[-TRIES:])


def _latest(days: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(days))[-DAYS:])
