"""The ending, where the whole cast cheers."""

from collections.abc import Callable
from typing import Any

from speed.app.endless.game import new_run
from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Screen
from speed.app.frame.sharing import Shareable, Sharing
from speed.app.play.headings import dotted
from speed.app.play.starter import DealStarter
from speed.app.save.climb import Climb
from speed.app.save.ladder import MOST_STARS, TABLE_COUNT
from speed.app.save.progress import Progress
from speed.app.save.store import Store
from speed.words import PACE, _, sentences


class ChampionScreen(Screen):
    """The scene itself is all in the markup."""

    name = "champion"

    def __init__(
        self,
        store: Store,
        starter: DealStarter,
        new_seed: Callable[[], int],
        sharing: Sharing,
        feedback: Feedback,
    ) -> None:
        self._store, self._starter = store, starter
        self._new_seed, self._sharing = new_seed, sharing
        feedback.sound("fanfare")

    def press(self, action: str, value: Any) -> None:
        if action == "endless":
            self._starter.offer(new_run(self._store, self._new_seed()))
        elif action == "share":
            self._sharing.send(Shareable(self._boast))
        else:
            super().press(action, value)

    def _boast(self) -> str:
        climb = Climb.of(self._store)
        stars = f"⭐ {climb.total_stars}/{MOST_STARS * TABLE_COUNT}"
        news = _("I beat all six rivals.")
        if climb.level.best_ms(TABLE_COUNT) is None:  # Any win at full speed sets a time.
            news = _("I beat all six rivals, in relaxed mode.")
        elif usual := self._store[Progress].usual_pace:
            news = _("I beat all six rivals, and my pace is {time} a card.")
            news = news.format(time=PACE.words(usual))
        challenge = _("It’s a card race. How far can you get?")
        return "\n".join([dotted(_("Speed"), _("Champion"), stars), sentences(news, challenge)])
