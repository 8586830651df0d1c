"""Simulated friends, each on a page of their own, by the real clock."""

from playwright.sync_api import expect

from speed.engine.rules import STANDARD_RULES
from tests.browser.chromium import wait_until_ready
from tests.browser.player import Player, button, expect_screen

# A network with no direct path: this offers no address but a TURN server's, and there is none.
NO_DIRECT_PATH = """{
  const Real = RTCPeerConnection;
  window.RTCPeerConnection = function (options) {
    return new Real({ ...options, iceTransportPolicy: "relay" });
  };
}"""
# It counts channels, since Chromium may leave `sctp.state` at "connecting" when one is open.
NOTE_ATTEMPTS = """window.attempts = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  createDataChannel(...details) {
    attempts.push(this);
    return this.channel = super.createDataChannel(...details);
  }
};
window.connected = () => attempts.filter((each) => each.channel.readyState === "open").length;"""
READ_WINS = """rows => Object.fromEntries(
  rows.map((row) => [row.querySelector(".name").textContent, Number(row.dataset.wins)]))"""


def invite(open_live, **options):
    ann = open_live("#live", **options)
    ann.get_by_role("textbox", name="Your name").fill("Ann")
    button(ann, "Invite").click()
    return ann, ann.locator("[data-invite]").inner_text()


def join(open_live, link, name, **options):
    page = open_live(link, **options)
    page.get_by_role("textbox", name="Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#lobby .people")).to_contain_text("Ann")
    return page


def new_tab(closed, address):
    """Opens an address in the browser whose tab was closed."""
    page = closed.context.new_page()
    page.goto(address, wait_until="commit")
    wait_until_ready(page)
    return page


def shorten(page, *choices):
    """Gives the first of two people ten cards, so that a deal takes seconds."""
    button(page, "Options").click()
    for choice in choices:
        page.locator(f"#room .{choice}").check()
    page.get_by_role("slider", name="Handicap").fill("-10")
    button(page, "Done").click()


def expect_link(pages, path):
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-link", path)


def wins(page):
    """Gives the lobby's people, each with their wins in the room."""
    expect_screen(page, "lobby")
    return page.locator("#lobby .people li").evaluate_all(READ_WINS)


def play(pages, rules=STANDARD_RULES, until=lambda tables: False, losers=()):
    """These tap whatever goes, until all have a result. The losers keep their last card.

    A loser can't just sit still: they may hold every card that the winner's last one goes on.
    """
    players = [Player(page, rules=rules) for page in pages]
    for page in pages:
        expect_screen(page, "playing")
    for _ in range(2000):
        tables = [player.table() for player in players]
        if until(tables) or all(table["screen"] == "result" for table in tables):
            return
        for player, table in zip(players, tables, strict=True):
            choices = player.choices(table)
            if table["screen"] == "playing" and (len(choices) > 1 or player.page not in losers):
                for choice in [each for each in choices.items() if each[1]][:1]:
                    player.by_keys(*choice)
        pages[0].wait_for_timeout(60)
    raise AssertionError(f"the deal did not end: {tables}")


def winner(pages):
    """Checks that all agree on the piles, the score and one winner, and gives the winner's page."""
    results = [page.locator("[data-result]").get_attribute("data-result") for page in pages]
    assert results.count("won") == 1
    assert len({tuple(Player(page).table()["tops"]) for page in pages}) == 1
    assert len({page.locator("#result .score").inner_text() for page in pages}) == 1
    return pages[results.index("won")]
