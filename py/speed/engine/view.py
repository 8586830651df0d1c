"""What a person in one seat can see."""

from typing import NamedTuple

from speed.engine.cards import Card
from speed.engine.moves import Play
from speed.engine.rules import Rules


class View(NamedTuple):
    """No other hand, no order of any pile, no seed, and no timer of the table's."""

    now: int
    """Milliseconds of play."""
    seat: int
    hand: tuple[Card | None, ...]
    """The five slots; None is an empty one."""
    tops: tuple[Card, ...]
    """The top card of each centre pile."""
    left: tuple[int, ...]
    """How many cards each seat still holds, in hand and draw pile together."""
    draw_pile: int
    """How many cards are in this seat's draw pile."""
    tied_until: int
    """This seat's moves are ignored before then."""
    turn_overs: int
    """How often the side stacks have turned."""
    rules: Rules

    def plays(self) -> list[Play]:
        """List every play that would land now."""
        return [
            Play(slot, pile)
            for slot, card in enumerate(self.hand)
            if card
            for pile in self.rules.piles_for(card, self.tops)
        ]

    @property
    def can_draw(self) -> bool:
        """Whether `Draw` is a legal move."""
        return self.draw_pile > 0 and None in self.hand

    @property
    def can_call(self) -> bool:
        """Whether `Call` is a legal move."""
        return self.rules.call_speed and self.left[self.seat] == 0
