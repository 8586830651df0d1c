"""Sets the sparring rival's pace from the deals already played against it."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

FIRST_PACE_MS = 800
QUICKEST_MS = 150
SLOWEST_MS = 3500
"""Any slower, and he plays so seldom before the table turns over that a deal takes minutes."""

_STEP = 0.06
"""How far one card of margin moves the logarithm of the pace, until the lead changes hands."""
_SETTLED = 6
"""Steps shrink to no less than one part in this many, so that they can follow a learner."""
_ROUT = 8
"""A margin past this says more about the shuffle than about the player."""


class Bout(NamedTuple):
    """A deal against the sparring rival."""

    rival_ms: int
    margin: int
    """The cards that the rival still held, or less than 0 for those that the player did."""


def next_pace(bouts: Sequence[Bout], player_ms: int | None = None) -> int:
    """Start at the player's own pace, if it is known. Then quicken after a win, and ease off."""
    if bouts:
        rival_ms, margin = bouts[-1]
        # Kesten's rule: only a win next to a loss shows that the right pace is near.
        turns = sum(one.margin * other.margin < 0 for one, other in pairwise(bouts))
        step = _STEP * max(-_ROUT, min(margin, _ROUT)) / min(1 + turns, _SETTLED)
        pace = round(rival_ms * exp(-step))
    else:
        pace = player_ms or FIRST_PACE_MS
    return max(QUICKEST_MS, min(pace, SLOWEST_MS))
