"""A deal at one of the six tables, played for stars."""

from typing import Any, Self

from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.playing import start
from speed.app.save.ladder import Ladder
from speed.engine.rules import TABLE_RULES
from speed.match.record import PERSON, Setup
from speed.rivals.ladder import TABLES, Table

_WAS_RESET = "Your progress was reset during this deal, so it earns no stars."


class LadderGame(Game):
    """A win earns stars and opens the next table."""

    kind = "table"
    parent = "tables"

    def __init__(self, table: Table, seed: int) -> None:
        super().__init__(Setup(seed, TABLE_RULES, (PERSON, table.rival.id)))
        self.table = table

    @classmethod
    def at(cls, page: Page, number: int) -> Self:
        """Shuffle afresh at a table."""
        return cls(TABLES[number - 1], page.new_seed())

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        for table in TABLES:
            game = cls(table, setup.seed)
            if game.setup == setup:
                return game
        raise ValueError("not a deal at one of the six tables")

    def heading(self) -> str:
        return f"Table {self.table.number} · {self.table.name}"

    def star_targets(self) -> tuple[int, int]:
        return self.table.two_stars, self.table.three_stars

    def finish(self, page: Page, ending: Ending) -> Verdict:
        number = self.table.number
        retry = Button("Retry", lambda: start(page, self.at(page, number)))
        if not ending.won:
            return Verdict([retry])

        before = page.store[Ladder]
        if not before.is_open(number):
            return Verdict([Button("The tables", lambda: page.go("tables"))], _WAS_RESET)
        stars = self.table.stars(ending.deal.seats[1].left)
        ms = None if ending.relaxed else ending.deal.now
        page.store.put(before.with_win(number, stars, ms))
        note = self._news(before, stars, ms)
        if number == len(TABLES):
            return Verdict([retry], note, stars)
        onward = Button("Next table", lambda: start(page, self.at(page, number + 1)))
        return Verdict([onward, retry], note, stars)

    def _news(self, before: Ladder, stars: int, ms: int | None) -> str:
        number = self.table.number
        best = before.best_ms(number)
        if not before.stars(number):
            last = number == len(TABLES)
            return "You are the champion!" if last else f"{TABLES[number].name} is open."
        if ms is not None and (best is None or ms < best):
            return "A new best time!"
        return "Your best result here!" if stars > before.stars(number) else ""
