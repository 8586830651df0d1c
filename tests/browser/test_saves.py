"""Progress and settings against the browser's real storage, files and tabs."""

import json
import re

from playwright.sync_api import expect

from speed.app.table.play_state import GUARD_MS
from tests.app.veteran import veteran
from tests.browser.chromium import wait_until_ready
from tests.browser.conftest import NOON
from tests.browser.player import Player, button, expect_screen
from tests.samples.files import exported_by

SAMPLE = exported_by("65103be")
PREFIX = "speed:/games/speed/:"

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
DEAF_TO_OTHER_TABS = 'addEventListener("storage", (event) => event.stopImmediatePropagation())'
NOTE_PERSIST = (
    "if (isSecureContext) navigator.storage.persist = async () => (window.persisted = true)"
)


def another_tab(page, script=""):
    tab = page.context.new_page()
    tab.add_init_script(script)
    tab.goto(page.url)
    wait_until_ready(tab)
    return tab


def stored(page, key):
    return page.evaluate("key => localStorage.getItem(key)", PREFIX + key)


def sit_at_first_table(page):
    button(page, "Play").click()
    page.locator('[data-table="1"]').click()
    player = Player(page)
    player.start()
    return player


def import_file(page, content):
    file = {"name": "save.json", "mimeType": "application/json", "buffer": content}
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Import").click()
    chooser.value.set_files(file)


def download(page, name):
    with page.expect_download() as saved:
        button(page, name).click()
    return saved.value.path().read_text()


def test_a_killed_tab_brings_its_deal_back_and_a_stale_tab_keeps_the_win(open_game):
    page = open_game(script=NOTE_PERSIST)
    stale = another_tab(page, DEAF_TO_OTHER_TABS)
    player = sit_at_first_table(page)
    while player.left > 17:
        plays = [play for play in player.choices().items() if play[1]]
        player.by_keys(*plays[0]) if plays else page.clock.run_for(350)
    page.clock.run_for(50)  # A play is stored just after the frame that shows it.
    before = player.left, player.table()["tops"]

    # Opened while the first is still playing, so it gets no more than a killed tab would leave.
    revived = another_tab(page)
    page.close()
    expect_screen(revived, "paused")
    player = Player(revived)
    player.start("Resume")
    assert (player.left, player.table()["tops"]) == before
    player.play_out(player.by_keys)
    assert revived.evaluate("window.persisted")

    button(stale, "Settings").click()
    expect(stale.locator("#settings .earned")).to_have_text("0 of 18 stars")
    stale.get_by_role("switch", name="Sound").click()
    expect(stale.locator("#settings .earned")).not_to_have_text("0 of 18 stars")
    sections = json.loads(stored(stale, "save"))["sections"]
    assert sections["ladder"]["tables"][0]["stars"]
    assert not sections["settings"]["sound"]


def test_export_reset_and_import_reach_another_tab(open_game, axe):
    page = open_game(phone=True, storage={PREFIX + "save": SAMPLE})
    other = another_tab(page)
    button(other, "Play").click()
    first_table = other.locator('[data-table="1"]')
    button(page, "Settings").tap()
    button(page, "Move progress").tap()
    file = download(page, "Export")
    button(page, "Back").click()
    page.clock.run_for(GUARD_MS)

    button(page, "Reset progress").tap()
    expect(button(page, "Keep my progress")).to_be_focused()
    page.clock.run_for(GUARD_MS + 20)
    axe(page)
    button(page, "Erase it all").tap()
    expect(first_table).to_have_attribute("data-stars", "0")

    page.clock.run_for(GUARD_MS)
    button(page, "Move progress").tap()
    page.clock.run_for(GUARD_MS)
    outcome = page.locator("#moving .outcome")
    import_file(page, b"<b>" * 2_000_000)
    expect(outcome).to_contain_text("larger than 4 MB")
    import_file(page, b"")
    expect(outcome).to_contain_text("It is empty")
    axe(page)
    import_file(page, file.replace("\n", "\r\n").encode("utf-16"))
    expect(outcome).to_contain_text("Imported")
    expect(first_table).to_have_attribute("data-stars", "3")


def test_a_ten_year_save_leaves_whole_as_a_file_and_when_copied_by_hand(open_game):
    old_hand = veteran(wall=int(NOON.timestamp() * 1000))
    page = open_game(storage={PREFIX + key: text for key, text in old_hand.storage.items()})
    button(page, "Settings").click()
    button(page, "Move progress").click()
    assert download(page, "Export") == old_hand.store.export()

    page.context.grant_permissions(["clipboard-read"])
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    button(page, "Copy as text").click()
    expect(page.locator("#by-hand textarea:focus")).to_have_value(re.compile("…$"))
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == old_hand.store.export()


def test_settings_by_keyboard_alone_last_through_a_reload(open_game, axe):
    page = open_game()
    button(page, "Settings").press("Enter")
    page.get_by_role("switch", name="Four-colour suits").press("Space")
    page.get_by_role("radio", name="System").press("ArrowRight")
    button(page, "Change keys").press("Enter")
    button(page, "Card 1: 1").press("Enter")
    axe(page)
    page.keyboard.press("a")
    expect(button(page, "Card 1: A")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Change keys")).to_be_focused()

    page.reload()
    wait_until_ready(page)
    expect(page.locator("body[data-four-colour]")).to_have_attribute("data-motion", "reduced")
    button(page, "Settings").click()
    expect(page.get_by_role("radio", name="Reduced")).to_be_checked()
    button(page, "Change keys").click()
    expect(button(page, "Card 1: A")).to_be_visible()


def test_without_storage_the_game_says_so_plays_and_exports(open_game):
    page = open_game(script=NO_STORAGE)
    expect(page.locator("#notice")).to_contain_text("can’t save")
    sit_at_first_table(page)
    button(page, "Pause").click()
    button(page, "Settings").click()
    expect(page.locator("#settings .trouble")).to_contain_text("blocking storage")
    button(page, "Move progress").press("Enter")
    assert json.loads(download(page, "Export"))["format"] == "speed-save"


def test_a_damaged_save_is_kept_even_when_storage_is_full(open_game):
    damaged = SAMPLE[:150]
    page = open_game(storage={PREFIX + "save": damaged})
    expect(page.locator("#notice")).to_contain_text("kept aside")
    page.evaluate(FILL_STORAGE)
    sit_at_first_table(page)
    expect(page.locator("#notice")).to_be_empty()  # It would cover a part of the table.
    button(page, "Pause").click()
    expect(page.locator("#notice")).to_contain_text("storage is full")
    button(page, "Settings").click()
    assert download(page, "Download it") == stored(page, "save") == damaged


def test_an_unexpected_error_gives_a_report_to_copy_and_a_way_on(open_game, axe):
    page = open_game(
        storage={PREFIX + "save": SAMPLE}, permissions=["clipboard-read", "clipboard-write"]
    )
    before = stored(page, "save")
    button(page, "Play").evaluate("button => button.dataset.go = 'nowhere'")
    button(page, "Play").click()
    expect_screen(page, "error")
    axe(page)
    page.locator("#error .copy").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    assert "KeyError: 'nowhere'" in page.evaluate("navigator.clipboard.readText()")
    page.locator("#error [data-back]").click()
    expect_screen(page, "home")
    assert stored(page, "save") == before
