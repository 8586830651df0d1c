"""Nothing in a deal scrolls, overlaps or is cut off, on any screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.player import COUNT_MS, Player, button

LINK = "#table=4&deal=7"
SIZES = [(320, 568), (390, 844), (768, 1024), (600, 600), (568, 320), (844, 340), (3440, 1440)]
PIECES = """() => [...document.querySelectorAll("#board :is(.slot, .pile, .deck, .who, .hud > *)")]
  .filter((piece) => piece.checkVisibility() && !piece.matches("body:not([data-link]) .signal"))
  .map((piece) => ({ name: piece.className, ...piece.getBoundingClientRect().toJSON() }))"""


def assert_fits(frame, width, height, inset=0, count=21):
    pieces = frame.evaluate(PIECES)
    assert len(pieces) == count
    for piece in pieces:
        assert inset <= piece["left"] < piece["right"] <= width - inset, (width, height, piece)
        assert 0 <= piece["top"] < piece["bottom"] <= height, (width, height, piece)
    for a, b in combinations(pieces, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 1, (width, height, a, b)
    page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert frame.evaluate(page_size) == [width, height]


def test_one_deal_is_laid_out_anew_for_every_screen_and_round_a_notch(open_game):
    page = open_game(LINK, phone=True)
    player = Player(page)
    player.start()
    table = player.table()
    first, last = (player.slot(slot).bounding_box() for slot in (0, 4))
    assert last["x"] + last["width"] - first["x"] > 0.95 * 390
    expect(player.slot(0).locator(".key")).to_be_hidden()

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page, width, height)
    page.set_viewport_size({"width": 844, "height": 390})
    notch = {"insets": {"left": 59, "right": 59, "bottom": 21}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", notch)
    assert_fits(page, 844, 390, inset=59)
    assert player.table() == table

    player.by_taps(*next(play for play in player.choices().items() if play[1]))
    assert player.left == 19
    page.keyboard.press("x")
    expect(player.slot(0).locator(".key")).to_be_visible()


@pytest.mark.parametrize(("link", "count"), [(f"{LINK}&rules=japanese", 19), ("#sprint", 15)])
def test_the_other_layouts_fit_every_screen_too(open_game, link, count):
    page = open_game(link, phone=True)
    Player(page).start()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page, width, height, count=count)


def test_a_deal_fits_and_plays_in_an_iframe(open_game, site_url):
    page = open_game(ready=False)
    frame = (
        f'<link rel="icon" href="data:,"><iframe src="{site_url}{LINK}" width="500" height="400">'
    )
    page.route("**/host.html", lambda route: route.fulfill(content_type="text/html", body=frame))
    page.goto(site_url + "host.html")
    game = page.frames[1]
    button(game, "Start").click()
    page.clock.run_for(COUNT_MS)
    assert_fits(game, 500, 400)
    player = Player(game)
    slot, piles = next(play for play in player.choices().items() if play[1])
    player.slot(slot).click()
    player.pile(piles[0]).click()
    assert player.left == 19
