"""The daily deal's screen: today's rival, the streak, and the result to share."""

from typing import Any

from speed.app.links import Link
from speed.app.page import Page
from speed.app.play.kept import read_kept_deal
from speed.app.play.players import place_of
from speed.app.play.playing import start
from speed.app.play.ready import start_warning
from speed.app.play.result import ResultScreen
from speed.app.replays.daily_game import WEEKDAYS, DailyGame, date_name, date_of
from speed.app.replays.past_deal import PastDeal
from speed.app.replays.report import Report, outcome
from speed.app.replays.review import ReviewScreen
from speed.app.save.daily import Daily
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.words import count
from speed.match.codec import RecordError, decode

_SQUARES = 8
_INVITATION = (
    "Everyone gets the same cards today, and only your first try counts. "
    "No turns: tap any card that is one rank above or below a centre card."
)


class DailyScreen(Screen):
    """Shows whatever the date and the save say now, so midnight and other tabs need no care."""

    name = "daily"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        # A deal that ends after midnight still has its own day's result to show.
        game = page.screen.ending.game if isinstance(page.screen, ResultScreen) else None
        self._just_played = game.day if isinstance(game, DailyGame) else None

    @property
    def _day(self) -> int:
        return self._just_played or self.page.today

    def contents(self) -> Part:
        page, game, result = self.page, DailyGame(self._day), self._result()
        daily, rival = page.store[Daily], game.players()[1]
        tried, waiting = daily.first_try(game.day) is not None, self._first_try_is_waiting()
        streak = daily.streak(game.day)
        if result:
            status = outcome(result)
        elif waiting:
            status = "Your first try is paused. Start picks it up again."
        elif game.day in daily.days:
            status = "Your first try wasn’t finished, but your streak is safe."
        elif tried:
            status = "Your first try wasn’t finished. Finish another to keep your streak."
        else:
            status = _INVITATION
        return {
            ".scene": {
                "data-place": place_of(game.setup),
                ".portrait": {"data-who": rival.portrait},
            },
            ".date": text(f"{WEEKDAYS[date_of(game.day).weekday()]} {date_name(game.day)}"),
            ".rival": text(rival.name),
            ".status": text(status),
            ".relaxed": {"hidden": not (result and result.relaxed)},
            ".streak": {
                "data-alight": streak > 0,
                ".words": text(f"Streak: {count(streak, 'day')}"),
            },
            ".week": {"items": [_day(day, daily) for day in range(game.day - 6, game.day + 1)]},
            ".afterwards": {"hidden": not result},
            "#daily-start": {"class": "button" if result else "button primary"},
            ".warning": optional("" if waiting else start_warning(page)),
            ".practice": optional("Any further try is practice." if tried and not waiting else ""),
        }

    def focus(self) -> str:
        return '#daily [data-press="share"]' if self._result() else "#daily-start"

    def press(self, action: str, value: Any) -> None:
        page, result = self.page, self._result()
        match action:
            case "start" if self._first_try_is_waiting():
                page.go("start")
                page.screen.press("resume", None)
            case "start":
                start(page, DailyGame(self._day))
            case "review" if result:
                page.show(ReviewScreen(page, result, self))
            case "share" | "copy" if result:
                page.do(action, text=self._boast(result))

    def _result(self) -> PastDeal | None:
        first = self.page.store[Daily].first_try(self._day)
        if first is None:
            return None
        try:
            record = decode(first.record)
        except RecordError:  # Unfinished, or damaged.
            return None
        return PastDeal(record, DailyGame(first.day).heading(), first.relaxed, ("You",))

    def _first_try_is_waiting(self) -> bool:
        kept = read_kept_deal(self.page)
        game = kept and kept.game
        return isinstance(game, DailyGame) and game.day == self._day and bool(game.started)

    def _boast(self, result: PastDeal) -> str:
        today, report = self._day, Report(result, 0)
        facts = [f"Streak {self.page.store[Daily].streak(today)}"]
        if report.summary.pace is not None:
            facts.append(f"Pace {report.figures()['Pace']}")
        if result.relaxed:
            facts.append("Relaxed mode")
        lines = [f"Speed daily, {date_name(today)}", outcome(result, name="I"), _squares(report)]
        return "\n".join([*lines, " · ".join(facts), f"{self.page.address}#daily"])


def open_daily(page: Page, _link: Link) -> None:
    """Follow a "#daily" link."""
    page.show(DailyScreen(page))


def _day(day: int, daily: Daily) -> Part:
    name, played = WEEKDAYS[date_of(day).weekday()], day in daily.days
    return {
        "data-played": played,
        ".initial": text(name[0]),
        ".visually-hidden": text(f"{name}: {'played' if played else 'not played'}"),
    }


def _squares(report: Report) -> str:
    """Tell the race without giving a card away: ahead, level or behind at each eighth."""
    squares = ""
    for nth in range(1, _SQUARES + 1):
        own, *others = report.left_at(report.summary.duration * nth // _SQUARES)
        squares += "🟩" if own < min(others) else "⬜" if own == min(others) else "🔻"
    return squares
