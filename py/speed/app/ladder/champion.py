"""The ending, where the whole cast cheers."""

from typing import Any

from speed.app.endless.game import open_endless
from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Screen
from speed.app.play.starter import Door


class ChampionScreen(Screen):
    """The scene itself is all in the markup."""

    name = "champion"

    def __init__(self, door: Door, feedback: Feedback) -> None:
        self._door = door
        feedback.sound("fanfare")

    def press(self, action: str, value: Any) -> None:
        open_endless(self._door)
