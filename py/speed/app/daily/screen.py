"""The daily deal's screen: today's rival and scores, the streak and the calendar."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from speed.app.daily.game import DailyGame
from speed.app.daily.medals import BRONZE, GOLD, SILVER, best_try, medal_for, medal_on, streak_words
from speed.app.daily.month import draw_month, is_past, month_of, turn
from speed.app.frame.screen import Screen
from speed.app.frame.stack import Stack
from speed.app.play.figures import draw_medal
from speed.app.play.game import Game
from speed.app.play.starter import DealStarter
from speed.app.play.waiting import WaitingDealStore
from speed.app.replays.outcome import outcome
from speed.app.replays.past_deal import PastDeal
from speed.app.save.daily import Daily, FirstTry
from speed.app.save.relaxed import Relaxed
from speed.app.save.replays import Replays
from speed.app.save.scores import Score
from speed.app.save.store import Store
from speed.app.scores.book import ScoreBook
from speed.app.scores.daily_deal import title
from speed.app.scores.lists import ask_to_remove, days_won, draw_scores, draw_week
from speed.app.shim.scene import Part, optional, text
from speed.app.shim.time import Time
from speed.app.table.players import place_of
from speed.race.codec import RecordError, decode
from speed.rivals.cast import Cast
from speed.words import DAYS, _, date_name, ngettext, sentences

_STARTERS = ('#daily [data-press="start"]', '#daily [data-press="finish"]')


class DailyScreen(Screen):
    """Shows whatever the date and the save say now, so midnight and other tabs need no care."""

    name = "daily"

    def __init__(
        self,
        time: Time,
        store: Store,
        cast: Cast,
        waiting: WaitingDealStore,
        starter: DealStarter,
        stack: Stack,
        share: Callable[[Game], None],
        review: Callable[[PastDeal], None],
    ) -> None:
        self._time, self._store, self._cast = time, store, cast
        self._waiting, self._starter = waiting, starter
        self._stack, self._share, self._review = stack, share, review
        self._month: int | None = None

    def contents(self) -> Part:
        today, daily, cast = self._time.today, self._store[Daily], self._cast
        game, result = DailyGame(today), self._result()
        rival, streak, done = game.players(cast)[1], self._streak(), self._is_done()
        paused_day = self._paused_day()
        practice = daily.has_tried(today) and paused_day != today
        is_behind = paused_day not in {None, today}
        medal = medal_on(result[0], daily) if result else None
        best = max(streak, daily.best_streak(today, self._time.zone))
        best_words = ngettext("Best: {number} day", "Best: {number} days", best)
        return {
            "#daily-title": text(title(today)),
            ".scene": {
                "data-place": place_of(cast, game.setup),
                ".portrait": {"data-who": rival.portrait},
            },
            ".date": text(date_name(today, with_weekday=True)),
            ".rival": text(rival.name),
            ".medal": draw_medal(medal),
            ".status": text(self._status()),
            ".warning": optional(game.warning(self._store, self._time)),
            ".relaxed": {"hidden": not (result and result[1].relaxed)},
            ".prizes": {"hidden": practice, "items": [_prize(n) for n in (BRONZE, SILVER, GOLD)]},
            "#daily-share": {
                "hidden": not self._to_share(),
                "class": "button primary" if done and not is_behind else "button",
            },
            "#daily-review": {"hidden": not result},
            "#daily-finish": {"hidden": not is_behind},
            "#daily-start": {
                "class": "button quiet small" if done or is_behind else "button primary",
                "text": _("Practise") if practice else _("Start"),
            },
            ".friends": self._draw_friends(game),
            ".countdown": text(self._countdown()),
            ".streak": {"data-alight": streak > 0, ".words": text(streak_words(streak))},
            ".best": optional(best_words.format(number=best) if best else ""),
            ".calendar": draw_month(self._shown_month(), today, daily, self._store[Relaxed]),
        }

    def focus(self) -> str:
        if self.opener and self.opener not in _STARTERS:
            return self.opener
        if self._paused_day() not in {None, self._time.today}:
            return "#daily-finish"
        return "#daily-share" if self._is_done() else "#daily-start"

    def wake_at(self) -> int:
        return self._time.next_minute

    def press(self, action: str, value: Any) -> None:
        result = self._result()
        match action:
            case "finish":
                self._starter.carry_on(at_once=True)
            case "start" if self._paused_day() == self._time.today:
                self._starter.carry_on(at_once=True)
            case "start":
                self._starter.start(DailyGame(self._time.today))
            case "day" if is_past(int(value), self._time.today):
                self._starter.offer(DailyGame(int(value)))
            case "month":
                self._month = turn(self._shown_month(), int(value), self._time.today)
            case "review" if result:
                self._review(result[1])
            case "share" if game := self._to_share():
                self._share(game)
            case "remove":
                week = [score for score, _days in days_won(ScoreBook.of(self._store, self._time))]
                ask_to_remove(self._stack, self._store, self._time, week, int(value))
            case "day" | "review" | "share":
                pass  # The date has changed since the button was drawn.
            case _:
                super().press(action, value)

    def _draw_friends(self, game: DailyGame) -> Part:
        book = ScoreBook.of(self._store, self._time)
        ranking, week = book.ranking(game.setup), draw_week(days_won(book))
        return {
            "hidden": week["hidden"] and not ranking.scores,
            ".headline": optional(ranking.headline if ranking.scores else ""),
            ".scores": draw_scores(ranking, removable=True),
            ".week": week,
        }

    def _to_share(self) -> DailyGame | None:
        """Find the deal whose result is shown, or else today's if it has been practised."""
        result = self._result()
        game = DailyGame(result[0] if result else self._time.today)
        return game if result or ScoreBook.of(self._store, self._time).ghost(game.setup) else None

    def _streak(self) -> int:
        """Count the streak. One that finishing last night's try would keep is not yet lost."""
        today, zone, daily = self._time.today, self._time.zone, self._store[Daily]
        as_of = today - 1 if self._paused_day() == today - 1 else today
        return max(daily.streak(today, zone), daily.streak(as_of, zone))

    def _is_done(self) -> bool:
        result = self._result()
        return result is not None and result[0] == self._time.today

    def _status(self) -> str:
        today, daily = self._time.today, self._store[Daily]
        paused_day = self._paused_day()
        if paused_day == today:
            return _("Your first try is paused. Start picks it up again.")
        if paused_day is not None:
            words = _("Your first try at the deal of {date} is paused. Finish it, and it counts.")
            return words.format(date=date_name(paused_day))
        if result := self._result():
            story = outcome(result[1], self._cast)
            earlier = _("That was the deal of {date}.").format(date=date_name(result[0]))
            return story if self._is_done() else sentences(story, earlier, _("Today’s is ready."))
        if daily.has_tried(today) and not daily.first_try(today):
            return _("You have had your first try, so this is practice.")
        if today in daily.days:
            return _("Your first try wasn’t finished, but your streak is safe.")
        if daily.first_try(today):
            return _("Your first try wasn’t finished. Finish another to keep your streak.")
        return _(
            "Everyone gets the same cards today, and only your first try counts. "
            "No turns: tap any card that is one rank above or below a centre card."
        )

    def _result(self) -> tuple[int, PastDeal] | None:
        """Find today's result, or until today's is begun, an earlier day's that ended today."""
        daily = self._store[Daily]
        latest = daily.first_try(self._time.today) or self._ended_today()
        if not (first := latest and best_try(latest.day, daily)):
            return None
        # Its replay knows which link it answered, so that its review can send it back.
        replays = (each for each in self._store[Replays].recent if each.record == first.record)
        try:
            return first.day, _past_deal(first, next((each.against for each in replays), ()))
        except RecordError:
            return None

    def _ended_today(self) -> FirstTry | None:
        today = self._time.today
        records = {deal.record for deal in self._store[Replays].recent if deal.day == today}
        return next((each for each in self._store[Daily].tries if each.record in records), None)

    def _paused_day(self) -> int | None:
        """Find the day whose first try is the waiting deal, whether or not it is a challenge."""
        if not ((kept := self._waiting.deal) and self._waiting.stake(kept)):
            return None
        days = (each.day for each in self._store[Daily].tries if each.day in DAYS)
        return next((day for day in days if DailyGame(day).setup == kept.game.setup), None)

    def _countdown(self) -> str:
        hours, minutes = divmod(self._time.minutes_to_midnight, 60)
        words = _("Next deal in {hours}\u00a0h {minutes}\u00a0min")
        if not hours:
            words = _("Next deal in {minutes}\u00a0min")
        return words.format(hours=hours, minutes=minutes)

    def _shown_month(self) -> int:
        today = self._time.today
        return month_of(today) if self._month is None else turn(self._month, 0, today)


@lru_cache(maxsize=1)  # Refereeing is slow, and each drawing asks several times.
def _past_deal(first: FirstTry, against: tuple[Score, ...]) -> PastDeal:
    heading_id = f"daily:{first.day}"
    return PastDeal(decode(first.record), heading_id, first.relaxed, own=True, against=against)


def _prize(cards: int) -> Part:
    medal = medal_for(cards)
    words = ngettext("Play {number} card", "Play {number} cards", cards).format(number=cards)
    return {
        ".disc": {"data-medal": medal and medal.metal, "aria-label": medal and medal.name},
        ".words": text(_("Win") if cards == GOLD else words),
    }
