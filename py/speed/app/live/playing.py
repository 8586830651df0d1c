"""The screen of a live deal. The protocol decides when it counts, plays and pauses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from speed.app.live import wording
from speed.app.live.party import Party, players_at
from speed.app.live.result import LiveGame
from speed.app.shim.scene import Part, optional, text
from speed.app.table.board import Board, Overlay
from speed.app.table.device import Device
from speed.app.table.local_players import LocalPlayers
from speed.app.table.picture import Picture
from speed.app.table.play_screen import PlayScreen
from speed.app.table.play_state import Phase, PlayState
from speed.app.table.players import place_of
from speed.app.table.signs import OVERTAKEN, Signs
from speed.engine.deal import Deal
from speed.engine.events import Bounced, Event
from speed.engine.moves import Move
from speed.match.live.limits import PATIENCE_MS
from speed.match.live.news import news
from speed.match.live.shared_deal import SharedDeal
from speed.rivals.cast import HOUSE
from speed.words import _, seconds


class _Referee:
    """The party keeps the deal up to time, whichever screen is in front."""

    next_due = None

    def __init__(self, party: Party, shared: SharedDeal) -> None:
        self._party, self._order = party, shared.order

    @property
    def deal(self) -> Deal:
        return self._order.deal

    def advance(self, now: int) -> None:
        pass

    def submit(self, now: int, seat: int, move: Move) -> None:
        self._party.move(move)


class _LocalPlayers(LocalPlayers):
    """What it has shown may turn out not to have happened."""

    def __init__(self, device: Device, party: Party, shared: SharedDeal) -> None:
        super().__init__(device, _Referee(party, shared), [shared.seat])
        self._told = shared.order.deal.events[:]

    def forget(self) -> None:
        """Pass over whatever changed while the cards were covered."""
        self._told = self.referee.deal.events[:]
        self.signs = Signs()

    def fresh_events(self, deal: Deal) -> Sequence[Event]:
        fresh, taken_back = news(self._told, deal.events)
        self._told = deal.events[:]
        for play in taken_back:
            seat = (play.seat - self.viewpoint.local[0]) % len(deal.seats)
            self.cues.take_back(replace(play, seat=seat))
        lost = {play.seat for play in taken_back}
        if self.viewpoint.local[0] in lost:
            self.signs.put(0, OVERTAKEN, deal.now)
        return [each for each in fresh if not (isinstance(each, Bounced) and each.seat in lost)]


class LiveDealScreen(PlayScreen):
    """It shows no winner: the result card takes its place once that is certain."""

    def __init__(
        self, device: Device, party: Party, shared: SharedDeal, ask_to_leave: Callable[[], object]
    ) -> None:
        self.shared = shared
        self._party, self._ask_to_leave = party, ask_to_leave
        self._local_players = _LocalPlayers(device, party, shared)
        super().__init__(device, PlayState(device.time, device.feedback, 1), self._local_players)
        table = shared.table
        self._board = Board(players_at(table, shared.seat), place_of(HOUSE, table.setup))
        self._starts: int | None = None

    def heading(self) -> str:
        return LiveGame(self.shared).heading

    def draw(self, picture: Picture, overlay: Overlay) -> Part:
        return self._board.draw(picture._replace(winner=None), overlay)

    def scene(self) -> Part:
        party, board = self._party, {"#board": super().scene()["#board"]}
        if self.state.phase is not Phase.PAUSE:
            return board
        left = self.shared.moved_on + PATIENCE_MS - self.device.time.now
        limit = _("The deal will wait another {time}.").format(time=seconds(max(0, left), 0))
        card = {
            "data-shown": True,
            ".heading": text(self.heading()),
            ".status": optional(wording.hold_ups(party, self.shared.table)),
            ".limit": text(limit),
            ".resume": {"hidden": not party.paused},
            ".stop-waiting": {"hidden": not (party.is_host and party.path == "lost")},
            ".connection": wording.connection(party),
            ".reactions": wording.reactions(party),
        }
        return board | {"#held": card}

    def focus(self) -> str:
        if self.state.phase is not Phase.PAUSE:
            return "#board"
        return "#held .resume" if self._party.paused else "#held h1"

    def next_change(self) -> int | None:
        # A deal that seems to be won stands still until that is certain.
        return super().next_change() if self.local_players.picture.winner is None else None

    def tick(self) -> None:
        self.refresh()
        super().tick()

    def refresh(self) -> None:
        starts, since = self.shared.starts, self.shared.leg.since
        if starts == self._starts:
            return
        self._starts = starts
        self.state.pause()
        self.local_players.close_choices()
        self.hands_show_in_count = starts is not None and not since
        if starts is not None:
            self._local_players.forget()
            self.local_players.advance(since)
            self.local_players.refresh_hints()
            if not since:
                self.local_players.cues.deal_out()
            self.state.count_to(starts, since)

    def stays_awake(self) -> bool:
        return True

    def resume(self) -> None:
        self._party.paused = False

    def give_up(self) -> None:
        self._ask_to_leave()

    def press(self, action: str, value: Any) -> None:
        if action == "pause":
            self._party.paused = True
        elif action == "stop-waiting":
            self._party.peer.stop_waiting()
        elif action == "react":
            self._party.react(value)
        else:
            super().press(action, value)

    def hide(self) -> None:
        """Do nothing: the party knows when its player is not watching."""

    def back(self) -> bool:
        self.press("leave" if self.state.phase is Phase.PAUSE else "pause", None)
        return True
