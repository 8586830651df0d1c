"""What a room shows of its evenings, held to what really happened in them."""

import pytest

from speed.engine.rules import Rules
from speed.race.room.evening import EVENING_GAP, MINUTE_MS
from speed.race.room.limits import LOST_MS
from speed.race.room.room import Membership
from speed.race.room.terms import Handicap
from speed.race.room.turns import PASSED_OVER_MS
from tests.race.room.evenings import copy_of, figures, gather, next_day, play
from tests.race.room.family import HOUR_MS, live_through
from tests.race.room.network import Network
from tests.race.room.trials import old_room


@pytest.mark.parametrize(("seed", "people", "deals"), [(7, 2, 70), (2, 4, 30), (4, 8, 10)])
def test_every_screen_matches_a_ledger_that_the_room_never_sees(seed, people, deals):
    family = live_through(seed, people, deals)
    assert family.wrong == []
    assert all(family.seen[each] for each in ("screens checked", "claims", "splits"))


@pytest.mark.parametrize("hours", [0, 24])
def test_wins_on_the_phones_and_wins_on_the_tablets_add_up(hours):
    network = gather(2)
    winners = [play(network)]
    phones, tablets = network.phones[:], [copy_of(network, each) for each in network.phones[:]]
    winners += [play(network) for _ in range(2)]
    for phone in phones:
        network.kill(phone)
    network.now += hours * HOUR_MS
    for tablet in tablets:
        network.open(tablet)
    winners += [play(network) for _ in range(2)]
    next_day(network, phones[0], tablets[1])
    assert figures(phones[0], "wins") == {name: winners.count(name) for name in ("Ann", "Ben")}


@pytest.mark.parametrize("hours_ahead", [0, 12, -12, 48])
def test_someone_who_comes_in_mid_match_disturbs_no_score_deal_or_terms(hours_ahead):
    network = gather(4)
    ann, ben, cara, dan = network.phones
    next_day(network, ann, ben)
    play(network)
    network.kill(ben)
    next_day(network, cara, dan)
    network.choose(first_to=3, handicaps=(Handicap(cara.id, dan.id, 2),))
    terms = cara.visit.room.terms
    winners = [play(network), play(network)]
    ann.group, ann.wrong_by = 1, hours_ahead * HOUR_MS
    network.open(ann)
    network.do(ann, "change", ann.visit.room.terms._replace(rules=Rules(jokers=True)))
    network.kill(ann)
    network.start()
    ann.group = 0
    network.open(ann)
    assert network.run(60_000, lambda: cara.deal.is_ended and dan.deal.is_ended)
    assert (cara.deal.stage, sum(cara.visit.line_up.match)) == ("over", 2)
    winners.append(network.players[cara.deal.order.winner].name)
    network.settle().run(1000)
    for phone in (ann, cara, dan):
        assert figures(phone, "tonight") == {
            each.name: winners.count(each.name) for each in network.phones
        }
        assert phone.visit.room.terms == terms


def test_between_evenings_the_later_choice_of_terms_stands_however_often_the_other_was_changed():
    network = gather(3)
    ann, ben, cara = network.phones
    next_day(network, ann)
    for jokers in (True, False, True, False):
        network.do(ann, "change", ann.visit.room.terms._replace(rules=Rules(jokers=jokers)))
    next_day(network, ben, cara)
    network.choose(first_to=2)
    next_day(network, ann, cara)
    assert ann.visit.room.terms.first_to == 2


def test_what_a_person_did_on_another_device_ends_no_deal_of_theirs():
    network = gather(3)
    ann, ben, cara = network.phones
    tablet = copy_of(network, ben)
    next_day(network, ann, ben)
    for _ in range(3):
        play(network)
    network.start()
    network.do(ann, "leave")
    next_day(network, tablet, cara)
    network.start()
    network.open(ann)
    assert network.run(60_000, lambda: cara.deal.is_ended)
    assert cara.deal.stage == "over"


def test_a_latecomers_unfinished_deal_holds_up_nobody_else():
    network = gather(4)
    ann, ben, cara, dan = network.phones
    next_day(network, ann, ben)
    network.start()
    memo = network.kill(ann)
    next_day(network, cara, dan)
    network.open(ann, memo)
    network.run(3000)
    assert (cara.deal, cara.visit.roster.can_start) == (None, True)


def test_a_seat_that_was_cleared_on_another_evening_throws_nobody_out():
    network = gather(3)
    ann, ben, cara = network.phones
    ann.wrong_by = 48 * HOUR_MS
    next_day(network, ann)
    network.do(ann, "clear", [cara.id])
    next_day(network, ben, cara)
    network.open(ann)
    network.settle().run(1000)
    assert (cara.visit.departure, sorted(figures(ann, "wins"))) == (None, ["Ann", "Ben", "Cara"])


def test_a_match_waits_for_one_who_looks_away_until_somebody_ends_it():
    network = gather(3).choose(first_to=2)
    ann, ben, cara = network.phones
    play(network)
    network.show(ben, "away")
    network.run(500)
    network.do(ann, "ask")
    assert not network.run(2 * PASSED_OVER_MS, network.is_playing)
    assert [each.id for each in cara.visit.roster.waiting_for] == [ben.id]
    network.do(cara, "end_match", cara.visit.roster.match)
    assert network.run(5000, network.is_playing)
    assert (ann.visit.line_up.browsers, ann.visit.line_up.match) == ((ann.id, cara.id), (0, 0))


def test_another_pair_neither_inherits_a_match_nor_touches_it():
    network = gather(4).choose(first_to=3)
    ann, ben, cara, _dan = network.phones
    play(network)
    [first] = cara.visit.roster.tonight.matches
    for phone in (ann, ben):
        network.do(phone, "leave")
    network.run(500)
    play(network)
    assert cara.visit.line_up.match == (0, 0)
    assert cara.visit.roster.tonight.matches[1:] == [first]


def test_someone_who_joins_a_match_with_a_spare_seat_waits_for_its_end():
    network = gather(2).choose(first_to=2, rules=Rules(seats=3))
    play(network)
    network.add()
    network.settle().run(2000)
    line_up = network.start().players[0].visit.line_up
    assert (len(line_up.browsers), sum(line_up.match)) == (2, 1)


def test_a_match_ends_with_the_evening():
    network = gather(2).choose(first_to=2)
    play(network)
    ann = network.phones[0]
    for minutes, matches in ((EVENING_GAP - 5, 1), (10, 0)):
        network.now += minutes * MINUTE_MS
        network.step(ann)
        assert len(ann.visit.roster.tonight.matches) == matches


def test_a_new_browser_learns_ten_years_of_a_room_within_seconds():
    network = Network(0)
    room = old_room(people=8)
    network.add(saved=Membership(next(iter(room.members)), room=room))
    newcomer = network.add()
    assert network.run(5000, lambda: newcomer.visit.room.wins == room.wins)


def test_two_groups_play_apart_and_their_scores_add_up_when_they_meet():
    network = Network(4)
    for phone in network.phones[2:]:
        phone.group = 1
    network.run(LOST_MS + 1000)
    for phone in network.phones:
        network.do(phone, "ask")
    network.run(5000)
    assert [phone.deal.stage for phone in network.phones] == ["running"] * 4
    for phone in network.phones:
        phone.group = 0
    assert network.run(60_000, network.is_ended)
    network.settle()
    for phone in network.phones:
        assert sum(figures(phone, "wins").values()) == sum(figures(phone, "tonight").values()) == 2
    network.start().finish()
