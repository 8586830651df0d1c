"""The faces of the six rivals and any guests, to choose one from."""

from speed.app.guests.entries import strength
from speed.app.save.free_play import FreePlay
from speed.app.shim.scene import Part, text
from speed.rivals.cast import REGULARS, Cast, Character
from speed.words import N_, _

RIVAL_LABELS = (N_("Rival"), N_("Second rival"), N_("Third rival"))
_SPEEDS = (N_("Gentle"), N_("Steady"), N_("Brisk"), N_("Quick"), N_("Very quick"), N_("Lightning"))


def draw_picker(cast: Cast, chosen: FreePlay, nth: int, label: str, group: str) -> Part:
    """Describe one picker. `group` names its radio buttons, and must be unique in the page."""
    seated = cast[chosen.with_guests(cast).rivals[nth]]
    faces = [
        {
            ".choice": {
                "name": group,
                "value": f"{nth} {rival.id}",
                "checked": rival is seated,
                "aria-label": _(rival.name),
            },
            ".portrait": {"data-who": rival.portrait},
        }
        for rival in REGULARS + cast.guests
    ]
    return {
        ".label": text(label),
        ".name": text(_(seated.name)),
        ".speed": text(_speed(seated) if seated in REGULARS else strength(seated)),
        ".six": {"items": faces},
    }


def picked(chosen: FreePlay, value: str) -> FreePlay:
    """Seat the rival whose radio button has this value."""
    nth, rival = value.split()
    return chosen.with_rival(int(nth), rival)


def _speed(regular: Character) -> str:
    return _(_SPEEDS[REGULARS.index(regular)])
