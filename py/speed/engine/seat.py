"""The cards that one seat holds."""

from collections.abc import Iterable
from typing import Self

from speed.engine.cards import Card
from speed.engine.chance import Chance


class Seat:
    """A hand of fixed slots, and a draw pile whose top is its last card."""

    __slots__ = ("draw_pile", "hand", "left", "tied_until")

    def __init__(
        self, hand: Iterable[Card | None], draw_pile: Iterable[Card], tied_until: int = 0
    ) -> None:
        self.hand: list[Card | None] = list(hand)
        self.draw_pile = list(draw_pile)
        self.left = len(self.hand) - self.hand.count(None) + len(self.draw_pile)
        self.tied_until = tied_until

    @classmethod
    def dealt(cls, cards: list[Card], slots: int) -> Self:
        """Take a hand from the top of these cards, and keep the rest to draw."""
        return cls(cards[: -slots - 1 : -1], cards[:-slots])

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

    def turn_card(self) -> Card | None:
        """Give up the top of the draw pile to a turn-over. A last card must be played by hand."""
        if not self.draw_pile or self.left == 1:
            return None
        self.left -= 1
        return self.draw_pile.pop()

    def redeal(self, chance: Chance) -> None:
        """Shuffle the hand into the draw pile and take a new one."""
        self.draw_pile += filter(None, self.hand)
        chance.shuffle(self.draw_pile)
        self.hand = [self.draw_pile.pop() if self.draw_pile else None for _ in self.hand]
