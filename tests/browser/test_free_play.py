"""More games on the built site: a classic match, more seats, and two people on one device."""

import pytest
from playwright.sync_api import expect

from speed.engine.rules import CLASSIC_RULES, Rules
from tests.browser.chromium import wait_until_ready
from tests.browser.player import GUARD_MS, Fingers, Player, button, expect_screen, middle

# The piles show 5 and 7. Each person's first card is a six, which goes on both.
TWO_PEOPLE = "#table=1&deal=82&people=2"
SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1440, 900)]

# Names each target that is off the screen, or that something else would take a tap from.
OUT_OF_REACH = """() => {
  const buttons = ".hud button:not(.restart), [data-restarts] .restart";
  const targets = `[data-person] .slot, [data-person] .draw:not([inert]), .pick, ${buttons}`;
  const missed = [...document.querySelectorAll(`#board :is(${targets})`)].filter((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const hit = (share) => document.elementFromPoint(x + width / 2, y + height * share);
    return ![0.1, 0.5, 0.9].every((share) => target.contains(hit(share)));
  });
  const cut = [...document.querySelectorAll("#board :is(.seat, .slot, .heap)")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  });
  return [...missed, ...cut].map((part) => part.cloneNode().outerHTML);
}"""


class Together(Fingers):
    """Fingers that land, move and lift in the very same event."""

    def press(self, *places, kind="touchStart"):
        self._send(kind, [{"id": id_, "x": x, "y": y} for id_, (x, y) in enumerate(places)])

    def slide(self, *places):
        self.press(*places, kind="touchMove")

    def lift(self):
        self._send("touchEnd", [])

    def tap(self, *places):
        self.press(*places)
        self.lift()


def pad(player, pile):
    return middle(player.pile(pile).locator(f'.pick[data-seat="{player.number}"]'))


def expect_left(players, *counts):
    for player, count in zip(players, counts, strict=True):
        expect(player.seat).to_have_attribute("data-left", str(count))


def two_people(page):
    players = Player(page, 0), Player(page, 1)
    players[0].start()
    return players


def win_a_classic_deal(player):
    """Draws by hand and calls, all by taps."""
    page = player.page
    draw = middle(player.seat.locator(".draw"))
    to_shed = CLASSIC_RULES.cards_dealt(0)
    while to_shed:
        table = player.table()
        assert table["screen"] == "playing"
        plays = [play for play in player.choices(table).items() if play[1]]
        if plays:
            player.by_taps(*plays[0])
            to_shed -= 1
        elif len([card for card in table["hand"] if card]) < min(to_shed, 5):
            page.touchscreen.tap(*draw)
        else:
            page.clock.run_for(700)
    page.touchscreen.tap(*middle(player.seat.locator(".call")))
    expect(page.locator('[data-result="won"]')).to_be_visible()
    page.clock.run_for(GUARD_MS)


def test_a_classic_match_is_won_across_a_reload(open_game, axe):
    page = open_game(phone=True)
    button(page, "More games").tap()
    page.get_by_role("button", name="Classic").tap()
    player = Player(page, rules=CLASSIC_RULES)
    score = page.locator("#result .score .won")
    player.start()
    win_a_classic_deal(player)
    expect(score).to_have_text(["1", "0"])
    axe(page)

    page.reload()
    wait_until_ready(page)
    for advise_after_loss in ("Start", "Next deal"):
        player.start(advise_after_loss)
        win_a_classic_deal(player)
    expect(score).to_have_text(["3", "0"])
    expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()


def test_a_three_seat_deal_is_set_up_in_options_and_won(open_game, axe):
    page = open_game(phone=True)
    button(page, "More games").tap()
    axe(page)
    button(page, "Options").tap()
    page.get_by_role("group", name="At the table").get_by_label("Three").tap()
    page.get_by_role("group", name="Second rival").get_by_label("Marco").tap()
    page.get_by_role("checkbox", name="Jokers").tap()
    axe(page)
    button(page, "Deal").tap()
    player = Player(page, rules=Rules(seats=3, jokers=True))
    player.start()
    expect(page.locator("#board .plate .name")).to_have_text(["Grandpa Joe", "Marco", "You"])
    axe(page)
    player.play_out(player.by_taps)
    expect(page.locator('[data-result="won"]')).to_be_visible()


def test_two_people_tap_at_the_same_moment_to_the_end_of_a_deal(open_game, axe):
    page = open_game(TWO_PEOPLE, phone=True)
    near, far = players = two_people(page)
    fingers = Together(page)
    fingers.tap(near.at("slot", 0), far.at("slot", 0))
    expect(page.locator("[data-chosen]")).to_have_count(2)
    axe(page)
    fingers.tap(near.at("pile", 0))
    expect_left(players, 20, 20)
    fingers.tap(pad(near, 0), pad(far, 1))
    expect_left(players, 19, 19)

    while near.table()["screen"] == "playing":
        plays = [
            (player, *play)
            for player in players
            for play in [play for play in player.choices().items() if play[1]][:1]
        ]
        if plays:
            fingers.tap(*[player.at("slot", slot) for player, slot, _ in plays])
        if picks := [pad(player, piles[0]) for player, _, piles in plays if len(piles) > 1]:
            fingers.tap(*picks)
        page.clock.run_for(350)
    winner = [player.left for player in players].index(0)
    expect(page.get_by_role("heading", name=f"Player {winner + 1} wins")).to_be_visible()


def test_two_people_drag_at_the_same_moment_and_each_card_follows_its_finger(open_game):
    page = open_game(TWO_PEOPLE, phone=True, reduced_motion="reduce")
    players = two_people(page)
    fingers = Together(page)
    piles = [player.at("pile", player.number) for player in players]
    fingers.press(*[player.at("slot", 0) for player in players])
    fingers.slide(*piles)
    expect(page.locator("[data-dragging]")).to_have_count(2)
    for player, pile in zip(players, piles, strict=True):
        assert middle(player.slot(0).locator(".card")) == pytest.approx(pile, abs=2)
    fingers.slide(piles[0], pad(players[1], 1))  # A drop on a pile's pad counts too.
    fingers.lift()
    expect_left(players, 19, 19)


def test_tab_enter_and_held_keys_never_disturb_the_other_person(open_game):
    page = open_game(TWO_PEOPLE)
    first, second = players = two_people(page)
    expect(second.seat.locator(".slot .key")).to_have_text(list("67890"))
    expect(second.seat).to_have_css("rotate", "none")
    first.slot(0).click()  # This leaves the focus on a card, for Enter to press.
    page.keyboard.down("Digit6")
    for key in ("Tab", "Enter", "Shift+Tab", "Space", "Tab", "Tab", "Enter", "Escape"):
        page.keyboard.press(key)
    expect_screen(page, "playing")
    expect(page.locator('[data-slot="0"][data-chosen]')).to_have_count(2)

    page.keyboard.press("i")
    for _ in range(3):
        page.keyboard.down("Digit6")
    page.keyboard.press("q")
    expect_left(players, 19, 19)
    expect(page.locator("[data-tied], [data-chosen]")).to_have_count(0)


def test_every_seating_fits_every_screen_with_its_targets_clear(open_game):
    page = open_game(phone=True, reduced_motion="reduce")
    for seats, people in [(3, 1), (4, 1), (2, 2), (3, 2), (4, 2)]:
        page.evaluate(f"location.hash = 'table=4&rules=classic&seats={seats}&people={people}'")
        Player(page).start()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OUT_OF_REACH) == [], (seats, people, width)
