"""Keeps the browser's address and Back button in step with the screens."""

from speed.app.page import Page


class BackButton:
    """One spare history entry turns the browser's Back into the game's."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._catching = False

    def screen_changed(self) -> None:
        """Drop any link that led here, and be ready for Back."""
        self._page.do("forget-link")
        if not self._catching and self._page.screen.name != "home":
            self._catching = True
            self._page.do("catch-back")

    def pressed(self) -> None:
        """Step back. From home, or from the pause that this causes, the next one leaves."""
        self._catching = False
        self._page.screen.back()
        if self._page.screen.name != "paused":
            self.screen_changed()
