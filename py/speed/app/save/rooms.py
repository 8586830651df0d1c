"""The rooms that the player has been in. Each holds its link's secret, and so does an export."""

from binascii import crc32
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from speed.app.save.document import Json, compact
from speed.app.save.names import read_name
from speed.app.save.room_format import knows_all, read_people, read_room, write_room
from speed.app.save.section import Section, after
from speed.race.live.invitation import SECRET_LENGTH, is_secret
from speed.race.room import facts, stamps
from speed.race.room.limits import MOST_MEMBERS
from speed.race.room.room import Membership, Room
from speed.readers import (
    UnreadableError,
    at,
    checked,
    flag,
    mapping,
    optional,
    record,
    row,
    text,
    whole,
)
from speed.words import _

MOST_ROOMS = 100
UNVISITED = 3
"""A new room pushes out all but this many of those that nobody else has come to."""
_FORGOTTEN = 50


class Standing(NamedTuple):
    """A member, with their wins in all and those between them and the player."""

    name: str
    face: str
    is_player: bool
    wins: int
    won: int
    lost: int


def _checksum(secret: str) -> int:
    """Give what tells a room from the others, and does not give its secret away."""
    return crc32(secret.encode())


@dataclass(frozen=True)
class SavedRoom:
    """Its copy of the room stays as JSON until it is opened, so many old rooms slow no start."""

    secret: str
    at: int
    """When it was last opened or changed."""
    browser: int | None
    same_as: int | None
    opened: int
    room: Json = field(hash=False)
    standings: tuple[Standing, ...]
    """All that the list of rooms shows of it."""
    seal: int
    """A checksum of `room`, as it was when it was last read in full."""

    @classmethod
    def of(cls, secret: str, at: int, membership: Membership) -> "SavedRoom":
        """Write a membership out."""
        browser, opened, room, same_as = membership
        written = write_room(room)
        saved = cls(
            secret, at, browser, same_as, opened, written, _standings(membership), _seal(written)
        )
        vars(saved)["membership"] = membership
        return saved

    @cached_property
    def membership(self) -> Membership:
        """Who the player is there, and the room's people, rules and score."""
        membership = Membership(self.browser, self.opened, same_as=self.same_as)
        with suppress(UnreadableError):  # Only a forged seal can hide damage.
            return membership._replace(room=read_room(self.room, membership.own))
        return membership

    @property
    def checksum(self) -> int:
        """That of its secret."""
        return _checksum(self.secret)

    @property
    def player(self) -> int | None:
        """A browser that is known to be the player's."""
        return self.browser if self.same_as is None else self.same_as

    @property
    def is_unvisited(self) -> bool:
        """Whether nobody else has ever come to it."""
        return len(self.standings) < 2 and len(self.membership.room.people.everyone) < 2

    def merged(self, other: "SavedRoom") -> "SavedRoom":
        """Combine two copies of one room."""
        at = max(self.at, other.at)
        if self == replace(other, at=self.at):
            return self if self.at == at else other
        return SavedRoom.of(self.secret, at, self.membership.merged(other.membership))

    def imported(self, own: "SavedRoom | None") -> "SavedRoom":
        """Take it from a file. This browser keeps an id of its own, and will say who it is."""
        if own is None:
            return replace(self, browser=None, same_as=self.player)
        if self == replace(own, at=self.at):
            return self
        if full := self._full_copy(own):
            return replace(own, room=full.room, standings=full.standings, seal=full.seal)
        mine, theirs = own.membership, self.membership
        room = mine.merged(theirs).room
        mine, theirs = mine._replace(room=room), theirs._replace(room=room)
        has_said = mine.browser is not None and room.people.person(mine.browser) != mine.browser
        if mine.me != theirs.me and not has_said:
            mine = mine._replace(same_as=theirs.me, opened=stamps.after(mine.opened, 0))
        return SavedRoom.of(self.secret, self.at, mine)

    def _full_copy(self, other: "SavedRoom") -> "SavedRoom | None":
        """Of one person's two copies, find one that lacks nothing. Then neither need be read."""
        with suppress(UnreadableError):
            for full, rest in ((other, self), (self, other)):
                if knows_all(full.room, rest.room):
                    person = read_people(full.room).person
                    players = {each and person(each) for each in (self.player, other.player)}
                    return full if len(players) == 1 else None
        return None


@dataclass(frozen=True, order=True)
class Forgotten:
    """Stops another tab from bringing a room back. It holds a checksum, and not the secret."""

    at: int
    checksum: int


def _seal(room: Json) -> int:
    return crc32(compact(room).encode())


def _standings(membership: Membership) -> tuple[Standing, ...]:
    room, me = membership.room, membership.me
    return tuple(
        Standing(
            str(each.greeting.name),
            each.greeting.face,
            each.id == me,
            room.wins[each.id],
            room.wins_over[each.id, me],
            room.wins_over[me, each.id],
        )
        for each in room.members.values()
    )


