"""A room's copies merge in any order, stay bounded, and even out a lopsided pair."""

from collections import Counter
from functools import cache, reduce
from itertools import permutations

import pytest

from speed.app.save.document import compact
from speed.app.save.room_format import read_room, write_room
from speed.engine.chance import SEEDS, Chance
from speed.race.room.evening import MINUTE_MS
from speed.race.room.limits import MOST_MEMBERS
from speed.race.room.outcomes import handicap_for
from speed.race.room.people import Greeting, Profile
from speed.race.room.room import Membership, Room
from speed.race.room.stamps import CIRCLE, after, is_later
from speed.race.room.terms import Handicap, Terms
from speed.race.room.totals import Totals
from tests.race.room.trials import DAY, dealt, old_room, slower_wins, won


def room_of(*browsers):
    return reduce(lambda room, each: room.with_place(each, 0), browsers, Room())


def merged(one, other):
    return one.merged(other.facts)


FOUR = room_of(1, 2, 3, 4)


def at_random(room, chance, ledger):
    ids, wall = [1, 2, 3, 4], chance.below(1000)
    chance.shuffle(ids)
    match chance.below(6):
        case 0:
            return room.with_place(5 + chance.below(6), wall)
        case 1:
            return room.without(ids[:1], wall)
        case 2:
            return room.with_profile(ids[0], Profile(0, Greeting(f"{wall}"), same_as=ids[1]), wall)
        case 3:
            return room.under(Terms(first_to=1 + chance.below(3)), wall)
    ledger[ids[0]] += 1
    return won(room, ids[:2], chance.below(SEEDS.stop), wall)


@pytest.mark.parametrize("seed", range(20))
def test_copies_that_grew_apart_merge_alike_in_any_order_and_their_wins_add_up(seed):
    chance, ledger = Chance(seed), Counter()
    copies = [
        reduce(lambda room, _: at_random(room, chance, ledger), range(12), FOUR) for _ in range(3)
    ]
    (whole,) = {reduce(merged, order) for order in permutations(copies)}
    assert +whole.scores.counts.wins == ledger
    assert whole.wins.total() == ledger.total()
    assert all(merged(whole, copy) == whole for copy in copies)
    assert read_room(write_room(whole), []) == whole


def test_a_head_to_head_holds_only_the_deals_between_the_two():
    room = reduce(lambda room, seed: won(room, [2, 3], seed), range(3), won(FOUR, [1, 2], 9))
    assert (room.wins_over[1, 2], room.wins_over[2, 1], room.wins[2]) == (1, 0, 3)


