"""Sprint: its clock, restart, bests, ranks and challenges."""

import json
from dataclasses import replace

import pytest

from speed.app.save.coaching import Coaching
from speed.app.save.progress import Progress
from speed.app.save.seen import Seen
from speed.app.save.settings import is_playable
from speed.app.save.sprints import BestSprint, Sprints
from speed.app.table.play_screen import RESTART_KEY
from speed.app.table.play_state import GUARD_MS
from speed.rivals.ranks import RANKS, aim_words, rank_words
from speed.words import SPRINT_TIME
from tests.app.driver import Tab
from tests.app.ladder.climber import buttons, card, take
from tests.app.naming import named
from tests.app.scores.chat import player, sent

CARDS = 40


def plain(text):
    return " ".join(text.split())


def play(tab, cards, each_ms):
    for _ in range(cards):
        tab.wait(each_ms)
        move = tab.deal.view(0).plays()[0]
        tab.drop(move.slot, move.pile)
    if tab.name == "result":
        tab.wait(GUARD_MS)
    return tab


def started(tab=None):
    tab = tab or player("Sam")
    tab.enter("#sprint")
    tab.start()
    return tab


def sprinted(*paces):
    tab = player("Sam")
    for each_ms in paces:
        play(started(tab), CARDS, each_ms)
    return tab


def texts(tab, selector):
    return [plain(" ".join(each.itertext())) for each in tab.page.all(selector)]


def test_the_result_is_a_time_with_the_best_the_usual_and_a_rank():
    tab = sprinted(900, 700, 500, 800, 650, 600)
    [outcome] = tab.page.all("[data-result][data-ms]")
    assert (outcome.get("data-result"), outcome.get("data-ms")) == ("won", "24000")
    assert plain(card(tab, "title")) == "24.00 s"
    assert texts(tab, "#result .figures div") == ["Your best 20.00 s", "Your usual 26.00 s"]
    assert card(tab, "margin") == "As quick as Marco."
    assert plain(card(tab, "quote")) == "Next: Conductor Noor, at 19.6 s."
    assert (card(tab, "note"), buttons(tab)) == ("", ["Again", "Share"])
    take(tab, "Again")
    assert plain(card(play(tab, CARDS, 490), "note")) == "A new best, by 0.40 s!"


def timed(tab, ms):
    """Plays a Sprint of exactly this length."""
    each = ms // CARDS
    return play(play(started(tab), CARDS - 1, each), 1, ms - each * (CARDS - 1))


def test_a_gap_is_the_difference_of_the_times_that_are_shown():
    tab = timed(player("Sam"), 21_349)
    shown = [
        (plain(card(timed(tab, ms), "title")), plain(card(tab, "note")))
        for ms in (21_343, 21_332, 21_340, 21_341)
    ]
    assert shown == [
        ("21.35 s", "Level with your best."),
        ("21.34 s", "A new best, by 0.01 s!"),
        ("21.34 s", "Level with your best."),
        ("21.35 s", ""),
    ]


def test_the_next_rank_is_one_that_the_best_has_not_reached():
    tab = timed(timed(player("Sam"), 17_750), 24_850)
    assert card(tab, "margin") == "As quick as Auntie Bea."
    assert plain(card(tab, "quote")) == "Next: Smooth Otis, at 14.0 s."


def in_tens(tab, *paces):
    started(tab)
    for each_ms in paces:
        play(tab, 10, each_ms)
    return texts(tab, "#result .tens li"), plain(tab.page.text("#result .tens .words"))


def test_the_result_says_which_ten_cards_won_or_lost_the_time():
    tab = player("Sam")
    assert in_tens(tab, 500, 500, 600, 500) == (
        ["1–10 5.00", "11–20 5.00", "21–30 6.00", "31–40 5.00"],
        "Cards 21–30 took longest.",
    )
    assert in_tens(tab, 530, 500, 450, 580) == (
        ["1–10 5.30 +0.30", "11–20 5.00 ±0.00", "21–30 4.50 −1.50", "31–40 5.80 +0.80"],
        "Cards 21–30 won you 1.50 s.",
    )
    assert plain(card(tab, "note")) == "A new best, by 0.40 s!"
    assert in_tens(tab, 400, 620, 550, 580)[1] == "Cards 11–20 lost you 1.20 s."
    assert "Cards 11–20 lost you 1.20 s." in plain(tab.announcement)


@pytest.mark.parametrize("before", [1, 2, 4, 9])
def test_one_bad_run_moves_no_usual_figure(before):
    tab = sprinted(*[540] * before, 4000, 540)
    assert plain(card(tab, "pace")) == "Pace: 0.54 s (usually 0.54 s)"
    assert texts(tab, "#result .figures div")[1] == "Your usual 21.60 s"


def test_ranks_go_on_beyond_the_quickest_rival():
    assert [rank.ms for rank in RANKS] == sorted({rank.ms for rank in RANKS}, reverse=True)
    assert (rank_words(45_001), plain(aim_words(45_001))) == ("", "Next: Grandpa Joe, at 45.0 s.")
    assert rank_words(10_000) == "As quick as Quick Kate."
    assert plain(aim_words(10_000)) == "Next: Whirlwind, at 9.0 s."
    assert rank_words(7000) == "Beyond every rival: Legend!"
    assert aim_words(7000) == "There is no higher rank."
    assert plain(SPRINT_TIME.words(10_001)) == "10.01 s"


