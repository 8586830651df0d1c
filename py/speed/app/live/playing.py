"""The screens of a live deal. The protocol decides when it counts, plays and pauses."""

from typing import Any, ClassVar

from speed.app.frame.question import step_away
from speed.app.frame.screen import Question
from speed.app.frame.stack import Stack
from speed.app.live import wording
from speed.app.live.connection import Connection, draw_connection
from speed.app.live.live_table import LivePlayers
from speed.app.live.meanwhile import Offer
from speed.app.live.people import draw_reactions, players_dealt
from speed.app.play.headings import heading_words
from speed.app.shim.scene import Part, optional, text
from speed.app.table.board import Board, Overlay
from speed.app.table.commentary import MILESTONES
from speed.app.table.device import Device
from speed.app.table.picture import Picture
from speed.app.table.play_screen import PlayScreen
from speed.app.table.play_state import Phase, PlayState
from speed.app.table.players import place_of
from speed.race.live.live_deal import LiveDeal
from speed.race.room.line_up import LineUp
from speed.race.room.visit import Visit
from speed.rivals.cast import HOUSE
from speed.words import N_, _, sentences

_FRAME_MS = 16
PATIENCE_MS = 5000
"""Stop waiting is offered only after this long, or a tap that was meant for a card could hit it."""
LAST_LOOK_MS = 2000
"""How long a watcher is shown the table after the winning card."""


def leaving_question(visit: Visit) -> Question | None:
    """Give what to ask before the player leaves the room. Only a deal of theirs can be lost."""
    if not visit.deal or visit.deal.is_ended or visit.deal.seat is None:
        return None
    words = _("This deal will count for nobody. The room keeps its score.")
    return Question(_("Leave this deal?"), words, _("Stay"), _("Leave"))


class LiveDealScreen(PlayScreen):
    """What players and watchers share. It shows no winner until the devices agree on one."""

    leave_label: ClassVar[str]

    def __init__(
        self,
        device: Device,
        stack: Stack,
        connection: Connection,
        visit: Visit,
        line_up: LineUp,
        live_deal: LiveDeal,
    ) -> None:
        self.live_deal = live_deal
        self.has_paused = False
        self._stack, self._connection, self._visit = stack, connection, visit
        self._line_up, self._players = line_up, players_dealt(visit.room, line_up)
        self._live_players = LivePlayers(device, visit, live_deal)
        super().__init__(device, PlayState(device.time, device.feedback, 1), self._live_players)
        self._board = Board(self._players, place_of(HOUSE, line_up.setup))
        self._starts: int | None = None
        self._held_since = device.time.now

    @property
    def is_done(self) -> bool:
        """Whether it has no more to show."""
        return self.live_deal.is_ended or self._visit.deal is not self.live_deal

    def heading(self) -> str:
        return heading_words("live", self._line_up.setup.rules)

    def draw(self, picture: Picture, overlay: Overlay) -> Part:
        agreed = picture if self.live_deal.stage == "over" else picture._replace(winner=None)
        return self._board.draw(agreed, overlay)

    def scene(self) -> Part:
        visit, board = self._visit, {"#board": super().scene()["#board"]}
        if self.state.phase is not Phase.PAUSE:
            return board
        has_waited = self.device.time.now >= self._held_since + PATIENCE_MS
        reason = wording.hold_ups(self._connection, visit)
        card = {
            "data-shown": True,
            ".heading": text(self.heading()),
            ".status": optional(reason or ("" if self.has_paused else _("Connecting…"))),
            ".resume": {"hidden": not self.has_paused},
            ".stop-waiting": {"hidden": not (has_waited and visit.can_give_up)},
            ".connection": draw_connection(self._connection, visit),
            ".reactions": draw_reactions(visit),
            ".leave": text(_(self.leave_label)),
        }
        return board | {"#held": card}

    def focus(self) -> str:
        if self.state.phase is not Phase.PAUSE:
            return "#board"
        return "#held .resume" if self.has_paused else "#held h1"

    def wake_at(self) -> int | None:
        if self.state.phase is not Phase.PLAY:
            return super().wake_at()
        # The deal's clock is nudged as it runs, and stands still once someone seems to have won.
        picture, change = self.local_players.picture, self.next_change()
        if change is None or picture.winner is not None:
            return None
        return self.device.time.now + max(_FRAME_MS, change - picture.now)

    def tick(self) -> None:
        self.refresh()
        super().tick()

    def refresh(self) -> None:
        deal = self.live_deal
        # The table stays as the last card left it, unless that card's word is held up.
        is_won = deal.stage in {"checking", "over"} and not self._visit.can_give_up
        if deal.starts == self._starts or (is_won and not self.has_paused):
            return
        starts, since = deal.starts, deal.leg.since
        self._starts, self._held_since = starts, self.device.time.now
        self.state.pause()
        self.local_players.close_choices()
        self.hands_show_in_count = starts is not None and not since
        if starts is not None:
            self._live_players.forget()
            self.local_players.advance(since)
            self.local_players.refresh_hints()
            if not since and starts > self.device.time.now:
                self.local_players.cues.deal_out()
            self.state.count_to(starts, since)

    def stays_awake(self) -> bool:
        return True

    def resume(self) -> None:
        self.has_paused = False

    def press(self, action: str, value: Any) -> None:
        match action:
            case "stop-waiting":
                self._visit.give_up()
            case "react":
                self._visit.react(value)
            case _:
                super().press(action, value)

    def hide(self) -> None:
        """Do nothing: the room is told whenever this screen is not in front."""


