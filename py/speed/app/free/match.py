"""A match of Free play: deals under one set-up, until someone has won enough of them."""

from dataclasses import replace
from typing import Any, Self

from speed.app.free import wording
from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.kept import KeptDeal
from speed.app.play.players import Player, players_of
from speed.app.play.playing import start
from speed.app.save.free_play import FIRST_TO, FreePlay, read_names
from speed.app.save.readers import one_of, row, whole
from speed.engine.chance import SEEDS
from speed.match.record import Record, Setup


class Match(Game):
    """One deal of a match, with the score before it. A single deal is a match to one."""

    kind = "match"
    parent = "free"

    def __init__(
        self, setup: Setup, first_to: int, names: tuple[str, ...], wins: tuple[int, ...] = ()
    ) -> None:
        super().__init__(setup)
        self.first_to = first_to
        self.names = names
        self.wins = wins or (0,) * setup.rules.seats

    @classmethod
    def of(cls, chosen: FreePlay, seed: int) -> Self:
        """Begin the match that a set-up describes."""
        return cls(chosen.setup(seed), chosen.first_to, chosen.names)

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        first_to, seats = one_of(*FIRST_TO)(notes["first_to"]), setup.rules.seats
        wins = row(whole(0, first_to - 1), seats, seats)(notes["wins"])
        return cls(setup, first_to, read_names(notes["names"]), wins)

    def notes(self) -> Any:
        return {"first_to": self.first_to, "names": list(self.names), "wins": list(self.wins)}

    def players(self) -> list[Player]:
        return self._scored(self.wins)

    def heading(self) -> str:
        if any(self.wins):
            return f"{wording.length_name(self.first_to)} · Deal {sum(self.wins) + 1}"
        return f"{wording.rules_name(self.setup.rules)} · {wording.length_name(self.first_to)}"

    def intro(self) -> str:
        return wording.briefing(self.setup, self.players())

    def stake(self) -> str:
        return "your unfinished match" if any(self.wins) else ""

    def finish(self, page: Page, ending: Ending) -> Verdict:
        wins = tuple(won + (seat == ending.deal.winner) for seat, won in enumerate(self.wins))
        score = self._scored(wins)
        if max(wins) < self.first_to:
            # Shuffles follow in order, so a link names a whole match.
            following = self._with((self.setup.seed + 1) % SEEDS.stop, wins)
            # Keeping the next deal before it starts lets the score outlive a reload.
            kept = KeptDeal(following, Record(following.setup), 0, page.settings.slowdown)
            page.store.keep_deal(kept.write())
            onward = Button("Next deal", lambda: start(page, following))
            winner = score[ending.deal.winner or 0].name
            takes = "You take" if ending.won and len(self.setup.people) == 1 else f"{winner} takes"
            return Verdict([onward], title=f"{takes} deal {sum(wins)}", score=score)

        def again() -> None:
            start(page, self._with(page.new_seed()))

        if self.first_to == 1:
            return Verdict([Button("Deal again", again)])
        champion = self.players()[wins.index(self.first_to)].name
        alone = ending.won and len(self.setup.people) == 1
        title = "You win the match!" if alone else f"{champion} wins the match"
        return Verdict([Button("Rematch", again)], title=title, score=score)

    def _scored(self, wins: tuple[int, ...]) -> list[Player]:
        players = players_of(self.setup, [name.strip() for name in self.names])
        first_to = self.first_to if self.first_to > 1 else 0
        return [
            player._replace(wins=won, first_to=first_to)
            for player, won in zip(players, wins, strict=True)
        ]

    def _with(self, seed: int, wins: tuple[int, ...] = ()) -> Self:
        return type(self)(replace(self.setup, seed=seed), self.first_to, self.names, wins)
