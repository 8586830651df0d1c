"""A copy of a room as the save holds it. docs/formats.md describes the fields."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any

from speed.app.save.document import MISSHAPEN, Json
from speed.engine.rules import Rules
from speed.race.room import facts
from speed.race.room.outcomes import MOST_OUTCOMES, Outcome
from speed.race.room.people import MOST_BROWSERS, Browser, People
from speed.race.room.room import Choice, Fact, Moves, Room
from speed.race.room.scores import MOST_CARRIED, Carried
from speed.race.room.sheets import MOST_CLOCKS, MOST_SHEETS, MOST_TABLES, Sheet, Table
from speed.race.room.totals import Totals
from speed.readers import Reader, checked, need, record, row, senseless, text

_LONGEST_SHEET = 8000


def write_room(room: Room) -> Json:
    """Give its facts by kind. A field that has its default is left out."""
    scores, totals = room.scores, room.scores.totals
    rows = [_plain(each) | {"over": _joined(each.over)} for each in totals.rows]
    return {
        "browsers": [_plain(each) for each in room.people.browsers],
        "choice": _plain(room.choice),
        "moves": _plain(room.moves),
        "outcomes": [_plain(each) for each in room.outcomes],
        "carried": [_plain(each) for each in scores.carried],
        "totals": {"stamp": totals.stamp, "rows": rows} | _plain(totals._replace(rows=())),
        "sheets": [_write_sheet(each) for each in scores.sheets],
    }


def read_room(value: Any, present: list[int]) -> Room:
    """Give the room, with this device's own browsers `present`, or raise UnreadableError."""
    return Room().merged(_read_facts(value), present)


def read_people(written: Json) -> People:
    """Give only a written room's people, or raise UnreadableError."""
    return People().merged(_read_kinds({"browsers": written.get("browsers", [])})["browsers"])


def knows_all(written: Json, other: Json) -> bool:
    """Say whether another copy would add nothing to this one. Only what differs is read."""
    ours, theirs = _read_facts(_unshared(written, other)), _read_facts(_unshared(other, written))
    browsers = [each.id for each in ours + theirs if isinstance(each, Browser)]
    room = Room().merged(ours, browsers)
    return room.merged(theirs, browsers) == room


def _read_facts(value: Any) -> list[Fact]:
    kinds = _read_kinds(value)
    single = [kinds.pop(name) for name in ("choice", "moves", "totals") if name in kinds]
    return [*single, *chain(*kinds.values())]


def _unshared(written: Json, other: Json) -> Json:
    differing = {kind: each for kind, each in written.items() if each != other.get(kind)}
    return {
        kind: [e for e in each if e not in other.get(kind, ())] if isinstance(each, list) else each
        for kind, each in differing.items()
    }


def _plain(value: Any) -> Any:
    if isinstance(value, Rules):
        return facts.write_rules(value)
    if not isinstance(value, tuple):
        return value
    if (defaults := getattr(value, "_field_defaults", None)) is None:
        return [_plain(each) for each in value]
    fields = zip(value._fields, value, strict=True)  # type: ignore[attr-defined]
    return {name: _plain(each) for name, each in fields if (name, each) not in defaults.items()}


def _joined(numbers: tuple[int, ...]) -> str:
    return "-".join(map(str, numbers))


def _split(numbers: str) -> list[int]:
    return list(map(int, numbers.split("-"))) if numbers else []


@lru_cache(maxsize=2 * MOST_SHEETS)
def _write_sheet(sheet: Sheet) -> str:
    """Sheets are most of an old room, so each is one line, which a start need not take apart."""
    browsers = sorted({each for table in sheet.tables for each in table.browsers})
    tables = [
        f"{_joined(tuple(map(browsers.index, table.browsers)))}:{_joined(table.wins)}"
        for table in sheet.tables
    ]
    # Most clocks are those of people who watched the first deal and played a later one.
    agreed = [browser for browser, ahead in sheet.clocks if not ahead and browser in browsers]
    fields = sheet._asdict() | {
        "clocks": "/".join(f"{each}:{ahead}" for each, ahead in sheet.clocks if each not in agreed),
        "agreed": _joined(tuple(map(browsers.index, agreed))),
        "tables": "/".join(tables),
        "browsers": _joined(tuple(browsers)),
    }
    return " ".join(f"{name}={each}" for name, each in fields.items() if each != "")


@lru_cache(maxsize=2 * MOST_SHEETS)
def _read_sheet(line: str) -> Sheet:
    try:
        fields = dict([each.split("=") for each in line.split()])
        browser = _read_browsers(fields.get("browsers", "")).__getitem__
        written = [_read_table(each) for each in fields.get("tables", "").split("/") if each]
        tables = [Table(tuple(map(browser, seats)), wins) for seats, wins in written]
        clocks = [_read_clock(each) for each in fields.get("clocks", "").split("/") if each]
        clocks += [(browser(each), 0) for each in _split(fields.get("agreed", ""))]
        heading = [read(int(fields[name])) for name, read in facts.SHEET_HEADING.items()]
    except MISSHAPEN:
        raise senseless() from None
    sheet = Sheet._make([*heading, tuple(sorted(clocks)), tuple(tables)])
    need(len(tables) <= MOST_TABLES and len(clocks) <= MOST_CLOCKS and facts.is_in_order(sheet))
    return sheet


# The same few browsers come again and again, and so do tables, whose browsers are numbered.


@lru_cache(maxsize=1024)
def _read_browsers(written: str) -> tuple[int, ...]:
    return _browsers(_split(written))


@lru_cache(maxsize=1024)
def _read_table(written: str) -> Table:
    seats, wins = written.split(":")
    table: Table = _READERS[Table]({"browsers": _split(seats), "wins": _split(wins)})
    return table


@lru_cache(maxsize=1024)
def _read_clock(written: str) -> tuple[int, int]:
    return facts.clock([int(each) for each in written.split(":")])


def _read_totals(value: Any) -> Totals:
    try:
        rows = [each | {"over": _split(each["over"])} for each in value["rows"]]
    except MISSHAPEN:
        raise senseless() from None
    totals: Totals = _READERS[Totals](value | {"rows": rows})
    return totals


def _named(make: Callable[..., Any], **fields: Reader[Any]) -> Reader[Any]:
    optional = make._field_defaults  # type: ignore[attr-defined]
    needed = {name: read for name, read in fields.items() if name not in optional}
    return record(make, {name: fields[name] for name in optional}, **needed)


_READERS = facts.readers(_named)
_browsers = checked(row(facts.random_id, facts.SEATS * MOST_TABLES), facts.is_rising)
_line = text(_LONGEST_SHEET)
_read_kinds: Reader[Json] = record(
    dict,
    {
        "browsers": row(_READERS[Browser], MOST_BROWSERS),
        "choice": _READERS[Choice],
        "moves": _READERS[Moves],
        "outcomes": row(_READERS[Outcome], MOST_OUTCOMES),
        "carried": row(_READERS[Carried], MOST_CARRIED),
        "totals": _read_totals,
        "sheets": row(lambda line: _read_sheet(_line(line)), MOST_SHEETS),
    },
)
