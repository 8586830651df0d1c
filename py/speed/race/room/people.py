"""Who a room takes people for. It knows browsers, and a person is those that say they are one."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from speed.race.room.limits import MOST_MEMBERS
from speed.race.room.stamps import after, last, later

MOST_BROWSERS = 240
MOST_OTHER_SELVES = 8
_RECENT_BROWSERS = 32
"""This many are remembered even if no score needs them."""


class Greeting(NamedTuple):
    """How a person is shown to the others."""

    name: str = ""
    face: str = ""
    back: str = ""


class Profile(NamedTuple):
    """What a browser says of itself. No other browser changes it."""

    stamp: int = 0
    greeting: Greeting = Greeting()
    named: int = 0
    """The stamp of the name, or 0 if it is from before `same_as` and so renames nobody."""
    same_as: int | None = None
    """Whom it has said that it is. Taking that back leaves everything as it was."""
    also: tuple[int, ...] = ()
    """Other people who it says are this same one, and whose own browsers may be gone."""
    is_sure: bool = False
    """Whether it has said who it is, if only by playing or by meeting everyone else."""
    sat_out: int = 0
    """The minute at which its person chose to sit out, if they have not asked to be dealt in."""
    gave_up: int | None = None
    """The seed of the last deal that it ended with no result."""
    moved_from: int | None = None
    """The room's last link before this one, as far as it has heard."""
    denies: tuple[int, ...] = ()
    """The browsers whose `also` is wrong about its person."""


class Place(NamedTuple):
    """A browser renews its place at each visit, and anyone can clear it."""

    stamp: int = 0
    joined: int = 0
    """When it was first taken, or 0 once it is cleared."""


class Browser(NamedTuple):
    """Its id is random, and is for one room only."""

    id: int
    profile: Profile = Profile()
    place: Place = Place()


class Member(NamedTuple):
    """A person, whichever browser they use. Their id is that of the first."""

    id: int
    greeting: Greeting = Greeting()
    place: Place = Place()
    browsers: tuple[Browser, ...] = ()
    named: int = 0
    """The stamp of when they first had this name."""


