"""Times the game's start against a bare Pyodide page of the same version, loading each in turn.

python build.py bench startup [--runs 5] [--conditions plain cpu network]
"""

import argparse
import gzip
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from speed_tools.site.builder import build, library
from speed_tools.site.sources import Sources
from tests.browser.chromium import PHONE, launch_options, wait_until_ready
from tests.browser.hosting import Host

TARGETS = {"first": 0.5, "later": 0.25}
BUDGET = 4_500_000
LATER_VISITS = 2
CONDITIONS = {
    "plain": ("loopback", None, None),
    "cpu": ("CPU slowed 4 times", "Emulation.setCPUThrottlingRate", {"rate": 4}),
    "network": (
        "9 Mbit/s, 60 ms",
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1},
    ),
}
BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "./assets/pyodide.mjs";
await loadPyodide();
document.body.dataset.ready = "";
</script>"""
STOPWATCH = """new MutationObserver(() => { window.readyAt ??= performance.now(); })
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def main():
    parser = argparse.ArgumentParser(prog="bench startup", description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5, help="new browser profiles for each page")
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        build(root / "speed")
        shutil.copytree(library(Sources.find()).runtime, root / "bare" / "assets")
        (root / "bare" / "index.html").write_text(BARE_PAGE)
        with Host(root, compress=True) as host:
            for page in ("bare", "speed"):  # Also fills the server's store of gzipped files.
                report_size(playwright, host, page)
            print(f"\n{'':20}{'visit':7}{'bare':>8}{'Speed':>8}{'ratio':>7}  its range     target")
            for name in args.conditions:
                report_times(playwright, host, CONDITIONS[name], args.runs)


def report_size(playwright, host, name):
    browser = playwright.chromium.launch(**launch_options())
    page = browser.new_page(service_workers="block", **PHONE)
    host.log.clear()
    page.goto(f"{host.url}{name}/")
    wait_until_ready(page)
    size = sum(len(gzip.compress(host.find(path).read_bytes(), 6)) for path in host.log)
    browser.close()
    budget = f" (at most {BUDGET / 1e6} MB)" if name == "speed" else ""
    print(f"{name}: {size / 1e6:.2f} MB gzipped in {len(host.log)} requests{budget}")


def report_times(playwright, host, condition, runs):
    pairs = [
        [visits(playwright, f"{host.url}{name}/", condition) for name in ("bare", "speed")]
        for _ in range(runs)
    ]
    for visit, target in TARGETS.items():
        bare, ours = (statistics.median(pair[side][visit] for pair in pairs) for side in (0, 1))
        ratios = [speed[visit] / plain[visit] for plain, speed in pairs]
        print(
            f"{condition[0]:20}{visit:7}{bare:7.2f}s{ours:7.2f}s{ours / bare:7.2f}"
            f"  {min(ratios):.2f} to {max(ratios):.2f}  {target}",
            flush=True,
        )


def visits(playwright, url, condition):
    """Seconds to `body[data-ready]` in a new profile on disk, and then in new tabs of it."""
    _, command, settings = condition
    seconds = []
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **PHONE
        )
        context.set_default_timeout(120_000)
        context.add_init_script(STOPWATCH)
        for _ in range(1 + LATER_VISITS):
            page = context.new_page()
            if command:
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send(command, settings)
            time.sleep(1)  # Lets the browser finish starting, which is no part of either page.
            page.goto(url, wait_until="commit")
            page.evaluate("new Promise((done) => setInterval(() => window.readyAt && done(), 200))")
            seconds.append(page.evaluate("readyAt") / 1000)
            page.wait_for_timeout(2000)  # A visit long enough for either page to fill its caches.
            page.close()
        context.close()
    return {"first": seconds[0], "later": statistics.mean(seconds[1:])}


if __name__ == "__main__":
    main()
