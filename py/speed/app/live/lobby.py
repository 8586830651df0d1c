"""The lobby. It lies under all of a live table's screens, and to close it is to leave."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Question, Screen
from speed.app.frame.sharing import Sharing
from speed.app.free import wording as free
from speed.app.live import wording
from speed.app.live.party import Party, players_at
from speed.app.live.terms import offer_terms
from speed.app.save.free_play import FreePlay
from speed.app.save.store import Store
from speed.app.shim.effects import Browser, DrawCode
from speed.app.shim.scene import Part, optional, text
from speed.engine.rules import SEAT_COUNTS
from speed.match.live.invitation import code_for
from speed.match.live.limits import LOST_MS
from speed.match.live.messages import Score, Table
from speed.match.record import PERSON, Setup
from speed.words import _, sentences

_FINAL = {"closed", "elsewhere", "newer", "older", "insecure"}
"""The closures that trying again would not mend."""


@dataclass(eq=False)
class LobbyScreen(Screen):
    """Shows who is there, and why not yet or no longer."""

    name = "lobby"
    asked_once = True
    occupies = True

    party: Party
    store: Store
    browser: Browser
    sharing: Sharing
    open_terms: Callable[[], None]
    try_again: Callable[[], None]
    ask_to_leave: Callable[[], bool]
    ask: Callable[[Question, Callable[[], None]], None]
    feedback: Feedback
    _drawn: str = ""
    _company: int = 0

    @property
    def link(self) -> str:
        """The invitation, once a relay has answered."""
        secret = self.party.line.secret
        return self.sharing.link(f"join={code_for(secret)}") if secret else ""

    def contents(self) -> Part:
        party = self.party
        table = party.peer.table if party.peer.seat is not None and not party.closure else None
        closure = party.closure and _(wording.CLOSURES.get(party.closure, ""))
        link = self.link if table and party.is_host and not table.is_full else ""
        return {
            "data-host": party.is_host,
            "data-company": bool(party.company),
            ".status": text(closure or self._status(table)),
            ".seated": self._seated(table) if table else {"hidden": True},
            ".invitation": {
                "hidden": not link,
                ".link": {"text": link, "data-invite": link or None},
            },
            ".terms": self._terms(table) if table else {"hidden": True},
            ".go-on": optional(self._go_on(table)),
            ".try-again": {"hidden": not party.closure or party.closure in _FINAL},
            ".home": {"hidden": not party.closure},
        }

    def refresh(self) -> None:
        if self.party.is_host and self.party.line.is_up and self.link != self._drawn:
            self._drawn = self.link
            self.browser.do(DrawCode("#lobby canvas", self.link))
        peer = self.party.peer
        before, self._company = self._company, 0 if peer.seat is None else len(peer.company)
        if peer.table and self._company > before:
            # Whoever is holding out a QR code can't see the screen.
            self.feedback.sound("go")
            self.feedback.announce(wording.seated(peer.table))

    def stays_awake(self) -> bool:
        return not self.party.closure

    def before_leaving(self) -> Question | None:
        return wording.before_leaving(self.party)

    def back(self) -> bool:
        return self.ask_to_leave()

    def press(self, action: str, value: Any) -> None:
        party = self.party
        match action:
            case "seats":
                self._risk_the_score(partial(self._set_seats, int(value)))
            case "terms":
                self._risk_the_score(self.open_terms)
            case "share":
                invitation = _("Play Speed with me!")
                self.sharing.share(f"{invitation}\n{self.link}")
            case "copy":
                self.sharing.copy(self.link)
            case "react":
                party.react(value)
            case "try-again":
                self.try_again()
            case "go-on":
                party.peer.start()
                party.peer.ask_again()
            case _:
                super().press(action, value)

    def _risk_the_score(self, change: Callable[[], None]) -> None:
        table = self.party.peer.table
        if table and any(chain(*self._score(table))):
            title, words = _("Change the game?"), _("The score will start again from nothing.")
            self.ask(Question(title, words, _("Keep the score"), _("Change")), change)
        else:
            change()

    def _set_seats(self, seats: int) -> None:
        self.store.put(self.store[FreePlay].with_number("seats", seats))
        offer_terms(self.store, self.party)

    def _score(self, table: Table) -> Score:
        finished = self.party.peer.finished
        if finished and finished is self.party.peer.deal:
            return table.score.after(finished.order.winner or 0, table.terms.first_to)
        return table.score

    def _status(self, table: Table | None) -> str:
        party, peer = self.party, self.party.peer
        if table is None:
            return self._why_unseated()
        if not party.company:
            words = _("Send this link to a friend.") if party.line.is_up else _("Connecting…")
        elif peer.deal:
            words = wording.next_deal(party, table) if peer.deal.stage == "over" else ""
        else:
            host = players_at(table)[0].name
            words = "" if party.is_host else _("Waiting for {name} to start.").format(name=host)
        refused = peer.turned_away and _(wording.TURNED_AWAY[peer.turned_away])
        held = party.company and wording.hold_ups(party, table)
        return sentences(wording.parting(table.parting), refused or "", held or words)

    def _why_unseated(self) -> str:
        party, table = self.party, self.party.peer.table
        if table and table.is_full:
            return _(
                "This table is full. If you opened the link twice, go back to the other tab."
                " Or wait here for a seat."
            )
        if table and table.deal:
            return _("A match is under way. You will get a seat when it ends.")
        if table or not party.line.is_up or party.peer.now - party.since < LOST_MS:
            return _("Connecting…")
        return _(
            "Nobody is at this table yet. Your friend may be in another app,"
            " or the invitation may be old."
        )

    def _seated(self, table: Table) -> Part:
        party, standings, score = self.party, self.party.standings(), self._score(table)
        rows = []
        for seat, player in enumerate(players_at(table, party.peer.seat)):
            standing = standings[seat] if seat < len(standings) else None
            words = _(wording.STANDINGS[standing]) if standing else _("Plays if nobody joins")
            if seat == party.peer.seat and player.name != _("You"):
                words = _("You")
            rows.append(
                {
                    "data-standing": standing or "rival",
                    ".portrait": {"data-who": player.portrait},
                    ".name": text(player.name),
                    ".standing": text(words),
                    ".matches": optional(str(score.matches[seat]) if any(score.matches) else ""),
                }
            )
        if not party.company:
            rows[1] = _empty_seat()
        return {
            "hidden": False,
            ".people": {"items": rows},
            ".connection": wording.connection(party),
            ".reactions": wording.reactions(party),
        }

    def _terms(self, table: Table) -> Part:
        rules = table.terms.rules
        return {
            "hidden": False,
            ".summary": text(free.summary(rules, table.terms.first_to)),
            ".briefing": optional(free.briefing(Setup(0, rules, (PERSON,)), players_at(table))),
            **{f".seats-{seats}": {"checked": seats == rules.seats} for seats in SEAT_COUNTS},
        }

    def _go_on(self, table: Table | None) -> str:
        party, deal = self.party, self.party.peer.deal
        if table and deal and deal.order.winner is not None:
            return wording.again_label(table, deal.order.winner)
        return _("Start") if table and party.is_host and party.company and not deal else ""


def _empty_seat() -> Part:
    return {
        "data-standing": "rival",
        ".portrait": {"data-who": "friend"},
        ".name": text(_("Your friend")),
        ".standing": text(_("Not here yet")),
        ".matches": optional(""),
    }
