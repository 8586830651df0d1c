"""What everyone in a room shares. Copies can be merged in any order, and any number of times."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import NamedTuple, TypeAlias, TypeVar

from speed.engine.deal import Deal
from speed.names import told_apart
from speed.race.room.line_up import LineUp
from speed.race.room.outcomes import (
    JUDGED_ON,
    MOST_OUTCOMES,
    Match,
    Outcome,
    handicap_for,
    lead_in,
)
from speed.race.room.people import Browser, Member, People, Place, Profile
from speed.race.room.scores import Carried, Scores
from speed.race.room.sheets import Sheet
from speed.race.room.stamps import CIRCLE, after, is_later, later
from speed.race.room.terms import Handicap, Terms
from speed.race.room.totals import Totals, counts_of

MOST_MOVES = 8
_FORMER_MEMBERS = 4


class Choice(NamedTuple):
    """The terms that were chosen last."""

    stamp: int = 0
    terms: Terms = Terms()


class Moves(NamedTuple):
    """A checksum of each link that the room has had before, latest last."""

    stamp: int = 0
    links: tuple[int, ...] = ()


Fact: TypeAlias = Choice | Moves | Browser | Totals | Carried | Outcome | Sheet
"""The pieces in which a room is sent."""
F = TypeVar("F", bound=Fact)


@dataclass(frozen=True)
class Room:
    """It keeps what happened by browser, and answers by person. Each change gives a new room."""

    people: People = People()  # noqa: RUF009
    choice: Choice = Choice()  # noqa: RUF009
    moves: Moves = Moves()  # noqa: RUF009
    outcomes: tuple[Outcome, ...] = ()
    scores: Scores = Scores()  # noqa: RUF009

    @property
    def facts(self) -> list[Fact]:
        """All that it holds, with what a newcomer needs most first."""
        scores = self.scores
        first: list[Fact] = [self.choice, self.moves, *self.people.browsers]
        return [*first, scores.totals, *scores.carried, *self.outcomes, *scores.sheets]

    @property
    def members(self) -> dict[int, Member]:
        """By id, those who have a place, as they joined."""
        return self.people.members

    @cached_property
    def former_members(self) -> list[Member]:
        """The last few who have played here, and have no place now."""
        placeless = self.wins.keys() - self.members.keys()
        former = [each for each in self.people.everyone.values() if each.id in placeless]
        return sorted(former, key=lambda each: -each.place.stamp)[:_FORMER_MEMBERS]

    @cached_property
    def names(self) -> dict[int, str]:
        """Those of the members and former members. Whoever had a name first has it unnumbered."""
        people = [e for e in (*self.members.values(), *self.former_members) if e.greeting.name]
        people.sort(key=lambda each: each.named)
        names = told_apart(each.greeting.name for each in people)
        return {each.id: name for each, name in zip(people, names, strict=True)}

    @cached_property
    def left_on_old_link(self) -> list[int]:
        """The members who have not been here since the room last moved."""
        return [
            each.id
            for each in self.members.values()
            for link in self.moves.links[-1:]
            if all(browser.profile.moved_from != link for browser in each.browsers)
        ]

    @cached_property
    def terms(self) -> Terms:
        """What the room plays. A handicap follows anyone who has since said who they are."""
        terms = self.choice.terms._replace(handicaps=())
        for *pair, cards in self.choice.terms.handicaps:
            quicker, slower = map(self.people.person, pair)
            if quicker != slower:
                terms = terms.with_handicap(Handicap(quicker, slower, cards))
        return terms

    @cached_property
    def wins(self) -> Counter[int]:
        """How many deals each person has ever won here."""
        return self._by_person(self.scores.counts.wins)

    @cached_property
    def wins_over(self) -> Counter[tuple[int | None, int | None]]:
        """How many deals each person has won with each other one at the table."""
        person, pairs = self.people.person, Counter[tuple[int | None, int | None]]()
        for (winner, loser), count in self.scores.counts.over.items():
            pairs[person(winner), person(loser)] += count
        return pairs

    @cached_property
    def latest(self) -> Outcome | None:
        """The last deal that had a result."""
        return reduce(later, self.outcomes) if self.outcomes else None

    @cached_property
    def winner(self) -> int | None:
        """Who stays on, if a person won that deal."""
        if not self.latest or self.latest.winner is None:
            return None
        return self.people.person(self.latest.browsers[self.latest.winner])

    @cached_property
    def played(self) -> dict[int, int]:
        """For each person, the place of their last deal among the outcomes, counting from 1."""
        newest = self.latest.stamp if self.latest else 0
        outcomes = sorted(self.outcomes, key=lambda e: (newest - e.stamp) % CIRCLE, reverse=True)
        return {person: nth for nth, e in enumerate(outcomes, 1) for person in self.seated(e)}

    def seated(self, deal: LineUp | Outcome) -> list[int]:
        """List a deal's people, by seat."""
        return [self.people.person(each) for each in deal.browsers]

    def stamp_for(self, people: Collection[int], wall: int) -> int:
        """Stamp a deal, so that it comes after the latest and after these people's own last."""
        stamp = wall
        for outcome in (self.latest, self._tables.get(frozenset(people))):
            # `without_match` may yet stamp that one again.
            stamp = after(after(outcome.stamp, 0) if outcome else 0, stamp)
        return stamp

    def wins_of_browser(self, browser: int) -> int:
        """Count the wins that go where a browser does: its own, and those of any that claim it."""
        people = self.people
        wins = self.scores.counts.wins.items()
        also = set(people[browser].profile.also)
        chains = [(people.chain(each), count) for each, count in wins]
        return sum(count for chain, count in chains if browser in chain and also.isdisjoint(chain))

    def wins_on(self, sheets: Iterable[Sheet]) -> Counter[int]:
        """Count each person's wins on some sheets."""
        return self._by_person(counts_of(sheets).wins)

    def matches(self, tonight: Iterable[Sheet]) -> list[Match]:
        """List the members' matches that are under way on these sheets, latest first."""
        sheets, terms = {each.id for each in tonight}, self.terms
        tables = self._by_table(each for each in self.outcomes if each.sheet in sheets)
        outcomes = sorted(tables.values(), key=lambda each: each.stamp, reverse=True)
        return [
            Match(people, each.match)
            for each in outcomes
            if len(each.match) == terms.rules.seats and max(each.match) < terms.first_to
            if len(people := tuple(self.seated(each))) == len(self.members.keys() & people)
        ]

    def handicap_offer(self, one: int, other: int) -> Handicap | None:
        """Give the handicap that two people's deals call for, unless they have it already."""
        present = self.terms.handicap_between(one, other)
        return handicap_for(one, other, self._leads([one, other]), present)

    def would_deal(self, line_up: LineUp) -> bool:
        """Say whether the terms would deal the same people this very deal."""
        setup = self.terms.setup_for(self.seated(line_up), line_up.seed)
        return (setup, self.terms.first_to) == (line_up.setup, line_up.first_to)

    def results_since(self, line_up: LineUp) -> int:
        """Count the results at a deal's table since it was dealt. The first is its own."""
        before, sheet = line_up.table, self.scores.copy_of(line_up.sheet)
        return max(0, sum(sheet.table(before.browsers).wins) - sum(before.wins)) if sheet else 0

    def given_up_by(self, line_up: LineUp) -> int | None:
        """Say who has ended a deal with no result, if anyone has."""
        return self._given_up.get(line_up.seed)

    def is_done(self, line_up: LineUp) -> bool:
        """Say whether this very deal has ended."""
        is_folded = self.scores.totals.holds(line_up.sheet)
        return is_folded or self.results_since(line_up) > 0 or self.given_up_by(line_up) is not None

    def merged(self, facts: Sequence[Fact], present: Collection[int] = ()) -> "Room":
        """Take in some or all of another copy's facts. No limit pushes out a `present` browser."""
        totals = (Totals(), *_only(Totals, facts))[-1]
        scores = self.scores.merged(Scores(_only(Sheet, facts), totals, _only(Carried, facts)))
        room = Room(
            self.people.merged(_only(Browser, facts)).trimmed(present, scores),
            reduce(later, _only(Choice, facts), self.choice),
            reduce(later, _only(Moves, facts), self.moves),
            _latest_outcomes([*self.outcomes, *_only(Outcome, facts)], scores),
            scores,
        )
        return self if room == self else room

    def with_place(self, browser: int, wall: int) -> "Room":
        """Give a browser's person a place, with any score that they had before."""
        return replace(self, people=self.people.with_place(browser, wall))

    def without(self, people: Collection[int], wall: int) -> "Room":
        """Clear these people's places."""
        return replace(self, people=self.people.without(people, wall))

    def with_profile(self, browser: int, profile: Profile, wall: int) -> "Room":
        """Change what a browser says of itself."""
        stamp = after(self.people[browser].profile.stamp, wall)
        news = Browser(browser, profile._replace(stamp=stamp))
        return replace(self, people=self.people.merged([news]))

    def under(self, terms: Terms, wall: int) -> "Room":
        """Change the terms."""
        return replace(self, choice=Choice(after(self.choice.stamp, wall), terms))

    def moved_from(self, link: int, wall: int) -> "Room":
        """Note the checksum of a link that the room has just left."""
        links = (*self.moves.links, link)[-MOST_MOVES:]
        return replace(self, moves=Moves(after(self.moves.stamp, wall), links))

    def with_wins_of(self, old: "Membership") -> "Room":
        """Take in what was won on an old link. Those left behind there can change nothing else."""
        browsers = [
            each._replace(place=Place(stamp=1))  # Cleared long ago, so that they can be claimed.
            for each in old.room.people.browsers
            if each.id == old.browser or each.id not in self.people
        ]
        scores, moves = old.room.scores, self.moves
        facts: list[Fact] = [*browsers, *scores.carried, *scores.sheets]
        # The mover's copy may have been a new one, which lacked the totals and the earlier links.
        stamp = scores.totals.stamp
        if is_later(moves.stamp, stamp) or all(
            is_later(e.stamp, stamp) for e in self.scores.sheets
        ):
            facts.append(scores.totals)
        earlier = [each for each in old.room.moves.links if each not in moves.links]
        if (links := (*earlier, *moves.links)[-MOST_MOVES:]) != moves.links:
            facts.append(Moves(after(moves.stamp, 0), links))
        return self.merged(facts)

    def folded(self) -> "Room":
        """Add the oldest sheets to the totals. Only a copy that its players agree on may."""
        scores = self.scores.folded(self.people)
        return self if scores is self.scores else replace(self, scores=scores)

    def without_match(self, match: Match) -> "Room":
        """End a match by choice, unless it turns out that its people have played on."""
        theirs = [e for e in self.outcomes if e.match and {*self.seated(e)} == {*match.people}]
        return self.merged(
            [each._replace(stamp=after(each.stamp, 0), winner=None, match=()) for each in theirs]
        )

    def after_result(self, line_up: LineUp, deal: Deal) -> "Room":
        """Count a deal that was won. To count it again changes nothing."""
        winner = deal.winner
        if winner is None:
            return self
        sheet, match = line_up.sheet_after(winner), line_up.match_after(winner)
        if self.results_since(line_up):
            return self.merged([sheet])
        leads = self._leads(self.seated(line_up))
        outcome = Outcome(
            line_up.stamp,
            line_up.browsers,
            sheet.id,
            winner if winner < len(line_up.browsers) else None,
            match if match[winner] < line_up.first_to else (),
            (*leads, lead_in(deal))[-JUDGED_ON:] if len(deal.seats) == 2 else leads,
        )
        return self.merged([sheet, outcome])

    @cached_property
    def _given_up(self) -> dict[int | None, int]:
        return {each.profile.gave_up: self.people.person(each.id) for each in self.people.browsers}

    @cached_property
    def _tables(self) -> dict[frozenset[int], Outcome]:
        return self._by_table(self.outcomes)

    def _by_table(self, outcomes: Iterable[Outcome]) -> dict[frozenset[int], Outcome]:
        """Give the last of these between each group of people, in whichever browsers."""
        tables: dict[frozenset[int], Outcome] = {}
        for outcome in outcomes:
            people = frozenset(self.seated(outcome))
            tables[people] = later(tables.get(people, outcome), outcome)
        return tables

    def _leads(self, people: Sequence[int]) -> tuple[int, ...]:
        """Give the first of these people's leads."""
        if not (outcome := self._tables.get(frozenset(people))):
            return ()
        is_first = self.seated(outcome)[0] == people[0]
        return tuple([lead if is_first else -lead for lead in outcome.leads])

    def _by_person(self, wins: Counter[int]) -> Counter[int]:
        people: Counter[int] = Counter()
        for browser, count in wins.items():
            people[self.people.person(browser)] += count
        return people


