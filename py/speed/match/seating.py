"""Sits the rivals that a set-up names at its table."""

from speed.engine.chance import Chance
from speed.engine.deal import Deal
from speed.match.race import Race, RivalError
from speed.match.record import PERSON, Setup
from speed.rivals.cast import character
from speed.rivals.interface import Rival


def start_race(setup: Setup, deal: Deal | None = None) -> Race:
    """Start the set-up's deal, or carry on with one that is under way."""
    rivals = {
        seat: _seat(player, setup.seed, seat)
        for seat, player in enumerate(setup.players)
        if player != PERSON
    }
    return Race(deal or Deal(setup.seed, setup.rules), rivals)


def _seat(rival_id: str, seed: int, seat: int) -> Rival:
    make = character(rival_id).make
    try:
        return make(Chance(seed, 1 + seat))
    except Exception as error:
        raise RivalError(seat, f"raised {type(error).__name__}: {error}") from error
