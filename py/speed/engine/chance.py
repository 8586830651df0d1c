"""Seeded chance that is the same on every Python.

The `random` module promises no stable shuffle across versions, and links and replays need one.
"""

from typing import TypeVar

T = TypeVar("T")

SEEDS = range(2**32)
_MASK = 2**64 - 1


def _scramble(number: int) -> int:
    """Apply SplitMix64's mixer, so that neighbouring seeds share nothing."""
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ (number >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ (number >> 27)) * 0x94D049BB133111EB) & _MASK
    return number ^ (number >> 31)


class Chance:
    """One stream of a seed: stream 0 shuffles the pack, and stream 1 + n drives seat n."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = _scramble(_scramble(seed) + stream)

    def below(self, limit: int) -> int:
        """Draw a whole number from 0 to `limit` - 1."""
        # Knuth's 64-bit congruential step. Scaling uses its high bits; the low ones are weak.
        self._state = state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return (state * limit) >> 64

    def shuffle(self, items: list[T]) -> None:
        """Shuffle in place, by Fisher and Yates's method."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
