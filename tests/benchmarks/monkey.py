"""A long run of the monkey. It stops at the first fault, and names the seed that shows it."""

import argparse
from collections import Counter

from tests.app.live.monkeys import LiveMonkey
from tests.app.monkey import Monkey


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--monkeys", type=int, default=200)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--live", action="store_true", help="eight friends in a room")
    args = parser.parse_args()
    seen = Counter()
    for seed in range(args.first, args.first + args.monkeys):
        print(f"Seed {seed}", end="\r", flush=True)
        seen += (LiveMonkey if args.live else Monkey)(seed).run(args.steps).seen
    print(f"No fault in {args.monkeys * args.steps:,} steps. It saw:")
    print(", ".join(f"{screen} {count:,}" for screen, count in seen.most_common()))


if __name__ == "__main__":
    main()
