"""The screen of a drill: its card before and after, the table, and its pause."""

from dataclasses import replace
from typing import Any

from speed.analysis.weaknesses import MISPLAYS, Weakness
from speed.app.gestures import Touch
from speed.app.page import Page
from speed.app.play import commentary
from speed.app.play.board import draw_board
from speed.app.play.clock import Clock
from speed.app.play.countdown import Countdown, draw_count
from speed.app.play.players import Player
from speed.app.play.result import GUARD_MS
from speed.app.play.signs import Sign
from speed.app.progress.advice import draw_cards, topic
from speed.app.progress.drill_run import DRILL_MS, DrillRun
from speed.app.save.progress import Progress
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.words import count, seconds

_PLAYERS = (Player("You", "you"), Player("The Coach", "coach", is_person=False))
_SECOND = 1000


class DrillScreen(Screen):
    """Its name is its phase: "drill" while the card shows, "countdown", "drilling" or "paused"."""

    parent = "progress"

    def __init__(self, page: Page, weakness: Weakness) -> None:
        super().__init__(page)
        self.name = "drill"
        self.weakness = weakness
        self.run = DrillRun(page, weakness)
        self._clock = Clock(page.settings.slowdown)
        self._countdown: Countdown | None = None
        self._verdict = ""
        self._guard_until: int | None = None

    def scene(self) -> Part:
        board = {"#board": self._board()}
        if self.name == "paused":
            heading = text(f"Drill · {topic(self.weakness).title}")
            return board | {"#paused": {"data-shown": True, ".heading": heading}}
        return board | super().scene() if self.name == "drill" else board

    def contents(self) -> Part:
        run, pace, best = self.run, self.run.pace_ms, self._best()
        return {
            ".picture": draw_cards(self.weakness),
            ".title": text(topic(self.weakness).title),
            ".words": text(self._verdict or self._task()),
            ".figures": {
                "hidden": not self._verdict,
                ".score": text(run.score),
                ".each": text("–" if pace is None else seconds(pace, 2)),
                ".misplays": text(run.misplays),
            },
            ".best": optional(f"Your best is {best}." if best > run.score else ""),
            ".relaxed": {"hidden": self._clock.slowdown == 1},
            ".actions": {"disabled": self._guard_until is not None},
            ".start": text("Again" if self._verdict else "Start"),
        }

    def focus(self) -> str:
        if self.name == "drill":
            return "#drill .start" if self._guard_until is None else "#drill h1"
        return '#paused [data-press="resume"]' if self.name == "paused" else "#board"

    def wake_at(self) -> int | None:
        if self._countdown:
            return self._countdown.next_beat
        if self.name != "drilling":
            return self._guard_until
        next_second = (self._now() // _SECOND + 1) * _SECOND
        return self._clock.page_time(min(self.run.next_change() or next_second, next_second))

    def tick(self) -> None:
        if self._guard_until is not None and self.page.now >= self._guard_until:
            self._guard_until = None
        if self._countdown:
            self._countdown.tick()
            if self._countdown.is_over:
                self._go(self._countdown.next_beat)
        if self.name != "drilling":
            return
        if self._now() >= DRILL_MS:
            self._finish()
            return
        before = self.run.sitting
        self.run.advance(self._now())
        if self.run.sitting is not before:
            self._read_out()

    def tap(self, touch: Touch) -> None:
        if self._is_live():
            self.run.sitting.tap(touch)

    def drop(self, touch: Touch, pile: int | None) -> None:
        if self._is_live():
            self.run.sitting.drop(touch, pile)

    def key(self, code: str) -> bool:
        if self.name == "drill":
            return super().key(code)
        if code == self.page.settings.pause_key:
            self.press("resume" if self.name == "paused" else "pause", None)
            return True
        return self._is_live() and self.run.sitting.key(code)

    def press(self, action: str, value: Any) -> None:
        page = self.page
        match action:
            case "start" if self.name == "drill" and self._guard_until is None:
                self.run = DrillRun(page, self.weakness)
                self._clock = Clock(page.settings.slowdown)
                self._begin_count()
            case "resume" if self.name == "paused":
                self._begin_count()
            case "pause":
                self.hide()
            case "mute":
                page.store.put(replace(page.settings, sound=not page.settings.sound))
                page.do("focus", on=self.focus())
            case "leave":
                page.go(self.parent)

    def back(self) -> None:
        if self.name == "drill":
            super().back()
        self.hide()

    def hide(self) -> None:
        if self.name != "drill":
            self.name, self._countdown = "paused", None
            self._clock.stop(self.page.now)

    def _now(self) -> int:
        return self._clock.read(self.page.now)

    def _is_live(self) -> bool:
        return self.name == "drilling" and not self.run.solved

    def _best(self) -> int:
        return self.page.store[Progress].best_drill(self.weakness.id)

    def _task(self) -> str:
        plays = topic(self.weakness).plays
        if self.weakness == MISPLAYS:
            detail = f"One card goes, among {plays}."
        elif self.weakness.kind == "follow-up":
            detail = "Each hand holds a run of three."
        else:
            detail = f"One card goes each time, and most answers are {plays}."
        return f"{detail} Play all you can in half a minute."

    def _begin_count(self) -> None:
        self.name = "countdown"
        self.run.sitting.refresh_hints()
        self._countdown = Countdown(self.page, self._clock.slowdown)

    def _go(self, at: int) -> None:
        self.name, self._countdown = "drilling", None
        self._clock.run(at)
        self.run.sitting.cues.turn_up(len(self.run.sitting.deal.centre.tops))
        self.page.sound("go")
        self._read_out()

    def _read_out(self) -> None:
        self.page.announce(commentary.position(self.run.sitting.deal, 0))

    def _finish(self) -> None:
        page, score = self.page, self.run.score
        self.name = "drill"
        self._clock.stop(page.now)
        self._guard_until = page.now + GUARD_MS
        is_best = self._clock.slowdown == 1 and score > self._best()
        if is_best:
            page.store.put(page.store[Progress].with_drill(self.weakness.id, score))
        self._verdict = "A new best!" if is_best else "Time’s up."
        page.sound("win" if is_best else "go")
        page.announce(f"{self._verdict} {count(score, 'card')}.")

    def _board(self) -> Part:
        sitting, live = self.run.sitting, self.name in {"countdown", "drilling"}
        if self.name == "drilling":
            look = sitting.look()
            look.banner = Sign("score", "cards", f"{self.run.score} played")
        else:
            look = sitting.waiting_look(hands=False)
        board = draw_board(sitting.deal, _PLAYERS, "club", look)
        gone = min(self._now(), DRILL_MS) // _SECOND * _SECOND
        runner = board[".race"]["items"][1] | {"--done": gone / DRILL_MS, "data-leading": False}
        return board | {
            "inert": not live,
            "data-live": live,
            "data-drill": True,
            "--slowdown": self._clock.slowdown,
            ".mute": {"aria-pressed": "false" if self.page.settings.sound else "true"},
            ".count": draw_count(self._countdown),
            ".race": {"items": [runner]},
            ".far": {"items": [], "data-time": seconds(DRILL_MS - gone, 0) if live else None},
        }
