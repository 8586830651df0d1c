"""The More games screen: a few ways to play, each two taps from a deal."""

from dataclasses import replace
from typing import Any, NamedTuple

from speed.app.frame.screen import Screen
from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.free.rival_picker import draw_picker, picked
from speed.app.play.headings import dotted
from speed.app.play.starter import Door
from speed.app.save.free_play import FreePlay
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text
from speed.words import N_, _

CLASSIC = FreePlay(options=wording.CLASSIC, first_to=3)


class Preset(NamedTuple):
    """A way to play, with the player's own names and rivals."""

    title: str
    blurb: str
    rules: FreePlay


PRESETS = {
    "classic": Preset(N_("Classic"), N_("Draw by hand and call “Speed!” First to three."), CLASSIC),
    "friend": Preset(
        N_("With a friend"),
        N_("Two people on this device. First to two."),
        FreePlay(people=2, first_to=2),
    ),
    "three": Preset(
        N_("Two rivals"), N_("Race them both at once, on three piles."), FreePlay(seats=3)
    ),
    "four": Preset(
        N_("Three rivals"), N_("A full table, with four piles to watch."), FreePlay(seats=4)
    ),
    "wild": Preset(
        N_("Jokers wild"),
        N_("Jokers go on anything, and doubles count."),
        FreePlay(options=("doubles", "jokers")),
    ),
}


class FreeScreen(Screen):
    """Above the presets are any unfinished match, and the set-up made in Options."""

    name = "free"

    def __init__(self, store: Store, door: Door) -> None:
        self._store, self._door = store, door

    def contents(self) -> Part:
        picker = draw_picker(self._door.cast, self._store[FreePlay], 0, _("Rival"), "rival")
        presets = [
            self._tile(key, _(each.title), _(each.blurb), self._match(self._arranged(each.rules)))
            for key, each in PRESETS.items()
        ]
        return {
            ".recent": {"items": self._recent()},
            ".presets": {"items": presets},
            ".pickers": {"items": [picker]},
        }

    def press(self, action: str, value: Any) -> None:
        door, own = self._door, self._store[FreePlay]
        if action == "rival":
            self._store.put(picked(own, value))
        elif value == "unfinished":
            door.carry_on()
        else:
            chosen = own if value == "own" else self._arranged(PRESETS[value].rules)
            door.offer(self._match(chosen, door.new_seed()))

    def _arranged(self, rules: FreePlay) -> FreePlay:
        own = self._store[FreePlay]
        return replace(
            rules, rivals=own.rivals, guests=own.guests, names=own.names, changed=own.changed
        )

    def _match(self, chosen: FreePlay, seed: int = 0) -> Match:
        return Match.of(chosen.with_guests(self._door.cast), seed)

    def _recent(self) -> list[Part]:
        tiles, own, kept = [], self._store[FreePlay], self._door.waiting.deal
        if kept and isinstance(match := kept.game, Match):
            blurb = dotted(match.heading(), wording.score(match.players(self._door.cast)))
            tiles.append(self._tile("unfinished", _("Carry on"), blurb, match))
        if own != self._arranged(FreePlay()):
            match = self._match(own)
            blurb = wording.summary(match.setup.rules, match.first_to)
            tiles.append(self._tile("own", _("Your own set-up"), blurb, match))
        return tiles

    def _tile(self, key: str, title: str, blurb: str, match: Match) -> Part:
        faces = [{"data-who": player.portrait} for player in match.players(self._door.cast)]
        return {
            "data-value": key,
            ".title": text(title),
            ".blurb": text(blurb),
            ".seated": {"items": faces},
        }
