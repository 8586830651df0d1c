"""The deal in as few words as a screen reader can keep up with."""

from collections.abc import Sequence

from speed.app.play.signs import TIED, Sign
from speed.engine.cards import rank_name
from speed.engine.deal import Deal
from speed.engine.events import Bounced, Drew, Event, Played, Redealt, TurnedOver

_MILESTONES = {10, 5, 1}
"""Another seat's count is read out only when it falls to one of these."""


def position(deal: Deal, seat: int) -> str:
    """Say all that a seat needs to play: "Piles 7, king. Hand 2, 8, jack, 4, ace."."""
    return f"{_piles(deal)} {_hand(deal, seat)}"


def news(deal: Deal, seat: int, events: Sequence[Event]) -> str:
    """Say what these events have changed for a seat.

    The next news cuts this short. It will name the piles again, so the seat's own news goes first.
    A misplay or a turn-over suggests that the listener has lost track, so those end with the hand.
    """
    own, last = [], ""
    for event in events:
        match event:
            case Redealt():
                return f"Redeal. {position(deal, seat)}"
            case Drew() if event.seat == seat and (card := deal.seats[seat].hand[event.slot]):
                own.append(f"Card {event.slot + 1} is {rank_name(card)}.")
            case Bounced(why="misplay") if event.seat == seat:
                own.append("Hands tied." if deal.is_tied(seat) else "Doesn’t go.")
                last = _hand(deal, seat)
            case Bounced() if event.seat == seat:
                own.append("Too late." if event.why == "lost-race" else "Other pile.")
            case TurnedOver():
                last = _hand(deal, seat)
            case Played() if event.seat != seat and deal.seats[event.seat].left in _MILESTONES:
                last = f"Rival has {deal.seats[event.seat].left} left."
    if own or any(isinstance(event, Played | TurnedOver) for event in events):
        return " ".join([*own, _piles(deal), last]).strip()
    return ""


def prompt(before: Sign | None, now: Sign | None) -> str:
    """Say what a change in a seat's sign asks of it."""
    said = ["Hands free."] if before == TIED and now != TIED else []
    if now and now != before and now.kind in {"choose", "call", "nudge"}:
        said.append(f"{now.words}.")
    return " ".join(said)


def _piles(deal: Deal) -> str:
    return f"Piles {', '.join(map(rank_name, deal.centre.tops))}."


def _hand(deal: Deal, seat: int) -> str:
    cards = (rank_name(card) if card else "empty" for card in deal.seats[seat].hand)
    return f"Hand {', '.join(cards)}."
