"""The card that introduces a deal and offers Start."""

from typing import Any

from speed.app.page import Page
from speed.app.play.board import Look, draw_board
from speed.app.play.game import Game
from speed.app.play.kept import read_kept_deal
from speed.app.play.players import place_of
from speed.app.play.playing import start
from speed.app.play.stars import draw_targets
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.engine.deal import Deal

_BASICS = "No turns: play one rank up or down."


def start_warning(page: Page) -> str:
    """Say what a new deal would cost, if anything: only one unfinished deal is kept."""
    kept = read_kept_deal(page)
    stake = kept.game.stake() if kept else ""
    return stake and f"Starting this ends {stake}."


class ReadyScreen(Screen):
    """Lies over the table, where every card is still face down."""

    name = "ready"

    def __init__(self, page: Page, game: Game) -> None:
        super().__init__(page)
        self.game = game
        self.parent = game.parent
        self._warning = start_warning(page)

    def scene(self) -> Part:
        setup = self.game.setup
        deal = Deal(setup.seed, setup.rules)
        board = draw_board(deal, self.game.players(), place_of(setup), Look(open_piles=False))
        return {"#board": board | {"inert": True}} | super().scene()

    def contents(self) -> Part:
        players, intro = self.game.players(), self.game.intro()
        rivals = [player for player in players if not player.is_person]
        shown = players[1:] if len(players) - len(rivals) == 1 else players
        return {
            "data-place": place_of(self.game.setup),
            ".heading": text(self.game.heading()),
            ".faces": {"items": [{"data-who": player.portrait} for player in shown]},
            ".title": text(" · ".join(player.name for player in shown)),
            ".quote": optional(rivals[0].hello if len(shown) == 1 else ""),
            ".intro": optional(intro and f"{_BASICS}\n{intro}"),
            ".reminder": {"hidden": bool(intro or self._warning)},
            ".targets": draw_targets(self.game.star_targets()),
            ".warning": optional(self._warning),
            ".relaxed": {"hidden": self.page.settings.slowdown == 1},
        }

    def focus(self) -> str:
        return '#ready [data-press="start"]'

    def press(self, action: str, value: Any) -> None:
        if action == "start":
            start(self.page, self.game)
