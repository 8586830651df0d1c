"""Holds a deal back until micropip has installed its guests' packs."""

from collections.abc import Callable
from typing import Any

from speed.app.page import Page
from speed.app.play.game import Game
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.rivals.cast import character

_LONGEST_CAUSE = 200


def absent_guests(page: Page, game: Game) -> list[str]:
    """List the ids of the game's rivals whose packs are not installed yet."""
    return [who for who in game.setup.players if who in page.wheels_needed]


def once_guests_arrive(page: Page, game: Game, then: Callable[[], None]) -> None:
    """Call `then` at once, or else after the packs that the game needs are in."""
    if absent := absent_guests(page, game):
        page.show(ArrivingScreen(page, absent[0], lambda: once_guests_arrive(page, game, then)))
    else:
        then()


class ArrivingScreen(Screen):
    """Waits for one guest's pack, and offers Retry if it can't be had."""

    name = "arriving"

    def __init__(self, page: Page, guest_id: str, then: Callable[[], None]) -> None:
        super().__init__(page)
        self._came_from = page.screen
        self._guest = character(guest_id)
        self._wheel = page.wheels_needed[guest_id]
        self._then = then
        self._cause = ""
        self._install()

    def contents(self) -> Part:
        failed, guest = bool(self._cause), self._guest
        return {
            ".portrait": {"data-who": guest.portrait, "data-mood": "worried" if failed else "calm"},
            ".title": text(f"{guest.name} {'couldn’t come' if failed else 'is on the way'}"),
            ".wait": {"hidden": failed},
            ".advice": {"hidden": not failed},
            ".cause": optional(self._cause),
            ".retry": {"hidden": not failed},
        }

    def focus(self) -> str:
        return "#arriving .retry" if self._cause else super().focus()

    def press(self, action: str, value: Any) -> None:
        page = self.page
        match action:
            case "retry":
                self._install()
            case "pack-failed":
                last_line = value.strip().rpartition("\n")[2]  # A traceback ends with its cause.
                self._cause = last_line[:_LONGEST_CAUSE] or "No cause was given."
                page.announce(f"{self._guest.name} couldn’t come.")
            case "pack-installed" if value == self._wheel:
                page.wheels_needed = {
                    who: wheel for who, wheel in page.wheels_needed.items() if wheel != value
                }
                page.show(self._came_from)
                self._then()

    def back(self) -> None:
        self.page.show(self._came_from)

    def _install(self) -> None:
        self._cause = ""
        self.page.do("install-pack", wheel=self._wheel)
