"""One tab's stay in a room, as its page sees it: what it can ask, and what its person can do."""

from collections.abc import Collection

from speed.engine.moves import Move
from speed.race.live.live_deal import LiveDeal
from speed.race.room.contacts import OtherVersion
from speed.race.room.evening import MINUTE_MS
from speed.race.room.limits import REACTION_GAP_MS
from speed.race.room.line_up import LineUp
from speed.race.room.messages import REACTIONS, Presence
from speed.race.room.outcomes import Match
from speed.race.room.people import Greeting
from speed.race.room.relocation import Relocation
from speed.race.room.room import Membership
from speed.race.room.tab import Tab
from speed.race.room.terms import Terms
from speed.race.room.turns import Attendee


class Visit(Tab):
    """Each deed catches up with the clock, so its news is in the next `outgoing`."""

    @property
    def membership(self) -> Membership:
        """What to save."""
        opened = self._replaced[1].opened if self._replaced else self._opened
        return Membership(self.browser, opened, self.room)

    @property
    def finished(self) -> tuple[LineUp, LiveDeal] | None:
        """The latest deal whose result was agreed."""
        return self._current.finished

    @property
    def missing(self) -> tuple[int, ...]:
        """Who was not at `deal` when it was given up."""
        return self._current.missing

    @property
    def passed_over(self) -> list[Attendee]:
        """Those whose turn it is, but who are not in this deal, or would not be in the next."""
        roster = self.roster
        due = self._dealing.due if roster.seated else roster.due if roster.can_start else []
        table = roster.seated or roster.next_up
        return [each for each in roster.people if each.id in due and each.id not in table]

    @property
    def not_moved(self) -> list[int]:
        """The members whom this tab has tried to take to a new link, and could not reach."""
        if not self._relocation:
            return []
        gone_ahead = [self.room.people.person(each) for each in self._relocation.gone_ahead]
        return [each.id for each in self.roster.others if each.id not in gone_ahead]

    @property
    def also(self) -> tuple[int, ...]:
        """The people whom this browser has taken in."""
        return self._introduction.profile.also

    @property
    def has_claimed(self) -> bool:
        """Whether this browser is taken for somebody else, or has taken somebody else in."""
        return self.me != self.browser or bool(self.also)

    @property
    def claimants(self) -> list[Attendee]:
        """The others whom this tab has denied, unasked, to be this person too."""
        return self._introduction.claimants(self.room, self.roster.others)

    @property
    def is_claimed(self) -> bool:
        """Whether another has said that they are also this person, who has yet to answer."""
        return bool(self.claimants) or self.room.people.is_taken_in(self.browser)

    @property
    def can_give_up(self) -> bool:
        """Whether the deal is held up. A watcher may end it only if a player has gone."""
        if not (self.deal and self.deal.stage in ("stopped", "checking")):
            return False
        return any(self._current.is_mine or not each.is_present for each in self.roster.waiting_for)

    @property
    def terms_are_new(self) -> bool:
        """Whether this person has yet to be shown the room's terms."""
        return self._attendance.terms_are_new

    @property
    def other_version(self) -> OtherVersion | None:
        """What somebody else's game is, beside this one, if they can't play together."""
        return self._contacts.other_version(self.now)

    def attend(
        self, presence: Presence, *, in_lobby: bool, is_engaged: bool = False, on_call: bool = False
    ) -> None:
        """Say whether the page is in sight, shows the lobby, and is in the middle of something."""
        news = presence, in_lobby and presence != "away", is_engaged, on_call and presence == "away"
        if news != (self._presence, self._attendance.in_lobby, self._is_engaged, self._is_on_call):
            if is_engaged or (self._attendance.in_lobby and not in_lobby):
                self._attendance.stop_asking()
            self._presence, self._attendance.in_lobby, self._is_engaged, self._is_on_call = news
            self.tick(self.now)

    def greet(self, greeting: Greeting) -> None:
        """Change this person's name, face or card back."""
        if greeting != self.greeting:
            self._introduction.greet(greeting, self.room, self.wall)
            self.tick(self.now)

    def ask(self) -> None:
        """Ask for a deal, which begins when all who are next up are ready."""
        self._say(sat_out=0)
        self._attendance.ask()
        self.tick(self.now)

    def sit_out(self, wanted: bool) -> None:
        """Stay out of the queue for the evening, or come back into it."""
        self._say(sat_out=self.wall // MINUTE_MS if wanted else 0)

    def change(self, terms: Terms) -> None:
        """Choose what the room plays, from the next deal on."""
        if terms != self.room.terms:
            self._update(self.room.under(terms, self.wall))
            self._attendance.accept(self.room.terms)
            self._attendance.stop_asking()
            self.tick(self.now)

    def move(self, move: Move, ago: int = 0) -> None:
        """Make this person's move, whose touch may have been some milliseconds `ago`."""
        if self.deal and not self.departure:
            self.deal.move(self.now, move, ago)

    def react(self, reaction: str) -> None:
        """Send one of `REACTIONS`, unless the last is too recent for anyone to be shown it."""
        is_due = self._reaction is None or self.now - self._reaction[0] >= REACTION_GAP_MS
        if is_due and reaction in REACTIONS:
            self._reactions, self._reaction = self._reactions + 1, (self.now, reaction)
            self.tick(self.now)

    def give_up(self) -> None:
        """End a deal that is held up, with no result."""
        if self.line_up and self.can_give_up:
            self._say(gave_up=self.line_up.seed)

    def end_match(self, match: Match) -> None:
        """End a match between its deals, with no winner."""
        if match in self.roster.tonight.matches and set(self.roster.seated) != set(match.people):
            self._update(self.room.without_match(match))
            self.tick(self.now)

    def claim(self, person: int | None) -> None:
        """Say that this is somebody whom the room knows, or with None that it is nobody else."""
        if person is None and self.is_claimed:
            self._introduction.deny(self.room, is_answer=True)
            self._places.let_go()
            self.tick(self.now)
        elif person is None or person in self.room.people.everyone:
            self._become(person)
            self.tick(self.now)

    def claim_also(self, person: int) -> None:
        """Say that somebody else whom the room knows is this same person."""
        if person != self.me and person in self.room.people.everyone:
            self._introduction.claim_also(person)
            self.tick(self.now)

    def disown(self, person: int) -> None:
        """Take back a `claim_also`."""
        self._introduction.say(also=tuple([each for each in self.also if each != person]))
        self._places.let_go()
        self.tick(self.now)

    def clear(self, people: Collection[int]) -> None:
        """Free some members' places."""
        self._update(self._places.clear(self.room, people, self.wall))
        self.tick(self.now)

    def move_to(self, secret: str, chosen: Collection[int]) -> None:
        """Take these people to the link with this secret, and leave the others behind."""
        speakers = self._contacts.speakers(self.now, self.room.people)
        going = [each for person, each in speakers.items() if person in chosen and each.report]
        self._relocation = Relocation(self.now, secret, going)
        claimants = [each.id for each in self.room.people.everyone.values() if each.place.joined]
        self.clear([each for each in claimants if each != self.me and each not in chosen])

    def take_in(self, old: Membership) -> None:
        """Add what this browser has from one of the room's earlier links, and be who it was."""
        self._update(self.room.with_wins_of(old))
        was = self.me if old.me is None else self.room.people.person(old.me)
        if was != self.me and not self.has_claimed:
            self._become(was)
        elif was != self.me and was not in self.room.members:
            self._introduction.claim_also(was)
        self.tick(self.now)

    def leave(self) -> None:
        """Give up any deal of this person's, and say goodbye."""
        self._depart("leave")
        self.tick(self.now)

    def _say(self, **changes: int) -> None:
        self._introduction.say(**changes)
        self.tick(self.now)
