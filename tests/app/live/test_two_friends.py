"""Two friends in a room, from the invitation to the rematch, as each one's page shows it."""

import json
from itertools import product

import pytest

from speed.app.save.outfit import Outfit
from speed.app.save.progress import Progress
from speed.app.save.replays import Replays
from speed.app.save.set_ups import Solo
from speed.engine.rules import LATE_MS, Rules
from tests.app.live.friends import SETTLE_MS, SHORT, Relay


def tops(tab):
    return [pile.get("data-card") for pile in tab.page.all('[data-zone="centre"]')]


def sections(tab):
    return json.loads(tab.storage["save"])["sections"]


def test_two_friends_need_only_invite_join_and_start():
    relay = Relay()
    ann = relay.invite()
    assert (ann.status, "Start" in ann.buttons) == ("Send this link to a friend.", False)
    assert ann.done("draw-code")[0]["text"] == ann.page.text("[data-invite]")
    ben = relay.join(ann.invitation, "Ben")
    for tab in (ann, ben):
        assert tab.wins == {"Ann": 0, "Ben": 0}
        assert tab.buttons == ["Options", "Share", "Copy link", "Start"]
    assert (ann.link, ann.page.text("#lobby .connection")) == ("relay", "Through a relay: 30 ms")
    ben.choose("Start")
    relay.until_all("playing")


def test_each_sees_their_own_hand_nearest_and_the_others_outfit():
    relay = Relay()
    ann, ben = relay.pair(("seats", "3"))
    ann.put(Outfit(face="fox", deck="night"))
    ann.choose("Start")
    relay.until_all("playing")
    assert ann.texts("#board .seat .name") == ["Ben", "Grandpa Joe", "Ann"]
    assert ben.texts("#board .seat .name") == ["Grandpa Joe", "Ann", "Ben"]
    shown = ben.page.all("[data-zone=hand][data-card]")
    assert [slot.get("data-seat") for slot in shown] == ["0"] * 5
    assert [slot.get("data-card") for slot in shown] == ben.deal.seats[1].hand
    seat = ben.page.find('#board .seat[data-seat="2"]')
    face = ben.page.find(".portrait", seat).get("data-who")
    assert (seat.get("data-deck"), face) == ("night", "fox")


def test_an_overtaken_play_shows_at_once_then_flies_back_free_with_a_sign():
    relay = Relay(delay=200)
    ann, ben = relay.start()
    for _ in range(200):
        ann.play()
        relay.wait(50)
        before, left = tops(ben), ben.deal.seats[1].left
        if ben.play():
            assert ben.deal.seats[1].left == left - 1
            assert tops(ben) != before
        ben.effects.clear()
        relay.wait(400)
        flew_back = any("data-pile" in each["start"] for each in ben.done("fly"))
        if ben.deal.seats[1].left == left and flew_back:
            break
    assert ben.page.text('#board .seat[data-seat="0"] .sign') == "Their card was first"
    assert not ben.deal.is_tied(1)
    assert tops(ben) == tops(ann)


def contested_table():
    """Give two players, and a play for each on one pile, of which only the first can stand."""
    for seed in range(99):
        relay = Relay(delay=10, seed=seed)
        ann, ben = relay.start()
        deal = ann.deal
        for ours, theirs in product(deal.view(0).plays(), deal.view(1).plays()):
            cards = deal.seats[0].hand[ours.slot], deal.seats[1].hand[theirs.slot]
            if ours.pile == theirs.pile and not deal.rules.goes(*cards):
                return relay, (ann, ours), (ben, theirs)
    raise AssertionError("no deal opens with a race")


@pytest.mark.parametrize(("heard_after", "left"), [(50, [19, 20]), (LATE_MS + 11, [20, 19])])
def test_a_touch_that_came_first_wins_though_the_friends_card_was_heard_of_sooner(
    heard_after, left
):
    relay, (ann, ours), (ben, theirs) = contested_table()
    relay.wait(500)
    touched = relay.now - ann.born
    relay.wait(10)
    ben.drop(theirs.slot, theirs.pile)
    relay.wait(heard_after - 10)
    assert ann.deal.seats[1].left == 19
    ann.drop(ours.slot, ours.pile, acted=touched)
    relay.wait(400)
    assert [[seat.left for seat in tab.deal.seats] for tab in (ann, ben)] == [left, left]
    assert [ann.deal.is_tied(seat) for seat in (0, 1)] == [False, False]


