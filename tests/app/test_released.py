"""What each release stored, as it wrote it, still opens whole."""

import json

import pytest

from speed.app.save.migrations import VERSION
from tests.app.driver import Tab
from tests.app.guests import HAL, arrive
from tests.samples.files import exported_by, released
from tests.shim.fake import NOON

SAVE = released("65103be/storage")
THIRD = released("47ed6d4/storage")
WAITING = {
    f"{release} {kind}": (each.get("storage") or {"deal": each["stored"]}, each["left"])
    for release in ("65103be", "ab2aead", "47ed6d4", "deb95da")
    for kind, each in released(f"{release}/waiting-deals").items()
}
SECOND_DAY = NOON + 25 * 3_600_000
# The hint under the history's table is the page's own text, and no part of a save.
LONGER_HINT = ("the rest.", "the rest. Deals and accuracy count Sprints and other deals together.")


def play_on(tab):
    tab.press("start" if tab.name == "ready" else "resume")
    arrive(tab)
    tab.count_down()


@pytest.mark.parametrize("name", WAITING)
def test_each_kind_of_waiting_deal_comes_back_can_be_won_and_is_then_gone(name):
    storage, left = WAITING[name]
    tab = Tab(storage=dict(storage), guests=[HAL]).reload()
    assert tab.notice == ""
    play_on(tab)
    assert [seat.left for seat in tab.deal.seats] == left
    tab.play_out(pace=10)
    assert tab.page.find('[data-zone="seat"][data-seat="0"]').get("data-left") == "0"
    assert tab.reload().name != "paused"


def test_a_deal_that_waited_behind_another_comes_forward_when_that_has_ended():
    tab = Tab(storage=dict(THIRD["two_deals"]))
    assert "Table 1" in tab.page.text("#paused")
    play_on(tab)
    tab.play_out()
    assert "Sprint" in tab.reload().page.text("#paused")


def shown(tab, route, selector=""):
    tab.go(route)
    return " ".join(tab.page.text(f"#{route} {selector}").split())


def stars(tab):
    tab.go("tables")
    return [int(each.get("data-stars")) for each in tab.page.all("#tables [data-table]")]


def is_on(tab, switch):
    tab.go("settings")
    return tab.page.find(f'#settings [data-change="{switch}"]').get("checked") is not None


def medals(tab):
    tab.go("daily")
    return [each.get("data-medal") for each in tab.page.all("#daily .days [data-medal]")]


def third_release(way):
    if way == "export":
        tab = Tab(wall=SECOND_DAY, has_relay=True)
        tab.import_file(exported_by("47ed6d4"))
        return tab
    save = THIRD["after_65103be"] if way == "spare" else THIRD["storage"]["save"]
    return Tab(storage=THIRD["storage"] | {"save": save}, wall=SECOND_DAY, has_relay=True)


@pytest.mark.parametrize("way", ["storage", "export", "spare"])
def test_the_third_releases_save_shows_what_it_showed_there(way):
    """With "spare", a tab of the first release has rewritten it, and erased the later fields."""
    tab = third_release(way).reload()
    assert (stars(tab), tab.notice) == ([1, 3, 0, 0, 0, 0], "")
    assert "Best 25.2 s" in shown(tab, "tables")
    assert "Relaxed" in shown(tab, "tables")
    assert "2 days" in shown(tab, "daily", ".streak")
    assert medals(tab) == ["gold", "gold"]
    assert "17.55 s" in shown(tab, "sprint")
    assert "Level 10" in shown(tab, "free")
    assert "Jokers" in shown(tab, "free")
    assert "Sam" in shown(tab, "replays")
    assert "Ben" in shown(tab, "live")
    switches = [is_on(tab, each) for each in ("quick_touch", "four_colour", "tips")]
    assert switches == [True, True, False]


@pytest.mark.parametrize("way", ["storage", "export"])
def test_the_fourth_releases_save_shows_word_for_word_what_it_showed_there(way):
    sample = released("deb95da/storage")
    storage = sample["storage"] if way == "storage" else {}
    tab = Tab(storage=storage, wall=SECOND_DAY, has_relay=True)
    if way == "export":
        tab.import_file(exported_by("deb95da"))
    tab = tab.reload()
    then = {place: text.replace(*LONGER_HINT) for place, text in sample["shown"].items()}
    assert {place: shown(tab, *place.split()) for place in then} == then


