"""Hands each message from the shim to the screen, and gathers the reply."""

from binascii import a2b_base64
from typing import Any, TypeAlias

from speed.app import links
from speed.app.back_button import BackButton
from speed.app.gestures import Touch
from speed.app.guests.arrival import hear_of_pack
from speed.app.page import Page, Routes
from speed.app.scene import Part, changes
from speed.app.screen import soonest
from speed.app.trouble import crash_screen

Message: TypeAlias = dict[str, Any]

_CHORE_MS = 20
_COPIED = "Copied, and ready to paste."
_PLAYERS_DOING = {"go", "press", "back", "key", "tap"}


class Shell:
    """Holds no state until the "start" message, so a memory snapshot of it suits any visit."""

    page: Page
    _back_button: BackButton

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._drawn: Part = {"#home": {"data-shown": True}}  # As the HTML has it.
        self._focus = ""
        self._update_waiting = False

    def receive(self, message: Message) -> Message:
        """Answer one message. No error gets out: it becomes a screen with a way on."""
        if message["type"] == "start":
            self.page = Page(self._routes, message)
            self._back_button = BackButton(self.page)
        page = self.page
        try:
            page.set_clocks(message["now"], message["wall"], message["zone"])
            while page.chores:
                page.chores.pop(0)()
            page.screen.tick()
            before = page.screen.name
            handled = self._dispatch(message)
            if page.screen.name != before and message["type"] in _PLAYERS_DOING:
                self._back_button.screen_changed()
            return self._reply(handled=handled)
        except Exception as error:  # noqa: BLE001
            page.show(crash_screen(page, error, message["type"]))
            return self._reply(handled=False)

    def _dispatch(self, message: Message) -> bool:
        page, screen = self.page, self.page.screen
        match message["type"]:
            case "tick":
                pass
            case "key":
                page.keyboard.used = True
                page.keyboard.learn(message["code"], message["key"])
                return screen.key(message["code"])
            case "tap":
                screen.tap(Touch(**message["touch"]))
            case "drop":
                screen.drop(Touch(**message["touch"]), message["pile"])
            case "press":
                screen.press(message["action"], message["value"])
            case "file" if message["base64"] is None:
                page.tell("The browser could not read that file.")
            case "file":
                screen.press(message["action"], a2b_base64(message["base64"]))
            case "go":
                page.go(message["to"])
            case "back":
                screen.back()
            case "hide":
                screen.hide()
            case _:
                self._hear_from_browser(message)
        return False

    def _hear_from_browser(self, message: Message) -> None:
        page = self.page
        match message["type"]:
            case "start":
                self._start(message)
            case "link":
                page.screen.hide()
                links.follow(page, message["hash"])
            case "browser-back":
                self._back_button.pressed()
            case "pack":
                hear_of_pack(page, message["wheel"], message["error"])
            case "layout":
                for code, printed in message["keys"].items():
                    page.keyboard.learn(code, printed)
            case "stored":
                page.store.changed(message["key"], message["value"])
            case "store-failed":
                page.store.failed(message["key"])
            case "copied":
                page.reply(_COPIED if message["ok"] else "The browser would not copy that.")
            case "offline-ready":
                page.offline_ready = True
            case "update-ready":
                self._update_waiting = True
            case unknown:
                raise ValueError(f"unknown message {unknown!r}")

    def _start(self, message: Message) -> None:
        page = self.page
        if not links.follow(page, message["hash"]):
            page.go("start")
        for early in message["early"]:
            if early["type"] != "go":
                self._dispatch(early)
            elif page.screen.name == "home":  # A link or an unfinished deal comes first.
                page.go(early["to"])
                self._back_button.screen_changed()

    def _reply(self, *, handled: bool) -> Message:
        page, screen = self.page, self.page.screen
        if page.notice and page.now >= page.notice_until:
            page.notice = ""
        scene = self._frame() | screen.scene()
        wake = soonest(
            screen.wake_at(),
            page.notice_until if page.notice else None,
            page.now + _CHORE_MS if page.chores else None,
        )
        focus = screen.focus()
        if focus != self._focus:
            page.do("focus", on=focus)
        # Taking an update reloads the page, which would lose any progress that can't be saved.
        if self._update_waiting and screen.name == "home" and not page.store.trouble:
            self._update_waiting = False
            page.do("take-update")
        reply = {
            "patch": changes(self._drawn, scene),
            "effects": page.effects,
            "wake": wake,
            "handled": handled,
        }
        self._drawn, self._focus, page.effects = scene, focus, []
        return reply

    def _frame(self) -> Part:
        page, settings = self.page, self.page.settings
        return {
            "data-ready": True,
            "data-screen": page.screen.name,
            "data-motion": settings.motion,
            "data-four-colour": settings.four_colour,
            "data-keyboard": page.keyboard.used,
            "#notice": {"text": page.notice},
            "#announcer": {"text": page.announcement},
        }
