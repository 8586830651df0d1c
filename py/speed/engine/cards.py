"""Cards, written as a rank then a suit: "7H", "TS", and "XX" for a joker."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER: Card = "XX"

_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def new_pack(*, jokers: bool) -> list[Card]:
    """Return one pack, in the order that every seeded shuffle starts from."""
    return [*_PACK, JOKER, JOKER] if jokers else [*_PACK]


def red_and_black(cards: list[Card]) -> tuple[list[Card], list[Card]]:
    """Split a pack by colour, keeping its order. Its first joker is red, and its second black."""
    red: list[Card] = []
    black: list[Card] = []
    for card in cards:
        is_red = JOKER not in red if card == JOKER else card[1] in "HD"
        (red if is_red else black).append(card)
    return red, black
