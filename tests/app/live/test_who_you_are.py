"""A person can say who they are at any time, and unsay it, and nobody is taken for anybody else."""

import pytest

from tests.app.live.friends import HOUR_MS, NAMES, SETTLE_MS, SHORT, LiveTab, Relay


def after_a_win_each(relay):
    """Gives the link, and Ann alone in the lobby. Ben's phone has been switched off."""
    ann, ben = relay.pair(SHORT)
    for winner in (ann, ben):
        relay.deal(winner)
    ben.close()
    return ann.invitation, ann, ben


def test_a_friend_on_a_new_phone_is_not_dealt_in_before_they_have_answered():
    relay = Relay()
    link, ann, _ben = after_a_win_each(relay)
    benny = relay.join(link, "Benny")
    ann.choose("Start")
    relay.wait(30_000)
    assert (benny.name, benny.buttons[:2]) == ("lobby", ["I’m Ben", "I’m new"])
    assert ann.status == "Waiting for Benny…"
    benny.choose("I’m new")
    relay.until_all("playing")


@pytest.mark.parametrize("how", ["says so", "imports"])
def test_someone_who_has_played_under_another_name_keeps_every_win(how):
    relay = Relay()
    link, ann, ben = after_a_win_each(relay)
    benny = relay.join(link, "Benny")
    benny.choose("I’m new")
    relay.deal(benny)
    assert ann.wins == {"Ann": 1, "Ben": 1, "Benny": 1}
    if how == "says so":
        benny.set_options()
        benny.choose("I’m Ben")
        assert "Your 1 win will count for Ben." in benny.page.text("#question .words")
        benny.click("#question .lose")
    else:
        benny.leave()
        benny.go("moving")
        benny.import_file(ben.store.export())
        benny.go("live")
        assert benny.texts("[data-room] .title") == ["Ann, Benny"]
        benny.click("[data-room]")
    relay.wait(SETTLE_MS)
    assert ann.wins == benny.wins == {"Ann": 1, "Ben": 2}
    assert ann.texts("#lobby .tonight") == ["2", "1"]


def test_someone_who_has_been_two_people_joins_them_up_from_a_third_browser():
    relay = Relay()
    link, ann, _ben = after_a_win_each(relay)
    benny = relay.join(link, "Benny")
    benny.choose("I’m new")
    relay.deal(benny)
    benny.close()
    third = relay.join(link)
    third.say("I’m Ben")
    third.set_options()
    third.say("I’m also Benny")
    relay.wait(SETTLE_MS)
    assert ann.wins == {"Ann": 1, "Ben": 2}
    third.close()
    benny = relay.join(link, storage=benny.storage)
    benny.set_options()
    benny.choose("I’m new")
    relay.wait(SETTLE_MS)
    assert ann.wins == {"Ann": 1, "Ben": 1, "Benny": 1}


def test_a_wrong_claim_asks_first_renames_nobody_and_is_taken_back_whole():
    relay = Relay()
    link, ann, ben = after_a_win_each(relay)
    fay = relay.join(link, "Fay")
    fay.choose("I’m Ben")
    assert fay.page.text("#question .title") == "Are you Ben?"
    fay.click("#question .lose")
    relay.deal(fay)
    assert ann.wins == {"Ann": 1, "Ben": 2}

    ben = relay.join(link, storage=ben.storage)
    assert (ben.wins, fay.buttons) == ({"Ann": 1, "Ben": 2}, ["I’m new", "Carry on here"])
    fay.say("I’m new")
    relay.wait(SETTLE_MS)
    assert ann.wins == ben.wins == fay.wins == {"Ann": 1, "Ben": 1, "Fay": 1}


def test_someone_whose_seat_was_taken_by_a_slip_has_it_back_without_a_tap():
    relay = Relay()
    ann, eve, fay = relay.gather(["Ann", "Eve", "Fay"])
    fay.set_options()
    fay.choose("I’m Eve")
    assert fay.page.text("#question .words").startswith("Eve is here now in another browser")
    fay.click("#question .lose")
    relay.wait(SETTLE_MS)
    assert (list(ann.wins), eve.buttons) == (["Ann", "Eve"], ["Carry on here"])
    fay.set_options()
    fay.say("I’m new")
    relay.wait(SETTLE_MS)
    assert list(ann.wins) == list(eve.wins) == ["Ann", "Eve", "Fay"]
    assert "Start" in eve.buttons


def test_a_name_that_is_typed_after_saying_who_you_are_is_yours_everywhere():
    relay = Relay()
    link, ann, _ben = after_a_win_each(relay)
    ben = relay.join(link)
    ben.say("I’m Ben")
    ben.set_options(("name", "Benjamin"))
    relay.wait(SETTLE_MS)
    assert list(ann.wins) == ["Ann", "Benjamin"]


def test_someone_who_met_everyone_yesterday_is_not_asked_who_they_are_today():
    relay = Relay()
    ann, _ben, cat = relay.gather(["Ann", "Ben", "Cat"])
    link = ann.invitation
    relay.next_evening()
    assert "I’m new" not in relay.join(link, storage=cat.storage).buttons


def test_namesakes_are_told_apart_in_the_lobby_its_options_the_deal_and_the_list():
    relay = Relay()
    ann, sam, other = relay.gather(["Ann", "Sam", "S\u0430m"], ("seats", "3"))
    names = ["Ann", "Sam", "S\u0430m\u00a02"]
    assert list(ann.wins) == list(sam.wins) == list(other.wins) == names
    ann.set_options()
    assert ann.texts("#room .seats button") == ann.texts("#room .movers .name") == names[1:]
    ann.back()
    other.choose("Start")
    relay.until_all("playing")
    assert sorted(ann.texts("#board .seat .name")) == names
    ann.leave()
    ann.go("live")
    assert ann.texts("[data-room] .title") == [", ".join(names[1:])]