class PlayerScreen(LiveDealScreen):
    """A pause holds everyone up, and to leave gives the deal up."""

    leave_label = N_("Leave")

    def give_up(self) -> None:
        step_away(self._stack, lambda: None)

    def press(self, action: str, value: Any) -> None:
        if action == "pause":
            self.has_paused = True
        else:
            super().press(action, value)

    def back(self) -> bool:
        self.press("leave" if self.state.phase is Phase.PAUSE else "pause", None)
        return True


class WatcherScreen(LiveDealScreen):
    """It shows only what both players can see, and holds nobody up. Back leads to the lobby."""

    leave_label = N_("Back to the lobby")
    asked_once = True

    _until: int | None = None
    _counts: tuple[int, ...] = ()

    def __init__(self, offer: Offer, *shown: Any) -> None:
        self._offer = offer
        super().__init__(*shown)

    @property
    def is_done(self) -> bool:
        """A deal that was won stays for a moment, unless the next has been dealt."""
        if self.live_deal.stage != "over" or self._visit.deal is not self.live_deal:
            return super().is_done
        return self._until is not None and self.device.time.now >= self._until

    def scene(self) -> Part:
        scene: Part = super().scene() | {"data-watching": True}
        way_back = {"aria-label": _("Back to the lobby"), ".icon": {"data-icon": "back"}}
        scene["#board"] = scene["#board"] | {".pause": way_back}
        if self.state.phase is Phase.PAUSE:
            return scene
        bar = {
            ".status": text(self._status()),
            ".meanwhile": self._offer.draw(self._visit),
            ".reactions": draw_reactions(self._visit),
        }
        return scene | {"#watching": {"data-shown": True, **bar}}

    def wake_at(self) -> int | None:
        return self._until or super().wake_at()

    def refresh(self) -> None:
        super().refresh()
        counts = tuple([seat.left for seat in self.live_deal.order.deal.seats])
        before, self._counts = self._counts, counts
        if self.live_deal.stage == "over" and self._until is None:
            self._until = self.device.time.now + LAST_LOOK_MS
            self.device.feedback.announce(self._status())
        elif not before:
            self.device.feedback.announce(self._status())
        elif any(now != was and now in MILESTONES for now, was in zip(counts, before, strict=True)):
            self.device.feedback.announce(self._cards_left())

    def key(self, code: str) -> bool:
        """Leave every key to the browser, so that Tab reaches the reactions and Esc goes back."""
        return False

    def give_up(self) -> None:
        self._stack.close(self)

    def press(self, action: str, value: Any) -> None:
        if action == "carry-on":
            self._offer.carry_on()
        else:
            super().press("leave" if action == "pause" else action, value)

    def back(self) -> bool:
        return False

    def _status(self) -> str:
        if self.live_deal.stage == "over":
            winner = self._players[self.live_deal.order.winner or 0]
            return _("{name} wins").format(name=winner.name)
        return sentences(_("You are watching."), wording.own_turn(self._visit))

    def _cards_left(self) -> str:
        return sentences(
            *(
                _("{name} has {number} left.").format(name=player.name, number=left)
                for player, left in zip(self._players, self._counts, strict=True)
            )
        )