@dataclass(frozen=True)
class People:
    """The browsers, in order of id, and what follows from them."""

    browsers: tuple[Browser, ...] = ()

    @cached_property
    def everyone(self) -> dict[int, Member]:
        """By id, all who have ever had a place: first those who still claim one, as they joined."""
        groups: dict[int, list[Browser]] = {}
        for browser in self.browsers:
            groups.setdefault(self.person(browser.id), []).append(browser)
        people = [_member(person, browsers) for person, browsers in groups.items()]
        people.sort(key=lambda each: (not each.place.joined, each.place.joined, each.id))
        return {each.id: each for each in people if each.place.stamp}

    @cached_property
    def members(self) -> dict[int, Member]:
        """Those who have a place. Any more, let in by groups that were apart, wait for one."""
        first = list(self.everyone.values())[:MOST_MEMBERS]
        return {each.id: each for each in first if each.place.joined}

    @property
    def is_full(self) -> bool:
        """Whether every place is taken."""
        return len(self.members) == MOST_MEMBERS

    def __contains__(self, browser: int) -> bool:
        return browser in self._by_id

    def __getitem__(self, browser: int) -> Browser:
        return self._by_id.get(browser) or Browser(browser)

    def person(self, browser: int) -> int:
        """Say whose a browser is."""
        return self._people.get(browser, browser)

    def link(self, browser: int) -> int | None:
        """Say whom a browser is the same person as, by its own word or else by another's."""
        return self._links.get(browser)

    def chain(self, browser: int) -> list[int]:
        """List a browser, whom it says that it is, whom that one says that it is, and so on."""
        return _chain(self._links, browser)

    def first_of(self, browser: int) -> int:
        """Say whose a browser is, going only by what each browser says of itself."""
        return _chain(self._own_links, browser)[-1]

    def claiming(self, browser: int) -> list[int]:
        """List the browsers that say that they are also this one's person."""
        first = self.first_of(browser)
        return [each.id for each in self.browsers if first in each.profile.also]

    def can_take_in(self, browser: int, person: int) -> bool:
        """Say whether a browser's `also` would hold, since that person has not denied it."""
        return (person, browser) not in self._denials

    def is_taken_in(self, browser: int) -> bool:
        """Say whether a browser is somebody else by another's word, and not by its own."""
        others = self.chain(self.first_of(browser))[1:]
        return bool(others) and {*self[browser].profile.also}.isdisjoint(others)

    def merged(self, browsers: Iterable[Browser]) -> "People":
        """Take the later of each profile, and of each place."""
        known = self._by_id.copy()
        for new in browsers:
            old = known.get(new.id, new)
            profile, place = later(old.profile, new.profile), later(old.place, new.place)
            known[new.id] = Browser(new.id, profile, place)
        return self if known == self._by_id else People(tuple([known[e] for e in sorted(known)]))

    def with_place(self, browser: int, wall: int) -> "People":
        """Give a browser's person a place, or renew the one that they have."""
        person = self.everyone.get(self.person(browser), Member(browser))
        joined = self[browser].place.joined if person.place.joined else 0
        newest = max([each.place.joined for each in self.everyone.values()], default=0)
        place = Place(after(person.place.stamp, wall), joined or after(newest, wall))
        return self.merged([Browser(browser, place=place)])

    def without(self, people: Collection[int], wall: int) -> "People":
        """Clear these people's places."""
        return self.merged(
            Browser(browser.id, place=Place(after(each.place.stamp, wall)))
            for each in self.everyone.values()
            if each.id in people
            for browser in each.browsers
        )

    def trimmed(self, present: Collection[int], scored: Container[int]) -> "People":
        """Forget browsers that are long unused, unless a score, a place or a person needs them."""
        if len(self.browsers) <= _RECENT_BROWSERS:
            return self
        by_use = sorted(self.browsers, key=lambda each: (each.place.stamp, each.id), reverse=True)
        wanted = [
            *sorted(present),
            *self.members,
            *[each.id for each in by_use[:_RECENT_BROWSERS]],
            *[each.id for each in by_use if each.id in scored],
        ]
        chains = dict.fromkeys(link for browser in wanted for link in self.chain(browser))
        kept = set(list(chains)[:MOST_BROWSERS])
        browsers = tuple([each for each in self.browsers if each.id in kept])
        return self if len(browsers) == len(self.browsers) else People(browsers)

    @cached_property
    def _by_id(self) -> dict[int, Browser]:
        return {each.id: each for each in self.browsers}

    @cached_property
    def _own_links(self) -> dict[int, int]:
        own = {e.id: e.profile.same_as for e in self.browsers if e.profile.same_as is not None}
        # Two that were apart may each have said that it is the other. One word of the two is
        # enough, and leaves a first browser that a third can take in.
        for browser in list(own):
            chain = _chain(own, browser)
            if len(chain) > 1 and own.get(chain[-1]) == browser:
                del own[browser]
        return own

    @cached_property
    def _denials(self) -> set[tuple[int, int]]:
        deniers = [
            (self.first_of(e.id), e.profile.denies) for e in self.browsers if e.profile.denies
        ]
        return {(person, browser) for person, denies in deniers for browser in denies}

    @cached_property
    def _links(self) -> dict[int, int]:
        links = self._own_links.copy()
        for each in reversed(self.browsers):
            for other in each.profile.also:
                # Two people may each have taken the other in. There too, one word is enough.
                if other not in _chain(links, each.id) and self.can_take_in(each.id, other):
                    links.setdefault(other, each.id)
        return links

    @cached_property
    def _people(self) -> dict[int, int]:
        return {browser: self.chain(browser)[-1] for browser in self._by_id}


def _chain(links: dict[int, int], browser: int) -> list[int]:
    chain: dict[int, None] = {}
    link: int | None = browser
    while link is not None and link not in chain:
        chain[link] = None
        link = links.get(link)
    return list(chain)


def _member(person: int, browsers: list[Browser]) -> Member:
    latest = reduce(later, [each.place for each in browsers])
    joined = min([each.place.joined for each in browsers if each.place.joined], default=0)
    outfit = next(each for each in browsers if each.place == latest).profile.greeting
    place = Place(latest.stamp, latest.joined and joined)
    name = _name(person, browsers)
    own = [each.profile for each in browsers if each.id == person or each.profile.named]
    named = min([each.named for each in own if each.greeting.name == name], default=0)
    return Member(person, outfit._replace(name=name), place, tuple(browsers), named)


def _name(person: int, browsers: list[Browser]) -> str:
    """Give the name that was last typed as this person, or else any that their browsers have."""
    named = [each for each in browsers if each.profile.greeting.name]
    own = [
        each.profile
        for each in named
        if each.id == person or (each.profile.same_as == person and each.profile.named)
    ]
    stamp = last(each.named for each in own)
    profiles = [each for each in own if each.named == stamp] or [each.profile for each in named]
    return profiles[0].greeting.name if profiles else ""
