"""The faces and card backs that stars unlock."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from speed.app.frame.screen import Screen
from speed.app.play.game import Button
from speed.app.save.climb import Climb
from speed.app.save.outfit import DECKS, FACES, Outfit
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text
from speed.words import N_, _, ngettext

_NAMES = {
    "heart": N_("Heart"),
    "cat": N_("Cat"),
    "fox": N_("Fox"),
    "rabbit": N_("Rabbit"),
    "lion": N_("Lion"),
    "red": N_("Red"),
    "picnic": N_("Picnic"),
    "ripple": N_("Ripple"),
    "night": N_("Night"),
    "gold": N_("Gold"),
}


def prizes(stars_before: int, stars: int) -> list[Button]:
    """Give a button that leads to whatever a win has unlocked, if it has."""
    face, deck = (
        any(stars_before < needed <= stars for needed in choices.values())
        for choices in (FACES, DECKS)
    )
    if face and deck:
        return [Button(_("New face and card back"), "outfit")]
    label = _("New face unlocked") if face else _("New card back unlocked")
    return [Button(label, "outfit")] if face or deck else []


class OutfitScreen(Screen):
    """A choice is worn at once."""

    name = "outfit"

    def __init__(self, store: Store) -> None:
        self._store = store

    def contents(self) -> Part:
        outfit = self._store[Outfit]
        return {
            ".faces": self._draw(FACES, outfit.face, "data-who"),
            ".decks": self._draw(DECKS, outfit.deck, "data-deck"),
        }

    def press(self, action: str, value: Any) -> None:
        outfit, stars = self._store[Outfit], Climb.of(self._store).total_stars
        if action != "wear":
            super().press(action, value)
        elif value in FACES and FACES[value] <= stars:
            self._store.put(replace(outfit, face=value))
        elif value in DECKS and DECKS[value] <= stars:
            self._store.put(replace(outfit, deck=value))

    def _draw(self, choices: Mapping[str, int], worn: str, attribute: str) -> Part:
        stars = Climb.of(self._store).total_stars
        return {
            "items": [
                {
                    ".pick": {"value": each, "checked": each == worn, "disabled": needed > stars},
                    ".picture": {attribute: each},
                    ".name": text(_(_NAMES[each])),
                    ".needs": text(_stars(needed) if needed > stars else ""),
                }
                for each, needed in choices.items()
            ]
        }


def _stars(number: int) -> str:
    return ngettext("{number} star", "{number} stars", number).format(number=number)
