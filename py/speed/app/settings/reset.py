"""Asks before erasing progress."""

from collections.abc import Callable
from typing import Any

from speed.app.page import Page
from speed.app.save.ladder import Ladder
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.words import count


class ResetScreen(Screen):
    """The safe answer has the focus, so a second press of Enter erases nothing."""

    name = "reset"

    def __init__(self, page: Page, opener: Screen, erase: Callable[[], None]) -> None:
        super().__init__(page)
        self._opener = opener
        self._erase = erase

    def contents(self) -> Part:
        stars = self.page.store[Ladder].total_stars
        return {".stake": text(count(stars, "star") if stars else "stars")}

    def focus(self) -> str:
        return "#reset [data-back]"

    def back(self) -> None:
        self.page.show(self._opener)

    def press(self, action: str, value: Any) -> None:
        if action == "erase":
            self._erase()
            self.back()
