"""Messages as JSON arrays. Nothing that is read is trusted: every field has a type and a range."""

import json
from binascii import crc32
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from speed.engine.cards import new_pack
from speed.engine.rules import HAND, Rules
from speed.race.codec import MAX_DEAL_MS
from speed.race.live.account import ACTS_AN_ACCOUNT, Account, Digest, Excerpt, Leg
from speed.race.live.acts import ACTS_A_DEAL, Act, Kind
from speed.race.live.invitation import is_secret
from speed.race.live.stages import Stage
from speed.race.record import PERSON, Setup
from speed.race.room import facts, limits
from speed.race.room.facts import SEATS, count, random_id, stamp
from speed.race.room.line_up import LineUp
from speed.race.room.messages import REACTIONS, Echo, Memo, Presence, Report, Stance
from speed.race.room.outcomes import Outcome
from speed.race.room.people import Browser
from speed.race.room.room import Choice, Fact, Moves, Room
from speed.race.room.scores import Carried
from speed.race.room.sheets import Sheet
from speed.race.room.states import STATES
from speed.race.room.totals import Totals
from speed.readers import (
    Reader,
    UnreadableError,
    checked,
    flag,
    in_order,
    need,
    one_of,
    optional,
    row,
    text,
    whole,
)

_KINDS = (Choice, Moves, Browser, Totals, Carried, Outcome, Sheet)
_PARTS_OF_KIND = {
    Browser: range(1, 5),
    Outcome: range(5, 7),
    Totals: range(7, 8),
    Sheet: range(8, 24),
}
_PARTS = 24
_FACTS_WEIGHT = 7000
"""Facts may take this many bytes of a report, and fewer if they are mostly brackets."""
_BRACKET_WEIGHT = 12


class OtherVersionError(ValueError):
    """The text is from a site that speaks another version."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.newer = version > limits.VERSION


class _Entry(NamedTuple):
    part: int
    checksum: int
    weight: int


class Index(NamedTuple):
    """A copy of a room, summed up so that two devices can tell where theirs differ."""

    facts: dict[Fact, _Entry]
    parts: tuple[int, ...]
    checksum: int

    def outside(self, parts: tuple[int, ...]) -> list[Fact]:
        """List the facts in each part whose checksum is not the one given."""
        return [fact for fact, e in self.facts.items() if parts[e.part] != self.parts[e.part]]

    def first_that_fit(self, wanted: Iterable[Fact]) -> tuple[Fact, ...]:
        """Give as many of these facts as a report has room for, and at least one."""
        chosen: list[Fact] = []
        weight = 0
        for fact in wanted:
            weight += self.facts[fact].weight
            if chosen and weight > _FACTS_WEIGHT:
                break
            chosen.append(fact)
        return tuple(chosen)


def index(room: Room) -> Index:
    """Sum up a copy of a room."""
    entries = {fact: _entry(fact) for fact in room.facts}
    parts = [0] * _PARTS
    for part, checksum, _weight in entries.values():
        parts[part] = (parts[part] + checksum) % 2**32
    return Index(entries, tuple(parts), crc32(repr(parts).encode()))


def write(message: Report | Memo | str) -> str:
    """Give the text. In every version, past or to come, it is an array that starts with that."""
    body: object = message
    if isinstance(message, Report) and message.facts:
        tagged = [(_KINDS.index(type(fact)), fact) for fact in message.facts]
        body = [tagged if field is message.facts else field for field in message]
    return _ENCODER.encode([limits.VERSION, body])


def read(message: str) -> Report | str:
    """Give a report, or the secret that the room is moving to.

    Raise `OtherVersionError`, `facts.UnknownTermsError` or `UnreadableError`.
    """
    body = _body(_text(message), limits.MOST_BRACKETS)
    return _secret(body) if isinstance(body, str) else _report(body)


def read_memo(memo: str) -> Memo:
    """Raise `ValueError` unless the text is a memo of this version's."""
    return _memo(_body(memo, limits.MOST_BRACKETS + SEATS * ACTS_A_DEAL))


