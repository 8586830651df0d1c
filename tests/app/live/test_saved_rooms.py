"""The rooms in a save: how copies merge, what an import brings, and the limits."""

import json
from functools import reduce
from itertools import permutations

import pytest

from speed.app.save.rooms import MOST_ROOMS, Rooms, SavedRoom
from speed.race.room.people import Profile
from speed.race.room.room import Membership, Room
from speed.readers import UnreadableError
from tests.app.live.friends import SETTLE_MS, Relay
from tests.race.room.trials import won
from tests.samples.files import released

ANN, BEN, CAT = 1, 2, 3
RELEASED = released("47ed6d4/room")
"""Ann beat Ben, Ben beat Cat twice, and Cat beat Ann. Later Ann beat Ben, and Ben beat Ann."""


def secret(number):
    return f"{number:032x}"


def with_people(*people):
    return Membership(ANN, room=reduce(lambda room, each: room.with_place(each, 0), people, Room()))


def people_in(rooms):
    return [sorted(room.membership.room.members) for room in rooms.known]


def test_copies_agree_in_whatever_order_they_meet():
    first = Rooms().with_room(secret(1), with_people(ANN, BEN), 10)
    both = first.with_room(secret(2), with_people(ANN), 20)
    copies = [
        both,
        both.without(secret(2), 30),
        first.with_room(secret(1), with_people(ANN, CAT), 5),
    ]
    [merged] = {reduce(Rooms.merge, order) for order in permutations(copies)}
    assert people_in(merged) == [[ANN, BEN, CAT]]


def test_a_forgotten_room_comes_back_by_its_link_even_if_the_clock_was_put_back():
    rooms = Rooms().with_room(secret(1), with_people(ANN, BEN), 10).without(secret(1), 99)
    assert people_in(rooms.with_room(secret(1), with_people(ANN), 5)) == [[ANN]]


def test_an_import_brings_back_a_forgotten_room_and_erases_none():
    kept = Rooms().with_room(secret(1), with_people(ANN, BEN), 10)
    forgotten = kept.without(secret(1), 20)
    assert people_in(forgotten.importing(kept)) == [[ANN, BEN]]
    assert kept.importing(forgotten) == kept.importing(kept) == kept


def test_a_move_keeps_what_another_tab_has_added_to_the_room():
    rooms = Rooms().with_room(secret(1), with_people(ANN, CAT), 10)
    moved = rooms.with_move(secret(1), secret(2), with_people(ANN, BEN), 20)
    assert (moved.find(secret(1)), people_in(moved)) == (None, [[ANN, BEN, CAT]])


def test_past_the_limit_the_room_that_was_used_longest_ago_goes():
    rooms = Rooms()
    for number in (*range(MOST_ROOMS), 0, MOST_ROOMS):
        rooms = rooms.with_room(secret(number), with_people(ANN, BEN), 10)
    assert (len(rooms.known), rooms.find(secret(1))) == (MOST_ROOMS, None)
    assert Rooms.read(rooms.write()) == rooms


@pytest.mark.parametrize(
    "damage", [{"secret": "x" * 32}, {"secret": ""}, {"room": {"sheets": ["id=7"]}}]
)
def test_a_damaged_room_is_named(damage):
    written = Rooms().with_room(secret(1), with_people(ANN), 10).write()
    written["known"][0] |= damage
    with pytest.raises(UnreadableError, match=r"known\.0\.(secret|room\.sheets\.0)"):
        Rooms.read(written)


def rooms_numbered(numbers, *people):
    return reduce(
        lambda rooms, n: rooms.with_room(secret(n), with_people(*people), n), numbers, Rooms()
    )


def test_an_import_loses_no_room_and_past_the_limit_says_so():
    here = rooms_numbered(range(12), ANN, BEN).merge(rooms_numbered(range(30, 33), ANN))
    there = rooms_numbered(range(12, 24), ANN, BEN).merge(rooms_numbered(range(40, 43), ANN))
    assert len(Rooms.read(here.importing(there).write()).known) == 30
    with pytest.raises(UnreadableError, match="more than 100 rooms"):
        here.importing(rooms_numbered(range(100, 190), ANN, BEN))


