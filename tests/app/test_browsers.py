"""Browsers as they are: focus, stray keys, sleeping screens, refusals, and their storage."""

import json

import pytest

from speed.app.save.ladder import Ladder
from tests.app.driver import Tab
from tests.app.veteran import veteran

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0"
ON_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X)"
ON_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE = f"{ON_IPHONE} {WEBKIT} Version/18.6 Mobile/15E148 Safari/604.1"
IN_APP = f"{ON_IPHONE} {WEBKIT} Mobile/15E148"
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:143.0) Gecko/143.0 Firefox/143.0"
STRAY = ["Slash", "Quote", "KeyZ", "Backspace", "F3", "F5", "F7"]


def winner(**start):
    tab = Tab(**start)
    tab.sit_at(1)
    tab.play_out()
    return tab


def advice(tab):
    panels = tab.page.all("#moving .panel")
    return "".join(panel.text_content() for panel in panels if not tab.page.obstacle(panel))


def marks(tab):
    return tab.page.body.get("data-storage"), tab.page.body.get("data-nudge") is not None


def test_losing_the_focus_pauses_the_count_and_the_deal():
    tab = Tab("#table=1&deal=7")
    tab.press("start")
    tab.send("blur")
    assert tab.name == "paused"
    tab.resume()
    tab.send("blur")
    tab.wait(60_000)
    assert (tab.name, tab.deal.seats[1].left) == ("paused", 20)


def test_stray_keys_are_kept_from_the_browser_all_round_a_deal_and_nowhere_else():
    tab = Tab()
    assert not any(map(tab.key, STRAY))
    steps = {
        "ready": lambda: tab.enter("#table=1&deal=7"),
        "countdown": lambda: tab.press("start"),
        "playing": tab.count_down,
        "paused": lambda: tab.press("pause"),
        "result": lambda: (tab.resume(), tab.lose()),
    }
    for name, step in steps.items():
        step()
        assert tab.name == name
        assert all(map(tab.key, STRAY)), name
        assert not any(map(tab.key, ["Tab", "Enter", "AudioVolumeUp"])), name
        # A card with large text has to scroll. The table never does.
        assert tab.key("PageDown") == (name in ("countdown", "playing")), name


def test_the_screen_stays_on_while_there_is_something_to_watch():
    tab = Tab("#table=1&deal=7")
    assert not tab.awake
    tab.start()
    assert tab.awake
    tab.press("pause")
    assert not tab.awake
    tab.resume()
    tab.lose()
    assert not tab.awake
    tab.press("review")
    tab.click("#review [data-press='watch']")
    assert (tab.name, tab.awake) == ("replay", True)
    tab.wait(200_000)
    assert (tab.name, tab.awake) == ("replay", False)


def test_what_the_browser_will_not_copy_is_shown_to_copy_by_hand():
    tab = Tab()
    tab.go("moving")
    tab.press("copy")
    tab.press("copy")
    tab.send("copied", ok=False)
    tab.send("copied", ok=False)
    assert (tab.name, tab.notice) == ("by-hand", "")
    assert tab.page.find("#by-hand .text").get("value") == tab.store.export()
    tab.back()
    assert tab.name == "moving"


def test_a_long_save_shows_only_its_start_and_is_copied_whole():
    tab = veteran(browsers=1)
    tab.go("moving")
    tab.press("copy")
    tab.send("copied", ok=False)
    box = tab.page.find("#by-hand .text")
    assert box.get("data-whole") == tab.store.export()
    assert box.get("value") == tab.store.export()[:200] + "…"


def test_export_does_not_claim_a_file_that_it_cannot_see():
    tab = Tab()
    tab.go("moving")
    tab.press("export")
    said = tab.page.text("#moving .outcome")
    assert said.startswith("Look for speed-save.json")
    assert "copy it as text" in said


