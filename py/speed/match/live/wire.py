"""Reports as JSON arrays. Nothing that is read is trusted: every field has a type and a range."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, get_args

from speed.engine.cards import new_pack
from speed.engine.chance import SEEDS
from speed.engine.rules import HAND, MAX_HANDICAP, OPTIONS, SEAT_COUNTS, Rules
from speed.match.codec import MAX_DEAL_MS
from speed.match.live import limits
from speed.match.live.acts import ACTS_A_DEAL, Act, Kind
from speed.match.live.messages import (
    HOST,
    REACTIONS,
    Cause,
    Echo,
    Greeting,
    Leg,
    Member,
    Memo,
    Parting,
    Presence,
    Progress,
    Report,
    Score,
    Stage,
    Table,
    Terms,
)
from speed.rivals.cast import REGULARS

T = TypeVar("T")
Reader: TypeAlias = Callable[[Any], T]

_SEATS = max(SEAT_COUNTS)
_MOST_BRACKETS = 200


class MalformedError(ValueError):
    """The text is not a report."""


class OtherVersionError(ValueError):
    """The text is from a site that speaks another version."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.newer = version > limits.VERSION


def write(message: Report | Memo) -> str:
    """Give the text. In every version to come, it is an array that starts with the version."""
    return _ENCODER.encode([limits.VERSION, message])


def read_report(text: str) -> Report:
    """Raise `MalformedError` or `OtherVersionError` unless the text is a report."""
    _need(len(text) <= limits.LONGEST_REPORT)
    # Deep nesting would overflow the parser's stack.
    _need(text.count("[") + text.count("{") <= _MOST_BRACKETS)
    return _report(_body(text))


def read_memo(text: str) -> Memo:
    """Raise `MalformedError` or `OtherVersionError` unless the text is a memo."""
    return _memo(_body(text))


def plain(name: str) -> str:
    """Cut a name down to what is safe to show."""
    return "".join(filter(str.isprintable, name[: limits.LONGEST_NAME])).strip()


def _body(text: str) -> Any:
    try:
        version, *rest = json.loads(text)
    except (ValueError, TypeError):
        raise MalformedError from None
    if _count(version) != limits.VERSION:
        raise OtherVersionError(version)
    _need(len(rest) == 1)
    return rest[0]


def _need(holds: bool) -> None:
    if not holds:
        raise MalformedError


def _whole(low: int, high: int) -> Reader[int]:
    def read(value: Any) -> int:
        if type(value) is int and low <= value <= high:
            return value
        raise MalformedError

    return read


def _one_of(*choices: Any) -> Reader[Any]:
    def read(value: Any) -> Any:
        if value in choices:
            return choices[choices.index(value)]
        raise MalformedError

    return read


def _maybe(reader: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else reader(value)


def _row(reader: Reader[T], most: int) -> Reader[tuple[T, ...]]:
    def read(value: Any) -> tuple[T, ...]:
        if type(value) is list and len(value) <= most:
            return tuple(map(reader, value))
        raise MalformedError

    return read


def _shape(make: Callable[..., T], *readers: Reader[Any]) -> Reader[T]:
    def read(value: Any) -> T:
        if type(value) is list and len(value) == len(readers):
            return make(*[reader(each) for reader, each in zip(readers, value, strict=True)])
        raise MalformedError

    return read


def _text(value: Any) -> str:
    if type(value) is str and len(value) <= 32:
        return value
    raise MalformedError


def _write_rules(rules: Rules) -> list[Any]:
    return [rules.seats, rules.handicap, [name for name in OPTIONS if getattr(rules, name)]]


def _make_rules(seats: int, handicap: int, options: tuple[str, ...]) -> Rules:
    chosen: dict[str, Any] = dict.fromkeys(options, True)
    return Rules(seats=seats, handicap=handicap, **chosen)


def _make_table(*fields: Any) -> Table:
    table = Table(*fields)
    seats, devices = table.terms.rules.seats, table.devices
    _need(devices[:1] == [HOST] and len(set(devices)) == len(devices) <= seats)
    _need(len(table.terms.rivals) >= seats - 1)
    _need(len(table.score.deals) == len(table.score.matches) == seats)
    return table


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_write_rules, check_circular=False)

_count = _whole(0, 2**40)
_time = _whole(0, MAX_DEAL_MS)
_seat = _whole(0, _SEATS - 1)
_acts_count = _whole(0, ACTS_A_DEAL)
_card = _one_of(None, *new_pack(jokers=True))
_act = _shape(Act, _time, _one_of(*get_args(Kind)), _whole(0, HAND - 1), _card, _seat)
_greeting = _shape(Greeting, lambda name: plain(_text(name)), _text, _text)
_member = _shape(Member, _count, _greeting)
_rules = _shape(
    _make_rules,
    _one_of(*SEAT_COUNTS),
    _whole(-MAX_HANDICAP, MAX_HANDICAP),
    _row(_one_of(*OPTIONS), len(OPTIONS)),
)
_rival = _one_of(*[regular.id for regular in REGULARS])
_table = _shape(
    _make_table,
    _count,
    _shape(Terms, _rules, _whole(1, 3), _row(_rival, _SEATS - 1)),
    _row(_member, _SEATS),
    _shape(Score, _row(_whole(0, 3), _SEATS), _row(_whole(0, 9999), _SEATS)),
    _count,
    _whole(0, SEEDS[-1]),
    _shape(Leg, _count, _time, _maybe(_count)),
    _maybe(_shape(Parting, _one_of(*get_args(Cause)), _member, _seat)),
)
_progress = _shape(
    Progress,
    _count,
    _one_of(*get_args(Stage)),
    _time,
    _row(_acts_count, _SEATS),
    _acts_count,
    _row(_act, limits.ACTS_A_REPORT),
)
_echo = _shape(Echo, _count, _count, _count, _count, _one_of(False, True))
_report = _shape(
    Report,
    _count,
    _count,
    _count,
    _count,
    _row(_echo, limits.MOST_CONTACTS),
    _greeting,
    _one_of(*get_args(Presence)),
    _count,
    _count,
    _count,
    _one_of(*REACTIONS),
    _maybe(_progress),
    _maybe(_table),
)
_logs = _row(_row(_act, ACTS_A_DEAL), _SEATS)
_memo = _shape(Memo, _count, _count, _maybe(_table), _count, _logs, _row(_time, _SEATS))
