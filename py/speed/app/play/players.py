"""Who sits at the table, as the screen names and pictures them."""

from collections.abc import Sequence
from typing import NamedTuple

from speed.match.record import PERSON, Setup
from speed.rivals.cast import character


class Player(NamedTuple):
    """A person, or a rival with things to say."""

    name: str
    portrait: str
    is_person: bool = True
    hello: str = ""
    on_winning: str = ""
    on_losing: str = ""
    wins: int = 0
    first_to: int = 0
    """Deals won, and deals needed, in a match of more than one."""


def players_of(setup: Setup, names: Sequence[str] = ()) -> list[Player]:
    """List the players by seat. `names` are those that the people gave, if any."""
    people = setup.people
    players = []
    for seat, who in enumerate(setup.players):
        if who == PERSON:
            nth = people.index(seat)
            given = names[nth] if nth < len(names) else ""
            usual = "You" if len(people) == 1 else f"Player {nth + 1}"
            players.append(Player(given or usual, "friend" if nth else "you"))
        else:
            rival = character(who)
            says = rival.says
            players.append(
                Player(rival.name, rival.portrait, False, says.hello, says.won, says.lost)
            )
    return players


def place_of(setup: Setup) -> str:
    """Play at the first rival's place; people on their own meet in the kitchen."""
    return next((character(who).place for who in setup.players if who != PERSON), "kitchen")