def test_no_result_shows_until_it_is_certain_and_the_table_stays_meanwhile():
    relay = Relay(delay=300)
    ann, ben = relay.start(SHORT)
    while ann.deal.winner is None:
        if not ann.play():
            relay.wait(100)
    relay.wait(250)
    assert (ann.name, ann.page.all('#board [data-mood="won"]')) == ("playing", [])
    seen = set()
    relay.wait(2000, lambda: seen.update({ann.name, ben.name}))
    assert seen == {"playing", "result"}
    results = [tab.page.find("[data-result]").get("data-result") for tab in (ann, ben)]
    assert results == ["won", "lost"]


def test_a_rematch_is_one_tap_each_and_the_score_runs_on():
    relay = Relay()
    ann, ben = relay.start(SHORT)
    relay.play_out(ann)
    ben.choose("Rematch")
    relay.wait(100)
    assert ben.status.startswith("Waiting for Ann…")
    assert ann.status.startswith("Ben is ready to play.")
    assert ann.announcement == "Ben is ready to play."
    assert [len(tab.page.all("#result [aria-pressed]")) for tab in (ann, ben)] == [0, 1]
    ann.choose("Rematch")
    seen = set()
    relay.wait(9000, lambda: seen.add(ben.name) or ben.name == "playing")
    assert seen == {"result", "countdown", "playing"}
    relay.play_out(ann)
    assert ben.texts("#result .score .won") == ["2", "0"]


def test_a_rematch_that_is_asked_for_is_told_to_someone_in_review():
    relay = Relay()
    ann, ben = relay.start(SHORT)
    relay.play_out(ann)
    ben.choose("Review")
    ann.choose("Rematch")
    relay.wait(5000)
    assert (ben.name, ben.page.text("#said")) == ("review", "Ann is ready to play.")


def test_new_rules_are_shown_before_anyone_is_dealt_into_them_and_keep_the_score():
    relay = Relay()
    ann, ben = relay.start(SHORT)
    relay.play_out(ann)
    ann.back()
    ann.set_options(("jokers", True))
    ann.back()
    ann.choose("Start")
    relay.wait(30_000)
    assert (ann.status, ben.name) == ("Waiting for Ben…", "result")
    assert ben.status.startswith("The rules have changed.")
    ben.choose("See the rules")
    relay.wait(1000)
    assert "Jokers are wild." in ben.page.text("#lobby .briefing")
    assert (ben.name, ben.wins) == ("lobby", {"Ann": 1, "Ben": 0})
    relay.until_all("playing")


def test_a_match_under_classic_rules_counts_its_deals():
    relay = Relay()
    ann, ben = relay.start(SHORT, ("classic", True), ("first_to", "2"))
    relay.play_out(ann, ben)
    assert (ben.page.text("#result .title"), ben.buttons[0]) == ("Ann takes deal 1", "Next deal")
    relay.rematch()
    relay.play_out(ann, ben)
    assert (ben.page.text("#result .title"), ben.buttons[0]) == ("Ann wins the match", "Rematch")


def test_japanese_rules_are_named_in_the_lobby_and_lay_both_hands_open():
    relay = Relay()
    ann, ben = relay.pair(("japanese", True))
    assert "Japanese" in ben.page.text("#lobby .summary")
    ben.choose("Start")
    relay.until_all("playing")
    assert len(ann.page.all("[data-zone=hand][data-card]")) == 8
    relay.play_out(ann, ben)


