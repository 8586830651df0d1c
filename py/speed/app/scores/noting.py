"""Notes what happens at a shared deal: a link comes, a try starts or ends, someone is removed."""

from collections.abc import Sequence

from speed.app.save.scores import MOST_TRIES, Noted, Removal, Score, Scores, Tries
from speed.app.save.store import Store
from speed.app.scores.book import ScoreBook, Try, key_of
from speed.app.scores.daily_deal import day_dealt
from speed.app.scores.people import person
from speed.app.shim.time import Time
from speed.race.record import Setup


def note_link(store: Store, time: Time, setup: Setup, scores: Sequence[Score]) -> None:
    """Merge a link's scores in."""
    book, at = ScoreBook.of(store, time), store[Scores].next_stamp(time.wall)
    new = [score for score in scores if not score.own and book.is_new(setup, score)]
    store.add(Scores(tuple(Noted(at, key_of(setup), score) for score in new)))
    keep_own(store, time, setup)


def note_start(store: Store, time: Time, setup: Setup) -> None:
    """Count a try at a shared or past daily deal. One that is given up has shown its cards too."""
    book, day = ScoreBook.of(store, time), day_dealt(setup, time.today)
    if book.is_shared(setup) or (day is not None and day < time.today):
        _count(store, time, setup, book.tries_at(setup) + 1)


def keep_own(store: Store, time: Time, setup: Setup, *more: Try) -> None:
    """Keep the player's best try at a deal, so that it outlasts its replay."""
    book, key = ScoreBook.of(store, time), key_of(setup)
    if tries := [*book.own_tries(setup), *more]:
        best = min(tries, key=lambda each: each.score.merit)
        if book.is_new(setup, best.score):
            at = store[Scores].next_stamp(time.wall)
            store.add(Scores((Noted(at, key, *best),)))
    if (count := book.tries_at(setup)) > 1:
        _count(store, time, setup, count)


def remove(store: Store, time: Time, who: int) -> None:
    """Take a person off every list."""
    _note_removal(store, time, who, removed=True)


def bring_back(store: Store, time: Time, score: Score) -> None:
    """Put a score's maker back on the lists, if they were removed."""
    if ScoreBook.of(store, time).is_removed(score):
        _note_removal(store, time, person(score), removed=False)


def _note_removal(store: Store, time: Time, who: int, *, removed: bool) -> None:
    store.add(Scores(removals=(Removal(store[Scores].next_stamp(time.wall), who, removed),)))


def _count(store: Store, time: Time, setup: Setup, number: int) -> None:
    scores, key, number = store[Scores], key_of(setup), min(number, MOST_TRIES)
    if all((each.deal, each.number) != (key, number) for each in scores.tries):
        store.add(Scores(tries=(Tries(scores.next_stamp(time.wall), key, number),)))
