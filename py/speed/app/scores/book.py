"""All that this device knows of who scored what. `noting.py` adds to it."""

from binascii import crc32
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from speed.analysis.observations import observe
from speed.analysis.pace import pace
from speed.app.save.daily import Daily
from speed.app.save.names import Names
from speed.app.save.replays import Replays, SavedDeal
from speed.app.save.scores import Score, Scores
from speed.app.save.store import Store
from speed.app.scores.daily_deal import day_dealt
from speed.app.scores.people import id_from, is_copy, known_as, person, same_people, sealed
from speed.app.scores.ranking import Comparison, Ranking, compare
from speed.app.shim.time import Time
from speed.race.codec import RecordError, decode, encode, setup_of
from speed.race.record import Record, Setup
from speed.rivals.cast import REGULARS
from speed.rivals.measured import RIVAL_PACES

_CACHED = 64


class Try(NamedTuple):
    """One of the player's own finished tries, move by move."""

    score: Score
    record: str
    seat: int


@lru_cache(maxsize=_CACHED)
def key_of(setup: Setup) -> str:
    """Name a deal: its seed, then a checksum of its rules and seats."""
    return f"{setup.seed}-{crc32(encode(Record(setup)).encode()):08x}"


def for_one(record: Record, seat: int) -> Setup:
    """Give the deal that a seat played, with a regular of about their pace for any other person."""
    setup = record.setup
    return _with_stand_ins(record, seat) if len(setup.people) > 1 else setup


@lru_cache(maxsize=_CACHED)
def _with_stand_ins(record: Record, seat: int) -> Setup:
    players = list(record.setup.players)
    for other in record.setup.people:
        if other != seat:
            theirs = pace(observe(record, other).searches) or max(RIVAL_PACES.values())
            free = (rival.id for rival in REGULARS if rival.id not in players)
            players[other] = min((abs(RIVAL_PACES[who] - theirs), who) for who in free)[1]
    return replace(record.setup, players=tuple(players))


