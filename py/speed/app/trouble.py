"""The screen for anything that has gone wrong. It always has a way on."""

import sys
from traceback import walk_tb
from typing import Any

from speed.app.page import Page
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen


class TroubleScreen(Screen):
    """Names a cause, and offers a report to copy if the fault is the game's own."""

    name = "error"

    def __init__(
        self, page: Page, title: str, cause: str, *, report: str = "", parent: str = "start"
    ) -> None:
        super().__init__(page)
        self.title, self.cause, self.report, self.parent = title, cause, report, parent

    def contents(self) -> Part:
        return {
            ".title": text(self.title),
            ".cause": text(self.cause),
            ".report": optional(self.report),
            ".copy": {"hidden": not self.report},
        }

    def press(self, action: str, value: Any) -> None:
        if action == "copy":
            self.page.do("copy", text=self.report)


def crash_screen(page: Page, error: Exception, during: str) -> TroubleScreen:
    """Explain an error that nothing expected."""
    # The page has no source text, so the traceback's places are all that there is to show.
    places = [
        f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    report = [
        f"{type(error).__name__}: {error}",
        *places,
        f"Message {during!r} on screen {page.screen.name!r}",
        f"Python {sys.version.split()[0]} on {sys.platform}",
    ]
    return TroubleScreen(
        page,
        "Something went wrong",
        "The game met an error of its own. Your progress is safe.",
        report="\n".join(report),
        parent="home",
    )
