"""Deals with the cards laid out for a test."""

from speed.engine.deal import Deal
from speed.engine.rules import HAND, TABLE_RULES


def arrange(deal, tops, *hands, draw="5S 5H 5D", sides=None):
    """Cards are written "7H 8S". Draw piles and side stacks are listed from the top."""
    deal.centre.tops = tuple(tops.split())
    deal.centre.piles = [[top] for top in deal.centre.tops]
    if sides is not None:
        deal.centre.side_stacks = [stack.split()[::-1] for stack in sides]
    for seat, hand in zip(deal.seats, hands, strict=True):
        cards = hand.split()
        seat.hand = cards + [None] * (HAND - len(cards))
        seat.draw_pile = draw.split()[::-1] if len(cards) == HAND else []
        seat.left = len(cards) + len(seat.draw_pile)
    deal._set_timer()
    return deal


def arranged(tops, *hands, rules=TABLE_RULES, **piles):
    return arrange(Deal(1, rules), tops, *hands, **piles)


def all_cards(deal):
    held = [card for seat in deal.seats for card in [*seat.hand, *seat.draw_pile] if card]
    laid = [card for heap in deal.centre.piles + deal.centre.side_stacks for card in heap]
    return sorted(held + laid)
