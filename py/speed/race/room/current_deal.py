"""Which deal a device plays or watches: how it learns of one, and how one ends."""

from collections.abc import Iterable
from typing import TypeAlias

from speed.race.live.account import Account
from speed.race.live.live_deal import LiveDeal
from speed.race.room.contacts import Contact, Contacts
from speed.race.room.limits import GATHERING_MS
from speed.race.room.line_up import LineUp
from speed.race.room.messages import PRESENT, Memo, Report, Status
from speed.race.room.room import Room
from speed.race.room.sheets import Sheet
from speed.race.room.stamps import is_later
from speed.race.room.states import State

Holders: TypeAlias = dict[int, Contact | None]
"""The tab that plays each seat but this one's."""

_JOINING_MS = 10_000
"""Any deal is given up after this long, if a player is here and will not take it up."""


class CurrentDeal:
    """A deal stays here after it has ended, until the next one takes its place."""

    def __init__(self, browser: int, contacts: Contacts, room: Room) -> None:
        self.room = room
        """The visit keeps this up to date."""
        self.line_up: LineUp | None = None
        self.deal: LiveDeal | None = None
        self.finished: tuple[LineUp, LiveDeal] | None = None
        """The latest deal whose result was agreed."""
        self.missing: tuple[int, ...] = ()
        """Who was not at the last deal that had no result, when it ended."""
        self.sheet: Sheet | None = None
        """The sheet that this tab may write on, having seen the last deal there to its end."""
        self._browser, self._contacts = browser, contacts
        self._taken_at = self._joined_at = 0
        """When this tab took the deal up, and when every player who is here was last in it."""
        self._ended: set[int] = set()

    @property
    def is_under_way(self) -> bool:
        """Whether there is a deal, and it has not ended."""
        return bool(self.deal and not self.deal.is_ended)

    @property
    def is_mine(self) -> bool:
        """Whether this device's person has a seat in a deal that is under way."""
        return bool(self.deal and not self.deal.is_ended and self.deal.seat is not None)

    @property
    def seated(self) -> list[int]:
        """The people who have seats in a deal that is under way."""
        return self.room.seated(self.line_up) if self.line_up and self.is_under_way else []

    def take(self, now: int, line_up: LineUp) -> LiveDeal:
        """Play or watch this deal, in place of any other."""
        self.drop()
        self.line_up = line_up
        self.deal = LiveDeal(now, line_up.setup, self._seat(line_up, self._browser))
        self._taken_at = self._joined_at = now
        return self.deal

    def drop(self) -> None:
        """Stop following a deal that is under way, and leave it to the others."""
        if self.is_under_way:
            self.line_up = self.deal = self.sheet = None

    def restore(self, now: int, memo: Memo) -> None:
        """Take up a deal from this tab's own memo, if it still applies."""
        line_up, account = memo.line_up, memo.account
        seat = self._seat(line_up, self._browser)
        is_own = memo.browser == self._browser and _fits(account, line_up)
        if is_own and seat is not None and not self.room.is_done(line_up):
            deal = self.take(now, line_up)
            deal.hear(now, seat, account, None)
            deal.forget(seat)

    def memo(self) -> Memo | None:
        """Give what `restore` takes, if a deal of this person's has begun and not ended."""
        if self.line_up and self.deal and self.is_mine and self.deal.leg.number:
            return Memo(self._browser, self.line_up, self.deal.whole_account())
        return None

    def hear(self, now: int, contact: Contact, report: Report, state: State) -> None:
        """Take what a report says of any deal in which its sender has a seat."""
        offered, account = report.line_up, report.account
        is_offered = offered and account and self._seat(offered, report.browser) is not None
        if offered and account and is_offered and self._wants(now, offered, account, state):
            self.take(now, offered)
        line_up, deal = self.line_up, self.deal
        if not (line_up and deal):
            return
        for seat, holder in self._holders(now, line_up).items():
            if holder is not contact:
                continue
            if account and report.deal == line_up.seed and _fits(account, line_up):
                deal.hear(now, seat, account, contact.transit(now))
            else:
                deal.forget(seat)

    def follow(self, now: int, *, here: bool) -> Room:
        """Catch up with the clock, and give the room with any result of the deal's in it."""
        line_up, deal, room = self.line_up, self.deal, self.room
        if not (line_up and deal) or line_up.seed in self._ended:
            return room
        if deal.seat != self._seat(line_up, self._browser):  # They have said who they are.
            self.drop()
            return room
        holders = self._holders(now, line_up)
        statuses = _statuses(now, holders)
        accounts = _accounts(now, holders.values(), line_up)
        deal.tick(now, here=here, hears_all=set(statuses.values()) <= {"here"})
        if not deal.is_ended and (
            self._has_ended_elsewhere(line_up, accounts)
            or (deal.seat is not None and self._cannot_gather(now, deal, holders, accounts))
        ):
            deal.give_up()
        if not deal.is_ended:
            if deal.seat is None and not accounts:
                self.drop()
            return room
        self._ended.add(line_up.seed)
        if deal.stage == "over":
            self.finished, self.sheet = (line_up, deal), line_up.sheet
            return room.after_result(line_up, deal.order.deal)
        if deal.leg.number:
            self.sheet = None  # Somebody else may have seen it won.
        people = room.seated(line_up)
        self.missing = tuple([people[seat] for seat, each in statuses.items() if each != "here"])
        return room

    def account(self, now: int) -> Account | None:
        """Say how the deal stands here."""
        if not (self.line_up and self.deal):
            return None
        players = self._holders(now, self.line_up).values()
        watchers = [each for each in self._contacts.all.values() if each not in players]
        return self.deal.account(now, _accounts(now, watchers, self.line_up))

    def _has_ended_elsewhere(self, line_up: LineUp, accounts: list[Account]) -> bool:
        if any(each.stage == "given-up" for each in accounts):
            return True
        # Word of a result may come before the last of the moves that led to it.
        return self.room.is_done(line_up) and not (
            accounts and self.room.results_since(line_up) == 1
        )

    def _cannot_gather(
        self, now: int, deal: LiveDeal, holders: Holders, accounts: list[Account]
    ) -> bool:
        here = [each for each in holders.values() if each and each.status(now) in PRESENT]
        if len(accounts) >= len(here):
            self._joined_at = now
        if not deal.leg.number and now - self._taken_at >= GATHERING_MS:
            states = {each.latest.stance.state for each in here}
            if len(here) < len(holders) or states & {"busy", "sitting-out"}:
                return True
        return now - self._joined_at >= _JOINING_MS

    def _seat(self, line_up: LineUp, browser: int) -> int | None:
        if browser in line_up.browsers:
            return line_up.browsers.index(browser)
        people, person = self.room.seated(line_up), self.room.people.person(browser)
        return people.index(person) if person in people else None

    def _holders(self, now: int, line_up: LineUp) -> Holders:
        """Two seats whose browsers turn out to be one person's are each played by their own."""
        speakers = self._contacts.speakers(now, self.room.people)
        own, people = self._seat(line_up, self._browser), self.room.seated(line_up)
        return {
            seat: speakers.get(person)
            if people.count(person) == 1
            else self._contacts.all.get(browser)
            for seat, (browser, person) in enumerate(zip(line_up.browsers, people, strict=True))
            if seat != own
        }

    def _wants(self, now: int, offered: LineUp, account: Account, state: State) -> bool:
        """Say whether to take up a deal. Of two at once, both go on unless they share a person."""
        own, deal = self.line_up, self.deal
        if (own and own.seed == offered.seed) or offered.seed in self._ended:
            return False
        if state in ("shut-out", "stood-down") or self.room.is_done(offered):
            return False
        has_seat, has_begun = self._seat(offered, self._browser) is not None, account.leg.number > 0
        if has_seat and not has_begun and state not in ("ready", "asking", "playing"):
            return False  # They turned to something else as it was being dealt.
        is_whole = set(_statuses(now, self._holders(now, offered)).values()) <= PRESENT
        if not has_seat and (state == "arriving" or not (is_whole or account.stage == "running")):
            return False  # A latecomer's unfinished deal holds up nobody else.
        if not (own and deal) or deal.is_ended:
            return True
        if set(self.room.seated(own)).isdisjoint(self.room.seated(offered)):
            return has_seat
        if (account.stage == "running") != (deal.stage == "running"):
            return account.stage == "running"
        if offered.stamp == own.stamp:
            return (has_begun, offered.seed) > (deal.leg.number > 0, own.seed)
        return is_later(offered.stamp, own.stamp)


def _statuses(now: int, holders: Holders) -> dict[int, Status]:
    return {seat: each.status(now) if each else "absent" for seat, each in holders.items()}


def _accounts(now: int, tabs: Iterable[Contact | None], line_up: LineUp) -> list[Account]:
    """List what those of these tabs that are in touch say of a deal."""
    reports = [each.report for each in tabs if each and each.report and each.is_in_touch(now)]
    accounts = [each.account for each in reports if each.account and each.deal == line_up.seed]
    return [each for each in accounts if _fits(each, line_up)]


def _fits(account: Account, line_up: LineUp) -> bool:
    return len(account.have) == len(line_up.browsers)