def test_the_clock_runs_without_waking_python_and_stops_for_a_pause():
    tab = started()
    assert tab.part("#board", ".clock-face", "data-running")
    before = tab.part("#board", ".clock-face")
    tab.wait(5000)
    assert tab.wake - tab.now > 15_000
    assert tab.part("#board", ".clock-face") == before
    tab.wait(1290)
    tab.press("pause")
    tab.wait(60_000)
    assert tab.page.text("#board .reading") == "06.2"
    tab.resume()
    assert tab.part("#board", ".clock-face", "--from") == 6290


def test_splits_are_times_at_first_and_then_gaps_to_the_best():
    tab = play(started(), 29, 500)
    assert texts(tab, "#board .splits li") == ["10 5.00", "20 10.00", "30"]
    play(tab, 11, 500)
    take(tab, "Again")
    play(play(play(tab, 10, 530), 10, 400), 9, 500)
    assert texts(tab, "#board .splits li") == ["10 +0.30", "20 −0.70", "30"]
    assert texts(tab.reload(), "#board .splits li") == ["10 +0.30", "20 −0.70", "30"]


def restart_by_key(tab):
    tab.key(RESTART_KEY)


def restart_by_tap(tab):
    tab.press("restart")


def restart_from_the_pause(tab):
    tab.press("pause")
    tab.press("restart")


def restart_after_a_reload(tab):
    tab = tab.reload()
    tab.key(RESTART_KEY)
    return tab


@pytest.mark.parametrize(
    "restart", [restart_by_key, restart_by_tap, restart_from_the_pause, restart_after_a_reload]
)
def test_a_restart_deals_afresh_at_once_and_can_set_a_best(restart):
    tab = started(Tab())
    take(play(tab, CARDS, 600), "Again")
    seed, depth = play(tab, 12, 500).screen.game.setup.seed, tab.shell.stack.depth
    tab = restart(tab) or tab
    assert (tab.name, tab.shell.stack.depth) == ("countdown", depth)
    assert (tab.deal.seats[0].left, tab.screen.game.setup.seed != seed) == (CARDS, True)
    tab.count_down()
    assert play(tab, CARDS, 500).store[Sprints].best_ms == 20_000


def test_the_restart_key_works_on_the_result_but_not_in_a_race_and_has_no_other_job():
    tab = sprinted(500)
    tab.key(RESTART_KEY)
    assert tab.name == "countdown"
    tab = Tab()
    tab.sit_at(1)
    deal = tab.deal
    tab.key(RESTART_KEY)
    assert (tab.deal, tab.can_press("restart"), is_playable(RESTART_KEY)) == (deal, False, False)


def paused(tab):
    tab.press("pause")
    assert card(tab, "note") == "A paused Sprint sets no best."
    return tab


def in_another_tab(tab):
    return Tab(storage=tab.storage)


@pytest.mark.parametrize("interrupt", [paused, Tab.reload, in_another_tab])
def test_an_interrupted_sprint_can_be_finished_but_sets_no_best(interrupt):
    tab = interrupt(play(started(), 12, 500))
    tab.resume()
    play(tab, tab.deal.seats[0].left, 500)
    assert (card(tab, "quote"), tab.store[Sprints]) == ("A paused Sprint sets no best.", Sprints())


def test_a_paused_sprint_is_marked_wherever_it_is_seen():
    tab = paused(play(started(sprinted(700)), 12, 300))
    tab.resume()
    play(tab, 28, 300)
    assert [card(tab, part) for part in ("was-paused", "margin", "pace")] == ["Paused", "", ""]
    assert "I played forty cards, with a pause." in plain(sent(tab)[0])
    tab = tab.reload()
    tab.go("progress")
    assert "0.30" not in tab.page.text("#progress")
    tab.go("replays")
    row = tab.page.text("#replays .recent .deal")
    assert ("Paused" in row, "12.00" in row, "As quick as" in row) == (True, False, False)
    tab.press("open", "1")
    assert tab.page.text("#review .was-paused") == "Paused"


@pytest.mark.parametrize("interrupt", [lambda tab: tab.send("hide") and tab, Tab.reload])
@pytest.mark.parametrize("after_ms", [0, 1000, 2100, 2200])
def test_a_pause_before_the_piles_can_be_read_costs_nothing(interrupt, after_ms):
    tab = Tab("#sprint")
    tab.press("start")
    tab.wait(after_ms)
    tab = interrupt(tab)
    assert (tab.name, card(tab, "note")) == ("paused", "")
    tab.resume()
    play(tab, CARDS, 500)
    assert texts(tab, "#result .figures div") == [f"Your best {plain(card(tab, 'title'))}"]


