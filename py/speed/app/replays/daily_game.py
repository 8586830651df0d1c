"""The daily deal: one shuffle and one rival for each date, the same for everyone."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any, Self

from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.playing import start
from speed.app.save.daily import Daily, FirstTry
from speed.app.save.readers import optional, whole
from speed.app.words import count
from speed.engine.chance import SEEDS, Chance
from speed.engine.rules import TABLE_RULES
from speed.match.codec import encode
from speed.match.record import PERSON, Setup

# A change to either would give players on different versions different deals.
_STREAM = 365
_RIVALS_FROM_MONDAY = ("joe", "joe", "bea", "bea", "marco", "marco", "noor")

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    """Turn days since 1970 into a date."""
    return _EPOCH + timedelta(day)


def date_name(day: int) -> str:
    """Give "15 Jun 2030"."""
    when = date_of(day)
    return f"{when.day} {_MONTHS.split()[when.month - 1]} {when.year}"


class DailyGame(Game):
    """It belongs to the day on which it was offered, even if it ends after midnight."""

    kind = "daily"
    parent = "daily"

    def __init__(self, day: int, started: int | None = None) -> None:
        rival = _RIVALS_FROM_MONDAY[date_of(day).weekday()]
        seed = Chance(day, _STREAM).below(SEEDS.stop)
        super().__init__(Setup(seed, TABLE_RULES, (PERSON, rival)))
        self.day = day
        self.started = started
        """When the day's first try began, if this is it."""

    def notes(self) -> Any:
        return [self.day, self.started]

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        day, started = notes
        game = cls(whole(0, (date.max - _EPOCH).days)(day), optional(whole())(started))
        if game.setup != setup:
            raise ValueError("not that day's deal")
        return game

    def is_unseen(self) -> bool:
        return self.started is not None

    def heading(self) -> str:
        return "Daily deal"

    def stake(self) -> str:
        return "" if self.started is None else "your first daily try"

    def begin(self, page: Page) -> None:
        if page.store[Daily].first_try(self.day) is None:
            self.started = page.wall
            _add(page, Daily(tries=(FirstTry(self.day, self.started),)))

    def finish(self, page: Page, ending: Ending) -> Verdict:
        first = page.store[Daily].first_try(self.day)
        _add(page, Daily(days=(self.day,)))
        note = "That was practice: only the first try counts."
        if first and first.started == self.started and not first.record:
            done = replace(first, record=encode(ending.record), relaxed=ending.relaxed)
            _add(page, Daily(tries=(done,)))
            note = f"Your streak is {count(page.store[Daily].streak(self.day), 'day')}."
        onward = Button("Your daily result", lambda: page.go("daily"))
        return Verdict([onward, Button("Practise", lambda: start(page, DailyGame(self.day)))], note)


def _add(page: Page, news: Daily) -> None:
    page.store.put(page.store[Daily].merge(news))
