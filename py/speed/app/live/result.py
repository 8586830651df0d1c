"""What a live deal comes to: a result card, a score and a replay, and nothing else."""

from collections.abc import Callable, Sequence
from typing import Any

from speed.app.free import wording as free
from speed.app.live import wording
from speed.app.live.party import Party, names_at, players_at
from speed.app.play.game import Button, Ending, Game, Send, Verdict
from speed.app.play.result import ResultScreen, Ways
from speed.app.play.starter import Door
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional
from speed.app.shim.time import Time
from speed.app.table.players import Player
from speed.match.live.messages import Score
from speed.match.live.shared_deal import SharedDeal
from speed.rivals.cast import HOUSE, Cast
from speed.words import _, sentences


class LiveGame(Game):
    """It never waits in the save, so it leaves any deal that does alone."""

    def __init__(self, shared: SharedDeal) -> None:
        super().__init__(shared.table.setup)
        self._table, self._seat = shared.table, shared.seat

    def heading_id(self) -> str:
        return f"live:{self._seat}"

    def local(self) -> Sequence[int]:
        return [self._seat]

    def names(self) -> Sequence[str]:
        return names_at(self._table)

    def players(self, cast: Cast) -> list[Player]:
        return players_at(self._table, self._seat)

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        table, winner = self._table, ending.deal.winner or 0
        first_to = table.terms.first_to
        score = table.score.after(winner, first_to)
        players = players_at(table, self._seat, score.deals if first_to > 1 else score.matches)
        title = free.match_title(ending, score.deals, first_to)
        again = Button(wording.again_label(table, winner), "")
        return Verdict([again], self._matches(score), title=title, score=players)

    def _matches(self, score: Score) -> str:
        """Give the running score of matches, where the scoreboard is taken up by their deals."""
        if self._table.terms.first_to == 1 or not any(score.matches):
            return ""
        players = players_at(self._table, self._seat, score.matches)
        return _("Matches won: {score}.").format(score=free.score(players))


class LiveResultScreen(ResultScreen):
    """Its note and its button follow what the others do."""

    def __init__(
        self,
        door: Door,
        party: Party,
        shared: SharedDeal,
        to_lobby: Callable[[], None],
        chores: Sequence[Callable[[Ending], None]],
    ) -> None:
        device, game, order = door.device, LiveGame(shared), shared.order
        ending = Ending(game, order.record(), order.deal, game.players(HOUSE), False, 0)
        verdict = game.finish(ending, device.store, device.time)
        ways = Ways(self._go_on, door.review, door.advise, door.send[Send.CHALLENGE])
        super().__init__(device, HOUSE, ending, verdict, ways, chores)
        self._party, self._shared, self._to_lobby = party, shared, to_lobby
        self._stack, self._news = door.stack, ""

    def contents(self) -> Part:
        changing = {
            ".note": optional(sentences(self.verdict.note, self._news)),
            ".onward": {"items": [self._draw_way_on()]},
            ".reactions": wording.reactions(self._party),
        }
        return {".outcome": super().contents()[".outcome"] | changing}

    def refresh(self) -> None:
        told, self._news = self._news, self._tell_of_the_others()
        if self._news not in {"", told}:
            self._device.feedback.announce(self._news)

    def press(self, action: str, value: Any) -> None:
        if action == "react":
            self._party.react(value)
        else:
            super().press(action, value)

    def _draw_way_on(self) -> Part:
        label, pressed = self.verdict.buttons[0].label, None
        if self._party.closure:
            label = _("Home")
        elif self._is_past:
            label = _("Back to the lobby")
        elif self._party.peer.again == self._shared.number:
            pressed = "true"
        return {"text": label, "data-value": 0, "class": "button primary", "aria-pressed": pressed}

    def _tell_of_the_others(self) -> str:
        party, table = self._party, self._party.peer.table
        if party.closure or table is None:
            return _(wording.CLOSURES.get(party.closure or "", ""))
        if self._is_past:
            return wording.parting(table.parting)
        return wording.hold_ups(party, table) or wording.next_deal(party, table)

    @property
    def _is_past(self) -> bool:
        table = self._party.peer.table
        return not (table and table.deal and self._party.peer.seat is not None)

    def _go_on(self, _button: Button) -> None:
        if self._party.closure:
            self._stack.go("home")
        elif self._is_past:
            self._to_lobby()
        else:
            self._party.peer.ask_again()
