"""The one door to a deal. It knows what is at stake, so nothing is lost without a question."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from speed.app.frame.notices import Notices
from speed.app.frame.question import Question, QuestionScreen
from speed.app.frame.stack import Stack
from speed.app.frame.trouble import TroubleScreen
from speed.app.play.arriving import ArrivingScreen
from speed.app.play.game import Advice, Button, Ending, Game, Send
from speed.app.play.packs import Packs
from speed.app.play.playing import DealScreen
from speed.app.play.quick_touch import with_offer
from speed.app.play.ready import ReadyScreen
from speed.app.play.result import ResultScreen, Ways
from speed.app.play.waiting import WaitingDeal, WaitingDealStore
from speed.app.table.device import Device
from speed.engine.deal import Deal
from speed.match.race import RivalError
from speed.match.record import Record
from speed.rivals.cast import Cast
from speed.words import _, sentences

Step = Callable[[], None]


@dataclass
class Door:
    """Screens call `offer`, `start` and `carry_on`. The rest is for the deal's own screen."""

    device: Device
    stack: Stack
    notices: Notices
    cast: Cast
    packs: Packs
    waiting: WaitingDealStore
    new_seed: Callable[[], int]
    after_deal: Sequence[Callable[[Ending], None]]
    """Told of every deal that is played to its end."""
    review: Callable[[Ending], None]
    advise: Callable[[Ending], Advice]
    send: Mapping[Send, Callable[[Ending], None]]
    leave_table: Callable[[Step], None]
    """Takes a step once the player is at no live table."""

    def offer(self, game: Game) -> None:
        """Show the card that introduces a deal, and offers Start."""
        self.stack.push(ReadyScreen(self.device, self.cast, game, self.start))

    def start(self, game: Game) -> None:
        """Deal and begin the count, in place of any deal that was waiting."""
        deal = partial(self._make_room, lambda: self._deal(game, self._new_id()))
        self.leave_table(partial(self.fetch_guests, game, deal))

    def carry_on(self, *, at_once: bool = False) -> None:
        """Open the waiting deal: paused, or else with its count begun."""
        self.leave_table(partial(self._reopen, at_once=at_once))

    def restore(self, under_a_link: bool) -> None:
        """Bring back the waiting deal as a visit starts, over the screen that offered it."""
        if kept := self.waiting.deal:
            if not under_a_link:
                self.stack.go(kept.game.offered_by)
            self.carry_on()

    def fetch_guests(self, game: Game, then: Step) -> None:
        """Take a step at once, or else when the packs that a game needs are in."""
        if absent := self.packs.absent(game.setup):
            again = partial(self.fetch_guests, game, then)
            self.stack.push(ArrivingScreen(self.stack, self.packs, self.cast[absent], again))
        else:
            then()

    def take_in(self, imported: dict[str, Any] | None, then: Step) -> bool:
        """Let a file's deal wait here, if it has a stake and is not the one that waits already."""
        theirs, ours = self.waiting.read(0, imported), self.waiting.deal
        if not theirs or not self.waiting.stake(theirs):
            return False
        if ours and (ours.record, ours.game.notes()) == (theirs.record, theirs.game.notes()):
            return False

        def keep() -> None:
            self.waiting.keep(theirs._replace(id=self._new_id()))
            then()

        self._make_room(keep, _("The file holds an unfinished deal too, and only one can wait."))
        return True

    def resume(self, screen: DealScreen) -> None:
        def take_its_place_back() -> None:
            self.waiting.end(screen.kept.id)
            screen.carry_on(self._new_id())

        def go_on() -> None:
            if self.waiting.deal is screen.kept:
                screen.carry_on(screen.kept.id)
            elif not self._has_moved_on(screen):
                self._make_room(take_its_place_back)

        self.fetch_guests(screen.game, go_on)

    def give_up(self, waiting: WaitingDeal) -> None:
        def end() -> None:
            self.waiting.end(waiting.id)
            self.stack.clear_passing()

        self._ask(waiting, end)

    def finish(self, waiting: WaitingDeal, deal: Deal) -> None:
        game, device = waiting.game, self.device
        players, relaxed = game.players(self.cast), waiting.slowdown > 1
        ending = Ending(game, waiting.record, deal, players, relaxed, self.new_seed())
        verdict = with_offer(game.finish(ending, device.store, device.time), device.store)
        match_id = waiting.id
        if following := verdict.following:
            if not self._waits(match_id):
                match_id = self._new_id()
            self.waiting.keep(WaitingDeal(match_id, following, Record(following.setup)))
        else:
            self.waiting.end(waiting.id)

        def lead_on(button: Button) -> None:
            if isinstance(button.leads_to, str):
                self.stack.go(button.leads_to)
            elif isinstance(button.leads_to, Send):
                self.send[button.leads_to](ending)
            elif button.leads_to is following:
                self._next_deal(match_id)
            elif button.introduced:
                self.stack.clear_passing()
                self.offer(button.leads_to)
            else:
                self.start(button.leads_to)

        ways = Ways(lead_on, self.review, self.advise, self.send[Send.CHALLENGE])
        self.stack.clear_passing()
        self.stack.push(ResultScreen(device, self.cast, ending, verdict, ways, self.after_deal))

    def break_off(self, waiting: WaitingDeal, error: RivalError) -> None:
        name = waiting.game.players(self.cast)[error.seat].name
        cause = _("{name} can’t play on. Your progress is untouched.").format(name=name)
        # A match keeps its score, and the deal can be tried again.
        if self.waiting.stake(waiting):
            self.waiting.keep(WaitingDeal(waiting.id, waiting.game, Record(waiting.game.setup)))
        else:
            self.waiting.end(waiting.id)
        self.stack.clear_passing()
        self.stack.push(TroubleScreen(_("This deal can’t go on"), cause, f"{name} {error}"))

    def overtaken(self, screen: DealScreen) -> None:
        if self.waiting.has_ended(screen.kept.id):
            self._say_it_has_ended()
        elif self._waits(screen.kept.id):
            self.carry_on()
        elif self.waiting.stake(self.waiting.deal):
            screen.hide()  # To play on would be to take the place of something that matters.

    def _reopen(self, *, at_once: bool) -> None:
        if not (kept := self.waiting.deal):
            return
        if kept.is_between_deals:
            self.stack.clear_passing()
            self.stack.push(
                ReadyScreen(self.device, self.cast, kept.game, lambda _: self._next_deal(kept.id))
            )
        elif at_once:
            self.resume(self._open(kept))
        else:
            self._open(kept)

    def _next_deal(self, match_id: int) -> None:
        """Go on from where the match stands now, which another tab may have changed."""

        def go_on() -> None:
            kept = self.waiting.deal
            if not (kept and kept.id == match_id):
                self._say_it_has_ended()
            elif kept.is_between_deals:
                self._deal(kept.game, match_id)
            else:
                self.carry_on(at_once=True)

        kept = self.waiting.deal
        if kept and kept.id == match_id:
            self.fetch_guests(kept.game, go_on)
        else:
            go_on()

    def _make_room(self, then: Step, why: str = "") -> None:
        kept = self.waiting.deal
        if kept and self.waiting.stake(kept):

            def end() -> None:
                self.waiting.end(kept.id)
                self._make_room(then, why)  # Another tab may have begun one meanwhile.

            self._ask(kept, end, why or _("Only one deal can wait at a time."))
        else:
            then()

    def _ask(self, kept: WaitingDeal, then: Step, why: str = "") -> None:
        if stake := self.waiting.stake(kept):
            words = sentences(why, stake.words)
            question = Question(stake.question, words, _("Keep it"), _("Give up"))
            self.stack.push(QuestionScreen(self.stack, question, then))
        else:
            then()

    def _deal(self, game: Game, deal_id: int) -> None:
        game.begin(self.device.store, self.device.time)
        slowdown = self.device.settings.slowdown
        self._open(WaitingDeal(deal_id, game, Record(game.setup), 0, slowdown)).deal_out()

    def _open(self, kept: WaitingDeal) -> DealScreen:
        screen = DealScreen(self.device, self.cast, self.waiting, self, kept)
        self.stack.clear_passing()
        self.stack.push(screen)
        return screen

    def _new_id(self) -> int:
        return self.device.store.deals.new_id(self.device.time.wall)

    def _waits(self, deal_id: int) -> bool:
        return self.waiting.deal is not None and self.waiting.deal.id == deal_id

    def _has_moved_on(self, screen: DealScreen) -> bool:
        return self.waiting.has_ended(screen.kept.id) or self._waits(screen.kept.id)

    def _say_it_has_ended(self) -> None:
        self.stack.clear_passing()
        self.notices.tell(_("That deal has been finished or given up since."))
