"""Typing a name, with a keyboard and with an input method."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import wait_until_ready
from tests.browser.player import expect_screen
from tests.test_names import CHARACTERS, FAMILY, NAMES

COUNT = "texts => texts.map((text) => [...new Intl.Segmenter().segment(text)].length)"


class InputMethod:
    def __init__(self, page):
        self._send = page.context.new_cdp_session(page).send

    def spell(self, spelling):
        for end in range(1, len(spelling) + 1):
            text = {"text": spelling[:end], "selectionStart": end, "selectionEnd": end}
            self._send("Input.imeSetComposition", text)

    def commit(self, text):
        self._send("Input.insertText", {"text": text})

    def cancel(self):
        self._send("Input.imeSetComposition", {"text": "", "selectionStart": 0, "selectionEnd": 0})


@pytest.fixture
def page(open_game):
    page = open_game("#live")
    field(page).click()
    return page


def field(page):
    return page.get_by_role("textbox", name="Your name")


def test_a_short_name_may_have_a_long_spelling(page):
    method, spelling = InputMethod(page), "ou yang xiang xiang"
    method.spell(spelling)
    expect(field(page)).to_have_value(spelling)
    method.commit("欧阳香香")
    expect(field(page)).to_have_value("欧阳香香")
    page.reload()
    wait_until_ready(page)
    expect(field(page)).to_have_value("欧阳香香")


def test_escape_ends_a_composition_and_only_then_the_screen(page):
    method = InputMethod(page)
    method.spell("やまだ")
    page.keyboard.press("Escape")
    method.cancel()
    # Safari's order: the composition has ended by the time that its key is reported.
    field(page).dispatch_event("keydown", {"key": "Escape", "code": "Escape", "keyCode": 229})
    expect(field(page)).to_have_value("")
    expect_screen(page, "live")
    page.keyboard.press("Escape")
    expect_screen(page, "home")


def test_a_field_stops_at_twelve_characters_however_they_come(page):
    page.keyboard.type("Christopher Robin")
    expect(field(page)).to_have_value("Christopher ")
    field(page).fill("あ" * 10)
    method = InputMethod(page)
    method.spell("かぞく")
    method.commit(FAMILY * 3)
    expect(field(page)).to_have_value("あ" * 10 + FAMILY * 2)


def test_the_samples_are_counted_as_the_browser_counts_them(browser):
    with browser.new_page() as page:
        assert set(page.evaluate(COUNT, CHARACTERS)) == {1}
        assert max(page.evaluate(COUNT, NAMES)) <= 12
