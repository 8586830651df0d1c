"""When things go wrong, everyone is told the cause and has a way on."""

import json

import pytest

from speed.app.live.line import RELAY_MS
from speed.match.live.limits import INVITATION_MS, LOST_MS, PATIENCE_MS, VERSION
from tests.app.live.friends import LiveTab, Relay


def status(tab):
    return tab.page.text("#held .status" if tab.name == "paused" else "#lobby .status")


def ways_on(tab):
    return [each.text_content() for each in tab.page.controls() if each.text_content()]


def test_the_inviter_sends_the_link_from_another_app_and_comes_back():
    relay = Relay()
    host = relay.invite()
    host.show(False)
    host.online = False
    guest = relay.join(host.invitation)
    relay.wait(30_000)
    assert "Your friend may be in another app" in status(guest)
    host.online = True
    host.show(True)
    relay.wait(1500)
    assert status(guest) == "Waiting for Ann to start."


def test_the_link_outlives_a_reload_of_the_inviters_page():
    relay = Relay()
    link = relay.invite().invitation
    host = relay.tabs[0].reload()
    relay.wait(100)
    assert host.invitation == link
    assert status(relay.join(link)) == "Waiting for Ann to start."


@pytest.mark.parametrize("memo", ["", "{", "[1,2,3]", '[1907755200000,"ab","[1,7]"]', "old"])
def test_a_memo_that_is_damaged_or_old_opens_no_line(memo):
    relay = Relay()
    if memo == "old":
        wall, *rest = json.loads(relay.invite().memo)
        memo = json.dumps([wall - INVITATION_MS - 1000, *rest])
    tab = LiveTab(relay, memo=memo)
    assert (tab.name, tab.done("open-line")) == ("home", [])


def test_a_pause_holds_everyone_until_the_one_who_paused_resumes():
    relay = Relay()
    host, guest = relay.start()
    guest.press("pause")
    relay.wait(10_000)
    assert (status(host), "Resume" in ways_on(host)) == ("Ben has paused.", False)
    assert host.page.text("#held .limit") == "The deal will wait another 110\u00a0s."
    assert not host.page.all("#board [data-card]")
    guest.click("#held .resume")
    relay.until_all("playing")


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("mishap", ["hidden", "offline", "reload", "freeze"])
def test_the_deal_waits_and_then_resumes_in_step(mishap, who):
    relay = Relay()
    tabs = list(relay.start(("handicap", "-10")))
    for _ in range(5):
        for each in tabs:
            each.play()
        relay.wait(300)
    tab, other, name = tabs[who], tabs[1 - who], ["Ann", "Ben"][who]
    if mishap == "hidden":
        tab.show(False)
        relay.wait(20_000)
        assert status(other) == f"{name} is away from the game."
        tab.show(True)
    elif mishap == "offline":
        tab.online = False
        relay.wait(LOST_MS + 500)
        assert (other.link, f"connection to {name} is lost" in status(other)) == ("lost", True)
        tab.online = True
    elif mishap == "reload":
        tabs[who] = tab.reload()
    else:
        tab.send("hide")
    relay.until_all("countdown")
    relay.until_all("playing")
    assert tabs[0].deal.events == tabs[1].deal.events != []
    relay.play_out(*tabs)


@pytest.mark.parametrize("who", [0, 1])
def test_no_count_begins_while_a_page_is_reloading(who):
    relay = Relay()
    tabs = relay.start()
    gone, other = tabs[who], tabs[1 - who]
    gone.send("hide")
    gone.shown = gone.online = False
    assert not relay.wait(3000, lambda: other.name == "countdown")
    assert status(other) == f"{['Ann', 'Ben'][who]} is away from the game."


def test_leaving_asks_first_and_the_others_are_told():
    relay = Relay()
    host, guest = relay.start()
    guest.back()
    guest.back()
    assert guest.page.text("#question .title") == "Leave this table?"
    guest.click("#question .lose")
    relay.wait(100)
    assert (guest.name, guest.link, guest.memo, guest.wake) == ("home", None, None, None)
    assert status(host) == "Ben has left. Send this link to a friend."

    guest = relay.join(host.invitation)
    host.leave()
    relay.wait(100)
    assert "table is closed" in status(guest)
    assert ways_on(guest) == ["Home"]


def test_a_result_stays_when_the_host_leaves():
    relay = Relay()
    host, guest = relay.start(("handicap", "-10"))
    relay.play_out(host)
    host.leave()
    relay.wait(100)
    assert guest.name == "result"
    assert "table is closed" in guest.page.text("#result .note")
    assert "Rematch" not in ways_on(guest)
    assert guest.page.text("#result .onward") == "Home"
    guest.click("#result .onward button")
    assert guest.name == "home"


