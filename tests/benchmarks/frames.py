"""Measures how a deal at the Final feels with the CPU slowed, and whether memory stays flat.

python build.py bench frames [--deals 5] [--seats 2] [--slowdown 4] [--memory-deals 100]
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from speed.engine.rules import HAND, Rules
from speed_tools.site.builder import build
from tests.browser.chromium import PHONE, launch_options, wait_until_ready
from tests.browser.hosting import Host
from tests.browser.player import Player, button, expect_screen

FRAME_MS = 1000 / 60
THINK_MS = 150
PRESS_MS = 49  # Chromium moves the finger once a frame, so it lifts within 1 ms of its stamp.
FLOOR_TAPS = 100
WARM_UP_DEALS = 40
PROBES = Path(__file__).parent / "probes"


def main():
    parser = argparse.ArgumentParser(prog="bench frames", description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5)
    parser.add_argument("--seats", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--memory-deals", type=int, default=100)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch) / "site")
        browser = playwright.chromium.launch(**launch_options())
        with Host(Path(scratch) / "site") as host:
            if args.deals:
                empty = (PROBES / "empty.html").as_uri()
                report_floor(open_with(browser, empty, "stopwatch.js"), args.slowdown)
                report_frames(open_with(browser, host.url, "stopwatch.js"), args)
            if args.memory_deals:
                report_memory(open_with(browser, host.url, "fast-forward.js"), args.memory_deals)


def open_with(browser, url, probe):
    page = browser.new_page(service_workers="block", **PHONE)
    page.add_init_script(path=PROBES / probe)
    page.goto(url)
    wait_until_ready(page)
    page.wait_for_timeout(2000)  # A first visit is still storing its snapshot.
    return page


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report_floor(page, slowdown):
    """What the machine and the probe cost by themselves: no page can do better."""
    devtools = slowed(page, slowdown)
    for _ in range(FLOOR_TAPS):
        tap(devtools, (100, 100))
        page.wait_for_timeout(THINK_MS)
    print(f"An empty page, CPU slowed {slowdown} times")
    print_feel(page.evaluate("stopwatch.log"))
    page.close()


def report_frames(page, args):
    devtools = slowed(page, args.slowdown)
    for seed in range(args.deals):
        page.evaluate(f"location.hash = 'table=6&deal={seed}&seats={args.seats}'")
        expect_screen(page, "ready")
        play_in_real_time(page, devtools, Player(page, rules=Rules(args.seats)))
    log = page.evaluate("stopwatch.log")
    page.close()

    calls = log["calls"]
    print(f"\n{args.deals} deals, {args.seats} seats, CPU slowed {args.slowdown} times")
    print_feel(log)
    print(
        f"Python call: median {percentile(calls, 0.5):.1f} ms, "
        f"p99 {percentile(calls, 0.99):.1f} ms (target 4), "
        f"longest {max(calls):.1f} ms, of {len(calls)}"
    )
    print(f"Calls on idle frames: {log['idle']} (target 0)")


def print_feel(log):
    inputs = [ms / FRAME_MS for ms in log["inputs"]]
    frames = [max(1, round(gap / FRAME_MS)) for gap in log["gaps"]]
    dropped = 100 * (sum(frames) - len(frames)) / sum(frames)
    print(
        f"Input to frame: median {percentile(inputs, 0.5):.2f} frames, "
        f"p95 {percentile(inputs, 0.95):.2f} (target 2), of {len(inputs)}"
    )
    print(f"Dropped frames: {dropped:.2f}% (target under 1), of {sum(frames)}")


def slowed(page, slowdown):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return devtools


def tap(devtools, point):
    # Playwright's touches are stamped and then held until a frame is drawn, as no finger's are.
    touch = {"x": point[0], "y": point[1], "duration": PRESS_MS, "gestureSourceType": "touch"}
    devtools.send("Input.synthesizeTapGesture", touch)


def play_in_real_time(page, devtools, player):
    button(page, "Start").tap()
    slots = [player.at("slot", index) for index in range(HAND)]
    piles = [player.at("pile", index) for index in range(player.rules.seats)]
    while (table := player.table())["screen"] != "result":
        if table["screen"] == "paused":
            raise SystemExit("The page froze for a second: is this machine busy?")
        plays = table["screen"] == "playing" and [p for p in player.choices(table).items() if p[1]]
        if plays:
            slot, goes_on = plays[0]
            tap(devtools, slots[slot])
            if len(goes_on) > 1:
                tap(devtools, piles[goes_on[0]])
        page.wait_for_timeout(THINK_MS)
    page.wait_for_timeout(1500)


def report_memory(page, deals):
    devtools = page.context.new_cdp_session(page)
    button(page, "Play").tap()
    page.locator('[data-table="1"]').tap()
    button(page, "Start").tap()
    print(f"\n{'Deals':>6}{'JS heap':>11}{'Python heap':>13}{'DOM nodes':>11}{'listeners':>11}")
    played = 0
    # The first deals fill the caches and the bounded list of recent deals.
    for total in (WARM_UP_DEALS, WARM_UP_DEALS + deals // 2, WARM_UP_DEALS + deals):
        for _ in range(total - played):
            page.evaluate("fastForward.playDeal()")
        played = total
        page.wait_for_timeout(2000)  # Lets the last flights land and sounds end.
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        dom = devtools.send("Memory.getDOMCounters")
        python = page.evaluate("fastForward.pythonBytes()")
        print(
            f"{total:6}{heap / 1e6:8.2f} MB{python / 1e6:10.2f} MB"
            f"{dom['nodes']:11}{dom['jsEventListeners']:11}"
        )


if __name__ == "__main__":
    main()
