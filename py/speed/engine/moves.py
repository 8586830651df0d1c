"""What a seat can do. People and rivals make the same moves."""

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True)
class Play:
    """Play the card in a slot of the hand. With no pile named, the first that it goes on."""

    slot: int
    pile: int | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    """Take one card from the draw pile, where the rules have you draw by hand."""


@dataclass(frozen=True, slots=True)
class Call:
    """Call "Speed!" when out of cards, where the rules ask for it."""


Move: TypeAlias = Play | Draw | Call


@dataclass(frozen=True, slots=True)
class Bounce:
    """A play that comes back. A live deal records these, as judged by what their makers saw."""

    slot: int
    why: Literal["misplay", "lost-race", "wrong-pile"]


class IllegalMoveError(ValueError):
    """The move could not be made at a real table, such as a play from an empty slot.

    A misplay is not illegal: it is a move that has a price.
    """
