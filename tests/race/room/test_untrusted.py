"""Malformed, replayed, oversized and too frequent reports are dropped, and other versions named."""

import json
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speed.app.save.room_format import read_room, write_room
from speed.race.live.account import ACTS_AN_ACCOUNT, Excerpt
from speed.race.live.acts import Act
from speed.race.room import limits, wire
from speed.race.room.outcomes import MOST_OUTCOMES, Outcome
from speed.race.room.people import (
    MOST_BROWSERS,
    MOST_OTHER_SELVES,
    Browser,
    Greeting,
    Place,
    Profile,
)
from speed.race.room.room import Choice, Membership, Moves
from speed.race.room.sheets import MOST_CLOCKS, MOST_SHEETS, MOST_TABLES, Sheet, Table
from speed.race.room.stamps import CIRCLE
from speed.race.room.terms import Terms
from speed.race.room.totals import (
    MOST_BATCHES,
    MOST_ROWS,
    RECEIPT_LENGTH,
    SHEETS_A_BATCH,
    Batch,
    Row,
    Totals,
)
from speed.readers import UnreadableError
from tests.race.room.network import WALL, Network

TOP = CIRCLE - 1
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=40),
    lambda inner: st.lists(inner, max_size=5),
    max_leaves=6,
) | st.sampled_from(
    [
        0,
        1,
        2,
        3,
        4,
        899,
        7_200_000,
        limits.LARGEST_COUNT,
        CIRCLE - 1,
        [],
        {"seats": 4},
        "left",
        "over",
    ]
)
# What a friend who has pressed Join sends in version 1.
VERSION_1 = '[1,[6,0,1,0,[],["Ben","",""],"joining",0,0,0,"hello",null,null]]'


def latest(phone, **changes):
    return wire.read(phone.sent[-1])._replace(**changes)


def deliver(network, phone, message):
    text = message if isinstance(message, str) else wire.write(message)
    network.step(phone, (text, "someone", True))


def places(value, path=()):
    yield path
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from places(item, (*path, index))


@cache
def mid_deal():
    network = Network().start()
    network.finish()
    network.start().run(1500)
    ann, ben = network.phones
    whole = {"facts": tuple(ben.visit.room.facts), "line_up": ben.visit.line_up}
    report = latest(ben, number=10**6, account=ben.deal.whole_account(), **whole)
    return ann.visit, wire.write(report)


@pytest.mark.parametrize(
    "text",
    ["", "null", "7", "{}", "[]", '"ab"', "[true,[]]", "[" * 4000]
    + [f"[{limits.VERSION}{rest}]" for rest in ("", ",2,3", ',"x"')],
    ids=lambda text: text[:9],
)
def test_other_text_is_malformed(text):
    with pytest.raises(UnreadableError):
        wire.read(text)


def test_an_oversized_report_is_dropped_unread():
    text = Network().phones[0].sent[-1]
    assert wire.read(text.ljust(limits.LONGEST_TEXT))
    with pytest.raises(UnreadableError):
        wire.read(text.ljust(limits.LONGEST_TEXT + 1))


def test_the_largest_facts_fit_in_the_fullest_report():
    report, most = wire.read(mid_deal()[1]), limits.LARGEST_COUNT
    ids = range(2**32 - 4 * MOST_TABLES, 2**32)
    tables = [Table(tuple(ids[4 * n : 4 * n + 4]), (most,) * 5) for n in range(MOST_TABLES)]
    named = Profile(TOP, Greeting("[" * 12, "f" * 24, "b" * 24))
    rows = tuple(Row(each, most, (most,) * MOST_ROWS) for each in ids[:MOST_ROWS])
    batches = (Batch(TOP, "A" * RECEIPT_LENGTH * SHEETS_A_BATCH),) * (MOST_BATCHES + 1)
    clocks = tuple((each, -(2**31)) for each in ids[:MOST_CLOCKS])
    largest = (
        [Totals(TOP, rows, batches, ids[0])],
        [Sheet(TOP, each, 0, 0, clocks, tuple(tables)) for each in ids],
        [Sheet(1, each, 0, 0, tables=(Table((0, 1), (0, 0, 0)),)) for each in range(300)],
        [Browser(each, named) for each in range(MOST_BROWSERS)],
    )
    acts = Excerpt(0, 0, (Act(999_999, "wrong-pile", 0, "AS"),) * ACTS_AN_ACCOUNT)
    for facts in largest:
        index = wire.index(mid_deal()[0].room.merged(facts))
        fullest = report._replace(
            facts=index.first_that_fit(each for each in facts if each in index.facts),
            parts=index.parts,
            echoes=report.echoes * limits.MOST_CONTACTS,
            account=report.account._replace(excerpts=(acts,)),
        )
        assert fullest.facts
        assert wire.read(wire.write(fullest)) == fullest


