"""Pace: the mean time to find and play a card that goes, on a table that stays still."""

from collections.abc import Iterable

from speed.analysis.observations import Look

MIN_PLAYS = 3


def pace(looks: Iterable[Look]) -> float | None:
    """Estimate pace in seconds from one deal's looks or many, or None from too few plays."""
    looks = list(looks)
    plays = sum(look.played is not None for look in looks)
    if plays < MIN_PLAYS:
        return None
    return sum(look.took for look in looks) / plays / 1000
