"""A deal against the Coach, whose pace is set before it and stays put until it ends."""

from typing import Any, Self

from speed.analysis.pace import FORM_DEALS
from speed.analysis.sparring import Bout, next_pace
from speed.app.play.game import Button, Ending, Game, Intro, Verdict
from speed.app.play.pace import playing_pace
from speed.app.save.progress import Progress
from speed.app.save.replays import Replays
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.engine.rules import STANDARD_RULES
from speed.race.record import PERSON, Setup
from speed.rivals.cast import Cast
from speed.words import _, seconds, sentences

_UNREAD_PACE_MS = 2000
"""Whoever has played, but whose pace could not be read, is taken to be this slow."""


def margin_of(ending: Ending) -> int:
    """Give the cards that the rival still holds, less the player's. A Sprint has no margin."""
    seats, seat = ending.deal.seats, ending.game.local[0]
    return 0 if ending.deal.rules.is_solo else seats[1 - seat].left - seats[seat].left


def bouts(progress: Progress) -> list[Bout]:
    """List the sparring deals, oldest first."""
    return [Bout(line.sparring_ms, line.margin) for line in progress.lines if line.sparring_ms]


def sparring_pace(store: Store) -> int:
    """Say how fast the Coach will play next. Old bouts say less than the player's pace does."""
    progress, unread = store[Progress], _UNREAD_PACE_MS if store[Replays].recent else None
    is_current = store[Settings].slowdown == 1 and any(
        line.sparring_ms for line in progress.lines[-FORM_DEALS:]
    )
    return next_pace(bouts(progress) if is_current else [], playing_pace(store) or unread)


class SparringGame(Game):
    """It earns no stars: the rival is meant to win half the time."""

    kind = "sparring"
    offered_by = "free"
    gives_tips = True

    def __init__(self, sparring_ms: int, seed: int) -> None:
        super().__init__(
            Setup(seed, STANDARD_RULES, (PERSON, f"pace:{sparring_ms}")), f"sparring:{sparring_ms}"
        )
        self.sparring_ms = sparring_ms

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        game = cls(int(setup.players[1].removeprefix("pace:")), setup.seed)
        if game.setup != setup:
            raise ValueError("not a sparring deal")
        return game

    def introduce(self, cast: Cast, store: Store, time: Time) -> Intro:
        latest = bouts(store[Progress])[-FORM_DEALS:]
        wins = sum(bout.margin > 0 for bout in latest)
        lately = _("You won {won} of your last {all}.").format(won=wins, all=len(latest))
        terms = _("The Coach plays at your level. He changes pace between deals, never during one.")
        return Intro(sentences(terms, lately if latest else ""))

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        pace, terms = self.sparring_ms, _("A relaxed deal leaves the Coach’s pace as it is.")
        if not ending.relaxed:
            pace = next_pace([*bouts(store[Progress]), Bout(self.sparring_ms, margin_of(ending))])
            terms = _("Next deal, the Coach plays at {time} a card.").format(time=seconds(pace, 2))
        again = Button(_("Spar again"), SparringGame(pace, ending.next_seed))
        return Verdict([again], terms=terms, is_guided=True)
