"""The deal in progress, stored apart from the save because it is written after every play."""

from collections.abc import Callable
from typing import Any

from speed.app.save import document
from speed.app.save.readers import UnreadableError, at, mapping, optional
from speed.app.save.shelf import Shelf

FORMAT = "speed-deal"
VERSION = 1


class DealKeeper:
    """There is one kept deal for all tabs: that of the tab which played last."""

    def __init__(
        self, stored: dict[str, str], write: Callable[..., None], tell: Callable[[str], None]
    ) -> None:
        self.deal: dict[str, Any] | None = None
        self.shelf = Shelf("deal", stored)
        self._held_before: str | None = None
        self._write = write
        self._tell = tell
        while self.shelf.key in self.shelf.held and self.shelf.next_key in self.shelf.held:
            self.shelf.aside.add(self.shelf.key)
        if self.shelf.key in self.shelf.held:
            try:
                self.deal = _read(self.shelf.held[self.shelf.key])
            except UnreadableError as problem:
                self.set_aside(str(problem))

    def keep(self, deal: dict[str, Any] | None) -> None:
        if deal is not None:
            self._store(deal)
        elif self.deal is not None:
            # Only our own deal is cleared, not one that another tab has kept since.
            self._store(None, expect=self.shelf.held.get(self.shelf.key))

    def discard(self) -> None:
        """Clear the kept deal, whichever tab's it is."""
        self._store(None)

    def failed(self, key: str) -> None:
        """The last write did not happen, so storage holds what it held before."""
        if key == self.shelf.key:
            self.shelf.note(key, self._held_before)

    def set_aside(self, problem: str) -> None:
        self._tell(f"Your unfinished deal could not be brought back: {problem}.")
        self.shelf.aside.add(self.shelf.key)
        # An empty entry on the next key tells the next visit not to try this one again.
        self._store(None, expect=None)

    def changed(self, key: str, text: str | None) -> None:
        if text is None or key != self.shelf.key:
            return
        try:
            self.deal = _read(text)
        except UnreadableError:
            self.shelf.aside.add(key)

    def _store(self, deal: dict[str, Any] | None, **condition: str | None) -> None:
        text = document.compact({"format": FORMAT, "version": VERSION, "deal": deal})
        self.deal = deal
        self._held_before = self.shelf.held.get(self.shelf.key)
        self.shelf.note(self.shelf.key, text)
        self._write(key=self.shelf.key, value=text, **condition)


def _read(text: str) -> dict[str, Any] | None:
    return at("deal", optional(mapping), document.parse(text, FORMAT, VERSION).get("deal"))
