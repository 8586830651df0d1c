"""The other rules that More games offers ready made."""

from dataclasses import replace
from typing import NamedTuple

from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.save.free_play import FreePlay
from speed.app.save.names import Names
from speed.app.save.store import Store
from speed.app.save.variant import JAPANESE
from speed.engine.rules import STANDARD
from speed.rivals.cast import Cast
from speed.words import N_

CLASSIC = FreePlay(options=wording.CLASSIC, first_to=3)


class Preset(NamedTuple):
    """A set-up with a name."""

    title: str
    blurb: str
    rules: FreePlay
    variant: str = STANDARD


PRESETS = {
    "classic": Preset(N_("Classic"), N_("Draw by hand and call “Speed!” First to three."), CLASSIC),
    JAPANESE: Preset(
        N_("Japanese rules"), N_("Red against black, four cards face up."), FreePlay(), JAPANESE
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


def preset_match(preset: Preset, store: Store, cast: Cast, seed: int) -> Match:
    """Begin a match under a preset's rules, with the player's own name and rivals."""
    own = store[FreePlay]
    chosen = replace(preset.rules, rivals=own.rivals, guests=own.guests).with_guests(cast)
    return Match.of(chosen, seed, preset.variant, store[Names].both)
