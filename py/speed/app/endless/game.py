"""Deal after deal against the Coach, who quickens with each win, until the first loss."""

from typing import Any, Self

from speed.app.frame.sharing import Shareable
from speed.app.play.game import Button, Ending, Game, Intro, Stake, Verdict
from speed.app.play.headings import dotted
from speed.app.save.endless import TOP_LEVEL, Endless
from speed.app.save.progress import Progress
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.engine.rules import STANDARD_RULES
from speed.race.record import PERSON, Setup
from speed.readers import flag, whole
from speed.rivals.cast import Cast
from speed.rivals.endless import first_level, pace_at
from speed.words import _, ngettext, seconds, sentences


class EndlessGame(Game):
    """One deal of a run, after `wins` others. From its first relaxed deal on, it sets no best."""

    kind = "endless-levels"
    offered_by = "free"
    gives_tips = True

    def __init__(self, seed: int, level: int, wins: int = 0, *, relaxed: bool = False) -> None:
        setup = Setup(seed, STANDARD_RULES, (PERSON, f"pace:{pace_at(level)}"))
        super().__init__(setup, f"endless:{level}")
        self.follows_a_deal = wins > 0
        self.level, self.wins, self._relaxed = level, wins, relaxed

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        wins = whole(0, TOP_LEVEL)(notes["wins"])
        level = whole(wins + 1, TOP_LEVEL + 1)(notes["level"])
        game = cls(setup.seed, level, wins, relaxed=flag(notes["relaxed"]))
        if game.setup != setup:
            raise ValueError("not a deal of the endless run")
        return game

    def notes(self) -> Any:
        return {"level": self.level, "wins": self.wins, "relaxed": self._relaxed}

    def is_like(self, paused: Game) -> bool:
        return isinstance(paused, EndlessGame)

    def introduce(self, cast: Cast, store: Store, time: Time) -> Intro:
        rule = _("The Coach gets quicker with each win. One loss ends the run.")
        if self.wins:
            where = ngettext(
                "Level {level}, after {number} win.",
                "Level {level}, after {number} wins.",
                self.wins,
            ).format(level=self.level, number=self.wins)
        else:
            start = _("A new run starts at level {number}, near your own pace.")
            where = start.format(number=self.level) if self.level > 1 else ""
        return Intro(sentences(where, rule))

    def stake(self, store: Store, cast: Cast) -> Stake | None:
        if not self.wins:
            return None
        words = ngettext("It stands at {number} win.", "It stands at {number} wins.", self.wins)
        return Stake(_("Give up your endless run?"), words.format(number=self.wins))

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        relaxed = self._relaxed or ending.relaxed
        if not ending.won:
            return self._run_over(store, ending.next_seed, relaxed=relaxed)
        level = min(self.level, TOP_LEVEL)
        is_best = not relaxed and level > store[Endless].best
        if is_best:
            store.add(Endless(level))
        wins = min(self.wins + 1, level)
        following = EndlessGame(ending.next_seed, level + 1, wins, relaxed=relaxed)
        pace = _("Next deal, the Coach plays at {time} a card.")
        return Verdict(
            [Button(_("Next deal"), following)],
            sentences(
                _("A new best!") if is_best else "",
                pace.format(time=seconds(pace_at(level + 1), 2)),
            ),
            title=_("Level {number} beaten!").format(number=level),
            following=following,
        )

    def _run_over(self, store: Store, seed: int, *, relaxed: bool) -> Verdict:
        buttons, title = [Button(_("New run"), new_run(store, seed))], _("Run over")
        if self.wins:
            beaten = self.level - 1
            title = _("Run over: level {number} beaten").format(number=beaten)
            share = Shareable(lambda: _boast(beaten, relaxed=relaxed), "endless")
            buttons.append(Button(_("Share"), share))
        note = _("A relaxed run sets no best.") if relaxed else best_words(store)
        return Verdict(buttons, note, title=title, is_guided=True)


def new_run(store: Store, seed: int) -> EndlessGame:
    """Begin a run near the player's usual pace."""
    return EndlessGame(seed, first_level(store[Progress].usual_pace))


def best_words(store: Store) -> str:
    """Give the best run, if there is one."""
    best = store[Endless].best
    return _("Your best is level {number}.").format(number=best) if best else ""


def _boast(level: int, *, relaxed: bool) -> str:
    news = _("I beat level {number}, where the rival takes {time} a card.")
    if relaxed:
        news = _("I beat level {number} in relaxed mode.")
    news = news.format(number=level, time=seconds(pace_at(level), 2))
    challenge = _("It’s a card race. How far can you get?")
    return "\n".join([dotted(_("Speed"), _("Endless run")), sentences(news, challenge)])
