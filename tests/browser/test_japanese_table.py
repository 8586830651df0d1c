"""Japanese rules on the built site."""

from itertools import cycle
from operator import call

from playwright.sync_api import expect

from speed.engine.rules import STILL_MS
from tests.browser.player import Player, button, middle
from tests.browser.test_free_play import OUT_OF_REACH, SIZES

LINK = "#table=1&deal=1&rules=japanese"


def card_widths(page):
    widths = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_REACH) == [], (width, height)
        widths.append(Player(page).slot(0).bounding_box()["width"])
    return widths


def test_four_cards_are_larger_than_five_and_win_by_taps_drags_and_keys(open_game, axe):
    page = open_game("#table=1&deal=1", phone=True)
    Player(page).start()
    five = card_widths(page)
    page.evaluate(f"location.hash = '{LINK}'")
    expect(page.locator("#ready .red-and-black")).to_be_visible()
    axe(page)
    player, rival = Player(page), Player(page, seat=1)
    player.start()
    assert all(large > small for large, small in zip(card_widths(page), five, strict=True))
    assert {card[1] for card in rival.table()["hand"]} <= set("SC")
    axe(page)

    page.mouse.move(*middle(rival.slot(0)))
    page.mouse.down()
    page.mouse.move(*middle(player.pile(0)), steps=2)
    expect(page.locator("[data-dragging]")).to_have_count(0)
    page.mouse.up()

    ways = cycle([player.by_taps, player.by_drags, player.by_keys])
    player.play_out(lambda slot, piles: call(next(ways), slot, piles))
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "won")
    expect(button(page, "Review")).to_be_visible()


def test_two_people_see_whose_pile_is_open_and_cover_it_with_a_tap(open_game):
    page = open_game(f"{LINK}&people=2&handicap=10", phone=True)
    far = Player(page, seat=1)
    far.start()
    page.clock.run_for(12 * STILL_MS + 100)
    sign = far.pile(1).get_by_text("Player 2: any card")
    expect(sign).to_be_visible()
    assert sign.bounding_box()["y"] < far.pile(1).bounding_box()["y"]
    card_widths(page)
    slot = next(slot for slot, piles in far.choices().items() if piles == [1])
    far.by_taps(slot, [1])
    expect(far.seat).to_have_attribute("data-left", "3")
    expect(sign).to_be_hidden()
