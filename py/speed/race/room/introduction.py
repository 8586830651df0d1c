"""What this browser tells a room of itself, and whom else it may really be."""

from collections.abc import Sequence
from typing import Any

from speed.names import are_alike, clean_name
from speed.race.room.evening import EVENING_GAP
from speed.race.room.people import MOST_OTHER_SELVES, Greeting, People
from speed.race.room.room import Room
from speed.race.room.stamps import after, last
from speed.race.room.turns import Attendee


class Introduction:
    """Its word is final: if another copy of the room says otherwise, it says it again."""

    def __init__(self, browser: int, room: Room, minute: int) -> None:
        self.browser = browser
        self.profile = room.people[browser].profile
        if abs(minute - self.profile.sat_out) >= EVENING_GAP:
            self.profile = self.profile._replace(sat_out=0)
        self.known_among: People | None = None
        """The room's people, when others last knew this person as who they say that they are."""
        self._met: set[int] = set()
        self._has_yet_to_answer = False

    def greet(self, greeting: Greeting, room: Room, wall: int) -> None:
        """Take a name, a face and a card back."""
        profile, greeting = self.profile, greeting._replace(name=clean_name(greeting.name))
        if greeting.name != profile.greeting.name:
            profile = profile._replace(named=_after_every_name(room, wall))
        self.profile = profile._replace(greeting=greeting)

    def say(self, **changes: Any) -> None:
        """Change some fields of the profile."""
        if any(getattr(self.profile, name) != value for name, value in changes.items()):
            self.profile = self.profile._replace(**changes)

    def claim(self, person: int | None) -> None:
        """Be somebody whom the room knows, or with None be nobody but oneself."""
        named = self.profile.named if person == self.profile.same_as else 0
        self.say(same_as=person, also=(), named=named, is_sure=True, denies=())

    def claim_also(self, person: int) -> None:
        """Stay who one is, and take in somebody whom the room has taken for another."""
        self.say(also=(*self.profile.also, person)[-MOST_OTHER_SELVES:], denies=())

    def deny(self, room: Room, *, is_answer: bool) -> None:
        """Overrule any other browser that has taken this person in, at least until they answer."""
        denies = tuple(room.people.claiming(self.browser))
        self.say(denies=denies, is_sure=self.profile.is_sure or is_answer)
        self._has_yet_to_answer = not is_answer

    def kept_apart(self, room: Room, here: Sequence[int], wall: int) -> Room:
        """Another's word must not change who is here already, or make one person of two who are."""
        people, known, me = room.people, self.known_among, self.browser
        selves = [each for each in here if people.person(each) == people.person(me)]
        if people.is_taken_in(me):
            if known or any(people.first_of(each) != people.first_of(me) for each in selves):
                self.deny(room, is_answer=False)
                return self.told_to(room, wall)
        elif known and any(known.person(each) != known.person(me) for each in selves):
            # This person's other browsers are not here to say whether that was truly their word.
            for other in [known[each] for each in known.chain(me)[1:] if each not in here]:
                if people[other.id].profile.same_as != other.profile.same_as:
                    room = room.with_profile(other.id, other.profile, wall)
        return room

    def claimants(self, room: Room, others: Sequence[Attendee]) -> list[Attendee]:
        """List those who say that they are also this person, who has yet to answer."""
        if not (self.profile.denies and self._has_yet_to_answer):
            return []
        claiming = {room.people.person(each) for each in room.people.claiming(self.browser)}
        return [each for each in others if each.id in claiming]

    def told_to(self, room: Room, wall: int) -> Room:
        """Give the room with this browser's profile in it."""
        known = room.people[self.browser].profile
        if self.profile.named and not known.stamp:  # It was named before it had met the room.
            self.say(named=_after_every_name(room, wall))
        self.say(stamp=known.stamp, moved_from=room.moves.links[-1] if room.moves.links else None)
        return (
            room if self.profile == known else room.with_profile(self.browser, self.profile, wall)
        )

    def meet(self, room: Room, others: Sequence[Attendee]) -> None:
        """Note who is here. Someone who has been here beside every member is none of them."""
        self._met.update(each.id for each in others if each.is_present)
        # A copy in which no terms were ever chosen has yet to meet the inviter's.
        is_known = others and room.choice.stamp and self.profile.greeting.name
        if is_known and not self._namesakes(others) and all(e.id in self._met for e in others):
            self.say(is_sure=True)

    def likely_selves(self, room: Room, others: Sequence[Attendee]) -> list[Attendee]:
        """List whom this person may well have been in another browser."""
        if namesakes := self._namesakes(others):
            return namesakes
        missing, members = [each for each in others if each.id not in self._met], list(room.members)
        if self.browser not in members:
            return missing if room.people.is_full else []
        # Of two people, the other is almost always the inviter, away in a chat app with the link.
        earlier = members[: members.index(self.browser)] if len(members) > 2 else []
        return [each for each in missing if each.id in earlier or each.id in room.wins]

    def _namesakes(self, others: Sequence[Attendee]) -> list[Attendee]:
        name = self.profile.greeting.name
        return [each for each in others if name and are_alike(each.greeting.name, name)]


def _after_every_name(room: Room, wall: int) -> int:
    return after(last(each.profile.named for each in room.people.browsers), wall)
