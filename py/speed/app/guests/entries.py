"""The guests' place in the table list, and how strong each is said to be."""

from speed.app.shim.scene import Part, optional, text
from speed.rivals.cast import Cast, Character
from speed.rivals.ladder import TABLES
from speed.words import _, seconds


def draw_guests(cast: Cast) -> Part:
    """Describe the guests' entries in the table list."""
    return {"items": [_draw(guest) for guest in cast.guests]}


def strength(guest: Character) -> str:
    """Compare a guest with the tables, if the build could measure them."""
    if guest.level is None:
        return ""
    if TABLES[0].number <= guest.level <= TABLES[-1].number:
        return _("About as hard as table {number}").format(number=guest.level)
    is_harder = guest.level > TABLES[-1].number
    if guest.pace_ms is None:
        return _("Harder than the Final") if is_harder else _("Easier than table 1")
    if is_harder:
        return _("Harder than the Final: {time} a card").format(time=seconds(guest.pace_ms, 2))
    return _("Easier than table 1: {time} a card").format(time=seconds(guest.pace_ms, 2))


def _draw(guest: Character) -> Part:
    return {
        ".guest": {
            "data-value": guest.id,
            "data-place": guest.place,
            ".portrait": {"data-who": guest.portrait},
            ".name": text(_(guest.name)),
            ".rival": text(_(guest.blurb)),
            ".level": optional(strength(guest)),
        }
    }
