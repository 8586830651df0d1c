"""The words and pictures on the table that say what has just happened, or is wanted."""

from collections.abc import Collection
from typing import NamedTuple

from speed.app.table.picture import Picture
from speed.engine.events import Bounced, Event, Played, Redealt, TurnedOver
from speed.engine.rules import STILL_MS, STUCK_MS
from speed.words import N_

SIGN_MS = 800
LINGER_MS = 400
"""A passing sign may stay this much longer, to come down with the next card."""
NUDGE_MS = 5000
_READY_MS = STILL_MS - STUCK_MS
"""A still table gives as much warning of its turn-over as a stuck one."""


class Sign(NamedTuple):
    """Each has its own words and icon, so none rests on colour."""

    kind: str
    icon: str
    words: str


TIED = Sign("tied", "rope", N_("Hands tied"))
CHOOSE = Sign("choose", "target", N_("Pick a pile"))
CALL = Sign("call", "bolt", N_("Call “Speed!”"))
CAN_PLAY = Sign("nudge", "cards", N_("You have a card that goes"))
CAN_DRAW = Sign("nudge", "cards", N_("Draw a card"))
STUCK = Sign("stuck", "clock", N_("Nobody can go. New cards…"))
STILL = Sign("ready", "clock", N_("New cards coming…"))
TURN_OVER = Sign("turn", "retry", N_("Flip!"))
RESHUFFLE = Sign("turn", "retry", N_("Reshuffled"))
REDEAL = Sign("turn", "cards", N_("Redeal: new hands"))
OVERTAKEN = Sign("late", "bolt", N_("Their card was first"))
BOUNCES = {
    "misplay": Sign("misplay", "cross", N_("Doesn’t go")),
    "lost-race": Sign("late", "bolt", N_("Too late!")),
    "wrong-pile": Sign("late", "arrow", N_("Other pile")),
}


class Signs:
    """Remembers the passing signs; the lasting ones are read off the picture."""

    def __init__(self) -> None:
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

    def put(self, seat: int, sign: Sign, now: int) -> None:
        """Put up a sign that no event accounts for, for long enough to be read unexpected."""
        self._passing[seat] = (sign, now + 2 * SIGN_MS)

    def for_table(self, picture: Picture) -> Sign | None:
        """Give the sign for everyone."""
        if sign := self._current(picture, None):
            return sign
        if picture.is_stuck:
            return STUCK
        return (
            STILL if picture.will_turn and picture.now >= picture.still_since + _READY_MS else None
        )

    def for_seat(self, picture: Picture, seat: int) -> Sign | None:
        """Give the sign that anyone may see at a seat. It says nothing about the hand."""
        return TIED if picture.seats[seat].is_tied else self._current(picture, seat)

    def for_player(self, picture: Picture, seat: int, *, choosing: bool) -> Sign | None:
        """Give the sign for a seat that is being played from this device."""
        own = picture.seats[seat]
        if choosing and not own.is_tied:
            return CHOOSE
        if own.can_call:
            return CALL
        if sign := self.for_seat(picture, seat):
            return sign
        if picture.rules.turn_only_when_stuck and picture.now >= picture.still_since + NUDGE_MS:
            return CAN_PLAY if any(own.goes) else CAN_DRAW if own.can_draw else None
        return None

    def changes(
        self, picture: Picture, choosing: Collection[int], due: int | None, *, banner_hidden: bool
    ) -> list[int]:
        """List the times at which a sign may change by itself, unless another hides it."""
        times = [own.tied_until for own in picture.seats]
        for seat, (_sign, until) in self._passing.items():
            hidden = seat is not None and (seat in choosing or picture.seats[seat].is_tied)
            lingers = due is not None and due <= until + LINGER_MS
            if not (lingers or (banner_hidden if seat is None else hidden)):
                times.append(until)
        if picture.rules.turn_only_when_stuck:
            times.append(picture.still_since + NUDGE_MS)
        elif not banner_hidden:
            times.append(picture.still_since + _READY_MS)
        return [time for time in times if time > picture.now]

    def _current(self, picture: Picture, seat: int | None) -> Sign | None:
        sign, until = self._passing.get(seat, (None, 0))
        return sign if picture.now < until else None