@pytest.mark.parametrize(("cards", "time"), [(0, "22.60 s"), (12, "21.60 s")])
@pytest.mark.parametrize("come_back", [lambda tab: tab, Tab.reload])
def test_a_sprint_that_is_left_alone_pauses_and_no_figure_counts_the_break(cards, time, come_back):
    tab = play(started(sprinted(540)), cards, 540)
    tab.wait(300_000)
    tab = come_back(tab)
    assert (tab.name, card(tab, "note")) == ("paused", "A paused Sprint sets no best.")
    tab.resume()
    assert plain(card(play(tab, CARDS - cards, 540), "title")) == time
    take(tab, "Again")
    assert plain(card(play(tab, CARDS, 540), "pace")) == "Pace: 0.54 s (usually 0.54 s)"


def test_a_slow_player_who_keeps_touching_the_table_is_not_paused():
    tab = started()
    for _ in range(4):
        tab.wait(15_000)
        tab.tap("centre", pile=0)
    assert tab.name == "playing"


def test_a_relaxed_sprint_gives_its_real_time_but_no_best_and_no_pace():
    tab = Tab()
    tab.put(replace(tab.settings, slowdown=2))
    play(started(tab), CARDS, 600)
    assert plain(card(tab, "title")) == "24.00 s"
    assert card(tab, "quote") == "A relaxed Sprint sets no best."
    assert not card(tab, "pace")
    assert (tab.store[Sprints], tab.store[Progress].paces) == (Sprints(), [])


def test_a_sprint_feeds_the_pace_and_the_coach_but_is_no_first_win():
    tab = sprinted(600)
    assert (tab.store[Progress].paces, len(tab.store[Coaching].deals)) == ([600], 1)
    assert not tab.store[Seen].first_win


def test_a_friend_gets_the_same_cards_and_a_ghost_but_sets_no_best():
    sam = sprinted(500)
    words, link = sent(sam)
    assert "I played forty cards in 20.00 s." in plain(words)
    ann = player("Ann", link)
    assert ann.page.text("#ready .title") == "Sam challenges you"
    ann.start()
    play(ann, 10, 450)
    assert texts(ann, "#board .splits li")[0] == "10 −0.50"
    assert ann.page.all('#board [data-runner="ghost"]')
    ann.key(RESTART_KEY)
    assert ann.screen.game.setup == sam.screen.ending.record.setup
    ann.count_down()
    play(ann, CARDS, 450)
    assert ann.page.all('[data-result="won"][data-ms="18000"]')
    assert plain(card(ann, "gap")) == "You were 2.00 s quicker."
    assert (ann.store[Sprints], ann.store[Progress].paces) == (Sprints(), [])
    assert Tab(sent(ann)[1]).name == "ready"
    take(ann, "Set your own best")
    assert ann.name == "sprint"


def test_the_best_can_be_shared_long_after():
    tab = sprinted(500)
    link = sent(tab)[1]
    play(started(tab), CARDS, 700)
    tab = Tab("#sprint", storage=tab.storage)
    assert len(tab.page.all("#sprint [data-reached]")) == len(["joe", "bea", "marco"])
    assert sent(tab)[1] == link


def test_racing_your_own_ghost_sets_no_best():
    tab = sprinted(500)
    tab.press("review")
    assert plain(tab.page.text("#review .verdict")) == "You played forty cards in 20.00 s."
    tab.press("again")
    tab.start()
    assert play(tab, CARDS, 300).store[Sprints].best_ms == 20_000


def test_a_sprint_is_among_the_replays_and_plays_back():
    tab = sprinted(500)
    tab.go("replays")
    assert "As quick as Marco." in tab.page.text("#replays .recent .deal")
    tab.press("open", "0")
    tab.press("watch")
    tab.wait(21_000)
    assert plain(tab.page.text("#replay .caption")) == "You played forty cards in 20.00 s."


def test_start_asks_before_it_replaces_any_paused_deal_but_a_sprint():
    tab = play(started(), 5, 500)
    tab.go("home")
    assert started(tab).deal.seats[0].left == CARDS
    tab = Tab()
    tab.sit_at(1)
    tab.wait(2000)
    tab.enter("#sprint")
    tab.click(named(tab, "Start"))
    assert tab.name == "question"


def test_two_saves_keep_the_better_best_and_the_latest_five():
    here, there = Sprints(), Sprints()
    for nth in range(4):
        here = here.with_sprint(10 * nth + 1, BestSprint(20_000 + nth, "here"))
        there = there.with_sprint(10 * nth + 2, BestSprint(19_000 + nth, "there"))
    merged = here.merge(there)
    assert merged == there.merge(here) == merged.merge(here)
    assert merged.best == (BestSprint(19_000, "there"),)
    assert [each.ms for each in merged.recent] == [19_001, 20_002, 19_002, 20_003, 19_003]
    assert Sprints.read(json.loads(json.dumps(merged.write()))) == merged


def test_a_best_whose_record_is_damaged_still_stands_as_a_time():
    tab = Tab("#sprint")
    tab.put(Sprints((BestSprint(15_000, "2.damaged"),)))
    assert not tab.can_press("share")
    tab.start()
    assert play(tab, CARDS, 500).store[Sprints].best_ms == 15_000
