"""Cards, written as a rank then a suit: "7H", "TS", and "XX" for a joker."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER: Card = "XX"

RANK_NAMES = {rank: rank for rank in RANKS} | {
    "A": "ace",
    "T": "10",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def new_pack(*, jokers: bool) -> list[Card]:
    """Return one pack, in the order that every seeded shuffle starts from."""
    return [*_PACK, JOKER, JOKER] if jokers else [*_PACK]


def rank_name(card: Card) -> str:
    """Name a card as players do in a hurry: "queen"."""
    return "joker" if card == JOKER else RANK_NAMES[card[0]]


def card_name(card: Card) -> str:
    """Name a card in full: "queen of hearts"."""
    return "joker" if card == JOKER else f"{rank_name(card)} of {_SUIT_NAMES[card[1]]}"
