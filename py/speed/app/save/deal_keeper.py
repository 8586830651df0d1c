"""The waiting deal, stored apart from the save because it is written every few plays."""

from typing import Any, NamedTuple, Self

from speed.app.save import document
from speed.app.save.readers import UnreadableError, at, mapping, optional, row, whole
from speed.app.save.section import after
from speed.app.save.storage_keys import StorageKeys

FORMAT = "speed-deal"
VERSION = 1
_REMEMBERED = 32


class Slot(NamedTuple):
    """The one place for a deal that all tabs share. A match has one `id` for all its deals."""

    id: int = 0
    """A later deal has a higher one. It stays when the deal ends, so no earlier one comes back."""
    step: int = 0
    """How often it has been written, so that a tab which is behind can't take it back."""
    deal: dict[str, Any] | None = None
    ended: tuple[int, ...] = ()
    """The ids of the latest deals to be finished or given up, which no tab may bring back."""

    def merge(self, other: Self) -> Self:
        ended = tuple(sorted({*self.ended, *other.ended})[-_REMEMBERED:])
        latest = max(other, self, key=lambda slot: (slot.id, slot.step, slot.deal is not None))
        return latest._replace(deal=None if latest.id in ended else latest.deal, ended=ended)


class DealKeeper:
    """Holds a deal as JSON, and knows nothing of what is in it."""

    def __init__(self, stored: dict[str, str]) -> None:
        self.slot = Slot()
        self.keys = StorageKeys("deal", stored)
        self.problem: UnreadableError | None = None
        """Why the stored deal could not be read as the visit began."""
        while self.keys.key in self.keys.held and self.keys.next_key in self.keys.held:
            self.keys.aside.add(self.keys.key)
        if self.keys.key in self.keys.held:
            try:
                self.slot = _read(self.keys.held[self.keys.key])[0]
            except UnreadableError as problem:
                self.problem = problem
                self.set_aside()

    def new_id(self, wall: int) -> int:
        """Give an id with which a deal takes the place of any other."""
        return after(max(self.slot.id, *self.slot.ended, 0), wall)

    def keep(self, deal_id: int, deal: dict[str, Any]) -> None:
        """Store a deal, unless it has ended or a later one has taken its place."""
        self._become(self.slot.merge(Slot(deal_id, self.slot.step + 1, deal)))

    def end(self, deal_id: int) -> None:
        """Clear a deal, here and in every other tab."""
        self._become(self.slot.merge(Slot(ended=(deal_id,))))

    def set_aside(self) -> None:
        """Leave what is stored where it is, and move on to the next key."""
        self.keys.aside.add(self.keys.key)
        # An empty entry there tells the next visit not to try this one again.
        self.slot, self.keys.changed = self.slot._replace(deal=None), True

    def take_in(self, key: str, text: str | None) -> None:
        """Merge with what storage turns out to hold."""
        if key != self.keys.key:
            return
        self.keys.note(key, text)
        try:
            theirs, is_numbered = (Slot(), True) if text is None else _read(text)
        except UnreadableError:
            self.keys.aside.add(key)
            return
        merged = self.slot.merge(theirs) if is_numbered else theirs
        same = merged[:3] == self.slot[:3]  # Its readers tell a change by the object.
        self.slot = self.slot._replace(ended=merged.ended) if same else merged
        self.keys.changed = merged != theirs
        self.keys.failing &= self.keys.changed

    def text(self) -> str:
        return document.compact({"format": FORMAT, "version": VERSION, **self.slot._asdict()})

    def _become(self, slot: Slot) -> None:
        if slot != self.slot:
            self.slot, self.keys.changed = slot, True


def _read(text: str) -> tuple[Slot, bool]:
    """Also say whether it has an id. The first release wrote none, so its word has to stand."""
    top = document.parse(text, FORMAT, VERSION)
    slot = Slot(
        at("id", whole(), top.get("id", 0)),
        at("step", whole(), top.get("step", 0)),
        at("deal", optional(mapping), top.get("deal")),
        at("ended", row(whole(), _REMEMBERED), top.get("ended", [])),
    )
    return slot, "id" in top
