"""The daily deal: one shuffle a date, one try that counts, and the streak."""

import re

from speed.app.replays.daily_game import DailyGame, date_name
from speed.app.save.daily import Daily
from tests.app.driver import NOON, Tab

HOUR = 3_600_000
DAY = 24 * HOUR
TODAY = NOON // DAY


def daily(storage=None, wall=NOON, **options):
    return Tab("#daily", storage=storage, wall=wall, **options)


def status(tab):
    tab.go("daily")
    return tab.part("#daily", ".status")["text"]


def test_the_shuffle_depends_on_the_local_date_alone():
    def seed(wall, zone=0, entropy=1):
        tab = daily(wall=wall, entropy=entropy)
        tab.send("press", action="start", value=None, zone=zone)
        return tab.screen.game.setup.seed

    assert seed(NOON - 12 * HOUR) == seed(NOON + 12 * HOUR - 1, entropy=2) != seed(NOON + 12 * HOUR)
    assert seed(NOON + 15 * HOUR, zone=480) == seed(NOON) == seed(NOON - 20 * HOUR, zone=-780)


def test_a_date_keeps_its_deal_from_one_version_to_the_next():
    setup = DailyGame(TODAY).setup
    assert (date_name(TODAY), setup.seed, setup.players[1]) == ("15 Jun 2030", 1253530505, "marco")


def test_only_the_first_try_counts():
    tab = daily()
    tab.start()
    tab.lose()
    first = status(tab)
    tab.start()
    tab.play_out()
    assert "practice" in tab.screen.verdict.note
    assert status(daily(tab.storage)) == first
    assert first.startswith("You lost to Marco")


def test_walking_away_gives_up_the_first_try_but_not_the_streak():
    tab = daily()
    tab.start()
    tab.press("pause")
    tab.press("leave")
    tab.start()
    tab.play_out()
    assert "wasn’t finished" in status(tab)
    assert "keep your streak" not in status(tab)
    assert tab.page.store[Daily].streak(TODAY) == 1


def test_the_first_try_survives_a_reload():
    tab = daily()
    tab.start()
    tab.wait(2000)
    later = daily(tab.storage, NOON + HOUR)
    later.start()
    assert later.deal.events == tab.deal.events
    later.play_out()
    assert status(later).startswith("You beat Marco")


def test_another_deal_warns_that_it_forfeits_a_waiting_first_try():
    def warning():
        tab.send("link", hash="#table=1")
        return tab.part("#ready", ".warning", "text")

    tab = daily()
    tab.start()
    assert warning() == "Starting this ends your first daily try."
    assert "is paused" in status(tab)
    assert tab.part("#daily", ".warning", "hidden")

    assert warning()
    tab.start()
    assert "wasn’t finished" in status(tab)
    tab.start()
    assert not warning()  # That is only practice.


def test_a_deal_that_ends_after_midnight_belongs_to_the_day_before():
    tab = daily(wall=NOON + 12 * HOUR - 5000)
    tab.start()
    tab.lose()
    assert tab.page.store[Daily].days == (TODAY,)
    assert status(tab).startswith("You lost")
    tab.go("home")
    tab.go("daily")
    assert "only your first try counts" in status(tab)


def test_the_shared_result_has_the_streak_and_gives_no_card_away():
    storage = {}
    for day in (-4, -2, -1, 0):
        tab = daily(storage, NOON + day * DAY)
        tab.start()
        tab.play_out(pace=200)
    tab.go("daily")
    tab.press("share")
    assert re.fullmatch(
        r"Speed daily, 15 Jun 2030\nI beat Marco by \d+ cards in [\d.]+\ss\.\n[🟩⬜🔻]{7}🟩\n"
        r"Streak 3 · Pace [\d.]+\ss\nhttps://example.org/speed/#daily",
        tab.done("share")[0]["text"],
    )
