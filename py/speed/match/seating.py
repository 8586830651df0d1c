"""Sits the rivals that a set-up names at its table."""

from collections.abc import Callable

from speed.engine.chance import Chance
from speed.engine.deal import Deal
from speed.match.race import Race, RivalError
from speed.match.record import PERSON, Setup
from speed.rivals.cast import character
from speed.rivals.interface import Rival


def start_race(setup: Setup, deal: Deal | None = None) -> Race:
    """Start the set-up's deal, or carry on with one that is under way."""
    rivals = {
        seat: seat_rival(character(player).make, setup.seed, seat)
        for seat, player in enumerate(setup.players)
        if player != PERSON
    }
    return Race(deal or Deal(setup.seed, setup.rules), rivals)


def seat_rival(make: Callable[[Chance], Rival], seed: int, seat: int) -> Rival:
    """Make a rival with the stream of chance that belongs to its seat."""
    try:
        return make(Chance(seed, 1 + seat))
    except (Exception, SystemExit) as error:
        raise RivalError.raised(seat, error) from error
