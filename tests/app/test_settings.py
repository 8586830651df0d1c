"""The Settings screen and the two that open from it."""

import pytest

from speed.app.frame.notices import NOTICE_MS
from speed.app.save.ladder import Ladder
from speed.app.save.settings import Settings
from tests.app.driver import Tab


def in_settings(*, stars=0):
    tab = Tab()
    tab.put(Ladder().with_win(1, stars, None))
    tab.go("settings")
    return tab


def changing(code):
    tab = in_settings()
    tab.go("keys")
    tab.press("change", code)
    return tab


@pytest.mark.parametrize(
    ("action", "sent", "saved"),
    [
        ("sound", False, False),
        ("vibration", False, False),
        ("four_colour", True, True),
        ("motion", "reduced", "reduced"),
        ("slowdown", "8", 8),
    ],
)
def test_each_setting_is_remembered(action, sent, saved):
    tab = in_settings()
    tab.press(action, sent)
    assert getattr(Tab(storage=tab.storage).settings, action) == saved


@pytest.mark.parametrize(("switch", "effect"), [("sound", "sound"), ("vibration", "vibrate")])
def test_a_switch_silences_a_whole_deal_and_gives_a_sample_when_turned_on(switch, effect):
    tab = in_settings()
    tab.press(switch, False)
    tab.sit_at(1)
    tab.play_out()
    assert not tab.done(effect)
    tab.go("settings")
    tab.press(switch, True)
    assert len(tab.done(effect)) == 1


def test_a_relaxed_win_earns_stars_but_no_best_time():
    tab = in_settings()
    tab.press("slowdown", "8")
    tab.sit_at(1)
    tab.play_out(pace=2000)
    ladder = tab.store[Ladder]
    assert (ladder.stars(1) > 0, ladder.best_ms(1)) == (True, None)


def test_a_changed_key_plays_and_the_old_one_does_not():
    tab = changing("Digit1")
    assert tab.key("KeyA", "a")
    tab.sit_at(1)
    tab.key("Digit1")
    assert (tab.deal.events, tab.screen.local_players.controls[0].chosen) == ([], None)
    tab.key("KeyA")
    assert tab.deal.events


def test_how_to_play_names_the_players_own_keys_and_no_others():
    tab = changing("KeyP")
    tab.key("KeyB", "b")
    tab.press("change", "KeyE")
    tab.key("ArrowRight")
    tab.send("key-labels", keys={"KeyQ": "a"})
    for _ in range(2):
        tab.go("help")
        named = {key for kbd in tab.page.all("#help kbd") for key in kbd.text.split()}
        assert named == {*map(str, range(10)), *"AWRDSYUIOKJB", "Right", "Esc", "Backspace"}
        tab.back()


def test_a_key_that_is_taken_swaps_jobs():
    tab = changing("KeyP")
    tab.key("Digit6")
    settings = Tab(storage=tab.storage).settings
    assert (settings.pause_key, settings.keys[1].slots[0]) == ("Digit6", "KeyP")
    assert tab.announcement == "Pause is now 6. Second player’s card 1 is now P."


@pytest.mark.parametrize("code", ["Enter", "Space", "F5", "CapsLock", ""])
def test_a_key_that_the_browser_needs_is_refused_and_another_may_follow(code):
    tab = changing("Digit1")
    tab.key(code)
    assert "can’t be used" in tab.announcement
    tab.key("ArrowLeft")
    assert tab.settings.keys[0].slots[0] == "ArrowLeft"


@pytest.mark.parametrize(("code", "claimed"), [("Escape", True), ("Tab", False)])
def test_escape_and_tab_cancel_a_change(code, claimed):
    tab = changing("Digit1")
    assert tab.key(code) == claimed
    tab.key("KeyA")
    assert (tab.name, tab.settings) == ("keys", Settings())


def test_the_standard_keys_come_back():
    tab = changing("KeyP")
    tab.key("KeyQ")
    tab.press("standard")
    assert tab.settings.codes == Settings().codes


def test_reset_asks_first_and_keeps_settings():
    tab = in_settings(stars=2)
    tab.press("sound", False)
    tab.press("reset")
    assert tab.done("focus")[-1]["on"][0] == "#question .keep"
    tab.key("Escape")
    assert Tab(storage=tab.storage).store[Ladder].stars(1) == 2
    tab.press("reset")
    tab.press("lose")
    later = Tab(storage=tab.storage)
    assert (later.store[Ladder], later.settings.sound) == (Ladder(), False)


@pytest.mark.parametrize(("answer", "screen"), [("keep", "paused"), ("erase", "tables")])
def test_back_returns_to_a_paused_deal_unless_progress_was_reset(answer, screen):
    tab = Tab()
    tab.sit_at(1)
    tab.press("pause")
    tab.go("settings")
    tab.press("reset")
    if answer == "erase":
        tab.press("lose")
    else:
        tab.back()
    tab.back()
    assert (tab.name, tab.reload().name == "paused") == (screen, answer == "keep")


def test_everything_saved_by_real_play_travels_in_the_export():
    tab = Tab()
    tab.sit_at(1)
    tab.play_out()
    tab.go("daily")
    tab.start()
    tab.play_out()
    tab.go("moving")
    tab.press("export")
    file = tab.done("download")[0]["text"]
    elsewhere = Tab().store
    assert elsewhere.merge_file(file.encode()).added
    assert elsewhere.export() == file


@pytest.mark.parametrize("slowdown", [1, 8])
def test_relaxed_mode_gives_longer_to_read_a_notice(slowdown):
    tab = Tab()
    tab.go("settings")
    tab.press("slowdown", str(slowdown))
    tab.go("tables")
    tab.press("table", "2")
    tab.wait(NOTICE_MS * slowdown - 1)
    assert tab.notice
    tab.wait(1)
    assert (tab.notice, tab.wake) == ("", None)