@dataclass(frozen=True)
class ScoreBook:
    """The parts of a save that have scores in them. What it works out lasts until one changes."""

    scores: Scores
    replays: Replays
    daily: Daily
    name: str
    today: int

    @staticmethod
    def of(store: Store, time: Time) -> "ScoreBook":
        name = str(store[Names].of(0))
        return _open(store[Scores], store[Replays], store[Daily], name, time.today)

    def ranking(self, setup: Setup) -> Ranking:
        """List everyone at a deal for one person, or nobody if the player is alone there."""
        if setup.seed not in self._seeds:
            return Ranking(setup.rules)
        if setup not in self._rankings:
            friends = self.friends_among(self._by_deal.get(key_of(setup), ()))
            own = [score] if friends and (score := self.own(setup)) else []
            self._rankings[setup] = Ranking.of(setup.rules, [*friends, *own])
        return self._rankings[setup]

    def ranking_at(self, record: Record, seat: int) -> Ranking:
        """Do the same for a deal that has been played."""
        is_known = record.setup.seed in self._seeds  # Finding stand-ins is slow.
        return self.ranking(for_one(record, seat) if is_known else record.setup)

    def judge(
        self, record: Record, seat: int, score: Score, against: Sequence[Score]
    ) -> Comparison | None:
        """Set one of the player's tries beside their friends', or else the ghost that it raced."""
        if (ranking := self.ranking_at(record, seat)).friends:
            return ranking.judge(score)
        ghost = next((each for each in against if each.own), None)
        return compare(score, ghost, record.setup.rules) if ghost else None

    def friends_among(self, scores: Sequence[Score]) -> list[Score]:
        """Keep those of other people, unless they have been removed or are there twice."""
        with_ids = [score for score in scores if score.who]
        return [
            self._identified(score)
            for score in scores
            if not (score.own or score.who in self._secrets or self.is_removed(score))
            and (score.who or not any(is_copy(score, other) for other in with_ids))
        ]

    def own(self, setup: Setup) -> Score | None:
        """Give the score that stands for the player, with their id if they have sent any."""
        key = key_of(setup)
        known = [each for each in self._by_deal.get(key, ()) if each.who in self._secrets]
        # A link may bring one from the player's other device.
        sent = [each for each in known if each == sealed(each, key, self._secrets[each.who])]
        if not (scores := [*(each.score for each in self.own_tries(setup)), *sent]):
            return None
        best = min(scores, key=lambda score: score.merit)
        is_daily = day_dealt(setup, self.today) is not None
        tries = 1 if is_daily else max(self.tries_at(setup), *(each.tries for each in scores))
        best = replace(best, name=self.name, own=True, tries=tries)
        if not (secrets := self.scores.secrets):
            return best
        return known_as(sealed(best, key, secrets[0].number), self._secrets)

    def own_tries(self, setup: Setup) -> list[Try]:
        """List those kept here that may stand, best first."""
        key, day = key_of(setup), day_dealt(setup, self.today)
        tries = [
            Try(each.score, each.record, each.seat)
            for each in self.scores.noted
            if each.deal == key and each.record
        ]
        kept = {each.record for each in tries}  # Their scores are known, and refereeing is slow.
        for first in self.daily.tries:
            if first.day == day and first.record not in kept:
                tries += _tries_in(first.record, 0, relaxed=first.relaxed)
        is_daily = day is not None
        if not is_daily or all(each.score.practice for each in tries):
            for saved in self._replays_of(setup):
                marks = {"relaxed": saved.relaxed, "paused": saved.paused, "practice": is_daily}
                tries += _tries_in(saved.record, saved.live_seat, **marks)
        return sorted(tries, key=lambda each: each.score.merit)

    def ghost(self, setup: Setup) -> Try | None:
        """Give the best of them whose moves can be sent."""
        found = ((each, _played(each.record, each.seat)) for each in self.own_tries(setup))
        whole = (each for each, played in found if played and played[1].seat == each.seat)
        return next(whole, None)

    def tries_at(self, setup: Setup) -> int:
        """Count the player's tries at a deal, whether or not they were finished."""
        key = key_of(setup)
        counted = [each.number for each in self.scores.tries if each.deal == key]
        return max([len(self._replays_of(setup)), *counted])

    def has_tried(self, setup: Setup, but_for: int = 0) -> bool:
        """Say whether the player has seen a deal's cards, not counting so many of their tries."""
        day = day_dealt(setup, self.today)
        is_known = day is not None and self.daily.has_tried(day)
        return is_known or bool(self.own(setup)) or self.tries_at(setup) > but_for

    def is_own(self, setup: Setup, score: Score) -> bool:
        """Say whether a score in a link is the player's. One with no id must match a try here."""
        if score.who:
            return score.who in self._secrets
        if person(score) in map(person, self._by_deal.get(key_of(setup), ())):
            return False
        tries = self.own_tries(setup)
        return any(is_copy(score, replace(each.score, name=self.name)) for each in tries)

    def is_removed(self, score: Score) -> bool:
        """Say whether its maker is on no list."""
        ids = {person(score), *self._identified(score).ids}
        latest = (each for each in reversed(self.scores.removals) if each.who in ids)
        return next((each.removed for each in latest), False)

    def is_shared(self, setup: Setup) -> bool:
        """Say whether a deal has come in a link, or gone out in one."""
        return setup.seed in self._seeds and key_of(setup) in self._by_deal

    def is_new(self, setup: Setup, score: Score) -> bool:
        """Say whether a score has yet to be noted."""
        key = key_of(setup)
        return all((each.deal, each.score) != (key, score) for each in self.scores.noted)

    @property
    def has_friends(self) -> bool:
        """Whether anyone else is on a list."""
        return any(self.friends_among(scores) for scores in self._by_deal.values())

    @cached_property
    def _by_deal(self) -> dict[str, list[Score]]:
        """The scores at each deal. A replay keeps those of the link that it answered."""
        scores: dict[str, list[Score]] = {}
        for each in self.scores.noted:
            scores.setdefault(each.deal, []).append(each.score)
        for saved in self._saved:
            if saved.against and (setup := _setup(saved.record)):
                scores.setdefault(key_of(setup), []).extend(saved.against)
        return scores

    @cached_property
    def _seeds(self) -> set[int]:
        seeds = (key.partition("-")[0] for key in self._by_deal)
        return {int(seed) for seed in seeds if seed.isdecimal()}

    @cached_property
    def _rankings(self) -> dict[Setup, Ranking]:
        return {}

    @cached_property
    def _saved(self) -> set[SavedDeal]:
        return {*self.replays.recent, *(best.deal for best in self.replays.bests)}

    @cached_property
    def _secrets(self) -> dict[int, int]:
        """By the id that each gives."""
        return {id_from(each.number): each.number for each in self.scores.secrets}

    @cached_property
    def _same_people(self) -> dict[int, set[int]]:
        return same_people(score for scores in self._by_deal.values() for score in scores)

    def _identified(self, score: Score) -> Score:
        return known_as(score, score.ids | self._same_people.get(score.who, set()))

    def _replays_of(self, setup: Setup) -> list[SavedDeal]:
        def is_at(saved: SavedDeal) -> bool:
            theirs = _setup(saved.record)
            if theirs and theirs.seed == setup.seed and len(theirs.people) > 1:
                played = _played(saved.record, saved.live_seat)
                return played is not None and played[0] == setup
            return theirs == setup

        return sorted(filter(is_at, self._saved))


_open = lru_cache(maxsize=1)(ScoreBook)


@lru_cache(maxsize=_CACHED)
def _setup(record: str) -> Setup | None:
    with suppress(RecordError):
        return setup_of(record)
    return None


def _tries_in(
    record: str, seat: int | None, *, relaxed: bool, paused: bool = False, practice: bool = False
) -> list[Try]:
    """Give the player's try in a stored record, unless that is damaged or unfinished."""
    if not (played := _played(record, seat)):
        return []
    score = replace(played[1].score, relaxed=relaxed, paused=paused, practice=practice)
    return [played[1]._replace(score=score)]


@lru_cache(maxsize=_CACHED)
def _played(text: str, seat: int | None) -> tuple[Setup, Try] | None:
    try:
        record = decode(text)
    except RecordError:
        return None
    end, people = record.replay(), record.setup.people
    if end.winner is None or not people:
        return None
    seat = seat if seat is not None and seat in people else people[0]
    return for_one(record, seat), Try(replace(Score.of(end, seat), own=True), text, seat)
