"""What each of a room's facts may hold. The wire and the save lay them out in ways of their own."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from operator import lt
from typing import Any

from speed.engine.chance import SEEDS
from speed.engine.rules import MAX_HANDICAP, SEAT_COUNTS, Rules, RulesError
from speed.names import MOST_CODE_POINTS, clean_name
from speed.race.match_setup import FIRST_TO
from speed.race.room.limits import LARGEST_COUNT, LAST_MINUTE, MOST_PAIRS
from speed.race.room.outcomes import JUDGED_ON, Outcome
from speed.race.room.people import (
    MOST_BROWSERS,
    MOST_OTHER_SELVES,
    Browser,
    Greeting,
    Place,
    Profile,
)
from speed.race.room.room import MOST_MOVES, Choice, Moves
from speed.race.room.scores import Carried
from speed.race.room.sheets import MOST_CLOCKS, MOST_TABLES, Sheet, Table
from speed.race.room.stamps import CIRCLE
from speed.race.room.terms import Handicap, Terms
from speed.race.room.totals import (
    MOST_BATCHES,
    MOST_ROWS,
    RECEIPT_LENGTH,
    SHEETS_A_BATCH,
    Batch,
    Row,
    Totals,
)
from speed.readers import (
    Reader,
    UnreadableError,
    checked,
    flag,
    in_order,
    mapping,
    need,
    optional,
    row,
    text,
    whole,
)
from speed.rivals.cast import REGULARS
from speed.words import _

SEATS = max(SEAT_COUNTS)
_DEFAULT_RULES = {field.name: field.default for field in fields(Rules)}

count = whole(0, LARGEST_COUNT)
stamp = whole(0, CIRCLE - 1)
minute = whole(0, LAST_MINUTE)
random_id = whole(0, SEEDS[-1])
"""An id, a seed or a checksum."""
players = checked(row(random_id, SEATS, 2), lambda ids: len(set(ids)) == len(ids))
first_to = whole(1, FIRST_TO[-1])
match = row(whole(0, FIRST_TO[-1]), SEATS)
clock = in_order(lambda *both: both, random_id, whole(-(2**33), 2**33))
SHEET_HEADING = {"stamp": stamp, "id": random_id, "first": minute, "last": minute}
_label = checked(text(24), lambda label: not label.strip("abcdefghijklmnopqrstuvwxyz0123456789-:"))
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_receipts = checked(text(RECEIPT_LENGTH * SHEETS_A_BATCH), lambda each: not each.strip(_BASE64))


class UnknownTermsError(UnreadableError):
    """The terms have an option or a rival that only a newer game can know."""


def write_rules(chosen: Rules) -> dict[str, Any]:
    """Name only what differs from the default, so that a new option needs no change here."""
    values = {name: getattr(chosen, name) for name in _DEFAULT_RULES}
    return {name: each for name, each in values.items() if each != _DEFAULT_RULES[name]}


def rules(value: Any) -> Rules:
    """Read what `write_rules` gives."""
    given = mapping(value)
    if not given.keys() <= _DEFAULT_RULES.keys():
        raise _unknown()
    need(all(type(each) is type(_DEFAULT_RULES[name]) for name, each in given.items()))
    try:
        chosen = Rules(**given)
    except RulesError:
        raise _unknown() from None
    need(chosen.seats in SEAT_COUNTS)
    return chosen


def rival(value: Any) -> str:
    """Read the id of one of the regular rivals."""
    if _label(value) not in [regular.id for regular in REGULARS]:
        raise _unknown()
    return str(value)


def is_rising(values: Sequence[Any]) -> bool:
    """Say whether each is greater than the one before."""
    return all(map(lt, values, values[1:]))


def is_in_order(sheet: Sheet) -> bool:
    """A merge gives each table and clock once and in order, so copies that agree are equal."""
    return is_rising([e[0] for e in sheet.tables]) and is_rising([e[0] for e in sheet.clocks])


def readers(shape: Callable[..., Reader[Any]]) -> dict[type, Reader[Any]]:
    """Give each fact's reader. `shape` takes a maker and its fields' readers, as `record` does."""
    greeting = shape(Greeting, name=_name, face=_label, back=_label)
    profile = shape(
        Profile,
        stamp=stamp,
        greeting=greeting,
        named=stamp,
        same_as=optional(random_id),
        also=row(random_id, MOST_OTHER_SELVES),
        is_sure=flag,
        sat_out=minute,
        gave_up=optional(random_id),
        moved_from=optional(random_id),
        denies=row(random_id, MOST_BROWSERS),
    )
    handicap = shape(Handicap, quicker=random_id, slower=random_id, cards=whole(1, MAX_HANDICAP))
    terms = shape(
        Terms,
        rules=rules,
        first_to=first_to,
        rivals=row(rival, SEATS, SEATS - 2),
        handicaps=row(handicap, MOST_PAIRS),
    )
    outcome = shape(
        Outcome,
        stamp=stamp,
        browsers=players,
        sheet=random_id,
        winner=optional(whole(0, SEATS - 1)),
        match=match,
        leads=row(whole(-999, 999), JUDGED_ON),
    )
    table = checked(shape(Table, browsers=players, wins=row(count, SEATS + 1)), _is_table)
    sheet = shape(
        Sheet, **SHEET_HEADING, clocks=row(clock, MOST_CLOCKS), tables=row(table, MOST_TABLES)
    )
    rows = row(shape(Row, browser=random_id, wins=count, over=row(count, MOST_ROWS)), MOST_ROWS)
    batches = row(shape(Batch, stamp=stamp, receipts=_receipts), MOST_BATCHES + 1)
    totals = shape(Totals, stamp=stamp, rows=rows, batches=batches, lineage=random_id)
    return {
        Choice: shape(Choice, stamp=stamp, terms=terms),
        Moves: shape(Moves, stamp=stamp, links=row(random_id, MOST_MOVES)),
        Browser: shape(
            Browser, id=random_id, profile=profile, place=shape(Place, stamp=stamp, joined=stamp)
        ),
        Totals: checked(totals, _is_square),
        Carried: shape(Carried, winner=random_id, id=count, wins=count, losers=row(random_id, 1)),
        Outcome: checked(outcome, lambda each: (each.winner or 0) < len(each.browsers)),
        Table: table,
        Sheet: checked(sheet, is_in_order),
    }


def _unknown() -> UnknownTermsError:
    return UnknownTermsError(_("It comes from a newer version of the game."))


def _name(value: Any) -> str:
    return clean_name(text(MOST_CODE_POINTS)(value))


def _is_square(totals: Totals) -> bool:
    return all(len(each.over) == len(totals.rows) for each in totals.rows)


def _is_table(table: Table) -> bool:
    return is_rising(table.browsers) and len(table.wins) == len(table.browsers) + 1
