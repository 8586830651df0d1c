"""The Free play screen: a few ways to play, each two taps from a deal."""

from dataclasses import replace
from typing import Any, NamedTuple

from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.free.rival_picker import draw_picker, picked
from speed.app.page import Page
from speed.app.play.kept import read_kept_deal
from speed.app.play.ready import ReadyScreen
from speed.app.save.free_play import FreePlay
from speed.app.scene import Part, text
from speed.app.screen import Screen

CLASSIC = FreePlay(options=wording.CLASSIC, first_to=3)


class Preset(NamedTuple):
    """A way to play. It leaves names and rivals as the player has them."""

    title: str
    blurb: str
    rules: FreePlay


PRESETS = {
    "classic": Preset(
        "Classic",
        "Draw by hand and call “Speed!” First to three.",
        CLASSIC,
    ),
    "friend": Preset(
        "With a friend", "Two people on this device. First to two.", FreePlay(people=2, first_to=2)
    ),
    "three": Preset("Three players", "Two rivals, two packs, three piles.", FreePlay(seats=3)),
    "four": Preset("Four players", "Three rivals, and four piles to watch.", FreePlay(seats=4)),
    "wild": Preset(
        "Jokers wild",
        "Jokers go on anything, and doubles count.",
        FreePlay(options=("doubles", "jokers")),
    ),
}


class FreeScreen(Screen):
    """Above the presets is the match left unfinished, or else the last set-up."""

    name = "free"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        kept = read_kept_deal(page)
        self._unfinished = kept.game if kept and isinstance(kept.game, Match) else None
        # Decided once, so that choosing a rival does not move the buttons under a finger.
        self._returning = page.store[FreePlay].changed > 0

    def contents(self) -> Part:
        presets = [
            _tile(key, preset.title, preset.blurb, Match.of(self._arranged(preset), 0))
            for key, preset in PRESETS.items()
        ]
        return {
            ".recent": {"items": self._recent()},
            ".presets": {"items": presets},
            ".pickers": {"items": [draw_picker(self.page.store[FreePlay], 0, "Rival", "rival")]},
        }

    def press(self, action: str, value: Any) -> None:
        page, chosen = self.page, self.page.store[FreePlay]
        if action == "rival":
            page.store.put(picked(chosen, value))
        elif value == "unfinished":
            page.go("start")
        else:
            page.show(Offer(page, chosen if value == "last" else self._arranged(PRESETS[value])))

    def _arranged(self, preset: Preset) -> FreePlay:
        chosen = self.page.store[FreePlay]
        return replace(preset.rules, rivals=chosen.rivals, names=chosen.names)

    def _recent(self) -> list[Part]:
        if match := self._unfinished:
            blurb = f"{match.heading()}. {wording.score(match.players())}"
            return [_tile("unfinished", "Carry on", blurb, match)]
        if not self._returning:
            return []
        match = Match.of(self.page.store[FreePlay], 0)
        blurb = wording.summary(match.setup.rules, match.first_to)
        return [_tile("last", "Same again", blurb, match)]


class Offer(ReadyScreen):
    """Start makes this the last set-up. Only looking at a preset leaves the player's own alone."""

    def __init__(self, page: Page, chosen: FreePlay, parent: str = "free") -> None:
        super().__init__(page, Match.of(chosen, page.new_seed()))
        self.parent = parent
        self._chosen = chosen

    def press(self, action: str, value: Any) -> None:
        if action == "start":
            self.page.store.put(self._chosen)
        super().press(action, value)


def _tile(key: str, title: str, blurb: str, match: Match) -> Part:
    faces = [{"data-who": player.portrait} for player in match.players()]
    return {
        "data-value": key,
        ".title": text(title),
        ".blurb": text(blurb),
        ".seated": {"items": faces},
    }