def test_a_room_that_has_been_edited_is_read_in_full_and_listed_as_it_now_is():
    written = json.loads(Rooms().with_room(secret(1), with_people(ANN, BEN), 10).text)
    written["known"][0]["room"]["browsers"][1]["profile"] = {"greeting": {"name": "Ben"}}
    assert [each.name for each in Rooms.read(written).known[0].standings] == ["", "Ben"]


def from_the_release(relay):
    stored = [{"save": RELEASED["first"][name]} for name in ("ann", "ben")]
    return [relay.join(RELEASED["link"], storage=each) for each in stored]


def test_a_released_room_keeps_its_link_people_rules_and_totals():
    ann, ben = from_the_release(Relay())
    assert ann.wins == ben.wins == RELEASED["first"]["wins"]
    assert (ann.invitation, ann.notice) == (RELEASED["link"], "")
    assert "Jokers" in ann.page.text("#lobby .terms")
    assert "Ann: 11 cards. Ben: 31 cards." in ann.page.text("#lobby .terms")
    ann.set_options()
    ann.say("Cat")
    ann.go("live")
    assert ann.texts("[data-room] .title") == ["Ben, 1–0"]


def test_a_released_tab_that_plays_on_beside_the_game_loses_no_win_and_doubles_none():
    relay = Relay()
    ann, ben = from_the_release(relay)
    relay.deal(ann)
    for written in ("first", "later", "later", "first"):
        ann.storage["save.2"] = RELEASED[written]["ann"]
        ann.hear()
        ann = ann.reload()
    relay.wait(SETTLE_MS)
    later = RELEASED["later"]["wins"]
    assert ann.wins == ben.wins == later | {"Ann": later["Ann"] + 1}


def test_a_released_device_is_named_as_older_at_its_first_report():
    tab = Relay().join(RELEASED["link"])
    tab.send("heard", text=RELEASED["first_report"], direct=False, sender="old", private=False)
    assert "A friend has an older version of Speed." in tab.status


def test_a_room_whose_totals_have_no_receipts_keeps_them_and_takes_in_a_copy_that_was_apart():
    relay, stored = Relay(), released("deb95da/room")
    ann, cat = [relay.join(stored["link"], storage={"save": stored[e]}) for e in ("ann", "cat")]
    assert ann.wins == cat.wins == stored["wins"]
    assert "Jokers" in ann.page.text("#lobby .terms")
    relay.deal(ann)
    assert cat.reload().wins == stored["wins"] | {"Ann": stored["wins"]["Ann"] + 1}
    ann.send("heard", text=stored["first_report"], direct=False, sender="old", private=False)
    assert "A friend has an older version of Speed." in ann.status


@pytest.mark.parametrize("player", [ANN, BEN, 9])
@pytest.mark.parametrize(("here", "there"), [(0, 2), (2, 0), (1, 1), (0, 30), (30, 0), (30, 1)])
def test_an_import_gives_what_merging_the_rooms_would_whichever_copy_is_ahead(player, here, there):
    def played(room, deals, first):
        return reduce(lambda room, n: won(room, [ANN, BEN], first + n), range(deals), room)

    room = played(with_people(ANN, BEN).room.with_profile(9, Profile(same_as=ANN), 0), 100, 100)
    ours, theirs = played(room, here, 200), played(room, there, 300)
    own = Rooms().with_room(secret(1), Membership(ANN, 1, ours), 10)
    file = Rooms().with_room(secret(1), Membership(player, 2, theirs), 20)
    [saved] = own.importing(Rooms.read(json.loads(file.text))).known
    assert saved == SavedRoom.of(secret(1), 20, saved.membership)
    assert saved.membership.room == ours.merged(theirs.facts)
    assert (saved.browser, saved.membership.me) == (ANN, BEN if player == BEN else ANN)
    assert saved.standings[0].wins == 100 + here + there
