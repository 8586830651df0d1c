"""Chromium, Firefox and WebKitGTK by WebDriver, and a simulated player who uses a mouse in them."""

import io
import os
import shutil
import time

from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from speed_tools.checks import system_chromium
from tests.browser.audit import CONTROLS, HELPERS
from tests.browser.chromium import LOOPBACK_RTC, QUIET
from tests.browser.player import GUARD_MS
from tests.browser.tour import Tourist

PATIENCE_S = 90
DEAL_S = 300
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
# Only Chromium's window can be as narrow as a phone, so the game is shown in a frame of that size.
FRAME_PAGE = "frame.html"
FRAME = """<!doctype html><body style="margin: 0">
<iframe style="border: 0" width="390" height="844"></iframe>
<script>document.querySelector("iframe").src = "./" + location.hash</script>"""

NOTE_ERRORS = """() => {
  window.thrown = [];
  addEventListener("error", ({ message }) => thrown.push(message));
  addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
}"""
CONTROL = """([pattern, controls]) => {
  HELPERS
  const named = (element) => new RegExp(`^\\\\s*${pattern}`).test(
    element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.replace(/\\s+/g, " "));
  return [...top.querySelectorAll(controls)]
    .find((element) => usable(element) && !element.disabled && named(element));
}""".replace("HELPERS", HELPERS)
# Null until a click there would reach it, and not the guard against double taps.
AIM = """element => {
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2].map(Math.round);
  const front = document.elementFromPoint(...point);
  return (element.closest("label") ?? element).contains(front) ? point : null;
}"""
IS_SHOWN = """selector => [...document.querySelectorAll(selector)]
  .some((element) => element.checkVisibility({ visibilityProperty: true }))"""
IS_STILL = """() => document.getAnimations().every((each) =>
  each.playState !== "running" || each.effect.getComputedTiming().endTime > 3000)"""
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200)))"
# Where a card that goes lies, and where its pile does.
NEXT_PLAY = """() => {
  const rank = (element) => "A23456789TJQK".indexOf(element.dataset.card[0]);
  const piles = [...document.querySelectorAll("[data-zone=centre][data-card]")];
  const hand = [...document.querySelectorAll("[data-zone=hand][data-seat='0'][data-card]")];
  const goes = ([card, pile]) => [1, 12].includes(Math.abs(rank(card) - rank(pile)));
  const play = hand.flatMap((card) => piles.map((pile) => [card, pile])).find(goes);
  return play?.map((element) => element.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round));
}"""


class MissingError(Exception):
    pass


def program(name):
    return shutil.which(name) or missing(name)


def missing(name):
    raise MissingError(f"{name} is not installed")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = system_chromium() or missing("chromium")
    root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    # So that it offers its loopback address for a direct path, as Firefox is told to below.
    direct = [LOOPBACK_RTC, "--disable-features=WebRtcHideLocalIpsWithMdns"]
    for argument in ["--headless", *QUIET, *direct, *root]:
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # Nothing may leave this machine.
    options.set_preference("media.peerconnection.ice.loopback", True)
    options.set_preference("media.peerconnection.ice.obfuscate_host_addresses", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    driver = program("WebKitWebDriver")
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise MissingError("WebKitGTK needs a display: put xvfb-run before the command")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


class Visitor(Tourist):
    """Follows the tour with real clicks, by the real clock. `faults_of` is given the visitor."""

    def __init__(self, browser, host, faults_of):
        super().__init__()
        self.browser, self.host, self.faults_of = browser, host, faults_of
        self.audited = None
        browser.set_window_size(900, 1020)

    def open(self, address):
        self.browser.get("about:blank")
        self.browser.get(address)
        if FRAME_PAGE in address:
            self.browser.switch_to.frame(0)
        self.until("() => document.body?.dataset.ready !== undefined", "Python did not start")
        self.run(NOTE_ERRORS)
        self.run("() => focus()")

    def audit(self, screen):
        self.audited = screen
        super().audit(screen)

    def inspect(self):
        return self.faults_of(self)

    def turn(self, size):
        self.run("([width, height]) => { Object.assign(frameElement, { width, height }) }", size)
        self.until("([width]) => innerWidth === width", "the frame did not turn", size)
        self.until(IS_STILL, "it never stopped moving")

    def photograph(self, size):
        self.run(PAINTED)
        self.browser.switch_to.default_content()
        window = Image.open(io.BytesIO(self.browser.get_screenshot_as_png()))
        self.browser.switch_to.frame(0)
        return window.crop((0, 0, *size))

    def choose(self, name, role=None, key=None):
        self.click(name)

    def click(self, name):
        self._touch(self.until(AIM, f"{name} is covered", self._control(name)))

    def press(self, key):
        webdriver.ActionChains(self.browser).send_keys(getattr(Keys, key.upper())).perform()

    def press_with_control(self, letter):
        keys = webdriver.ActionChains(self.browser)
        keys.key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()

    def run(self, function, argument=None):
        return self.browser.execute_script(f"return ({function})(arguments[0])", argument)

    def until(self, function, complaint, argument=None):
        waiting = WebDriverWait(self.browser, PATIENCE_S, poll_frequency=0.1)
        return waiting.until(lambda _: self.run(function, argument), complaint)

    def wait(self, ms):
        time.sleep(ms / 1000)
        if self.screen == "countdown":
            self.until("() => document.body.dataset.screen !== 'countdown'", "the count stuck")

    @property
    def screen(self):
        return self.run("() => document.body.dataset.screen")

    def play_out(self, *, by_drags=False):
        deadline = time.monotonic() + DEAL_S
        while self.screen != "result":
            assert time.monotonic() < deadline, "the deal did not end"
            self.play(by_drags=by_drags)
        time.sleep(GUARD_MS / 1000)

    def play(self, *, by_drags=False):
        """Plays a card if one goes."""
        if self.screen == "paused":  # On a busy machine the page may freeze.
            resume = self.run(CONTROL, ["Resume", CONTROLS])
            if point := resume and self.run(AIM, resume):
                self._touch(point)
        elif self.screen == "playing" and (play := self.run(NEXT_PLAY)):
            card, pile = play
            self._touch(*([card, pile] if by_drags else [card]))
            if not by_drags and self.run(IS_SHOWN, "[data-zone=centre][data-lit]"):
                self._touch(pile)
        time.sleep(0.25)  # A quick player's pace, in which each card has landed.

    def withhold(self, suffix):
        self.host.faults[suffix] = lambda handler: handler.send_error(404)

    def text(self, selector):
        return self.run("selector => document.querySelector(selector).innerText", selector)

    def expect_shown(self, selector):
        self.until(IS_SHOWN, f"{selector} is not shown", selector)

    def expect_screen(self, screen):
        self.until("name => document.body.dataset.screen === name", f"no {screen}", screen)

    def expect_focus(self, name):
        """Browsers differ in where a click leaves the focus, so it need only be there."""
        self._control(name)

    def expect_enabled(self, name):
        self._control(name)

    def _control(self, name):
        return self.until(CONTROL, f"there is no {name}", [name, CONTROLS])

    def _touch(self, start, end=None):
        """Clicks, or with two points drags."""
        actions = webdriver.ActionChains(self.browser, duration=0)
        mouse = actions.w3c_actions.pointer_action.move_to_location(*start).pointer_down()
        if end:
            halfway = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
            mouse.move_to_location(*halfway).move_to_location(*end)
        mouse.pointer_up()
        actions.perform()
