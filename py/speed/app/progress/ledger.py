"""Notes each deal that counts, and reads the notes back."""

from collections.abc import Sequence
from functools import lru_cache

from speed.analysis.evidence import Evidence, gather, is_comparable
from speed.analysis.observations import observe
from speed.analysis.pace import pace
from speed.app.page import Page
from speed.app.play.game import Ending
from speed.app.progress.sparring_game import SparringGame, margin_of
from speed.app.save.progress import Line, Progress
from speed.app.save.replays import RECENT, Replays
from speed.app.tables.ladder_game import LadderGame
from speed.match.codec import RecordError, decode


def note_deal(page: Page, ending: Ending) -> None:
    """Add a line for a finished deal. Its record will drop out of the save long before that."""
    game, setup = ending.game, ending.record.setup
    if not (game.is_unseen() and is_comparable(setup, relaxed=ending.relaxed)):
        return
    seconds = pace(observe(ending.record, setup.people[0]).looks)
    line = Line(
        at=page.wall,
        table=game.table.number if isinstance(game, LadderGame) else 0,
        margin=margin_of(ending),
        pace_ms=round(1000 * (seconds or 0)),
        sparring_ms=game.rival_ms if isinstance(game, SparringGame) else 0,
    )
    page.store.put(page.store[Progress].with_line(line))


def recent_evidence(page: Page) -> Sequence[Evidence]:
    """Go through the kept replays that count: the earliest try of each shuffle."""
    found = (_evidence(deal.record, deal.relaxed) for deal in page.store[Replays].recent)
    return list(dict(filter(None, found)).values())  # Newest first, so the earliest stays.


@lru_cache(maxsize=2 * RECENT)
def _evidence(text: str, relaxed: bool) -> tuple[int, Evidence] | None:
    try:
        record = decode(text)
    except RecordError:
        return None  # The list of replays says which one is damaged.
    if not is_comparable(record.setup, relaxed=relaxed):
        return None
    return record.setup.seed, gather(observe(record, record.setup.people[0]))