def test_nobody_waits_for_ever():
    relay = Relay()
    host, guest = relay.start()
    guest.online = False
    relay.wait(PATIENCE_MS + 2000)
    assert status(host).startswith("The connection to Ben was lost.")
    assert status(guest) == "The connection to your friend was lost."
    guest.online = True
    guest.click("#lobby .try-again")
    relay.wait(500)
    assert host.page.text("#lobby .go-on") == "Start"


def test_a_friend_who_closed_their_tab_in_mid_deal_can_be_let_in_again_at_once():
    relay = Relay()
    host = relay.invite()
    link = host.invitation
    guest = relay.join(link)
    host.press("go-on")
    relay.until_all("playing")
    guest.show(False)
    relay.tabs.remove(guest)
    guest = relay.join(link)
    assert "Back to the lobby" not in ways_on(host)
    relay.wait(LOST_MS + 500)
    host.click("#held .stop-waiting")
    relay.wait(500)
    assert status(guest) == "Waiting for Ann to start."


def test_no_relay_answers():
    relay = Relay()
    relay.answers = False
    host = relay.invite()
    relay.wait(RELAY_MS + 1000)
    assert status(host).startswith("No relay server answers.")
    relay.answers = True
    host.click("#lobby .try-again")
    relay.wait(100)
    assert host.invitation.startswith("#join=")


@pytest.mark.parametrize(("cause", "words"), [("missing", "downloaded"), ("insecure", "https")])
def test_a_line_that_cannot_open_says_why(cause, words):
    host = Relay().invite()
    host.send("line-failed", cause=cause)
    assert words in status(host)


def test_an_old_link():
    relay = Relay()
    host = relay.invite()
    link = host.invitation
    host.back()
    guest = relay.join(link)
    relay.wait(PATIENCE_MS + 1000)
    assert "ask for a new one" in status(guest)


def test_a_cut_link_is_named_and_a_dressed_one_works():
    relay = Relay()
    link = relay.invite().invitation
    assert "cut short" in LiveTab(relay, link[:-3]).page.text("#error .cause")
    for dressed in (link.upper(), f"{link}).", f"{link}?fbclid=x", link.replace("=", "%3D")):
        assert LiveTab(relay, dressed).name == "join"


def test_a_link_opened_twice_finds_the_table_full_until_the_host_adds_a_seat():
    relay = Relay()
    host = relay.invite()
    link = host.invitation
    guest = relay.join(link)
    again = relay.join(link, storage=guest.storage)
    assert status(again).startswith("This table is full. If you opened the link twice")
    host.press("seats", "3")
    relay.wait(1500)
    assert status(again) == "Waiting for Ann to start."
    host.enter(link)
    assert (host.name, host.notice) == ("lobby", "You are at this table already.")


def test_a_newcomer_who_is_promised_a_seat_waits_out_a_long_match_but_not_for_ever(monkeypatch):
    monkeypatch.setattr("speed.match.live.limits.INVITATION_MS", 2 * PATIENCE_MS)
    relay = Relay()
    host, _guest = relay.pair(("seats", "3"), ("first_to", "3"), ("handicap", "-10"))
    link = host.invitation
    host.click("#lobby .go-on")
    relay.until_all("playing")
    relay.play_out(host)
    late = relay.join(link, "Cy")
    relay.wait(PATIENCE_MS + LOST_MS)
    assert status(late) == "A match is under way. You will get a seat when it ends."
    relay.wait(PATIENCE_MS)
    assert status(late) == "The match at this table is still going on. Try again later."
    assert "Try again" in ways_on(late)


def test_a_pause_that_comes_as_the_deal_ends_holds_nobody_up():
    relay = Relay(delay=100)
    host, guest = relay.start(("handicap", "-10"))
    while host.deal.winner is None:
        relay.wait(120)
        host.play()
    guest.press("pause")
    relay.until_all("result")
    relay.wait(1000)
    assert host.page.text("#result .note") == ""


def test_a_copied_tab_takes_over():
    relay = Relay()
    _, guest = relay.pair()
    copy = LiveTab(relay, memo=guest.memo, storage=guest.storage)
    relay.wait(1500)
    assert ("another tab" in status(guest), status(copy)) == (True, "Waiting for Ann to start.")


@pytest.mark.parametrize(("step", "which"), [(1, "a newer"), (-1, "an older")])
def test_another_version_is_named_on_both_sides(step, which):
    relay = Relay()
    host = relay.invite()
    host.online = False
    guest = relay.join(host.invitation)
    for tab in (host, guest):
        tab.send("heard", text=json.dumps([VERSION + step]), direct=False)
        assert f"{which} version" in status(tab)
