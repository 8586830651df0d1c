"""Keeps the browser's history in step with the stack: one entry for each screen."""

from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.shim.effects import Browser, MarkEntry, PushEntry, Travel
from speed.app.shim.messages import Arrived
from speed.app.shim.time import Time

_PATIENCE_MS = 1000
"""A browser that has forgotten its oldest entries never answers a journey to one."""


class History:
    """Each entry is marked with its depth. Without a `depth`, the history is a host page's.

    While a screen occupies the player, its link is in the address. A browser that was killed then
    comes back to it, and a chat app's "open in browser" takes it along.
    """

    def __init__(self, browser: Browser, stack: Stack, time: Time, depth: int | None) -> None:
        self._browser, self._stack, self._time = browser, stack, time
        self._is_ours = depth is not None
        self._at = self._last = depth or 0
        self._bound_for: int | None = None
        self._set_out = 0
        self._may_push = False
        self._link = ""
        self._linked: Screen | None = None
        self._shown = ""
        """The occupier's link, if the present entry has it."""
        browser.do(MarkEntry(self._at, keep_link=True))

    @property
    def is_settled(self) -> bool:
        """Whether the browser has finished every journey that it was sent on."""
        return self._bound_for is None or self._time.now > self._set_out + _PATIENCE_MS

    def gesture(self) -> None:
        """Note that the player has acted. Back skips any entry that was added unasked."""
        self._may_push = True

    def hold(self, link: str) -> None:
        """Leave a link in the address, for a reload, as long as the screen that it opened stays."""
        if link == self._occupiers_link:
            self._shown = link
        else:
            self._link, self._linked = link, self._stack.top

    def arrive(self, entry: Arrived) -> bool:
        """Take the stack to where the browser has gone. Return whether there is a link to open."""
        link, depth = entry
        expected, self._bound_for = self._bound_for, None
        if not self._is_ours:
            return bool(link)
        self._shown = link if link == self._occupiers_link else ""
        if self._shown and depth is not None:
            link = ""
        if depth is None:
            # An address that is entered a second time replaces its own entry.
            self._at = self._last = self._at + (not link or link != self._link)
            self._browser.do(MarkEntry(self._at, keep_link=True))
            return bool(link)
        before, self._at = self._at, depth
        if depth == expected and link:
            self._browser.do(MarkEntry(depth, keep_link=False))
        if depth in {expected, before}:
            return False
        self._may_push, self._link, self._linked = False, "", None
        self._last = max(self._last, depth)
        if link:
            self._stack.back_to(max(0, depth - 1))
        elif depth > before:
            self._stack.forward_to(depth)
        elif depth < self._stack.depth:
            self._stack.back(self._stack.depth - depth)
        return bool(link)

    def follow(self) -> None:
        """Take the browser to where the stack has gone."""
        if self._linked is self._stack.top or not self.is_settled:
            return
        if self._linked:
            self._link, self._linked, self._shown = "", None, ""
            self._browser.do(MarkEntry(self._at, keep_link=False))
        if not self._is_ours:
            return
        depth = self._stack.depth
        if depth > self._at and self._may_push:
            for pushed in range(self._at + 1, depth + 1):
                self._browser.do(PushEntry(pushed))
            self._at = self._last = depth
        elif self._at != depth <= self._last:
            # Back, or else forward again because a screen kept the player's Back for itself.
            self._browser.do(Travel(depth - self._at))
            self._at = self._bound_for = depth
            self._set_out = self._time.now
            return
        if self._shown != (wanted := self._occupiers_link):
            self._shown = wanted
            self._browser.do(MarkEntry(self._at, keep_link=False, link=wanted))

    @property
    def _occupiers_link(self) -> str:
        screen = self._stack.occupier
        return f"#{link}" if screen and (link := screen.link()) else ""
