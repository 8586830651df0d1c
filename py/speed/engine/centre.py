"""The middle of the table: the centre piles and the side stack beside each."""

from collections.abc import Iterable, Sequence
from typing import Self

from speed.engine.cards import JOKER, Card
from speed.engine.chance import Chance


class Centre:
    """Piles and side stacks run from left to right, and the top of each is its last card."""

    __slots__ = ("open", "piles", "side_stacks", "tops")

    def __init__(
        self,
        piles: Iterable[Iterable[Card]],
        side_stacks: Iterable[Iterable[Card]],
        open_piles: tuple[int, ...] = (),
    ) -> None:
        self.piles = [list(pile) for pile in piles]
        self.side_stacks = [list(stack) for stack in side_stacks]
        self.tops = tuple([pile[-1] for pile in self.piles])
        self.open = open_piles
        """Each of these takes any card from the seat of the same number, until it is covered."""

    @classmethod
    def with_side_stacks(cls, cards: list[Card], piles: int) -> Self:
        """Split cards into side stacks, and turn the first of each."""
        stacks = _split(cards, piles)
        return cls([[stack.pop()] for stack in stacks], stacks)

    @classmethod
    def showing(cls, tops: Sequence[Card]) -> Self:
        """Start a pile with each card, and no side stacks."""
        return cls([[top] for top in tops], [[] for _ in tops])

    def tops_for(self, seat: int) -> tuple[Card, ...]:
        """Give the cards that a seat must go on. A pile that is open to it counts as a joker."""
        tops = self.tops
        return (*tops[:seat], JOKER, *tops[seat + 1 :]) if seat in self.open else tops

    def lay(self, card: Card, pile: int) -> None:
        """Put a card on top of a pile."""
        self.piles[pile].append(card)
        self.tops = (*self.tops[:pile], card, *self.tops[pile + 1 :])
        if pile in self.open:
            self.open = tuple([other for other in self.open if other != pile])

    def turn_over(self, cards: Sequence[Card | None]) -> None:
        """Turn a card onto each pile. One that gets none is left open."""
        for pile, card in zip(self.piles, cards, strict=True):
            if card:
                pile.append(card)
        self.tops = tuple([pile[-1] for pile in self.piles])
        self.open = tuple([pile for pile, card in enumerate(cards) if not card])

    def reshuffle(self, chance: Chance, *, separately: bool) -> None:
        """Make new side stacks out of the piles and whatever is left of the old ones."""
        heaps = [pile + stack for pile, stack in zip(self.piles, self.side_stacks, strict=True)]
        self.piles = [[] for _ in heaps]
        if separately:
            for heap in heaps:
                chance.shuffle(heap)
            self.side_stacks = heaps
        else:
            pool = [card for heap in heaps for card in heap]
            chance.shuffle(pool)
            self.side_stacks = _split(pool, len(heaps))


def _split(cards: list[Card], piles: int) -> list[list[Card]]:
    # Dealing round from the left gives it any odd card.
    return [cards[pile::piles] for pile in range(piles)]
