"""A deal of the player's own, which lies over the lobby while they wait in a room."""

from collections.abc import Callable
from dataclasses import dataclass

from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.live.people import company
from speed.app.play.game import Button
from speed.app.play.playing import DealScreen
from speed.app.play.result import ResultScreen
from speed.app.play.waiting import WaitingDealStore
from speed.app.save.daily import Daily
from speed.app.save.store import Store
from speed.app.shim.scene import Part
from speed.app.shim.time import Time
from speed.race.room.visit import Visit
from speed.words import _


def has_a_wait(visit: Visit) -> bool:
    """Say whether the player is alone, or has more than one deal to sit through."""
    is_far_down = (visit.roster.deals_to_wait or 0) > 1
    return visit.state != "playing" and (is_far_down or not company(visit))


@dataclass
class Offer:
    """A Sprint or the daily deal. Either would cost a deal that waits, so that one comes first."""

    store: Store
    time: Time
    waiting: WaitingDealStore
    carry_on: Callable[[], None]

    def draw(self, visit: Visit) -> Part:
        """Describe its buttons."""
        first_try = self.store[Daily].first_try(self.time.today)
        is_done = bool(first_try and first_try.record)
        has_stake = has_a_wait(visit) and bool(self.waiting.stake(self.waiting.deal))
        return {
            "hidden": not has_a_wait(visit),
            ".sprint": {"hidden": has_stake},
            ".daily": {"hidden": has_stake or is_done},
            ".carry-on": {"hidden": not has_stake},
        }


def own_deal(stack: Stack) -> Screen | None:
    """Find the table or the result card of such a deal. Nothing in the room may close it."""
    for screen in stack.from_occupier:
        if isinstance(screen, DealScreen):
            return screen
        if isinstance(screen, ResultScreen) and screen.ending.game.live_seat is None:
            return screen
    return None


def lead_back(stack: Stack) -> bool:
    """Make the lobby the main button of such a deal's result card. Say whether that is new."""
    card, back = own_deal(stack), Button(_("Go to the lobby"), "lobby")
    if not isinstance(card, ResultScreen) or card.verdict.buttons[0] == back:
        return False
    others = [button for button in card.verdict.buttons if button != back]
    card.verdict = card.verdict._replace(buttons=[back, *others], terms="")
    return True
