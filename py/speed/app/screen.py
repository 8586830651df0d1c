"""What every screen can be told, and what it answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from speed.app.gestures import Touch
    from speed.app.page import Page
    from speed.app.scene import Part


class Screen:
    """A screen overrides what it cares about, and ignores the rest."""

    name = ""
    """Its `body[data-screen]`, and the id of its <section>."""
    parent = "home"
    """The route that Back and Esc lead to, unless `came_from` is set."""
    came_from: Screen | None = None

    def __init__(self, page: Page) -> None:
        self.page = page

    def scene(self) -> Part:
        """Describe all that it shows now."""
        return {f"#{self.name}": {"data-shown": True, **self.contents()}}

    def contents(self) -> Part:
        """Describe the inside of its own <section>."""
        return {}

    def focus(self) -> str:
        """Give a selector. The keyboard's focus moves there whenever the answer changes."""
        return f"#{self.name} h1"

    def wake_at(self) -> int | None:
        """Say when, on the page's clock, it next has something to do unasked."""
        return None

    def tick(self) -> None:
        """Catch up with `page.now`. This runs before every other message, too."""

    def press(self, action: str, value: Any) -> None:
        """Answer a `data-press` button, or a change in a `data-change` control."""

    def key(self, code: str) -> bool:
        """Answer a key. Return True to keep it from the browser."""
        if code == "Escape":
            self.back()
        return code == "Escape"

    def tap(self, touch: Touch) -> None:
        """Answer a tap inside a `data-zone`."""

    def drop(self, touch: Touch, pile: int | None) -> None:
        """Answer a card dragged onto a pile, or let go away from them all."""

    def hide(self) -> None:
        """Answer the tab being hidden, or freezing."""

    def back(self) -> None:
        """Answer a `data-back` button, or Esc."""
        if self.came_from:
            self.page.show(self.came_from)
        else:
            self.page.go(self.parent)


def soonest(*times: int | None) -> int | None:
    """Give the first of these times, where None is never."""
    return min([time for time in times if time is not None], default=None)
