"""A deal of one's own, played without leaving the room."""

import pytest

from speed.race.room.turns import PASSED_OVER_MS
from tests.app.live.friends import SETTLE_MS, SHORT, LiveTab, Relay
from tests.shim.fake import TITLE


def race_the_ghost(relay):
    ann, ben = relay.start(SHORT)
    relay.play_out(ann)
    ben.press("review")
    ben.press("again")
    ben.start()
    return ann, ben


def test_racing_ones_ghost_keeps_the_room():
    relay = Relay()
    ann, ben = race_the_ghost(relay)
    assert (ben.name, ben.link) == ("playing", "relay")
    ben.press("pause")
    assert "Home" not in ben.buttons
    ben.choose("Lobby")
    relay.wait(SETTLE_MS)
    ann.choose("Rematch")
    relay.until_all("playing")
    assert ben.page.all('#board [data-seat="1"] .name')[0].text == "Ann"


def test_screens_that_were_open_before_the_room_do_not_lead_out_of_it():
    relay = Relay()
    ann, ben = relay.invite(), LiveTab(relay, "#daily")
    ben.start()
    ben.enter(ann.invitation)
    ben.choose("Join")
    ben.enter("#daily")
    ben.start()
    relay.play_out(ben)
    assert ben.page.all("#result .medal:not([hidden])")
    assert ben.link == "relay"


def play_a_little(relay, tab, cards=5):
    for _ in range(cards):
        tab.play()
        relay.wait(200)


def calls(tab):
    return sum(each["name"] == "call" for each in tab.done("sound"))


def cards_left(tab):
    return int(tab.page.find('#board [data-zone="seat"][data-seat="0"]').get("data-left"))


def begin(relay, tab, offer):
    tab.choose(offer)
    tab.start()
    play_a_little(relay, tab)
    return tab


def test_someone_alone_is_offered_a_deal_and_two_friends_are_not():
    relay = Relay()
    ann = relay.invite()
    assert {"Sprint", "Daily deal"} <= set(ann.buttons)
    ben = relay.join(ann.invitation, "Ben")
    assert not {"Sprint", "Daily deal"} & {*ann.buttons, *ben.buttons}
    assert (calls(ann), ann.title) == (0, TITLE)


def test_a_friend_who_comes_calls_but_the_sprint_runs_on_and_sets_a_best():
    relay = Relay()
    ann = relay.invite()
    link = ann.invitation
    begin(relay, ann, "Sprint")
    ben = LiveTab(relay, link)
    ben.press("name", "Ben")
    ben.choose("Join")
    assert relay.wait(SETTLE_MS, lambda: calls(ann))
    play_a_little(relay, ann)
    assert ann.page.text("#said") == "Here with you: Ben."
    assert ann.title == f"Here with you: Ben. · {TITLE}"
    play_a_little(relay, ann, 10)
    assert ann.page.text("#said") == "", "it does not stay over the table"

    ben.choose("Start")
    play_a_little(relay, ann)
    assert (ann.name, ben.name, calls(ann)) == ("playing", "lobby", 2)
    assert ann.title.startswith("Ben is ready to play.")
    relay.play_out(ann)
    assert "Your best" in ann.page.text("#result .figures")
    assert ann.page.text("#result .onward .primary") == "Go to the lobby"
    ann.choose("Go to the lobby")
    assert ann.title == TITLE
    relay.until_all("playing")


def test_a_daily_first_try_that_is_left_for_a_friend_is_finished_afterwards():
    relay = Relay()
    ann = relay.invite()
    link = ann.invitation
    left = cards_left(begin(relay, ann, "Daily deal"))
    ann.press("pause")
    ben = relay.join(link, "Ben")
    assert ann.page.text("#said") == "Here with you: Ben."
    ann.choose("Lobby")
    ben.choose("Start")
    relay.until_all("playing")
    relay.play_out(ben, ann)
    ben.leave()
    ann.back()
    relay.wait(SETTLE_MS)

    assert not {"Sprint", "Daily deal"} & {*ann.buttons}, "a Sprint would take its place"
    ann.choose("Your paused deal")
    ann.resume()
    assert cards_left(ann) == left
    relay.play_out(ann)
    assert ann.page.all("#result .medal:not([hidden])")
    ann.back()
    assert {"Sprint", "Daily deal", "Your paused deal"} & {*ann.buttons} == {"Sprint"}


