"""The time, as the latest message gave it."""

from speed.app.shim.messages import Stamp
from speed.engine.rules import LATE_MS

MINUTE_MS = 60_000
DAY_MS = 86_400_000


class Time:
    """The page's clock only runs forwards. The device's date and zone may jump either way."""

    def __init__(self) -> None:
        self.now = 0
        """Milliseconds since the page opened."""
        self.acted = 0
        """When this message's touch or key happened: `now`, unless another message overtook it."""
        self.wall = 0
        """Milliseconds since 1970."""
        self.zone = 0
        """Minutes behind UTC."""

    def set(self, stamp: Stamp) -> None:
        """Take the time from a message."""
        heard, self.wall, self.zone, acted = stamp
        if acted is None:
            self.now = self.acted = max(self.now, heard)
        else:
            self.acted = min(max(int(acted), heard - LATE_MS), heard)
            self.now = max(self.now, self.acted)

    @property
    def today(self) -> int:
        """The local date, as days since 1970."""
        return self.day_of(self.wall)

    def day_of(self, wall: int) -> int:
        """Give the local date of any time."""
        return (wall - self.zone * MINUTE_MS) // DAY_MS

    @property
    def minutes_to_midnight(self) -> int:
        """How long today has left, rounded up."""
        return DAY_MS // MINUTE_MS - (self.wall - self.zone * MINUTE_MS) % DAY_MS // MINUTE_MS

    @property
    def next_minute(self) -> int:
        """When to look at the date again. Not at midnight: sleep stops the page's clock."""
        return self.now + MINUTE_MS - self.wall % MINUTE_MS


def soonest(*times: int | None) -> int | None:
    """Give the first of these times, where None is never."""
    return min([time for time in times if time is not None], default=None)
