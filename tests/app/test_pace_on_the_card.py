"""Every result card gives the deal's pace, beside the usual one."""

import re

import pytest

from speed.analysis.pace import FORM_DEALS
from speed.app.play import pace as card_pace
from speed.engine.chance import Chance
from speed.rivals.person import person_at
from tests.app.driver import Tab
from tests.app.follower import play_as
from tests.app.ladder.climber import lose_twice, starred, take
from tests.app.states import lost, playing, won
from tests.app.test_sprint import play, started

USUAL = (500, 600, 700)


def shown(tab):
    return " ".join(tab.page.text("#result .pace").split())


def test_a_first_reading_stands_alone():
    tab = Tab()
    tab.sit_at(1)
    tab.play_out(pace=400)
    [pace] = re.findall(r"^Pace: (0\.[234]\d) s a card$", shown(tab))
    assert tab.page.text("#result .pace") in tab.announcement
    assert shown(won("#sprint", tab)).endswith(f"(usually {pace} s)")


@pytest.mark.parametrize("link", ["#sprint", "#table=1&rules=classic", "#table=1&rules=japanese"])
def test_any_rules_give_a_reading_beside_the_usual_pace_from_before(link):
    tab = starred(paces=USUAL)
    assert re.fullmatch(r"Pace: 0\.\d\d s \(usually 0\.60 s\)", shown(won(link, tab)))


@pytest.mark.parametrize(("extra_ms", "pace"), [(-30, "0.43"), (-10, "0.44"), (10, "0.44")])
def test_the_card_the_review_and_progress_round_a_pace_alike(extra_ms, pace):
    tab = play(play(started(), 39, 435), 1, 435 + extra_ms)
    assert shown(tab) == f"Pace: {pace} s a card"
    tab.press("review")
    assert tab.page.text("#review .figures .figure").split() == [pace, "s"]
    tab.go("progress")
    assert f"{pace}\xa0s" in [each.text for each in tab.page.all("#progress b, #progress td")]


def test_of_two_people_each_who_played_is_named():
    assert re.fullmatch(r"Player 1’s pace: 0\.\d\d s", shown(won("#table=1&people=2")))


def test_too_few_plays_give_no_reading():
    assert not shown(lost("#table=1", starred(paces=USUAL)))


def usual_pace(tab):
    tab.go("progress")
    return [each.text for each in tab.page.in_front("#progress .pace:not([hidden]) .now")]


def test_a_player_who_is_slower_than_the_turn_over_has_a_pace_that_says_it_may_be_more():
    tab = Tab()
    for nth in range(FORM_DEALS):
        tab.sit_at(1)
        play_as(tab, person_at(3500, Chance(nth)))
    [pace] = usual_pace(tab)
    assert float(pace.removesuffix("+\xa0s")) == pytest.approx(3.5, rel=0.12)


def test_a_head_start_counts_towards_the_pace_but_not_the_tables_record():
    tab = lose_twice(Tab())
    take(tab, "Take a head start")
    tab.play_out(pace=400)
    pace = shown(tab).split()[1]
    assert usual_pace(tab.reload()) == [f"{pace}\xa0s"]
    tab.go("progress")
    assert tab.page.all("#progress .records .won")[0].text == "0/2"


def test_an_old_pace_lapses_after_ten_deals_that_gave_none():
    tab = starred(paces=[*USUAL, *[0] * 9])
    assert usual_pace(tab) == ["0.70\xa0s"]
    tab.sit_at(1)
    tab.lose()
    assert usual_pace(tab) == []


def test_the_reading_waits_until_the_card_has_had_its_first_frame():
    tab = playing("#sprint")
    card_pace.pace_ms.cache_clear()
    while tab.name == "playing":
        tab.wait(400)
        move = tab.deal.view(0).plays()[0]
        tab.drop(move.slot, move.pile)
    assert (shown(tab), card_pace.pace_ms.cache_info().misses) == ("", 0)
    tab.wait(300)
    assert (shown(tab), card_pace.pace_ms.cache_info().misses) == ("Pace: 0.40 s a card", 1)