def test_a_hidden_tab_is_called_once_when_a_friend_comes_however_they_come_and_go():
    relay = Relay()
    ann = relay.invite()
    ann.show(False)
    ben = relay.join(ann.invitation, "Ben")
    for shown in (False, True, False):
        ben.show(shown)
        relay.wait(SETTLE_MS)
    assert (calls(ann), ann.title) == (1, f"Here with you: Ben. · {TITLE}")
    ann.show(True)
    assert ann.title == TITLE


def test_a_call_is_taken_back_when_the_friend_leaves_and_the_next_friend_calls_again():
    relay = Relay()
    ann = relay.invite()
    ann.show(False)
    relay.join(ann.invitation, "Ben").leave()
    relay.wait(SETTLE_MS)
    assert ann.title == TITLE
    relay.join(ann.invitation, "Cat")
    assert (calls(ann), ann.title) == (2, f"Here with you: Cat. · {TITLE}")


def four_with_a_deal_under_way(relay):
    tabs = relay.gather(["Ann", "Ben", "Cat", "Dev"], SHORT)
    tabs[0].choose("Start")
    relay.until_all("playing")
    return tabs


def next_deal(relay, winner, rival):
    winner.choose("Next deal")
    assert relay.wait(30_000, lambda: rival.name == winner.name == "playing")
    assert not rival.is_watching


@pytest.mark.parametrize("how", ["hidden", "choosing a Sprint"])
def test_someone_far_down_the_queue_is_called_when_next_and_keeps_their_turn(how):
    relay = Relay()
    ann, _ben, cat, dev = four_with_a_deal_under_way(relay)
    assert ("Sprint" in cat.buttons, "Sprint" in dev.buttons) == (False, True)
    dev.show(False) if how == "hidden" else dev.choose("Sprint")
    relay.wait(SETTLE_MS)
    assert not calls(dev)
    relay.play_out(ann)
    assert (calls(dev), dev.title) == (1, f"You are next. · {TITLE}")
    next_deal(relay, ann, cat)
    relay.play_out(ann)
    assert (calls(dev), dev.title) == (2, f"It’s your turn. · {TITLE}")
    dev.show(True) if how == "hidden" else dev.back()
    next_deal(relay, ann, dev)


@pytest.mark.parametrize("link", ["#daily", "#table=2&first-to=2"])
def test_a_watcher_is_offered_no_deal_that_would_cost_them_the_one_that_waits(link):
    relay = Relay()
    ann, *_others = relay.gather(["Ann", "Ben", "Cat"], SHORT)
    dev = LiveTab(relay, link)
    dev.start()
    if link != "#daily":
        relay.play_out(dev)
        dev.press("onward", "0")
        relay.wait(5000, lambda: dev.name == "playing")
    play_a_little(relay, dev)
    left = cards_left(dev)
    dev.enter(ann.invitation)
    dev.press("name", "Dev")
    dev.choose("Join")
    relay.wait(SETTLE_MS)
    ann.choose("Start")
    relay.until_all("playing")
    assert not {"Sprint", "Daily deal"} & {*dev.buttons}
    dev.choose("Your paused deal")
    dev.resume()
    assert (dev.is_watching, cards_left(dev), dev.link) == (False, left, "relay")


