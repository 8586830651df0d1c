"""Turns the top screen, and the frame round it, into the reply to a message."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from speed.app.frame.feedback import Feedback
from speed.app.frame.keyboard import Keyboard
from speed.app.frame.notices import Notices
from speed.app.frame.screen import BackgroundTask
from speed.app.frame.stack import Stack
from speed.app.frame.storage_warning import StorageWarning
from speed.app.save.outfit import Outfit
from speed.app.save.settings import Settings
from speed.app.shim.effects import Browser, Focus, StayAwake
from speed.app.shim.messages import Spot
from speed.app.shim.scene import Part, changes
from speed.app.shim.time import Time, soonest

SHIELD_MS = 500
"""The longest gap between the two halves of a double tap."""


class Shield(NamedTuple):
    """A clear disc where a tap has just changed the screen, so that a second presses nothing."""

    x: float
    y: float
    until: int


class Painter:
    """Remembers what the page shows, so that only the difference is sent."""

    def __init__(
        self,
        browser: Browser,
        time: Time,
        notices: Notices,
        feedback: Feedback,
        keyboard: Keyboard,
        storage_warning: StorageWarning,
    ) -> None:
        self.drawn: Part = {"#home": {"data-shown": True}}  # As the HTML has it.
        self._browser, self._time = browser, time
        self._notices, self._feedback, self._keyboard = notices, feedback, keyboard
        self._storage_warning = storage_warning
        self._focus, self._awake = "", False
        self._tapped: Shield | None = None
        self._shield: Shield | None = None

    def note_tap(self, spot: Spot) -> None:
        """Remember where a button was tapped, since the screen may change only a moment later."""
        self._tapped = Shield(spot[0], spot[1], self._time.now + SHIELD_MS) if spot else None

    def shield(self) -> None:
        """Keep a second tap off the spot of one that has only just been made."""
        self._shield = self._tapped or self._shield

    def paint(
        self, stack: Stack, background: Sequence[BackgroundTask], settings: Settings, outfit: Outfit
    ) -> dict[str, Any]:
        """Give the patch, and when to call next."""
        top, under = stack.top, stack.under_dialog
        scene = top.scene() if top is under else under.scene() | top.scene()
        notice, notice_until = self._notices.show(settings.slowdown, is_in_play=top.is_in_play())
        for task in background:
            scene = scene | task.scene()
        scene |= {
            "data-ready": True,
            "data-screen": under.shown_as(),
            "data-motion": settings.motion,
            "data-four-colour": settings.four_colour,
            "data-quick-touch": settings.quick_touch,
            "data-wearing": outfit.face,
            "data-deck": outfit.deck,
            "data-keyboard": self._keyboard.used,
            **self._storage_warning.scene(),
            "#notice": {"text": notice},
            "#announcer": {"text": self._feedback.announcement},
        }
        if self._shield and self._time.now >= self._shield.until:
            self._shield = None
        if shield := self._shield:
            # Nothing outside an open dialog can lie over it.
            element = "#dialog-shield" if top.is_dialog else "#shield"
            scene[element] = {"data-shown": True, "--x": shield.x, "--y": shield.y}
        if (focus := top.focus()) != self._focus:
            self._browser.do(Focus((focus, f"#{top.name} h1")))
        if under.stays_awake() != self._awake:
            self._awake = not self._awake
            self._browser.do(StayAwake(self._awake))
        wake = soonest(
            top.wake_at(),
            *[task.wake_at() for task in background],
            notice_until,
            shield.until if shield else None,
        )
        patch, self.drawn, self._focus = changes(self.drawn, scene), scene, focus
        return {"patch": patch, "wake": wake}
