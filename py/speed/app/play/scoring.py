"""Sets a deal that has just ended beside everyone else's scores at it."""

from contextlib import suppress
from dataclasses import replace

from speed.app.play.choices import with_share
from speed.app.play.game import Ending, Verdict
from speed.app.save.daily import Daily
from speed.app.save.scores import Score
from speed.app.save.store import Store
from speed.app.scores.book import ScoreBook, Try
from speed.app.scores.daily_deal import day_dealt
from speed.app.scores.noting import keep_own, note_link
from speed.app.shim.time import Time
from speed.app.table.players import Player
from speed.race.codec import RecordError, encode


def note_try(ending: Ending, store: Store, time: Time) -> None:
    """Keep a try at a daily deal, or at any other that is shared."""
    setup, friends = ending.record.setup, [each for each in ending.game.against if not each.own]
    if len(setup.people) > 1:
        return
    if friends:
        note_link(store, time, setup, friends)  # The deal may have come in an import.
    book = ScoreBook.of(store, time)
    day = day_dealt(setup, time.today)
    is_daily = day is not None
    if is_daily or book.is_shared(setup):
        # The save has a first try made on its day. One at a link that came late is known only here.
        is_late_first = bool(friends) and not book.has_tried(setup, but_for=1)
        score = replace(_score(ending), practice=is_daily and not is_late_first)
        with suppress(RecordError):  # Hours long.
            keep_own(store, time, setup, Try(score, encode(ending.record), setup.people[0]))
    if day is not None:
        store.add(Daily(shed=((day, 0),)))


def with_scores(verdict: Verdict, ending: Ending, book: ScoreBook) -> Verdict:
    """Head the card with who is ahead now, unless it has a match's score to show."""
    setup = ending.record.setup
    if len(setup.people) > 1 or verdict.score:
        return verdict
    versus = book.judge(ending.record, setup.people[0], _score(ending), ending.game.against)
    if not versus:
        alone = verdict._replace(title="", lead=None, gap="", opponent=None, ranking=None)
        return alone if verdict.opponent else verdict
    judged = verdict._replace(title=versus.title, lead=versus.lead, gap=versus.gap)
    if (ranking := book.ranking(setup)).scores:
        return with_share(judged._replace(opponent=Player("", "friend"), ranking=ranking))
    return judged._replace(opponent=Player("", "you"), ranking=None)


def _score(ending: Ending) -> Score:
    score = Score.of(ending.deal, ending.record.setup.people[0])
    return replace(score, own=True, relaxed=ending.relaxed, paused=ending.paused)
