"""Keeps each finished deal, and lists those that are kept."""

from typing import Any

from speed.app.page import Page
from speed.app.play.game import Ending
from speed.app.play.result import main_rival
from speed.app.replays.past_deal import PastDeal
from speed.app.replays.report import outcome
from speed.app.replays.review import ReviewScreen
from speed.app.save.replays import LONGEST_LABEL, BestDeal, Replays, SavedDeal
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.tables.ladder_game import LadderGame
from speed.app.words import count
from speed.match.codec import RecordError, encode


def remember(page: Page, ending: Ending) -> None:
    """Add a deal to the recent ones, and to the bests if it is the quickest win at its table."""
    past, replays = PastDeal.just_played(ending), page.store[Replays]
    try:
        record = encode(past.record)
    except RecordError:
        return  # Hours long: the review still works, and sharing it gives the reason.
    deal = SavedDeal(
        replays.next_stamp(page.wall),
        page.today,
        past.heading[:LONGEST_LABEL],
        tuple(name[:LONGEST_LABEL] for name in past.names),
        past.relaxed,
        record,
    )
    bests: tuple[BestDeal, ...] = ()
    if isinstance(ending.game, LadderGame) and ending.won and not ending.relaxed:
        bests = (BestDeal(ending.game.table.number, ending.deal.now, deal),)
    page.store.put(replays.merge(Replays((deal,), bests)))


class HistoryScreen(Screen):
    """Personal bests, then recent deals. Each opens its review."""

    name = "replays"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        replays = page.store[Replays]
        self.came_from = page.screen
        self._focus = super().focus()
        self._deals = [best.deal for best in replays.bests] + list(replays.recent)
        rows = [self._row(*each) for each in enumerate(self._deals)]
        self._bests, self._recent = rows[: len(replays.bests)], rows[len(replays.bests) :]

    def contents(self) -> Part:
        return {
            ".bests": {"hidden": not self._bests, ".deals": {"items": self._bests}},
            ".recent": {"hidden": not self._recent, ".deals": {"items": self._recent}},
            ".none": {"hidden": bool(self._deals)},
        }

    def focus(self) -> str:
        return self._focus

    def press(self, action: str, value: Any) -> None:
        if action == "open":
            try:
                past = PastDeal.saved(self._deals[int(value)])
            except RecordError as error:
                self.page.tell(str(error))
            else:
                self._focus = f'#replays .deal[data-value="{int(value)}"]'
                self.page.show(ReviewScreen(self.page, past, self))

    def _row(self, index: int, saved: SavedDeal) -> Part:
        try:
            past = PastDeal.saved(saved)
        except RecordError:
            face, won, story = "guest", False, "This replay can’t be read."
        else:
            face = past.players[main_rival(past.end, 0)].portrait
            won, story = past.end.winner == 0, outcome(past)
        days = max(0, self.page.today - saved.day)
        when = {0: "Today", 1: "Yesterday"}.get(days, f"{count(days, 'day')} ago")
        return {
            ".deal": {
                "data-value": index,
                ".portrait": {"data-who": face, "data-mood": "lost" if won else "won"},
                ".title": text(story),
                ".story": text(" · ".join([saved.heading, when, *["Relaxed"] * saved.relaxed])),
            }
        }
