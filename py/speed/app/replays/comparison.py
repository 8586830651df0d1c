"""How two people did with the same cards."""

from typing import NamedTuple

from speed.app.save.replays import Score
from speed.names import clean_name
from speed.words import N_, _, ngettext, seconds

# By who is ahead: the player, neither or the other.
_GHOST = {1: N_("You beat your ghost!"), 0: N_("Level with your ghost"), -1: N_("Your ghost wins")}
_FRIEND = {
    1: N_("You beat your friend!"),
    0: N_("Level with your friend"),
    -1: N_("Your friend wins"),
}
_NAMED = {1: N_("You beat {name}!"), 0: N_("Level with {name}"), -1: N_("{name} wins")}
_CLOSE_MS = 100


class Comparison(NamedTuple):
    """A headline, and a sentence that says by how much."""

    lead: int | None
    """1 if the player is ahead, 0 if level and -1 if behind. None is no contest."""
    title: str
    gap: str


def compare(ours: Score, theirs: Score) -> Comparison:
    """Judge two tries. A win beats a loss; then less time, or fewer cards left."""
    if ours.relaxed or theirs.relaxed:
        return Comparison(None, _("No contest"), _("A try in relaxed mode is never compared."))
    if ours.won != theirs.won:
        by = 1 if ours.won else -1
        gap = _("Only you won the deal.") if ours.won else _("They won the deal, and you didn’t.")
    elif ours.won:
        by = theirs.ms - ours.ms
        gap = _("You were {time} quicker.") if by > 0 else _("You were {time} slower.")
        gap = gap.format(time=seconds(abs(by), 1 if abs(by) >= _CLOSE_MS else 3))
    else:
        by = theirs.left - ours.left
        gap = _cards(by).format(number=abs(by))
    lead = (by > 0) - (by < 0)
    titles = _GHOST if theirs.own else _NAMED if theirs.name else _FRIEND
    title = _(titles[lead]).format(name=clean_name(theirs.name))
    return Comparison(lead, title, gap if lead else _("It was a dead heat."))


def _cards(by: int) -> str:
    if by > 0:
        return ngettext("You got {number} card further.", "You got {number} cards further.", by)
    return ngettext("You were {number} card behind.", "You were {number} cards behind.", -by)
