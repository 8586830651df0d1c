"""The card that introduces a deal and offers Start."""

from collections.abc import Callable
from typing import Any

from speed.app.frame.screen import Screen
from speed.app.play.game import Game
from speed.app.play.stars import draw_targets
from speed.app.save.climb import Climb
from speed.app.shim.scene import Part, optional, text
from speed.app.table.board import Overlay, draw_board
from speed.app.table.device import Device
from speed.app.table.picture import Viewpoint
from speed.app.table.players import place_of
from speed.app.table.score import draw_score
from speed.engine.deal import Deal
from speed.rivals.cast import Cast
from speed.words import _


class ReadyScreen(Screen):
    """Lies over the table, where every card is still face down."""

    name = "ready"
    passing = True

    def __init__(
        self, device: Device, cast: Cast, game: Game, start: Callable[[Game], None]
    ) -> None:
        self.game = game
        self._device, self._start = device, start
        setup = game.setup
        self._players, self._place = game.players(cast), place_of(cast, setup)
        picture = Viewpoint.of(game.local()).covered().picture(Deal(setup.seed, setup.rules))
        self._board = draw_board(picture, self._players, self._place, Overlay()) | {"inert": True}
        self._intro = "" if game.follows_a_deal() else game.intro(cast)
        self._challenger = game.challenger(cast)
        self._offer = game.standing_offer(device.store)

    def scene(self) -> Part:
        return {"#board": self._board} | super().scene()

    def contents(self) -> Part:
        if not (offer := self._offer):
            return self._introduction() | {".accept": {"hidden": True}}
        # Whoever has been losing here needs no introduction, and no targets for more stars.
        return self._introduction() | {
            ".quote": optional(offer.quote),
            ".blurb": optional(""),
            ".intro": optional(offer.terms),
            ".reminder": {"hidden": True},
            ".targets": draw_targets(None),
            ".accept": {"hidden": False},
        }

    def _introduction(self) -> Part:
        game, intro, local = self.game, self._intro, self.game.local()
        shown = [each for seat, each in enumerate(self._players) if [seat] != list(local)]
        title = " · ".join(player.name for player in shown)
        if challenger := self._challenger:
            title, shown = challenger.title, [challenger.player]
        alone = shown[0] if len(shown) == 1 else None
        is_meeting = not (intro or game.follows_a_deal())
        is_scored = game.follows_a_deal() and self._players[0].first_to
        knows_the_rule = Climb.of(self._device.store).total_stars > 0
        # Whoever follows a friend's link may never have seen the game.
        pictured = challenger or not (intro or game.follows_a_deal() or knows_the_rule)
        basics = "" if challenger else _("No turns: play one rank up or down.")
        lines = [basics, intro, self._counts_as()] if intro else []
        return {
            "data-place": self._place,
            ".heading": text(game.heading()),
            ".faces": {"items": [{"data-who": player.portrait} for player in shown]},
            ".title": text(title),
            ".quote": optional(alone.hello if alone else ""),
            ".blurb": optional(alone.blurb if alone and is_meeting else ""),
            ".score": draw_score(self._players if is_scored else ()),
            ".intro": optional("\n".join(filter(None, lines))),
            ".reminder": {"hidden": not pictured},
            ".targets": draw_targets(game.star_targets()),
            ".relaxed": {"hidden": self._device.settings.slowdown == 1},
            ".start": text(_(game.start_label)),
        }

    def focus(self) -> str:
        return '#ready [data-press="start"]'

    def wake_at(self) -> int | None:
        return self._device.time.next_minute if self._counts_as() else None

    def press(self, action: str, value: Any) -> None:
        self._start(self._offer.game if self._offer and action == "accept" else self.game)

    def _counts_as(self) -> str:
        return self.game.counts_as(self._device.store, self._device.time)
