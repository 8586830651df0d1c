"""The waiting deal, stored apart from the save because it is written every few plays."""

from typing import Any

from speed.app.save import earlier
from speed.app.save.deal_slot import Slot, StoredSlot
from speed.app.save.section import after


class DealKeeper:
    """A deal that an earlier release would call damaged goes under a key that it never reads.

    So both keys hold a deal only if a tab of that release has begun one over ours. The later deal
    then waits first, and the other comes back when that one has ended.
    """

    def __init__(self, stored: dict[str, str]) -> None:
        self._shared, self._newer = StoredSlot("deal", stored), StoredSlot("newer-deal", stored)
        self.places = (self._shared, self._newer)

    @property
    def slot(self) -> Slot:
        """The deal that waits, if any, and its id."""
        return self._in_use.slot

    def has_ended(self, deal_id: int) -> bool:
        """Say whether any tab has finished this deal, or given it up."""
        return deal_id in self._shared.slot.ended or deal_id in self._newer.slot.ended

    def new_id(self, wall: int) -> int:
        """Give an id with which a deal takes the place of any other."""
        return after(max(max((each.slot.id, *each.slot.ended)) for each in self.places), wall)

    def keep(self, deal_id: int, deal: dict[str, Any]) -> None:
        """Store a deal, unless it has ended or a later one has taken its place."""
        place = self._shared if earlier.can_resume(deal) else self._newer
        if self._in_use is not place and self.slot.deal:
            self._in_use.add(Slot(deal_id, self.slot.step + 1))
        place.keep(deal_id, deal)

    def end(self, deal_id: int) -> None:
        """Clear a deal, here and in every other tab."""
        is_newer = self._newer.slot.deal and self._newer.slot.id == deal_id
        (self._newer if is_newer else self._shared).add(Slot(ended=(deal_id,)))

    def set_aside(self) -> None:
        """Leave a deal that can't be played where it is, and carry on without it."""
        self._in_use.set_aside()

    @property
    def _in_use(self) -> StoredSlot:
        shared, newer = self._shared.slot, self._newer.slot
        is_newer = newer.deal is not None and (shared.deal is None or newer.id > shared.id)
        return self._newer if is_newer else self._shared
