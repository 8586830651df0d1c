"""A live table, from the invitation to the rematch, as each player's page shows it."""

import json
from itertools import product

import pytest

from speed.app.save.outfit import Outfit
from speed.app.save.replays import Replays
from speed.app.save.tapping import Tapping
from speed.engine.rules import LATE_MS
from tests.app.driver import Tab
from tests.app.live.friends import LiveTab, Relay

SAVE = "save"
SHORT = ("handicap", "-10")


def names(tab, selector="#lobby .people .name"):
    return [each.text for each in tab.page.all(selector)]


def tops(tab):
    return [pile.get("data-card") for pile in tab.page.all('[data-zone="centre"]')]


def test_play_a_friend_leads_both_ways_and_opens_no_line_until_asked():
    tab = LiveTab(Relay())
    tab.click('#home [data-go="live"]')
    assert [each.get("data-press") for each in tab.page.controls()][-2:] == ["invite", "together"]
    tab.press("together")
    tab.start()
    assert tab.page.find("#board").get("data-people") == "2"
    tab.enter(tab.relay.invite().invitation)
    assert (tab.name, tab.done("open-line"), tab.link) == ("join", [], None)


def test_a_site_with_no_relay_offers_only_this_device():
    tab = Tab("#live")
    assert "invite" not in [each.get("data-press") for each in tab.page.controls()]
    tab.enter(Relay().invite().invitation)
    assert "no live play" in tab.page.text("#error .cause")


def test_both_see_each_others_names_and_only_the_host_can_start():
    relay = Relay()
    host = relay.invite()
    assert host.page.find("#lobby .go-on").get("hidden") == ""
    assert host.done("draw-code")[0]["text"] == host.page.text("[data-invite]")
    guest = relay.join(host.invitation)
    assert names(host) == names(guest) == ["Ann", "Ben"]
    assert [tab.page.text("#lobby .go-on") for tab in (host, guest)] == ["Start", ""]
    assert guest.page.text("#lobby .status") == "Waiting for Ann to start."
    assert (host.link, host.page.text("#lobby .connection")) == ("relay", "Through a relay: 30 ms")


def test_each_sees_their_own_hand_nearest_and_the_others_outfit():
    relay = Relay()
    host, guest = relay.pair(("seats", "3"))
    host.put(Outfit(face="fox", deck="night"))
    host.press("go-on")
    relay.until_all("playing")
    assert names(host, "#board .seat .name") == ["Ben", "Grandpa Joe", "Ann"]
    assert names(guest, "#board .seat .name") == ["Grandpa Joe", "Ann", "Ben"]
    shown = guest.page.all("[data-zone=hand][data-card]")
    assert [slot.get("data-seat") for slot in shown] == ["0"] * 5
    assert [slot.get("data-card") for slot in shown] == guest.deal.seats[1].hand
    ann = guest.page.find('#board .seat[data-seat="2"]')
    assert (ann.get("data-deck"), guest.page.find(".portrait", ann).get("data-who")) == (
        "night",
        "fox",
    )


def test_an_overtaken_play_shows_at_once_then_flies_back_free_with_a_sign():
    relay = Relay(delay=200)
    host, guest = relay.start()
    for _ in range(200):
        host.play()
        relay.wait(50)
        before, left = tops(guest), guest.deal.seats[1].left
        if guest.play():
            assert guest.deal.seats[1].left == left - 1
            assert tops(guest) != before
        guest.effects.clear()
        relay.wait(400)
        if guest.deal.seats[1].left == left and any(
            "data-pile" in each["start"] for each in guest.done("fly")
        ):
            break
    assert guest.page.text('#board .seat[data-seat="0"] .sign') == "Their card was first"
    assert not guest.deal.is_tied(1)
    assert tops(guest) == tops(host)


def contested_table():
    """Give two players, and a play for each on one pile, of which only the first can stand."""
    for seed in range(99):
        relay = Relay(delay=10, seed=seed)
        host, guest = relay.start()
        deal = host.deal
        for ours, theirs in product(deal.view(0).plays(), deal.view(1).plays()):
            cards = deal.seats[0].hand[ours.slot], deal.seats[1].hand[theirs.slot]
            if ours.pile == theirs.pile and not deal.rules.goes(*cards):
                return relay, (host, ours), (guest, theirs)
    raise AssertionError("no deal opens with a race")


@pytest.mark.parametrize(("heard_after", "left"), [(50, [19, 20]), (LATE_MS + 11, [20, 19])])
def test_a_touch_that_came_first_wins_though_the_friends_card_was_heard_of_sooner(
    heard_after, left
):
    relay, (host, ours), (guest, theirs) = contested_table()
    relay.wait(500)
    touched = relay.now - host.born
    relay.wait(10)
    guest.drop(theirs.slot, theirs.pile)
    relay.wait(heard_after - 10)
    assert host.deal.seats[1].left == 19
    host.drop(ours.slot, ours.pile, acted=touched)
    relay.wait(400)
    assert [[seat.left for seat in tab.deal.seats] for tab in (host, guest)] == [left, left]
    assert [host.deal.is_tied(seat) for seat in (0, 1)] == [False, False]


