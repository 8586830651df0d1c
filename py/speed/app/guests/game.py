"""A deal against a guest."""

from dataclasses import replace

from speed.app.play.game import Ending, Game, Verdict, again
from speed.app.play.starter import Door
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.engine.rules import TABLE_RULES
from speed.match.record import PERSON, Setup
from speed.rivals.cast import Cast
from speed.words import _


class GuestGame(Game):
    """Always open, so it earns no stars and opens nothing."""

    kind = "guest"
    offered_by = "tables"
    gives_tips = True

    def heading_id(self) -> str:
        return "guest"

    def intro(self, cast: Cast) -> str:
        return _(cast[self.setup.players[1]].blurb)

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        retry = again(ending, GuestGame(replace(self.setup, seed=ending.next_seed)))
        return Verdict([retry], _("Guests play for fun, not for stars."))


def invite(door: Door, guest_id: str) -> None:
    """Fetch a guest if need be, then offer Start."""
    game = GuestGame(Setup(door.new_seed(), TABLE_RULES, (PERSON, guest_id)))
    door.fetch_guests(game, lambda: door.offer(game))
