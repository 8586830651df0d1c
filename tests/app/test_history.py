"""The chart that leads Progress, its sentence and its table."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

from speed.analysis.trend import SPRINT_SPREAD, Day, change
from speed.app.shim.time import DAY_MS
from tests.analysis.careers import HABITS
from tests.app.driver import Tab
from tests.app.test_sprint import CARDS, plain, play, started, texts
from tests.app.veteran import veteran
from tests.benchmarks.trend import measures, told
from tests.samples.files import exported_by, released
from tests.shim.fake import NOON

TODAY = "2030-06-15"


def on(days_ago, storage, *paces, **start):
    """Opens a tab on a day, and plays a Sprint at each pace."""
    tab = Tab(storage=storage, wall=NOON - days_ago * DAY_MS, **start)
    for each_ms in paces:
        play(started(tab), CARDS, each_ms)
    return tab


def played(days):
    storage = {}
    for days_ago, paces in days.items():
        on(days_ago, storage, *paces)
    return on(0, storage)


def table(tab, measure=None):
    """Gives each date's deals, accuracy, mean and best."""
    tab.go("progress")
    if measure:
        tab.press("measure", measure)
    rows = tab.page.all("#progress [data-day]")
    return {
        row.get("data-day"): [plain("".join(cell.itertext())) for cell in row][1:] for row in rows
    }


def sentence(tab):
    tab.go("progress")
    return plain(tab.page.text("#progress .change"))


def test_a_day_has_how_much_accuracy_pace_and_sprints_best_and_mean():
    tab = on(0, {}, 500, 600)
    started(tab).wait(550)
    going = {each.slot for each in tab.deal.view(0).plays()}
    tab.tap_card(min(set(range(5)) - going))
    tab.wait(1000)
    tab.press("pause")
    tab.resume()
    play(tab, CARDS, 100)
    assert table(tab) == {TODAY: ["3", "99%", "22.00", "New best 20.00"]}
    assert table(tab, "pace") == {TODAY: ["3", "99%", "0.55", "New best 0.50"]}


def test_one_bad_run_is_left_out_of_its_days_mean():
    assert table(on(0, {}, 500, 3000, 600))[TODAY][2:] == ["22.00", "New best 20.00"]


def test_a_day_is_the_local_date_and_the_chart_follows_it_past_midnight():
    tab = Tab(wall=NOON + 11 * 3_600_000)
    tab.zone = -120
    assert list(table(play(started(tab), CARDS, 500))) == ["2030-06-16"]
    tab.wait(DAY_MS)
    assert tab.page.text("#progress .to") == "17 Jun 2030"


def test_two_tabs_and_two_devices_add_up_and_no_import_doubles():
    phone = on(0, {}, 500)
    second_tab, tablet = on(0, phone.storage), on(0, {}, 600, 600, entropy=7)
    play(started(phone), CARDS, 400)
    play(started(second_tab), CARDS, 400)
    phone = on(0, phone.storage)
    for here, there in [(phone, tablet), (tablet, phone)] * 2:
        here.import_file(there.store.export())
    assert table(phone) == table(tablet)
    assert table(phone)[TODAY] == ["5", "100%", "20.00", "New best 16.00"]

    # Each goes on, and folds that day, before they meet again.
    phone, tablet = (on(0, each.storage, 500) for each in (phone, tablet))
    phone = on(-5, phone.storage, 500)
    for here, there in [(tablet, phone), (phone, tablet)] * 2:
        here.import_file(there.store.export())
    assert {day: row[0] for day, row in table(phone).items()} == {TODAY: "7", "2030-06-20": "1"}


def test_each_new_best_is_marked_and_no_other_day():
    tab = played({40: [550], 20: [600], 10: [540], 5: [540], 0: [560, 500]})
    marked = [day for day, row in table(tab).items() if "New best" in row[3]]
    assert marked == [TODAY, "2030-06-05"]
    assert tab.page.find("#progress path.bests").get("d").count("M") == len(marked)
    assert plain(tab.page.text("#progress .record")) == "20.00 s"
    tab.press("span", "year")
    assert list(table(tab))[-1] == "2030-05-06"


def dates(tab):
    tab.go("progress")
    return [plain(each) for each in texts(tab, "#progress .times > *")]


@pytest.mark.parametrize(
    ("days_ago", "shown"),
    [
        ([0], ["8 Jun 2030", "11 Jun 2030"]),
        ([14, 0], ["1 Jun 2030", "8 Jun 2030"]),
        ([40, 0], ["15 May 2030", "30 May 2030"]),
    ],
)
def test_a_month_begins_no_earlier_than_the_player_did_but_shows_a_week(days_ago, shown):
    assert dates(played({each: [500] for each in days_ago})) == [*shown, "15 Jun 2030"]


def test_a_day_under_a_wrong_clock_does_not_stretch_the_chart():
    tab = played({14: [600], 10_000: [900] * 3, -4000: [900], 0: [500]})
    tab.go("progress")
    tab.press("span", "all")
    assert dates(tab)[::2] == ["1 Jun 2030", "15 Jun 2030"]


def test_the_line_of_a_steady_year_does_not_follow_each_day():
    tab = veteran(1)
    tab.go("progress")
    tab.press("span", "year")

    def roughness(path):
        places = re.findall(r" ([0-9.]+)", tab.page.find(f"#progress path.{path}").get("d"))
        return sum(abs(float(one) - float(other)) for one, other in pairwise(places))

    assert roughness("line") < roughness("dots") / 20


