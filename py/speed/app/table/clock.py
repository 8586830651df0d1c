"""Turns the page's time into the deal's."""

from math import ceil


class Clock:
    """Counts milliseconds of unpaused play. In relaxed mode each takes `slowdown` real ones."""

    def __init__(self, slowdown: float = 1, played: int = 0) -> None:
        self.slowdown = slowdown
        self.played = played
        """Its reading when it last started or stopped."""
        self._running_since: int | None = None

    def run(self, page_time: int) -> None:
        """Start counting."""
        self._running_since = page_time

    def stop(self, page_time: int) -> None:
        """Stop counting."""
        self.played = self.read(page_time)
        self._running_since = None

    def read(self, page_time: int) -> int:
        """Give the deal's time."""
        if self._running_since is None:
            return self.played
        return self.played + int(max(0, page_time - self._running_since) // self.slowdown)

    def page_time(self, deal_time: int) -> int | None:
        """Say when the deal will reach a time, or None while it is stopped."""
        if self._running_since is None:
            return None
        return self._running_since + ceil((deal_time - self.played) * self.slowdown)
