"""Visits every screen both ways up, and plays alone and in a room, in three browser engines.

xvfb-run python build.py bench engines [chromium] [firefox] [webkit] [--screenshots DIR]

Each needs its browser and WebDriver on PATH. docs/development.md says where to get them.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path

from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from speed_tools.site.builder import build
from speed_tools.site.server import Handler
from speed_tools.site.servers import Servers
from tests.app.veteran import veteran
from tests.benchmarks._timing import FILL_STORAGE
from tests.browser.audit import CONTROLS, CUT_OFF, MANGLED
from tests.browser.hosting import SITE_PATH, Host
from tests.browser.live.broker import Broker
from tests.browser.player import COUNT_MS
from tests.browser.tour import tour_a_room, tour_every_screen
from tests.browser.visitor import (
    DEAL_S,
    ENGINES,
    FRAME,
    FRAME_PAGE,
    SIDEWAYS,
    UPRIGHT,
    MissingError,
    Visitor,
)
from tests.samples.files import FORMATS

SAVE = FORMATS / "save-v1.json"
GAP = 12
# Whether anything that is shown has scrolled.
SCROLL = """top => [...document.querySelectorAll(".screen, dialog > *")]
  .map((element) => { element.scrollTop = top; return element.scrollTop })
  .some((scrolled) => scrolled > 100)"""
LIVE_RESULT = """() => [
  document.querySelector("[data-result]").dataset.result,
  [...document.querySelectorAll("[data-zone=centre]")].map((pile) => pile.dataset.card).sort(),
]"""


class Trial(ExitStack):
    """One part in one engine, with a host and browsers of its own, so that it fails by itself."""

    def __init__(self, part, engine, friend, root, album):
        super().__init__()
        self.part, self.engine, self.friend, self.album = part, engine, friend, album
        self.host = self.enter_context(Host(root))
        self.visitors, self.stops = [], Counter()

    def run(self):
        """Prints how it went, and returns whether it passed."""
        try:
            words, faults = PARTS[self.part](self), []
        except (AssertionError, MissingError, WebDriverException) as error:
            cause = str(error).strip().partition("\n")[0].removeprefix("Message: ")
            words, faults = "stopped", [cause or repr(error)]
        faults += [fault for visitor in self.visitors for fault in visitor.faults]
        heading = f"{'FAIL' if faults else 'ok':4}  {self.engine}, {self.part}: {words}"
        print(heading, *dict.fromkeys(faults), sep="\n      ", flush=True)
        return not faults

    def arrive(self, link="", *, engine=None, page=FRAME_PAGE):
        """A friend in another `engine` is inspected in that engine's own trial, not in this."""
        browser = self.enter_context(ENGINES[engine or self.engine]())
        visitor = Visitor(browser, self.host, (lambda _: []) if engine else self.inspect)
        self.visitors.append(visitor)
        visitor.open(self.address(link, page))
        return visitor

    def address(self, link, page=""):
        fragment = "".join(link.partition("#")[1:])
        return f"{self.host.url}{SITE_PATH.lstrip('/')}{page}{fragment}"

    def inspect(self, visitor):
        faults = []
        self.stops[visitor.audited] += 1
        for way, size in [("sideways", SIDEWAYS), ("upright", UPRIGHT)]:
            visitor.turn(size)
            cut = [f"{name} is cut off" for name in visitor.run(CUT_OFF, CONTROLS)]
            faults += [f"{way}, {fault}" for fault in cut + visitor.run(MANGLED)]
            if self.album is not None:
                name = f"{self.part}-{visitor.audited}-{self.stops[visitor.audited]}"
                self.album[name][self.engine, size] = visitor.photograph(size)
                if visitor.run(SCROLL, 1e6):
                    self.album[f"{name}-end"][self.engine, size] = visitor.photograph(size)
                    visitor.run(SCROLL, 0)
        return faults + visitor.run("() => thrown.splice(0)")


def screens(trial):
    # A service worker would keep the file that the tour withholds.
    trial.host.faults["sw.js"] = lambda handler: handler.send_error(404)
    visitor = trial.arrive()
    tour_every_screen(visitor)
    visitor.faults = [fault for fault in visitor.faults if "Python died" not in fault]  # As meant.
    version = visitor.browser.capabilities["browserVersion"]
    return f"{len(visitor.visited)} of them, both ways up, in version {version}"


def offline(trial):
    visitor = trial.arrive(page="")
    visitor.expect_shown("#home .offline[data-shown]")
    trial.host.stop()
    visitor.open(trial.address("#sprint"))
    start(visitor)
    visitor.play_out(by_drags=True)
    visitor.expect_shown("[data-result][data-ms]")
    visitor.faults += visitor.run("() => thrown")
    return "started with the server gone, and finished a Sprint by dragging"


