"""One random-play suite, over every combination of options."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speed.engine.cards import RANKS, new_pack
from speed.engine.chance import SEEDS, Chance
from speed.engine.deal import Deal
from speed.engine.events import Played, TurnedOver
from speed.engine.moves import Call, Draw, IllegalMoveError, Play
from speed.engine.rules import JAPANESE_RULES, MAX_HANDICAP, OPTIONS, SEAT_COUNTS, Rules
from tests.engine.arranged import all_cards


def goes(rules, card, top):
    """The rule again, written apart from the engine's look-up table."""
    if "XX" in (card, top):
        return True
    gap = abs(RANKS.index(card[0]) - RANKS.index(top[0]))
    return gap == 1 or (gap == 0 and rules.doubles) or (gap == 12 and not rules.no_wrap)


def is_open(deal, seat, pile):
    """Read from the events, apart from what the engine keeps."""
    for event in reversed(deal.events):
        if isinstance(event, Played) and event.pile == pile:
            return False
        if isinstance(event, TurnedOver):
            return seat == pile and pile in event.opened
    return False


def good_moves(deal):
    tops = list(enumerate(deal.centre.tops))
    for number, seat in enumerate(deal.seats):
        for slot, card in enumerate(seat.hand):
            for at, top in tops if card else ():
                if goes(deal.rules, card, top) or is_open(deal, number, at):
                    yield number, Play(slot, at)
        if seat.draw_pile and None in seat.hand:
            yield number, Draw()


@cache
def whole_packs(jokers, packs):
    return sorted(new_pack(jokers=jokers) * packs)


def went_out_by_hand(deal, seat):
    takes_cards = deal.rules.layout.turns_from == "draw-piles"
    for event in reversed(deal.events):
        if takes_cards and isinstance(event, TurnedOver) and seat not in event.opened:
            return False
        if isinstance(event, Played) and event.seat == seat:
            return True
    return False


def attempt(deal, now, seat, move):
    """Make any move at all, and check all that must hold after it."""
    deal.advance(now)
    tops, hand, tied = deal.centre.tops, list(deal.seats[seat].hand), deal.is_tied(seat)
    was_open = [is_open(deal, seat, pile) for pile in range(len(tops))]
    try:
        deal.make(now, seat, move)
    except IllegalMoveError:
        assert (deal.centre.tops, deal.seats[seat].hand) == (tops, hand)
    for before, after, any_card in zip(tops, deal.centre.tops, was_open, strict=True):
        if after != before:
            assert not tied
            assert after == hand[move.slot]
            assert any_card or goes(deal.rules, after, before)
    assert all_cards(deal) == whole_packs(deal.rules.jokers, deal.rules.packs)
    for each in deal.seats:
        assert len(each.hand) == deal.rules.layout.hand
        assert each.left == len(each.draw_pile) + len(list(filter(None, each.hand)))
    if deal.winner is None:
        assert (deal.stuck_since is None) == any(good_moves(deal))
    else:
        assert deal.seats[deal.winner].left == 0
    # Nobody goes out on a turn-over.
    assert all(each.left or went_out_by_hand(deal, n) for n, each in enumerate(deal.seats))


def play_to_the_end(deal, chance):
    for _ in range(2000):
        if deal.winner is not None:
            return
        calls = [(number, Call()) for number, seat in enumerate(deal.seats) if not seat.left]
        moves = [*good_moves(deal), *calls]
        if not moves or chance.below(10) == 0:
            moves = [(chance.below(len(deal.seats)), Play(chance.below(5)))]
        attempt(deal, deal.now + chance.below(900), *moves[chance.below(len(moves))])
    pytest.fail(f"the deal stalled under {deal.rules}")


TABLES = [*map(Rules, SEAT_COUNTS), JAPANESE_RULES]


@pytest.mark.parametrize("table", TABLES, ids=lambda rules: f"{rules.variant}-{rules.seats}")
def test_every_combination_of_options_plays_to_an_end(table):
    for seed, switches in enumerate(product([False, True], repeat=len(OPTIONS))):
        deal = Deal(seed, replace(table, **dict(zip(OPTIONS, switches, strict=True))))
        play_to_the_end(deal, Chance(seed, 9))
        assert deal.winner is not None, (seed, deal.rules)


any_rules = st.builds(
    replace,
    st.sampled_from(TABLES),
    handicap=st.integers(-MAX_HANDICAP, MAX_HANDICAP),
    **dict.fromkeys(OPTIONS, st.booleans()),
)
any_move = st.one_of(
    st.builds(Play, st.integers(-1, 5), st.none() | st.integers(-1, 4)),
    st.builds(Play, st.integers(0, 4)),
    st.sampled_from([Draw(), Call()]),
)
any_wait = st.sampled_from([0, 1, 299, 300, 999, 1000, 3000, 40_000]) | st.integers(0, 4000)


@given(
    seed=st.integers(0, SEEDS[-1]),
    rules=any_rules,
    commands=st.lists(st.tuples(any_wait, st.integers(0, 3), any_move), max_size=80),
)
def test_no_stream_of_commands_breaks_a_deal_or_keeps_it_from_ending(seed, rules, commands):
    deal = Deal(seed, rules)
    for wait, seat, move in commands:
        attempt(deal, deal.now + wait, seat % rules.seats, move)
    play_to_the_end(deal, Chance(seed, 9))
    assert deal.winner is not None
