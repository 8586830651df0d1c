"""Another device's clock, as told by pings."""

from typing import NamedTuple

FEWEST_PINGS = 4
_MOST_PINGS = 32


class _Ping(NamedTuple):
    """The other clock is ahead of ours by at least one of these, and at most the other."""

    least: int
    most: int


class OtherClock:
    """Each ping narrows down how far apart two clocks can be, and the middle is the best guess."""

    def __init__(self) -> None:
        self._pings: list[_Ping] = []
        self._ahead = 0

    @property
    def is_known(self) -> bool:
        """Whether it is known well enough to play by."""
        return len(self._pings) >= FEWEST_PINGS

    @property
    def round_trip(self) -> int | None:
        """The middling time there and back, of the last few."""
        recent = sorted([most - least for least, most in self._pings[-5:]])
        return recent[len(recent) // 2] if recent else None

    def note(self, now: int, trip: int, its_time: int) -> None:
        """Take a ping that came back `now`, and that left the other device at `its_time`."""
        least, most = new = _Ping(its_time - now, its_time - now + trip)
        agreeing = [new]
        for ping in self._pings[:-_MOST_PINGS:-1]:
            if ping.least > most or ping.most < least:
                break  # A clock stood still since then, so this and all older pings mislead.
            least, most = max(least, ping.least), min(most, ping.most)
            agreeing.append(ping)
        self._pings, self._ahead = agreeing[::-1], (least + most) // 2

    def our_time(self, its_time: int) -> int:
        """Convert a time of the other device's."""
        return its_time - self._ahead
