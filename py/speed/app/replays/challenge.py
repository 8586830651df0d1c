"""Somebody's deal to beat: the same shuffle, rules and rivals, with their ghost on the race bar."""

from collections.abc import Sequence
from typing import Any, Self

from speed.app.links import Link, LinkError
from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.players import players_of
from speed.app.play.playing import start
from speed.app.play.ready import ReadyScreen
from speed.app.replays.past_deal import PastDeal
from speed.app.replays.report import outcome
from speed.app.words import count, seconds
from speed.engine.deal import Deal
from speed.engine.events import Played
from speed.match.codec import decode, encode
from speed.match.record import Setup
from speed.rivals.cast import UnknownRivalError


class ChallengeGame(Game):
    """The score to beat is the first seat's. Like any known shuffle, it earns no stars."""

    kind = "challenge"
    parent = "start"

    def __init__(self, past: PastDeal) -> None:
        if obstacle := why_unplayable(past):
            raise LinkError(obstacle)
        super().__init__(past.record.setup)
        self.past = past

    def notes(self) -> Any:
        past = self.past
        return {"record": encode(past.record), "relaxed": past.relaxed, "own": bool(past.names)}

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        record = decode(str(notes["record"]))
        if record.setup != setup:
            raise ValueError("the challenge is for another deal")
        return cls(PastDeal(record, "", bool(notes["relaxed"]), ("You",) if notes["own"] else ()))

    def is_unseen(self) -> bool:
        return False

    def heading(self) -> str:
        return "Race your ghost" if self.past.names else "Challenge"

    def intro(self) -> str:
        relaxed = " That was in relaxed mode." if self.past.relaxed else ""
        return f"{outcome(self.past)}{relaxed} Same cards: can you beat the ghost on the race bar?"

    def ghost(self) -> Sequence[int]:
        events = self.past.end.events
        return [event.at for event in events if isinstance(event, Played) and event.seat == 0]

    def finish(self, page: Page, ending: Ending) -> Verdict:
        rival = "your ghost" if self.past.names else "your friend"
        note = compare(ending.deal, self.past.end, rival)
        return Verdict([Button("Retry", lambda: start(page, self))], note)


def open_challenge(page: Page, link: Link) -> None:
    """Offer Start on the deal in a "#challenge=" link."""
    page.show(ReadyScreen(page, ChallengeGame(PastDeal.linked(link, "challenge"))))


def why_unplayable(past: PastDeal) -> str:
    """Say why a deal can't be a challenge here, if it can't."""
    setup = past.record.setup
    if past.end.winner is None:
        return "This deal was never finished, so there is nothing to beat."
    if setup.people not in ([0], [0, 1]):
        return "This deal has no seat for you."
    try:
        players_of(setup)
    except UnknownRivalError as error:
        return str(error)
    return ""


def compare(ours: Deal, theirs: Deal, rival: str) -> str:
    """Judge two tries from the first seat. A win beats a loss; then less time, or fewer cards."""
    won, they_won = ours.winner == 0, theirs.winner == 0
    if won != they_won:
        return f"You won a deal that {rival} lost!" if won else f"Not yet: {rival} won this deal."
    if won:
        lead = theirs.now - ours.now
        gap = seconds(abs(lead), 1 if abs(lead) >= 100 else 3)
    else:
        lead = theirs.seats[0].left - ours.seats[0].left
        gap = count(abs(lead), "card")
    if not lead:
        return f"A dead heat with {rival}."
    return f"You beat {rival} by {gap}!" if lead > 0 else f"Not yet: {gap} behind {rival}."
