"""What a live deal comes to: a result card, a score and a replay, and nothing else."""

from collections.abc import Callable, Sequence
from typing import Any

from speed.app.free import wording as free
from speed.app.live import wording
from speed.app.live.party import Party, names_at, players_at
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.result import ResultScreen
from speed.app.play.results import ResultButtons
from speed.app.save.store import Store
from speed.app.shim.scene import Part
from speed.app.shim.time import Time
from speed.app.table.device import Device
from speed.app.table.players import Player
from speed.match.live.messages import Score
from speed.match.live.shared_deal import SharedDeal
from speed.rivals.cast import HOUSE, Cast
from speed.words import _, sentences


class LiveGame(Game):
    """It never waits in the save, so it leaves any deal that does alone."""

    def __init__(self, shared: SharedDeal) -> None:
        super().__init__(shared.table.setup, "live")
        self._table, self._seat = shared.table, shared.seat
        self.live_seat, self.names = shared.seat, names_at(shared.table)

    def players(self, cast: Cast) -> list[Player]:
        return players_at(self._table, self._seat)

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        table, winner = self._table, ending.deal.winner or 0
        first_to = table.terms.first_to
        score = table.score.after(winner, first_to)
        players = players_at(table, self._seat, score.deals if first_to > 1 else score.matches)
        title = free.match_title(ending, score.deals, first_to)
        return Verdict([], self._matches(score), title=title, score=players)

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
        device: Device,
        buttons: ResultButtons,
        party: Party,
        shared: SharedDeal,
        to_lobby: Callable[[], None],
        chores: Sequence[Callable[[Ending], None]],
    ) -> None:
        game, order = LiveGame(shared), shared.order
        ending = Ending(game, order.record(), order.deal, HOUSE, 1, 0)
        self._settled = game.finish(ending, device.store, device.time)
        super().__init__(device, ending, self._settled, buttons.follow, chores)
        self._party, self._shared, self._to_lobby = party, shared, to_lobby
        self._news = ""

    def contents(self) -> Part:
        return super().contents() | {".reactions": wording.reactions(self._party)}

    def refresh(self) -> None:
        told, self._news = self._news, self._tell_of_the_others()
        note = sentences(self._settled.note, self._news)
        self.verdict = self._settled._replace(buttons=[self._way_on()], note=note)
        if self._news not in {"", told}:
            self._device.feedback.announce(self._news)

    def press(self, action: str, value: Any) -> None:
        if action == "react":
            self._party.react(value)
        else:
            super().press(action, value)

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

    def _way_on(self) -> Button:
        peer, shared = self._party.peer, self._shared
        if self._party.closure:
            return Button(_("Home"), "home")
        if self._is_past:
            return Button(_("Back to the lobby"), self._to_lobby)
        label = wording.again_label(shared.table, self.ending.deal.winner or 0)
        return Button(label, peer.ask_again, pressed=peer.again == shared.number)
