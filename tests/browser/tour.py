"""A tour of every screen, for any audit to follow.

Its legs speak only to a `Tourist`, never to the page. `Tour` follows them in the tests, and the
`Visitor` of visitor.py in other browsers, so a method that is added to one is added to both.
"""

import re

from playwright.sync_api import expect

from speed.engine.rules import TIED_MS
from speed.race.live.invitation import SECRET_LENGTH, code_for
from tests.browser.audit import MOST_TAB_STOPS
from tests.browser.player import COUNT_MS, Player, expect_screen

# The notices of a failed start are left to test_start.py, which causes each.
SCREENS = """() => [
  ...document.querySelectorAll("section.screen, main > section:not(.boot-notice), dialog"),
].map((element) => element.id)"""
UNFOLD = "id => document.querySelectorAll(`#${id} details`).forEach((each) => { each.open = true })"
# They need a relay, so `tour_a_room` goes there.
LIVE_SCREENS = {"live", "join", "lobby", "room", "held", "watching"}
NOBODYS_ROOM = f"#join={code_for('0' * SECRET_LENGTH)}"
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
# Tab passes through the browser's own controls on its way round, which would pause the deal.
STAY_FOCUSED = """addEventListener("blur", (event) => {
  if (event.target === window) event.stopImmediatePropagation();
}, true)"""
# To the shim, a reply that it cannot read means that Python has died. WebDriver parses JSON too.
SPOIL_REPLIES = """() => {
  const { parse } = window.JSON;
  window.JSON.parse = (text) => {
    if (text.includes('"patch"')) throw new window.Error("Python died");
    return parse(text);
  };
}"""
WHOLE_TOUR = SMALL_PHONE | {"script": STAY_FOCUSED, "allow": "404|Python died"}


class Tourist:
    """A control's name is given as a pattern for its start."""

    def __init__(self):
        self.visited, self.faults = set(), []

    def audit(self, screen):
        self.expect_shown(f"#{screen}")
        self.visited.add(screen)
        self.run(UNFOLD, screen)
        self.faults += [f"{screen}: {fault}" for fault in self.inspect()]

    def visit(self, name, screen):
        self.choose(name)
        self.audit(screen)

    def follow(self, link, screen):
        self.run("link => { location.hash = link }", link[link.index("#") :])
        self.audit(screen)

    def escape(self, to):
        self.press("Escape")
        self.expect_screen(to)


class Tour(Tourist):
    """By keyboard alone, in Chromium.

    `faults_of` lists a page's faults. `spelt` turns a pattern for English into the page's own.
    """

    def __init__(self, page, faults_of, spelt=str):
        super().__init__()
        self.page, self.faults_of, self.spelt = page, faults_of, spelt

    def inspect(self):
        return self.faults_of(self.page)

    def choose(self, name, role="button", key="Enter"):
        """Tabs to the first such control, and presses it."""
        control = self._control(name, role).and_(self.page.locator(":focus"))
        for _ in range(MOST_TAB_STOPS):
            if control.count():
                return self.press(key)
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name}; so far: {self.faults}")

    def click(self, name):
        self._control(name).click()

    def press(self, key):
        self.page.keyboard.press(key)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def play_out(self):
        player = Player(self.page)
        player.play_out(player.by_keys)

    def withhold(self, suffix):
        self.page.route(f"**/*{suffix}", lambda route: route.fulfill(status=404))

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def expect_shown(self, selector):
        expect(self.page.locator(selector)).to_be_visible()

    def expect_screen(self, screen):
        expect_screen(self.page, screen)

    def expect_focus(self, name):
        expect(self._control(name)).to_be_focused()

    def expect_enabled(self, name):
        expect(self._control(name)).to_be_enabled()

    def _control(self, name, role="button"):
        return self.page.get_by_role(role, name=re.compile(rf"^\s*{self.spelt(name)}"))


def learn(tour):
    tour.visit("How to play", "help")
    tour.press("Escape")
    tour.expect_focus("How to play")
    tour.press("Enter")
    misplay_in_the_lesson(tour)
    tour.choose("Skip")


def misplay_in_the_lesson(tour):
    tour.visit("Learn by playing", "lesson")
    for card in ("4", "king", "ace", "2", "3"):
        tour.choose(f"{card} of")
    tour.audit("lesson")
    tour.choose("Pile 2")
    tour.choose("9 of", key="Space")
    tour.wait(TIED_MS + 20)
    tour.expect_focus("Show me")


