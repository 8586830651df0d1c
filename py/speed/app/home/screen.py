"""The title screen, at the bottom of the stack."""

from typing import Any

from speed.app.frame.screen import Screen
from speed.app.frame.updates import Updates
from speed.app.home.daily_tile import draw_daily_tile
from speed.app.play.starter import Door
from speed.app.save.climb import Climb
from speed.app.save.daily import Daily
from speed.app.shim.scene import Part


class HomeScreen(Screen):
    """Most of its buttons are plain routes."""

    name = "home"

    def __init__(self, door: Door, updates: Updates) -> None:
        self._door, self._updates = door, updates

    def contents(self) -> Part:
        return {
            "data-deal-waiting": self._door.waiting.deal is not None,
            "data-champion": Climb.of(self._door.device.store).is_champion,
            ".offline": {"data-shown": self._updates.offline_ready},
            ".daily": draw_daily_tile(self._door.device.store[Daily], self._door.device.time),
        }

    def wake_at(self) -> int | None:
        device = self._door.device
        return device.time.next_minute if device.store[Daily].days else None

    def press(self, action: str, value: Any) -> None:
        if action == "carry-on":
            self._door.carry_on()