_read_standing = record(
    Standing, name=read_name, face=text(24), is_player=flag, wins=whole(), won=whole(), lost=whole()
)
_read_fields = record(
    lambda same_as=None, standings=(), seal=-1, **rest: SavedRoom(
        same_as=same_as, standings=standings, seal=seal, **rest
    ),
    {
        "same_as": optional(facts.random_id),
        "standings": row(_read_standing, MOST_MEMBERS),
        "seal": facts.random_id,
    },
    secret=checked(text(SECRET_LENGTH), is_secret),
    at=whole(),
    browser=optional(facts.random_id),
    opened=facts.stamp,
    room=mapping,
)


def _read_room(value: Any) -> SavedRoom:
    saved = _read_fields(value)
    if saved.seal == _seal(saved.room):
        return saved
    at("room", lambda room: read_room(room, []), saved.room)
    return SavedRoom.of(saved.secret, saved.at, saved.membership)


@dataclass(frozen=True)
class Rooms(Section):
    """Both lists run from newest to oldest."""

    key = "rooms"
    readers: ClassVar = {
        "known": row(_read_room, 2 * MOST_ROOMS),
        "forgotten": row(record(Forgotten, at=whole(), checksum=whole()), _FORGOTTEN),
    }

    known: tuple[SavedRoom, ...] = ()
    forgotten: tuple[Forgotten, ...] = ()

    def write(self) -> Any:
        written = super().write()
        for saved, each in zip(self.known, written["known"], strict=True):
            each["standings"] = [standing._asdict() for standing in saved.standings]
        return written

    def find(self, secret: str | None) -> SavedRoom | None:
        """Give the room that has this secret, if it is known."""
        return next((room for room in self.known if room.secret == secret), None)

    def under_old_links(self, secret: str, room: Room) -> list[SavedRoom]:
        """Find this same room under links that it has left."""
        links = room.moves.links
        return [each for each in self.known if each.checksum in links and each.secret != secret]

    def with_move(self, old_secret: str, secret: str, membership: Membership, wall: int) -> Self:
        """Keep a room under its new link."""
        # The new secret came from a peer, who must not be able to write into another saved room.
        if self.find(secret):
            return self
        if old := self.find(old_secret):  # An import in another tab may have added to it.
            membership = membership.merged(old.membership)
        moved = membership._replace(room=membership.room.moved_from(_checksum(old_secret), wall))
        return self.without(old_secret, wall).with_room(secret, moved, wall)

    def with_room(self, secret: str, membership: Membership, wall: int) -> Self:
        """Add what is known of a room, and put it first."""
        known = self.find(secret)
        merged = membership.merged(known.membership) if known else membership
        room = SavedRoom.of(secret, self._next_stamp(wall), merged)
        rooms = replace(self, known=(room, *[each for each in self.known if each is not known]))
        if known:
            return rooms
        unvisited = [each for each in rooms.known if each.is_unvisited][UNVISITED:]
        for each in unvisited or rooms.known[MOST_ROOMS:]:
            rooms = rooms.without(each.secret, wall)
        return rooms

    def without(self, secret: str, wall: int) -> Self:
        """Forget a room."""
        gone = [each.checksum for each in self.known if each.secret == secret]
        return self.merge(type(self)((), tuple(Forgotten(self._next_stamp(wall), e) for e in gone)))

    def merge(self, other: Self) -> Self:
        latest = {each.checksum: each for each in sorted(self.forgotten + other.forgotten)}
        rooms: dict[str, SavedRoom] = {}
        for room in self.known + other.known:
            gone = latest.get(room.checksum)
            if gone is None or gone.at < room.at:
                rooms[room.secret] = (
                    rooms[room.secret].merged(room) if room.secret in rooms else room
                )
        known = sorted(rooms.values(), key=lambda room: (room.at, room.secret), reverse=True)
        forgotten = sorted(latest.values(), reverse=True)[:_FORGOTTEN]
        return type(self)(tuple(known[: 2 * MOST_ROOMS]), tuple(forgotten))

    def importing(self, other: Self) -> Self:
        # An import erases nothing, and brings back what was forgotten here.
        rooms = {room.secret: room for room in self.known}
        new = [room for room in other.known if room.secret not in rooms]
        if new and len(rooms) + len(new) > MOST_ROOMS:
            problem = _("It would give you more than {number} rooms. Forget some first.")
            raise UnreadableError(problem, number=MOST_ROOMS)
        gone = {each.checksum: each.at for each in self.forgotten}
        for room in other.known:
            own = rooms.get(room.secret)
            stamp = after(gone.get(room.checksum, -1), max(room.at, own.at if own else 0))
            rooms[room.secret] = replace(room.imported(own), at=stamp)
        here = {room.checksum for room in rooms.values()}
        forgotten = tuple(each for each in other.forgotten if each.checksum not in here)
        return type(self)(tuple(rooms.values()), forgotten).merge(type(self)((), self.forgotten))

    def _next_stamp(self, wall: int) -> int:
        times = [each.at for each in self.known] + [each.at for each in self.forgotten]
        return after(max(times, default=0), wall)