def test_lopsided_deals_bring_the_offer_of_a_handicap_for_this_room_alone():
    relay = Relay()
    ann, ben = relay.start()
    relay.play_out(ann)
    relay.rematch()
    relay.play_out(ann)
    assert ben.buttons[:2] == ["Rematch", "Give Ben a head start"]
    assert len(ben.buttons) <= 5
    shares = ben.status.partition("A handicap would even things up. ")[2]
    ben.choose("Give Ben a head start")
    relay.wait(100)
    ann.choose("See the rules")
    assert ann.page.text("#lobby .briefing") == shares
    ann.choose("Start")
    relay.until_all("playing")
    more, fewer = (seat.left for seat in ann.deal.seats)
    assert shares == f"Ann: {more} cards. Ben: {fewer} cards."
    assert more > fewer
    assert ann.store[Solo] == ben.store[Solo] == Solo()


def test_a_rooms_single_rules_are_folded_away_and_counted():
    ann = Relay().invite()
    ann.press("options")
    assert (ann.can_press("classic"), ann.can_press("jokers")) == (True, False)
    ann.unfold("jokers")
    ann.press("jokers", True)
    assert ann.page.text("#room .some") == "1 on"


def test_a_new_room_takes_nothing_from_the_solo_set_up():
    relay = Relay()
    ann = relay.invite()
    ann.put(Solo(options=("jokers",), handicap=5, seats=3))
    ann.back()
    ann.press("invite")
    relay.wait(100)
    relay.join(ann.invitation, "Ben").choose("Start")
    relay.until_all("playing")
    assert ann.deal.rules == Rules()


def test_an_arrival_is_heard_and_read_out():
    ann, ben = Relay().pair()
    assert (ann.announcement, ben.announcement) == ("Here with you: Ben.", "Here with you: Ann.")
    assert [sound["name"] for sound in ann.done("sound")] == ["go"]


def test_a_friend_who_skips_the_name_can_give_one_later_and_look_up_the_rules():
    relay = Relay()
    ann = relay.invite()
    friend = relay.join(ann.invitation)
    assert list(ann.wins) == ["Ann", "Player\u00a02"]
    for typed in ("B", "Be", "Ben"):
        friend.press("name", typed)
    friend.go("help")
    relay.wait(SETTLE_MS)
    assert list(ann.wins) == ["Ann", "Ben"]
    ann.set_options(("name", "Annie"))
    friend.back()
    relay.wait(SETTLE_MS)
    assert list(friend.wins) == ["Annie", "Ben"]


def test_a_reaction_shows_to_everyone_for_a_moment():
    relay = Relay()
    ann, ben = relay.pair()
    ben.press("react", "hello")
    relay.wait(100)
    assert ann.page.text("#said") == ben.page.text("#said") == "Ben: Hello!"
    relay.wait(4000)
    assert ann.page.text("#said") == ""


@pytest.mark.parametrize("seat", [0, 1])
def test_a_live_deal_saves_only_itself_and_is_reviewed_from_ones_own_seat(seat):
    relay = Relay()
    tabs = relay.start(SHORT)
    before = sections(tabs[seat])
    relay.play_out(*tabs)
    changed = {key for key, after in sections(tabs[seat]).items() if after != before.get(key)}
    assert changed == {"rooms", "replays", "days", "progress", "tapping"}
    assert tabs[seat].storage.keys() == {"save"}

    tab = tabs[seat].reload()
    relay.wait(SETTLE_MS)
    assert (tab.name, len(tab.store[Replays].recent)) == ("lobby", 1)
    tab.go("replays")
    assert ["Ben", "Ann"][seat] in tab.page.text("#replays .deal .title")
    tab.click("#replays .deal")
    assert tab.page.text('#review [aria-pressed="true"]') == ["Ann", "Ben"][seat]


def test_a_live_deal_under_the_standard_rules_counts_towards_each_players_own_pace():
    relay = Relay()
    ann, ben = relay.start()
    for turn in range(2000):
        if ann.name == "result":
            break
        for tab, every in ((ann, 5), (ben, 8)):
            if tab.name == "playing" and not turn % every:
                tab.play()
        relay.wait(100)
    relay.wait(1000)
    [quick], [slow] = (tab.store[Progress].lines for tab in (ann, ben))
    assert 0 < quick.pace_ms < slow.pace_ms
