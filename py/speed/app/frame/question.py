"""Asks before anything is lost."""

from collections.abc import Callable
from typing import Any

from speed.app.frame.screen import Question, Screen
from speed.app.frame.stack import Stack
from speed.app.shim.scene import Part, text


class QuestionScreen(Screen):
    """The safe answer is Back, and has the focus, so a key pressed twice loses nothing."""

    name = "question"
    asked_once = True

    def __init__(self, stack: Stack, question: Question, then: Callable[[], None]) -> None:
        self._stack, self._question, self._then = stack, question, then

    def contents(self) -> Part:
        return {f".{part}": text(words) for part, words in self._question._asdict().items()}

    def focus(self) -> str:
        return "#question .keep"

    def press(self, action: str, value: Any) -> None:
        if action == "lose":
            self._stack.dismiss()
            self._then()
        else:
            super().press(action, value)


def ask(stack: Stack, question: Question | None, then: Callable[[], None]) -> None:
    """Take a step once the player has agreed to it, or at once if there is no question."""
    if question:
        stack.push(QuestionScreen(stack, question, then))
    else:
        then()


def step_away(stack: Stack, then: Callable[[], None]) -> None:
    """Close any screen that occupies the player, if they agree, and then take a step."""
    if not (screen := stack.occupier):
        then()
        return

    def close() -> None:
        stack.close(screen)
        then()

    ask(stack, screen.before_leaving(), close)
