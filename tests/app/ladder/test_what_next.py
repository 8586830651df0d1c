"""The main button always leads to a fair game, and every screen agrees which."""

import json
from functools import cache, partial
from itertools import pairwise

import pytest

from speed.app.table.play_state import GUARD_MS
from speed.engine.chance import Chance
from speed.rivals.head_start import OFFERED_AFTER
from speed.rivals.ladder import TABLES
from speed.rivals.person import person_at
from tests.app.driver import Tab
from tests.app.follower import follow, play_as, press_main, press_on_to_a_deal, read_card
from tests.app.guests import HAL
from tests.app.ladder.climber import buttons, card, imported, relaxed, starred, take
from tests.app.ladder.test_ending import run_of
from tests.app.scores.chat import exported, from_sam
from tests.app.states import about_to_invite, lost, with_a_room_to_go_back_to, won
from tests.app.test_browsers import IPHONE
from tests.app.test_few_buttons import WAYS, names
from tests.benchmarks.next_game import DEALS, LEAST_WON, deal_of_the_title, share_won

SEED = 7


def invitations(tab):
    return [each.get("data-go") for each in tab.page.within_reach(".invitation")]


@cache
def evening(pace_ms):
    """Play 40 deals. Give each card, with what was stored and what was suggested at the time.

    One player has an iPhone, whose warning about storage takes up room on the card.
    """
    tab = Tab(entropy=SEED, agent=IPHONE if pace_ms == 1100 else "")
    return [
        (each, json.dumps(tab.storage), invitations(tab), names(tab))
        for each in follow([pace_ms] * DEALS, SEED, tab)
    ]


def cards_of(pace_ms):
    return [each for each, *_rest in evening(pace_ms)]


def after(pace_ms, deals=30, **start):
    return Tab(storage=json.loads(evening(pace_ms)[deals - 1][1]), **start)


def offered_by(route, tab):
    tab.go(route)
    press_main(tab)
    if tab.can_press("carry-on"):
        press_main(tab)
    return card(tab, "heading")


@pytest.mark.parametrize("pace_ms", [400, 1100, 2000])
def test_whoever_presses_the_main_button_wins_a_third_and_never_loses_five_at_a_table(pace_ms):
    cards = cards_of(pace_ms)
    assert share_won(cards[10:]) >= LEAST_WON
    for five in zip(*(cards[n:] for n in range(5)), strict=False):
        places = {each.heading.split(" · ")[0] for each in five}
        assert any(each.won for each in five) or len(places) > 1 or places == {"Sparring"}


def test_the_ordinary_player_reaches_the_final_and_is_not_sent_back_to_it():
    cards = cards_of(1100)
    assert any(each.note == "The Final is open." for each in cards[:25])
    assert sum(each.heading == "Table 6 · The Final" for each in cards) <= OFFERED_AFTER


def test_someone_who_gets_quicker_is_led_to_the_title():
    tab = after(1100, entropy=SEED)
    assert deal_of_the_title(follow([250] * 30, SEED, tab))


@pytest.mark.parametrize("pace_ms", [400, 1100])
def test_the_card_the_table_list_and_progress_agree(pace_ms):
    cards = cards_of(pace_ms)
    for deals in range(1, 30, 2):
        if cards[deals - 1].buttons[0] != "Lift the cup":
            offers = [offered_by(route, after(pace_ms, deals)) for route in ("tables", "progress")]
            assert offers == [cards[deals].heading] * 2


def test_progress_names_one_target():
    for deals in (4, 12, 30):
        tab = after(1100, deals)
        tab.go("progress")
        words = tab.page.text("#progress .line-up") + tab.page.text("#progress .outlook")
        assert sum(table.rival.name in words for table in TABLES) <= 1


def test_a_loss_at_a_long_shot_leads_elsewhere_and_retry_stays():
    tab = after(2000)
    tab.sit_at(5)
    tab.lose()
    assert buttons(tab) == ["Spar", "Retry"]
    assert card(tab, "note") == "Time for a change? The Coach will spar at your own pace."
    assert card(tab, "note") in tab.announcement
    take(tab, "Retry")
    assert "Smooth Otis" in tab.page.text("#board .far")


def test_a_table_rests_after_four_losses_and_for_longer_after_four_more():
    tab, places = Tab(), []
    for _ in range(15):
        press_on_to_a_deal(tab)
        tab.lose()
        places.append(card(tab, "heading")[0])
    assert "".join(places) == "TTTTSSTTTTSSSST"


