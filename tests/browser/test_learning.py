"""How to play and the lesson, on the built site."""

import pytest
from playwright.sync_api import expect

from speed.engine.rules import STUCK_MS, TIED_MS
from speed.rivals.calibration import PACES
from speed.rivals.ladder import TABLES
from tests.browser.player import COUNT_MS, Player, button, expect_screen


@pytest.mark.parametrize("how", ["by_taps", "by_drags", "by_keys"])
def test_the_lesson_leads_to_the_first_table_and_is_offered_only_once(open_game, how):
    page = open_game(phone=how == "by_taps")
    button(page, "Play").click()
    button(page, "Take the lesson").click()
    player = Player(page)

    def play_what_goes(cards):
        for _ in range(cards):
            getattr(player, how)(*next(play for play in player.choices().items() if play[1]))

    play_what_goes(5)
    getattr(player, how)(0, [0])
    expect(player.seat).to_have_attribute("data-tied", "")
    page.clock.run_for(TIED_MS + 20)
    button(page, "Show me").click()
    page.clock.run_for(STUCK_MS + 20)
    play_what_goes(4)
    button(page, "Race Grandpa Joe").click()
    page.clock.run_for(COUNT_MS)
    assert player.left == 20

    button(page, "Pause").click()
    button(page, "Give up").click()
    expect_screen(page, "tables")
    expect(button(page, "Take the lesson")).to_be_hidden()


def test_help_quotes_the_calibration_and_leaves_a_paused_deal_alone(open_game):
    page = open_game("#table=1&deal=5")
    Player(page).start()
    button(page, "Pause").click()
    button(page, "How to play").click()
    page.get_by_text("How fast are the rivals?").click()
    for table in TABLES:
        row = page.get_by_role("row", name=table.rival.name)
        expect(row).to_contain_text(f"{PACES[table.number]:.2f} s")
    expect(button(page, "Learn by playing")).to_be_hidden()

    page.keyboard.press("p")
    page.keyboard.press("Escape")
    expect(button(page, "How to play")).to_be_focused()
    expect_screen(page, "paused")
