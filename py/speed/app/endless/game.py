"""Deal after deal against the Coach, who quickens with each win, until the first loss."""

from typing import Any, Self

from speed.app.play.game import Button, Ending, Game, Intro, Stake, Verdict
from speed.app.save.endless import MOST_WINS, Endless
from speed.app.save.readers import flag, whole
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.engine.rules import TABLE_RULES
from speed.match.record import PERSON, Setup
from speed.rivals.cast import Cast
from speed.rivals.endless import pace_after
from speed.words import _, ngettext, seconds, sentences


class EndlessGame(Game):
    """One deal of a run, after `wins` others. From its first relaxed deal on, it sets no best."""

    kind = "endless"
    offered_by = "tables"
    gives_tips = True

    def __init__(self, seed: int, wins: int = 0, *, relaxed: bool = False) -> None:
        setup = Setup(seed, TABLE_RULES, (PERSON, f"pace:{pace_after(wins)}"))
        super().__init__(setup, f"endless:{wins + 1}")
        self.follows_a_deal = wins > 0
        self.wins, self._relaxed = wins, relaxed

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        game = cls(setup.seed, whole(0, MOST_WINS)(notes["wins"]), relaxed=flag(notes["relaxed"]))
        if game.setup != setup:
            raise ValueError("not a deal of the endless run")
        return game

    def notes(self) -> Any:
        return {"wins": self.wins, "relaxed": self._relaxed}

    def introduce(self, cast: Cast, store: Store, time: Time) -> Intro:
        return Intro(_("The Coach gets quicker with each win. One loss ends the run."))

    def stake(self, store: Store, cast: Cast) -> Stake | None:
        if not self.wins:
            return None
        words = ngettext("It stands at {number} win.", "It stands at {number} wins.", self.wins)
        return Stake(_("Give up your endless run?"), words.format(number=self.wins))

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        wins, relaxed = min(self.wins + ending.won, MOST_WINS), self._relaxed or ending.relaxed
        is_best = not relaxed and wins > store[Endless].best
        if is_best:
            store.add(Endless(wins))
        if not ending.won:
            title = ngettext("Run over: {number} win", "Run over: {number} wins", wins)
            note = _("A relaxed run sets no best.") if relaxed else best_words(store)
            anew = Button(_("New run"), EndlessGame(ending.next_seed))
            return Verdict([anew], note, title=title.format(number=wins))

        following = EndlessGame(ending.next_seed, wins, relaxed=relaxed)
        pace = _("Next deal, the Coach plays at {time} a card.")
        return Verdict(
            [Button(_("Next deal"), following)],
            sentences(
                _("A new best!") if is_best else "", pace.format(time=seconds(pace_after(wins), 2))
            ),
            title=ngettext("{number} win!", "{number} wins in a row!", wins).format(number=wins),
            following=following,
        )


def best_words(store: Store) -> str:
    """Give the best run, if there is one."""
    best = store[Endless].best
    words = ngettext("Your best is {number} win.", "Your best is {number} wins.", best)
    return words.format(number=best) if best else ""
