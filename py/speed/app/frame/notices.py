"""The line at the foot of the page, whatever the screen."""

from speed.app.shim.time import Time

NOTICE_MS = 7000


class Notices:
    """One at a time: a new notice replaces the last."""

    def __init__(self, time: Time) -> None:
        self._words = ""
        self._time = time
        self._shown_at: int | None = None
        self._is_reply = False

    def tell(self, words: str) -> None:
        """Show a notice for a few seconds."""
        self._words, self._shown_at, self._is_reply = words, None, False

    def reply(self, words: str) -> None:
        """Show a notice that answers a press, and so goes when its screen does."""
        self.tell(words)
        self._is_reply = True

    def screen_changed(self) -> None:
        """Take down a reply."""
        if self._is_reply:
            self._words = ""

    def show(self, slowdown: float, *, is_in_play: bool) -> tuple[str, int | None]:
        """Give the words to show, and until when. A notice never covers a deal: it waits."""
        if is_in_play and self._shown_at is None:
            return "", None
        if self._shown_at is None:
            self._shown_at = self._time.now
        until = self._shown_at + round(NOTICE_MS * slowdown)
        if is_in_play or self._time.now >= until:
            self._words = ""
        return self._words, until if self._words else None
