"""The Progress screen."""

from typing import Any

from speed.analysis.coach import diagnose
from speed.analysis.weaknesses import WEAKNESSES
from speed.app.page import Page
from speed.app.play.ready import ReadyScreen
from speed.app.play.stars import draw_stars
from speed.app.progress.advice import draw_advice, draw_cards, topic
from speed.app.progress.drill import DrillScreen
from speed.app.progress.form import FORM_DEALS, form
from speed.app.progress.ledger import recent_evidence
from speed.app.progress.pace_chart import draw_pace_chart
from speed.app.progress.sparring_game import SparringGame, bouts, sparring_pace
from speed.app.save.ladder import Ladder
from speed.app.save.progress import Progress
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.tables.ladder_game import LadderGame
from speed.app.words import seconds
from speed.rivals.calibration import PACES, win_rate
from speed.rivals.ladder import TABLES, Table

_NONE = "–"
# A drill on one pile or slot makes sense only once the coach has named it.
_OPEN_DRILLS = [weakness for weakness in WEAKNESSES if weakness.kind not in {"pile", "slot"}]


class ProgressScreen(Screen):
    """The coach's one thing, pace and what it means, sparring, drills and records."""

    name = "progress"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._review = page.screen if page.screen.name == "review" else None
        evidence = recent_evidence(page)
        self._advice = draw_advice(diagnose(evidence), len(evidence))

    def contents(self) -> Part:
        progress, ladder = self.page.store[Progress], self.page.store[Ladder]
        new = not (progress.lines or ladder.total_stars)
        return {
            ".welcome": {"hidden": not new},
            ".coach": self._advice | {"hidden": new},
            ".pace": _pace(progress, self._next_table()),
            ".outlook": _outlook(progress, self._next_table()) | {"hidden": new},
            ".sparring": _sparring(progress),
            ".drills": {"items": _drills(progress)},
            ".records": {
                "hidden": new,
                ".rows": {"items": [_record(table, progress, ladder) for table in TABLES]},
            },
        }

    def press(self, action: str, value: Any) -> None:
        page = self.page
        match action:
            case "table":
                page.show(ReadyScreen(page, LadderGame.at(page, self._next_table().number)))
            case "spar":
                page.show(ReadyScreen(page, SparringGame.next(page)))
            case "drill":
                page.show(DrillScreen(page, next(each for each in WEAKNESSES if each.id == value)))

    def back(self) -> None:
        if self._review:
            self.page.show(self._review)
        else:
            super().back()

    def _next_table(self) -> Table:
        ladder = self.page.store[Ladder]
        return next((table for table in TABLES if not ladder.stars(table.number)), TABLES[-1])


def _pace(progress: Progress, target: Table) -> Part:
    paces = progress.paces
    now, before = form(paces), form(paces[:-FORM_DEALS])
    if now is None:
        return {"hidden": True}
    deals = min(len(paces), FORM_DEALS)
    return {
        "hidden": False,
        ".now-label": text(f"Last {deals} deals" if deals > 1 else "Last deal"),
        ".now": text(seconds(now, 2)),
        ".earlier": {".before": text(seconds(before, 2))} if before else {"hidden": True},
        ".quickest": text(seconds(min(paces), 2)),
        ".trend": draw_pace_chart(paces, target),
    }


def _outlook(progress: Progress, table: Table) -> Part:
    words = f"{table.rival.name} finds a card in {seconds(1000 * PACES[table.number], 2)}."
    if pace := form(progress.paces):
        quicker = round(pace * 0.9)
        now, then = win_rate(table.number, pace), win_rate(table.number, quicker)
        words += f" At your pace, a simulated player wins {now:.0%} of deals here."
        if then - now >= 0.02:
            words += f" At {seconds(quicker, 2)}, it wins {then:.0%}."
    return {
        ".portrait": {"data-who": table.rival.portrait},
        ".eyebrow": text(f"Next · Table {table.number}"),
        ".title": text(table.name),
        ".words": text(words),
    }


def _sparring(progress: Progress) -> Part:
    latest = bouts(progress)[-FORM_DEALS:]
    words = f"The Coach will play at {seconds(sparring_pace(progress), 2)} a card."
    if latest:
        wins = sum(bout.margin > 0 for bout in latest)
        words += f" You won {wins} of your last {len(latest)}."
    return {".words": text(words)}


def _drills(progress: Progress) -> list[Part]:
    return [
        {
            "data-value": weakness.id,
            ".picture": draw_cards(weakness),
            ".title": text(topic(weakness).title),
            ".best": text(f"Best {best}" if (best := progress.best_drill(weakness.id)) else "New"),
        }
        for weakness in WEAKNESSES
        if weakness in _OPEN_DRILLS or progress.best_drill(weakness.id)
    ]


def _record(table: Table, progress: Progress, ladder: Ladder) -> Part:
    wins = [line.margin > 0 for line in progress.lines if line.table == table.number]
    best, margin = ladder.best_ms(table.number), progress.margins[table.number - 1]
    return {
        ".portrait": {"data-who": table.rival.portrait},
        ".name": text(table.name.removeprefix("The ")),
        ".stars": draw_stars(ladder.stars(table.number)),
        ".won": text(f"{sum(wins)}/{len(wins)}" if wins else _NONE),
        ".time": text(_NONE if best is None else seconds(best)),
        ".margin": text(margin or _NONE),
    }
