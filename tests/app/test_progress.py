"""The Progress screen, sparring and drills, through the app's own messages."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speed.analysis.weaknesses import Weakness
from speed.app.progress.puzzles import BETWEEN_MS, DRILL_MS
from speed.app.save.progress import LINES, DealLine, Progress
from speed.app.save.replays import Replays, SavedDeal
from speed.app.save.settings import Settings
from speed.app.table.play_state import BEAT_MS, GUARD_MS
from speed.readers import UnreadableError
from speed.rivals.ladder import win_rate
from tests.analysis.pupils import Traits
from tests.app.driver import Tab
from tests.app.ladder.climber import card, relaxed, starred, take
from tests.app.practised import practised


def shown(tab, *path):
    return tab.part("#progress", *path)


def test_a_new_player_is_invited_to_play():
    tab = Tab()
    tab.go("progress")
    assert not shown(tab, ".welcome")["hidden"]
    assert all(shown(tab, part)["hidden"] for part in (".coach", ".pace", ".more"))
    tab.press("next")
    assert tab.screen.game.table == 1


def test_deals_reach_the_chart_the_records_and_the_outlook():
    tab = Tab()
    tab.sit_at(1)
    tab.play_out(pace=400)
    margin = tab.screen.ending.deal.seats[1].left
    tab.sit_at(1)
    tab.lose()

    tab = Tab(storage=tab.storage)
    tab.go("progress")
    (pace,) = tab.store[Progress].paces  # A deal with no plays has no pace.
    assert shown(tab, ".pace")["hidden"] is False
    assert 200 < pace < 500
    assert tab.page.text('#progress [data-day="2030-06-15"] .deals') == "2"
    record = shown(tab, ".records", ".rows", 0)
    assert (record[".won"]["text"], record[".margin"]["text"]) == ("1/2", str(margin))
    assert round(10 * win_rate(1, pace, stars=3)) == 3
    assert "about 3 times in 10" in shown(tab, ".outlook", ".words")["text"]
    assert "1 more deal " in shown(tab, ".coach", ".words")["text"]


@pytest.mark.parametrize(
    ("pace", "place", "catch", "chances"),
    [
        (3000, 0, "", "a long shot"),
        (1000, 1, "You have caught 1 of the 6 rivals.", "times in 10"),
        # Both they and Noor show as 0.49 s.
        (494, 4, "You have caught 4 of the 6 rivals.", "nearly every time"),
        (150, 6, "You have caught all six rivals.", "nearly every time"),
    ],
)
def test_a_pace_is_told_by_the_rivals_either_side_of_it(pace, place, catch, chances):
    tab = Tab()
    tab.put(Progress().with_line(DealLine(1, 1, -1, pace, 0)))
    tab.go("progress")
    faces = [face.get("data-who") for face in tab.page.all("#progress .faces .portrait")]
    assert (len(faces), faces.index("you")) == (7, place)
    assert tab.page.text("#progress .line-up .words") == catch
    assert chances in tab.page.text("#progress .outlook .words")


@pytest.mark.parametrize(
    ("stars", "heading", "words", "deal"),
    [
        ((3, 1, 1, 1, 1), "Next · Table 6", "Your chances", "Table 6"),
        ((3, 3, 2, 1, 1, 1), "Next · Table 4", "beat Conductor Noor by 5 cards", "Table 4"),
        ((3,) * 6, "Next", "See how far you get", "Endless run"),
    ],
)
def test_there_is_always_something_next_even_for_a_champion(stars, heading, words, deal):
    tab = starred(*stars)
    tab.go("progress")
    assert tab.page.text("#progress .outlook .eyebrow") == heading
    assert words in tab.page.text("#progress .outlook .words")
    tab.press("next")
    assert card(tab, "heading").startswith(deal)


def test_the_pace_says_how_many_deals_it_is_from():
    few, many = practised(Traits(600), deals=1), practised(Traits(600), deals=15)
    for tab in (few, many):
        tab.go("progress")
    assert shown(few, ".pace", ".over")["text"] == "a card, in one recent deal"
    assert shown(many, ".pace", ".over")["text"] == "a card, over 10 recent deals"


def test_a_deal_with_too_few_plays_to_read_is_not_counted_among_those_of_the_pace():
    tab = Tab()
    tab.put(Progress(tuple(DealLine(nth, 1, -1, 600 * (nth < 7), 0) for nth in range(15))))
    tab.go("progress")
    assert shown(tab, ".pace", ".over")["text"] == "a card, over 2 recent deals"


def test_a_relaxed_deal_does_not_count():
    tab = Tab()
    tab.put(Settings(slowdown=3))
    tab.sit_at(1)
    tab.play_out()
    tab.go("progress")
    assert tab.store[Progress] == Progress()
    assert "3 more deals" in shown(tab, ".coach", ".words")["text"]


def test_the_coach_and_the_chart_travel_in_the_export():
    home, away = practised(Traits(600, Weakness("pile", 1))), Tab()
    away.store.merge_file(home.store.export().encode())
    for tab in (home, away):
        tab.go("progress")
    assert shown(away) == shown(home)
    assert shown(away, ".coach", ".title")["text"] == "The right pile"
    away.press("drill", shown(away, ".coach", ".drill")["data-value"])
    assert away.screen.weakness == Weakness("pile", 1)


def test_the_coach_passes_over_a_damaged_replay():
    tab = practised(Traits(600, Weakness("misplay"), size=2))
    damaged = Replays((SavedDeal(2**50, 0, "", (), False, "1.nonsense"),))
    tab.put(tab.store[Replays].merge(damaged))
    tab.go("progress")
    assert shown(tab, ".coach", ".title")["text"] == "Misplays"


def test_back_returns_to_the_review_that_led_here():
    tab = Tab()
    tab.sit_at(1)
    tab.lose()
    tab.press("review")
    tab.go("progress")
    tab.back()
    assert tab.name == "review"


def test_the_sparring_rival_changes_only_between_deals():
    tab = Tab(entropy=2)
    tab.go("free")
    tab.press("spar")
    tab.start()
    first = tab.screen.game.sparring_ms
    tab.wait(2000)

    tab = Tab(storage=tab.storage)
    assert tab.screen.game.setup.players[1] == f"pace:{first}"
    tab.press("resume")
    tab.count_down()
    tab.play_out()
    assert tab.screen.ending.won
    take(tab, "Spar again")
    second = tab.screen.game.sparring_ms
    assert second < first
    tab.lose()
    take(tab, "Spar again")
    assert tab.screen.game.sparring_ms > second


def test_the_coach_promises_no_new_pace_after_a_relaxed_win():
    tab = relaxed(Tab(entropy=2), 2)
    tab.go("free")
    tab.press("spar")
    heading = card(tab, "heading")
    tab.start()
    tab.play_out()
    assert card(tab, "quote") == "Good. You earned that one."
    take(tab, "Spar again")
    tab.play_out()
    assert card(tab, "heading") == heading


def start_drill(name, slowdown=1):
    tab = Tab()
    tab.put(Settings(slowdown=slowdown))
    tab.go("drills")
    tab.press("drill", name)
    tab.start()
    return tab


def tap(tab, *, right=True):
    view = tab.screen.puzzles.local_players.referee.deal.view(0)
    for play in view.plays():
        slot = play.slot if right else play.slot - 1 if play.slot else 1
        tab.tap_card(slot)


@pytest.mark.parametrize(("name", "score"), [("corner", 29), ("follow-up", 36)])
def test_a_drill_lasts_half_a_minute_and_keeps_the_best(name, score):
    tab = start_drill(name)
    began = tab.now
    while tab.name == "playing":
        tab.wait(700 if not tab.screen.puzzles.solved else BETWEEN_MS + 700)
        if tab.name == "playing":
            tap(tab)
        assert tab.now - began < DRILL_MS + 1100
    run = tab.screen.puzzles
    assert (run.pace_ms, run.misplays) == (700, 0)
    assert run.score == pytest.approx(score, abs=1)
    assert tab.store[Progress] == Progress().with_drill(name, run.score)

    assert not tab.can_press("start")  # By a last, frantic tap.
    assert tab.name == "drill"
    tab.wait(GUARD_MS)
    tab.start()
    tab.wait(DRILL_MS)
    assert tab.part("#drill", ".words")["text"] == "Time’s up."
    assert tab.store[Progress].best_drill(name) == run.score


def test_a_misplay_in_a_drill_ties_the_hands():
    tab = start_drill("misplay")
    tap(tab, right=False)
    tap(tab)
    assert (tab.screen.puzzles.score, tab.screen.puzzles.misplays) == (0, 1)
    tab.wait(1000)
    tap(tab)
    assert tab.screen.puzzles.score == 1


def test_a_paused_drill_covers_its_cards_and_stops_its_clock():
    tab = start_drill("court")
    tab.wait(1000)
    tab.send("hide")
    assert tab.part("#board", ".near", 0, ".hand", 0)["data-card"] is None
    tab.wait(2 * DRILL_MS)
    tab.key("KeyP")
    tab.count_down()
    tab.wait(DRILL_MS - 1001)
    assert tab.name == "playing"
    tab.wait(1)
    assert tab.name == "drill"


def test_a_drill_resumes_with_a_count_that_hides_the_cards_and_can_be_paused():
    tab = start_drill("court")
    tab.key("KeyP")
    tab.key("KeyP")
    tab.wait(BEAT_MS)
    tab.send("hide")
    assert (tab.name, tab.wake) == ("paused", None)
    tab.press("resume")
    for number in "321":
        assert tab.part("#board", ".count")["text"] == number
        assert tab.part("#board", ".near", 0, ".hand", 0)["data-card"] is None
        tap(tab)
        tab.wait(BEAT_MS)
    assert (tab.name, tab.screen.puzzles.score) == ("playing", 0)
    assert tab.part("#board", ".count")["text"] == ""


def test_a_relaxed_drill_is_longer_and_sets_no_best():
    tab = start_drill("court", slowdown=3)
    tab.wait(3 * DRILL_MS - 1)
    tap(tab)
    tab.wait(1)
    assert (tab.name, tab.screen.puzzles.score) == ("drill", 1)
    assert tab.page.text("#drill .each") == "90.00\xa0s"
    assert tab.store[Progress] == Progress()


FEW = st.integers(0, 6)
SAVES = st.builds(
    Progress,
    st.lists(st.builds(DealLine, FEW, FEW, st.integers(-3, 3), FEW, FEW), max_size=9).map(tuple),
    st.tuples(*[FEW] * 6),
    st.lists(st.tuples(st.sampled_from(["corner", "slot-4"]), FEW), max_size=3).map(tuple),
).map(Progress().merge)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(SAVES, SAVES, SAVES)
def test_merging_ignores_order_and_repeats_and_reads_back(a, b, c):
    merged = a.merge(b).merge(c)
    assert merged == c.merge(b).merge(a) == merged.merge(b)
    assert Progress.read(json.loads(json.dumps(merged.write()))) == merged


def test_old_lines_drop_out_but_a_best_margin_stays_even_if_the_clock_goes_back():
    progress = Progress().with_line(DealLine(5000, 2, 9, 600, 0))
    for _ in range(LINES):
        progress = progress.with_line(DealLine(0, 2, -1, 500, 0))
    assert progress.paces == [500] * LINES
    assert progress.margins == (0, 9, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"lines": [[1, 7, 0, 0, 0]]}, "lines.0.table should be from 0 to 6"),
        ({"lines": [[1, 1]]}, "lines.0 should be a list of 5 items"),
        ({"drills": {"corner": "3"}}, "drills.corner should be a whole number"),
    ],
)
def test_a_damaged_section_names_the_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        Progress.read(data)