def daily(room, pair, days, churn=0):
    """The first of a pair wins once a day. With `churn`, the other has a new browser that often."""
    for day in days:
        other, wall = pair[1], day * DAY * MINUTE_MS
        if churn and (other := 10**6 + day // churn) not in room.people:
            room = room.with_profile(other, Profile(same_as=pair[1]), wall).with_place(other, wall)
        room = won(room, [pair[0], other], Chance(day, pair[0]).below(SEEDS.stop), day * DAY)
    return room


@cache
def home(days, churn):
    """Gives a room after its first hundred days, and then after this many more."""
    before = daily(daily(FOUR, [3, 4], range(1, 50)), [1, 2], range(50, 100))
    return before, daily(before, [1, 2], range(100, 100 + days), churn)


def after_meeting(one, other):
    """Gives the room, which must be the same in either order, a fact at a time, and once folded."""
    whole = merged(one, other)
    assert whole == merged(other, one) == merged(whole, one) == merged(whole, other)
    slowly = [reduce(lambda r, f: r.merged([f]), b.facts, a) for a, b in permutations([one, other])]
    assert merged(*slowly).scores == whole.scores
    later = daily(whole, [2, 1], range(5000, 5120))
    assert merged(merged(later, one), other).scores == later.scores
    assert read_room(write_room(later), []) == later
    return later


@pytest.mark.parametrize(
    ("days", "churn", "days_apart"),
    [(730, 0, 1), (730, 0, 400), (730, 7, 99), (1200, 0, 1), (1200, 0, 150)],
)
def test_tablets_that_are_apart_for_years_of_daily_play_lose_nothing(days, churn, days_apart):
    before, phones = home(days, churn)
    room = after_meeting(phones, daily(before, [3, 4], range(100, 100 + days_apart)))
    assert (room.wins[1], room.wins[3]) == (50 + days, 49 + days_apart)
    assert (room.wins_over[1, 2], room.wins_over[3, 4]) == (50 + days, 49 + days_apart)


def test_nor_do_tablets_that_were_restored_from_the_phones_backups():
    before, phones = home(730, 0)
    tablets = reduce(lambda room, day: won(room, [1, 2], day, day * DAY), range(100, 199), before)
    assert after_meeting(phones, tablets).wins[1] == 50 + 730 + 99


def test_nor_do_tablets_that_played_on_after_the_phones_had_left_that_evening():
    before = daily(FOUR, [3, 4], [1])
    line_up = dealt(before, [3, 4], 7, DAY)
    assert line_up.sheet.id == before.scores.sheets[0].id
    tablets = before.merged([line_up.sheet_after(0)])
    assert after_meeting(daily(before, [1, 2], range(2, 130)), tablets).wins[3] == 2


def test_a_copy_from_before_old_browsers_were_joined_doubles_none_of_their_wins():
    before = daily(FOUR, [1, 2], range(1, 160), churn=4)
    after = daily(before, [1, 2], range(160, 400), churn=4)
    assert after.scores.totals.lineage != before.scores.totals.lineage
    assert after_meeting(after, before).wins_over[1, 2] == 399


def test_ten_years_with_a_new_browser_every_week_stay_small_and_true():
    room = FOUR
    for week in range(1, 522):
        browser, wall = 2**32 - week, week * 7 * DAY * 60_000
        room = room.with_profile(browser, Profile(same_as=2), wall).with_place(browser, wall)
        room = won(room, [browser, 1] if week % 3 else [1, browser], week, week * 7 * DAY)
    assert (room.wins_over[2, 1], room.wins_over[1, 2]) == (348, 173)
    assert list(room.members) == [1, 2, 3, 4]
    assert len(compact(write_room(room))) < 50_000


def test_an_old_room_of_eight_is_stored_whole_and_small():
    room = old_room(8)
    assert read_room(write_room(room), []) == room
    assert len(compact(write_room(room))) < 60_000


def test_a_move_by_someone_with_a_new_copy_loses_no_totals_and_no_earlier_link():
    old = reduce(
        lambda room, n: won(room, [1, 2], n, n * DAY), range(1, 130), FOUR.moved_from(7, 1)
    )
    new = won(room_of(5, 6), [5, 6], 500, 131 * DAY).moved_from(8, 132 * DAY * 60_000)
    whole = new.with_wins_of(Membership(1, room=old))
    assert (whole.wins[1], whole.wins[5], whole.moves.links) == (129, 1, (7, 8))
    forged = old.merged([Totals(200 * DAY * 60_000)])
    assert new.with_wins_of(Membership(1, room=forged)).wins[5] == 1


def test_a_room_stays_small_however_many_pass_through():
    room = FOUR
    for number in range(1, 400):
        room = won(room.with_place(number + 9, number), [1, number + 9], number, number * DAY)
        room = room.without([number + 9], number)
    assert (room.wins[1], list(room.members)) == (399, [1, 2, 3, 4])
    assert len(compact(write_room(room))) < 50_000


def test_groups_that_each_filled_the_room_leave_the_latest_waiting():
    room = room_of(*range(MOST_MEMBERS - 1))
    both = merged(room.with_place(20, 50), room.with_place(21, 60))
    assert (20 in both.members, 21 in both.members) == (True, False)
    assert 21 in both.without([0], 70).members


@pytest.mark.parametrize("stamp", [0, 1, 10**12, CIRCLE // 2, CIRCLE - 1])
@pytest.mark.parametrize("wall", [0, 10**12, CIRCLE])
def test_every_stamp_has_a_later_one(stamp, wall):
    assert is_later(after(stamp, wall), stamp)
    assert 0 < after(stamp, wall) < CIRCLE


@pytest.mark.parametrize(
    ("leads", "present", "offer"),
    [
        ((90,), None, None),
        ((90, -10), None, None),
        ((20, 30), None, None),
        ((50, 70), None, Handicap(1, 2, 6)),
        ((-150, -170), None, Handicap(2, 1, 10)),
        ((50, 70), Handicap(1, 2, 6), None),
        ((-10, 10), Handicap(1, 2, 6), Handicap(2, 1, 0)),
    ],
)
def test_a_handicap_is_offered_after_two_lopsided_deals(leads, present, offer):
    assert handicap_for(1, 2, leads, present) == offer


def test_the_handicap_evens_a_quick_and_a_slow_player_within_five_deals():
    first, *_between, fifth = zip(*[slower_wins(seed, 5) for seed in range(100)], strict=True)
    assert sum(first) < 10
    assert 35 <= sum(fifth) <= 65


def test_two_people_who_each_took_the_other_in_can_be_taken_in_by_a_third():
    profiles = {1: Profile(same_as=3, also=(4,)), 2: Profile(same_as=4, also=(3,))}
    room = reduce(lambda room, each: room.with_profile(*each, 0), profiles.items(), FOUR)
    [person] = room.members
    room = room.with_profile(0, Profile(also=(person,)), 0)
    assert [room.people.person(each) for each in range(5)] == [0] * 5


def test_two_browsers_that_each_said_they_were_the_other_can_be_taken_in_by_a_third():
    room = Room().with_profile(1, Profile(same_as=2), 0).with_profile(2, Profile(same_as=1), 0)
    assert [room.people.person(each) for each in (1, 2)] == [1, 1]
    room = room.with_profile(3, Profile(also=(1,)), 0)
    assert [room.people.person(each) for each in (1, 2, 3)] == [3, 3, 3]
