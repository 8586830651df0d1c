"""Times the simulator on one core, and checks that its memory does not grow with the deals.

python build.py bench simulator [--deals 2000] [--profile]
"""

import argparse
import cProfile
import multiprocessing
import resource
import sys
import time

from speed_tools.simulator.trial import Trial
from speed_tools.simulator.workers import run_trials

TRIAL = Trial(("pace:900", "joe"), seed=1)
DEALS_A_SECOND = 300
GROWTH = 1.05


def run(deals):
    started = time.process_time()
    run_trials([TRIAL], deals, jobs=1)
    rate = deals / (time.process_time() - started)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return rate, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--profile", action="store_true")
    args = parser.parse_args()
    if args.profile:
        cProfile.runctx("run(args.deals)", globals(), locals(), sort="tottime")
        return 0
    results = []
    for deals in (args.deals, 10 * args.deals):
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            results.append(fresh.apply(run, [deals]))
        print("{:,} deals: {:.0f} a second of CPU, {:.1f} MB at most".format(deals, *results[-1]))
    (_, small), (rate, large) = results
    return 0 if rate >= DEALS_A_SECOND and large <= small * GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
