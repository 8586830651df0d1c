"""Turns one person's taps, drops and keys into moves."""

from collections.abc import Callable

from speed.app.save.settings import Keys
from speed.app.shim.messages import Touch
from speed.app.table.picture import Picture, SeatPicture
from speed.engine.cards import Card
from speed.engine.moves import Call, Draw, Move, Play

UNSEEN_MS = 250
"""Nobody can see a new card and tap it this soon, so a misplay then is half a double tap."""


class Controls:
    """It knows no rules. It holds that person's choice of pile, which the referee never sees."""

    def __init__(
        self,
        picture: Picture,
        seat: int,
        submit: Callable[[int, Move], None],
        now: Callable[[], int],
    ) -> None:
        self._own: SeatPicture = picture.seats[seat]
        self._seat = seat
        self._piles = len(picture.piles)
        self._submit, self._now = submit, now
        self._seen_from: dict[int, int] = {}
        """For each slot that has been played from, when its next card can first have been seen."""
        self._choice: tuple[int, Card] | None = None
        self._lapsed: tuple[int, tuple[int, Card]] | None = None

    @property
    def chosen(self) -> int | None:
        """The slot of the card that is waiting for a pile."""
        return self._choice[0] if self._choice else None

    @property
    def lit(self) -> tuple[int, ...]:
        """The piles on offer. They follow the table as it changes."""
        return self._own.goes[self._choice[0]] if self._choice else ()

    def see(self, picture: Picture) -> None:
        """Take in the table. The choice closes, at no cost, if its card no longer goes."""
        self._own = picture.seats[self._seat]
        if self._lapsed and picture.now < self._lapsed[0]:  # The deal has gone back to before.
            self._choice, self._lapsed = self._lapsed[1], None
        if self._choice and not (self._holds(*self._choice) and self.lit):
            self._lapsed = (picture.now, self._choice)
            self._choice = None

    def close_choice(self) -> None:
        """Put the chosen card down again."""
        self._choice = self._lapsed = None

    def tap(self, touch: Touch) -> None:
        """Act on a tap that is this person's. One on a chosen card, or the cloth, puts it back."""
        if self._own.can_call:
            self._make(Call())
        elif touch.zone == "draw":
            self._draw()
        elif touch.zone == "centre" and touch.pile is not None:
            self._pick_pile(touch.pile)
        elif touch.slot is None or touch.slot == self.chosen:
            self.close_choice()
        elif self._holds(touch.slot, touch.card):
            self._pick_card(touch.slot)

    def drop(self, touch: Touch, pile: int | None) -> None:
        """Act on a card that this person dragged."""
        if pile is not None and touch.slot is not None and self._holds(touch.slot, touch.card):
            self._make(Play(touch.slot, pile))

    def key(self, code: str, keys: Keys) -> bool:
        """Act on a key. Return whether it is one of this person's."""
        if code in keys.slots:
            self._pick_card(keys.slots.index(code))
        elif code in keys.piles:
            # No pile key is ever dead: those with no pile of their own pick the last.
            self._pick_pile(min(keys.piles.index(code), self._piles - 1))
        elif code == keys.draw:
            self._draw()
        elif code == keys.call and self._own.can_call:
            self._make(Call())
        else:
            return False
        return True

    def _pick_card(self, slot: int) -> None:
        card = self._own.hand[slot] if slot < len(self._own.hand) else None
        if card is None or self._own.is_tied:
            return
        if len(self._own.goes[slot]) > 1:
            self._choice = (slot, card)
        elif self._own.goes[slot] or self._now() >= self._seen_from.get(slot, 0):
            self._make(Play(slot))

    def _pick_pile(self, pile: int) -> None:
        if self._choice and pile in self.lit:
            self._make(Play(self._choice[0], pile))

    def _draw(self) -> None:
        if self._own.can_draw:
            self._submit(self._own.number, Draw())

    def _make(self, move: Move) -> None:
        self.close_choice()
        if isinstance(move, Play):
            self._seen_from[move.slot] = self._now() + UNSEEN_MS
        self._submit(self._own.number, move)

    def _holds(self, slot: int, card: Card | None) -> bool:
        return card is not None and self._own.hand[slot] == card
