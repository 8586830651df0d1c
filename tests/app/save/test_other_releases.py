"""Sharing storage with tabs of later releases, and of the two earlier ones."""

import json
from dataclasses import replace

import pytest

from speed.app.save.catalogue import SECTIONS
from speed.app.save.daily import Daily
from speed.app.save.free_play import FreePlay
from speed.app.save.replays import Replays
from speed.app.save.settings import Settings
from tests.app.save.storage import Storage
from tests.app.save.test_import import DATA, SAMPLE, SAMPLES, paths

SECOND = json.loads(json.loads((SAMPLES / "stored-save-2.json").read_bytes())["stored"])
FIRST = json.loads(json.loads((SAMPLES / "stored-save-1.json").read_bytes())["stored"])


def at(document, path):
    for step in path:
        document = document[step]
    return document


def objects(document):
    return [path for path in [(), *paths(document)] if isinstance(at(document, path), dict)]


def from_a_later_release():
    """The sample, with a new field in every object."""
    document = json.loads(SAMPLE)
    for number, path in enumerate(objects(DATA)):
        at(document, path)["novelty"] = {"number": number}
    return document


def novelties(text):
    document = json.loads(text)
    found = (at(document, path).get("novelty") for path in objects(document))
    return sorted(each["number"] for each in found if each)


LATER = json.dumps(from_a_later_release())


def test_unknown_fields_at_every_depth_outlive_changes_merges_exports_and_imports():
    storage = Storage()
    asleep = storage.open()
    storage.held["save"] = LATER
    tab = storage.open()
    tab.store.put(tab.store[Settings].with_key("KeyA", "KeyM"))
    tab.win(1, stars=3, ms=9)
    asleep.win(5)
    storage.settle()
    elsewhere = Storage().open().store
    elsewhere.merge_file(tab.store.export().encode())
    for store in (storage.open().store, asleep.store, elsewhere):
        assert novelties(store.export()) == novelties(LATER)
    assert tab.notices == []


def test_an_unknown_field_follows_its_entry_down_a_list():
    store = Storage({"save": LATER}).open().store
    newest = store[Replays].recent[0]
    store.add(Replays((replace(newest, at=newest.at + 1),)))
    added, *rest = json.loads(store.export())["sections"]["replays"]["recent"]
    assert rest == json.loads(LATER)["sections"]["replays"]["recent"]
    assert "novelty" not in added


def test_every_list_whose_objects_come_and_go_says_what_they_are_known_by():
    for kind in SECTIONS:
        for name, value in DATA["sections"][kind.key].items():
            grows = isinstance(value, list) and not kind().write()[name]
            if grows and any(isinstance(entry, dict) for entry in value):
                assert kind.known_by.get(name), f"{kind.key}.{name}"


def test_a_reset_erases_only_the_unknown_fields_of_the_sections_that_it_erases():
    store = Storage({"save": LATER}).open().store
    store.reset()
    after = json.loads(store.export())
    for path in [(), ("sections",), ("sections", "settings", "keys", 1)]:
        assert at(after, path)["novelty"] == at(json.loads(LATER), path)["novelty"]
    assert "novelty" not in json.dumps(after["sections"]["ladder"])


def test_a_later_tabs_change_to_an_unknown_field_stands():
    storage = Storage({"save": LATER})
    tab = storage.open()
    storage.write("save", json.dumps(json.loads(LATER) | {"novelty": "changed"}))
    tab.win(5)
    assert json.loads(storage.held["save"])["novelty"] == "changed"


def test_the_waiting_deal_keeps_unknown_fields_as_it_is_played_on():
    def deal(played, **more):
        return {"kind": "match", "record": "1.A", "played": played, "notes": {"wins": 1} | more}

    top = {"format": "speed-deal", "version": 1, "id": 7, "step": 1, "ended": [], "pinned": True}
    storage = Storage({"deal": json.dumps(top | {"deal": deal(1, breaks=2) | {"mood": "calm"}})})
    tab = storage.open()
    tab.store.deals.keep(7, deal(2))
    tab.run_effects()
    played_on = deal(2, breaks=2) | {"mood": "calm"}
    assert json.loads(storage.held["deal"]) == top | {"step": 2, "deal": played_on}
    tab.store.deals.keep(8, deal(0))
    assert tab.store.deals.slot.deal == deal(0)


