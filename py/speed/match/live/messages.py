"""What devices tell each other. A report is its sender's whole state, so only the latest counts."""

from typing import Literal, NamedTuple, TypeAlias

from speed.engine.rules import Rules
from speed.match.live.acts import Act
from speed.match.record import PERSON, Setup

HOST = 0
"""The id of the device that made the invitation."""
REACTIONS = ("hello", "nice", "oops", "good-game")

Presence: TypeAlias = Literal["here", "joining", "paused", "away", "left"]
Stage: TypeAlias = Literal["stopped", "running", "over"]
Cause: TypeAlias = Literal["left", "lost", "waited", "changed"]


class Greeting(NamedTuple):
    """How a person is shown to the others."""

    name: str = ""
    face: str = ""
    back: str = ""


class Member(NamedTuple):
    """A person who has a seat."""

    device: int
    greeting: Greeting


class Terms(NamedTuple):
    """What the host has chosen to play."""

    rules: Rules
    first_to: int
    rivals: tuple[str, ...]
    """Who takes each seat after the first, while no person has it."""


class Leg(NamedTuple):
    """A stretch of a deal that is played without a pause."""

    number: int = 0
    since: int = 0
    """The deal's time at its start."""
    starts: int | None = None
    """By the host's clock. A new deal's first leg never starts: it only gathers everyone."""


class Score(NamedTuple):
    """By seat: deals won in this match, and matches won at this table."""

    deals: tuple[int, ...]
    matches: tuple[int, ...]

    @classmethod
    def nil(cls, seats: int) -> "Score":
        """Give the score before anything has been won."""
        return cls((0,) * seats, (0,) * seats)

    def after(self, winner: int, first_to: int) -> "Score":
        """Count a deal."""
        deals = _one_more(self.deals, winner)
        won = deals[winner] >= first_to
        return Score(deals, _one_more(self.matches, winner) if won else self.matches)

    def onward(self, first_to: int) -> "Score":
        """Give the score that the next deal starts from."""
        over = max(self.deals) >= first_to
        return self._replace(deals=(0,) * len(self.deals)) if over else self


class Parting(NamedTuple):
    """Why the table went back to the lobby, and on whose account."""

    cause: Cause
    member: Member
    seat: int


class Table(NamedTuple):
    """All that the host decides. The order of moves is no part of it."""

    serial: int
    terms: Terms
    members: tuple[Member, ...]
    """By seat. The host has the first."""
    score: Score
    """Before the deal, if there is one."""
    deal: int = 0
    """The deal's number, or 0 in the lobby."""
    seed: int = 0
    leg: Leg = Leg()
    parting: Parting | None = None

    @property
    def devices(self) -> list[int]:
        """Whose each person's seat is."""
        return [member.device for member in self.members]

    @property
    def is_full(self) -> bool:
        """Whether every seat has a person in it."""
        return len(self.members) >= self.terms.rules.seats

    @property
    def setup(self) -> Setup:
        """The deal, with rivals in the empty seats."""
        people, rules = len(self.members), self.terms.rules
        rivals = self.terms.rivals[people - 1 : rules.seats - 1]
        return Setup(self.seed, rules, (PERSON,) * people + rivals)


class Progress(NamedTuple):
    """How far a device has got in a leg."""

    leg: int
    stage: Stage
    horizon: int
    """A promise: it will make no more moves before this time of the deal's."""
    have: tuple[int, ...]
    """How many acts it has of each person, its own included. This is the only acknowledgement."""
    first: int = 0
    acts: tuple[Act, ...] = ()
    """Its own, from number `first`: those that somebody still lacks."""


class Echo(NamedTuple):
    """The latest report heard from another device, for its clock and as proof of being live."""

    device: int
    life: int
    sent: int
    held: int
    direct: bool


class Report(NamedTuple):
    """The only message."""

    device: int
    life: int
    """Rises at each reload."""
    number: int
    sent: int
    echoes: tuple[Echo, ...]
    greeting: Greeting
    presence: Presence
    table_seen: int
    again: int
    """The number of the deal after which this person wants another."""
    reactions: int
    reaction: str
    progress: Progress | None
    table: Table | None
    """From the host, until everyone has seen it."""


class Memo(NamedTuple):
    """What a device needs after a reload, to keep every promise that it has made."""

    device: int
    life: int
    table: Table | None
    again: int
    logs: tuple[tuple[Act, ...], ...]
    horizons: tuple[int, ...]


def _one_more(counts: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([count + (each == seat) for each, count in enumerate(counts)])
