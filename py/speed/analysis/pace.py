"""Pace: the mean time to find and play a card that goes, on a table that stays still.

A real table does not stay still. Timing only the plays that beat the next change would flatter a
slow player, and counting the interruptions would make a quick rival's opponent look slow.
"""

from collections.abc import Iterable, Sequence

from speed.analysis.observations import Search, openings
from speed.engine.rules import STILL_MS

_FEWEST_SEARCHES = 3
FORM_DEALS = 10
_TAIL = 0.25
"""How much longer than the longest look a search is taken to last, if that look was cut short."""


def pace(searches: Sequence[Search]) -> float | None:
    """Estimate pace in seconds from one deal's looks or many, or None from too little play."""
    # After an interruption or tied hands, part of the search has been done already.
    fresh = [each.searches[0] for each in openings(searches) if each.searches[0].cause != "untied"]
    # A still table turns over, so a slow player's looks may tell only that they took longer.
    telling = sum(search.played is not None or search.took >= STILL_MS for search in fresh)
    if telling < _FEWEST_SEARCHES or not any(search.played for search in searches):
        return None

    # The area under Kaplan and Meier's curve of the share of searches still going on.
    fresh.sort(key=lambda search: (search.took, search.played is None))
    area, searching, elapsed = 0.0, 1.0, 0
    for ended, search in enumerate(fresh):
        area += searching * (search.took - elapsed)
        elapsed = search.took
        if search.played:
            searching *= 1 - 1 / (len(fresh) - ended)
    return (area + searching * elapsed * _TAIL) / 1000


def usual(times: Iterable[int]) -> int | None:
    """Give the mean of all but the quickest and slowest fifth, so that one bad run can't move it.

    Of two times it is the quicker, and of three the middle one.
    """
    ordered = sorted(times)
    count = len(ordered)
    middle = ordered[(count + 2) // 5 : count - (count + 3) // 5]
    return round(sum(middle) / len(middle)) if middle else None
