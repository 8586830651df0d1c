"""Classic rules, house rules and more seats, one option at a time."""

import pytest

from speed.engine.deal import Deal
from speed.engine.moves import Call, Draw, IllegalMoveError, Play
from speed.engine.rules import CLASSIC_RULES, Rules, RulesError
from tests.engine.arranged import all_cards, arranged

NO_GO = "2S 2H 2D 4S 4H"


@pytest.mark.parametrize(
    ("rules", "held", "stacks"),
    [
        (Rules(seats=3), [20] * 3, [14, 14, 13]),
        (Rules(seats=4), [20] * 4, [5] * 4),
        (Rules(jokers=True), [21] * 2, [5, 5]),
        (Rules(seats=4, jokers=True), [21] * 4, [5] * 4),
        (Rules(handicap=3), [23, 17], [5, 5]),
        (Rules(handicap=-10), [10, 30], [5, 5]),
    ],
)
def test_what_is_dealt(rules, held, stacks):
    deal = Deal(3, rules)
    assert [seat.left for seat in deal.seats] == held
    assert [len(stack) for stack in deal.centre.side_stacks] == stacks
    assert all_cards(deal).count("XX") == 2 * rules.packs * rules.jokers


@pytest.mark.parametrize("options", [{"seats": 1}, {"seats": 5}, {"handicap": 11}])
def test_impossible_rules_are_refused(options):
    with pytest.raises(RulesError):
        Rules(**options)


@pytest.mark.parametrize(
    ("option", "card", "top", "goes"),
    [
        ("doubles", "7S", "7H", True),
        ("no_wrap", "KS", "AH", False),
        ("no_wrap", "AS", "KH", False),
    ],
)
def test_a_house_rule_changes_what_goes(option, card, top, goes):
    assert Rules(**{option: True}).goes(card, top) == goes != Rules().goes(card, top)
    assert Rules(**{option: True}).goes("AS", "2H")


def test_a_joker_goes_on_anything_and_anything_on_a_joker():
    goes = Rules(jokers=True).goes
    assert all(goes("XX", card) and goes(card, "XX") for card in ("AS", "7H", "KD", "XX"))


def test_drawing_by_hand_fills_one_slot_and_never_a_sixth():
    deal = arranged("7H KD", "2C 8S 4D TH JH", NO_GO, rules=Rules(draw_by_hand=True))
    deal.make(10, 0, Play(1))
    assert deal.seats[0].hand[1] is None
    deal.make(20, 0, Draw())
    assert deal.seats[0].hand[1] == "5S"
    with pytest.raises(IllegalMoveError):
        deal.make(30, 0, Draw())


def test_classic_waits_for_as_long_as_anyone_can_play_or_draw():
    deal = arranged("7H KD", "8S 2C 4D 2H 4C", NO_GO, rules=CLASSIC_RULES)
    deal.make(60_000, 0, Play(0))
    deal.make(120_000, 0, Draw())
    deal.advance(121_000)
    assert deal.turn_overs == 0
    deal.advance(121_001)
    assert deal.turn_overs == 1


def test_a_separate_reshuffle_keeps_each_pile_on_its_own_side():
    rules = Rules(separate_reshuffle=True)
    deal = arranged("7H KD", "8S 9S 2C 2H 4C", NO_GO, rules=rules, sides=["", ""])
    deal.make(1, 0, Play(0))
    deal.make(2, 0, Play(1))
    deal.advance(1003)
    centre = deal.centre
    assert sorted(centre.piles[0] + centre.side_stacks[0]) == ["7H", "8S", "9S"]
    assert (centre.piles[1], centre.side_stacks[1]) == (["KD"], [])


def test_with_no_tied_hands_a_misplay_only_bounces():
    deal = arranged("7H KD", "8S 2C", NO_GO, rules=Rules(no_tied_hands=True))
    deal.make(10, 0, Play(1))
    assert deal.make(11, 0, Play(0))


def test_the_first_to_call_wins_not_the_first_out():
    deal = arranged("7H KD", "8S", "QS", rules=Rules(call_speed=True))
    deal.make(10, 0, Play(0))
    deal.make(20, 1, Play(0))
    assert deal.winner is None
    deal.make(30, 1, Call())
    assert deal.winner == 1
