"""Keeps the stack in step with a room: its lobby, and over that the deal or its result."""

from collections.abc import Callable
from functools import partial

from speed.app.frame.question import QuestionScreen
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.frame.updates import Updates
from speed.app.live import wording
from speed.app.live.calling import Caller
from speed.app.live.connection import Connection, draw_signal
from speed.app.live.lobby import LobbyScreen
from speed.app.live.meanwhile import lead_back, own_deal
from speed.app.live.people import latest_reaction
from speed.app.live.playing import LiveDealScreen, PlayerScreen, WatcherScreen
from speed.app.play.playing import DealScreen
from speed.app.play.quick_touch import note_hands
from speed.app.shim.scene import Part, text
from speed.app.table.device import Device
from speed.race.live.live_deal import LiveDeal
from speed.race.room.limits import GATHERING_MS
from speed.race.room.line_up import LineUp
from speed.race.room.messages import Presence
from speed.race.room.visit import Visit


class RoomScreens:
    """It opens the lobby as it is made."""

    def __init__(
        self,
        device: Device,
        stack: Stack,
        updates: Updates,
        make_lobby: Callable[[Connection, Visit], LobbyScreen],
        make_result: Callable[[Visit, tuple[LineUp, LiveDeal], Callable[[], None]], Screen],
        connection: Connection,
        visit: Visit,
    ) -> None:
        self._device, self._stack, self._updates = device, stack, updates
        self._connection, self._visit, self._make_result = connection, visit, make_result
        self._lobby = make_lobby(connection, visit)
        self.caller = Caller(device.feedback, visit)
        self._board: LiveDealScreen | None = None
        self._result: Screen | None = None
        self._finished: LiveDeal | None = None
        self._dealt: tuple[LiveDeal | None, int] = (None, 0)
        stack.push(self._lobby)

    @property
    def are_open(self) -> bool:
        """Whether the player is still in the room. To close the lobby is to leave."""
        return self._lobby in self._stack

    @property
    def in_lobby(self) -> bool:
        """Whether the lobby, with the room's rules, is in front."""
        return self._stack.top is self._lobby

    @property
    def is_engaged(self) -> bool:
        """Whether the player is in the middle of something there."""
        return self._lobby.is_engaged or self.is_in_own_deal

    @property
    def is_in_own_deal(self) -> bool:
        """Whether an unfinished deal of the player's own lies over the lobby."""
        return isinstance(own_deal(self._stack), DealScreen)

    @property
    def presence(self) -> Presence:
        """A player who has paused, or covered the table, holds the deal up."""
        board = self._board
        if isinstance(board, PlayerScreen) and (board.has_paused or self._stack.top is not board):
            return "paused"
        return "paused" if self._visit.state == "playing" and self._is_playing_alone else "here"

    @property
    def wants_reopening(self) -> bool:
        """Whether the player has asked to connect afresh."""
        return self._lobby.wants_reopening

    def close(self) -> None:
        """Close them all."""
        self.caller.hang_up()
        self._stack.close(self._lobby)

    def follow(self) -> None:
        """Open and close screens, to match what the room is doing now."""
        visit = self._visit
        if visit.is_out:
            self.caller.hang_up()
            # Someone who has stood down may be answering "I'm new".
            is_asked = visit.state == "stood-down" and isinstance(self._stack.top, QuestionScreen)
            if not (is_asked or own_deal(self._stack)):
                self._return_to_lobby(wording.trouble(self._connection, visit))
            return
        if visit.finished and visit.finished[1] is not self._finished:
            self._finish(*visit.finished)
        self._close_board()
        if not self._board and visit.line_up and visit.deal and not visit.deal.is_ended:
            self._open_board(visit.line_up, visit.deal)
        self._call()
        if visit.other_version == "newer" and self.in_lobby:
            self._updates.take()  # It reloads into the new version, and back into this room.

    def scene(self) -> Part:
        """Describe what shows over every screen: the signal, and a line of the room's news."""
        visit = self._visit
        if visit.is_out:
            return {}
        return draw_signal(self._connection, visit) | {"#said": text(self._said())}

    @property
    def _is_in_front(self) -> bool:
        return self._stack.under_dialog in {self._lobby, self._result, self._board}

    @property
    def _is_playing_alone(self) -> bool:
        """Whether the player's own deal is being played, or shows its result."""
        return bool(own_deal(self._stack)) and self._stack.top.shown_as() in {"playing", "result"}

    def _call(self) -> None:
        is_looking = self._is_in_front and self._connection.is_attended
        self.caller.follow(is_looking=is_looking, in_lobby=self.in_lobby)
        if self.caller.call and lead_back(self._stack):
            self.caller.tell(self.caller.call)

    def _said(self) -> str:
        """Over the player's own table and its result, only a call shows, and not for long."""
        visit, caller = self._visit, self.caller
        if self._is_in_front:
            return latest_reaction(visit) or caller.news
        if self._stack.top.shown_as() in {"countdown", "playing", "result"}:
            return caller.news if caller.call else ""
        return latest_reaction(visit) or caller.call or caller.news or wording.requests(visit)

    def _finish(self, line_up: LineUp, deal: LiveDeal) -> None:
        self._finished = deal
        if deal.seat is None:
            return
        if self._board:
            note_hands(self._device.store, self._board.local_players)
        self._board = None
        to_lobby = partial(self._stack.close_above, self._lobby)
        to_lobby()
        self._result = self._make_result(self._visit, (line_up, deal), to_lobby)
        self._stack.push(self._result)

    def _close_board(self) -> None:
        board = self._board
        if isinstance(board, WatcherScreen) and not self._is_in_front:
            self._stack.pull_out(board)  # Its end must not close what the watcher has turned to.
        if board and board not in self._stack:
            self._board, self._lobby.watch_choice = None, (board.live_deal, False)
        elif board and board.is_done:
            self._return_to_lobby(wording.last_deal(self._visit))

    def _return_to_lobby(self, why: str) -> None:
        # The lobby shows the reason too, but a screen reader would hear only its heading.
        if why and not self.in_lobby:
            self._device.feedback.announce(why)
        self._board = None
        self._stack.close_above(self._lobby)

    def _open_board(self, line_up: LineUp, deal: LiveDeal) -> None:
        now = self._device.time.now
        if deal is not self._dealt[0]:
            self._dealt = (deal, now)
        shown = (self._device, self._stack, self._connection, self._visit, line_up, deal)
        has_gathered = deal.leg.number or now >= self._dealt[1] + GATHERING_MS
        # A watcher who is busy with something else is left to it.
        is_free = self._stack.top in {self._lobby, self._result}
        if deal.seat is not None:
            self._board = (
                PlayerScreen(*shown) if has_gathered and not self._is_playing_alone else None
            )
        elif is_free and deal.starts is not None and self._lobby.would_watch(line_up, deal):
            self._board = WatcherScreen(self._lobby.offer, *shown)
        if self._board:
            if not deal.leg.since:
                self.caller.tell(wording.passed_over(self._visit))
            self._stack.close_above(self._lobby)
            self._stack.push(self._board)
