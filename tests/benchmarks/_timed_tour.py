"""Follows the tour by touch and by the real clock, and times all that it does on the way."""

import re
from functools import partial
from itertools import cycle
from string import ascii_uppercase

from playwright.sync_api import expect

from speed.engine.rules import SPRINT_RULES, STANDARD_RULES
from tests.benchmarks import _timing
from tests.benchmarks._timing import GLANCE_MS, timed, timed_tap
from tests.browser.player import Player
from tests.browser.tour import Tour

# These begin or end something, so the walk uses them when it is ready to. Any other control is
# tried wherever it is first seen.
WHEN_READY = {
    *("carry-on", "change", "choose", "claim", "deal", "finish", "guest", "import", "instead"),
    *("invite", "join", "leave", "link", "lose", "onward", "open", "paste", "pause", "reopen"),
    *("restart", "resume", "retry", "send", "sit-out", "skip", "start", "stop-waiting", "table"),
    "watch",
}
LETTERS = cycle(ascii_uppercase)
"""Two friends of one name would be asked whether they are one person."""
WHERE = "document.querySelector('dialog[open]')?.id ?? document.body.dataset.screen"
IN_FRONT = """document.querySelector("dialog[open]")?.id
  ?? [...document.querySelectorAll("main > section[data-shown]:not(#board)")].at(-1)?.id ?? "board"
"""
OFFERED = """screen => [...document.querySelectorAll(`#${screen} :is([data-press], [data-change])`)]
  .filter((control) => control.checkVisibility() && !control.matches(":disabled"))
  .map(({ dataset }) => dataset.press ?? dataset.change)"""
# A service worker answers before Playwright can, so the page itself loses the file, once.
WITHHOLD = """(suffix) => {
  const [{ fetch }, { match }] = [window, Cache.prototype];
  Cache.prototype.match = function (key) {
    return `${key}`.endsWith(suffix) ? undefined : match.call(this, key);
  };
  window.fetch = async (url, init) => {
    if (!`${url}`.endsWith(suffix)) return fetch(url, init);
    [window.fetch, Cache.prototype.match] = [fetch, match];
    return new Response("", { status: 404 });
  };
}"""


class Timings:
    """One walk's rows. Slowing a page keeps a core busy, so only the one in use is slowed."""

    def __init__(self, slowdown):
        self.rows, self.used = {}, set()
        self._slowdown, self._page, self._devtools = slowdown, None, None

    def slow(self, page):
        if page is not self._page:
            if self._page and not self._page.is_closed():
                self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            self._page, self._devtools = page, _timing.slowed(page, self._slowdown)
        return self._devtools

    def note(self, name, seen):
        before = self.rows.get(name, (0, 0))
        self.rows[name] = max(before[0], seen["answer"]), max(before[1], seen["freeze"])
        self.used.update(map(tuple, seen["actions"]))


class TimedTour(Tour):
    """At each stop it also tries whatever the screen offers that has not been timed yet."""

    def __init__(self, page, timings):
        super().__init__(page, faults_of=None)
        self.timings = timings

    def time(self, name, act):
        self.timings.slow(self.page)
        self.timings.note(f"{self.run(WHERE)}: {name}", timed(self.page, act))

    def tap(self, name, control):
        self.timings.slow(self.page)
        self.timings.note(f"{self.run(WHERE)}: {name}", timed_tap(self.page, control))

    def audit(self, screen):
        self.expect_shown(f"#{screen}")
        self.visited.add(screen)
        for summary in self.page.locator(f"#{screen} :not([open]) > summary").element_handles():
            if summary.is_visible():
                self.tap(summary.inner_text().partition("\n")[0], summary)
        while untried := [
            action
            for action in self.run(OFFERED, screen)
            if action not in WHEN_READY and (screen, action) not in self.timings.used
        ]:
            front = self.run(IN_FRONT)
            self.use(untried[0], screen=screen)
            assert (screen, untried[0]) in self.timings.used, f"{screen}: {untried[0]} was missed"
            while self.run(IN_FRONT) != front:
                self.press("Escape")

    def use(self, *actions, screen=None):
        """Works each control in turn, and leaves any switch or choice as it was."""
        for action in actions:
            selector = f':is([data-press="{action}"], [data-change="{action}"]):visible:enabled'
            controls = self.page.locator(f"#{screen or self.run(IN_FRONT)} {selector}")
            match controls.first.get_attribute("type"):
                case "checkbox":
                    for _ in ("on", "off"):
                        self.tap(action, controls.first)
                case "radio":
                    for choice in sorted(controls.element_handles(), key=lambda c: c.is_checked()):
                        self.tap(action, choice)
                case "range":
                    self._type(action, controls.first, "ArrowRight", "ArrowLeft")
                case "text":
                    self._type(action, controls.first, next(LETTERS))
                case _:
                    self.tap(action, controls.first)

    def _type(self, action, field, *keys):
        field.focus()
        for key in keys:
            self.time(action, partial(self.page.keyboard.press, key))
        field.blur()

    def paste(self, action, text):
        """By the clipboard, since Playwright would type it."""
        self.run(
            "text => navigator.clipboard.write([new ClipboardItem(text)])", {"text/plain": text}
        )
        self._type(action, self.page.locator(f'[data-change="{action}"]'), "ControlOrMeta+v")

    def choose(self, name, role="button", key=None):
        control = self._control(name, role).first
        expect(control).to_be_enabled()
        self.tap(name.strip(".*"), control)

    click = choose

    def press(self, key):
        self.time(key, lambda: self.page.keyboard.press(key))

    def go_home(self):
        while self.run(WHERE) != "home":
            self.press("Escape")

    def follow(self, link, screen):
        link = link[link.index("#") :]
        name = re.split("[=&]", link)[0]
        self.time(name, lambda: self.run("link => { location.hash = link }", link))
        self.audit(screen)

    def wait(self, ms):
        self.time("waiting", lambda: self.page.wait_for_timeout(max(0, ms - GLANCE_MS)))

    def play_out(self, rules=STANDARD_RULES):
        player, devtools = Player(self.page, rules=rules), self.timings.slow(self.page)
        _timing.find_places(player)
        kind = "a Sprint" if rules == SPRINT_RULES else "a deal"
        self.time(f"{kind}, to its result", lambda: _timing.play_to_the_end(player, devtools))

    def withhold(self, suffix):
        self.run(WITHHOLD, suffix)

    def expect_focus(self, name):
        expect(self._control(name)).to_be_visible()
