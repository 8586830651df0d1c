"""Decides when a report is due, and what it needs to hold."""

from collections.abc import Iterable, Sequence

from speed.race.room import wire
from speed.race.room.contacts import Contacts
from speed.race.room.current_deal import CurrentDeal
from speed.race.room.limits import BUSY_BEAT_MS, IDLE_BEAT_MS, WATCHING_BEAT_MS
from speed.race.room.messages import Report, Stance
from speed.race.room.room import Fact, Room
from speed.race.room.sheets import Sheet

_EARLIER_COPIES = 8


class Reporter:
    """It reports any change at once, and otherwise keeps a beat."""

    def __init__(self, now: int, browser: int, contacts: Contacts, room: Room) -> None:
        self.beat_at = now
        self._browser, self._contacts = browser, contacts
        self._number = 0
        self._said: object = None
        self._copies: dict[int, wire.Index] = {}
        """This tab's latest copies of the room, by checksum. It knows just what each one lacks."""
        self._aired: dict[Fact, int] = {}
        """When each fact was last sent, by anyone."""
        self._listeners: set[int] = set()
        self.follow(room)

    @property
    def checksum(self) -> int:
        """That of this tab's copy of the room."""
        return self._index.checksum

    def follow(self, room: Room) -> None:
        """Take a new copy of the room."""
        self._index = index = wire.index(room)
        self._copies = dict([*self._copies.items(), (index.checksum, index)][-_EARLIER_COPIES:])
        self._aired = {fact: time for fact, time in self._aired.items() if fact in index.facts}

    def overhear(self, now: int, facts: Iterable[Fact]) -> None:
        """Note what another tab has just sent to everyone, which this one need not repeat."""
        self._aired |= {fact: now for fact in facts if fact in self._index.facts}

    def report(
        self, now: int, opened: int, minute: int, stance: Stance, current: CurrentDeal
    ) -> str | None:
        """Give the report to send now, if one is due."""
        audible = self._contacts.audible(now)
        others = [contact.latest for contact in audible]
        line_up, deal, checksum = current.line_up, current.deal, self.checksum
        seed, listeners = line_up.seed if line_up else None, {each.tag for each in others}
        news = stance._replace(has_played=False)  # That can wait for the next beat.
        gist = (opened, checksum, listeners, news, seed, deal and deal.gist)
        if gist == self._said and now < self.beat_at:
            return None
        self._said, self._number = gist, self._number + 1
        if listeners - self._listeners:
            self._aired = {}
        self._listeners = listeners

        differing = [each for each in others if each.checksum != checksum]
        due = self._due(now, differing)
        facts = self._index.first_that_fit(due)
        self.overhear(now, facts)
        is_meeting = any(contact.status(now) == "joining" for contact in audible)
        is_busy = current.is_mine or is_meeting or len(facts) < len(due)
        slow_beat = WATCHING_BEAT_MS if current.is_under_way else IDLE_BEAT_MS
        self.beat_at = now + (BUSY_BEAT_MS if is_busy else slow_beat)
        lacks_deal = any(
            each.deal != seed and each.stance.state not in ("shut-out", "stood-down")
            for each in others
        )
        return wire.write(
            Report(
                opened,
                self._browser,
                self._number,
                now,
                minute,
                tuple([contact.echo(now) for contact in audible]),
                stance,
                checksum,
                self._index.parts if differing or not others else (),
                facts,
                seed,
                current.account(now),
                line_up if current.is_mine and lacks_deal else None,
            )
        )

    def _due(self, now: int, differing: Sequence[Report]) -> list[Fact]:
        """List the facts that somebody may lack and has not just been sent, most urgent first."""
        if not differing:
            return []
        facts, aired = self._index.facts, self._aired
        lacking: set[Fact] = set()
        for other in differing:
            if copy := self._copies.get(other.checksum):
                lacking |= facts.keys() - copy.facts.keys()
            elif other.parts:
                lacking.update(self._index.outside(other.parts))
        never = now - 2**40
        due = [e for e in facts if e in lacking and now - aired.get(e, never) >= IDLE_BEAT_MS]

        def urgency(fact: Fact) -> tuple[int, int]:
            # Tabs that answer the same newcomer each begin with different sheets.
            return aired.get(fact, never), fact.id ^ self._browser if type(fact) is Sheet else -1

        return sorted(due, key=urgency)
