"""The daily deal among friends: first tries, the day's list, the week, and removing someone."""

import json

import pytest

from speed.app.frame import links
from speed.race.codec import decode
from tests.app.driver import Tab
from tests.app.scores.chat import (
    DAY,
    MONDAY,
    buttons,
    headline,
    link_from,
    on_day,
    player,
    plays,
    plays_again,
    remove,
    reviews_latest,
    rows,
    sent,
    week,
)
from tests.shim.fake import NOON


def daily(name, pace, day=0):
    return link_from(name, pace, "#daily", wall=NOON + day * DAY)


def walks_away(tab):
    tab.start()
    tab.press("pause")
    tab.press("leave")
    if tab.name == "question":
        tab.press("lose")


def test_a_player_with_no_friends_scores_sees_nothing_new_even_after_sharing():
    tab = plays(player("Sam", "#daily"), 100)
    sent(tab)
    assert rows(tab) == []
    tab.enter("#daily")
    assert tab.page.find("#daily .friends").get("hidden") is not None


def test_the_daily_screen_lists_everyone_and_shares_only_the_players_own_score():
    gran = plays(player("Gran", "#daily"), 400)
    kid = plays(player("Kid", sent(gran)[1]), 100)
    assert kid.page.text("#result .medal") == "Gold medal"
    gran.enter(sent(plays(player("Dad", sent(kid)[1]), 9000))[1])
    assert "this is practice" in gran.page.text("#ready .intro")
    gran = gran.reload()
    gran.enter("#daily")
    assert (headline(gran), rows(gran)) == ("Kid leads", ["Kid", "Gran", "Dad"])
    words, link = sent(gran)
    assert rows(Tab(link)) == ["Gran"]
    assert [name for name in ("Kid", "Dad") if name in words] == []
    gran.press("review")
    assert rows(gran) == ["Kid", "Gran", "Dad"]


def test_only_the_first_try_is_listed_or_sent_however_good_the_practice():
    tab = plays_again(plays(player("Al", daily("Sam", 400)), 9000), 20)
    assert headline(tab) == "Sam wins"
    assert tab.page.find("#result .outcome").get("data-result") == "lost"
    for each in (tab, Tab(sent(tab)[1]), Tab(sent(reviews_latest(tab))[1])):
        assert rows(each, ".name", ".aside") == [("Sam", ""), ("Al", "")]
        assert rows(each, ".figure")[1][0].endswith("cards left")


def test_a_try_from_the_daily_screen_is_set_beside_the_days_scores():
    tab = player("Al", daily("Sam", 100))
    tab.enter("#daily")
    assert (headline(tab), rows(tab)) == ("Sam challenges you", ["Sam"])
    plays(tab, 400)
    assert (headline(tab), rows(tab)) == ("Sam wins", ["Sam", "Al"])
    tab.enter("#daily")
    plays(tab, 9000)
    assert (rows(tab), len(buttons(tab, "Share"))) == (["Sam", "Al"], 1)


@pytest.mark.parametrize("sent_on", [0, -1], ids=["today", "yesterday"])
def test_walking_away_from_a_first_try_wins_no_second(sent_on):
    link = daily("Sam", 400, sent_on)
    tab = player("Al", link)
    walks_away(tab)
    tab.enter(link)
    assert "this is practice" in tab.page.text("#ready .intro")
    listed = rows(Tab(sent(plays(tab, 20))[1]), ".placing", ".name", ".aside")
    assert listed == [("1", "Sam", ""), ("–", "Al", "Practice")]


def test_the_daily_screen_sends_the_practice_that_follows_an_abandoned_first_try():
    tab = player("Al", "#daily")
    walks_away(tab)
    tab.enter("#daily")
    assert buttons(tab, "Share") == []
    tab = plays(tab, 20).reload()
    tab.enter("#daily")
    words, link = sent(tab)
    assert words.splitlines()[0].endswith(" · Practice")
    assert rows(Tab(link), ".placing", ".name", ".aside") == [("–", "Al", "Practice")]


