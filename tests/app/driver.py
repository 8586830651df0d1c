"""Drives the app through the bridge and the fake shim, with a clock that only a test moves."""

from functools import cached_property

from speed.app.frame.trouble import CrashScreen
from speed.app.play.waiting import WaitingDealStore
from speed.app.routes import GAMES
from speed.app.save.settings import Settings
from speed.app.table.guard import GUARD_MS
from speed.app.table.play_state import BEAT_MS
from speed.bridge import Bridge
from speed.rivals.cast import Cast
from tests.shim.fake import NOON, FakeShim, History


class Tab(FakeShim):
    """One open tab. Give a second one the same `storage`, and `hear` brings it the news."""

    def __init__(self, link="", *, storage=None, wall=NOON, history=None, **start):
        self._bridge, self._start = Bridge(), start
        self.may_crash = False
        storage = {} if storage is None else storage
        super().__init__(self._bridge.send, storage, history or History(link), wall)
        self.connect(**start)

    def reload(self):
        """Give the tab that a reload leaves in this one's place."""
        self.send("hide")
        wall = self.wall + self.now
        return Tab(storage=self.storage, wall=wall, history=self.history, **self._start)

    @property
    def shell(self):
        return self._bridge.shell

    @property
    def screen(self):
        return self.shell.stack.top

    @property
    def name(self):
        """The page's `data-screen`."""
        return self.page.body.get("data-screen")

    @property
    def store(self):
        return self.shell.store

    @cached_property
    def waiting(self):
        return WaitingDealStore(
            self.store, self.shell.time, Cast(self._start.get("guests", ())), GAMES, tell=print
        )

    @property
    def settings(self):
        return self.store[Settings]

    @property
    def notice(self):
        return self.page.text("#notice")

    @property
    def announcement(self):
        return self.page.text("#announcer")

    @property
    def deal(self):
        return self.screen.deal

    def send(self, kind, **fields):
        reply = super().send(kind, **fields)
        assert self.may_crash or not isinstance(self.screen, CrashScreen), self.screen.report
        return reply

    def put(self, section):
        self.store.put(section)
        self.send("tick")

    def wait(self, ms):
        """Let time pass, ticking only when Python asked to be woken."""
        end = self.now + ms
        while self.wake is not None and self.wake <= end:
            assert self.wake > self.now, "asked to be woken in the past"
            self.now = self.wake
            self.send("tick")
        self.now = end

    def go(self, route):
        self.send("go", to=route)

    def back(self):
        self.send("back")

    def press(self, action, value=None):
        self.send("press", action=action, value=value)

    def key(self, code, key=""):
        return self.send("key", code=code, key=key)["handled"]

    def tap(self, zone, **touch):
        self.send("tap", touch={"zone": zone, **touch})

    def tap_card(self, slot, seat=0):
        self.tap("hand", seat=seat, slot=slot, card=self.deal.seats[seat].hand[slot])

    def drop(self, slot, pile, seat=0):
        card = self.deal.seats[seat].hand[slot]
        self.send(
            "drop", touch={"zone": "hand", "seat": seat, "slot": slot, "card": card}, pile=pile
        )

    def part(self, *path):
        """Follow selectors into the scene; a number picks one of a list's items."""
        part = self.shell.painter.drawn
        for step in path:
            part = part["items"][step] if isinstance(step, int) else part[step]
        return part

    def done(self, effect):
        return [each for each in self.effects if each["do"] == effect]

    def count_down(self):
        while self.name == "countdown":
            self.wait(BEAT_MS)

    def start(self):
        self.press("start")
        self.count_down()

    def resume(self):
        self.press("resume")
        self.count_down()

    def sit_at(self, table):
        self.go("tables")
        self.press("table", str(table))
        self.start()

    def play_out(self, pace=50, seat=0):
        """Make a good move every `pace` ms until the deal ends, and let the result card wake."""
        while self.name == "playing":
            view = self.deal.view(seat)
            if plays := view.plays():
                self.drop(plays[0].slot, plays[0].pile, seat)
            elif view.can_draw or view.can_call:
                self.tap("draw", seat=seat)
            if self.name == "playing":
                self.wait(pace)
        self.wait(GUARD_MS)

    def lose(self):
        while self.name == "playing":
            self.wait(100)
        self.wait(GUARD_MS)