@lru_cache(maxsize=1024, typed=True)
def _entry(fact: Fact) -> _Entry:
    written = _ENCODER.encode(fact)
    size = len(written.encode())
    parts = _PARTS_OF_KIND.get(type(fact), range(1))
    key = sum(fact.browsers) if isinstance(fact, Outcome) else getattr(fact, "id", 0)
    weight = max(size, _BRACKET_WEIGHT * (1 + _brackets(written)))
    return _Entry(parts[key % len(parts)], crc32(written.encode()), weight)


def _brackets(message: str) -> int:
    return message.count("[") + message.count("{")


def _body(message: str, most_brackets: int) -> Any:
    # Deep nesting would overflow the parser's stack.
    need(_brackets(message) <= most_brackets)
    try:
        version, *rest = json.loads(message)
    except (ValueError, TypeError, RecursionError):
        version, rest = None, []
    if count(version) != limits.VERSION:
        raise OtherVersionError(version)
    need(len(rest) == 1)
    return rest[0]


def _encode(value: Rules | Setup) -> object:
    if isinstance(value, Setup):
        return value.seed, value.rules, value.players
    return facts.write_rules(value)


def _fact(value: Any) -> Fact:
    kind: int
    kind, fact = _tagged(value)
    return _FACT_READERS[kind](fact)


def _is_whole(line_up: LineUp) -> bool:
    setup, people = line_up.setup, len(line_up.browsers)
    has_seats = len(setup.players) == len(line_up.match) == setup.rules.seats
    return (
        has_seats and setup.people == list(range(people)) and max(line_up.match) < line_up.first_to
    )


def _account(most_acts: int) -> Reader[Account]:
    act = in_order(Act, _time, one_of(*get_args(Kind)), whole(0, HAND - 1), _card, _seat)
    account = in_order(
        Account,
        in_order(Leg, count, _time),
        one_of(*get_args(Stage)),
        whole(-MAX_DEAL_MS, MAX_DEAL_MS),
        flag,
        row(_acts_count, SEATS),
        row(_time, SEATS),
        row(in_order(Excerpt, _seat, _acts_count, row(act, most_acts)), 2 * SEATS),
        in_order(Digest, _time, random_id),
    )
    return checked(account, lambda each: len(each.have) == len(each.horizons))


def _account_if_any(value: Any) -> Account | None:
    """A peer can drive a deal past its limits, and that must not silence those who were in it."""
    try:
        return None if value is None else _short_account(value)
    except UnreadableError:
        return None


_ENCODER = json.JSONEncoder(
    separators=(",", ":"), default=_encode, ensure_ascii=False, check_circular=False
)

_text = text(limits.LONGEST_TEXT)
_secret = checked(_text, is_secret)
_time = whole(0, MAX_DEAL_MS)
_seat = whole(0, SEATS - 1)
_acts_count = whole(0, ACTS_A_DEAL)
_card = one_of(None, *new_pack(jokers=True))

_READERS = facts.readers(lambda make, **fields: in_order(make, *fields.values()))
_FACT_READERS: list[Reader[Fact]] = [_READERS[kind] for kind in _KINDS]
_tagged = in_order(lambda *both: both, whole(0, len(_KINDS) - 1), lambda fact: fact)
_setup = in_order(
    Setup,
    random_id,
    facts.rules,
    row(lambda who: PERSON if who == PERSON else facts.rival(who), SEATS),
)
_line_up = checked(
    in_order(LineUp, stamp, _setup, facts.players, facts.first_to, facts.match, _READERS[Sheet]),
    _is_whole,
)
_short_account = _account(ACTS_AN_ACCOUNT)
_stance = in_order(
    Stance,
    one_of(*STATES),
    one_of(*get_args(Presence)),
    flag,
    flag,
    flag,
    count,
    one_of(*REACTIONS),
    row(random_id, limits.MOST_CONTACTS),
)
_report = in_order(
    Report,
    stamp,
    random_id,
    stamp,
    stamp,
    facts.minute,
    row(in_order(Echo, random_id, stamp, stamp), limits.MOST_CONTACTS),
    _stance,
    random_id,
    checked(row(random_id, _PARTS), lambda parts: len(parts) in (0, _PARTS)),
    row(_fact, limits.MOST_BRACKETS),
    optional(random_id),
    _account_if_any,
    optional(_line_up),
)
_memo = in_order(Memo, random_id, _line_up, _account(ACTS_A_DEAL))
