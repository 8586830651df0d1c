"""What the game does in idle time."""

from speed.app.progress.history import History
from speed.app.progress.tracking import evidence_in
from speed.app.replays import recent
from speed.engine.deal import Deal
from tests.app.driver import Tab
from tests.app.veteran import veteran


def done(tab, name):
    return [effect for effect in tab.effects if effect["do"] == name]


def test_the_way_to_a_deal_is_rehearsed_and_the_player_notices_nothing():
    tab = Tab()
    tab.go("settings")
    tab.press("quick_touch", True)
    stored, entries = dict(tab.storage), list(tab.history.entries)
    tab.effects.clear()
    assert not [reply["patch"] for reply in tab.rest() if reply["patch"]]
    assert (tab.storage, tab.history.entries) == (stored, entries)
    assert {effect["do"] for effect in tab.effects} == {"lay-out", "prepare-sound"}
    screens = {screen for effect in done(tab, "lay-out") for screen in effect["scene"]}
    assert screens >= {"#tables", "#ready", "#board"}


def test_a_player_who_has_turned_sound_off_gets_no_speaker():
    tab = Tab()
    tab.go("settings")
    tab.press("sound", False)
    tab.rest()
    assert not done(tab, "prepare-sound")


def test_idle_tasks_wait_through_the_count_and_the_deal():
    tab = Tab("#table=1&deal=1")
    tab.press("start")
    for screen in ("countdown", "playing"):
        assert (tab.name, tab.rest()) == (screen, [])
        for _ in range(5):
            tab.send("idle")  # One may be on its way as the count begins.
        tab.wait(2500)
    assert not done(tab, "lay-out")
    tab.press("pause")
    tab.rest()
    assert done(tab, "lay-out")


def test_while_progress_is_read_its_other_charts_are_made(monkeypatch):
    tab = veteran(1)
    tab.go("progress")
    tab.rest()
    monkeypatch.delattr(History, "stretch")
    tab.press("span", "year")
    tab.press("measure", "pace")
    assert len(tab.page.all("#progress [data-day]")) == 367


def test_the_result_card_is_time_enough_to_get_progress_ready(monkeypatch):
    tab = Tab()
    tab.rest()
    tab.sit_at(1)
    tab.play_out()
    tab.rest()
    monkeypatch.delattr(History, "stretch")
    monkeypatch.delattr(Deal, "make")
    tab.go("progress")
    assert len(tab.page.all("#progress [data-day]")) == 1


def test_after_a_rest_progress_and_replays_have_no_deal_to_play_through(monkeypatch):
    tab = Tab()
    for _ in range(2):
        tab.sit_at(1)
        tab.play_out()
    for cached in (evidence_in, recent._open):
        cached.cache_clear()
    tab = tab.reload()
    tab.rest()
    monkeypatch.delattr(Deal, "make")
    tab.go("progress")
    tab.go("replays")
    assert len(tab.page.all("#replays .recent .deal")) == 2
