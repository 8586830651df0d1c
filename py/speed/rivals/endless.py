"""The endless run: one rival, who is quicker at each level. A level is the same for everyone."""

from itertools import count

from speed.rivals.cast import PACES_MS

FIRST_PACE_MS = 2000
_STEP = 0.85
"""A gentler step than any between two tables. It passes Joe at level 5, and Kate at 14."""
_WARM_UP = 1.3
"""A player wins at least four deals in five against a rival who takes this many times as long."""


def pace_at(level: int) -> int:
    """Give the rival's pace in milliseconds, counting levels from 1."""
    return max(round(FIRST_PACE_MS * _STEP ** (level - 1)), PACES_MS[0])


def first_level(player_ms: int | None) -> int:
    """Start a player whose pace is known at the last level that they should win with ease."""
    if player_ms is None:
        return 1
    easy_ms = _WARM_UP * max(player_ms, PACES_MS[0])
    return next(level for level in count(1) if pace_at(level + 1) < easy_ms)
