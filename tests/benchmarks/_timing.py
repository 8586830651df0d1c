"""What the benchmarks of the page share: other builds, a slow phone, and a player in real time."""

import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

from speed_tools.checks import ROOT
from speed_tools.errors import CommandError
from speed_tools.programs import run
from tests.browser.chromium import LEAN, LOOPBACK_RTC, PHONE, launch_options
from tests.browser.player import button, middle

PROBES = Path(__file__).parent / "probes"
THINK_MS = 150
PRESS_MS = 80
GLANCE_MS = 700
"""How long a player looks at a screen. It outlasts the guard against double taps."""
PATIENCE_MS = 60_000
DEAL_S = 120
# As another tab would. A game that is open merges each with what it has.
FILL_STORAGE = """(stored) => {
  for (const [name, text] of Object.entries(stored)) {
    const key = `speed:${new URL(".", location).pathname}:${name}`;
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}"""


def build_commit(commit, folder):
    """By that commit's own builder."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, source = Path(scratch, "source.zip"), Path(scratch, "source")
        try:
            run("git", "archive", "-o", archive, commit, cwd=ROOT, failure=f"no commit {commit}")
            with zipfile.ZipFile(archive) as files:
                files.extractall(source)
            run(sys.executable, "-E", source / "build.py", "build", folder, failure="no build")
        except CommandError as error:
            raise SystemExit(f"bench: {error}") from None


@contextmanager
def new_phone(playwright):
    """A browser with a new profile on disk, in whose pages probes/waits.js runs."""
    with tempfile.TemporaryDirectory() as profile:
        options = launch_options(LEAN, LOOPBACK_RTC)
        with playwright.chromium.launch_persistent_context(profile, **options, **PHONE) as phone:
            phone.set_default_timeout(PATIENCE_MS)
            phone.add_init_script(path=PROBES / "waits.js")
            yield phone


def slowed(page, slowdown):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return devtools


def load(page, url):
    """Gives the milliseconds until Python is ready, and the longest freeze on the way."""
    time.sleep(1)  # Lets the browser finish starting, which is no part of the page.
    page.goto(url, wait_until="commit")
    ready = page.evaluate("waits.ready")
    page.wait_for_timeout(GLANCE_MS)
    return ready, page.evaluate("waits.take().freeze")


def timed(page, act):
    """Does something and looks at what comes of it. Gives what probes/waits.js saw."""
    page.evaluate("waits.take()")
    act()
    page.wait_for_timeout(GLANCE_MS)
    return page.evaluate("waits.take()")


def timed_tap(page, control):
    """Finding the control is work for the page too, so that is over before the watch starts."""
    control.scroll_into_view_if_needed()
    point = middle(control)
    page.wait_for_timeout(THINK_MS)
    return timed(page, lambda: page.touchscreen.tap(*point))


def tap_card(devtools, point):
    # Playwright's touches are stamped and then held until a frame is drawn, as no finger's are.
    touch = {"x": point[0], "y": point[1], "duration": PRESS_MS, "gestureSourceType": "touch"}
    devtools.send("Input.synthesizeTapGesture", touch)


def play_to_the_end(player, devtools):
    page, deadline = player.page, time.monotonic() + DEAL_S
    while (table := player.table())["screen"] != "result":
        assert time.monotonic() < deadline, f"No end: {table}, {page.inner_text('main')}"
        if table["screen"] == "paused":
            print("The page froze for a second, so these figures are of a busy machine.")
            page.wait_for_timeout(GLANCE_MS)
            button(page, "Resume").tap()
        plays = table["screen"] == "playing" and [p for p in player.choices(table).items() if p[1]]
        if plays:
            slot, goes_on = plays[0]
            tap_card(devtools, player.at("slot", slot))
            if len(goes_on) > 1:
                tap_card(devtools, player.at("pile", goes_on[0]))
        page.wait_for_timeout(THINK_MS)


def find_places(player):
    """Looks for each slot and pile now, which in play would hold up a frame."""
    for index in range(len(player.table()["hand"])):
        player.at("slot", index)
    for index in range(len(player.table()["tops"])):
        player.at("pile", index)