def play_and_look_back(tour):
    tour.audit("tables")
    tour.visit(".*Kitchen Table", "ready")
    tour.choose("Start")
    tour.wait(COUNT_MS)
    tour.audit("board")
    tour.visit("Pause", "paused")
    tour.choose("Resume")
    tour.wait(COUNT_MS)
    tour.play_out()
    tour.audit("result")
    tour.visit("Review", "review")
    tour.visit("Share", "challenge")
    tour.escape("review")
    tour.visit("Watch", "replay")
    for screen in ("review", "result", "tables"):
        tour.escape(screen)
    tour.visit("Your look", "outfit")
    tour.escape("tables")
    tour.withhold(".whl")
    tour.choose("Hasty Hal")
    tour.expect_focus("Retry")
    tour.audit("arriving")
    tour.escape("tables")
    tour.escape("home")


def browse(tour):
    tour.visit("Daily deal", "daily")
    tour.escape("home")
    tour.visit("Progress", "progress")
    tour.visit("Replays", "replays")
    tour.escape("progress")
    tour.escape("home")
    tour.visit("Settings", "settings")
    for name, screen in [
        ("Language", "language"),
        ("Change keys", "keys"),
        ("Reset progress", "question"),
    ]:
        tour.visit(name, screen)
        tour.escape("settings")
    tour.choose("Licences", role="link")
    tour.audit("licences")
    tour.escape("settings")
    tour.visit("Move progress", "moving")
    tour.run("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    tour.visit("Copy as text", "by-hand")
    for screen in ("moving", "settings", "home"):
        tour.escape(screen)
    # Only a champion is shown this button.
    tour.run("() => document.querySelector('#home [data-go=champion]').click()")
    tour.audit("champion")
    tour.escape("home")
    tour.audit("home")
    tour.visit("More games", "free")
    tour.visit("Sprint", "sprint")
    tour.choose("Start")
    tour.wait(COUNT_MS)
    tour.audit("board")
    tour.visit("Pause", "paused")
    tour.choose("Give up")
    tour.escape("free")
    tour.visit("Drills", "drills")
    tour.visit("The K-A-2 corner", "drill")
    tour.escape("drills")
    tour.escape("free")
    tour.visit("Options", "options")


def play_by_japanese_rules(tour):
    tour.follow("#table=1&deal=1&rules=japanese", "ready")
    tour.choose("Start")
    tour.wait(COUNT_MS)
    tour.audit("board")
    tour.choose("Pause")


def go_wrong(tour):
    tour.follow("#table=9", "error")
    tour.run(SPOIL_REPLIES)
    tour.press("Enter")
    tour.audit("stopped")


LEGS = (learn, play_and_look_back, browse, play_by_japanese_rules)
"""Each goes on from where the last one ended."""


def tour_every_screen(tour):
    for leg in (*LEGS, go_wrong):
        leg(tour)
    assert tour.visited == set(tour.run(SCREENS)) - LIVE_SCREENS


def tour_a_room(ann, ben, arrive):
    """`arrive` opens a link for a third friend, whom this returns. The others are left playing."""
    ann.follow(NOBODYS_ROOM, "join")
    ann.follow("#live", "live")
    for tour in (ann, ben):
        tour.visit("Options", "options")
        tour.escape("live")
    ann.choose("Invite")
    ann.audit("lobby")
    link = ann.text("[data-invite]")
    ben.follow(link, "join")
    ben.choose("Join")
    for tour in (ann, ben):
        tour.expect_enabled("Start")
        tour.audit("lobby")
        tour.visit("Options", "room")
        tour.escape("lobby")

    ann.choose("Start")
    ann.expect_screen("playing")
    ann.click("Pause")
    ann.audit("held")
    ben.audit("held")

    ann.choose("Resume")
    cat = arrive(link)
    cat.choose("Join")
    cat.audit("watching")
    cat.choose("Nice one!")
    cat.escape("lobby")
    cat.audit("lobby")
    cat.follow("#live", "live")
    cat.expect_shown("[data-room]")
    assert ann.visited | cat.visited == LIVE_SCREENS | {"options"}
    return cat
