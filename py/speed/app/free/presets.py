"""The More games screen: a few ways to play, each two taps from a deal."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from speed.app.frame.screen import Screen
from speed.app.free import wording
from speed.app.free.match import Match, own_match
from speed.app.free.rival_picker import draw_picker, picked
from speed.app.play.game import Game
from speed.app.play.headings import dotted
from speed.app.play.starter import DealStarter
from speed.app.play.waiting import WaitingDealStore
from speed.app.save.free_play import FreePlay
from speed.app.save.names import Names
from speed.app.save.store import Store
from speed.app.save.variant import JAPANESE, OwnVariant, usual_variant
from speed.app.shim.scene import Part, text
from speed.engine.rules import STANDARD
from speed.rivals.cast import Cast
from speed.words import N_, _

CLASSIC = FreePlay(options=wording.CLASSIC, first_to=3)


class Preset(NamedTuple):
    """A way to play, with the player's own names and rivals."""

    title: str
    blurb: str
    rules: FreePlay
    variant: str = STANDARD


PRESETS = {
    "classic": Preset(N_("Classic"), N_("Draw by hand and call “Speed!” First to three."), CLASSIC),
    "japanese": Preset(
        N_("Japanese rules"), N_("Red against black, four cards face up."), FreePlay(), JAPANESE
    ),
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
        usual_first = sorted(PRESETS.items(), key=lambda pair: pair[1].variant != usual_variant())
        presets = [
            self._tile(key, _(each.title), _(each.blurb), self._match(key))
            for key, each in usual_first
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
            self._starter.offer(self._match(value, self._new_seed()))

    def _arranged(self, rules: FreePlay) -> FreePlay:
        own = self._store[FreePlay]
        return replace(
            rules, rivals=own.rivals, guests=own.guests, names=own.names, changed=own.changed
        )

    def _match(self, key: str, seed: int = 0) -> Match:
        if key == "own":
            return own_match(self._store, self._cast, seed)
        preset = PRESETS[key]
        chosen = self._arranged(preset.rules).with_guests(self._cast)
        return Match.of(chosen, seed, preset.variant, self._store[Names].both)

    def _recent(self) -> list[Part]:
        tiles, own, kept = [], self._store[FreePlay], self._waiting.deal
        if kept and kept.game.offered_by == self.name:
            blurb = dotted(kept.game.heading, wording.score(kept.game.players(self._cast)))
            tiles.append(self._tile("unfinished", _("Carry on"), blurb, kept.game))
        if own != self._arranged(FreePlay()) or self._store[OwnVariant].wanted != usual_variant():
            match = self._match("own")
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
