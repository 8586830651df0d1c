"""A tab's part in the protocol. Give it the time and what arrives, and send what it returns."""

from contextlib import suppress

from speed.engine.chance import SEEDS, Chance
from speed.race.live.live_deal import LiveDeal
from speed.race.room import wire
from speed.race.room.contacts import Contact, Contacts
from speed.race.room.current_deal import CurrentDeal
from speed.race.room.dealing import Dealing
from speed.race.room.evening import MINUTE_MS
from speed.race.room.facts import UnknownTermsError
from speed.race.room.introduction import Introduction
from speed.race.room.line_up import LineUp
from speed.race.room.messages import REACTIONS, Presence, Report, Stance, tag_of
from speed.race.room.people import Greeting, Member
from speed.race.room.place_keeper import PlaceKeeper
from speed.race.room.relocation import Relocation
from speed.race.room.reporter import Reporter
from speed.race.room.room import Membership, Room
from speed.race.room.roster import Own, Roster
from speed.race.room.stamps import after, is_later, last
from speed.race.room.states import DEPARTURES, Attendance, Cause, Departure, State
from speed.race.room.timekeeper import Timekeeper
from speed.race.room.turns import Attendee
from speed.readers import UnreadableError

STOOD_DOWN_MS = 180_000
"""How long a tab waits for another browser to take back that it is this person."""


