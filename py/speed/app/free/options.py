"""The single options of Free play, one level below the presets. Each change is saved at once."""

from typing import Any

from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.free.presets import Offer
from speed.app.free.rival_picker import draw_picker, picked
from speed.app.save.free_play import FIRST_TO, PEOPLE, FreePlay
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.engine.rules import OPTIONS, SEAT_COUNTS

_CHOICES = {"people": PEOPLE, "seats": SEAT_COUNTS, "first_to": FIRST_TO}
_RIVAL_LABELS = ("Rival", "Second rival", "Third rival")


class OptionsScreen(Screen):
    """Each control's class and action are the name of what it sets."""

    name = "options"
    parent = "free"

    def contents(self) -> Part:
        chosen = self.page.store[FreePlay]
        match = Match.of(chosen, 0)
        shares = wording.shares(match.setup.rules, match.players())
        pickers = [
            draw_picker(chosen, nth, label, f"rival-{nth}")
            for nth, label in enumerate(_RIVAL_LABELS[: chosen.seats - chosen.people])
        ]
        radios = {
            f".{field}-{number}": {"checked": getattr(chosen, field) == number}
            for field, numbers in _CHOICES.items()
            for number in numbers
        }
        return {
            **radios,
            **{f".{option}": {"checked": option in chosen.options} for option in OPTIONS},
            ".classic": {"checked": set(chosen.options) >= set(wording.CLASSIC)},
            ".pickers": {"items": pickers, "hidden": not pickers},
            ".first-name": {
                "value": chosen.names[0],
                "placeholder": "You" if chosen.people == 1 else "Player 1",
            },
            ".second-name": {"value": chosen.names[1]},
            ".friend": {"hidden": chosen.people == 1},
            ".handicap": {"value": chosen.handicap, "aria-valuetext": shares},
            ".shares": text(shares),
        }

    def press(self, action: str, value: Any) -> None:
        page, chosen = self.page, self.page.store[FreePlay]
        if action == "deal":
            page.show(Offer(page, chosen, parent=self.name))
        else:
            page.store.put(_changed(chosen, action, value))


def _changed(chosen: FreePlay, action: str, value: Any) -> FreePlay:
    match action:
        case "rival":
            return picked(chosen, value)
        case "first-name" | "second-name":
            return chosen.with_name(int(action == "second-name"), value)
        case "classic":
            return chosen.with_options(wording.CLASSIC, on=value)
        case option if option in OPTIONS:
            return chosen.with_options((option,), on=value)
        case field:
            return chosen.with_number(field, int(value))
