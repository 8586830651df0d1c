"""Live play between real pages, through a real broker. The clock is real, and no test times it."""

from playwright.sync_api import expect

from speed.engine.rules import Rules
from tests.browser.live.friends import expect_link, invite, join, play, shorten, winner
from tests.browser.player import Player, button, expect_screen

BROKER_GONE = "WebSocket connection to 'ws://127.0.0.1"


def test_a_match_over_the_relay_alone(open_live, axe):
    ann, link = invite(open_live)
    axe(ann)
    pages = [ann, ben := join(open_live, link, "<b>Ben</b>")]
    shorten(ann, "first_to-2")
    expect(ann.locator("#lobby .people")).to_contain_text("<b>Ben</b>")
    button(ann, "Start").click()
    wins = []
    while max(map(wins.count, pages)) < 2:
        for page in pages if wins else ():
            button(page, "Next deal").click()
        play(pages)
        wins.append(winner(pages))
        expect_link(pages, "relay")
    expect(wins[-1].locator("#result h1")).to_have_text("You win the match!")
    button(ben, "Good game").click()
    expect(ann.locator("#said")).to_have_text("<b>Ben</b>: Good game")
    button(ben, "Review").click()
    expect(ben.locator('#review [aria-pressed="true"]')).to_have_text("<b>Ben</b>")


def test_a_deal_over_the_direct_channel_and_the_relay_again_once_it_closes(open_live, broker):
    ann, link = invite(open_live, direct=True, allow=BROKER_GONE)
    pages = [ann, join(open_live, link, "Ben", direct=True, allow=BROKER_GONE)]
    shorten(ann)
    expect_link(pages, "direct")
    broker.stop()  # So that nothing else can be carrying the deal.
    button(ann, "Start").click()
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
    expect_screen(ann, "playing")


def test_three_people_and_a_result_card_with_room_for_their_names(open_live):
    ann, link = invite(open_live)
    names = ["Ann", "W" * 12, "M" * 12]
    pages = [ann, *(join(open_live, link, name) for name in names[1:])]
    shorten(ann, "seats-3", "first_to-2")
    button(ann, "Start").click()
    play(pages, Rules(seats=3))
    winner(pages)
    near = [page.locator('#board [data-zone="seat"][data-seat="0"] .name') for page in pages]
    assert [name.text_content() for name in near] == names
    button(pages[1], "Next deal").click()
    expect(ann.locator("#result .note")).to_contain_text("ready to play")
    for width, height in ((320, 568), (740, 340)):
        ann.set_viewport_size({"width": width, "height": height})
        expect(button(ann, "Review")).to_be_in_viewport(ratio=1)


def test_a_deal_survives_the_brokers_restart_and_a_reload(open_live, broker, axe):
    ann, link = invite(open_live, allow=BROKER_GONE)
    pages = [ann, ben := join(open_live, link, "Ben", allow=BROKER_GONE)]
    button(ann, "Start").click()
    play(pages, until=lambda _: Player(ben).left < 19, losers=pages)

    broker.stop()
    expect_link(pages, "lost")
    expect(ann.locator("#held .status")).to_contain_text("No relay server answers")
    axe(ann)
    broker.start()
    play(pages, until=lambda _: Player(ben).left < 17, losers=pages)

    ben.reload()
    play(pages)
    winner(pages)


def test_play_a_friend_loads_the_script_and_only_invite_connects(open_live):
    page, sockets = open_live("#"), []
    page.on("websocket", sockets.append)
    carriers = "performance.getEntriesByType('resource').filter((e) => /live\\./.test(e.name))"
    assert page.evaluate(f"{carriers}.length") == 0
    button(page, "Play a friend").click()
    page.wait_for_function("() => window.speedCarrier")
    assert not sockets
    with page.expect_websocket():
        button(page, "Invite").click()
    assert page.evaluate(f"{carriers}.length") == 1
