"""Notes each deal that counts, and reads the notes back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from speed.analysis.evidence import Evidence, gather, is_comparable
from speed.analysis.observations import observe
from speed.analysis.summary import tries
from speed.analysis.trend import Times
from speed.app.play.game import Ending
from speed.app.play.pace import pace_ms
from speed.app.save.coaching import DEALS, Coaching
from speed.app.save.days import Days, Totals
from speed.app.save.progress import SLOWEST_MS, DealLine, Progress
from speed.app.save.seen import Seen
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.app.sparring.game import margin_of
from speed.race.codec import RecordError, decode, encode


def note_firsts(store: Store, ending: Ending) -> None:
    """Put Sprint on Home once one is played, and end a newcomer's tips once they beat somebody."""
    if ending.deal.rules.is_solo:
        store.add(Seen(sprint=True))
    elif ending.won and ending.alone:
        store.add(Seen(first_win=True))


def track_deal(store: Store, time: Time, ending: Ending) -> None:
    """Add a finished deal to its day. If it is a fair test, note its times as well."""
    game, deal = ending.game, ending.deal
    totals = Totals(1, *tries(deal.events, game.local[0])) if ending.alone else Totals()
    if ending.alone and game.is_unseen and is_comparable(deal.rules) and not ending.is_marked:
        line = _keep_line(store, time, ending)
        sprint_ms = deal.now if deal.rules.is_solo else 0
        totals = totals._replace(paces=Times.of(line.pace_ms), sprints=Times.of(sprint_ms))
    chance = hash((ending.next_seed, time.wall, totals))
    store.put(store[Days].with_deal(time.today, time.wall, totals, chance))


def _keep_line(store: Store, time: Time, ending: Ending) -> DealLine:
    """Add a line for a deal, and give its record to the coach, who keeps fewer."""
    game, setup = ending.game, ending.record.setup
    is_level = not setup.rules.handicap
    line = DealLine(
        at=time.wall,
        table=game.table if is_level else 0,
        margin=margin_of(ending) if is_level else 0,
        pace_ms=min(pace_ms(ending.record, game.local[0]), SLOWEST_MS),
        sparring_ms=game.sparring_ms,
    )
    store.put(store[Progress].with_line(line))
    if len(setup.people) == 1:  # Otherwise the record does not say which seat was the player's.
        with suppress(RecordError):
            store.put(store[Coaching].with_deal(time.wall, encode(ending.record)))
    return line


def recent_evidence(coaching: Coaching) -> Sequence[Evidence]:
    """Go through the coach's deals, taking the earliest try of each shuffle."""
    found = (evidence_in(deal.record) for deal in reversed(coaching.deals))
    return list(dict(filter(None, found)).values())


@lru_cache(maxsize=2 * DEALS)
def evidence_in(text: str) -> tuple[int, Evidence] | None:
    """Give a record's seed and what it shows, if it is a fair test."""
    try:
        record = decode(text)
    except RecordError:
        return None
    if len(record.setup.people) != 1 or not is_comparable(record.setup.rules):
        return None
    return record.setup.seed, gather(observe(record, record.setup.people[0]))
