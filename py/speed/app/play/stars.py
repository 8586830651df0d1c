"""Stars, as the table list and the cards before and after a deal show them."""

from speed.app.scene import Part, text
from speed.app.words import count


def draw_stars(stars: int) -> Part:
    """Fill a `.stars` element."""
    return {"data-count": stars, "aria-label": count(stars, "star")}


def draw_targets(targets: tuple[int, int] | None) -> Part:
    """Show how many cards the rival must still hold, for two stars and for three."""
    if targets is None:
        return {"hidden": True}
    return {".two": text(targets[0]), ".three": text(targets[1])}
