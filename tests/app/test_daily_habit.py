"""What brings a player back to the daily deal: medals, streaks, the calendar and the home tile."""

import pytest

from speed.app.daily.game import DailyGame
from speed.app.daily.medals import medal_for
from speed.app.save.daily import Daily
from speed.app.save.settings import Settings
from speed.app.scores.daily_deal import FIRST_DAY
from speed.words import date_name
from tests.app.driver import NOON, Tab
from tests.app.naming import named
from tests.app.scores.chat import message
from tests.app.test_daily import DAY, HOUR, TODAY, daily, play


def day(tab, number):
    return tab.page.find(f'#daily .days [data-value="{number}"]')


def test_each_deal_has_a_number_but_for_a_clock_that_is_years_slow():
    assert date_name(FIRST_DAY) == "1 Jan 2025"
    titles = [daily(wall=wall).page.text("#daily h1") for wall in (NOON, FIRST_DAY * DAY, 40 * DAY)]
    assert titles == ["Daily deal no.\xa01992", "Daily deal no.\xa01", "Daily deal"]


def test_the_countdown_runs_to_local_midnight():
    tab = daily()
    assert tab.page.text("#daily .countdown") == "Next deal in 12\xa0h 0\xa0min"
    tab.zone = -660
    tab.wait(90_000)
    assert tab.page.text("#daily .countdown") == "Next deal in 59\xa0min"


def test_the_home_tile_follows_the_streak_through_midnight():
    tab = Tab()
    assert tab.part("#home", ".daily", ".run", "hidden")
    tab = Tab(storage=play(play({}, NOON - DAY).storage, NOON).storage)
    assert tab.page.text("#home-daily") == "Today’s deal is played. Your streak is 2 days."
    tab.wall += 12 * HOUR
    tab.wait(60_000)
    assert not tab.part("#home", ".daily", "data-played")
    assert tab.page.text("#home .daily .days") == "2"


def test_the_best_streak_outlives_a_break():
    tab = daily()
    tab.put(Daily(days=(TODAY - 9, TODAY - 8, TODAY - 7, TODAY - 1)))
    assert tab.page.text("#daily .streak").strip() == "Streak: 1 day"
    assert tab.page.text("#daily .best") == "Best: 3 days"


@pytest.mark.parametrize(
    ("shed", "metal"),
    [(7, None), (8, "bronze"), (14, "bronze"), (15, "silver"), (19, "silver"), (20, "gold")],
)
def test_medals_go_by_cards_shed(shed, metal):
    medal = medal_for(shed)
    assert (medal and medal.metal) == metal


def bronze(tab):
    tab.start()
    while tab.deal.seats[0].left > 12:
        if plays := tab.deal.view(0).plays():
            tab.drop(plays[0].slot, plays[0].pile)
        tab.wait(50)
    tab.lose()
    return tab


def test_a_loser_earns_a_medal_that_is_read_out_shared_and_kept_and_practice_earns_none():
    tab = bronze(daily())
    assert tab.page.text("#result .medal") == "Bronze medal"
    assert "Bronze medal." in tab.announcement
    assert "🥉 Bronze medal" in message(tab)

    tab.go("daily")
    tab.click(named(tab, "Practise"))
    tab.count_down()
    tab.play_out()
    assert tab.screen.verdict.medal is None
    later = daily(tab.storage, NOON + 9 * DAY)
    assert day(later, TODAY).get("aria-label") == "15 Jun 2030: Bronze medal"


@pytest.mark.parametrize("gold_later", [HOUR, -HOUR])
def test_two_devices_tries_on_one_date_make_one_medal(gold_later):
    devices = [bronze(daily()), play({}, NOON + gold_later)]
    files = [tab.store.export().encode() for tab in devices]
    for tab, file in zip(devices, reversed(files), strict=True):
        tab.store.merge_file(file)
        tab.click(named(tab, "Your daily result"))
        assert tab.page.text("#daily .medal") == "Gold medal"
        assert day(tab, TODAY).get("data-medal") == "gold"
        assert "Gold medal" in message(tab)


def test_a_relaxed_try_is_warned_of_and_stays_marked_in_the_calendar():
    tab = daily(wall=NOON - 9 * DAY)
    assert tab.part("#daily", ".warning", "hidden")
    tab.put(Settings(slowdown=2))
    assert "your one try will be marked" in tab.page.text("#daily .warning")
    tab.start()
    tab.play_out()
    tab.click(named(tab, "Your daily result"))
    assert tab.part("#daily", ".warning", "hidden")
    tab.put(Settings(slowdown=1))
    for ago in range(8, -1, -1):  # More tries than are kept.
        play(tab.storage, NOON - ago * DAY)
    later = daily(tab.storage)
    (marked,) = later.page.all("#daily .days [data-relaxed]")
    assert marked.get("aria-label") == "6 Jun 2030: Gold medal, in relaxed mode"


def test_a_save_from_before_medals_has_those_of_its_tries():
    tab = play({}, NOON)
    saved = tab.store[Daily].write()
    del saved["shed"]
    old = daily()
    old.put(Daily.read(saved))
    assert day(old, TODAY).get("data-medal") == "gold"


def test_a_day_that_is_no_longer_past_when_it_is_pressed_deals_nothing():
    tab = daily()
    yesterday = day(tab, TODAY - 1)
    tab.wall -= 2 * DAY
    tab.click(yesterday)
    assert tab.name == "daily"


def test_a_past_day_is_practice_and_today_and_later_days_cannot_be_picked():
    tab = daily()
    assert tab.part("#daily", ".calendar", ".days", "--gap-days") == 5
    offered = [each.text for each in tab.page.controls() if each.get("data-press") == "day"]
    assert offered == [str(number) for number in range(1, 15)]
    assert not tab.can_press("day", str(TODAY + 1))

    tab.click(day(tab, TODAY - 1))
    tab.click(named(tab, "Practise"))
    tab.count_down()
    assert tab.screen.game.setup == DailyGame(TODAY - 1).setup
    tab.play_out()
    tab.enter("#daily")
    assert day(tab, TODAY - 1).get("aria-label").endswith("not played")
    assert tab.page.text("#daily .streak").strip() == "Streak: 0 days"


@pytest.mark.parametrize(("first", "week", "gap"), [(0, "MTWTFSS", 5), (6, "SMTWTFS", 6)])
def test_the_calendar_starts_its_weeks_on_the_regions_day(first, week, gap):
    tab = Tab("#daily", language={"first_weekday": first})
    assert tab.page.text("#daily .weekdays") == week
    assert (
        tab.part("#daily", ".calendar", ".days", "--gap-days") == gap
    )  # 1 June 2030 is a Saturday.


def test_the_calendar_turns_from_the_first_month_to_this_one():
    tab = daily(wall=(FIRST_DAY + 70) * DAY)
    seen = []
    for by in (1, -1, -1, -1, 1, 1):
        tab.press("month", str(by))
        seen.append((tab.page.text("#daily .month"), len(tab.page.all("#daily .days button"))))
    march, february, january = ("March 2025", 31), ("February 2025", 28), ("January 2025", 31)
    assert seen == [march, february, january, january, february, march]