def extreme_facts(stamp, honest):
    """Gives each way to wreck a room: by its terms, its places, its scores and its queue."""
    most, fakes = limits.LARGEST_COUNT, range(1000, 1000 + MOST_BROWSERS)
    pair = tuple(sorted(honest[:2]))
    pinned = Table(pair, (most,) * 3)
    return {
        "terms": [Choice(stamp, Terms(first_to=3)), Moves(stamp, (1,) * 8)],
        "places": [
            *[
                Browser(each, Profile(stamp, same_as=honest[0]), Place(stamp))
                for each in honest[1:]
            ],
            Browser(honest[0], Profile(stamp, Greeting("Fool")), Place(stamp)),
            *[Browser(each, place=Place(stamp, 1)) for each in fakes],
        ],
        "also": [
            Browser(each, Profile(stamp, Greeting("Fool"), also=tuple(honest)), Place(stamp))
            for each in fakes[: MOST_OTHER_SELVES + 1]
        ],
        "scores": [
            Totals(stamp, tuple(Row(each, most, (most, most)) for each in pair)),
            *[
                Sheet(stamp % (CIRCLE - 1) + 1, n, 0, 2**31, (), (pinned,))
                for n in range(MOST_SHEETS)
            ],
        ],
        "far sheet": [Sheet(stamp, 1, 0, 0, (), (pinned,))],
        "queue": [Outcome(stamp, (n, n + 1), 0, 0, (1, 0)) for n in fakes[: MOST_OUTCOMES + 1]],
        "round the circle": [
            Outcome((stamp + nth * CIRCLE // 3) % CIRCLE, table)
            for nth, table in enumerate([pair, (1, 2), (3, 4)])
        ],
    }


@pytest.mark.parametrize("stamp", [TOP, WALL + CIRCLE // 2 - 1])
@pytest.mark.parametrize("what", extreme_facts(1, [1, 2]))
def test_after_any_extreme_report_the_others_deal_change_the_terms_and_keep_their_places(
    what, stamp
):
    network = Network(3)
    ann, ben, cara = network.phones
    for phone in network.phones:
        network.do(phone, "claim", None)
    network.run(1000)
    network.kill(cara)
    facts = extreme_facts(stamp, [ann.id, ben.id])[what]
    for first in range(0, len(facts), 50):
        extremes = {"number": 10**6 + first, "checksum": 0, "minute": 2**31}
        deliver(network, ann, latest(cara, facts=tuple(facts[first : first + 50]), **extremes))
    network.run(limits.LOST_MS)
    network.settle().choose(first_to=2)
    for deals in (1, 2):
        network.start().finish()
        for phone in (ann, ben):
            shown = {each.greeting.name: each.tonight for each in phone.visit.roster.people}
            assert shown["Ann"] + shown["Ben"] == deals
    assert sum(ann.visit.line_up.match) == 1
    assert ann.visit.line_up.first_to == 2


@pytest.mark.parametrize(("word", "stays"), [("also", True), ("also", False), ("same as", False)])
def test_a_forged_word_does_not_make_one_person_of_two_who_came_in_other_browsers(word, stays):
    network = Network(3)
    *firsts, peer = network.phones
    for phone in network.phones:
        network.do(phone, "claim", None)
    network.do(peer, "sit_out", True)
    network.start().finish()
    for first in firsts:
        network.kill(first)
        network.add(first.name, saved=Membership(room=first.saved.room, same_as=first.id))
    ann, ben = network.phones[-2:]
    network.settle().run(2000)
    network.do(ann, "ask")
    assert network.run(10_000, network.is_playing)
    if word == "also":
        for first in firsts:
            network.do(peer, "claim_also", first.id)
    else:
        facts = (Browser(ann.id, Profile(WALL + 10**6, same_as=ben.id)),)
        for phone in (ann, ben):
            deliver(network, phone, latest(peer, facts=facts, number=10**6, checksum=0))
    network.run(200)
    if not stays:
        network.kill(peer)
    assert network.run(60_000, network.is_ended)
    network.settle()
    for phone, first in zip((ann, ben), firsts, strict=True):
        assert (phone.id, phone.visit.roster.me.greeting.name) == (first.id, first.name)
        assert first.id in phone.visit.room.members
    assert ann.visit.room.wins.total() == 2


def test_the_highest_stamp_on_somebodys_last_deal_does_not_keep_them_out_of_the_queue():
    network = Network(5)
    ann, *_others, peer = network.phones
    network.kill(peer)
    facts = (Outcome(TOP, (ann.id, peer.id)),)
    deliver(network, ann, latest(peer, facts=facts, number=10**6, checksum=0))
    network.run(limits.LOST_MS)
    dealt = set()
    for _ in range(3):
        network.settle().start().finish()
        dealt |= set(network.players)
    assert ann in dealt


def test_a_forged_report_silences_a_friend_for_no_longer_than_a_lost_connection():
    network = Network()
    ann, ben = network.phones
    deliver(network, ann, latest(ben, number=TOP))
    network.run(2 * limits.LOST_MS)
    network.start().finish()


def test_a_deal_that_a_peer_drives_past_its_limits_leaves_the_players_heard():
    report = wire.read(mid_deal()[1])
    account = report.account._replace(leg=report.account.leg._replace(number=10**7))
    assert wire.read(wire.write(report._replace(account=account))) == report._replace(account=None)


@settings(max_examples=settings.default.max_examples * 4)
@given(st.integers(0, 999), JUNK)
def test_a_report_with_any_field_changed_does_no_harm(where, junk):
    visit, tree = deepcopy(mid_deal()[0]), json.loads(mid_deal()[1])
    paths = list(places(tree))[1:]
    *path, last = paths[where % len(paths)]
    branch = tree
    for index in path:
        branch = branch[index]
    branch[last] = junk

    visit.receive(visit.now + 10, json.dumps(tree))
    visit.greet(Greeting("Anna"))
    visit.tick(visit.now + 500)
    assert all(wire.read(text).browser == visit.browser for text, _to in visit.outgoing())
    assert read_room(write_room(visit.room), []) == visit.room
    assert visit.roster.people


def test_a_recording_is_not_taken_for_a_friend():
    network = Network().start()
    ann, ben = network.phones
    network.kill(ben)
    network.kill(ann)
    network.open(ann)
    for text in ben.sent + ann.sent[:5]:
        deliver(network, ann, text)
    assert (ann.deal, ann.visit.departure, ann.visit.roster.can_start) == (None, None, False)


def test_an_old_report_changes_nothing():
    network = Network().start()
    ann, ben = network.phones
    network.show(ben, "paused")
    paused = ben.sent[-1]
    network.show(ben)
    network.run(1000)
    deliver(network, ann, paused)
    assert ann.visit.roster.waiting_for == []


def test_a_flood_is_cut_off_and_reactions_come_one_a_second():
    network = Network()
    ann, ben = network.phones
    network.run(2000 - (network.now + ann.skew) % 1000)
    for number in range(1, 200):
        stance = latest(ben).stance._replace(
            reactions=number, reaction="nice" if number == 1 else "oops"
        )
        deliver(network, ann, latest(ben, number=1000 + number, stance=stance))
    contact = ann.visit._contacts.all[ben.id]
    assert contact.report.number == 1000 + limits.REPORTS_A_SECOND
    assert contact.reaction[1] == "nice"


def test_a_crowd_of_strangers_takes_bounded_room_and_nobodys_seat():
    network = Network().start()
    ann, ben = network.phones
    for person in range(100):
        deliver(network, ann, latest(ben, browser=person))
    assert len(ann.visit._contacts.all) == limits.MOST_CONTACTS
    network.finish()


def test_only_a_member_can_move_the_room():
    network = Network()
    deliver(network, network.phones[0], wire.write("b" * 32))
    assert network.phones[0].visit.departure is None


@pytest.mark.parametrize(
    ("text", "which"),
    [
        (f'[{limits.VERSION + 1},"anything",{{}}]', "newer"),
        (VERSION_1, "older"),
    ],
)
def test_another_version_is_named_at_once_and_cannot_break_up_a_deal(text, which):
    network = Network().start()
    deliver(network, network.phones[0], text)
    assert network.phones[0].visit.other_version == which
    network.finish()


def test_version_1_can_tell_that_a_first_report_is_newer():
    """It reads nothing over 4,096 characters or 200 brackets, and then looks at the first item."""
    text = Network(1).phones[0].sent[0]
    assert len(text) <= 4096
    assert text.count("[") + text.count("{") <= 200
    assert json.loads(text)[0] > 1


@pytest.mark.parametrize(
    ("known", "unknown"),
    [("{}", '{"spit":true}'), ("{}", '{"variant":"spit"}'), ('"joe"', '"zoe"')],
)
def test_an_unknown_option_or_rival_is_told_to_both_sides_at_once(known, unknown):
    network = Network()
    ann, ben = network.phones
    network.run(1000)
    text = wire.write(latest(ben, number=999, facts=(ben.visit.room.choice,)))
    deliver(network, ann, text.replace(known, unknown))
    network.run(100)
    assert (ann.visit.other_version, ben.visit.other_version) == ("newer", "older")
    assert not ben.visit.roster.can_start
