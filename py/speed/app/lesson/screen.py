"""The lesson's screen: the board, under a card that says what to try next."""

from typing import Any

from speed.app.gestures import Touch
from speed.app.lesson.script import DONE, MISPLAY, STEPS, TURN_OVER, LessonDeal, Step
from speed.app.page import Page
from speed.app.play import commentary
from speed.app.play.board import Look, draw_board
from speed.app.play.clock import Clock
from speed.app.play.players import place_of, players_of
from speed.app.play.playing import start
from speed.app.play.sitting import Sitting
from speed.app.save.lesson import Lesson
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.tables.ladder_game import LadderGame
from speed.engine.cards import rank_name
from speed.match.race import Race

YOU = 0


class LessonScreen(Screen):
    """The first table's rival sits opposite, but never plays, so there is no hurry."""

    name = "lesson"
    parent = "tables"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.deal = LessonDeal()
        self.sitting = Sitting(page, Race(self.deal, rivals={}), [YOU])
        self.step: Step = STEPS[0]
        self._first_table = LadderGame.at(page, 1)
        self._clock = Clock()
        self._clock.run(page.now)
        self._said: tuple[Step | None, str] = (None, "")
        self.sitting.cues.deal_out()
        self._move_on()

    def scene(self) -> Part:
        setup = self._first_table.setup
        look = Look(open_hands=[YOU]) if self.step is DONE else self.sitting.look()
        slot = self._slot_to_try()
        look.marked = [] if slot is None else [(YOU, slot)]
        board = draw_board(self.deal, players_of(setup), place_of(setup), look)
        return {"#board": board | {"inert": self.step is DONE}} | super().scene()

    def contents(self) -> Part:
        reached, taught = STEPS.index(self.step), len(STEPS) - 1
        return {
            ".dots": {
                "aria-label": f"{reached} of {taught} steps done",
                "items": [{"data-done": step < reached} for step in range(taught)],
            },
            ".title": text(self.step.title),
            ".words": text(self.step.words),
            ".prompt": optional(self._prompt()),
            ".onward": optional(self._button()),
            ".skip": text("Close" if self.step is DONE else "Skip"),
        }

    def focus(self) -> str:
        return "#lesson .onward" if self._button() else "#board"

    def wake_at(self) -> int | None:
        change = self.sitting.next_change()
        return None if change is None or self.step is DONE else self._clock.page_time(change)

    def tick(self) -> None:
        self.sitting.advance(self._clock.read(self.page.now))
        self._move_on()

    def tap(self, touch: Touch) -> None:
        if self.step is TURN_OVER and touch.zone != "hand":
            self.press("onward", None)
        self.sitting.tap(touch)
        self._move_on()

    def drop(self, touch: Touch, pile: int | None) -> None:
        self.sitting.drop(touch, pile)
        self._move_on()

    def key(self, code: str) -> bool:
        if code == "Escape" and self.sitting.controls[YOU].chosen is None:
            return super().key(code)
        handled = self.sitting.key(code)
        self._move_on()
        return handled

    def press(self, action: str, value: Any) -> None:
        if self.step is DONE:
            start(self.page, self._first_table)
        elif self.step is TURN_OVER and self.deal.held:
            self.deal.let_go()

    def back(self) -> None:
        self.page.store.put(Lesson(seen=True))
        super().back()

    def _move_on(self) -> None:
        if self.step.done(self.deal):
            self.step = STEPS[STEPS.index(self.step) + 1]
            if self.step is DONE:
                self.page.store.put(Lesson(seen=True))
                self.page.sound("win")
        self._speak()

    def _speak(self) -> None:
        """Read out each new step or prompt, with the cards that it is about."""
        step, prompt = self.step, self._prompt()
        words = "" if step is self._said[0] else step.words
        if words or prompt not in {"", self._said[1]}:
            cards = "" if step is DONE else commentary.position(self.deal, YOU)
            self.page.announce(f"{words} {cards} {prompt}".strip())
        self._said = (step, prompt)

    def _slot_to_try(self) -> int | None:
        if self.deal.is_tied(YOU) or self.sitting.controls[YOU].chosen is not None:
            return None
        if self.step is MISPLAY:
            return 0
        return next((play.slot for play in self.deal.view(YOU).plays()), None)

    def _prompt(self) -> str:
        """Say what to do, with the keys once the player has shown that they have some."""
        keyboard, keys = self.page.keyboard, self.page.settings.keys[0]
        if self.sitting.controls[YOU].chosen is not None:
            words, codes = "Now tap either pile", keys.for_piles(2)
        elif (slot := self._slot_to_try()) is None:
            return ""
        else:
            card = self.deal.seats[YOU].hand[slot] or ""
            words, codes = f"Tap the {rank_name(card)}", (keys.slots[slot],)
        if keyboard.used:
            words += f", or press {' or '.join(map(keyboard.label, codes))}"
        return words

    def _button(self) -> str:
        if self.step is DONE:
            return f"Race {self._first_table.table.rival.name}"
        return "Show me" if self.step is TURN_OVER and self.deal.held else ""