def test_a_first_try_at_a_link_is_sent_back_from_the_daily_screens_review():
    tab = plays(player("Al", daily("Sam", 400)), 100).reload()
    tab.enter("#daily")
    tab.press("review")
    assert rows(Tab(sent(tab)[1])) == ["Al", "Sam"]


def test_whoever_posted_with_no_name_is_asked_for_one_once_a_friend_has_answered():
    gran = plays(player("", "#daily"), 400)
    link = sent(gran)[1]
    gran.enter("#daily")
    gran.press("share")
    assert gran.name == "daily"
    gran.enter(link_from("Kid", 100, link))
    gran = on_day(gran, 1)
    gran.enter("#daily")
    plays(gran, 400).click(*buttons(gran, "Share"))
    gran.press("name", "Gran")
    gran.press("send")
    assert rows(Tab("#" + gran.done("share")[-1]["text"].partition("#")[2])) == ["Gran"]


@pytest.mark.parametrize("pace", [100, 1500, 9000])
def test_a_lone_result_shows_who_was_ahead_at_eight_moments(pace):
    words, link = sent(plays(player("", "#daily"), pace))
    record = decode(links.read(link)["challenge"])
    moments = (record.replay(record.replay().now * nth // 8).seats for nth in range(1, 9))
    leads = (rival.left - own.left for own, rival in moments)
    squares = "".join("🟩" if lead > 0 else "🔻" if lead < 0 else "⬜" for lead in leads)
    assert words.splitlines()[2].startswith(f"{squares} · ")


def test_yesterdays_link_earns_no_medal_but_its_first_try_is_ranked():
    tab = player("Al", daily("Sam", 9000, -1))
    assert "earns no medal" in tab.page.text("#ready .intro")
    plays(tab, 300)
    listed = rows(tab, ".placing", ".name", ".figure")
    assert (headline(tab), tab.page.text("#result .medal")) == ("You beat Sam!", "")
    assert rows(plays_again(tab, 20), ".placing", ".name", ".figure") == listed
    tab.enter("#daily")
    assert (rows(tab), tab.page.text("#daily .streak").strip()) == ([], "Streak: 0 days")


def weeks_later(tab):
    """Play eight more days, and lose the replays and scores that busy weeks would push out."""
    for day in range(1, 9):
        tab = on_day(tab, day)
        tab.enter("#daily")
        plays(tab, 20)
    save = json.loads(tab.storage["save"])
    del save["sections"]["replays"], save["sections"]["scores"]
    return Tab(storage={"save": json.dumps(save)}, wall=NOON + 9 * DAY)


@pytest.mark.parametrize("how", ["played", "walked away", "played late"])
def test_a_daily_deal_of_weeks_ago_has_no_second_first_try(how):
    link = daily("Sam", 400, -1 if how == "played late" else 0)
    tab = player("Al", link)
    walks_away(tab) if how == "walked away" else plays(tab, 9000)
    tab = weeks_later(tab)
    tab.enter(link)
    assert "this is practice" in tab.page.text("#ready .intro")
    assert rows(plays(tab, 20), ".placing", ".name") == [("1", "Sam"), ("–", "Al")]


def test_a_clock_that_is_put_back_weeks_wins_no_second_first_try():
    tab = on_day(weeks_later(plays(player("Al", "#daily"), 9000)), 0)
    tab.enter("#daily")
    assert tab.page.text("#daily-start") == "Practise"
    assert tab.page.text("#daily .status") == "You have had your first try, so this is practice."
    assert plays(tab, 20).page.text("#result .medal") == ""


def test_nor_does_a_day_that_a_save_from_before_medals_knows_only_as_played():
    save = {"format": "speed-save", "version": 1, "reset_at": 0}
    save["sections"] = {"daily": {"tries": [], "days": [NOON // DAY]}}
    tab = Tab("#daily", storage={"save": json.dumps(save)})
    assert tab.page.text("#daily-start") == "Practise"


def test_a_look_at_a_past_deal_spends_the_first_try_at_it():
    tab = player("Al", "#daily")
    tab.press("day", str(NOON // DAY - 1))
    walks_away(tab)
    tab.enter(daily("Sam", 400, -1))
    assert "this is practice" in tab.page.text("#ready .intro")


@pytest.mark.parametrize("ahead", [0, 1], ids=["today", "from further east"])
def test_a_link_to_the_daily_deal_is_that_days_first_try(ahead):
    tab = Tab(daily("Sam", 100, ahead))
    assert "counts as your first try" in tab.page.text("#ready .intro")
    assert f"no.\xa0{1992 + ahead}" in tab.page.text("#ready .heading")
    tab.start()
    tab = tab.reload()
    tab.press("leave")
    assert tab.page.text("#question .title") == "Give up your first daily try?"
    tab.back()
    tab.resume()
    tab.play_out()
    tab = on_day(plays_again(tab, 9000), ahead)
    tab.go("daily")
    assert tab.page.text("#daily .medal") == "Gold medal"


def test_the_daily_screen_resumes_a_first_try_that_began_at_a_link():
    tab = Tab(daily("Sam", 2000))
    tab.start()
    tab.wait(1000)
    tab.enter("#daily")
    assert "paused" in tab.page.text("#daily .status")
    assert headline(plays(tab, 20)) == "You beat Sam!"


def test_a_link_left_open_stops_promising_a_first_try_at_midnight():
    tab = Tab(daily("Sam", 100), wall=NOON + DAY // 2 - 30_000)
    assert "counts as your first try" in tab.page.text("#ready .intro")
    tab.wait(60_000)
    assert "first try" not in tab.page.text("#ready .intro")


def test_the_week_counts_the_days_that_each_person_led_someone():
    gran, kid = player("Gran"), player("Kid")
    for day, paces in enumerate([(100, 400), (400, 100), (400, 100), (100, 400)], MONDAY - 1):
        gran, kid = on_day(gran, day), on_day(kid, day)
        gran.enter("#daily")
        kid.enter(sent(plays(gran, paces[0]))[1])
        gran.enter(sent(plays(kid, paces[1]))[1])
    for day in (MONDAY + 3, MONDAY + 4):  # Alone, she beats nobody.
        gran = on_day(gran, day)
        gran.enter("#daily")
        plays(gran, 100)
    for tab in (gran, kid):
        assert week(tab) == "Most days won this week: Kid (2)"
        assert rows(tab, ".name", ".figure", within=".week") == [
            ("Kid", "2 days"),
            ("Gran", "1 day"),
        ]
    gran.unfold("remove")
    remove(gran, "Kid")
    assert week(gran) == week(on_day(kid, MONDAY + 7)) == ""


def test_someone_who_is_removed_stays_off_lists_and_links_until_their_own_link_is_opened():
    kid = plays(player("Kid", "#daily"), 100)
    kids = sent(kid)[1]
    dads = link_from("Dad", 400, kids)
    tab = plays(player("Gran", dads), 300)
    tab.enter("#daily")
    remove(tab, "Kid")
    assert (headline(tab), rows(tab)) == ("You beat Dad!", ["Gran", "Dad"])
    tab = tab.reload()
    tab.enter(dads)
    assert rows(tab) == ["Gran", "Dad"]
    assert rows(Tab(sent(tab)[1])) == ["Gran", "Dad"]

    tab.enter(kids)
    remove(reviews_latest(tab), "Dad")
    assert rows(tab) == ["Kid", "Gran"]


def test_finishing_a_try_at_their_link_brings_nobody_back():
    tab = player("Gran", daily("Kid", 100))
    tab.start()
    tab.enter("#daily")
    remove(tab, "Kid")
    assert (headline(plays(tab, 400)), rows(tab)) == ("You win!", [])


def test_a_result_card_follows_a_removal_in_its_review():
    tab = plays(player("Gran", daily("Kid", 100)), 400)
    tab.press("review")
    remove(tab, "Kid")
    tab.back()
    assert (headline(tab), rows(tab)) == ("You win!", [])
