"""The deal in as few words as a screen reader can keep up with."""

from collections.abc import Sequence

from speed.engine.cards import rank_name
from speed.engine.deal import Deal
from speed.engine.events import Bounced, Drew, Event, Played, Redealt, TurnedOver


def position(deal: Deal, seat: int) -> str:
    """Say all that a seat needs to play: "Piles 7, king. Hand 2, 8, jack, 4, ace."."""
    hand = ", ".join(rank_name(card) if card else "empty" for card in deal.seats[seat].hand)
    return f"{_piles(deal)} Hand {hand}."


def news(deal: Deal, seat: int, events: Sequence[Event]) -> str:
    """Say what these events have changed for a seat."""
    said = []
    if any(isinstance(event, Played | TurnedOver) for event in events):
        said.append(_piles(deal))
    for event in events:
        match event:
            case Redealt():
                return f"Redeal. {position(deal, seat)}"
            case Drew() if event.seat == seat and (card := deal.seats[seat].hand[event.slot]):
                said.append(f"Card {event.slot + 1} is {rank_name(card)}.")
            case Bounced(why="misplay") if event.seat == seat:
                said.append("Hands tied." if deal.is_tied(seat) else "Doesn’t go.")
            case Bounced() if event.seat == seat:
                said.append("Too late." if event.why == "lost-race" else "Other pile.")
    return " ".join(said)


def _piles(deal: Deal) -> str:
    return f"Piles {', '.join(map(rank_name, deal.centre.tops))}."
