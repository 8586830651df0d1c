"""Stands in for web/js. tests/shim/contract.py holds it to what the real shim does."""

import json
from base64 import b64encode
from typing import ClassVar, NamedTuple

from tests.shim.page import OutOfReachError, Page

NOON = 1_907_755_200_000  # 15 June 2030, UTC
ADDRESS = "https://example.org/speed/"
TITLE = "Speed: the card game with no turns"


def write(storage, effect, *, full):
    """Carry out a write, and give the answer if there is one. Full storage can only shrink."""
    key, value, held = effect["key"], effect["value"], storage.get(effect["key"])
    if held != effect["expect"]:
        return {"type": "stored", "key": key, "value": held}
    if value is None:
        storage.pop(key, None)
    elif full and (held is None or len(value) > len(held)):
        return {"type": "store-failed", "key": key, "value": held}
    else:
        storage[key] = value
    return {"type": "stored", "key": key, "value": value} if effect["confirm"] else None


class History:
    """A tab's entries, each a link and a depth. It outlives a reload."""

    def __init__(self, link=""):
        self.entries, self.at = [(link, None)], 0

    @property
    def entry(self):
        return self.entries[self.at]

    def push(self, link, depth):
        self.at += 1
        self.entries[self.at :] = [(link, depth)]

    def go(self, by):
        """Give the message that a journey causes. There is none if it leads out of the site."""
        if not 0 <= self.at + by < len(self.entries):
            return None
        self.at += by
        return self.arrived()

    def arrived(self):
        return {"type": "arrived", "link": self.entry[0], "depth": self.entry[1]}


class Finger(NamedTuple):
    """One that is down on the table. `touch` is what lay under it as it landed."""

    element: object
    touch: dict
    tapped: bool


def _touch(element):
    def read(name, kind=str):
        found = element.xpath(f"ancestor-or-self::*/@data-{name}")
        return kind(found[-1]) if found else None

    numbers = {name: read(name, int) for name in ("seat", "slot", "pile")}
    return {"zone": read("zone"), **numbers} | ({"card": card} if (card := read("card")) else {})


def _can_hold(control, value):
    match control.get("type", control.tag):
        case "checkbox":
            return isinstance(value, bool)
        case "radio":
            return value == control.get("value")
        case "range":
            return value in map(str, range(int(control.get("min")), int(control.get("max")) + 1))
        case "select":
            return value in control.value_options
        case "text" | "textarea":
            return isinstance(value, str)
    return False


