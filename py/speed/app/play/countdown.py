"""The 3-2-1 before the cards turn up."""

from speed.app.page import Page
from speed.app.scene import Part

COUNT_FROM = 3
BEAT_MS = 700
_MOST_SLOWDOWN = 2


class Countdown:
    """It begins as it is made. Once it is over, `next_beat` is the time at which it ended."""

    def __init__(self, page: Page, slowdown: int) -> None:
        self._page = page
        self._beat_ms = BEAT_MS * min(slowdown, _MOST_SLOWDOWN)
        self.number = COUNT_FROM + 1
        self.next_beat = page.now
        self.tick()

    @property
    def is_over(self) -> bool:
        """Whether play may begin."""
        return not self.number

    def tick(self) -> None:
        """Catch up with the page's clock."""
        page = self._page
        while self.number and page.now >= self.next_beat:
            self.number -= 1
            if self.number:
                self.next_beat += self._beat_ms
                page.do("cue", on="#board .count", name="beat")
                page.sound("beat")
                page.announce(str(self.number))


def draw_count(countdown: Countdown | None) -> Part:
    """Describe the number over the table, if a count is running."""
    number = countdown.number if countdown else 0
    return {"text": str(number or ""), "data-number": number}
