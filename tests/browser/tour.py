"""A tour of every screen by keyboard alone, for any audit to follow."""

import re

from playwright.sync_api import expect

from speed.engine.rules import TIED_MS
from tests.browser.audit import MOST_TAB_STOPS
from tests.browser.player import COUNT_MS, Player, expect_screen

# The notices of a failed start are left to test_start.py, which causes each.
SCREENS = "section.screen, main > section:not(.boot-notice), dialog"
IDS = "elements => elements.map((element) => element.id)"
# They need a relay, so live/test_live_tour.py goes there.
LIVE_SCREENS = {"live", "join", "lobby", "room", "held", "watching"}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
# Tab passes through the browser's own controls on its way round, which would pause the deal.
STAY_FOCUSED = """addEventListener("blur", (event) => {
  if (event.target === window) event.stopImmediatePropagation();
}, true)"""
WHOLE_TOUR = SMALL_PHONE | {"script": STAY_FOCUSED, "allow": "404|Python died"}


class Tour:
    """`inspect` lists a page's faults. `spelt` turns a pattern for English into the page's own."""

    def __init__(self, page, inspect, spelt=str):
        self.page, self.inspect, self.spelt = page, inspect, spelt
        self.visited, self.faults = set(), []

    def control(self, name, role="button"):
        return self.page.get_by_role(role, name=re.compile(rf"^\s*{self.spelt(name)}"))

    def choose(self, name, role="button", key="Enter"):
        """Tabs to the first control whose name starts like this, and presses it."""
        control = self.control(name, role).and_(self.page.locator(":focus"))
        for _ in range(MOST_TAB_STOPS):
            if control.count():
                return self.page.keyboard.press(key)
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}; so far: {self.faults}")

    def escape(self, to):
        self.page.keyboard.press("Escape")
        expect_screen(self.page, to)

    def audit(self, screen):
        page = self.page
        expect(page.locator(f"#{screen}")).to_be_visible()
        self.visited.add(screen)
        page.locator(f"#{screen} details").evaluate_all("all => all.forEach(d => d.open = true)")
        self.faults += [f"{screen}: {fault}" for fault in self.inspect(page)]

    def visit(self, name, screen):
        self.choose(name)
        self.audit(screen)


def learn(tour):
    page, keys = tour.page, tour.page.keyboard
    tour.visit("How to play", "help")
    keys.press("Escape")
    expect(tour.control("How to play")).to_be_focused()
    keys.press("Enter")
    tour.visit("Learn by playing", "lesson")
    for card in ("4", "king", "ace", "2", "3"):
        tour.choose(f"{card} of")
    tour.audit("lesson")
    tour.choose("Pile 2")
    tour.choose("9 of", key="Space")
    page.clock.run_for(TIED_MS + 20)
    expect(tour.control("Show me")).to_be_focused()
    tour.choose("Skip")


def play_and_look_back(tour):
    page = tour.page
    tour.audit("tables")
    tour.visit(".*Kitchen Table", "ready")
    tour.choose("Start")
    page.clock.run_for(COUNT_MS)
    tour.audit("board")
    tour.visit("Pause", "paused")
    tour.choose("Resume")
    page.clock.run_for(COUNT_MS)
    player = Player(page)
    player.play_out(player.by_keys)
    tour.audit("result")
    tour.visit("Review", "review")
    tour.visit("Challenge", "challenge")
    tour.escape("review")
    tour.visit("Watch", "replay")
    for screen in ("review", "result", "tables"):
        tour.escape(screen)
    tour.visit("Your look", "outfit")
    tour.escape("tables")
    page.route("**/*.whl", lambda route: route.fulfill(status=404))
    tour.choose("Hasty Hal")
    expect(tour.control("Retry")).to_be_focused()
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
    tour.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    tour.visit("Copy as text", "by-hand")
    for screen in ("moving", "settings", "home"):
        tour.escape(screen)
    # Only a champion is shown this button.
    tour.page.locator("#home [data-go=champion]").dispatch_event("click")
    tour.audit("champion")
    tour.escape("home")
    tour.audit("home")
    tour.visit("More games", "free")
    tour.visit("Sprint", "sprint")
    tour.choose("Start")
    tour.page.clock.run_for(COUNT_MS)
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
    page = tour.page
    page.evaluate("location.hash = '#table=1&deal=1&rules=japanese'")
    tour.audit("ready")
    tour.choose("Start")
    page.clock.run_for(COUNT_MS)
    tour.audit("board")
    tour.choose("Pause")


def go_wrong(tour):
    tour.page.evaluate("location.hash = '#table=9'")
    tour.audit("error")
    # To the shim, a reply that it cannot read means that Python has died.
    tour.page.evaluate("() => { JSON.parse = () => { throw new Error('Python died') } }")
    tour.page.keyboard.press("Enter")
    tour.audit("stopped")


def tour_every_screen(tour):
    for leg in (learn, play_and_look_back, browse, play_by_japanese_rules, go_wrong):
        leg(tour)
    assert not tour.faults, "\n".join(tour.faults)
    assert tour.visited == set(tour.page.locator(SCREENS).evaluate_all(IDS)) - LIVE_SCREENS
