"""What happens in a deal. `at` is milliseconds of play since the centre cards turned up."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from speed.engine.cards import Card


@dataclass(frozen=True, slots=True)
class Played:
    """A card landed on a pile."""

    at: int
    seat: int
    slot: int
    card: Card
    pile: int


@dataclass(frozen=True, slots=True)
class Bounced:
    """A card came back to the hand. Only a misplay can tie hands."""

    at: int
    seat: int
    slot: int
    card: Card
    why: Literal["misplay", "lost-race", "wrong-pile"]


@dataclass(frozen=True, slots=True)
class Drew:
    """A card came from the draw pile, by hand or as a refill."""

    at: int
    seat: int
    slot: int


@dataclass(frozen=True, slots=True)
class TurnedOver:
    """A new card was turned onto each pile, but for any that were left open."""

    at: int
    tops: tuple[Card, ...]
    reshuffled: bool
    opened: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Redealt:
    """Each seat shuffled its hand into its draw pile and took a new one."""

    at: int


@dataclass(frozen=True, slots=True)
class Won:
    """The deal is over."""

    at: int
    seat: int


Event: TypeAlias = Played | Bounced | Drew | TurnedOver | Redealt | Won