@pytest.mark.parametrize(
    ("agent", "storage"),
    [
        (IPHONE, "fragile"),
        (f"{ON_IPHONE} {WEBKIT} CriOS/140.0.0.0 Mobile/15E148 Safari/604.1", "fragile"),
        (f"{ON_IPHONE} {WEBKIT} FxiOS/143.0 Mobile/15E148 Safari/605.1.15", "fragile"),
        (f"{ON_MAC} {WEBKIT} Version/18.6 Safari/605.1.15", "fragile"),  # An iPad says the same.
        (IN_APP, "in-app"),
        (f"{IN_APP} Safari Line/14.1.0", "in-app"),
        (f"{IN_APP} Safari/604.1 [FBAN/FBIOS;FBAV/500.0]", "in-app"),
        (f"Mozilla/5.0 (Linux; Android 14; K; wv) {BLINK} Mobile Safari/537.36", "in-app"),
        (f"{ON_MAC} Gecko/20100101 Firefox/143.0", "asks"),
        (f"{ON_MAC} {BLINK} Safari/537.36", "usual"),
        (f"Mozilla/5.0 (Linux; Android 10; K) {BLINK} Mobile Safari/537.36", "usual"),
    ],
)
def test_a_browser_that_may_well_erase_progress_warns_once_there_is_some(agent, storage):
    assert marks(Tab(agent=agent)) == (storage, False)
    assert marks(winner(agent=agent)) == (storage, storage in ("fragile", "in-app"))


def test_a_player_in_an_apps_browser_is_led_to_their_own():
    app = winner(agent=IN_APP)
    app.click("#result .nudge")
    assert "open the page in your browser" in advice(app)
    assert "Home Screen" not in advice(app)
    app.click("#moving [data-press='copy']")
    assert marks(app.reload()) == ("in-app", False)

    safari = Tab(agent=IPHONE)
    safari.go("moving")
    safari.press("paste", app.done("copy")[-1]["text"])
    assert "Add to Home Screen" in advice(safari)


def test_a_browser_that_decides_by_itself_is_asked_once_to_keep_progress():
    tab = Tab()
    tab.sit_at(1)
    assert not tab.done("persist")
    tab.play_out()
    assert len(tab.done("persist")) == 1
    tab.sit_at(1)
    tab.play_out()
    assert len(tab.done("persist")) == 1


def test_firefox_puts_its_question_only_beside_the_reason():
    tab = winner(agent=FIREFOX)
    assert not tab.done("persist")
    tab.go("moving")
    assert tab.done("persist")
    assert "If it asks about persistent storage" in advice(tab)


def test_a_streak_is_progress_too():
    tab = Tab("#daily", agent=IPHONE)
    tab.click("#daily-start")
    tab.count_down()
    tab.lose()
    assert marks(tab) == ("fragile", True)


def test_an_iphone_player_carries_progress_into_the_installed_app():
    safari = winner(agent=IPHONE)
    safari.click("#result .nudge")
    safari.click("#moving [data-press='copy']")
    assert marks(safari.reload()) == ("fragile", False)

    app = Tab(agent=IPHONE, installed=True)
    assert marks(app) == ("apart", True)
    app.click("#home .nudge")
    app.press("paste", safari.done("copy")[-1]["text"])
    app = app.reload()
    assert app.store[Ladder] == safari.store[Ladder] != Ladder()
    assert marks(app) == ("apart", False)


@pytest.mark.parametrize(
    ("before", "line_break", "after"),
    [
        ("[02/01/2027, 18:20] Mum: ", "\n", ""),
        ("Here you go {at last}:\n", "\n", "\n\nSent from my phone"),
        ("On Saturday, Mum wrote:\r\n> > ", "\r\n> > ", "\r\nThanks!"),
    ],
)
def test_progress_is_found_in_a_whole_message(before, line_break, after):
    old, new = winner(agent=IPHONE), Tab()
    old.go("moving")
    old.click("#moving [data-press='copy']")
    new.go("moving")
    save = old.done("copy")[-1]["text"]
    new.press("paste", before + save.replace("\n", line_break) + after)
    assert "Imported" in new.page.text("#moving .outcome")
    new.click("#moving [data-press='copy']")
    assert json.loads(new.done("copy")[-1]["text"]) == json.loads(save)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("hello", "not a Speed save"),
        ('{"format": "speed-', "cut short"),
        ('Mum: {"format": "speed-save", "sections": {"ladder": {}, "da', "cut short"),
        ("\ud83d", "not a Speed"),
    ],
)
def test_a_bad_paste_names_its_cause_changes_nothing_and_leaves_the_box_empty(pasted, cause):
    tab = Tab()
    tab.go("moving")
    for _ in range(2):
        patch = tab.send("press", action="paste", value=pasted)["patch"]
        assert not patch["#moving"][".paste"]["value"]
        assert cause in tab.page.text("#moving .outcome")
    assert tab.storage == {}
