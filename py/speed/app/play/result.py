"""The result card."""

from typing import Any

from speed.app.gestures import Touch
from speed.app.page import Page
from speed.app.play.board import Look, draw_board, mood
from speed.app.play.game import Ending, Verdict
from speed.app.play.players import place_of
from speed.app.play.score import draw_score
from speed.app.play.stars import draw_stars, draw_targets
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.words import count, seconds
from speed.engine.deal import Deal

GUARD_MS = 900
"""How long the card's buttons sleep, so that a deal's last taps can't press them."""
CALM_MS = 400
"""They also wait until the hands have been still for this long."""


def main_rival(deal: Deal, seat: int) -> int:
    """Give the seat that beat this one, or else came closest to it."""
    others = (other for other in range(len(deal.seats)) if other != seat)
    return min(others, key=lambda other: (other != deal.winner, deal.seats[other].left))


class ResultScreen(Screen):
    """Says who won and by how much, and offers the next deal."""

    name = "result"

    def __init__(self, page: Page, ending: Ending, verdict: Verdict) -> None:
        super().__init__(page)
        self.ending = ending
        self.verdict = verdict
        self.parent = "home" if ending.game.parent == "start" else ending.game.parent
        self._players = ending.game.players()
        self._guard_until: int | None = page.now + GUARD_MS
        page.sound("win" if ending.won else "lose")
        page.vibrate(*((30, 60, 30, 60, 90) if ending.won else (120,)))
        stars = f" {count(verdict.stars, 'star')}." if verdict.stars else ""
        page.announce(f"{self._margin()}{stars} {verdict.note}")

    def scene(self) -> Part:
        setup = self.ending.record.setup
        look = Look(open_hands=setup.people)
        board = draw_board(self.ending.deal, self._players, place_of(setup), look)
        return {"#board": board | {"inert": True}} | super().scene()

    def contents(self) -> Part:
        ending, verdict, deal = self.ending, self.verdict, self.ending.deal
        guarded = self._guard_until is not None
        targets = ending.game.star_targets()
        face = self._face()
        player = self._players[face]
        return {
            ".outcome": {
                "data-result": "won" if ending.won else "lost",
                "data-stars": verdict.stars,
                "data-place": place_of(ending.record.setup),
                ".portrait": {"data-who": player.portrait, "data-mood": mood(deal, face)},
                ".heading": text(ending.game.heading()),
                ".title": text(verdict.title or self._title()),
                ".earned": draw_stars(verdict.stars) | {"hidden": targets is None},
                ".quote": optional(player.on_winning if deal.winner == face else player.on_losing),
                ".margin": text(self._margin()),
                ".targets": draw_targets(targets),
                ".note": optional(verdict.note),
                **({".score": draw_score(verdict.score)} if verdict.score else {}),
                ".relaxed": {"hidden": not ending.relaxed},
                ".actions": {"disabled": guarded},
                ".onward": {
                    "items": [
                        {"text": button.label, "data-value": index, "class": _style(index)}
                        for index, button in enumerate(verdict.buttons)
                    ]
                },
            }
        }

    def focus(self) -> str:
        return "#result .onward button" if self._guard_until is None else "#result h1"

    def wake_at(self) -> int | None:
        return self._guard_until

    def tick(self) -> None:
        if self._guard_until is not None and self.page.now >= self._guard_until:
            self._guard_until = None

    def tap(self, touch: Touch) -> None:
        self._hands_moved()

    def key(self, code: str) -> bool:
        if self._guard_until is None:
            return super().key(code)
        self._hands_moved()
        return code in {"Enter", "NumpadEnter", "Space"}

    def press(self, action: str, value: Any) -> None:
        if action == "onward" and self._guard_until is None:
            self.verdict.buttons[int(value)].action()

    def _hands_moved(self) -> None:
        if self._guard_until is not None:
            self._guard_until = max(self._guard_until, self.page.now + CALM_MS)

    def _winner(self) -> int:
        return self.ending.deal.winner or 0

    def _runner_up(self) -> int:
        return main_rival(self.ending.deal, self._winner())

    def _alone(self) -> bool:
        return len(self.ending.record.setup.people) == 1

    def _face(self) -> int:
        """Picture the rival that a lone person has just beaten; otherwise the winner."""
        return self._runner_up() if self.ending.won and self._alone() else self._winner()

    def _title(self) -> str:
        if self.ending.won and self._alone():
            return "You win!"
        return f"{self._players[self._winner()].name} wins"

    def _margin(self) -> str:
        lone_loss = self._alone() and not self.ending.won
        seat = self.ending.record.setup.people[0] if lone_loss else self._runner_up()
        name = "You" if lone_loss else self._players[seat].name
        left, time = self.ending.deal.seats[seat].left, seconds(self.ending.deal.now)
        if not left:
            return f"{name} had no cards left, but didn’t call in time."
        return f"{name} still held {count(left, 'card')} after {time}."


def _style(index: int) -> str:
    return "button" if index else "button primary"
