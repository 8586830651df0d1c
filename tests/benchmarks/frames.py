"""Measures how a deal at the Final feels with the CPU slowed, and whether memory stays flat.

python build.py bench frames [--deals 5] [--seats 2] [--slowdown 4] [--memory-deals 100]
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from speed.engine.rules import Rules
from speed_tools.site.builder import build
from tests.browser.chromium import PHONE, launch_options, wait_until_ready
from tests.browser.hosting import Host
from tests.browser.player import Fingers, Player, button, expect_screen

FRAME_MS = 1000 / 60
THINK_MS = 150
PRESS_MS = 50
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
                report_frames(open_with(browser, host, "stopwatch.js"), args)
            if args.memory_deals:
                report_memory(open_with(browser, host, "fast-forward.js"), args.memory_deals)


def open_with(browser, host, probe):
    page = browser.new_page(service_workers="block", **PHONE)
    page.add_init_script(path=PROBES / probe)
    page.goto(host.url)
    wait_until_ready(page)
    return page


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report_frames(page, args):
    page.wait_for_timeout(2000)  # A first visit is still storing its snapshot.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": args.slowdown})
    for seed in range(args.deals):
        page.evaluate(f"location.hash = 'table=6&deal={seed}&seats={args.seats}'")
        expect_screen(page, "ready")
        play_in_real_time(page, Player(page, rules=Rules(args.seats)))
    log = page.evaluate("stopwatch.log")
    page.close()

    calls, inputs = log["calls"], [ms / FRAME_MS for ms in log["inputs"]]
    frames = [max(1, round(gap / FRAME_MS)) for gap in log["gaps"]]
    dropped = 100 * (sum(frames) - len(frames)) / sum(frames)
    print(f"{args.deals} deals, {args.seats} seats, CPU slowed {args.slowdown} times")
    print(
        f"Python call: median {percentile(calls, 0.5):.1f} ms, "
        f"p99 {percentile(calls, 0.99):.1f} ms (target 4), "
        f"longest {max(calls):.1f} ms, of {len(calls)}"
    )
    print(f"Input to frame: p95 {percentile(inputs, 0.95):.2f} frames (target 2), of {len(inputs)}")
    print(f"Dropped frames: {dropped:.2f}% (target under 1), of {sum(frames)}")
    print(f"Calls on idle frames: {log['idle']} (target 0)")


def play_in_real_time(page, player):
    fingers = Fingers(page)

    def tap(point):
        fingers.down(0, point)
        page.wait_for_timeout(PRESS_MS)
        fingers.up(0)

    button(page, "Start").tap()
    for index in range(5):
        player.at("slot", index)
    for index in range(player.rules.seats):
        player.at("pile", index)
    while (table := player.table())["screen"] != "result":
        if table["screen"] == "paused":
            raise SystemExit("The page froze for a second: is this machine busy?")
        plays = table["screen"] == "playing" and [p for p in player.choices(table).items() if p[1]]
        if plays:
            slot, piles = plays[0]
            tap(player.at("slot", slot))
            if len(piles) > 1:
                tap(player.at("pile", piles[0]))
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
