"""The days add up across tabs and browsers, whoever has folded what, and never count twice."""

import json
from collections import Counter
from functools import reduce
from random import Random

import pytest

from speed.analysis.trend import Times
from speed.app.save import days as days_module
from speed.app.save.daily import Daily
from speed.app.save.days import MOST_ROWS, Days, Totals
from speed.readers import UnreadableError
from tests.app.veteran import veteran

MONDAY = 22_075


def sprint(ms):
    return Totals(1, 40, 1, Times.of(ms // 40), Times.of(ms))


def by_week(days):
    """Gives each week's deals, the total of its Sprints and its best."""
    weeks = {}
    for row in days.by_week() + days.by_day(int):
        weeks.setdefault((row[0] - MONDAY) // 7, []).append(row)
    sums = {week: Totals.of(rows) for week, rows in weeks.items()}
    return {
        week: (each.deals, each.sprints.total, each.sprints.best) for week, each in sums.items()
    }


def stored(days):
    return Days.read(json.loads(days.text))


@pytest.mark.parametrize("seed", range(12))
def test_a_family_ends_with_every_deal_once(seed, monkeypatch):
    monkeypatch.setattr(days_module, "DAYS_KEPT", 5)
    random, today, truth = Random(seed), MONDAY, {}
    browsers, files, copies = [Days()] * 3, [Days()], []
    for step in range(300):
        nth = random.randrange(3)
        match random.choice(["play", "play", "two tabs", "sleep", "export", "import", "wipe"]):
            case "play" | "two tabs" as how:
                # A clock is sometimes weeks behind, or ahead.
                day = today + (random.randint(-30, 30) if how == "play" and step % 9 == 0 else 0)
                tabs = []
                is_open = not any(row[0] >= day - 6 for row in browsers[nth].by_week())
                for _tab in range(2 if how == "two tabs" and is_open else 1):
                    ms = random.randint(9000, 40_000)
                    truth.setdefault((day - MONDAY) // 7, []).append(ms)
                    chance = random.getrandbits(32)
                    tabs.append(browsers[nth].with_deal(day, step, sprint(ms), chance))
                browsers[nth] = stored(reduce(Days.merge, tabs))
            case "sleep":
                today += random.randint(1, 3)
            case "export":
                files.append(Days.read(browsers[nth].exported()))
            case "import":
                browsers[nth] = browsers[nth].importing(random.choice(files))
            case "wipe" if step % 5 == 0:
                browsers[nth] = Days().importing(Days.read(browsers[nth].exported()))
        copies.append(browsers[nth])
    everything = reduce(Days.importing, browsers + files + copies[::7])
    assert everything.weeks
    assert by_week(everything) == {
        week: (len(times), sum(times), min(times)) for week, times in truth.items()
    }
    for _ in range(20):
        a, b, c = random.sample(copies, 3)
        assert a.merge(b) == b.merge(a) == a.merge(b).merge(b)
        assert by_week(a.merge(b).merge(c)) == by_week(a.merge(b.merge(c)))


def test_a_phone_restored_from_last_nights_backup_counts_apart_from_the_old_one():
    old = new = Days().with_deal(MONDAY, 0, sprint(20_000), 1)
    for day in range(MONDAY + 1, MONDAY + 14):
        old = old.with_deal(day, 0, sprint(20_000), 7919 * day)
        new = new.with_deal(day, 0, sprint(20_000), 104_729 * day + 1)
    both = new.importing(Days.read(old.exported()))
    assert by_week(both) == {0: (13, 260_000, 20_000), 1: (14, 280_000, 20_000)}


@pytest.mark.parametrize("days_apart", [0, 3, 60])
def test_a_copy_of_a_browser_adds_to_the_day_on_which_it_was_made(days_apart):
    old = new = Days().with_deal(MONDAY, 0, sprint(20_000), 1)
    for nth in range(3 * (days_apart + 1)):
        old = old.with_deal(MONDAY + nth // 3, 0, sprint(21_000), 7919 * nth)
        new = new.with_deal(MONDAY + nth // 3, 0, sprint(22_000), 104_729 * nth + 1)
    both = new.importing(Days.read(old.exported()))
    for _ in range(250):  # Until that day has folded.
        both = both.with_deal(MONDAY + 70, 0, sprint(20_000), 5)
    rows = both.importing(Days.read(old.exported())).by_day(int)
    assert Totals.of([row for row in rows if row[0] == MONDAY]).sprints[:2] == (7, 149_000)


def test_two_tabs_at_once_both_count_on_a_day_that_has_folded():
    days = Days().with_deal(MONDAY, 0, sprint(20_000), 1)
    days = days.with_deal(MONDAY + 3, 0, sprint(20_000), 2)  # Then the clock is put right.
    one, other = (days.with_deal(MONDAY, 0, sprint(20_000), chance) for chance in (3, 4))
    assert by_week(one.merge(other)) == {0: (4, 80_000, 20_000)}


def test_ten_years_fold_into_weeks_and_the_last_year_keeps_its_days():
    days = Days()
    for day in range(MONDAY, MONDAY + 3654, 3):
        days = days.with_deal(day, 0, sprint(20_000), 7919 * day)
    assert Counter(each[0] for each in by_week(days).values()) == {2: 348, 3: 174}
    assert 400 <= len(days.by_day(int)) <= 404
    assert len(days.text) < 60_000


def test_a_day_of_very_many_deals_stays_small():
    days = Days()
    for nth in range(600):
        days = days.with_deal(MONDAY, 0, sprint(20_000), nth)
    assert (by_week(days), len(days.text) < 400) == ({0: (600, 12_000_000, 20_000)}, True)


def test_ten_years_on_three_browsers_can_be_moved_and_moved_back():
    tab, other = veteran(), veteran(1)
    assert len(tab.storage["save"]) < 300_000
    assert other.store.merge_file(tab.store.export().encode()).added
    assert not other.store.merge_file(tab.store.export().encode()).added


ROW = "22075 100000000 1 40 1 1 500 500 500 0 0 0 0"


@pytest.mark.parametrize(
    "rows",
    [ROW, [1], [ROW + " 1"], [ROW + ";" + ROW], [ROW.replace("40", "-4")], [ROW] * (MOST_ROWS + 1)],
)
def test_damaged_rows_are_named(rows):
    with pytest.raises(UnreadableError, match="weeks should be a list of at most 4,000 rows"):
        Days.read({"weeks": rows})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"days": [1, True]}, "days.1 should be a whole number"),
        ({"shed": [[1, 2], [2, 21]]}, "shed.1.1 should be from 0 to 20"),
        ({"shed": [[1, 2], [2]]}, "shed.1 should be a list of 2 items"),
        ({"shed": ["ab"]}, "shed.0 should be a list of 2 items"),
    ],
)
def test_a_fault_among_the_daily_deals_days_is_named(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        Daily.read(data)
