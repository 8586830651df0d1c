"""What a live table plays: the host's own set-up, less who is at their device."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from speed.app.free.options import OptionsScreen
from speed.app.live.party import Party
from speed.app.play.starter import DealStarter
from speed.app.save.free_play import FreePlay
from speed.app.save.store import Store
from speed.app.shim.scene import Part
from speed.match.live.messages import Terms
from speed.rivals.cast import HOUSE


def terms_of(chosen: FreePlay) -> Terms:
    """Give the terms. A friend is expected in the second seat, so rivals start at the third."""
    first, second, spare = chosen.rivals
    return Terms(chosen.setup(0).rules, chosen.first_to, (spare, first, second))


def offer_terms(store: Store, party: Party) -> None:
    """Put the set-up to the table, if it has changed."""
    table, terms = party.peer.table, terms_of(store[FreePlay])
    if table and table.terms != terms:
        party.peer.change(terms)


class TermsScreen(OptionsScreen):
    """The usual Options. Those in the lobby see each change as it is made."""

    def __init__(
        self, store: Store, starter: DealStarter, new_seed: Callable[[], int], party: Party
    ) -> None:
        super().__init__(store, HOUSE, starter, new_seed)  # A friend's device may have no guests.
        self._party = party

    def chosen(self) -> FreePlay:
        return replace(super().chosen(), people=2)

    def contents(self) -> Part:
        buttons = {".deal": {"hidden": True}, ".done": {"hidden": False}}
        return super().contents() | buttons | {"data-apart": True}

    def press(self, action: str, value: Any) -> None:
        super().press(action, value)
        offer_terms(self._store, self._party)
