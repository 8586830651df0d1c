"""Turns someone's finished deal into one that this player can try."""

from contextlib import suppress
from dataclasses import dataclass, replace

from speed.analysis.observations import observe
from speed.analysis.pace import pace
from speed.app.challenge import link as challenge_link
from speed.app.challenge.game import ChallengeGame
from speed.app.daily.game import DailyGame
from speed.app.frame.links import Link, LinkError
from speed.app.play.starter import DealStarter
from speed.app.replays.comparison import compare
from speed.app.replays.past_deal import PastDeal
from speed.app.save.replays import Replays
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.match.codec import RecordError
from speed.match.record import Setup
from speed.rivals.cast import REGULARS, Cast
from speed.rivals.measured import RIVAL_PACES
from speed.words import _, sentences


@dataclass
class ChallengeReceiver:
    """Offers Start on a deal, against the score of its `seat`."""

    store: Store
    time: Time
    cast: Cast
    starter: DealStarter

    def open_link(self, link: Link) -> None:
        """Offer the deal in a "#challenge=" link."""
        past = challenge_link.read(link)
        if obstacle := past.why_unplayable(self.cast):
            raise LinkError(obstacle)
        self.offer(past)

    def offer(self, past: PastDeal) -> None:
        """Offer a friend's deal, or the player's own as a ghost."""
        daily = DailyGame.dealing(past.record.setup, self.time.today)
        news = "" if past.own else _against_last_try(past, self.store)
        self.starter.offer(ChallengeGame(_for_one(past), past, daily, news))


def _for_one(past: PastDeal) -> Setup:
    """Give each other person's seat to the regular whose pace is nearest to theirs."""
    setup = past.record.setup
    players = list(setup.players)
    for seat in setup.people:
        if seat != past.seat:
            theirs = pace(observe(past.record, seat).searches) or max(RIVAL_PACES.values())
            free = (rival.id for rival in REGULARS if rival.id not in players)
            players[seat] = min((abs(RIVAL_PACES[who] - theirs), who) for who in free)[1]
    return replace(setup, players=tuple(players))


def _against_last_try(past: PastDeal, store: Store) -> str:
    """Say how the two compare already, as when a challenge has been sent back."""
    for saved in store[Replays].recent:
        with suppress(RecordError):
            own = PastDeal.saved(saved)
            sat_there = past.seat in own.record.setup.people and own.live_seat in {None, past.seat}
            if sat_there and _cards(own) == _cards(past) and own.record != past.record:
                lead, _title, gap = compare(own.by(past.seat).score, past.score)
                return "" if lead is None else sentences(_("You have played them before."), gap)
    return ""


def _cards(past: PastDeal) -> object:
    return past.record.setup.seed, past.record.setup.rules