class Membership(NamedTuple):
    """What a browser keeps of one room, beside its secret."""

    browser: int | None = None
    """Its own id there, which it draws at its first visit."""
    opened: int = 0
    """The stamp of its last visit."""
    room: Room = Room()
    same_as: int | None = None
    """A browser that an import or an old link shows to be this person's, until the next visit."""

    @property
    def me(self) -> int | None:
        """This person's id."""
        browser = self.browser if self.same_as is None else self.same_as
        return None if browser is None else self.room.people.person(browser)

    @property
    def own(self) -> list[int]:
        """The browsers that this copy must never forget."""
        return [each for each in (self.browser, self.same_as) if each is not None]

    def merged(self, other: "Membership") -> "Membership":
        """Know all that either copy does, and otherwise go by the one that was opened later."""
        earlier, latest = sorted([self, other], key=lambda each: repr(each._replace(room=Room())))
        if is_later(earlier.opened, latest.opened):
            latest = earlier
        return latest._replace(room=self.room.merged(other.room.facts, latest.own))


def _only(kind: type[F], facts: Iterable[Fact]) -> tuple[F, ...]:
    return tuple([each for each in facts if isinstance(each, kind)])


def _latest_outcomes(outcomes: Iterable[Outcome], scores: Scores) -> tuple[Outcome, ...]:
    tables: dict[frozenset[int], Outcome] = {}
    for each in outcomes:
        table = frozenset(each.browsers)
        tables[table] = later(tables.get(table, each), each)
    # The newest sheet's come first, or a peer could fill every place with the highest stamps.
    newest = scores.sheets[-1].id if scores.sheets else None
    ranked = sorted(tables.values(), key=lambda each: (each.sheet == newest, each[:2]))
    return tuple(sorted(ranked[-MOST_OUTCOMES:], key=lambda each: each[:2]))
