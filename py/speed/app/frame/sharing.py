"""Sends text out of the game: to another app, the clipboard or a file."""

from collections.abc import Callable
from typing import NamedTuple

from speed.app.frame.notices import Notices
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.shim.effects import Browser, Copy, Download, Share
from speed.app.shim.messages import Copied, Message
from speed.app.shim.scene import Part
from speed.words import _

_MOST_SHOWN, _SAMPLE = 20_000, 200
"""Characters. A ten-year save in a text box would freeze a phone, so only its start is shown."""


class Shareable(NamedTuple):
    """A result to tell a friend. Its words are worked out only if it is sent."""

    words: Callable[[], str]
    link: str = ""
    """What follows the "#" of the link below them, if that is to lead further than home."""


class ByHandScreen(Screen):
    """Shows text that the browser would neither share nor copy. Copying takes all of it."""

    name = "by-hand"

    def __init__(self, text: str) -> None:
        self._text = text

    def contents(self) -> Part:
        if len(self._text) <= _MOST_SHOWN:
            return {".text": {"value": self._text}}
        return {".text": {"value": f"{self._text[:_SAMPLE]}…", "data-whole": self._text}}

    def focus(self) -> str:
        return "#by-hand .text"


class Sharing:
    """`address` is the site's own, with no query or fragment."""

    def __init__(self, browser: Browser, notices: Notices, stack: Stack, address: str) -> None:
        self._browser, self._notices, self._address = browser, notices, address
        self._stack, self._sent = stack, ""

    def link(self, fragment: str) -> str:
        """Make a whole link to this site."""
        return f"{self._address}#{fragment}" if fragment else self._address

    def send(self, result: Shareable) -> None:
        """Offer a result to other apps, with its words above its link."""
        self.share(f"{result.words()}\n{self.link(result.link)}")

    def share(self, text: str) -> None:
        """Offer text to other apps."""
        self._sent = text
        self._browser.do(Share(text))

    def copy(self, text: str) -> None:
        """Put text on the clipboard."""
        self._sent = text
        self._browser.do(Copy(text))

    def download(self, name: str, text: str) -> None:
        """Save text as a file."""
        self._browser.do(Download(name, text))

    def hear(self, message: Message) -> None:
        """Say how copying went."""
        match message:
            case Copied(ok=True):
                self._notices.reply(_("Copied, and ready to paste."))
            case Copied() if self._sent:
                self._stack.push(ByHandScreen(self._sent))
                self._sent = ""  # A double tap is refused twice.