def field_names(section):
    return {path[-1] for path in paths(section) if isinstance(path[-1], str)}


def test_no_section_of_the_second_release_has_gained_a_field_that_it_would_erase():
    tab = Storage({"save": json.dumps(SECOND)}).open()
    written = json.loads(tab.store.export())["sections"]
    assert {key: written[key] for key in SECOND["sections"]} == SECOND["sections"]
    assert tab.notices == []


def as_the_first_release_rewrites(text):
    """Drop from its sections each field that it never wrote, and keep the other sections."""
    document = json.loads(text)
    del document["erased"]
    for key, sample in FIRST["sections"].items():
        section, known = document["sections"][key], field_names(sample)
        for each in [at(section, path) for path in objects(section)]:
            for name in each.keys() - known:
                del each[name]
    return document


def second_release_save_once_changed():
    storage = Storage({"save": json.dumps(SECOND)})
    storage.open().win(5)
    return storage


def test_medals_quick_touch_and_guests_outlive_a_tab_of_the_first_release():
    storage = second_release_save_once_changed()
    before = storage.open().store.export()
    rewritten = as_the_first_release_rewrites(storage.held["save"])
    assert "shed" not in rewritten["sections"]["daily"]
    store = Storage({"save": json.dumps(rewritten)}).open().store
    assert store.export() == before
    assert (store[Settings].quick_touch, store[FreePlay].guests[1]) == (True, "guest:hal")
    assert store[Daily].shed == ((22080, 20),)


def test_a_reset_in_the_first_release_brings_back_quick_touch_but_no_medal():
    reset = as_the_first_release_rewrites(second_release_save_once_changed().held["save"])
    reset["reset_at"], reset["sections"]["daily"] = 9, {"tries": [], "days": []}
    store = Storage({"save": json.dumps(reset)}).open().store
    assert (store[Settings].quick_touch, store[Daily]) == (True, Daily())


def test_the_spare_copy_undoes_no_change_made_in_the_second_release():
    changed = json.loads(second_release_save_once_changed().held["save"])
    changed["sections"]["settings"]["quick_touch"] = False
    assert not Storage({"save": json.dumps(changed)}).open().store[Settings].quick_touch


TABLE = {"kind": "table", "record": "1.A", "notes": None}
NEWER = {
    "kind": TABLE | {"kind": "sprint"},
    "record": TABLE | {"record": "2.A"},
    "names": TABLE | {"kind": "match", "notes": {"names": ["", "x" * 13]}},
    "name": TABLE | {"kind": "challenge", "notes": {"name": "x" * 13}},
}


@pytest.mark.parametrize("novelty", NEWER)
def test_a_deal_that_earlier_releases_would_call_damaged_is_kept_out_of_their_sight(novelty):
    storage = Storage()
    tab = storage.open()
    tab.store.deals.keep(1, TABLE)
    tab.store.deals.keep(2, NEWER[novelty])
    tab.run_effects()
    assert json.loads(storage.held["deal"])["deal"] is None
    assert storage.open().store.deals.slot.deal == NEWER[novelty]
    tab.store.deals.keep(3, TABLE)
    tab.store.deals.end(3)
    tab.run_effects()
    assert storage.open().store.deals.slot.deal is None


def test_such_a_deal_comes_back_after_one_that_an_earlier_release_began_over_it():
    storage = Storage()
    tab = storage.open()
    tab.store.deals.keep(1, NEWER["kind"])
    tab.run_effects()
    theirs = {"format": "speed-deal", "version": 1, "id": 2, "step": 1, "deal": TABLE}
    storage.write("deal", json.dumps(theirs))
    tab.hear()
    assert tab.store.deals.slot.deal == TABLE
    tab.store.deals.end(2)
    assert tab.store.deals.slot.deal == NEWER["kind"]
    tab.store.reset()
    assert tab.store.deals.slot.deal is None


def test_a_deal_that_becomes_a_newer_kind_as_it_is_played_on_leaves_no_old_copy():
    deals = Storage().open().store.deals
    deals.keep(1, TABLE)
    deals.keep(1, NEWER["kind"])
    assert deals.slot.deal == NEWER["kind"]
    deals.end(1)
    assert deals.slot.deal is None
