"""What a device knows of the other tabs: their reports, and how they are heard."""

from typing import Literal, TypeAlias

from speed.race.live.clock import OtherClock
from speed.race.room.limits import LOST_MS, MOST_CONTACTS, REACTION_GAP_MS, REPORTS_A_SECOND
from speed.race.room.messages import Echo, Report, Status
from speed.race.room.people import People
from speed.race.room.stamps import is_later
from speed.race.room.states import DEPARTURES

OtherVersion: TypeAlias = Literal["newer", "older"]

_ABSENT_MS = 60_000
_VERSION_MS = 60_000
"""Version 1 hangs up as soon as it hears another, so it may be heard only once."""


class Contact:
    """Each report is also a ping, and the answer to the last one that its sender heard."""

    def __init__(self, now: int, report: Report) -> None:
        self.latest = report._replace(number=-1)
        self.report: Report | None = None
        """The latest that answered this tab. One that does not may be a recording, played back."""
        self.address = ""
        """Where a message for this tab alone should go."""
        self.direct = False
        self.clock = OtherClock()
        self.brings_terms = True
        """Whether any terms from it were chosen before it came, and have yet to be overruled."""
        self.reaction: tuple[int, str] | None = None
        """When its latest reaction arrived, and which it was."""
        self._heard = self._answered = now
        self._second = self._reports = 0

    def is_silent(self, now: int) -> bool:
        """Say whether it has said goodbye, or nothing for a while."""
        return now - self._heard >= LOST_MS or self.latest.stance.state in DEPARTURES

    def is_in_touch(self, now: int) -> bool:
        """Say whether it and this tab hear each other."""
        return bool(self.report) and now - self._answered < LOST_MS and not self.is_silent(now)

    def status(self, now: int) -> Status:
        """Say whether its person could play now, or why not."""
        if self.report is None or now - self._answered >= _ABSENT_MS:
            return "absent"
        stance = self.report.stance
        if stance.state in DEPARTURES or stance.state == "stood-down":
            return "absent"
        if stance.presence == "away":  # A page that is out of sight may well go quiet.
            return "away"
        if now - self._answered >= LOST_MS:
            return "lost"
        return stance.presence if self.clock.is_known else "joining"

    def transit(self, now: int) -> int | None:
        """Say how long ago its latest report was sent, if its clock is known."""
        return now - self.clock.our_time(self.latest.sent) if self.clock.is_known else None

    def echo(self, now: int) -> Echo:
        """Answer its latest report."""
        return Echo(self.latest.tag, self.latest.sent, now - self._heard)

    def hear(self, now: int, report: Report, echo: Echo | None) -> bool:
        """Take a report, with its answer to this tab. Return whether to act on it."""
        # After a silence any number will do, so a forged high one shuts nobody out.
        is_old = report.number <= self.latest.number and now - self._heard < LOST_MS
        if is_old or self._floods(now):
            return False
        self.latest, self._heard = report, now
        if echo is None:
            return False
        if (trip := now - echo.sent - echo.held) >= 0:
            self.clock.note(now, trip, report.sent)
        has_reacted = self.report and report.stance.reactions != self.report.stance.reactions
        if has_reacted and (self.reaction is None or now - self.reaction[0] >= REACTION_GAP_MS):
            self.reaction = (now, report.stance.reaction)
        self.report, self._answered = report, now
        return True

    def note_sender(self, address: str, *, direct: bool) -> None:
        """Note where its latest report came from."""
        # A tab keeps one address, so a stranger who repeats its reports gains nothing.
        self.direct, self.address = direct, self.address or address

    def _floods(self, now: int) -> bool:
        if now // 1000 != self._second:
            self._second, self._reports = now // 1000, 0
        self._reports += 1
        return self._reports > REPORTS_A_SECOND


class Contacts:
    """Each browser has one: its latest tab. A device of another version has none."""

    def __init__(self) -> None:
        self.all: dict[int, Contact] = {}
        self._versions_until: dict[OtherVersion, int] = {}
        self._outdated_until = 0

    def speakers(self, now: int, people: People) -> dict[int, Contact]:
        """By person, give the tab that speaks for them: the latest of those that still can."""
        speakers: dict[int, Contact] = {}
        for browser, contact in self.all.items():
            person = people.person(browser)
            if person not in speakers or _speaks_before(now, contact, speakers[person]):
                speakers[person] = contact
        return speakers

    def reports(self, now: int) -> list[Report]:
        """Give the latest report of each tab that is in touch."""
        return [each.report for each in self.all.values() if each.report and each.is_in_touch(now)]

    def audible(self, now: int) -> list[Contact]:
        """List those who can be heard, whether or not they hear this tab."""
        return [contact for contact in self.all.values() if not contact.is_silent(now)]

    def later_tabs(self, now: int, people: People, browser: int, opened: int) -> list[Report]:
        """Find the tabs that a browser's person has opened since, in other browsers."""
        return [
            contact.latest
            for other, contact in self.all.items()
            if people.person(other) == people.person(browser) and contact.is_in_touch(now)
            if contact.status(now) != "absent" and _is_later(contact.latest, opened, browser)
            if people.first_of(other) == people.first_of(browser) or not people.is_taken_in(other)
        ]

    def meet(self, now: int, report: Report, people: People) -> Contact | None:
        """Find a report's sender, unless its browser has a later tab or there are too many."""
        known = self.all.get(report.browser)
        if known and known.latest.opened == report.opened:
            return known
        if known and is_later(known.latest.opened, report.opened) and not known.is_silent(now):
            return None
        if not known and len(self.all) >= MOST_CONTACTS:
            forgettable = [each for each in self.all if self.all[each].is_silent(now)]
            if people.person(report.browser) in people.members:
                forgettable += [e for e in self.all if people.person(e) not in people.members]
            if not forgettable:
                return None
            del self.all[forgettable[0]]
        self.all[report.browser] = contact = Contact(now, report)
        return contact

    def hear_version(self, now: int, *, newer: bool) -> None:
        """Note a message in another version of the protocol."""
        self._versions_until["newer" if newer else "older"] = now + _VERSION_MS

    def hear_unknown_terms(self, now: int) -> None:
        """Note that the room has an option or a rival that this game lacks."""
        self._outdated_until = now + LOST_MS

    def is_outdated(self, now: int) -> bool:
        """Say whether the room's terms still can't be played here."""
        return now < self._outdated_until

    def other_version(self, now: int) -> OtherVersion | None:
        """Say what somebody else's game is, if they can't play together. A newer matters more."""
        if self.is_outdated(now) or now < self._versions_until.get("newer", 0):
            return "newer"
        is_behind = any(each.stance.outdated for each in self.reports(now))
        return "older" if is_behind or now < self._versions_until.get("older", 0) else None


def _speaks_before(now: int, one: Contact, other: Contact) -> bool:
    ranks = [(each.status(now) != "absent", each.is_in_touch(now)) for each in (one, other)]
    if ranks[0] != ranks[1]:
        return ranks[0] > ranks[1]
    return _is_later(one.latest, other.latest.opened, other.latest.browser)


def _is_later(report: Report, opened: int, browser: int) -> bool:
    """Say whether a report's tab is later than the one with this stamp, in this browser."""
    return report.browser > browser if report.opened == opened else is_later(report.opened, opened)
