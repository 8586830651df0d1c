"""The list of drills."""

from collections.abc import Callable
from typing import Any

from speed.analysis.weaknesses import WEAKNESSES, Weakness
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.progress.advice import draw_cards, topic
from speed.app.save.progress import Progress
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional, text
from speed.words import _

# A drill on one pile or slot makes sense only once the coach has named it.
_OPEN = [weakness for weakness in WEAKNESSES if weakness.kind not in {"pile", "slot"}]


class DrillsScreen(Screen):
    """Shows the best score at each."""

    name = "drills"

    def __init__(self, store: Store, stack: Stack, drill: Callable[[Weakness], Screen]) -> None:
        self._store, self._stack, self._drill = store, stack, drill

    def contents(self) -> Part:
        bests = {each: self._store[Progress].best_drill(each.id) for each in WEAKNESSES}
        listed = [_draw(each, best) for each, best in bests.items() if best or each in _OPEN]
        return {".list": {"items": listed}}

    def press(self, action: str, value: Any) -> None:
        if action == "drill":
            self._stack.push(self._drill(weakness_of(value)))
        else:
            super().press(action, value)


def weakness_of(button_value: str) -> Weakness:
    """Find what a drill's button stands for."""
    return next(each for each in WEAKNESSES if each.id == button_value)


def _draw(weakness: Weakness, best: int) -> Part:
    return {
        "data-value": weakness.id,
        ".picture": draw_cards(weakness),
        ".title": text(topic(weakness).title),
        ".best": optional(_("Best {number}").format(number=best) if best else ""),
    }
