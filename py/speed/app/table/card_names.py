"""Cards in words."""

from functools import cache

from speed.engine.cards import JOKER, RANKS, Card
from speed.words import N_, _

RANK_NAMES = {rank: rank for rank in RANKS} | {
    # Translators: ranks fill holes such as {rank} and {card}, as figures do.
    "A": N_("ace"),
    "T": "10",
    "J": N_("jack"),
    "Q": N_("queen"),
    "K": N_("king"),
    JOKER[0]: N_("joker"),
}
_OF_SUIT = {
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}


@cache
def rank_name(card: Card) -> str:
    """Name a card as players do in a hurry: "queen"."""
    return _(RANK_NAMES[card[0]])


@cache
def card_name(card: Card) -> str:
    """Name a card in full: "queen of hearts"."""
    return rank_name(card) if card == JOKER else _(_OF_SUIT[card[1]]).format(rank=rank_name(card))
