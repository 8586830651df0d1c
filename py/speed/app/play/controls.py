"""Turns one person's taps, drops and keys into moves."""

from collections.abc import Callable

from speed.app.gestures import Touch
from speed.app.save.settings import Keys
from speed.engine.cards import Card
from speed.engine.deal import Deal
from speed.engine.moves import Call, Draw, Move, Play


class Controls:
    """Also holds that person's choice of pile, which the referee knows nothing about."""

    def __init__(self, deal: Deal, seat: int, submit: Callable[[int, Move], None]) -> None:
        self._deal = deal
        self._seat = seat
        self._submit = submit
        self._choice: tuple[int, Card] | None = None

    @property
    def chosen(self) -> int | None:
        """The slot of the card that is waiting for a pile."""
        return self._choice[0] if self._choice else None

    @property
    def lit(self) -> list[int]:
        """The piles on offer. They follow the table as it changes."""
        return self._piles_for(self._choice[1]) if self._choice else []

    def review_choice(self) -> None:
        """Close the choice, at no cost, if its card has gone or no longer goes."""
        if self._choice and not (self._holds(*self._choice) and self.lit):
            self.close_choice()

    def close_choice(self) -> None:
        """Put the chosen card down again."""
        self._choice = None

    def tap(self, touch: Touch) -> None:
        """Act on a tap that is this person's."""
        if self._can_call():
            self._make(Call())
        elif touch.zone == "draw":
            self._draw()
        elif touch.zone == "centre" and touch.pile is not None:
            self._pick_pile(touch.pile)
        elif touch.slot is not None and self._holds(touch.slot, touch.card):
            self._pick_card(touch.slot)

    def drop(self, touch: Touch, pile: int | None) -> None:
        """Act on a card that this person dragged."""
        if pile is not None and touch.slot is not None and self._holds(touch.slot, touch.card):
            self._make(Play(touch.slot, pile))

    def key(self, code: str, keys: Keys) -> bool:
        """Act on a key. Return whether it is one of this person's."""
        rules = self._deal.rules
        piles = keys.for_piles(rules.seats)
        if code in keys.slots:
            self._pick_card(keys.slots.index(code))
        elif code in piles:
            self._pick_pile(piles.index(code))
        elif code == keys.draw and rules.draw_by_hand:
            self._draw()
        elif code == keys.call and self._can_call():
            self._make(Call())
        else:
            return False
        return True

    def _pick_card(self, slot: int) -> None:
        card = self._deal.seats[self._seat].hand[slot]
        if card is None or self._deal.is_tied(self._seat):
            return
        if len(self._piles_for(card)) > 1:
            self._choice = (slot, card)
        else:
            self._make(Play(slot))

    def _pick_pile(self, pile: int) -> None:
        if self._choice and pile in self.lit:
            self._make(Play(self._choice[0], pile))

    def _draw(self) -> None:
        if self._deal.seats[self._seat].can_draw:
            self._submit(self._seat, Draw())

    def _make(self, move: Move) -> None:
        self.close_choice()
        self._submit(self._seat, move)

    def _can_call(self) -> bool:
        return self._deal.rules.call_speed and not self._deal.seats[self._seat].left

    def _holds(self, slot: int, card: Card | None) -> bool:
        return card is not None and self._deal.seats[self._seat].hand[slot] == card

    def _piles_for(self, card: Card) -> list[int]:
        return self._deal.rules.piles_for(card, self._deal.centre.tops)