def test_the_others_play_on_without_someone_who_finishes_a_run_and_is_then_first_in_line():
    relay = Relay()
    ann, ben, cat, dev = four_with_a_deal_under_way(relay)
    dev.choose("Sprint")
    relay.play_out(ann)
    next_deal(relay, ann, cat)
    relay.play_out(ann)
    dev.start()
    ann.choose("Next deal")
    while ben.name != "playing":
        dev.play()
        relay.wait(1500)
    assert (dev.name, ben.is_watching) == ("playing", False)
    relay.play_out(dev)
    assert "Your best" in dev.page.text("#result .figures")
    dev.choose("Go to the lobby")
    relay.play_out(ann)
    next_deal(relay, ann, dev)


def test_the_others_wait_only_once_for_a_hidden_tab_that_does_not_answer():
    relay = Relay()
    ann, ben, cat = relay.gather(["Ann", "Ben", "Cat"], SHORT)
    ben.show(False)
    relay.wait(SETTLE_MS)
    ann.choose("Start")
    relay.wait(PASSED_OVER_MS - SETTLE_MS)
    assert (ann.name, calls(ben)) == ("lobby", 1)
    assert relay.wait(3 * SETTLE_MS, lambda: cat.name == "playing")
    relay.play_out(ann)
    for tab in (ann, cat):
        tab.press("onward", "0")
    assert relay.wait(2 * SETTLE_MS, lambda: cat.name == "playing")


def test_someone_who_asked_for_a_rematch_and_then_raced_their_ghost_is_not_dealt_in():
    relay = Relay()
    ann, ben = relay.start(SHORT)
    relay.play_out(ann)
    ben.choose("Rematch")
    ben.press("review")
    ben.press("again")
    ben.start()
    ann.choose("Rematch")
    relay.wait(SETTLE_MS)
    assert (ann.name, ann.status) == ("result", "Waiting for Ben…")
    assert (ben.name, ben.title) == ("playing", f"Ann is ready to play. · {TITLE}")


def test_a_live_deal_that_a_returning_player_hears_of_late_waits_for_their_run():
    relay = Relay()
    ann, ben = relay.pair(SHORT)
    link = ann.invitation
    ann.choose("Start")
    relay.until_all("playing")
    ben.kill()
    ben = LiveTab(relay, link, storage=ben.storage)
    ben.online = False
    ben.choose("Join")
    relay.wait(100)
    begin(relay, ben, "Sprint")
    ben.online = True
    play_a_little(relay, ben, 20)
    assert (ben.name, ann.status) == ("playing", "Ben has paused.")
    relay.play_out(ben)
    assert "Your best" in ben.page.text("#result .figures")
    ben.choose("Go to the lobby")
    relay.until_all("playing")


@pytest.mark.parametrize("offer", ["Sprint", "Daily deal"])
def test_a_reload_comes_back_to_the_deal_and_the_room_and_calls_again(offer):
    relay = Relay()
    ann = relay.invite()
    link = ann.invitation
    left = cards_left(begin(relay, ann, offer))
    ben = relay.join(link, "Ben")
    ann = ann.reload().reload()
    ben.choose("Start")
    relay.wait(SETTLE_MS)
    assert (ann.name, ann.link, cards_left(ann)) == ("paused", "relay", left)
    assert ann.title.startswith("Ben is ready to play.")
    ann.resume()
    relay.play_out(ann)
    assert offer == "Sprint" or ann.page.all("#result .medal:not([hidden])")
    ann = ann.reload()
    assert ann.name == "lobby"


@pytest.mark.parametrize("deed", ["move", "clear"])
def test_a_run_outlasts_a_move_of_the_room_or_the_loss_of_a_seat(deed):
    relay = Relay()
    ann = relay.invite()
    link = ann.invitation
    begin(relay, ann, "Sprint")
    ben = relay.join(link, "Ben")
    ben.set_options()
    ben.click(f'[data-press="{deed}"]')
    if ben.name == "question":
        ben.press("lose")
    play_a_little(relay, ann, 20)
    relay.play_out(ann)
    assert "Your best" in ann.page.text("#result .figures")
    ann.back()
    assert ann.name == "lobby"
    if deed == "move":
        assert ann.invitation == ben.invitation != link
    else:
        assert "cleared your seat" in ann.status