def test_a_migration_that_finds_storage_full_loses_nothing_and_runs_again():
    class FullTab(Tab):
        def connect(self, **start):
            self.full = True
            super().connect(**start)

    storage = dict(THIRD["storage"]) | {"save": released("ab2aead/storage")["stored"]}
    tab = FullTab(storage=storage)
    assert "storage is full" in tab.notice
    assert storage["save"] == released("ab2aead/storage")["stored"]
    assert stars(tab)[0] == stars(Tab(storage=storage))[0] == 2
    assert json.loads(storage["save"])["version"] == VERSION


def beside_an_open_tab():
    """Give the new game, opened while a tab of the third release is playing at table 3."""
    storage = THIRD["storage"] | {"deal": THIRD["open_tab"]["deal"]}
    return Tab(storage=storage, wall=SECOND_DAY), THIRD["open_tab"]["writes"]


@pytest.mark.parametrize("stays_open", [True, False])
def test_a_tab_of_the_third_release_plays_on_beside_this_one_and_neither_loses_anything(stays_open):
    """It wins at table 3, turns the sound off, sets a best Sprint and pauses another."""
    tab, writes = beside_an_open_tab()
    tab.go("settings")
    tab.press("four_colour", False)
    tab.sit_at(1)
    tab.play_out()
    assert tab.page.find("[data-result]").get("data-stars") == "2"
    for written in writes:
        tab.storage.update(written)
        if stays_open:
            tab.hear()
    tab = tab.reload()
    assert "Sprint" in tab.page.text("#paused")
    assert stars(tab) == [2, 3, 3, 0, 0, 0]
    assert "15.60 s" in shown(tab, "sprint")
    assert [is_on(tab, each) for each in ("sound", "four_colour")] == [False, False]


def test_a_deal_that_an_older_tab_begins_does_not_cost_a_match():
    tab = Tab("#table=1&deal=9&first-to=3")
    tab.start()
    tab.play_out()
    tab.storage.update(THIRD["open_tab"]["writes"][-1])
    tab.hear()
    tab = Tab(storage=tab.storage)
    play_on(tab)
    tab.play_out()
    assert "Deal 2" in Tab(storage=tab.storage).page.text("#ready")


def test_what_an_older_tab_wrote_is_cleared_away_only_once_it_is_safe_in_the_save():
    tab, writes = beside_an_open_tab()
    for written in writes:
        tab.storage.update(written)
    tab = tab.reload()
    assert "save.2" in tab.storage
    tab = tab.reload()
    assert sorted(tab.storage) == ["deal", "save"]
    assert stars(tab)[2] == 3


def test_a_tab_that_dies_after_any_of_its_writes_loses_nothing():
    storage = dict(THIRD["storage"])
    for written in [{}, THIRD["open_tab"]["writes"][-1], {}]:
        storage.update(written)
        states, tab = [dict(storage)], Tab(storage=storage, wall=SECOND_DAY)
        for write in tab.done("write"):
            state = states[-1] | {write["key"]: write["value"]}
            states.append({key: text for key, text in state.items() if text is not None})
        assert states[-1] == storage
        for state in states[:-1]:
            assert Tab(storage=state, wall=SECOND_DAY).store.export() == tab.store.export()


def test_saved_deals_read_as_they_did_but_are_stored_as_ids():
    tab = Tab(storage={"save": SAVE["stored"]}, guests=[HAL])
    tab.go("replays")
    rows = tab.part("#replays", ".recent", ".deals", "items")
    for row, (outcome, story) in zip(rows, SAVE["replays"], strict=True):
        assert outcome in (row[".deal"][".told"]["text"], row[".deal"][".highlight"]["text"])
        assert row[".deal"][".story"]["text"] == story.replace("Table rules", "Standard rules")
    assert not tab.notice

    tab.sit_at(1)
    tab.play_out()
    for english in ("Kitchen", "Daily deal", "First to", '"You"', "Player", "Sparring"):
        assert english in SAVE["stored"]
        assert english not in tab.storage["save"]


def test_the_coach_keeps_the_evidence_of_an_old_save():
    tab = Tab(storage={"save": SAVE["stored"]})
    tab.go("progress")
    assert "last 6 deals" in tab.page.text("#progress .coach")
