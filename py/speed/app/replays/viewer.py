"""A replay on the real table, with every hand face up."""

from collections.abc import Sequence
from typing import Any

from speed.analysis.moments import Moment
from speed.app.page import Page
from speed.app.play.board import Look, draw_board
from speed.app.play.clock import Clock
from speed.app.play.cues import Cues
from speed.app.play.players import place_of
from speed.app.play.signs import Signs
from speed.app.replays.playback import Playback
from speed.app.replays.report import Report, describe, outcome
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.words import seconds
from speed.engine.cards import card_name, rank_name
from speed.engine.events import Bounced, Drew, Event, Played, Redealt, TurnedOver, Won

SPEEDS = {1: "1×", 2: "½×", 4: "¼×"}
"""By how many times each slows the clock."""
NOTCH_MS = 100

_KEYS = {"KeyK": "toggle", "KeyJ": "step-back", "KeyL": "step-on"}
_BOUNCES = {"misplay": "misplayed", "lost-race": "lost a race with", "wrong-pile": "took back"}


class ReplayScreen(Screen):
    """Opens paused: at the start, or at a costly moment with the card that went marked."""

    name = "replay"

    def __init__(
        self, page: Page, report: Report, came_from: Screen, moment: Moment | None = None
    ) -> None:
        super().__init__(page)
        self.playback = Playback(report.past.record)
        self.playing = False
        self._report = report
        self._past = report.past
        self.came_from = came_from
        self._moment = moment
        self._clock = Clock()
        self._cues = Cues(page, [report.seat])
        self.playback.seek(moment.at if moment else 0)
        self._read_signs()
        if moment:
            page.announce(self._caption())

    def scene(self) -> Part:
        place = place_of(self._past.record.setup)
        board = draw_board(self.playback.deal, self._past.players, place, self._look())
        return {"#board": board | {"data-replay": True}} | super().scene()

    def contents(self) -> Part:
        playback, speed = self.playback, SPEEDS[self._clock.slowdown]
        now, end = playback.deal.now, playback.duration
        last_notch = -(-end // NOTCH_MS)
        icon, label = ("pause", "Pause") if self.playing else ("play", "Play")
        return {
            ".caption": text(self._caption()),
            ".toggle": {"aria-label": f"{label} replay", ".icon": {"data-icon": icon}},
            ".speed": {"text": speed, "aria-label": f"Speed {speed}"},
            ".time": text(seconds(now)),
            ".scrub": {
                "max": last_notch,
                "value": last_notch if playback.at_end else now // NOTCH_MS,
                "aria-valuetext": f"{seconds(now)} of {seconds(end)}",
            },
        }

    def focus(self) -> str:
        return "#replay .toggle"

    def wake_at(self) -> int | None:
        next_notch = (self.playback.deal.now // NOTCH_MS + 1) * NOTCH_MS
        return self._clock.page_time(min(self.playback.next_step_at, next_notch))

    def tick(self) -> None:
        if self.playing:
            self._show(self.playback.seek(self._clock.read(self.page.now)))
            if self.playback.at_end:
                self.hide()
                self.page.announce(self._caption())

    def key(self, code: str) -> bool:
        action = "toggle" if code == self.page.settings.pause_key else _KEYS.get(code)
        if action:
            self.press(action, None)
        return bool(action) or super().key(code)

    def press(self, action: str, value: Any) -> None:
        playback = self.playback
        match action:
            case "toggle":
                if playback.at_end:
                    playback.seek(0)
                self._set_clock(playing=not self.playing)
            case "speed":
                slower = (each for each in SPEEDS if each > self._clock.slowdown)
                self._set_clock(playing=self.playing, slowdown=next(slower, 1))
            case "scrub":
                playback.seek(int(value) * NOTCH_MS)
                self.hide()
            case "step-on":
                self._show(playback.step_on())
                self.hide()
                self.page.announce(self._caption())
            case "step-back":
                playback.step_back()
                self.hide()
                self.page.announce(self._caption())
        self._read_signs()

    def hide(self) -> None:
        self._set_clock(playing=False)

    def _set_clock(self, *, playing: bool, slowdown: int | None = None) -> None:
        self.playing = playing
        self._clock = Clock(slowdown or self._clock.slowdown, self.playback.deal.now)
        if playing:
            self._clock.run(self.page.now)

    def _show(self, events: Sequence[Event]) -> None:
        for event in events:
            self._signs.note(event)
            self._cues.play(event)

    def _read_signs(self) -> None:
        self._signs = Signs(self.playback.deal)
        for event in self.playback.deal.events:
            self._signs.note(event)

    def _at_moment(self) -> Moment | None:
        moment, now = self._moment, self.playback.deal.now
        return moment if moment and moment.at <= now < moment.at + moment.took else None

    def _look(self) -> Look:
        deal, seat, moment = self.playback.deal, self._report.seat, self._at_moment()
        seats = range(len(deal.seats))
        look = Look(
            open_hands=seats,
            signs={
                each: self._signs.for_seat(each, is_person=False, choosing=False) for each in seats
            },
            banner=self._signs.for_table(),
        )
        if moment and (went := moment.went) and deal.centre.tops[went.pile] == went.top:
            look.marked = [(seat, went.slot)]
            look.lit = {seat: [went.pile]}
        return look

    def _caption(self) -> str:
        if moment := self._at_moment():
            return describe(moment)[1]
        if self.playback.at_end:
            return outcome(self._past, self._report.seat)
        events = self.playback.deal.events
        by_hand = self.playback.deal.rules.draw_by_hand
        news = (event for event in reversed(events) if by_hand or not isinstance(event, Drew))
        return self._tell(next(news, None))

    def _tell(self, event: Event | None) -> str:
        players = self._past.players
        match event:
            case Played():
                return f"{players[event.seat].name} played the {card_name(event.card)}."
            case Bounced():
                name = players[event.seat].name
                return f"{name} {_BOUNCES[event.why]} the {rank_name(event.card)}."
            case Drew():
                return f"{players[event.seat].name} drew a card."
            case TurnedOver():
                return f"Turned over: {', '.join(map(rank_name, event.tops))}."
            case Redealt():
                return "Redeal: new hands."
            case Won() | None:
                return outcome(self._past, self._report.seat)
