"""Keeps the save and the browser's storage in step, across tabs and through failures."""

import json
from collections.abc import Callable
from typing import Any

from speed.app.save import document
from speed.app.save.deal_keeper import DealKeeper
from speed.app.save.ladder import Ladder
from speed.app.save.readers import UnreadableError
from speed.app.save.save import S, Save
from speed.app.save.section import Section
from speed.app.save.shelf import Shelf

_ADVICE = "You can still play, and export your progress from Settings."
UNAVAILABLE = f"This browser is blocking storage, so the game can’t save. {_ADVICE}"
FULL = f"This browser’s storage is full or blocked, so the game can’t save. {_ADVICE}"


class Store:
    """The player's save. It always works in memory, whatever becomes of storage.

    `stored` is all that storage held at the start, or None if there is no storage. `do` queues an
    effect for the shim, and `tell` shows the player a notice.
    """

    def __init__(
        self, stored: dict[str, str] | None, do: Callable[..., None], tell: Callable[[str], None]
    ) -> None:
        self.wall = 0
        self.trouble = UNAVAILABLE if stored is None else None
        self._available = stored is not None
        self._do = do
        self._tell = tell
        self._save = Save()
        self._shelf = Shelf("save", stored or {})
        self._deal = DealKeeper(stored or {}, self._write, tell)
        if self.trouble:
            tell(self.trouble)
        self._take_in({**self._shelf.held})

    def __getitem__(self, kind: type[S]) -> S:
        return self._save[kind]

    def put(self, section: Section) -> None:
        previous = self[type(section)]
        if section != previous:
            self._keep(self._save.with_section(section.succeeding(previous, self.wall)))

    def reset(self) -> None:
        """Erase progress, here and in every other tab. Settings stay."""
        self._keep(self._save.reset(self.wall))
        self.discard_deal()

    def export(self) -> str:
        return _as_file(self._save)

    def merge_file(self, file: bytes) -> bool:
        """Add an exported save and say whether it held anything new, or raise UnreadableError."""
        theirs, problem = Save.salvage(document.decode(file))
        if problem:
            raise problem
        merged = self._save.including(theirs)
        export = _as_file(merged)
        document.check_marks(export)
        # Half the limit, so that the next export can be imported even after a change to UTF-16.
        if len(export) >= document.MAX_BYTES // 2:
            raise UnreadableError("it would make your save too large to export again")
        if merged == self._save:
            return False
        self._keep(merged)
        return True

    @property
    def kept_aside(self) -> list[str]:
        """The text of each save that could not be read."""
        return [self._shelf.held[key] for key in sorted(self._shelf.aside)]

    @property
    def kept_deal(self) -> dict[str, Any] | None:
        return self._deal.deal

    def keep_deal(self, deal: dict[str, Any] | None) -> None:
        self._deal.keep(deal)

    def discard_deal(self) -> None:
        self._deal.discard()

    def set_deal_aside(self) -> None:
        self._deal.set_aside("it is damaged, or needs a rival that is no longer here")

    def changed(self, key: str, value: str | None) -> None:
        """Storage holds something other than we thought: another tab wrote, or it was wiped."""
        if self._shelf.has(key):
            self._take_in({key: value})
        else:
            self._deal.changed(key, value)

    def failed(self, key: str) -> None:
        """A write threw. Every later change tries again, with all that is in memory."""
        self._deal.failed(key)
        if not self.trouble:
            self.trouble = FULL
            self._tell(FULL)

    def _take_in(self, found: dict[str, str | None]) -> None:
        problem = None
        readable: dict[str, Save] = {}
        for key, text in found.items():
            self._shelf.note(key, text)
            theirs, fault = (Save(), None) if text is None else Save.salvage(text)
            self._save = theirs.merge(self._save)
            if fault:
                self._shelf.aside.add(key)
                problem = fault
            else:
                readable[key] = theirs
        key = self._shelf.key
        # Once a save stands beside the unreadable one, the player has been told.
        if problem and key not in self._shelf.held:
            self._tell(f"Your save could not be read in full: {problem}. It has been kept aside.")
            self._flush()
        elif readable.get(key, self._save) != self._save:
            self._flush()
        elif found.get(key) and self.trouble == FULL:
            self.trouble = None  # Storage holds the whole save again.

    def _keep(self, save: Save) -> None:
        first_win = save[Ladder].total_stars and not self[Ladder].total_stars
        self._save = save.begun(self.wall)
        self._flush()
        if first_win and self._available:
            self._do("persist")

    def _flush(self) -> None:
        key, text = self._shelf.key, document.compact(self._save.write())
        # If another tab got there first, nothing is written and `changed` merges its save.
        # A write that works is silent unless `confirm` asks for `changed` to hear of it.
        confirm = self.trouble == FULL
        self._write(key=key, value=text, expect=self._shelf.held.get(key), confirm=confirm)
        self._shelf.note(key, text)

    def _write(self, **fields: object) -> None:
        if self._available:
            self._do("store", **fields)


def _as_file(save: Save) -> str:
    fields = save.write()
    del fields["began_at"]  # It is about this browser's storage, not the player.
    return json.dumps(fields, indent=1) + "\n"
