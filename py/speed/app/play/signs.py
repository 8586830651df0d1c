"""The words and pictures on the table that say what has just happened, or is wanted."""

from collections.abc import Collection
from typing import NamedTuple

from speed.engine.deal import Deal
from speed.engine.events import Bounced, Event, Played, Redealt, TurnedOver

SIGN_MS = 800
NUDGE_MS = 5000


class Sign(NamedTuple):
    """Each has its own words and icon, so none rests on colour."""

    kind: str
    icon: str
    words: str


TIED = Sign("tied", "rope", "Hands tied")
CHOOSE = Sign("choose", "target", "Pick a pile")
CALL = Sign("call", "bolt", "Call “Speed!”")
CAN_PLAY = Sign("nudge", "cards", "You have a card that goes")
CAN_DRAW = Sign("nudge", "cards", "Draw a card")
STUCK = Sign("stuck", "clock", "Nobody can go")
TURN_OVER = Sign("turn", "retry", "New cards")
RESHUFFLE = Sign("turn", "retry", "Reshuffled")
REDEAL = Sign("turn", "cards", "Redeal: new hands")
BOUNCES = {
    "misplay": Sign("misplay", "cross", "Doesn’t go"),
    "lost-race": Sign("late", "bolt", "Too late!"),
    "wrong-pile": Sign("late", "arrow", "Other pile"),
}


class Signs:
    """Remembers the passing signs; the lasting ones are read off the deal."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._passing: dict[int | None, tuple[Sign, int]] = {}

    def note(self, event: Event) -> None:
        """Put up, or take down, the sign for an event."""
        until = event.at + SIGN_MS
        match event:
            case Played():
                self._passing.pop(event.seat, None)
            case Bounced():
                self._passing[event.seat] = (BOUNCES[event.why], until)
            case TurnedOver():
                self._passing[None] = (RESHUFFLE if event.reshuffled else TURN_OVER, event.at + 500)
            case Redealt():
                self._passing[None] = (REDEAL, until + SIGN_MS)

    def for_table(self) -> Sign | None:
        """Give the sign for everyone."""
        return self._current(None) or (None if self._deal.stuck_since is None else STUCK)

    def for_seat(self, seat: int, *, is_person: bool, choosing: bool) -> Sign | None:
        """Give the sign for one seat. A rival's never says anything about its hand."""
        deal = self._deal
        if deal.is_tied(seat):
            return TIED
        if not is_person:
            return self._current(seat)
        if choosing:
            return CHOOSE
        if deal.rules.call_speed and not deal.seats[seat].left:
            return CALL
        return self._current(seat) or self._nudge(seat)

    def changes(self, choosing: Collection[int]) -> list[int]:
        """List the times at which a sign may change by itself, unless another hides it."""
        deal = self._deal
        times = [seat.tied_until for seat in deal.seats]
        for seat, (_, until) in self._passing.items():
            if not (choosing if seat is None else seat in choosing or deal.is_tied(seat)):
                times.append(until)
        if deal.rules.turn_only_when_stuck:
            times.append(deal.still_since + NUDGE_MS)
        return [time for time in times if time > deal.now]

    def _current(self, seat: int | None) -> Sign | None:
        sign, until = self._passing.get(seat, (None, 0))
        return sign if self._deal.now < until else None

    def _nudge(self, seat: int) -> Sign | None:
        deal = self._deal
        if not deal.rules.turn_only_when_stuck or deal.now < deal.still_since + NUDGE_MS:
            return None
        view = deal.view(seat)
        return CAN_PLAY if view.plays() else CAN_DRAW if view.can_draw else None
