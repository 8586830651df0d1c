"""Who plays next, and who deals. Every device works it out alike from what they all know."""

from collections.abc import Sequence
from typing import NamedTuple

from speed.race.room.evening import MINUTE_MS, Clocks
from speed.race.room.limits import LARGEST_COUNT
from speed.race.room.line_up import LineUp
from speed.race.room.messages import PRESENT, Status
from speed.race.room.outcomes import Match
from speed.race.room.people import Greeting
from speed.race.room.room import Room
from speed.race.room.sheets import MOST_TABLES, Sheet

PASSED_OVER_MS = 20_000
"""How long those who are ready wait for someone whose turn it is, once a deal is asked for."""


class Attendee(NamedTuple):
    """A member of the room, as they are now."""

    id: int
    greeting: Greeting
    status: Status
    wins: int
    tonight: int
    browser: int
    """The one that speaks for them."""
    asks: bool = False
    ready: bool = False
    busy: bool = False
    sitting_out: bool = False
    on_call: bool = False
    reaction: tuple[int, str] | None = None
    """When their latest arrived, and which it was."""

    @property
    def is_present(self) -> bool:
        """Whether they are in touch, with the page in sight."""
        return self.status in PRESENT

    @property
    def is_willing(self) -> bool:
        """Whether they belong in the queue."""
        return (self.is_present or self.on_call) and not self.sitting_out


def queue(room: Room, people: Sequence[Attendee]) -> list[int]:
    """Line up those who could play: the winner first, then whoever has waited longest."""
    willing = {each.id for each in people if each.is_willing}
    members = [each for each in room.members if each in willing]
    return sorted(members, key=lambda each: (each != room.winner, room.played.get(each, 0)))


def match_at_table(
    room: Room, matches: Sequence[Match], people: Sequence[Attendee]
) -> Match | None:
    """Give the match that has the table. The one played last keeps it while any of them is here."""
    here = {each.id for each in people if each.is_willing}
    out = {each.id for each in people if each.sitting_out}
    last = set(room.seated(room.latest)) if room.latest else set()
    for match in matches:
        its_people = set(match.people)
        if its_people <= here or (
            its_people == last and its_people & here and not its_people & out
        ):
            return match
    return None


def next_up(room: Room, match: Match | None, people: Sequence[Attendee], waited: int) -> list[int]:
    """Seat a match, or else the head of the queue `waited` ms after someone asked. Seat 0 deals."""
    ready = [each for each in people if each.ready]
    is_late = waited >= PASSED_OVER_MS and len(ready) > 1
    head = queue(room, ready if is_late else people)[: room.terms.rules.seats]
    chosen = match.people if match else head
    return room.terms.seat([each for each in room.members if each in chosen])


def sheet_for(room: Room, last: Sheet | None, clocks: Clocks, new_id: int) -> Sheet:
    """Carry on with the sheet of the dealer's `last` deal if that is safe, or else begin one."""
    scores = room.scores
    if last and (known := scores.copy_of(last)) and (sheet := clocks.continued(known)):
        counts = [count for table in sheet.tables for count in table.wins]
        # The rest of the sheet is left for the other side of any split.
        if len(sheet.tables) < MOST_TABLES * 2 // 3 and max(counts, default=0) < LARGEST_COUNT:
            return sheet
    return clocks.new_sheet(scores.next_stamp(clocks.middle * MINUTE_MS), new_id)


def deal_to(
    room: Room, browsers: Sequence[int], seed: int, sheet: Sheet, match: Match | None = None
) -> LineUp:
    """Make the next line-up, which carries on any match that these people have."""
    terms, people = room.terms, [room.people.person(each) for each in browsers]
    score = (0,) * terms.rules.seats
    if match:
        wins = dict(zip(match.people, match.wins, strict=False))
        score = (*[wins[each] for each in people], *match.wins[len(people) :])
    clocks = [
        (browser, ahead) for browser, ahead in sheet.clocks if ahead or browser not in browsers
    ]
    return LineUp(
        room.stamp_for(people, sheet.last * MINUTE_MS),
        terms.setup_for(people, seed),
        tuple(browsers),
        terms.first_to,
        score,
        sheet._replace(clocks=tuple(clocks), tables=(sheet.table(browsers),)),
    )
