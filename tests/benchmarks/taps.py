"""Times every action on every screen, from the touch to the next frame, and lists the worst first.

python build.py bench taps [--loads first later] [--saves empty ten-year] [--slowdown 4]
python build.py bench taps --legs first_deal screens --rows 200

A whole walk fails if the markup has a control that it did not use.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from speed_tools.site.builder import build
from speed_tools.site.servers import Servers
from tests.app.veteran import veteran
from tests.benchmarks import _timing
from tests.benchmarks._timed_tour import TimedTour, Timings
from tests.benchmarks._timing import GLANCE_MS, PATIENCE_MS, new_phone
from tests.benchmarks._walk import LEGS_BY_NAME
from tests.browser.hosting import Host
from tests.browser.live.broker import Broker
from tests.shim.page import actions_by_screen

AIM_MS = 200
CHOICES = {
    "--loads": ["first", "later"],
    "--saves": ["empty", "ten-year"],
    "--legs": list(LEGS_BY_NAME),
}


def main():
    parser = argparse.ArgumentParser(prog="bench taps", description=__doc__.splitlines()[0])
    for option, choices in CHOICES.items():
        parser.add_argument(option, nargs="+", choices=choices, default=choices)
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--rows", type=int, default=15, help="how many of the worst to list")
    args = parser.parse_args()

    expect.set_options(timeout=PATIENCE_MS)
    old_hand = veteran(wall=int(time.time() * 1000))
    saves, missed = {"empty": {}, "ten-year": old_hand.storage}, set()
    with tempfile.TemporaryDirectory() as root, Broker() as broker, sync_playwright() as playwright:
        site, export = Path(root, "site"), Path(root, "save.json")
        build(site, servers=Servers((broker.url,)))
        export.write_text(old_hand.store.export(), "utf-8")
        legs = LEGS_BY_NAME | {"settings": partial(LEGS_BY_NAME["settings"], export=export)}
        with Host(site, compress=True) as host:
            for load, save in product(args.loads, args.saves):
                print(f"\nA {load} load, {save} save, CPU slowed {args.slowdown} times")
                timings = Timings(args.slowdown)
                with ExitStack() as stack:
                    stack.callback(report, timings.rows, args.rows)
                    phones = (stack, playwright, host.url, timings, load, saves[save])
                    walk(partial(open_game, *phones), [legs[name] for name in args.legs])
                missed |= actions_by_screen() - timings.used
    if missed and args.legs == CHOICES["--legs"]:
        sys.exit(f"Not timed: {', '.join(map(': '.join, sorted(missed)))}")


def open_game(stack, playwright, url, timings, load, stored, link):
    """Gives a tour on a phone of its own, which the stack closes."""
    phone = stack.enter_context(new_phone(playwright))
    if load == "later":
        with phone.new_page() as earlier:
            earlier.goto(url)
            earlier.locator("#home .offline[data-shown]").wait_for()
    page = phone.new_page()
    if stored:
        page.goto(f"{url}licences.txt")
        page.evaluate(_timing.FILL_STORAGE, stored)
    timings.slow(page)
    ready, freeze = _timing.load(page, url + link.removeprefix(url))
    if not link:
        print(f"Ready after {ready:.0f} ms, with no freeze over {freeze:.0f} ms", flush=True)
    return TimedTour(page, timings)


def walk(arrive, legs):
    tour = arrive("")
    tour.wait(2 * GLANCE_MS)
    for leg in legs:
        leg(tour, arrive)


def report(rows, most):
    worst = sorted(rows.items(), key=lambda row: -max(row[1]))
    answers = [answer for answer, _ in rows.values() if answer] or [0]
    late = sum(max(times) > AIM_MS for times in rows.values())
    print(f"{len(rows)} actions, median {median(answers):.0f} ms, {late} over {AIM_MS} ms")
    print(f"{'Screen and action':46}{'to its frame':>13}{'longest freeze':>16}")
    for name, (answer, freeze) in worst[:most]:
        print(f"{name[:46]:46}{answer:13.0f}{freeze:16.0f}", flush=True)


if __name__ == "__main__":
    main()
