"""Hands each message to whoever it is for, and gathers the reply."""

import json
from binascii import a2b_base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from speed.app.frame import links
from speed.app.frame.history import History
from speed.app.frame.idle import IdleTasks
from speed.app.frame.keyboard import is_stray
from speed.app.frame.notices import Notices
from speed.app.frame.painter import Painter
from speed.app.frame.screen import BackgroundTask, Screen, UnknownActionError
from speed.app.frame.stack import Stack
from speed.app.frame.trouble import TroubleScreen
from speed.app.frame.updates import Updates
from speed.app.save.outfit import Outfit
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.app.shim import messages as heard
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Input, Message, Stamp
from speed.app.shim.time import Time
from speed.words import _

_BUTTONS = (heard.Press, heard.Go, heard.Back)


@dataclass
class Shell:
    """One open tab. `routes.py` puts it together."""

    time: Time
    browser: Browser
    store: Store
    notices: Notices
    stack: Stack
    history: History
    painter: Painter
    updates: Updates
    idle_tasks: IdleTasks
    links: Sequence[links.LinkKind]
    listeners: Sequence[Callable[[Message], None]]
    """Each is told of keys, and of all that is not for a screen."""
    background: Sequence[BackgroundTask]
    """A feature adds its own when it is first opened."""
    restore: Callable[[bool], None]
    """Brings back a room or a waiting deal. It is told if a link will cover it."""
    crash_screen: Callable[[Exception, str], Screen]

    def receive(self, stamp: Stamp, message: Message) -> dict[str, Any]:
        """Answer one message. No error gets out: it becomes a screen with a way on."""
        self.time.set(stamp)
        screen = self.stack.top
        try:
            return self._reply(handled=self._answer(message, screen))
        except Exception as error:  # noqa: BLE001
            self.stack.clear()
            during = f"{type(message).__name__} on {type(screen).__name__}"
            self.stack.push(self.crash_screen(error, during))
            return self._reply(handled=False)

    def _answer(self, message: Message, screen: Screen) -> bool:
        stack, shown = self.stack, screen.shown_as()
        for task in self.background:
            task.hear(message)
        screen.tick()
        handled = False
        if not isinstance(message, Input):
            self._hear(message)
        # A button that has gone since it was pressed presses nothing on the next screen.
        elif stack.top is screen or not isinstance(message, _BUTTONS):
            self.history.gesture()
            handled = self._act(message)
        for task in self.background:
            task.follow()
        refreshed = None
        while refreshed is not stack.top:
            refreshed = stack.top
            refreshed.refresh()

        changed = stack.top is not screen or screen.shown_as() != shown
        if isinstance(message, _BUTTONS):
            self.painter.note_tap(message.spot)
        if changed:
            self.notices.screen_changed()
            self.painter.shield()
        if changed and isinstance(message, _BUTTONS):
            screen.opener = "" if stack.top is screen else _selector(message)
        if changed or isinstance(message, heard.Hide):
            self.store.retry()
        return handled

    def _act(self, message: Input) -> bool:
        screen = self.stack.top
        match message:
            case heard.Tap(touch):
                screen.tap(touch)
            case heard.Drop(touch, pile):
                screen.drop(touch, pile)
            case heard.Key(code):
                self._tell_listeners(message)
                if screen.key(code) or (screen.passing and is_stray(code)):
                    return True
                if code == "Escape":
                    self.stack.back()
                    return self.stack.top is not screen
            case heard.Press(action, value):
                return _press(screen, action, value)
            case heard.File(base64=None):
                self.notices.tell(_("The browser could not read that file."))
            case heard.File(action, str(base64)):
                return _press(screen, action, a2b_base64(base64))
            case heard.Go(route):
                self.stack.go(route)
            case heard.Back():
                self.stack.back()
        return False

    def _hear(self, message: Message) -> None:
        match message:
            case heard.Tick():
                pass
            case heard.Idle():
                if not self.stack.under_dialog.is_in_play():
                    self.idle_tasks.step()
            case heard.Hide() | heard.Blur():
                self.stack.top.hide()
            case heard.Closed() if self.stack.top.is_dialog:
                self.stack.back()
            case heard.Arrived(link):
                if self.history.arrive(message):
                    self._open(link)
            case heard.LanguageFailed():
                self.notices.tell(
                    _("Your language could not be downloaded. Try again when you are online.")
                )
            case heard.Start():
                self._start(message)
            case _:
                self._tell_listeners(message)

    def _tell_listeners(self, message: Message) -> None:
        for listener in self.listeners:
            listener(message)

    def _start(self, start: heard.Start) -> None:
        self.restore(bool(start.link))
        if start.link:
            self._open(start.link)
        if start.wanted and not self.stack.depth:  # A link or a waiting deal comes first.
            self.history.gesture()
            self.stack.go(start.wanted)
        if start.dialog:
            self.stack.go(start.dialog)

    def _open(self, link: str) -> None:
        # Whatever this link opens, Back from there should not lead to an earlier complaint.
        if isinstance(self.stack.top, TroubleScreen):
            self.stack.dismiss()
        try:
            links.follow(link, self.links)
        except links.LinkError as error:
            self.stack.push(TroubleScreen(_("That link doesn’t work"), str(error)))
        self.history.hold(link)

    def _reply(self, *, handled: bool) -> dict[str, Any]:
        reply = self.painter.paint(
            self.stack, self.background, self.store[Settings], self.store[Outfit]
        )
        self.store.flush()
        self.history.follow()
        if self.history.is_settled:
            self.updates.follow(self.stack)
        wants_idle = bool(self.idle_tasks) and not self.stack.under_dialog.is_in_play()
        return reply | {"effects": self.browser.take(), "handled": handled, "idle": wants_idle}


def _press(screen: Screen, action: str, value: Any) -> bool:
    """Say whether a screen knew the action. A field can still report after its screen has gone."""
    try:
        screen.press(action, value)
    except UnknownActionError:
        return False
    return True


def _selector(button: heard.Press | heard.Go | heard.Back) -> str:
    """Find a button again, to give it the focus when the player comes back to its screen."""
    match button:
        case heard.Go(route):
            return f'[data-shown] :is([data-go="{route}"], [data-opens="{route}"])'
        case heard.Press(action, value):
            which = "" if value is None else f"[data-value={json.dumps(str(value))}]"
            return f'[data-shown] [data-press="{action}"]{which}'
    return ""
