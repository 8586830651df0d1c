"""Where a live table meets the rest of the game."""

import pytest

from speed.app.save.free_play import FreePlay
from speed.app.save.tapping import Tapping
from speed.rivals.cast import REGULARS
from tests.app.driver import Tab
from tests.app.guests import HAL
from tests.app.live.friends import LiveTab, Relay
from tests.app.test_quick_touch import by_taps

SHORT = ("handicap", "-10")
QUESTION = "Leave this table?"


def at_a_table_with_a_deal_waiting(relay):
    host, guest = relay.invite("Ann", SHORT), LiveTab(relay)
    guest.sit_at(1)
    guest.enter(host.invitation)
    guest.press("join")
    relay.wait(500)
    host.press("go-on")
    relay.until_all("playing")
    return host, guest


def test_racing_ones_ghost_asks_before_it_leaves_the_table():
    relay = Relay()
    host, guest = at_a_table_with_a_deal_waiting(relay)
    relay.play_out(host)
    guest.press("review")
    guest.press("again")
    guest.press("start")
    relay.wait(100)
    assert (guest.name, host.page.text("#result .note")) == ("question", "")
    assert guest.page.text("#question .title") == QUESTION
    guest.click("#question .lose")
    relay.wait(100)
    assert (guest.name, host.page.text("#result .note")) == ("countdown", "Player\u00a02 has left.")


def test_a_deal_from_a_link_in_mid_deal_costs_nothing_if_the_player_stays():
    relay = Relay()
    _host, guest = at_a_table_with_a_deal_waiting(relay)
    waiting = guest.waiting.deal.record
    guest.enter("#table=2&deal=3")
    guest.press("start")
    assert guest.waiting.deal.record == waiting
    assert guest.page.text("#question .title") == QUESTION
    guest.back()
    guest.back()
    relay.until_all("playing")


def test_another_invitation_asks_before_it_leaves_the_table():
    relay = Relay()
    host, guest = relay.pair()
    guest.enter(relay.invite("Cat").invitation)
    guest.press("join")
    relay.wait(500)
    assert (guest.name, host.page.text("#lobby .go-on")) == ("question", "Start")
    guest.click("#question .lose")
    relay.wait(500)
    assert guest.page.text("#lobby .status") == "Waiting for Cat to start."


@pytest.mark.parametrize("way_out", [lambda tab: tab.travel(-2), lambda tab: tab.enter("#live")])
def test_a_jump_past_the_lobby_asks_before_it_leaves_the_table(way_out):
    relay = Relay()
    host, guest = relay.start(SHORT)
    relay.play_out(host)
    way_out(host)
    relay.wait(500)
    assert (host.name, guest.page.text("#result .note")) == ("question", "")
    host.click("#question .lose")
    relay.wait(500)
    assert host.name == "live"
    assert "closed" in guest.page.text("#result .note")


@pytest.mark.parametrize(("seat", "name"), [(0, "Ann"), (1, "Ben")])
def test_winner_and_loser_can_each_send_their_own_deal_as_a_challenge(seat, name):
    relay = Relay()
    tabs = relay.start(SHORT)
    relay.play_out(tabs[0])
    tabs[seat].click("#result .challenge")
    friend = Tab("#" + tabs[seat].done("share")[0]["text"].partition("#")[2])
    assert friend.page.text("#ready .title") == f"{name} challenges you"
    friend.start()
    assert friend.screen.game.local == [seat]


def test_a_live_deal_counts_towards_quick_touch_but_keeps_the_offer_for_a_card_with_room():
    relay = Relay()
    host, _guest = relay.start(SHORT)
    host.put(Tapping(deals=1))
    while host.name == "playing":
        for play in host.deal.view(0).plays()[:1]:
            by_taps(host, play)
        relay.wait(120)
    assert host.page.find("#result .offer").get("hidden") == ""
    assert host.store[Tapping] == Tapping(deals=2)


def test_a_live_table_offers_only_the_rivals_who_can_sit_at_it():
    host = LiveTab(Relay(), "#live", guests=[HAL])
    host.put(FreePlay(seats=3).with_rival(0, "guest:hal"))
    host.press("invite")
    host.press("terms")
    assert len(host.page.all("#options .choice")) == len(REGULARS)
    assert host.page.text("#options .pickers .name") == "Grandpa Joe"


def test_how_to_play_speaks_of_another_device_only_where_there_is_a_relay():
    for tab, hidden in ((Tab(), ""), (LiveTab(Relay()), None)):
        tab.go("help")
        assert tab.page.find("#help .apart").get("hidden") == hidden
