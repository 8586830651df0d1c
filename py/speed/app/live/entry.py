"""The two ways in to a live table. Neither asks anything of the network until it is pressed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from speed.app.frame.screen import Screen
from speed.app.free.match import Match
from speed.app.play.starter import DealStarter
from speed.app.save.free_play import FreePlay
from speed.app.save.names import Names
from speed.app.save.store import Store
from speed.app.shim.scene import Part


def _draw_name(store: Store) -> Part:
    """Describe the field for the player's name, which is the one in Options."""
    return {".own-name": {"value": store[Names].typed(0)}}


def _rename(store: Store, name: str) -> None:
    """Save what has been typed there."""
    store.put(store[Names].with_name(0, name))


class FriendsScreen(Screen):
    """Offers another device, if the site has a relay, and this one."""

    name = "live"

    def __init__(
        self,
        store: Store,
        starter: DealStarter,
        new_seed: Callable[[], int],
        invite: Callable[[], None] | None,
    ) -> None:
        self._store, self._starter, self._invite = store, starter, invite
        self._new_seed = new_seed

    def contents(self) -> Part:
        return {".apart": {"hidden": self._invite is None}, **_draw_name(self._store)}

    def press(self, action: str, value: Any) -> None:
        if action == "name":
            _rename(self._store, value)
        elif action == "together":
            chosen = replace(self._store[FreePlay], people=2)
            self._starter.offer(Match.of(chosen, self._new_seed(), names=self._store[Names].both))
        elif action == "invite" and self._invite:
            self._invite()
        else:
            super().press(action, value)


class JoinScreen(Screen):
    """What an invitation's link opens."""

    name = "join"

    def __init__(self, store: Store, join: Callable[[], None]) -> None:
        self._store, self._join = store, join

    def contents(self) -> Part:
        return _draw_name(self._store)

    def press(self, action: str, value: Any) -> None:
        if action == "name":
            _rename(self._store, value)
        elif action == "join":
            self._join()
        else:
            super().press(action, value)