SLOW, QUICK = (790, 800, 810), (490, 500, 510)


@pytest.mark.parametrize(
    ("days", "words"),
    [
        ({30: SLOW, 0: QUICK}, "12.0 s quicker than a month ago."),
        ({30: QUICK, 1: SLOW}, "12.0 s slower than a month ago."),
        ({9: SLOW, 0: QUICK}, "12.0 s quicker than around 6 Jun 2030."),
        ({360: SLOW, 50: QUICK}, "12.0 s quicker than a year ago."),
        ({30: (510, 520, 530), 0: QUICK}, "No clear change since 16 May 2030."),
        ({30: (500, 3000, 510), 0: QUICK}, "No clear change since 16 May 2030."),
        ({30: (3000,), 0: QUICK}, "A few more days of play will show any change."),
        ({0: SLOW + QUICK}, "A few more days of play will show any change."),
    ],
)
def test_the_sentence_claims_only_what_the_days_show(days, words):
    assert sentence(played(days)) == words


def test_a_new_best_every_week_is_a_clear_change():
    days = [
        Day(7 * week, 2, ms) for week, ms in enumerate([36_000, 32_000, 29_000, 25_000, 22_000])
    ]
    assert change(days, SPRINT_SPREAD).is_clear


def test_another_view_is_read_aloud():
    tab = played({30: SLOW * 2, 0: QUICK * 2})
    tab.go("progress")
    tab.press("measure", "pace")
    assert plain(tab.announcement) == sentence(tab) == "0.30 s a card quicker than a month ago."


def test_few_who_do_not_improve_are_told_that_they_have_and_most_who_do_are():
    random, sprint = Random(5), measures(range(20))["Sprint"]
    assert max(told(habit, sprint, random, 100, 31) for habit in HABITS.values()) <= 0.05
    assert told(HABITS["every day"], sprint, random, 40, 31, gain=0.2) >= 0.8


def test_an_earlier_save_tells_what_it_can_and_its_open_tab_counts_each_deal_once():
    third = released("47ed6d4/storage")
    tab = Tab(storage=dict(third["storage"]), wall=NOON + 25 * 3_600_000)
    assert table(tab, "pace") == {
        TODAY: ["9", "100%", "0.23", "New best 0.13"],
        "2030-06-16": ["1", "100%", "0.22", "0.22"],
    }
    assert [row[2:] for row in table(tab, "sprint").values()] == [
        ["–", "–"],
        ["18.53", "New best 17.55"],
    ]

    play(started(tab), CARDS, 500)
    for written in third["open_tab"]["writes"]:  # It wins a deal, and sets a best Sprint.
        tab.storage.update(written)
        tab.hear()
    tab.import_file(exported_by("47ed6d4"))
    rows = table(tab.reload().reload(), "sprint")
    assert (rows[TODAY][0], rows["2030-06-16"][0]) == ("9", "4")
    assert rows["2030-06-16"][2:] == ["17.80", "New best 15.60"]


def test_an_earlier_saves_paused_sprint_is_marked_and_its_daily_deals_are_days():
    save = json.loads(released("47ed6d4/storage")["storage"]["save"])
    sections = save["sections"]
    sections["daily"]["days"].insert(0, 22_070)
    sections["sprints"]["recent"].pop(0)  # As a pause would have left it.
    tab = Tab(storage={"save": json.dumps(save)})
    rows = table(tab, "sprint")
    assert (rows["2030-06-05"], rows[TODAY][2]) == (["1", "–", "–", "–"], "17.55")
    tab.go("replays")
    assert tab.page.text("#replays .recent").count("Paused") == 1


def test_ten_years_are_charted_by_the_week_and_a_year_by_the_day():
    tab = veteran()
    assert len(table(tab)) == 32
    tab.press("span", "year")
    assert len(table(tab)) == 367
    tab.press("span", "all")
    assert "quicker than around" in tab.page.text("#progress .change")
    assert texts(tab, "#progress [data-week] .deals")[1:] == ["168"] * 523


def test_records_say_when_they_no_longer_count_every_win():
    for tab, words in [(played({0: [500]}), ""), (veteran(), "last 200 deals and Sprints.")]:
        tab.go("progress")
        assert tab.page.text("#progress .reach").partition("your ")[2] == words


def test_a_tab_that_has_slept_can_start_a_sprint_after_a_clock_was_far_ahead():
    storage = on(-400, {}, 500).storage
    awake, asleep = on(0, storage), Tab(storage=storage, wall=NOON + 50_000)
    for tab in (awake, asleep):
        play(started(tab), CARDS, 500)
    assert table(asleep)[TODAY][0] == "2"


def test_the_best_sprint_can_be_reviewed_and_watched_however_long_ago():
    tab = played({3: [400], 0: [500] * 21})
    tab.go("progress")
    assert plain(tab.page.text("#progress .records .sprint-time")) == "16.00 s"
    tab.go("replays")
    assert "3 days ago" in tab.page.text("#replays .bests .deal")
    tab.press("open", "0")
    tab.press("watch")
    tab.wait(17_000)
    assert plain(tab.page.text("#replay .caption")) == "You played forty cards in 16.00 s."
    tab.enter("#sprint")
    tab.press("review")
    assert plain(tab.page.text("#review .verdict")) == "You played forty cards in 16.00 s."
