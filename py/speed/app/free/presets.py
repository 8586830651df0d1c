"""The More games screen: a few ways to play, each two taps from a deal."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from speed.app.frame.screen import Screen
from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.free.rival_picker import draw_picker, picked
from speed.app.play.game import Game
from speed.app.play.headings import dotted
from speed.app.play.starter import DealStarter
from speed.app.play.waiting import WaitingDealStore
from speed.app.save.free_play import FreePlay
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text
from speed.rivals.cast import Cast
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

    def __init__(
        self,
        store: Store,
        cast: Cast,
        waiting: WaitingDealStore,
        starter: DealStarter,
        new_seed: Callable[[], int],
    ) -> None:
        self._store, self._cast, self._waiting = store, cast, waiting
        self._starter, self._new_seed = starter, new_seed

    def contents(self) -> Part:
        picker = draw_picker(self._cast, self._store[FreePlay], 0, _("Rival"), "rival")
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
        own = self._store[FreePlay]
        if action == "rival":
            self._store.put(picked(own, value))
        elif action != "preset":
            super().press(action, value)
        elif value == "unfinished":
            self._starter.carry_on()
        else:
            chosen = own if value == "own" else self._arranged(PRESETS[value].rules)
            self._starter.offer(self._match(chosen, self._new_seed()))

    def _arranged(self, rules: FreePlay) -> FreePlay:
        own = self._store[FreePlay]
        return replace(
            rules, rivals=own.rivals, guests=own.guests, names=own.names, changed=own.changed
        )

    def _match(self, chosen: FreePlay, seed: int = 0) -> Match:
        return Match.of(chosen.with_guests(self._cast), seed)

    def _recent(self) -> list[Part]:
        tiles, own, kept = [], self._store[FreePlay], self._waiting.deal
        if kept and kept.game.offered_by == self.name:
            blurb = dotted(kept.game.heading, wording.score(kept.game.players(self._cast)))
            tiles.append(self._tile("unfinished", _("Carry on"), blurb, kept.game))
        if own != self._arranged(FreePlay()):
            match = self._match(own)
            blurb = wording.summary(match.setup.rules, match.first_to)
            tiles.append(self._tile("own", _("Your own set-up"), blurb, match))
        return tiles

    def _tile(self, key: str, title: str, blurb: str, game: Game) -> Part:
        faces = [{"data-who": player.portrait} for player in game.players(self._cast)]
        return {
            "data-value": key,
            ".title": text(title),
            ".blurb": text(blurb),
            ".seated": {"items": faces},
        }
