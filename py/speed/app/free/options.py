"""The single options of More games, one level below the presets. Each change is saved at once."""

from collections.abc import Callable
from typing import Any

from speed.app.frame.screen import Screen, UnknownActionError
from speed.app.free import wording
from speed.app.free.match import own_match
from speed.app.free.rival_picker import RIVAL_LABELS, draw_picker, picked
from speed.app.play.starter import DealStarter
from speed.app.save.free_play import FIRST_TO, FreePlay
from speed.app.save.store import Store
from speed.app.save.variant import JAPANESE, OwnVariant
from speed.app.shim.scene import Part, optional, text
from speed.engine.rules import OPTIONS, SEAT_COUNTS, STANDARD, VARIANTS
from speed.rivals.cast import Cast
from speed.words import _

_CHOICES = {"seats": SEAT_COUNTS, "first_to": FIRST_TO}


class OptionsScreen(Screen):
    """Each control's class and action are the name of what it sets."""

    name = "options"

    def __init__(
        self, store: Store, cast: Cast, starter: DealStarter, new_seed: Callable[[], int]
    ) -> None:
        self._store, self._cast, self._starter, self._new_seed = store, cast, starter, new_seed

    def contents(self) -> Part:
        chosen, cast = self._store[FreePlay], self._cast
        match = own_match(self._store, cast, 0)
        shares = wording.shares(match.setup.rules, match.players(cast))
        pickers = [
            draw_picker(cast, chosen, nth, _(label), f"rival-{nth}")
            for nth, label in enumerate(RIVAL_LABELS[: chosen.seats - 1])
        ]
        radios = {
            f".{field}-{number}": {"checked": getattr(chosen, field) == number}
            for field, numbers in _CHOICES.items()
            for number in numbers
        }
        parts = len({*chosen.options} & {*wording.CLASSIC})
        some = _("{number} on").format(number=parts)
        return {
            **radios,
            **{f".{option}": {"checked": option in chosen.options} for option in OPTIONS},
            ".classic": {"checked": parts == len(wording.CLASSIC)},
            ".some": optional(some if 0 < parts < len(wording.CLASSIC) else ""),
            ".japanese-rules": _variant_switch(JAPANESE, match.setup.rules.variant, chosen.seats),
            ".pickers": {"items": pickers, "hidden": not pickers},
            ".handicap": {"value": chosen.handicap, "aria-valuetext": shares},
            ".shares": text(shares),
        }

    def press(self, action: str, value: Any) -> None:
        chosen = self._store[FreePlay]
        if action == "deal":
            self._starter.offer(own_match(self._store, self._cast, self._new_seed()))
        elif action == "japanese":
            self._store.put(OwnVariant(JAPANESE if value else STANDARD))
        else:
            self._store.put(_changed(chosen, action, value))


def _variant_switch(name: str, in_force: str, seats: int) -> Part:
    """With too many seats, it is off, and says why in place of what it does."""
    layout = VARIANTS[name]
    fits = seats in layout.seats
    return {
        f".{name}": {"checked": in_force == name, "disabled": not fits},
        ".does": {"hidden": not fits},
        ".why-not": text("" if fits else _(layout.why_those_seats)),
    }


def _changed(chosen: FreePlay, action: str, value: Any) -> FreePlay:
    match action:
        case "rival":
            return picked(chosen, value)
        case "classic":
            return chosen.with_options(wording.CLASSIC, on=value)
        case option if option in OPTIONS:
            return chosen.with_options((option,), on=value)
        case field if field in {*_CHOICES, "handicap"}:
            return chosen.with_number(field, int(value))
    raise UnknownActionError(action)
