"""The Progress screen."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from speed.analysis.coach import Finding, diagnose
from speed.analysis.weaknesses import Weakness
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.ladder.what_next import what_next
from speed.app.play.figures import draw_stars
from speed.app.play.starter import DealStarter
from speed.app.progress.advice import draw_advice, draw_evidence
from speed.app.progress.drills import weakness_of
from speed.app.progress.history import MEASURES, SPANS
from speed.app.progress.history_chart import NONE, Charts
from speed.app.progress.outlook import draw_line_up, draw_outlook
from speed.app.progress.tracking import evidence_in, recent_evidence
from speed.app.save.climb import Climb
from speed.app.save.coaching import Coaching
from speed.app.save.progress import LINES, Progress
from speed.app.save.sprints import Sprints
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional, text
from speed.app.table.device import Device
from speed.rivals.ladder import TABLES, Table
from speed.words import PACE, RACE_TIME, SPRINT_TIME, _, ngettext


class ProgressScreen(Screen):
    """How the player is doing: their days, their pace, what to try next and the coach's advice."""

    name = "progress"

    def __init__(
        self,
        device: Device,
        stack: Stack,
        starter: DealStarter,
        new_seed: Callable[[], int],
        drill: Callable[[Weakness], Screen],
        charts: Charts,
    ) -> None:
        self._store, self._time, self._feedback = device.store, device.time, device.feedback
        self._stack, self._starter = stack, starter
        self._new_seed, self._drill = new_seed, drill
        self._charts = charts
        self._measure, self._span = charts.history.usual_view()

    def contents(self) -> Part:
        progress, climb = self._store[Progress], Climb.of(self._store)
        history, chart = self._charts.history, self._charts.of(self._measure, self._span)
        new = history.is_empty and not (progress.lines or climb.total_stars)
        finding, studied = _study(self._store[Coaching])
        best_sprint = self._store[Sprints].best_ms
        return {
            ".welcome": {"hidden": not new},
            ".history": chart.part,
            ".pace": _pace(progress, history.best_pace),
            ".outlook": draw_outlook(self._store) | {"hidden": new},
            ".coach": draw_advice(finding, studied) | {"hidden": new},
            ".evidence": draw_evidence(finding, studied),
            ".more": {"hidden": new},
            ".records": {
                ".rows": {"items": [_record(each, progress, climb) for each in TABLES]},
                ".reach": optional(_reach(progress)),
                ".sprint-time": text(SPRINT_TIME.words(best_sprint) if best_sprint else NONE),
            },
        }

    def wake_at(self) -> int:
        return self._time.next_minute

    def press(self, action: str, value: Any) -> None:
        match action:
            case "next":
                self._starter.offer(what_next(self._store).game(self._store, self._new_seed()))
            case "measure" if value in MEASURES:
                self._show(value, self._span)
            case "span" if value in SPANS:
                self._show(self._measure, value)
            case "drill":
                self._stack.push(self._drill(weakness_of(value)))
            case _:
                super().press(action, value)

    def _show(self, measure: str, span: str) -> None:
        self._measure, self._span = measure, span
        self._feedback.announce(self._charts.of(measure, span).sentence)


def study_ahead(store: Store) -> Iterator[None]:
    """An idle task. The coach goes through its deals one at a time, and then weighs them."""
    for deal in store[Coaching].deals:
        evidence_in(deal.record)
        yield
    _study(store[Coaching])


@lru_cache(maxsize=1)
def _study(coaching: Coaching) -> tuple[Finding | None, int]:
    evidence = recent_evidence(coaching)
    return diagnose(evidence), len(evidence)


def _pace(progress: Progress, best: int | None) -> Part:
    if (now := progress.usual_pace) is None:
        return {"hidden": True}
    paces, deals = progress.paces, len(progress.recent_paces)
    quickest = PACE.words(min(best or now, *paces))
    over = ngettext("a card, in one recent deal", "a card, over {number} recent deals", deals)
    return {
        "hidden": False,
        ".now": text(PACE.words(now)),
        ".over": text(over.format(number=deals)),
        ".best": {"hidden": len(paces) == 1, ".quickest": text(quickest)},
        ".line-up": draw_line_up(now),
    }


def _reach(progress: Progress) -> str:
    """Say how far back the wins are counted, once earlier ones have begun to drop out."""
    words = _("Wins are counted over your last {number} deals and Sprints.")
    return words.format(number=LINES) if len(progress.lines) == LINES else ""


def _record(table: Table, progress: Progress, climb: Climb) -> Part:
    wins = [line.margin > 0 for line in progress.lines if line.table == table.number]
    best, margin = climb.level.best_ms(table.number), progress.margins[table.number - 1]
    return {
        ".portrait": {"data-who": table.rival.portrait},
        ".name": text(_(table.name)),
        ".stars": draw_stars(climb.stars(table.number)),
        ".helped": {"hidden": not climb.took_head_start(table.number)},
        ".won": text(f"{sum(wins)}/{len(wins)}" if wins else NONE),
        ".time": text(NONE if best is None else RACE_TIME.words(best)),
        ".margin": text(margin or NONE),
    }
