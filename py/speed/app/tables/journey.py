"""The list of the six tables."""

from typing import Any

from speed.app.guests.guest_game import draw_guests, invite
from speed.app.play.ready import ReadyScreen
from speed.app.play.stars import draw_stars
from speed.app.save.ladder import Ladder
from speed.app.save.lesson import Lesson
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.tables.ladder_game import LadderGame
from speed.app.words import seconds
from speed.rivals.ladder import TABLES, Table


class TablesScreen(Screen):
    """Shows each table's rival, stars and best time, and which are still locked."""

    name = "tables"

    def contents(self) -> Part:
        ladder = self.page.store[Ladder]
        return {
            ".total": text(f"{ladder.total_stars} / {3 * len(TABLES)}"),
            ".lesson-offer": {"hidden": self.page.store[Lesson].seen or ladder.total_stars > 0},
            ".journey": {"items": [self._draw(table, ladder) for table in TABLES]},
            ".guests": draw_guests(self.page),
        }

    def focus(self) -> str:
        return f'[data-table="{self._furthest()}"]'

    def press(self, action: str, value: Any) -> None:
        if action == "table":
            self._visit(int(value))
        elif action == "guest":
            invite(self.page, value)

    def _visit(self, number: int) -> None:
        if self.page.store[Ladder].is_open(number):
            self.page.show(ReadyScreen(self.page, LadderGame.at(self.page, number)))
        else:
            self.page.do("cue", on=f'[data-table="{number}"]', name="locked")
            self.page.reply(f"Beat {TABLES[number - 2].rival.name} to open this table.")

    def _furthest(self) -> int:
        ladder = self.page.store[Ladder]
        return max(table.number for table in TABLES if ladder.is_open(table.number))

    def _draw(self, table: Table, ladder: Ladder) -> Part:
        number = table.number
        stars, best, locked = (
            ladder.stars(number),
            ladder.best_ms(number),
            not ladder.is_open(number),
        )
        return {
            ".stop": {
                "data-table": number,
                "data-value": number,
                "data-stars": stars,
                "data-locked": locked,
                "data-next": number == self._furthest() and not stars,
                "data-place": table.place,
                ".vignette": {"data-place": table.place},
                ".portrait": {"data-who": table.rival.portrait},
                ".number": text(number),
                ".name": text(table.name),
                ".rival": text(table.rival.name),
                ".stars": draw_stars(stars) | {"hidden": locked},
                ".best": optional("" if best is None else f"Best {seconds(best)}"),
                ".lock": {"hidden": not locked},
            }
        }
