"""Opens and leaves live tables, and keeps the screens in step with the one that is open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from speed.app.frame.links import Link, LinkError
from speed.app.frame.question import Question, QuestionScreen
from speed.app.frame.sharing import Sharing
from speed.app.live import wording
from speed.app.live.entry import JoinScreen
from speed.app.live.line import Line, read_memo
from speed.app.live.lobby import LobbyScreen
from speed.app.live.party import Party
from speed.app.live.playing import LiveDealScreen
from speed.app.live.result import LiveResultScreen
from speed.app.live.terms import TermsScreen, terms_of
from speed.app.play.game import Ending
from speed.app.play.quick_touch import note_hands
from speed.app.play.starter import Door, Step
from speed.app.save.free_play import FreePlay
from speed.app.save.outfit import Outfit
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Message
from speed.app.shim.scene import Part
from speed.match.live.invitation import secret_in
from speed.match.live.messages import Greeting
from speed.match.live.peer import Peer
from speed.match.live.shared_deal import SharedDeal
from speed.match.live.wire import plain
from speed.words import _

_GATHERING_MS = 1500
"""A new deal usually starts within this time, and so never shows as paused."""


@dataclass
class Usher:
    """The shell's `BackgroundTask`. With no table open, it does nothing and never wakes."""

    door: Door
    browser: Browser
    sharing: Sharing
    remember: Callable[[Ending], None]
    has_relay: bool
    _lobby: LobbyScreen | None = None
    _board: LiveDealScreen | None = None
    _announced: SharedDeal | None = None

    def invite(self) -> None:
        """Open a table, under the player's own set-up."""
        device, entropy = self.door.device, self.door.new_seed()
        terms = terms_of(device.store[FreePlay])
        self._sit(None, Peer.invite(device.time.now, entropy, self._greeting(), terms))

    def leave_table(self, then: Step) -> None:
        """Leave any table, and then take a step. Ask first, if anyone would be let down."""

        def leave() -> None:
            self._leave()
            then()

        if not self._ask_to_leave(leave):
            leave()

    def open_link(self, link: Link) -> None:
        """Offer to join the table of a "#join=" link."""
        if not self.has_relay:
            raise LinkError(_("This copy of the game has no live play."))
        if (secret := secret_in(link["join"])) is None:
            raise LinkError(_("This invitation has been cut short or changed. Ask for it again."))
        if self._party and self._party.line.secret == secret:
            self.door.notices.tell(_("You are at this table already."))
        else:
            join = partial(self.leave_table, partial(self._join, secret))
            self.door.stack.push(JoinScreen(self.door.device.store, join))

    def restore(self, stored: str | None, under_a_link: bool) -> None:
        """Go back to the table that this tab was at before a reload, or else to a waiting deal."""
        time = self.door.device.time
        if self.has_relay and (memo := read_memo(stored, time.wall)):
            with suppress(ValueError):
                entropy = self.door.new_seed()
                peer = Peer.restore(time.now, entropy, self._greeting(), memo.peer)
                self._sit(memo.secret, peer, patient=True)
                self._announce(peer.finished, [])  # Its replay was kept before the reload.
                return
        self.door.restore(under_a_link)

    def hear(self, message: Message) -> None:
        if party := self._party:
            party.hear(message)

    def follow(self) -> None:
        lobby, stack = self._lobby, self.door.stack
        if lobby is None:
            return
        party = lobby.party
        if lobby not in stack:
            self._leave()
        elif not party.closure:
            board = self._board
            party.report(self._greeting(), watching=board is None or stack.top is board)
            self._announce(party.peer.finished, [self.remember])
            self._show_deal(lobby)

    def scene(self) -> Part:
        return wording.badges(party) if (party := self._party) else {}

    def wake_at(self) -> int | None:
        return party.peer.wake_at() if (party := self._party) else None

    @property
    def _party(self) -> Party | None:
        lobby = self._lobby
        return (
            lobby.party if lobby and lobby in self.door.stack and not lobby.party.closure else None
        )

    def _greeting(self) -> Greeting:
        store = self.door.device.store
        return Greeting(plain(store[FreePlay].names[0]), store[Outfit].face, store[Outfit].deck)

    def _join(self, secret: str) -> None:
        peer = Peer.join(self.door.device.time.now, self.door.new_seed(), self._greeting())
        if isinstance(self.door.stack.top, JoinScreen):
            self.door.stack.dismiss()
        self._sit(secret, peer)

    def _sit(self, secret: str | None, peer: Peer, *, patient: bool = False) -> None:
        self._leave()
        door, time, store = self.door, self.door.device.time, self.door.device.store
        party = Party(time, Line(self.browser, time, secret, patient=patient), peer)
        self._lobby = LobbyScreen(
            party,
            store,
            self.browser,
            self.sharing,
            open_terms=lambda: door.stack.push(TermsScreen(store, door, party)),
            try_again=self.invite if party.is_host else partial(self._join, secret or ""),
            ask_to_leave=self._ask_to_leave,
            ask=self._ask,
            feedback=door.device.feedback,
        )
        door.stack.push(self._lobby)

    def _leave(self) -> None:
        if lobby := self._lobby:
            lobby.party.leave()
            self.door.stack.close(lobby)
        self._lobby = self._board = self._announced = None

    def _ask_to_leave(self, leave: Step | None = None) -> bool:
        """Ask, if anyone would be let down. Return whether there is a question."""
        party = self._party
        if not party or party.peer.seat is None or not party.company:
            return False
        words = _("The game here will end, and so will its score.")
        question = Question(_("Leave this table?"), words, _("Stay"), _("Leave"))
        self._ask(question, leave or self._leave)
        return True

    def _ask(self, question: Question, then: Step) -> None:
        self.door.stack.push(QuestionScreen(self.door.stack, question, then))

    def _announce(
        self, finished: SharedDeal | None, chores: Sequence[Callable[[Ending], None]]
    ) -> None:
        lobby, door = self._lobby, self.door
        if lobby and finished and finished is not self._announced:
            if self._board:
                note_hands(door.device.store, self._board.local_players)
            self._announced, self._board, lobby.party.paused = finished, None, False
            to_lobby = partial(door.stack.close_above, lobby)
            to_lobby()
            door.stack.push(LiveResultScreen(door, lobby.party, finished, to_lobby, chores))

    def _show_deal(self, lobby: LobbyScreen) -> None:
        stack, party = self.door.stack, lobby.party
        deal = None if party.closure else party.peer.deal
        if self._board and (self._board.shared is not deal or self._board not in stack):
            self._board, party.paused = None, False
            stack.close_above(lobby)
        if self._board or deal is None or deal.stage == "over":
            return
        if deal.starts or deal.order.now or party.peer.now >= deal.moved_on + _GATHERING_MS:
            self._board = LiveDealScreen(self.door.device, party, deal, self._ask_to_leave)
            party.paused = False
            stack.close_above(lobby)
            stack.push(self._board)
