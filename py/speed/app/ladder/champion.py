"""The ending, where the whole cast cheers."""

from collections.abc import Callable
from typing import Any

from speed.app.endless.game import EndlessGame
from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Screen
from speed.app.play.starter import DealStarter


class ChampionScreen(Screen):
    """The scene itself is all in the markup."""

    name = "champion"

    def __init__(
        self, starter: DealStarter, new_seed: Callable[[], int], feedback: Feedback
    ) -> None:
        self._starter, self._new_seed = starter, new_seed
        feedback.sound("fanfare")

    def press(self, action: str, value: Any) -> None:
        if action == "endless":
            self._starter.offer(EndlessGame(self._new_seed()))
        else:
            super().press(action, value)