class FakeShim:
    """`python` is the bridge. Tabs that are given the same dict share their storage."""

    def __init__(self, python, storage, history, wall=NOON):
        self.python, self.storage, self.history = python, storage, history
        self.page = Page()
        self.now, self.wall, self.zone, self.wake = 0, wall, 0, None
        self.full = self.awake = self.wants_idle = False
        self.effects, self.title = [], TITLE
        self._seen = dict(storage)

    def connect(self, *, entropy=1, guests=(), wanted=None, **more):
        link, depth = self.history.entry
        self.send(
            "start",
            address=ADDRESS,
            link=link,
            depth=depth or 0,
            entropy=entropy,
            guests=list(guests),
            stored=dict(self.storage),
            wanted=wanted,
            dialog=None,
            **more,
        )

    def send(self, kind, **fields):
        """Send a message, and then the answers to its effects."""
        stamp = {"now": self.now, "wall": self.wall + self.now, "zone": self.zone}
        reply = json.loads(self.python(json.dumps({"type": kind, **stamp, **fields})))
        was_open = self.page.has_dialog
        self.page.patch(reply["patch"])
        closed = was_open and not self.page.has_dialog
        self.wake, self.wants_idle = reply["wake"], reply["idle"]
        self.effects += reply["effects"]
        answers = [self.EFFECTS[effect["do"]](self, effect) for effect in reply["effects"]]
        for answer in [*answers, closed and {"type": "closed"}]:
            self._deliver(answer)
        return reply

    # What a player does. Each takes an element or a selector, and fails on what is out of reach.

    def click(self, target, spot=None):
        """Press a button: at a spot, or else by a key."""
        element = self.page.reach(target)
        if route := element.get("data-go") or element.get("data-opens"):
            self.send("go", to=route, spot=spot)
        elif action := element.get("data-press"):
            self._press(action=action, value=element.get("data-value"), spot=spot)
        elif element.get("data-back") is not None:
            self.send("back", spot=spot)
        elif element.tag == "summary":
            details = element.getparent()
            self.page.patch({"open": details.get("open") is None}, details)
        else:
            raise OutOfReachError(f"{target} is not a button")

    def change(self, target, value):
        """Give a form control a value. A switch or a choice that has it already says nothing."""
        control = self.page.reach(target)
        kind, checked = control.get("type"), control.get("checked") is not None
        if not _can_hold(control, value):
            raise OutOfReachError(f"{dict(control.attrib)} cannot be set to {value!r}")
        if (kind == "checkbox" and value == checked) or (kind == "radio" and checked):
            return
        self._press(action=control.get("data-change"), value=value)

    def choose_file(self, target, content):
        """Choose a file of these bytes, or with None one that the browser can't read."""
        action = self.page.reach(target).get("data-change")
        self.send(
            "file", action=action, base64=None if content is None else b64encode(content).decode()
        )

    def key(self, code, key="", **stamp):
        """Press a key, and say whether Python took it. An open dialog keeps all keys to itself."""
        if not self.page.has_dialog:
            return self.send("key", code=code, key=key, **stamp)["handled"]
        if code == "Escape":
            self._close_dialog()
        return False

    def land(self, target, **stamp):
        """Put a finger down in a `data-zone`. With Quick touch, that is already a tap."""
        element = self.page.reach(target)
        finger = Finger(element, _touch(element), "data-quick-touch" in self.page.body.attrib)
        if finger.tapped:
            self.send("tap", touch=finger.touch, **stamp)
        return finger

    def lift(self, finger, **stamp):
        """Lift a finger where it landed."""
        if not finger.tapped:
            self.send("tap", touch=finger.touch, **stamp)

    def let_go(self, finger, pile, **stamp):
        """Lift a finger over a pile, or with None away from them all. Only a card is dragged."""
        element, touch, tapped = finger
        if pile is not None and not self.page.all(f'#board [data-pile="{pile}"]'):
            raise OutOfReachError(f"There is no pile {pile}")
        is_held = not tapped or "data-chosen" in element.attrib
        if touch["zone"] == "hand" and "card" in touch and is_held:
            self.send("drop", touch=touch, pile=pile, **stamp)
        else:
            self.lift(finger, **stamp)

    def travel(self, by):
        """Press the browser's Back or Forward. Return False if that leaves the site."""
        return self._deliver(self.history.go(by))

    def enter(self, link):
        """Follow a link in this tab."""
        self.history.push(link, None)
        self._deliver(self.history.arrived())

    def rest(self):
        """Leave the page idle until Python has no more use for that. Return its replies."""
        replies = []
        while self.wants_idle:
            replies.append(self.send("idle"))
        return replies

    def hear(self):
        """Hear what other tabs have written."""
        for key in sorted({*self.storage, *self._seen}):
            if self.storage.get(key) != self._seen.get(key):
                self._seen[key] = self.storage.get(key)
                self.send("stored", key=key, value=self._seen[key])

    def _press(self, **fields):
        return self.send("press", **fields)

    def _close_dialog(self):
        self.page.patch({"open": False}, self.page.dialog)
        self.send("closed")

    def _deliver(self, message):
        if not message:
            return False
        self.send(message.pop("type"), **message)
        return True

    def _write(self, effect):
        before = self.storage.get(effect["key"])
        answer = write(self.storage, effect, full=self.full)
        if self.storage.get(effect["key"]) != before:
            self._seen[effect["key"]] = effect["value"]
        return answer

    def _mark_entry(self, effect):
        history = self.history
        link = history.entry[0] if effect["keep_link"] else effect["link"]
        history.entries[history.at] = (link, effect["depth"])

    def _stay_awake(self, effect):
        self.awake = effect["on"]

    def _retitle(self, effect):
        self.title = " · ".join(filter(None, [effect["words"], TITLE]))

    def _only_noted(self, effect):
        """It has no answer, or one that comes later, which a test sends when it likes."""

    EFFECTS: ClassVar = {
        "write": _write,
        "stay-awake": _stay_awake,
        "retitle": _retitle,
        "mark-entry": _mark_entry,
        "push-entry": lambda self, effect: self.history.push(
            self.history.entry[0], effect["depth"]
        ),
        "travel": lambda self, effect: self.history.go(effect["by"]),
    } | dict.fromkeys(
        [
            "allow-direct",
            "close-line",
            "copy",
            "cue",
            "download",
            "draw-code",
            "fetch-pack",
            "fly",
            "focus",
            "install-pack",
            "keep-memo",
            "lay-out",
            "open-line",
            "persist",
            "prepare-line",
            "prepare-sound",
            "send-line",
            "share",
            "show-file",
            "sound",
            "switch-language",
            "take-update",
            "vibrate",
        ],
        _only_noted,
    )
