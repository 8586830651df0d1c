"""A Sprint with a fresh shuffle, which is the only kind that can set a best."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, Self

from speed.app.play.game import Button, Ending, Game, ThisDeal, Verdict
from speed.app.replays.past_deal import PastDeal
from speed.app.save.seen import Seen
from speed.app.save.sprints import BestSprint, Sprints
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.engine.rules import SPRINT_RULES
from speed.race.codec import RecordError, decode, encode
from speed.race.record import PERSON, Setup
from speed.readers import row, whole
from speed.rivals.ranks import aim_words
from speed.words import SPRINT_TIME, _

_FEWEST_FOR_USUAL = 3


class SprintGame(Game):
    """Its ghost is the player's best, which had other cards."""

    kind = "sprint"
    offered_by = "sprint"

    def __init__(self, seed: int) -> None:
        super().__init__(Setup(seed, SPRINT_RULES, (PERSON,)), "sprint")

    def notes(self) -> Any:
        return {"ghost": list(self.ghost)}

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        game = cls(setup.seed)
        if game.setup != setup:
            raise ValueError("not a Sprint")
        game.ghost = row(whole(), SPRINT_RULES.cards_dealt(0))(notes["ghost"])
        return game

    def restarted(self, seed: int) -> Game:
        return SprintGame(seed)

    def begin(self, store: Store, time: Time) -> None:
        if best := best_sprint(store):
            self.ghost = best.end.seats[0].shed_at

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        ms, best, note = ending.deal.now, store[Sprints].best_ms, ""
        if ending.relaxed:
            quote = _("A relaxed Sprint sets no best.")
        elif ending.paused:
            quote = _("A paused Sprint sets no best.")
        else:
            with suppress(RecordError):  # Hours long.
                sprint = BestSprint(ms, encode(ending.record), time.today)
                store.put(store[Sprints].with_sprint(time.wall, sprint))
            quote = aim_words(store[Sprints].best_ms)
            if best is not None and (gain := SPRINT_TIME.gap(best, ms)) >= 0:
                words = _("A new best, by {time}!") if gain else _("Level with your best.")
                note = words.format(time=SPRINT_TIME.words(gain))
        again = Button(_("Again"), SprintGame(ending.next_seed))
        share = Button(_("Share"), ThisDeal.SHARE)
        return Verdict([again, share], note, quote=quote, figures=figures(store[Sprints]))


def has_sprinted(store: Store) -> bool:
    """Say whether the player has ever finished a Sprint."""
    return store[Seen].sprint or bool(store[Sprints].best)


def best_sprint(store: Store) -> PastDeal | None:
    """Open the best Sprint, unless there is none or its record is damaged."""
    return next((_opened(best.record) for best in store[Sprints].best), None)


@lru_cache(maxsize=1)
def _opened(record: str) -> PastDeal | None:
    with suppress(RecordError):
        past = PastDeal(decode(record), "sprint", own=True)
        if past.record.setup.rules == SPRINT_RULES and past.end.winner is not None:
            return past
    return None


def figures(sprints: Sprints) -> list[tuple[str, str]]:
    """Label and word the best time, and the usual one once there are enough to have a middle."""
    usual = sprints.usual_ms if len(sprints.recent) >= _FEWEST_FOR_USUAL else None
    times = {_("Your best"): sprints.best_ms, _("Your usual"): usual}
    return [(label, SPRINT_TIME.words(ms)) for label, ms in times.items() if ms is not None]
