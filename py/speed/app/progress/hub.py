"""The Progress screen."""

from collections.abc import Callable
from typing import Any

from speed.analysis.coach import diagnose
from speed.analysis.pace import FORM_DEALS, form
from speed.analysis.weaknesses import WEAKNESSES, Weakness
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.ladder.game import LadderGame
from speed.app.play.stars import draw_stars
from speed.app.play.starter import DealStarter
from speed.app.progress.advice import draw_advice, draw_cards, topic
from speed.app.progress.outlook import draw_line_up, draw_outlook
from speed.app.progress.pace_chart import draw_pace_chart
from speed.app.progress.sparring_game import SparringGame, bouts, sparring_pace
from speed.app.progress.tracking import recent_evidence
from speed.app.save.climb import Climb
from speed.app.save.coaching import Coaching
from speed.app.save.progress import Progress
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text
from speed.rivals.ladder import TABLES, Table
from speed.words import _, ngettext, seconds, sentences

_NONE = "–"
# A drill on one pile or slot makes sense only once the coach has named it.
_OPEN_DRILLS = [weakness for weakness in WEAKNESSES if weakness.kind not in {"pile", "slot"}]


class ProgressScreen(Screen):
    """Things to play come first: the next table, the coach's one thing and practice."""

    name = "progress"

    def __init__(
        self,
        store: Store,
        stack: Stack,
        starter: DealStarter,
        new_seed: Callable[[], int],
        drill: Callable[[Weakness], Screen],
    ) -> None:
        self._store, self._stack, self._starter = store, stack, starter
        self._new_seed, self._drill = new_seed, drill

    def contents(self) -> Part:
        progress, climb = self._store[Progress], Climb.of(self._store)
        new = not (progress.lines or climb.total_stars)
        evidence, table = recent_evidence(self._store[Coaching]), self._next_table()
        return {
            ".welcome": {"hidden": not new},
            ".coach": draw_advice(diagnose(evidence), len(evidence)) | {"hidden": new},
            ".pace": _pace(progress, table),
            ".outlook": draw_outlook(table, form(progress.paces)) | {"hidden": new},
            ".sparring": _sparring(progress, sparring_pace(self._store)),
            ".drills": {"items": _drills(progress)},
            ".records": {
                "hidden": new,
                ".rows": {"items": [_record(table, progress, climb) for table in TABLES]},
            },
        }

    def press(self, action: str, value: Any) -> None:
        match action:
            case "table":
                self._starter.offer(LadderGame(self._next_table(), self._new_seed()))
            case "spar":
                self._starter.offer(SparringGame(sparring_pace(self._store), self._new_seed()))
            case "drill":
                self._stack.push(self._drill(next(each for each in WEAKNESSES if each.id == value)))
            case _:
                super().press(action, value)

    def _next_table(self) -> Table:
        climb = Climb.of(self._store)
        return next((table for table in TABLES if not climb.stars(table.number)), TABLES[-1])


def _pace(progress: Progress, target: Table) -> Part:
    paces = progress.paces
    now, before = form(paces), form(paces[:-FORM_DEALS])
    if now is None:
        return {"hidden": True}
    deals = min(len(paces), FORM_DEALS)
    return {
        "hidden": False,
        ".now-label": text(
            ngettext("Last deal", "Last {number} deals", deals).format(number=deals)
        ),
        ".now": text(seconds(now, 2)),
        ".earlier": {".before": text(seconds(before, 2))} if before else {"hidden": True},
        ".quickest": text(seconds(min(paces), 2)),
        ".line-up": draw_line_up(now),
        ".trend": draw_pace_chart(paces, target),
    }


def _sparring(progress: Progress, pace_ms: int) -> Part:
    latest, time = bouts(progress)[-FORM_DEALS:], seconds(pace_ms, 2)
    wins = sum(bout.margin > 0 for bout in latest)
    pace = _("The Coach plays at your level: {time} a card.").format(time=time)
    lately = _("You won {won} of your last {all}.").format(won=wins, all=len(latest))
    return {".words": text(sentences(pace, lately if latest else ""))}


def _best_drill(progress: Progress, weakness: Weakness) -> str:
    best = progress.best_drill(weakness.id)
    return _("Best {number}").format(number=best) if best else _("New")


def _drills(progress: Progress) -> list[Part]:
    return [
        {
            "data-value": weakness.id,
            ".picture": draw_cards(weakness),
            ".title": text(topic(weakness).title),
            ".best": text(_best_drill(progress, weakness)),
        }
        for weakness in WEAKNESSES
        if weakness in _OPEN_DRILLS or progress.best_drill(weakness.id)
    ]


def _record(table: Table, progress: Progress, climb: Climb) -> Part:
    wins = [line.margin > 0 for line in progress.lines if line.table == table.number]
    best, margin = climb.level.best_ms(table.number), progress.margins[table.number - 1]
    return {
        ".portrait": {"data-who": table.rival.portrait},
        ".name": text(_(table.name)),
        ".stars": draw_stars(climb.stars(table.number)),
        ".helped": {"hidden": not climb.took_head_start(table.number)},
        ".won": text(f"{sum(wins)}/{len(wins)}" if wins else _NONE),
        ".time": text(_NONE if best is None else seconds(best)),
        ".margin": text(margin or _NONE),
    }
