"""Asks before erasing progress."""

from collections.abc import Callable
from typing import Any

from speed.app.page import Page
from speed.app.save.ladder import Ladder
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.words import count

GUARD_MS = 600


class ResetScreen(Screen):
    """A double tap or press erases nothing: the safe answer has the focus, and the other waits."""

    name = "reset"

    def __init__(self, page: Page, opener: Screen, erase: Callable[[], None]) -> None:
        super().__init__(page)
        self._opener = opener
        self._erase = erase
        self._ready_at = page.now + GUARD_MS

    def contents(self) -> Part:
        stars = self.page.store[Ladder].total_stars
        return {
            ".stake": text(count(stars, "star") if stars else "stars"),
            ".danger": {"disabled": self.wake_at() is not None},
        }

    def wake_at(self) -> int | None:
        return self._ready_at if self.page.now < self._ready_at else None

    def focus(self) -> str:
        return "#reset [data-back]"

    def back(self) -> None:
        self.page.show(self._opener)

    def press(self, action: str, value: Any) -> None:
        if action == "erase" and self.wake_at() is None:
            self._erase()
            self.back()
