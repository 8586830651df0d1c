"""A try at one date's deal."""

from typing import Any, Self

from speed.app.daily.medals import BRONZE, cards_shed, medal_for
from speed.app.play.game import Button, Ending, Game, Intro, Stake, ThisDeal, Verdict
from speed.app.save.daily import Daily, FirstTry
from speed.app.save.relaxed import Relaxed
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.app.scores.daily_deal import daily_setup
from speed.app.shim.time import Time
from speed.race.codec import encode
from speed.race.record import Setup
from speed.readers import flag, optional, whole
from speed.rivals.cast import Cast
from speed.words import DAYS, N_, _, date_name, ngettext, sentences


class DailyGame(Game):
    """A try that begins on its own day belongs to that day, whenever it ends."""

    kind = "daily"
    offered_by = "daily"
    start_label = N_("Practise")  # Only a past deal is offered by way of the Start card.

    def __init__(self, day: int, started: int | None = None, *, on_its_day: bool = True) -> None:
        super().__init__(daily_setup(day), f"daily:{day}")
        self.is_unseen = started is not None
        self.day = day
        self.started = started
        """When the day's first try began, if this is it."""
        self._on_its_day = on_its_day

    def notes(self) -> Any:
        return [self.day, self.started] + ([] if self._on_its_day else [False])

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        day, started, on_its_day = [*notes, True][:3]
        game = cls(whole(0, DAYS[-1])(day), optional(whole())(started), on_its_day=flag(on_its_day))
        if game.setup != setup:
            raise ValueError("not that day's deal")
        return game

    def introduce(self, cast: Cast, store: Store, time: Time) -> Intro:
        return Intro(_("A past deal is practice. It earns no medal, and adds nothing to a streak."))

    def would_count(self, store: Store, time: Time) -> bool:
        """Say whether to start now would be the first try."""
        return self._is_current(time) and not store[Daily].has_tried(self.day)

    def warning(self, store: Store, time: Time) -> str:
        """Say so, if to start now would spend the first try in relaxed mode."""
        if store[Settings].slowdown == 1 or not self.would_count(store, time):
            return ""
        return _("Relaxed mode is on, so your one try will be marked as relaxed.")

    def stake(self, store: Store, cast: Cast) -> Stake | None:
        if not self._own_try(store):
            return None
        words = _("Any other try at the deal of {date} is only practice.")
        return Stake(_("Give up your first daily try?"), words.format(date=date_name(self.day)))

    def begin(self, store: Store, time: Time) -> None:
        self._on_its_day = self._is_current(time)
        if self.would_count(store, time):
            self.started, self.is_unseen = time.wall, True
            store.put(store[Daily].with_try(self.day, time.wall, time.zone))

    def finish(self, ending: Ending, store: Store, time: Time) -> Verdict:
        if self._on_its_day:
            store.add(Daily(days=(self.day,)))
        result = Button(_("Your daily result"), "daily")
        if not (first := self._own_try(store)):
            practise = Button(_("Practise"), DailyGame(self.day))
            buttons = [result, practise] if self._on_its_day else [practise]
            note = _("That was practice: only the first try counts.")
            return Verdict(buttons, note, is_guided=True)
        shed = cards_shed(ending.deal)
        daily = store[Daily].with_result(first, encode(ending.record), relaxed=ending.relaxed)
        store.put(daily.merge(Daily(shed=((self.day, shed),))))
        if ending.relaxed:
            store.add(Relaxed(shed=((self.day, shed),)))
        medal = medal_for(shed)
        aim = ngettext("A medal takes {number} card.", "A medal takes {number} cards.", BRONZE)
        note = sentences("" if medal else aim.format(number=BRONZE), self._streak(store, time))
        return Verdict([Button(_("Share"), ThisDeal.SHARE), result], note, medal=medal)

    def _is_current(self, time: Time) -> bool:
        # A challenge from a friend who lives further east can bring tomorrow's deal early.
        return self.day - time.today in {0, 1}

    def _own_try(self, store: Store) -> FirstTry | None:
        """Find the first try that this is, if that is still to be finished."""
        daily = store[Daily]
        first = daily.first_try(self.day)
        if first is None or first.record:
            return None
        return next(
            (t for t in daily.tries if (t.day, t.started) == (self.day, self.started)), None
        )

    def _streak(self, store: Store, time: Time) -> str:
        days = store[Daily].streak(time.today, time.zone)
        streak = ngettext("Your streak is {number} day.", "Your streak is {number} days.", days)
        which = _("That was the deal of {date}.").format(date=date_name(self.day))
        return sentences("" if self.day == time.today else which, streak.format(number=days))
