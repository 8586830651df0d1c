"""Tabs whose lines meet, over a relay that a test can slow down or cut."""

from heapq import heappop, heappush
from itertools import count
from typing import ClassVar

from speed.app.table.guard import GUARD_MS
from tests.app.driver import Tab


class LiveTab(Tab):
    """tests/browser/live holds the real line to the same story."""

    def __init__(self, relay, link="", *, memo=None, **options):
        self.relay, self.memo, self.secret = relay, memo, None
        self.born, self.shown, self.online = relay.now, True, True
        relay.tabs.append(self)
        super().__init__(link, entropy=next(relay.numbers), has_relay=True, memo=memo, **options)

    def send(self, kind, **fields):
        self.now = self.relay.now - self.born
        return super().send(kind, **fields)

    def reload(self):
        self.send("hide")
        self.relay.tabs.remove(self)
        kept = {"storage": self.storage, "history": self.history, "memo": self.memo}
        return LiveTab(self.relay, wall=self.wall + self.now, **kept)

    def enter(self, link):
        if link != self.history.entry[0]:  # A browser adds no entry for the address that it is at.
            super().enter(link)

    def show(self, shown):
        self.shown = shown
        self.send("tick" if shown else "hide")
        self.send("sight", shown=shown)

    def wait(self, ms):
        self.relay.wait(ms)

    @property
    def deal(self):
        return self.screen.shared.order.deal

    @property
    def invitation(self):
        return "#" + self.page.text("[data-invite]").partition("#")[2]

    @property
    def link(self):
        return self.page.body.get("data-link")

    def play(self):
        """Drag the first card that goes, or draw, or call. Say whether there was a move."""
        own = self.screen.local_players.picture.seats[0]
        for slot, piles in enumerate(own.goes):
            if piles:
                self.drop(slot, piles[0])
                return True
        if own.can_draw or own.can_call:
            self.tap("call" if own.can_call else "draw", seat=0)
        return own.can_draw or own.can_call

    def leave(self):
        """Go back home, and agree to leave the table if asked."""
        while self.name != "home":
            if self.name == "question":
                self.press("lose")
            else:
                self.back()

    def _open_line(self, effect):
        self.secret = effect["secret"] or f"{next(self.relay.numbers):032x}"
        if self.relay.answers:
            self.relay.post(self, {"type": "relayed", "secret": self.secret, "up": True})

    def _send_line(self, effect):
        text = effect.get("text") or effect.get("farewell")
        for other in self.relay.tabs if text and self.online else ():
            if other is not self and other.online and other.secret == self.secret:
                self.relay.post(other, {"type": "heard", "text": text, "direct": False})

    def _close_line(self, effect):
        self._send_line(effect)
        self.secret = None

    EFFECTS: ClassVar = Tab.EFFECTS | {
        "open-line": _open_line,
        "send-line": _send_line,
        "close-line": _close_line,
        "keep-memo": lambda self, effect: setattr(self, "memo", effect["memo"]),
    }


class Relay:
    def __init__(self, delay=30, seed=0):
        self.now, self.delay, self.answers = 0, delay, True
        self.tabs, self.numbers = [], count(1 + seed * 10**6)
        self._flying = []

    def post(self, tab, message):
        heappush(
            self._flying, (self.now + self.delay, next(self.numbers), tab, tab.secret, message)
        )

    def wait(self, ms, until=bool):
        """Let time pass for all. A hidden tab gets no frames, and so no ticks."""
        end = self.now + ms
        while not until():
            awake = [tab for tab in self.tabs if tab.shown and tab.wake is not None]
            wakes = {tab: tab.born + tab.wake for tab in awake}
            due = min([end + 1, *wakes.values(), *[each[0] for each in self._flying[:1]]])
            self.now = max(self.now, min(due, end))
            if due > end:
                return False
            if self._flying and self._flying[0][0] == due:
                _, _, tab, secret, message = heappop(self._flying)
                if tab in self.tabs and tab.secret == secret:
                    tab.send(message.pop("type"), **message)
            else:
                tab = min(wakes, key=wakes.get)
                tab.send("tick")
                assert tab.wake is None or tab.wake > tab.now, "asked to be woken in the past"
        return True

    def invite(self, name="Ann", *choices):
        host = LiveTab(self, "#live")
        host.press("name", name)
        host.press("invite")
        self.wait(self.delay)
        if choices:
            host.press("terms")
            for choice in choices:
                host.press(*choice)
            host.back()
        return host

    def join(self, link, name="Ben", **options):
        guest = LiveTab(self, link, **options)
        guest.press("name", name)
        guest.press("join")
        self.wait(6 * self.delay)
        return guest

    def pair(self, *choices):
        host = self.invite("Ann", *choices)
        return host, self.join(host.invitation)

    def until_all(self, name):
        assert self.wait(20_000, lambda: all(tab.name == name for tab in self.tabs))

    def start(self, *choices):
        host, guest = self.pair(*choices)
        host.click("#lobby .go-on")
        self.until_all("playing")
        return host, guest

    def play_out(self, *players):
        """Only these play, until everyone has a result whose buttons are awake."""
        for _ in range(2000):
            if all(tab.name == "result" for tab in self.tabs):
                self.wait(GUARD_MS)
                return
            for tab in players:
                if tab.name == "playing":
                    tab.play()
            self.wait(120)
        raise AssertionError("the deal did not end")
