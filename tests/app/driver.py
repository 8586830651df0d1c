"""Stands in for the shim: drives the app in plain Python, with a fake clock and storage."""

import json

from speed.app.play.countdown import BEAT_MS
from speed.app.play.result import GUARD_MS
from speed.app.routes import ROUTES
from speed.app.shell import Shell

NOON = 1_907_755_200_000  # 15 June 2030, UTC


class Tab:
    """One open tab. Give a second one the same `storage` to reload."""

    def __init__(self, link="", *, storage=None, entropy=1, wall=NOON, guests=(), early=()):
        self.storage = {} if storage is None else storage
        self.shell = Shell(ROUTES)
        self.now, self.wall, self.wake = 0, wall, None
        self.effects = []
        self.may_crash = self.full = False
        self.send(
            "start",
            address="https://example.org/speed/",
            hash=link,
            entropy=entropy,
            guests=list(guests),
            stored=dict(self.storage),
            early=list(early),
        )

    @property
    def page(self):
        return self.shell.page

    @property
    def screen(self):
        return self.page.screen

    @property
    def deal(self):
        return self.screen.deal

    def send(self, kind, **fields):
        message = {"type": kind, "now": self.now, "wall": self.wall + self.now, "zone": 0, **fields}
        reply = json.loads(json.dumps(self.shell.receive(message)))
        assert self.may_crash or not getattr(self.screen, "report", ""), self.screen.report
        self.wake = reply["wake"]
        self.effects += reply["effects"]
        for effect in reply["effects"]:
            if effect["do"] == "store":
                self._store(effect)
        return reply

    def _store(self, effect):
        key, held = effect["key"], self.storage.get(effect["key"])
        if effect.get("expect", held) != held:
            self.send("stored", key=key, value=held)
        elif self.full and len(effect["value"] or "") > len(held or ""):
            self.send("store-failed", key=key)
        elif effect["value"] is None:
            self.storage.pop(key, None)
        else:
            self.storage[key] = effect["value"]
            if effect.get("confirm"):
                self.send("stored", key=key, value=effect["value"])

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
        part = self.screen.scene()
        for step in path:
            part = part["items"][step] if isinstance(step, int) else part[step]
        return part

    def done(self, effect):
        return [each for each in self.effects if each["do"] == effect]

    def count_down(self):
        while self.screen.name == "countdown":
            self.wait(BEAT_MS)

    def start(self):
        self.press("start")
        self.count_down()

    def sit_at(self, table):
        self.go("tables")
        self.press("table", str(table))
        self.start()

    def play_out(self, pace=50, seat=0):
        """Make a good move every `pace` ms until the deal ends, and let the result card wake."""
        while self.screen.name == "playing":
            view = self.deal.view(seat)
            if plays := view.plays():
                self.drop(plays[0].slot, plays[0].pile, seat)
            elif view.can_draw or view.can_call:
                self.tap("draw", seat=seat)
            if self.screen.name == "playing":
                self.wait(pace)
        self.wait(GUARD_MS)

    def lose(self):
        while self.screen.name == "playing":
            self.wait(100)
        self.wait(GUARD_MS)