@pytest.mark.parametrize("losses", [3, 39])
def test_the_title_rests_for_one_bout_however_often_it_is_missed(losses):
    streaks = [{"at": 1, "length": length, "latest": []} for length in (0, 0, 0, 0, 0, losses)]
    head_starts = {"won": [False] * 5 + [True], "streaks": streaks}
    tab = starred(1, 1, 1, 1, 1, paces=[250] * 10, head_starts=head_starts)
    tab.sit_at(6)
    tab.lose()
    assert buttons(tab)[:2] == ["Spar", "Retry"]
    press_on_to_a_deal(tab)
    tab.lose()
    assert buttons(tab)[0] == "Race Quick Kate"


@pytest.mark.parametrize(("pace_ms", "is_led"), [(360, True), (400, False)])
def test_the_title_is_offered_a_little_early_since_a_pace_lags_an_improver(pace_ms, is_led):
    tab = starred(3, 3, 3, 3, 3, paces=[pace_ms] * 10, head_starts={"won": [False] * 5 + [True]})
    assert (offered_by("progress", tab) == "Table 6 · The Final") == is_led


@pytest.mark.parametrize(("usual", "pace_ms"), [((), 3500), ((), 5000), ([700] * 10, 9000)])
def test_someone_for_whom_the_table_turns_too_soon_is_led_to_relaxed_mode(usual, pace_ms):
    tab = starred(paces=usual)
    offer = next(c for c in follow([pace_ms] * 16, SEED, tab) if c.buttons[0] == "Slow it down")
    assert "Retry" in offer.buttons or "Spar again" in offer.buttons
    assert len(names(tab)) <= 5
    assert any(each.won for each in follow([pace_ms] * 14, SEED, tab))
    assert tab.page.within_reach("#result .relaxed")


def test_one_deal_just_inside_the_turn_over_does_not_put_that_off():
    tab = starred(3, 3, 3, 3, 3, paces=[3400, 2940, 3750])
    tab.go("free")
    tab.press("spar")
    tab.start()
    tab.lose()
    assert buttons(tab) == ["Slow it down", "Spar again"]
    press_main(tab)
    assert tab.page.within_reach("#ready .relaxed")
    tab.back()
    assert tab.name == "free"


@pytest.mark.parametrize("pace_ms", [400, 1100, 2000])
def test_nobody_who_can_keep_up_is_asked_to_slow_down(pace_ms):
    assert not any("Slow it down" in each.buttons for each in cards_of(pace_ms))


def test_after_a_while_away_the_coach_starts_again_from_the_players_pace():
    lines = [[1, 0, 1, 2000, 2000], *([at, 0, 0, 500, 0] for at in range(2, 12))]
    tab = starred(progress={"lines": lines})
    tab.go("free")
    tab.press("spar")
    assert card(tab, "heading") == "Sparring · 0.50\xa0s a card"


def test_a_level_win_is_asked_for_where_a_head_start_was_taken():
    tab = after(2000, entropy=SEED)
    notes = [each.note for each in follow([500] * 14, SEED, tab)]
    assert any("Beat Grandpa Joe with no head start." in note for note in notes)


def test_relaxed_mode_is_judged_by_its_own_deals():
    tab = relaxed(after(2000), 3)
    headings = [each.heading for each in follow([1500] * 5, SEED, tab)]
    assert headings[-1].startswith("Table")


def test_the_coach_spars_at_the_pace_that_he_said():
    pairs = [each for each in pairwise(cards_of(2000)) if each[0].buttons[0] == "Spar again"]
    assert pairs
    for before, bout in pairs:
        assert before.note.endswith(bout.heading.removeprefix("Sparring ·") + ".")


def test_the_list_offers_the_coach_only_when_no_table_is_next():
    for tab, is_a_table in [(Tab(), True), (after(2000), False)]:
        tab.go("tables")
        [main] = tab.page.within_reach(".primary")
        assert ("stop" in main.classes, tab.can_press("next")) == (is_a_table, not is_a_table)


@pytest.mark.parametrize("way", sorted(set(WAYS) - {"sprint"}))
@pytest.mark.parametrize("wins", [True, False])
def test_from_any_kind_of_deal_the_main_button_deals_again_and_ends_in_no_wall(way, wins):
    tab = Tab(guests=[HAL])
    WAYS[way](tab)
    tab.start()
    headings = []
    for _ in range(6):
        tab.play_out(pace=10) if wins else tab.lose()
        headings.append(card(tab, "heading"))
        assert len(names(tab)) <= 5
        press_on_to_a_deal(tab)
    stays = wins and way in {"match", "linked-match", "guest", "endless-levels", "sparring"}
    assert stays or any(each.startswith(("Table", "Sparring")) for each in headings[1:])
    assert wins or len({each.split(" · ")[0] for each in headings}) > 1