def late(request):
    time.sleep(2)
    Handler.do_GET(request)


def sprint(trial):
    trial.host.faults["/first."] = late  # WebKit then runs the script before it has the styles.
    visitor = trial.arrive("#sprint")
    start(visitor)
    visitor.play_out()
    visitor.expect_shown("[data-result][data-ms]")
    visitor.audit("result")
    return "finished by clicking"


def importing(trial):
    def stars():
        visitor.choose("Settings")
        visitor.expect_screen("settings")
        return int(visitor.text("#settings .earned").split()[0])

    visitor = trial.arrive()
    assert stars() == 0, "a new player has stars"
    visitor.choose("Move progress")
    visitor.browser.find_element(By.CSS_SELECTOR, "#moving [type=file]").send_keys(str(SAVE))
    visitor.expect_shown("#moving .outcome")
    visitor.audit("moving")
    visitor.open(trial.address("", FRAME_PAGE))
    kept = stars()
    assert kept, "the import was not kept"
    return f"{kept} stars from a file were there after a reload"


def copying(trial):
    """The game answers these two keys itself, since the text is too long to show."""
    visitor = trial.arrive()
    visitor.run(FILL_STORAGE, veteran(1, wall=int(time.time() * 1000)).storage)
    visitor.run("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    for name in ("Settings", "Move progress", "Copy as text"):
        visitor.choose(name)
    visitor.expect_screen("by-hand")
    visitor.press_with_control("c")
    visitor.choose("Done")
    visitor.run("() => document.querySelector('#moving .paste').focus()")
    visitor.press_with_control("v")
    visitor.expect_shown("#moving .outcome")
    assert (said := visitor.text("#moving .outcome")).startswith("You already have"), said
    return "a ten-year save was copied by hand, and pasted whole"


def room(trial):
    both = ann, ben = trial.arrive(), trial.arrive("#live", engine=trial.friend)
    # Started beforehand, so that the deal need not wait for it.
    cat = trial.arrive()
    tour_a_room(ann, ben, lambda link: cat.open(trial.address(link, FRAME_PAGE)) or cat)
    deadline = time.monotonic() + DEAL_S
    while any(each.screen != "result" for each in both):
        assert time.monotonic() < deadline, "the live deal did not end"
        for each in both:
            each.play()
    (result, piles), (other, same) = (each.run(LIVE_RESULT) for each in both)
    assert {result, other} == {"won", "lost"}, "they disagree on who won"
    assert piles == same, "they disagree on the piles"
    path = ann.run("() => document.body.dataset.link")
    ann.audit("result")
    return f"its screens, then {result} against {trial.friend}; the link was {path}"


def start(visitor):
    visitor.choose("Start")
    visitor.wait(COUNT_MS)


PARTS = {part.__name__: part for part in (screens, offline, sprint, importing, copying, room)}


def save_album(album, engines, folder):
    """One picture of each stop, with the engines side by side upright, and stacked sideways."""
    folder.mkdir(parents=True, exist_ok=True)
    across, down = UPRIGHT[0] + GAP, SIDEWAYS[1] + GAP
    for name, photographs in album.items():
        size = len(engines) * across + SIDEWAYS[0], max(len(engines) * down, UPRIGHT[1])
        sheet = Image.new("RGB", size, "white")
        for (engine, shape), photograph in photographs.items():
            n = engines.index(engine)
            corner = (n * across, 0) if shape == UPRIGHT else (len(engines) * across, n * down)
            sheet.paste(photograph, corner)
        sheet.save(folder / f"{name}.png")


def main():
    parser = argparse.ArgumentParser(prog="bench engines", description=__doc__.splitlines()[0])
    parser.add_argument("engines", nargs="*", metavar="ENGINE", help=", ".join(ENGINES))
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument(
        "--screenshots", type=Path, metavar="DIR", help="save each screen here, side by side"
    )
    args = parser.parse_args()
    if unknown := set(args.engines) - ENGINES.keys():
        parser.error(f"no engine is called {unknown.pop()}")
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

    engines, passes = args.engines or list(ENGINES), []
    album = defaultdict(dict) if args.screenshots else None
    with tempfile.TemporaryDirectory() as root, Broker() as broker:
        site = Path(root + SITE_PATH)
        build(site, servers=Servers((broker.url,)))
        (site / FRAME_PAGE).write_text(FRAME, encoding="utf-8")
        for engine, friend in zip(engines, [*engines[1:], engines[0]], strict=True):
            for name in args.only or PARTS:
                with Trial(name, engine, friend, Path(root), album) as trial:
                    passes.append(trial.run())
    if album:
        save_album(album, engines, args.screenshots)
    return int(not all(passes))


if __name__ == "__main__":
    sys.exit(main())