def test_no_result_shows_until_it_is_certain():
    relay = Relay(delay=300)
    host, guest = relay.start(SHORT)
    while host.deal.winner is None:
        if not host.play():
            relay.wait(100)
    relay.wait(250)
    assert (host.name, host.page.all('#board [data-mood="won"]')) == ("playing", [])
    relay.wait(1000)
    results = [tab.page.find("[data-result]").get("data-result") for tab in (host, guest)]
    assert results == ["won", "lost"]


def test_a_rematch_is_one_tap_each_and_the_score_runs_on():
    relay = Relay()
    host, guest = relay.start(SHORT)
    relay.play_out(host)
    assert guest.page.text("#result .onward") == "Rematch"
    guest.click("#result .onward button")
    relay.wait(100)
    assert guest.page.text("#result .note") == "Waiting for Ann…"
    assert host.page.text("#result .note") == "Ben is ready to play again."
    assert host.announcement == "Ben is ready to play again."
    assert [len(tab.page.all("#result [aria-pressed]")) for tab in (host, guest)] == [0, 1]
    host.click("#result .onward button")
    seen = set()
    relay.wait(9000, lambda: seen.add(guest.name) or guest.name == "playing")
    assert seen == {"result", "countdown", "playing"}
    relay.play_out(host)
    assert names(guest, "#result .score .won") == ["2", "0"]


@pytest.mark.parametrize("change", [("seats", "4"), ("terms",)])
def test_the_host_is_asked_before_a_change_wipes_the_score(change):
    relay = Relay()
    host, guest = relay.start(SHORT, ("first_to", "3"))
    relay.play_out(host, guest)
    host.back()
    host.press(*change)
    assert host.page.text("#question .title") == "Change the game?"
    host.back()
    relay.wait(500)
    assert guest.page.text("#result .onward") == "Next deal"

    host.press(*change)
    host.click("#question .lose")
    if host.name != "lobby":
        host.press("seats", "4")
        host.press("first_to", "2")
    relay.wait(500)
    assert guest.page.text("#result .note") == (
        "Ann has changed the game, so the score starts again."
    )


def test_a_match_under_classic_rules_counts_its_deals():
    relay = Relay()
    host, guest = relay.start(SHORT, ("classic", True), ("first_to", "2"))
    relay.play_out(host, guest)
    assert guest.page.text("#result .title") == "Ann takes deal 1"
    assert guest.page.text("#result .onward") == "Next deal"
    for tab in (host, guest):
        tab.click("#result .onward button")
    relay.until_all("playing")
    relay.play_out(host, guest)
    assert guest.page.text("#result .title") == "Ann wins the match"
    assert guest.page.text("#result .note") == "Matches won: Ann:\u00a01, Ben:\u00a00."
    assert guest.page.text("#result .onward") == "Rematch"


@pytest.mark.parametrize(("name", "row"), [("Ann", ["Ann", "You"]), ("", ["You", "Ready"])])
def test_the_lobby_says_once_which_seat_is_yours(name, row):
    host = Relay().invite(name)
    assert [names(host)[0], names(host, "#lobby .people .standing")[0]] == row


def test_an_arrival_is_heard_and_read_out():
    host, guest = Relay().pair()
    assert host.announcement == guest.announcement == "Players: Ann, Ben"
    assert [sound["name"] for sound in host.done("sound")] == ["go"]


def test_a_reaction_shows_to_everyone_for_a_moment():
    relay = Relay()
    host, guest = relay.pair()
    guest.click('#lobby [data-value="hello"]')
    relay.wait(100)
    assert host.page.text("#said") == guest.page.text("#said") == "Ben: Hello!"
    relay.wait(4000)
    assert host.page.text("#said") == ""


@pytest.mark.parametrize("seat", [0, 1])
def test_a_live_deal_saves_only_itself_and_is_reviewed_from_ones_own_seat(seat):
    relay = Relay()
    tabs = relay.start(SHORT)
    before = json.loads(tabs[seat].storage[SAVE])["sections"]
    relay.play_out(*tabs)
    after = json.loads(tabs[seat].storage[SAVE])["sections"]
    assert [key for key in after if after[key] != before.get(key)] == [Replays.key, Tapping.key]
    assert tabs[seat].storage.keys() == {SAVE}

    tab = tabs[seat].reload()
    assert (tab.name, len(tab.store[Replays].recent)) == ("result", 1)
    tab.leave()
    tab.go("replays")
    assert tab.page.text("#replays .deal .title") == ["Ben", "Ann"][seat]
    tab.click("#replays .deal")
    assert tab.page.text('#review [aria-pressed="true"]') == ["Ann", "Ben"][seat]


def test_a_waiting_deal_is_still_there_afterwards():
    relay = Relay()
    host = relay.invite()
    guest = LiveTab(relay)
    guest.sit_at(1)
    guest.enter(host.invitation)
    waiting = dict(guest.storage)
    guest.press("join")
    relay.wait(500)
    host.press("go-on")
    relay.until_all("playing")
    relay.play_out(host)
    assert {key: guest.storage[key] for key in waiting.keys() - {SAVE}}.items() <= waiting.items()
    assert waiting.keys() - {SAVE}