def test_whoever_had_a_name_first_keeps_it():
    relay = Relay()
    ann, sam = relay.gather(["Ann", "Sam"], SHORT)
    relay.deal(sam)
    relay.wall -= 24 * HOUR_MS
    relay.join(ann.invitation, "Sam").choose("I’m new")
    ann.set_options()
    ann.say("Sam")
    relay.wait(SETTLE_MS)
    sam.choose("Join again")
    ann.press("name", "Sam")
    ann.back()
    relay.wait(SETTLE_MS)
    assert ann.wins == sam.wins == {"Sam\u00a03": 0, "Sam\u00a02": 0, "Sam": 1}


def test_namesakes_are_told_apart_on_one_device():
    tab = LiveTab(Relay(), "#live")
    tab.choose("Options")
    tab.press("first-name", "Sam")
    tab.press("second-name", "Sam")
    tab.press("deal")
    tab.start()
    assert sorted(each.text for each in tab.page.all("#board .seat .name")) == ["Sam", "Sam\u00a02"]


def test_someone_who_sits_out_is_still_out_after_a_reload_but_not_tomorrow():
    relay = Relay()
    ann, _ben, _cat = relay.gather(["Ann", "Ben", "Cat"])
    link = ann.invitation
    ann.choose("Sit out")
    ann = ann.reload()
    relay.wait(SETTLE_MS)
    assert "Deal me in" in ann.buttons
    relay.next_evening()
    assert "Deal me in" not in relay.join(link, storage=ann.storage).buttons


@pytest.mark.parametrize("action", [("name", "B"), ("copy",), ("options",)])
@pytest.mark.parametrize("ms_after_start", [-100, 10])
def test_someone_in_the_middle_of_something_is_not_dealt_in(action, ms_after_start):
    relay = Relay()
    ann = relay.invite()
    ben = LiveTab(relay, ann.invitation)
    ben.choose("Join")
    relay.wait(SETTLE_MS)
    steps = [lambda: ann.choose("Start"), lambda: ben.press(*action)]
    first, second = steps if ms_after_start > 0 else steps[::-1]
    first()
    relay.wait(abs(ms_after_start))
    second()
    assert not relay.wait(3000, lambda: ben.name not in ("lobby", "room"))
    assert (ann.name, ann.texts("#lobby .doing")[1]) == ("lobby", "Not ready")
    if ben.name == "room":
        ben.back()
    relay.until_all("playing")


def test_a_wrong_also_is_taken_back_alone_and_its_victim_is_asked():
    relay = Relay()
    ann, eve, fay = relay.gather(["Ann", "Eve", "Fay"], SHORT)
    link, apart = ann.invitation, {"Ann": 0, "Eve": 1, "Fay": 0}
    relay.deal(eve)
    eve.close()
    fay.close()
    fay = relay.join(link)
    fay.say("I’m Fay")
    fay.set_options()
    fay.say("I’m also Eve")
    relay.wait(SETTLE_MS)
    assert ann.wins == {"Ann": 0, "Fay": 1}
    fay.set_options()
    fay.choose("I’m not Eve")
    relay.wait(SETTLE_MS)
    assert ann.wins == apart

    fay.set_options()
    fay.say("I’m also Eve")
    eve = relay.join(link, storage=eve.storage)
    assert eve.buttons[:2] == ["I’m Fay", "I’m new"]
    assert ann.wins == eve.wins == fay.wins == apart, "both are here, so neither is thrown out"
    eve.choose("I’m new")
    assert "I’m Fay" not in eve.buttons


@pytest.mark.parametrize(
    ("answer", "wins"), [("I’m new", {"Eve": 1, "Fay": 0}), ("I’m Fay", {"Fay": 1})]
)
def test_a_wrong_also_is_unsaid_from_any_of_its_victims_browsers(answer, wins):
    relay = Relay()
    ann, *others = relay.gather(["Ann", "Eve", "Fay"], SHORT)
    link = ann.invitation
    relay.deal(others[0])
    for tab in others:
        tab.close()
    eve = relay.join(link)
    eve.say("I’m Eve")
    relay.wait(SETTLE_MS)
    eve.close()
    fay = relay.join(link)
    fay.say("I’m Fay")
    fay.set_options()
    fay.say("I’m also Eve")
    relay.wait(SETTLE_MS)
    fay.close()
    relay.wait(10_000)
    eve = relay.join(link, storage=eve.storage)
    eve.choose(answer) if answer == "I’m new" else eve.say(answer)
    relay.wait(SETTLE_MS)
    assert ann.wins == eve.wins == {"Ann": 0} | wins
    assert answer not in eve.buttons


def test_someone_who_is_shut_out_of_a_full_room_can_say_and_unsay_who_they_are():
    relay = Relay()
    ann, ben, *_others = relay.gather(NAMES)
    link = ann.invitation
    ben.leave()
    ben = relay.join(link, "Benny")
    ben.choose("I’m new")
    assert ben.buttons == ["I’m Ben"]
    ben.say("I’m Ben")
    relay.wait(SETTLE_MS)
    assert list(ben.wins) == NAMES
    ben.leave()
    ann.set_options()
    ann.say("Ben")
    relay.join(link, "Ivy")
    ben = relay.join(link, storage=ben.storage)
    assert (ben.status.startswith("This room has eight people"), ben.buttons) == (True, ["I’m new"])
    ben.say("I’m new")
    assert ben.buttons == []
