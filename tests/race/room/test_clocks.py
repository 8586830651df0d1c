"""Tonight's standings, on every screen, when a clock is wrong or is reset."""

import pytest

from speed.race.room import evening
from speed.race.room.room import Membership
from speed.race.room.sheets import MOST_CLOCKS, Sheet
from tests.race.room.evenings import figures, gather, next_day, play
from tests.race.room.family import HOUR_MS, Device
from tests.race.room.network import WALL


def tonight(*phones):
    return [sum(figures(each, "tonight").values()) for each in phones]


def reset(network, phone, hours):
    """Sets a clock to be this far ahead, under any open tab."""
    phone.wrong_by = hours * HOUR_MS
    if phone.visit:
        phone.visit.set_wall(network.now + phone.skew, WALL + network.now + phone.wrong_by)


@pytest.mark.parametrize("hours", [12, -12, 24, -24])
def test_each_of_two_people_sees_their_own_evening_though_one_clock_is_wrong(hours):
    network = gather(2)
    network.phones[1].wrong_by = hours * HOUR_MS
    for _ in range(2):
        next_day(network, *network.phones)
        assert [sum(figures(each, "tonight").values()) for each in network.phones] == [0, 0]
        play(network)
        assert [sum(figures(each, "tonight").values()) for each in network.phones] == [1, 1]


def test_a_wrong_clock_has_one_vote_though_its_phone_came_in_two_browsers():
    network = gather(4)
    ann, ben, *others = network.phones
    ben.wrong_by = 24 * HOUR_MS
    next_day(network, ann, ben)
    network.kill(ben)
    old_self, ben.saved = ben.id, Membership()
    network.open(ben)
    network.settle().do(ben, "claim", old_self)
    play(network.settle())
    next_day(network, ann, *others)
    for phone in (ann, *others):
        assert sum(figures(phone, "wins").values()) == 1
        assert sum(figures(phone, "tonight").values()) == 0


def test_a_match_that_a_slow_clock_dated_outlasts_word_of_the_pairs_deals_on_other_devices():
    network = gather(3)
    ann, ben, cara = network.phones
    tablets = [Device(each.name, network.chance.below) for each in (ann, ben)]
    for tablet, phone in zip(tablets, (ann, ben), strict=True):
        tablet.saved = Membership(room=phone.saved.room, same_as=phone.id)
    network.phones += tablets
    next_day(network, *tablets, cara)
    play(network)

    ben.wrong_by = -365 * 24 * HOUR_MS
    next_day(network, ann, ben)
    play(network.choose(first_to=2))
    [match] = ann.visit.roster.tonight.matches
    network.open(cara)
    network.settle()
    assert [each.visit.roster.tonight.matches for each in (ann, cara)] == [[match]] * 2
    network.do(cara, "end_match", match)
    assert network.run(2000, lambda: not ann.visit.roster.tonight.matches)


@pytest.mark.parametrize("hours", [24, -24, 3 * 8760])
def test_a_wrong_clock_that_comes_late_takes_the_evening_from_one_who_was_there(hours):
    network = gather(3)
    ann, ben, cara = network.phones
    reset(network, cara, hours)
    for _ in range(2):
        next_day(network, ann, ben)
        play(network)
    network.kill(ben)
    for phone in (ann, cara):
        network.open(phone)
    network.settle().run(1000)
    assert tonight(ann, cara) == [1, 1]
    network.kill(ann)
    assert tonight(network.open(cara)) == [1], "and keeps it, alone in another tab"


@pytest.mark.parametrize(("before", "after"), [(24, 0), (0, -24), (12, -12)])
def test_a_clock_that_is_put_back_a_day_does_not_bring_yesterday_back(before, after):
    network = gather(2)
    ann, ben = network.phones
    ben.wrong_by = before * HOUR_MS
    next_day(network, ann, ben)
    play(network)
    ben.wrong_by = after * HOUR_MS
    next_day(network, ann, ben)
    play(network)
    assert tonight(ann, ben) == [1, 1]
    network.kill(ann)
    assert tonight(network.open(ben)) == [1]


def test_a_clock_that_was_once_outvoted_is_not_believed_against_one_that_missed_yesterday():
    network = gather(3)
    ann, ben, cara = network.phones
    ben.wrong_by = 24 * HOUR_MS
    for company in ([ann, cara], [ann]):
        next_day(network, ben, *company)
        play(network)
    ben.wrong_by = 0
    next_day(network, ben, cara)
    assert tonight(ben, cara) == [0, 0]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(("before", "after"), [(24, 0), (-24, 0), (0, 24), (0, -24)])
def test_a_clock_that_is_reset_in_mid_evening_spoils_it_for_nobody(before, after, reloads):
    network = gather(3)
    ann, ben, cara = network.phones
    ben.wrong_by = before * HOUR_MS
    next_day(network, ann, ben)
    play(network)
    reset(network, ben, after)
    if reloads:
        network.open(ben)
    network.run(3000)
    assert tonight(ann, ben) == [1, 1]
    play(network)
    network.kill(ann)
    network.open(cara)
    network.settle().run(1000)
    assert tonight(ben, cara) == [2, 2]


@pytest.mark.parametrize(("who_comes", "shown"), [("Ann", 0), ("Cara", 1)])
def test_two_histories_that_no_device_can_tell_apart(who_comes, shown):
    """Ben's fast clock is put right after a day, or Ann's slow one after a moment, between visits.

    Tonight has no win in the first and one in the second, so one of them must be shown wrongly.
    """

    def history(hours_before, hours_between):
        network = gather(2)
        ann, ben = network.phones
        network.now += hours_before * HOUR_MS
        ann.wrong_by, ben.wrong_by = -hours_before * HOUR_MS, hours_between * HOUR_MS
        next_day(network, ann, ben)
        play(network)
        for phone in (ann, ben):
            network.kill(phone)
            phone.wrong_by = 0
        network.now += hours_between * HOUR_MS
        phones = network.open(ben), network.open(ann) if who_comes == "Ann" else network.add()
        network.settle().run(1000)
        assert tonight(*phones) == [shown, shown]
        return [(each.saved, each.sent) for each in phones]

    assert history(0, 24) == history(24, 0)


def test_a_sheet_whose_clocks_all_differ_takes_only_a_few_guesses(monkeypatch):
    compared, unlike = [], evening._unlike
    monkeypatch.setattr(evening, "_unlike", lambda *both: compared.append(both) or unlike(*both))
    sheet = Sheet(1, 1, 0, 0, tuple((each, 100 * each) for each in range(MOST_CLOCKS)))
    evening.Clocks(0, {0: 0}).tonight([sheet])
    assert 0 < len(compared) <= 30
