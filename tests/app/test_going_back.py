"""The stack of screens, and the browser's history beside it."""

import pytest

from speed.app.frame.painter import SHIELD_MS
from tests.app.driver import Tab


def at_table_one():
    tab = Tab()
    tab.go("tables")
    tab.press("table", "1")
    return tab


def walk(tab, *steps):
    """List the screen after each press of the browser's Back or Forward."""
    return [tab.name if tab.travel(by) else "elsewhere" for by in steps]


def test_back_and_forward_walk_the_screens_and_add_no_entry():
    tab = at_table_one()
    assert walk(tab, -1, -1, 1, 1, -2, -1) == [
        "tables",
        "home",
        "tables",
        "ready",
        "home",
        "elsewhere",
    ]
    assert len(tab.done("push-entry")) == 2


@pytest.mark.parametrize(
    "way", [Tab.back, lambda tab: tab.key("Escape"), lambda tab: tab.travel(-1)]
)
def test_every_way_back_leads_to_where_the_player_came_from(way):
    tab = Tab()
    tab.go("progress")
    tab.press("next")
    way(tab)
    assert (tab.name, tab.history.at) == ("progress", 1)
    tab.press("next")
    tab.start()
    tab.press("pause")
    tab.go("help")
    assert tab.page.has_dialog
    way(tab)
    assert (tab.name, tab.page.has_dialog, tab.history.at) == ("paused", False, 2)


def test_back_pauses_a_deal_and_then_leaves_it_waiting():
    tab = at_table_one()
    tab.start()
    assert walk(tab, -1, -1, -1) == ["paused", "tables", "home"]
    assert tab.can_press("carry-on")
    assert walk(tab, 2) == ["paused"]
    assert len(tab.done("push-entry")) == 2


def test_a_reload_finds_its_place_in_the_history():
    tab = at_table_one()
    assert walk(tab.reload(), -1) == ["elsewhere"]
    tab = at_table_one()
    tab.start()
    assert walk(tab.reload(), -1, -1) == ["tables", "home"]


def test_no_entry_is_added_before_the_player_does_something():
    first = at_table_one()
    first.start()
    tab = Tab(storage=first.storage)
    assert (tab.name, tab.done("push-entry")) == ("paused", [])
    tab.resume()
    assert walk(tab, -1, -1) == ["paused", "tables"]


def test_a_link_stays_in_the_address_only_while_its_screen_does():
    tab = Tab("#table=1&deal=5").reload()
    assert (tab.name, tab.history.entries) == ("ready", [("#table=1&deal=5", 0)])
    tab.start()
    assert tab.history.entries == [("", 0), ("", 1)]
    tab.enter("#daily")
    assert walk(tab, -1, 1, -1) == ["paused", "daily", "paused"]


def test_forward_takes_back_no_answer():
    tab = Tab()
    tab.go("settings")
    tab.press("reset")
    assert walk(tab, -1, 1) == ["settings", "settings"]
    assert tab.history.at == 1


def test_the_focus_returns_to_the_button_that_was_pressed():
    tab = Tab()
    tab.go("settings")
    tab.press("reset")
    tab.back()
    assert tab.done("focus")[-1]["on"][0] == '[data-shown] [data-press="reset"]'


def test_a_tap_that_changes_the_screen_is_shielded_for_a_moment_and_no_other_is():
    tab = Tab()
    tab.click('#home [data-go="settings"]', spot=[20, 30])
    assert tab.part("#shield") == {"data-shown": True, "--x": 20, "--y": 30}
    tab.wait(SHIELD_MS)
    tab.go("moving")
    tab.click('#moving [data-press="export"]', spot=[20, 30])
    tab.click("#moving [data-back]")
    assert not tab.page.all(".shield[data-shown]")


@pytest.mark.parametrize(("late_ms", "is_shielded"), [(100, True), (SHIELD_MS, False)])
def test_a_screen_that_comes_a_moment_after_its_tap_is_shielded_too(late_ms, is_shielded):
    tab = Tab()
    tab.go("moving")
    tab.click('#moving [data-press="copy"]', spot=[20, 30])
    tab.wait(late_ms)
    tab.send("copied", ok=False)
    assert (tab.name, bool(tab.page.all(".shield[data-shown]"))) == ("by-hand", is_shielded)
