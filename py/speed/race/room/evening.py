"""Which score sheets are tonight's, though somebody's clock may be wrong. Times are in minutes.

A sheet notes what each clock that has seen it said. A clock that is always out by the same amount
still gives the sheet's true age, so clocks differ on that only if one has been reset since, or
never saw the sheet. The age is then the one that takes the fewest faults to explain, or of two such
the greater, since most sheets are old.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from speed.race.room.people import People
from speed.race.room.sheets import MOST_SHEETS, Sheet

MINUTE_MS = 60_000
EVENING_GAP = 6 * 60
"""An evening ends when there has been no deal for this long."""
CLOSE = 20
"""Clocks that differ by no more than this agree."""
_TO_COME = -2 * CLOSE
"""No sheet can truly be younger than this."""


class Clocks(NamedTuple):
    """By browser, what each clock that has been heard says now. This tab's `own` is among them."""

    own: int
    minutes: dict[int, int]
    people: People = People()

    @property
    def middle(self) -> int:
        """The middle one, or the earlier of two. So one clock can't date anything in the future."""
        return sorted(self.minutes.values())[(len(self.minutes) - 1) // 2]

    def is_ahead(self, wall: int) -> bool:
        """Say whether a time, in milliseconds, has yet to come by this clock, or by most others."""
        later_middle = sorted(self.minutes.values())[len(self.minutes) // 2]
        now = max(self.middle, min(self.minutes[self.own], later_middle))
        return wall // MINUTE_MS > now + CLOSE

    def tonight(self, sheets: Sequence[Sheet]) -> dict[Sheet, int]:
        """Go back from now to the first long gap between deals, and give each sheet's age."""
        faulty = {browser for sheet in sheets for browser in self._outvoted(sheet)}
        clocks = self if len(self.minutes) > 1 else self._remembered(sheets)
        tonight, reach = {}, 0
        for age, sheet in sorted((clocks.age(each, faulty), each) for each in sheets):
            if _TO_COME <= age < reach + EVENING_GAP:
                tonight[sheet] = age
                reach = max(reach, age + sheet.last - sheet.first)
        return tonight

    def age(self, sheet: Sheet, faulty: set[int]) -> int:
        """Say how long ago a sheet's last deal was. A `faulty` clock may be wrong at no cost."""
        then = readings(sheet)

        def faults(guess: tuple[int, int]) -> tuple[int, ...]:
            """Count whose clocks are wrong and which were reset, if these are the true times."""
            was, now = guess
            wrong = (_unlike(then, was) | _unlike(self.minutes, now)) - faulty
            reset = self._reset(then, now - was) - faulty
            return self._voters(wrong), now - was < _TO_COME, len(reset), was - now

        guesses = list(product(_likeliest(then) or [sheet.last], _likeliest(self.minutes)))
        was, now = min(guesses, key=faults) if len(guesses) > 1 else guesses[0]
        return now - was

    def noted_on(self, sheet: Sheet, age: int, browsers: Collection[int]) -> Sheet:
        """Give a sheet of this age with what these browsers' clocks would then have said."""
        ahead = {each: self.minutes[each] - age - sheet.last for each in sorted(browsers)}
        clocks = [(each, by if abs(by) > CLOSE else 0) for each, by in ahead.items()]
        return sheet._replace(clocks=tuple(clocks))

    def new_sheet(self, stamp: int, sheet_id: int) -> Sheet:
        """Date a sheet that is begun now."""
        return self.noted_on(Sheet(stamp, sheet_id, self.middle, self.middle), 0, self.minutes)

    def continued(self, sheet: Sheet) -> Sheet | None:
        """Date a sheet for one more deal, unless its evening is over or a clock has been reset."""
        age, then = self.tonight([sheet]).get(sheet), readings(sheet)
        if age is None or self._reset(then, age):
            return None
        sheet = sheet._replace(last=sheet.last + max(age, 0))
        return self.noted_on(sheet, 0, self.minutes.keys() - then.keys())

    def _reset(self, then: dict[int, int], age: int) -> set[int]:
        """Find the clocks that have not gone on by this much since."""
        return _unlike({e: now - then[e] for e, now in self.minutes.items() if e in then}, age)

    def _outvoted(self, sheet: Sheet) -> set[int]:
        """Find the clocks that a sheet shows to be faulty."""
        then = readings(sheet)
        times = _likeliest(then)
        for time in times if len(times) > 1 else ():
            wrong = _unlike(then, time)
            if self._voters(then.keys() - wrong) > self._voters(wrong):
                return wrong
        return set()

    def _voters(self, browsers: Collection[int]) -> int:
        """A person's browsers may well be on one phone."""
        return len({self.people.person(each) for each in browsers})

    def _remembered(self, sheets: Sequence[Sheet]) -> "Clocks":
        """With nobody to hear, take the others to be as far from this clock as they last were."""
        for then in map(readings, reversed(sheets)):
            if self.own in then:
                since = self.minutes[self.own] - then[self.own]
                return self._replace(minutes={each: was + since for each, was in then.items()})
        return self


@lru_cache(maxsize=MOST_SHEETS)
def readings(sheet: Sheet) -> dict[int, int]:
    """By browser, give the time of a sheet's last deal by each clock that has seen the sheet."""
    players = {each: sheet.last for table in sheet.tables for each in table.browsers}
    return players | {each: sheet.last + ahead for each, ahead in sheet.clocks}


def _likeliest(minutes: dict[int, int]) -> set[int]:
    """Give the middle time and the two extremes. A peer can list many more, to be slow to try."""
    times = sorted(minutes.values())
    return {times[0], times[len(times) // 2], times[-1]} if times else set()


def _unlike(minutes: dict[int, int], minute: int) -> set[int]:
    return {browser for browser, each in minutes.items() if abs(each - minute) > CLOSE}
