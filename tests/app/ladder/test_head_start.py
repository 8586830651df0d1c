"""No table is a wall."""

import pytest

from speed.analysis.weaknesses import MISPLAYS
from tests.analysis.pupils import Traits
from tests.app.driver import Tab
from tests.app.ladder.climber import buttons, card, imported, lose_twice, relaxed, starred, take
from tests.app.practised import practised
from tests.app.scores.chat import exported
from tests.app.sight import Stop, cards_left, stars, stops

HEAD_START = "Take a head start"


def test_a_loss_shows_no_star_targets_and_whoever_has_no_pace_spars_slowly():
    tab = Tab()
    tab.sit_at(1)
    tab.lose()
    assert not tab.page.within_reach(".targets")
    tab.go("free")
    tab.press("spar")
    assert card(tab, "heading") == "Sparring · 2.00\u00a0s a card"


def test_a_loss_names_the_coachs_finding_if_there_is_one():
    tab = practised(Traits(600, MISPLAYS, 2))
    tab.sit_at(4)
    tab.lose()
    assert card(tab, "note") == "Something to work on: Misplays."
    take(tab, "Show me")
    assert tab.name == "progress"


def test_a_win_with_a_head_start_earns_one_marked_star_and_no_best():
    tab = lose_twice(Tab())
    assert buttons(tab) == [HEAD_START, "Retry"]
    assert card(tab, "note") == "Grandpa Joe offers to take 10 of your cards. A win earns one star."
    assert card(tab, "quote") in tab.announcement
    take(tab, HEAD_START)
    tab = tab.reload()
    assert cards_left(tab) == [10, 30]
    tab.resume()
    tab.play_out()
    assert cards_left(tab)[1] >= 12
    assert card(tab, "heading") == "Table 1 · Head start"
    assert stops(tab)[:2] == [Stop(1, "Head start"), Stop()]
    tab.go("replays")
    assert tab.page.within_reach(".recent .deal")
    assert not tab.page.within_reach(".bests .deal")
    tab.go("progress")
    [mark] = tab.page.all("#progress .helped:not([hidden])")
    assert mark.text == "With a head start"
    tab.go("tables")
    tab.sit_at(1)
    tab.play_out()
    assert card(tab, "note") == "Won with no head start!"
    assert stops(tab)[0].note.startswith("Best")


def test_five_losses_get_five_different_cards_and_a_win_ends_the_streak():
    tab, quotes = Tab(), set()
    tab.sit_at(1)
    for _ in range(5):
        tab.lose()
        quotes.add(card(tab, "quote"))
        take(tab, "Retry")
    assert len(quotes) == 5
    tab.play_out()
    take(tab, "Play again")
    tab.lose()
    assert HEAD_START not in buttons(tab)


def test_losses_count_at_their_own_table_and_across_reloads():
    tab = starred(1)
    for table, offered in [(2, False), (1, False), (2, True)]:
        tab = Tab(storage=tab.storage)
        tab.sit_at(table)
        tab.lose()
        assert (HEAD_START in buttons(tab)) == offered


@pytest.mark.parametrize(("button", "cards"), [(".start", [10, 30]), (".instead", [20, 20])])
def test_the_offer_still_stands_after_a_reload(button, cards):
    tab = Tab(storage=lose_twice(Tab()).storage)
    tab.go("tables")
    tab.press("table", "1")
    assert card(tab, "intro") == "Grandpa Joe offers to take 10 of your cards."
    tab.click(f"#ready {button}")
    assert cards_left(tab) == cards


@pytest.mark.parametrize(("button", "level"), [(".start", True), (".instead", False)])
def test_where_a_star_is_won_already_the_offer_stands_as_the_lesser_button(button, level):
    tab = Tab(storage=lose_twice(starred(1)).storage)
    tab.go("tables")
    tab.press("table", "1")
    assert (card(tab, "intro"), card(tab, "instead")) == ("", HEAD_START)
    tab.click(f"#ready {button}")
    assert (cards_left(tab)[0] == 20) == level


def test_where_a_star_is_won_already_retry_comes_first():
    tab = lose_twice(starred(1, 1, 1))
    assert buttons(tab) == ["Retry", HEAD_START]
    assert "For more stars, win with no head start." in card(tab, "note")


def test_losing_with_the_biggest_head_start_points_to_relaxed_mode():
    tab = lose_twice(Tab())
    take(tab, HEAD_START)
    tab.lose()
    assert "Relaxed mode" in card(tab, "note")


def test_head_starts_and_streaks_travel_and_importing_only_adds():
    helped = lose_twice(Tab())
    take(helped, HEAD_START)
    helped.play_out()
    file = exported(lose_twice(helped, table=2))
    tab = imported(Tab(), file)
    assert stops(tab)[0] == Stop(1, "Head start")
    tab.press("table", "2")
    assert card(tab, "intro") == "Auntie Bea offers to take 10 of your cards."
    assert stars(imported(starred(3), file))[0] == 3


def test_the_next_rival_is_introduced():
    tab = Tab()
    tab.sit_at(1)
    tab.play_out()
    take(tab, "Next table")
    assert (tab.name, card(tab, "title")) == ("ready", "Auntie Bea")
    assert card(tab, "blurb") == "Chats all through the deal, and misses very little."
    assert card(tab, "two") == "Win by 6"
    tab.back()
    assert tab.name == "tables"


@pytest.mark.parametrize("slowdown", [1.5, 2])
def test_the_gentler_relaxed_modes_slow_the_clock_and_outlive_a_reload(slowdown):
    tab = relaxed(Tab(), slowdown)
    tab.sit_at(1)
    tab.press("pause")
    tab = relaxed(tab, 1).reload()
    tab.resume()
    tab.send("tick")
    began = tab.deal.now
    tab.wait(3000)
    tab.send("tick")
    assert tab.deal.now - began == 3000 / slowdown
    tab.play_out()
    assert [stop[1:] for stop in stops(tab)[:2]] == [("Relaxed", True), ("", True)]