class Tab:
    """At each new time, call `tick` or `receive` first, and `outgoing` last."""

    def __init__(
        self,
        now: int,
        wall: int,
        entropy: int,
        membership: Membership,
        greeting: Greeting,
        memo: str | None = None,
    ) -> None:
        self.now, chance, own = now, Chance(entropy), membership.browser
        self.browser = chance.below(SEEDS.stop) if own is None else own
        self.room = room = membership.room
        self.new_secret: str | None = None
        """Where the room has gone, once it has moved."""
        self._opened = after(membership.opened, wall)
        self._contacts, self._attendance = Contacts(), Attendance(room.terms)
        self._introduction = Introduction(self.browser, room, wall // MINUTE_MS)
        self._current = CurrentDeal(self.browser, self._contacts, room)
        self._reporter = Reporter(now, self.browser, self._contacts, room)
        self._places = PlaceKeeper(self.browser, self._contacts, room)
        self._timekeeper = Timekeeper(now, wall, self.browser, self._contacts)
        self._dealing = Dealing(chance)
        self._relocation: Relocation | None = None
        self._presence: Presence = "here"
        self._is_on_call = self._is_engaged = self._has_played = self._owes_farewell = False
        self._reactions = 0
        self._reaction: tuple[int, str] | None = None
        self._replaced: tuple[int, Report] | None = None
        """When this tab stood down, and for which other."""
        self._roster: Roster | None = None

        self._introduction.greet(greeting, room, wall)
        if membership.same_as is not None and membership.me != room.people.person(self.browser):
            self._become(membership.me)
        self._introduce()
        if memo:
            with suppress(ValueError):
                self._current.restore(now, wire.read_memo(memo))
        self.tick(now)

    @property
    def wall(self) -> int:
        """The time, in milliseconds since 1970."""
        return self._timekeeper.wall(self.now)

    @property
    def me(self) -> int:
        """This person's id."""
        return self.room.people.person(self.browser)

    @property
    def greeting(self) -> Greeting:
        """This browser's own name and outfit."""
        return self._introduction.profile.greeting

    @property
    def state(self) -> State:
        """Where this person stands in the room."""
        return self._attendance.state

    @property
    def departure(self) -> Departure | None:
        """Why the visit is over, if it is."""
        return self._attendance.departure

    @property
    def is_out(self) -> bool:
        """Whether the visit is over, or another browser has this person's seat."""
        return bool(self.departure) or self.state == "stood-down"

    @property
    def line_up(self) -> LineUp | None:
        """Who sits where in `deal`."""
        return self._current.line_up

    @property
    def deal(self) -> LiveDeal | None:
        """The deal that this person plays or watches, or last did."""
        return self._current.deal

    @property
    def roster(self) -> Roster:
        """Who is here, and who plays next, as it stands until the next change."""
        if self._roster is None:
            member = self.room.people.everyone.get(self.me) or Member(self.me, self.greeting)
            self._roster = Roster(
                self.now,
                Own(member, self.browser, self._stance(), self._reaction),
                self.room,
                self._reporter.checksum,
                self._timekeeper.tonight(self.now, self.room),
                self._contacts,
                self._current.seated,
                self._dealing.waited(self.now),
            )
        return self._roster

    @property
    def likely_selves(self) -> list[Attendee]:
        """Whom this person may well be. They are not dealt in unasked until they have said."""
        if self.room.people.is_taken_in(self.browser):
            return [self.roster.me]
        if self._introduction.profile.is_sure:
            return []
        return self._introduction.likely_selves(self.room, self.roster.others)

    def set_wall(self, now: int, wall: int) -> None:
        """Take the date, which runs on while the page's clock sleeps, and may be put right."""
        self._timekeeper.set_wall(now, wall)

    def tick(self, now: int) -> None:
        """Catch up with the clock."""
        self.now = now = max(now, self.now)
        self._roster = None
        if self.departure:
            return
        self._introduce()
        self._stay_apart()
        self._follow_other_browsers()
        if not self.is_out:
            self._keep_place()
            self._update(self._current.follow(now, here=self._presence == "here"))
            self._follow_state()
            self._deal_if_due()
        if self._relocation and self._relocation.is_done(now):
            self._depart("move", self._relocation.secret)
        self._roster = None

    def receive(
        self, now: int, text: str, *, direct: bool = False, sender: str = "", private: bool = False
    ) -> None:
        """Take whatever has arrived from the tab at this address, and catch up with the clock."""
        self.now = now = max(now, self.now)
        try:
            message = None if self.departure else wire.read(text)
        except wire.OtherVersionError as other:
            self._contacts.hear_version(now, newer=other.newer)
        except UnknownTermsError:
            self._contacts.hear_unknown_terms(now)
        except UnreadableError:
            pass
        else:
            if isinstance(message, Report):
                self._hear(message, sender, direct=direct)
            elif message and private:  # Only a private message proves who sent it.
                self._hear_of_move(message, sender)
        self.tick(now)

    def speak_up(self) -> None:
        """Make a report due now, as when a connection has just opened."""
        self._reporter.beat_at = self.now

    def outgoing(self) -> list[tuple[str, str | None]]:
        """Give the messages that are due, each with its address or with None for everyone."""
        if self.departure and not self._owes_farewell:
            return []
        self._owes_farewell = False
        minute, stance = self.wall // MINUTE_MS, self._stance()
        report = self._reporter.report(self.now, self._opened, minute, stance, self._current)
        private = self._relocation.messages(self.now) if self._relocation else []
        return [*([(report, None)] if report else []), *private]

    def memo(self) -> str | None:
        """Give a copy of this person's unfinished deal, for their next visit."""
        memo = None if self.departure else self._current.memo()
        return wire.write(memo) if memo else None

    def wake_at(self) -> int | None:
        """Say when to call `tick` if nothing arrives."""
        if self.departure:
            return None
        times = (
            self._reporter.beat_at,
            None if self.state == "stood-down" else self._attendance.wake_at,
            self.deal.wake_at(self.now) if self.deal else None,
            self._relocation.wake_at if self._relocation else None,
        )
        return min(time for time in times if time is not None)

    def _update(self, room: Room) -> None:
        if room is not self.room:
            self.room = self._current.room = room
            self._reporter.follow(room)
            self._roster = None

    def _introduce(self) -> None:
        """A newcomer first catches up, which saves a round of messages."""
        if (
            self._places.has_met
            or self._introduction.profile.is_sure
            or self.browser in self.room.people
        ):
            self._update(self._introduction.told_to(self.room, self.wall))

    def _become(self, person: int | None) -> None:
        """This is now the person's latest tab, whatever another's clock says."""
        self._introduction.claim(person)
        self._introduce()
        self._places.let_go()
        tabs = self._contacts.later_tabs(self.now, self.room.people, self.browser, self._opened)
        if tabs:
            self._opened = after(last(each.opened for each in tabs), self.wall)

    def _depart(self, cause: Cause, new_secret: str | None = None) -> None:
        if not self._attendance.can(cause):
            return
        if self.line_up and self.deal and self._current.is_mine:
            self.deal.give_up()
            self._introduction.say(gave_up=self.line_up.seed)
            self._introduce()
        self._attendance.go(cause)
        self.new_secret, self._owes_farewell = new_secret, True

    def _hear(self, report: Report, sender: str, *, direct: bool) -> None:
        if report.browser == self.browser:
            if is_later(report.opened, self._opened) and report.stance.state not in DEPARTURES:
                self._attendance.go("other-tab")
                self._opened = report.opened
            return
        contact = self._contacts.meet(self.now, report, self.room.people)
        tag = tag_of(self.browser, self._opened)
        echo = next((each for each in report.echoes if each.tag == tag), None)
        if not (contact and contact.hear(self.now, report, echo)):
            return
        contact.note_sender(sender, direct=direct)
        self._update(self._timekeeper.hear(self.now, self.room, report))
        if report.checksum != self._reporter.checksum:
            self._merge(contact, report)
        if report.checksum == self._reporter.checksum:
            contact.brings_terms = False
        self._update(self._places.insist(self.room, report, self.wall))
        if tag in report.stance.cleared:
            self._depart("clear")
        else:
            self._current.hear(self.now, contact, report, self.state)

    def _merge(self, contact: Contact, report: Report) -> None:
        """Take in a report's facts. Those who are playing choose their own terms again."""
        present = [self.browser, *[each.browser for each in self._contacts.reports(self.now)]]
        before, room = self.room, self.room.merged(report.facts, present)
        is_brought = self._places.has_met and contact.brings_terms and not report.stance.has_played
        if is_brought and room.choice.terms != before.choice.terms:
            is_playing = (
                self._current.is_under_way or self._timekeeper.tonight(self.now, before).wins
            )
            if is_playing or self._timekeeper.clocks(self.now, before).is_ahead(room.choice.stamp):
                room, contact.brings_terms = room.under(before.choice.terms, 0), False
        self._update(room)
        self._reporter.overhear(self.now, report.facts)

    def _hear_of_move(self, secret: str, sender: str) -> None:
        speakers = self._contacts.speakers(self.now, self.room.people)
        if any(speakers[each].address == sender for each in self.room.members if each in speakers):
            self._depart("move", secret)

    def _stay_apart(self) -> None:
        if self.room.people is not self._introduction.known_among:
            here = [each.browser for each in self._contacts.reports(self.now)]
            room = self._introduction.kept_apart(self.room, here, self.wall)
            self._update(room)
            if self._places.has_met and not room.people.is_taken_in(self.browser):
                self._introduction.known_among = room.people

    def _follow_other_browsers(self) -> None:
        """Stand down for a later browser of this person's, unless it takes its word back."""
        if self._replaced:
            since, other = self._replaced
            if self.room.people.person(other.browser) != self.me:
                self._attendance.go("unsaid")
                self._replaced = None
            elif self.now - since >= STOOD_DOWN_MS:
                self._depart("other-tab")
            return
        tabs = self._contacts.later_tabs(self.now, self.room.people, self.browser, self._opened)
        # Two who turn out to be one person while they play each other may finish the deal.
        seats = set(self.line_up.browsers) if self.line_up and self._current.is_mine else set()
        if other_tabs := [each for each in tabs if not {each.browser, self.browser} <= seats]:
            self._current.drop()
            self._attendance.go("other-browser")
            self._replaced = self.now, other_tabs[0]

    def _keep_place(self) -> None:
        before = self.room
        self._update(self._places.keep(self.now, self.wall, before, self._reporter.checksum))
        if self.room is not before:
            self._introduce()
        if self._places.has_met:
            self._update(self._timekeeper.witness(self.now, self.room))

    def _follow_state(self) -> None:
        attendance, current, room = self._attendance, self._current, self.room
        attendance.follow_place(has_place=self.me in room.members, is_full=room.people.is_full)
        if self.state == "shut-out":
            current.drop()
        was_withdrawn = bool(self.deal and not self.deal.leg.number)
        attendance.follow_deal(is_seated=current.is_mine, was_withdrawn=was_withdrawn)
        if self.line_up and current.is_mine:
            self._introduction.say(is_sure=True)
            # A tab that comes back in mid-deal never passes the lobby.
            if not attendance.has_seen_terms and room.would_deal(self.line_up):
                attendance.accept(room.terms)
        has_begun = bool(self.deal and current.is_under_way and self.deal.leg.number)
        self._has_played |= bool(self.deal and self.deal.stage == "running")
        if has_begun or self._presence == "away":
            attendance.stop_asking()
        if not self._introduction.profile.is_sure and self.state != "arriving":
            self._introduction.meet(room, self.roster.others)
        is_free = not (self._is_engaged or self.likely_selves)
        sits_out = bool(self._introduction.profile.sat_out)
        attendance.follow_lobby(self.now, room.terms, sits_out=sits_out, is_free=is_free)
        self._roster = None

    def _deal_if_due(self) -> None:
        states = [each.stance.state for each in self._contacts.reports(self.now)] + [self.state]
        is_under_way = self._current.is_under_way
        self._dealing.follow(self.now, is_asked="asking" in states, is_under_way=is_under_way)
        if self._dealing.asked_at is not None and self._dealing.is_mine(self.roster):
            roster = self.roster
            self._update(self.room.folded())
            clocks = self._timekeeper.clocks(self.now, self.room)
            line_up = self._dealing.deal(self.room, roster, self._current.sheet, clocks)
            self._current.take(self.now, line_up)
            self._follow_state()

    def _stance(self) -> Stance:
        return Stance(
            self.state,
            self._presence,
            self._is_on_call,
            self._has_played,
            self._contacts.is_outdated(self.now),
            self._reactions,
            self._reaction[1] if self._reaction else REACTIONS[0],
            self._places.to_tell(self.now),
        )
