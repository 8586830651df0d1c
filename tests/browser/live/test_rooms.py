"""Rooms as friends really use them: tabs close, browsers change, and more people come."""

from playwright.sync_api import expect

from speed.engine.rules import SPRINT_RULES
from tests.browser.live.friends import (
    expect_link,
    invite,
    join,
    new_tab,
    play,
    shorten,
    winner,
    wins,
)
from tests.browser.player import Player, button, expect_screen


def hand(page):
    """The deal may stop for a returning friend between the wait and the reading."""
    while True:
        expect_screen(page, "playing")
        if (table := Player(page).table())["screen"] == "playing":
            return table["hand"]


def seated(page):
    expect_screen(page, "playing")
    return sorted(page.locator("#board .seat .name").all_text_contents())


def test_closed_tabs_and_a_second_browser_keep_their_cards_and_the_next_evening_the_score(
    open_live,
):
    ann, link = invite(open_live)
    ben = join(open_live, link, "Ben")
    # It is loaded now, since a table that is left idle for long is dealt afresh.
    second_browser = open_live(link)
    second_browser.get_by_role("textbox", name="Your name").fill("Ben")
    shorten(ann)
    button(ann, "Start").click()
    play([ben], until=lambda _: Player(ben).left < 28)
    expect(ann.locator('#board [data-zone="seat"][data-seat="1"]')).to_have_attribute(
        "data-left", str(Player(ben).left)
    )
    cards = hand(ann), hand(ben)

    ben.close()
    expect(ann.locator("#held .status")).to_contain_text("Ben")
    ben = new_tab(ben, link)
    button(ben, "Join").click()
    assert (hand(ann), hand(ben)) == cards

    address = ann.url  # A browser that was killed comes back to this.
    ann.close()
    expect(ben.locator("#held .status")).to_contain_text("Ann")
    ann = new_tab(ann, address)
    button(ann, "Join").click()
    assert (hand(ann), hand(ben)) == cards

    chat_app, ben = ben, second_browser
    button(ben, "Join").click()
    button(ben, "I’m Ben").click()
    ben.locator("#question .lose").click()
    expect(chat_app.locator("#lobby .status")).to_contain_text("another tab or browser")
    assert (hand(ann), hand(ben)) == cards
    play([ann, ben], losers=[ben])
    assert winner([ann, ben]) is ann
    expect_link([ann, ben], "relay")

    for page in (chat_app, ann, ben):
        page.close()
    pages = []
    for closed, room in ((ben, "Ann, 0–1"), (ann, "Ben, 1–0")):
        closed.context.clock.set_system_time("2099-01-01")
        pages.append(page := new_tab(closed, link.partition("#")[0]))
        button(page, "Play a friend").click()
        expect(page.locator("#live [data-room]")).to_contain_text(room)
        page.locator("#live [data-room]").click()
        assert wins(page) == {"Ann": 1, "Ben": 0}
    button(pages[0], "Start").click()
    assert seated(pages[1]) == ["Ann", "Ben"]
    expect_link(pages, "relay")


def test_five_people_watch_each_other_and_the_winner_stays_on(open_live):
    ann, link = invite(open_live)
    ben = join(open_live, link, "Ben")
    shorten(ann)
    cat, dev = (join(open_live, link, name) for name in ("Cat", "Dev"))
    eve = open_live("#daily", viewport={"width": 320, "height": 568})
    button(eve, "Start").click()
    play([eve], until=lambda _: Player(eve).left < 20)
    button(eve, "Pause").click()
    eve.goto(link)
    eve.get_by_role("textbox", name="Your name").fill("Eve")
    button(eve, "Join").click()
    everyone = [ann, ben, cat, dev, eve]
    expect_link(everyone, "relay")
    button(ann, "Start").click()
    assert seated(eve) == ["Ann", "Ben"]
    expect(cat.locator("#watching")).to_contain_text("You are next.")
    expect(eve.locator("body")).to_have_attribute("data-watching", "")
    expect(eve.locator('[data-zone="centre"][data-card]')).to_have_count(2)
    expect(eve.locator('[data-zone="hand"][data-card]')).to_have_count(0)
    # This site has too little Spanish to show its longer words by itself.
    button(eve, "Your paused deal").evaluate("each => each.textContent = 'Tu partida en pausa'")
    eve.locator("#watching .status").evaluate(
        "each => each.textContent = 'Estás mirando. Tienes el número 3 en la fila.'"
    )
    seat, bar = Player(eve).seat.bounding_box(), eve.locator("#watching").bounding_box()
    assert seat["y"] + seat["height"] <= bar["y"]
    button(eve, "Nice one!").click()
    expect(ann.locator("#said")).to_have_text("Eve: Nice one!")
    play([ann, ben], losers=[ben])
    expect_link(everyone, "relay")

    expect_screen(cat, "lobby")
    button(ann, "Next deal").click()
    assert seated(ben) == ["Ann", "Cat"]
    play([ann, cat], losers=[ann])
    ann.close()
    assert wins(dev) == wins(eve) == {"Ann": 1, "Ben": 0, "Cat": 1, "Dev": 0, "Eve": 0}
    button(cat, "Next deal").click()
    assert seated(eve) == ["Cat", "Dev"]
    expect_link(everyone[1:], "relay")


def test_a_friend_who_comes_calls_someone_who_then_finishes_their_sprint(open_live):
    ann, link = invite(open_live)
    ben, title = open_live(link), ann.title()
    button(ann, "Sprint").tap()
    button(ann, "Start").click()
    ben.get_by_role("textbox", name="Your name").fill("Ben")
    ben.keyboard.press("Enter")
    expect(ann).to_have_title(f"Here with you: Ben. · {title}")
    button(ben, "Start").click()
    play([ann], SPRINT_RULES)
    button(ann, "Go to the lobby").click()
    assert seated(ann) == ["Ann", "Ben"]
    assert ann.title() == title
    expect_link([ann, ben], "relay")
