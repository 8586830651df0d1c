"""The pace of a deal that has just ended, and the pace at which the player is playing lately."""

from contextlib import suppress
from functools import lru_cache

from speed.analysis.evidence import is_comparable
from speed.analysis.observations import observe
from speed.analysis.pace import pace, usual
from speed.app.play.game import Ending
from speed.app.play.headings import dotted
from speed.app.save.progress import Progress
from speed.app.save.replays import Replays
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.race.codec import RecordError, decode
from speed.race.record import Record
from speed.words import PACE, _

_LATELY = 4
"""Deals."""
_KEEPING_UP_MS = 2500
"""Any slower, and a still table often turns over before the card is played."""


@lru_cache(maxsize=2)
def pace_ms(record: Record, seat: int) -> int:
    """Read one seat's pace from a deal, or give 0 if it made too few plays."""
    return round(1000 * (pace(observe(record, seat).searches) or 0))


def pace_words(store: Store, ending: Ending) -> str:
    """Give the pace of each person here who has a reading. A marked deal gives none."""
    if ending.is_marked:
        return ""
    paces = {
        seat: PACE.words(ms) for seat in ending.game.local if (ms := pace_ms(ending.record, seat))
    }
    if not (paces and ending.alone):
        words = _("{name}’s pace: {time}")
        return dotted(*(words.format(name=ending.players[n].name, time=paces[n]) for n in paces))
    [time], usual_ms = paces.values(), store[Progress].usual_pace
    if usual_ms is None:
        return _("Pace: {time} a card").format(time=time)
    return _("Pace: {time} (usually {usual})").format(time=time, usual=PACE.words(usual_ms))


def playing_pace(store: Store) -> int | None:
    """Give the player's pace by the rivals' clock, which relaxed mode slows, if it is known."""
    usual_ms, slowdown = store[Progress].usual_pace, store[Settings].slowdown
    if slowdown > 1 and (relaxed := usual(filter(None, _latest_paces(store)))):
        return relaxed
    return round(usual_ms / slowdown) if usual_ms else None


def is_outpaced(store: Store) -> bool:
    """Say whether the player has not kept up with the table in any of their latest deals."""
    paces = _latest_paces(store)
    return len(paces) == _LATELY and not any(0 < each <= _KEEPING_UP_MS for each in paces)


def _latest_paces(store: Store) -> list[int]:
    """Give 0 for a deal with no reading. Relaxed deals have no lines, so their replays are read."""
    if store[Settings].slowdown == 1:
        return [line.pace_ms for line in store[Progress].lines[-_LATELY:]]
    latest = [deal.record for deal in store[Replays].recent if deal.relaxed][:_LATELY]
    return [each for each in map(_pace_in, latest) if each is not None]


@lru_cache(maxsize=_LATELY)
def _pace_in(encoded: str) -> int | None:
    with suppress(RecordError):
        record = decode(encoded)
        if len(record.setup.people) == 1 and is_comparable(record.setup.rules):
            return pace_ms(record, record.setup.people[0])
    return None
