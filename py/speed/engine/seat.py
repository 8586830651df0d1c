"""The cards that one seat holds."""

from speed.engine.cards import Card
from speed.engine.chance import Chance
from speed.engine.rules import HAND


class Seat:
    """A hand of fixed slots, and a draw pile whose top is its last card."""

    __slots__ = ("draw_pile", "hand", "left", "tied_until")

    def __init__(self, cards: list[Card]) -> None:
        self.draw_pile = cards
        self.hand: list[Card | None] = []
        self.left = len(cards)
        self.tied_until = 0
        self._take_hand()

    @property
    def can_draw(self) -> bool:
        """Whether there is a card to draw and a slot to put it in."""
        return bool(self.draw_pile) and None in self.hand

    def draw(self) -> int:
        """Fill the first empty slot, and return it."""
        slot = self.hand.index(None)
        self.hand[slot] = self.draw_pile.pop()
        return slot

    def shed(self, slot: int) -> None:
        """Let the card in a slot go."""
        self.hand[slot] = None
        self.left -= 1

    def redeal(self, chance: Chance) -> None:
        """Shuffle the hand into the draw pile and take a new one."""
        self.draw_pile += filter(None, self.hand)
        chance.shuffle(self.draw_pile)
        self._take_hand()

    def _take_hand(self) -> None:
        self.hand = [self.draw_pile.pop() if self.draw_pile else None for _ in range(HAND)]
