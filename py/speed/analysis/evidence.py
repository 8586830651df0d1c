"""What one deal tells the coach: how long each play took to find, and how many went wrong."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from speed.analysis.observations import Observations, Option
from speed.engine.events import Played
from speed.engine.rules import SPRINT_RULES, STANDARD_RULES, Rules

_QUICKEST_MS = 50
"""Nobody sees a card and plays it sooner: that tap was already on its way."""


class Find(NamedTuple):
    """A play, timed from when it became possible or from the player's last, whichever is later."""

    play: Option
    ms: int
    follow_up: bool
    setting: tuple[bool, bool, bool]
    """All else that bears on the time. Only plays in the same setting are compared."""


class Evidence(NamedTuple):
    """One deal's share of the case."""

    finds: tuple[Find, ...]
    plays: int
    misplays: int


def is_comparable(rules: Rules) -> bool:
    """Say whether a pace read under these rules can be set beside those of the six tables."""
    return replace(rules, handicap=0) in {STANDARD_RULES, SPRINT_RULES}


def gather(seen: Observations) -> Evidence:
    """Take the evidence from one seat's deal."""
    return Evidence(
        tuple(_finds(seen)),
        sum(opening.played is not None for opening in seen.openings),
        sum(slip.why == "misplay" for slip in seen.slips),
    )


def _finds(seen: Observations) -> Iterator[Find]:
    laid = {
        each.at: each.event.card
        for each in seen.positions
        if isinstance(each.event, Played) and each.event.seat == seen.seat
    }
    for opening in seen.openings:
        play, searches = opening.played, opening.searches
        if play is None:
            continue
        first = len(searches) - 1
        while first and play in searches[first - 1].options:
            first -= 1
        search = searches[first]
        ms = searches[-1].end - search.start
        # Tied hands leave the eyes free, and a choice of pile takes a second tap.
        two_piles = sum(each.slot == play.slot for each in searches[-1].options) > 1
        if search.cause == "untied" or two_piles or ms < _QUICKEST_MS:
            continue
        already_looking = first > 0
        several_go = len({each.slot for each in search.options}) > 1
        few_to_search = search.hand.count(None) > 1
        follow_up = laid.get(search.start) == play.top
        yield Find(play, ms, follow_up, (already_looking, several_go, few_to_search))