@pytest.mark.parametrize(("table", "patience"), [(6, 2), (1, 4)])
def test_a_chosen_game_keeps_its_main_button_for_longer_if_it_can_be_won(table, patience):
    tab = lost(f"#table={table}&deal=5", after(1100))
    for _ in range(patience - 1):
        assert buttons(tab) == ["Retry"]
        take(tab, "Retry")
        tab.lose()
    assert buttons(tab)[1:] == ["Retry"]
    assert "Time for a change?" in card(tab, "note")


def test_two_people_at_one_device_are_never_led_away():
    tab = won("#table=1&people=2&handicap=-10&deal=5")
    take(tab, "Play again")
    tab.play_out(pace=400)
    assert buttons(tab) == ["Play again"]


def test_a_main_button_that_sends_gives_way_only_once_a_double_tap_is_over():
    tab = won("#daily")
    [send, *_] = before = buttons(tab)
    press_main(tab)
    press_main(tab)  # A first message asks for a name.
    assert tab.done("share")
    tab.wait(GUARD_MS - 1)
    assert buttons(tab) == before
    tab.wait(1)
    assert buttons(tab)[:2] == ["Race Grandpa Joe", send]


@pytest.mark.parametrize(("link", "kept"), [("#daily", "Your daily result"), ("#table=1", "Retry")])
def test_a_full_card_keeps_what_matters_when_it_leads_on(link, kept):
    tab = lost(from_sam(400, link))
    [send, *_] = buttons(tab)
    press_main(tab)
    press_main(tab)
    tab.wait(GUARD_MS)
    assert buttons(tab) == ["Race Grandpa Joe", send, kept]


@pytest.mark.parametrize("pace_ms", [400, 1100, 2000])
def test_the_daily_deal_and_sprint_are_each_suggested_once_on_a_win(pace_ms):
    suggested = [each for each in evening(pace_ms) if each[2]]
    assert [routes for _card, _stored, routes, _names in suggested] == [["daily"], ["sprint"]]
    for shown, _stored, _routes, pressable in suggested:
        assert shown.won
        # It takes the place of the button that shares a win.
        assert len(pressable) <= 5
        assert not any(name.startswith(("Share", "Send", "Challenge")) for name in pressable)


def test_a_suggestion_is_not_made_again_on_another_device_or_to_someone_who_has_played_it():
    moved = imported(Tab(), exported(after(400)))
    tried = won("#sprint", won("#daily"))
    for tab in (moved, tried):
        tab.go("home")
        assert not any(invitations(tab) for _card in follow([400] * 12, SEED, tab))


def test_a_suggestion_opens_its_game():
    tab = starred(3, 3, 3, 3, 3)
    for _card in follow([2000] * 20, SEED, tab):
        if invitations(tab):
            break
    tab.click(".invitation")
    assert tab.name == "daily"


@pytest.mark.parametrize("slowdown", ["1", "2"])
def test_sprint_is_one_tap_from_home_once_it_has_been_played(slowdown):
    tab = relaxed(Tab(), slowdown)
    assert "Sprint" not in names(tab)
    tab = Tab(storage=won("#sprint", tab).storage)
    tab.click("#home .sprint")
    assert tab.name == "sprint"


@pytest.mark.parametrize(
    ("way", "route", "words"),
    [
        (Tab, "free", "Sprint"),
        (partial(run_of, 1), "free", "Carry on"),
        (about_to_invite, "live", "Invite"),
        (with_a_room_to_go_back_to, "live", "Ben"),
    ],
)
def test_the_gold_button_of_a_list_is_its_main_one(way, route, words):
    tab = way()
    tab.go(route)
    [main] = tab.page.within_reach(".primary")
    assert words in main.text_content()


def test_the_simulated_player_keeps_the_pace_that_it_is_given():
    tab = Tab("#sprint")
    tab.start()
    play_as(tab, person_at(700, Chance(SEED)))
    assert read_card(tab).won
    assert int(tab.page.find("#result .outcome").get("data-ms")) == pytest.approx(28_000, rel=0.1)
