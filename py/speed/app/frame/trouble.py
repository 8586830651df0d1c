"""The screen for anything that has gone wrong. Back is always its way on."""

import sys
from traceback import walk_tb
from typing import Any

from speed.app.frame.screen import Screen
from speed.app.frame.sharing import Sharing
from speed.app.shim.scene import Part, optional, text
from speed.words import _


class TroubleScreen(Screen):
    """Names a cause."""

    name = "error"
    asked_once = True
    passing = True

    def __init__(self, title: str, cause: str, report: str = "") -> None:
        self.title, self.cause, self.report = title, cause, report

    def contents(self) -> Part:
        return {
            ".title": text(self.title),
            ".cause": text(self.cause),
            ".report": optional(self.report),
            ".copy": {"hidden": True},
        }


class CrashScreen(TroubleScreen):
    """Explains an error that nothing expected, with a report to copy."""

    def __init__(self, sharing: Sharing, error: Exception, during: str) -> None:
        # The page has no source text, so the traceback's places are all that there is to show.
        places = [
            f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
            for frame, line in walk_tb(error.__traceback__)
        ]
        python = f"Python {sys.version.split()[0]} on {sys.platform}"
        super().__init__(
            _("Something went wrong"),
            _("The game met an error of its own. Your progress is safe."),
            "\n".join([f"{type(error).__name__}: {error}", *places, during, python]),
        )
        self._sharing = sharing

    def contents(self) -> Part:
        return super().contents() | {".copy": {"hidden": False}}

    def press(self, action: str, value: Any) -> None:
        if action == "copy":
            self._sharing.copy(self.report)
        else:
            super().press(action, value)
