"""Opens and leaves live tables, and keeps the screens in step with the one that is open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from speed.app.frame.links import Link, LinkError
from speed.app.frame.notices import Notices
from speed.app.frame.question import ask, step_away
from speed.app.frame.sharing import Sharing
from speed.app.frame.stack import Stack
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
from speed.app.play.results import ResultButtons
from speed.app.play.starter import DealStarter
from speed.app.save.free_play import FreePlay
from speed.app.save.names import Names
from speed.app.save.outfit import Outfit
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Message
from speed.app.shim.scene import Part
from speed.app.table.device import Device
from speed.match.live.invitation import secret_in
from speed.match.live.messages import Greeting
from speed.match.live.peer import Peer
from speed.match.live.shared_deal import SharedDeal
from speed.words import _

_GATHERING_MS = 1500
"""A new deal usually starts within this time, and so never shows as paused."""


@dataclass
class Usher:
    """The shell's `BackgroundTask`. With no table open, it does nothing and never wakes."""

    device: Device
    stack: Stack
    notices: Notices
    starter: DealStarter
    buttons: ResultButtons
    new_seed: Callable[[], int]
    browser: Browser
    sharing: Sharing
    keep_replay: Callable[[Ending], None]
    has_relay: bool
    _lobby: LobbyScreen | None = None
    _board: LiveDealScreen | None = None
    _announced: SharedDeal | None = None

    def invite(self) -> None:
        """Open a table, under the player's own set-up."""
        device, entropy = self.device, self.new_seed()
        terms = terms_of(device.store[FreePlay])
        self._sit(None, Peer.invite(device.time.now, entropy, self._greeting(), terms))

    def open_link(self, link: Link) -> None:
        """Offer to join the table of a "#join=" link."""
        if not self.has_relay:
            raise LinkError(_("This copy of the game has no live play."))
        if (secret := secret_in(link["join"])) is None:
            raise LinkError(_("This invitation has been cut short or changed. Ask for it again."))
        if self._party and self._party.line.secret == secret:
            self.notices.tell(_("You are at this table already."))
        else:
            join = partial(step_away, self.stack, partial(self._join, secret))
            self.stack.push(JoinScreen(self.device.store, join))

    def restore(self, stored: str | None, under_a_link: bool) -> bool:
        """Go back to the table that this tab was at before a reload, if any."""
        time = self.device.time
        if self.has_relay and (memo := read_memo(stored, time.wall)):
            with suppress(ValueError):
                entropy = self.new_seed()
                peer = Peer.restore(time.now, entropy, self._greeting(), memo.peer)
                self._sit(memo.secret, peer, patient=True)
                self._announce(peer.finished, [])  # Its replay was kept before the reload.
                return True
        return False

    def hear(self, message: Message) -> None:
        if party := self._party:
            party.hear(message)

    def follow(self) -> None:
        lobby, stack = self._lobby, self.stack
        if lobby is None:
            return
        party = lobby.party
        if lobby not in stack:
            self._leave()
        elif not party.closure:
            board = self._board
            party.report(self._greeting(), watching=board is None or stack.top is board)
            self._announce(party.peer.finished, [self.keep_replay])
            self._show_deal(lobby)

    def scene(self) -> Part:
        return wording.badges(party) if (party := self._party) else {}

    def wake_at(self) -> int | None:
        return party.peer.wake_at() if (party := self._party) else None

    @property
    def _party(self) -> Party | None:
        lobby = self._lobby
        return lobby.party if lobby and lobby in self.stack and not lobby.party.closure else None

    def _greeting(self) -> Greeting:
        store = self.device.store
        return Greeting(store[Names].of(0), store[Outfit].face, store[Outfit].deck)

    def _join(self, secret: str) -> None:
        peer = Peer.join(self.device.time.now, self.new_seed(), self._greeting())
        if isinstance(self.stack.top, JoinScreen):
            self.stack.dismiss()
        self._sit(secret, peer)

    def _sit(self, secret: str | None, peer: Peer, *, patient: bool = False) -> None:
        self._leave()
        time, store = self.device.time, self.device.store
        party = Party(time, Line(self.browser, time, secret, patient=patient), peer)
        self._lobby = LobbyScreen(
            party,
            store,
            self.browser,
            self.sharing,
            open_terms=lambda: self.stack.push(
                TermsScreen(store, self.starter, self.new_seed, party)
            ),
            try_again=self.invite if party.is_host else partial(self._join, secret or ""),
            ask_to_leave=self._ask_to_leave,
            ask=partial(ask, self.stack),
            feedback=self.device.feedback,
        )
        self.stack.push(self._lobby)

    def _leave(self) -> None:
        if lobby := self._lobby:
            lobby.party.leave()
            self.stack.close(lobby)
        self._lobby = self._board = self._announced = None

    def _ask_to_leave(self) -> bool:
        """Ask, if anyone would be let down. Return whether there is a question."""
        question = self._party and wording.before_leaving(self._party)
        if question:
            ask(self.stack, question, self._leave)
        return question is not None

    def _announce(
        self, finished: SharedDeal | None, chores: Sequence[Callable[[Ending], None]]
    ) -> None:
        lobby = self._lobby
        if lobby and finished and finished is not self._announced:
            if self._board:
                note_hands(self.device.store, self._board.local_players)
            self._announced, self._board, lobby.party.paused = finished, None, False
            to_lobby = partial(self.stack.close_above, lobby)
            to_lobby()
            self.stack.push(
                LiveResultScreen(self.device, self.buttons, lobby.party, finished, to_lobby, chores)
            )

    def _show_deal(self, lobby: LobbyScreen) -> None:
        stack, party = self.stack, lobby.party
        deal = None if party.closure else party.peer.deal
        if self._board and (self._board.shared is not deal or self._board not in stack):
            self._board, party.paused = None, False
            stack.close_above(lobby)
        if self._board or deal is None or deal.stage == "over":
            return
        if deal.starts or deal.order.now or party.peer.now >= deal.moved_on + _GATHERING_MS:
            self._board = LiveDealScreen(self.device, party, deal, self._ask_to_leave)
            party.paused = False
            stack.close_above(lobby)
            stack.push(self._board)
