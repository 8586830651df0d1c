"""Live play between real pages, through a real broker. The clock is real, and no test times it."""

from playwright.sync_api import expect

from speed.engine.rules import Rules
from tests.browser.live.friends import play
from tests.browser.player import Player, button, expect_screen

BROKER_GONE = "WebSocket connection to 'ws://127.0.0.1"


def invite(open_live, **options):
    host = open_live("#live", **options)
    host.get_by_role("textbox", name="Your name").fill("Ann")
    button(host, "Invite").click()
    return host, host.locator("[data-invite]").inner_text()


def join(open_live, link, name, **options):
    guest = open_live(link, **options)
    guest.get_by_role("textbox", name="Your name").fill(name)
    guest.keyboard.press("Enter")
    expect(guest.locator("#lobby .people")).to_contain_text("Ann")
    return guest


def shorten(host, *choices):
    """Gives the host ten cards, so that a deal takes seconds."""
    button(host, "Options").click()
    host.get_by_role("slider", name="Handicap").fill("-10")
    for choice in choices:
        host.locator(f"#options .{choice}").check()
    button(host, "Done").click()


def expect_link(pages, path):
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-link", path)


def winner(pages):
    """Checks that all agree on the piles, the score and one winner, and gives the winner's page."""
    results = [page.locator("[data-result]").get_attribute("data-result") for page in pages]
    assert results.count("won") == 1
    assert len({tuple(Player(page).table()["tops"]) for page in pages}) == 1
    assert len({page.locator("#result .score").inner_text() for page in pages}) == 1
    return pages[results.index("won")]


def test_a_match_over_the_relay_alone(open_live, axe):
    host, link = invite(open_live)
    shorten(host, "first_to-2")
    axe(host)
    pages = [host, guest := join(open_live, link, "<b>Ben</b>")]
    expect(host.locator("#lobby .people")).to_contain_text("<b>Ben</b>")
    button(host, "Start").click()
    wins = []
    while max(map(wins.count, pages)) < 2:
        for page in pages if wins else ():
            button(page, "Next deal").click()
        play(pages)
        wins.append(winner(pages))
        expect_link(pages, "relay")
    expect(wins[-1].locator("#result h1")).to_have_text("You win the match!")
    button(guest, "Good game").click()
    expect(host.locator("#said")).to_have_text("<b>Ben</b>: Good game")
    button(guest, "Review").click()
    expect(guest.locator('#review [aria-pressed="true"]')).to_have_text("<b>Ben</b>")


def test_a_deal_over_the_direct_channel_and_the_relay_again_once_it_closes(open_live, broker):
    host, link = invite(open_live, direct=True, allow=BROKER_GONE)
    shorten(host)
    pages = [host, join(open_live, link, "Ben", direct=True, allow=BROKER_GONE)]
    expect_link(pages, "direct")
    broker.stop()  # So that nothing else can be carrying the deal.
    button(host, "Start").click()
    play(pages)
    winner(pages)
    expect_link(pages, "direct")

    broker.start()
    for page in pages:
        page.evaluate(
            "RTCPeerConnection.prototype.setRemoteDescription = async () => {};"
            "channels.forEach((channel) => channel.close())"
        )
    expect_link(pages, "relay")
    for page in pages:
        button(page, "Rematch").click()
    expect_screen(host, "playing")


def test_three_people_and_a_result_card_with_room_for_their_names(open_live):
    host, link = invite(open_live)
    shorten(host, "seats-3", "first_to-2")
    names = ["Ann", "W" * 12, "M" * 12]
    pages = [host, *(join(open_live, link, name) for name in names[1:])]
    button(host, "Start").click()
    play(pages, Rules(seats=3))
    winner(pages)
    near = [page.locator('#board [data-zone="seat"][data-seat="0"] .name') for page in pages]
    assert [name.text_content() for name in near] == names
    button(pages[1], "Next deal").click()
    expect(host.locator("#result .note")).to_contain_text("ready to play again")
    for width, height in ((320, 568), (740, 340)):
        host.set_viewport_size({"width": width, "height": height})
        expect(button(host, "Review")).to_be_in_viewport(ratio=1)


def test_a_deal_survives_the_brokers_restart_and_a_reload(open_live, broker, axe):
    host, link = invite(open_live, allow=BROKER_GONE)
    pages = [host, guest := join(open_live, link, "Ben", allow=BROKER_GONE)]
    button(host, "Start").click()
    play(pages, until=lambda _: Player(guest).left < 19)

    broker.stop()
    expect_link(pages, "lost")
    expect(host.locator("#held .status")).to_contain_text("You have no connection")
    axe(host)
    broker.start()
    play(pages, until=lambda _: Player(guest).left < 17)

    guest.reload()
    play(pages)
    winner(pages)


def test_nothing_is_loaded_or_asked_until_invite_is_pressed(open_live):
    page = open_live("#live")
    carriers = "performance.getEntriesByType('resource').filter((e) => /live\\./.test(e.name))"
    assert page.evaluate(f"{carriers}.length") == 0
    with page.expect_websocket():
        button(page, "Invite").click()
    assert page.evaluate(f"{carriers}.length") == 1
