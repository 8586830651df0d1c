"""Browsers as they are. tests/app/test_browsers.py has the cases that need none."""

from playwright.sync_api import expect

from tests.app.test_browsers import IPHONE
from tests.browser.player import Player, button, expect_screen

NOTE_KEYS = """window.leaked = [];
  addEventListener("load", () => addEventListener("keydown", (event) =>
    queueMicrotask(() => event.defaultPrevented || leaked.push(event.key))));"""
REFUSE = """navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  if (navigator.clipboard) navigator.clipboard.writeText = navigator.share;"""


def press(page, name):
    page.clock.run_for(600)
    page.get_by_role("button", name=name).click()


def test_stray_keys_stay_in_the_deal_and_it_pauses_when_the_focus_leaves(open_game):
    page = open_game("#table=1&deal=7", script=NOTE_KEYS)
    page.wait_for_load_state()
    Player(page).start()
    for key in ("/", "'", "Backspace", "F3", "PageDown", "Space", "Control+l"):
        page.keyboard.press(key)
    assert page.evaluate("leaked") == ["Control", "l"]

    page.evaluate("document.body.appendChild(document.createElement('iframe')).focus()")
    expect_screen(page, "paused")


def test_progress_goes_from_an_iphone_to_its_installed_app_with_no_clipboard(open_game, axe):
    page = open_game(phone=True, user_agent=IPHONE, script=REFUSE)
    expect(page.get_by_role("button", name="Keep it safe")).to_be_hidden()
    press(page, "Settings")
    expect(page.get_by_text("may erase your progress").filter(visible=True)).to_be_visible()
    press(page, "Back")
    button(page, "Play").click()
    page.clock.run_for(600)
    page.locator('[data-table="1"]').click()
    page.clock.run_for(600)
    player = Player(page)
    player.start()
    player.play_out(player.by_taps)
    press(page, "Keep it safe")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    axe(page)
    press(page, "Copy as text")
    expect(page.locator("#by-hand textarea")).to_be_focused()
    page.locator("#shield").click()  # The second half of a double tap.
    expect(page.locator("#by-hand textarea")).to_be_focused()
    page.keyboard.press("ControlOrMeta+c")
    axe(page)

    app = open_game(phone=True, user_agent=IPHONE, script="navigator.standalone = true")
    press(app, "Bring your progress")
    box = app.get_by_label("Or paste the text")
    box.press("ControlOrMeta+v")
    expect(app.locator("#moving .outcome")).to_contain_text("Imported")
    expect(box).to_be_empty()
    press(app, "Back")
    expect(app.get_by_role("button", name="Bring your progress")).to_be_hidden()


def test_the_licences_open_in_the_game_with_a_way_back(open_game, axe):
    page = open_game(phone=True)
    press(page, "Settings")
    page.clock.run_for(600)
    page.get_by_role("link", name="Licences and credits").click()
    expect(page.locator("#licences .text")).to_contain_text("Mozilla Public License")
    expect(button(page, "Back")).to_be_in_viewport()
    axe(page)
    press(page, "Back")
    expect_screen(page, "settings")
    assert len(page.context.pages) == 1


def test_a_paste_with_no_plain_text_is_left_to_the_browser(open_game):
    """That is how a link comes from an iPhone's share sheet."""
    page = open_game()
    press(page, "Play a friend")
    paste = """(box, type) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(type, `${location}#sprint`);
      const details = { clipboardData, bubbles: true, cancelable: true };
      return box.dispatchEvent(new ClipboardEvent("paste", details));
    }"""
    box = page.get_by_label("Paste a friend’s link")
    assert box.evaluate(paste, "text/uri-list")
    assert not box.evaluate(paste, "text/plain")
    expect_screen(page, "sprint")
