"""Keeps the last, frantic taps of a deal off the card that follows it."""

from speed.app.shim.time import Time

GUARD_MS = 600


class Guard:
    """It is up from the moment that it is made, and no amount of tapping keeps it up longer."""

    def __init__(self, time: Time) -> None:
        self._time = time
        self._until = time.now + GUARD_MS

    @property
    def until(self) -> int | None:
        """When it comes down, or None once it has."""
        return self._until if self._time.now < self._until else None
