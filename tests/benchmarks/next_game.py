"""Has simulated players always press the main button, and says how they fare.

python build.py bench next_game [--players N] [--first SEED] [--show PACE]
"""

import argparse
import sys
from itertools import groupby
from statistics import median_high

from tests.app.follower import follow

PACES_MS = (400, 700, 1100, 2000, 3500)
DEALS, SETTLING_IN = 40, 10
LEAST_WON = 1 / 3
IMPROVING_MS = [round(1100 - (1100 - 250) * deal / 199) for deal in range(200)]
FIRST_SEED = 7000
"""Tune with other seeds, so that the published figures come from unseen deals."""


def share_won(cards):
    return sum(card.won for card in cards) / len(cards)


def longest_losing_run(cards):
    runs = groupby(card.won for card in cards)
    return max((len(list(run)) for won, run in runs if not won), default=0)


def deal_of_the_title(cards):
    return next((n for n, card in enumerate(cards, 1) if "Lift the cup" in card.buttons), None)


def steady(pace_ms, seeds):
    players = [list(follow([pace_ms] * DEALS, seed)) for seed in seeds]
    shares = [share_won(cards[SETTLING_IN:]) for cards in players]
    runs, share = list(map(longest_losing_run, players)), sum(shares) / len(shares)
    print(
        f"{pace_ms / 1000:g} s a card: won {share:.1%} of deals {SETTLING_IN + 1} to {DEALS}"
        f" (least {min(shares):.0%}, and {sum(each < LEAST_WON for each in shares)} under a third);"
        f" longest losing run {median_high(runs)} at the median, {max(runs)} at most",
        flush=True,
    )
    return share >= LEAST_WON


def improving(seeds):
    """Each stops at the title."""
    deals = (deal_of_the_title(follow(IMPROVING_MS, seed)) for seed in seeds)
    titles = sorted(filter(None, deals))
    print(f"From 1.1 to 0.25 s in {len(IMPROVING_MS)} deals", end=": ")
    print(f"{len(titles)} of {len(seeds)} took the title, at deals {titles}")
    return len(titles) == len(seeds)


def show(paces_ms, seed):
    for number, card in enumerate(follow(paces_ms, seed), 1):
        result = f"won {'*' * card.stars}" if card.won else "lost"
        print(f"{number:3} {card.heading:30} {result:8} [{'] ['.join(card.buttons)}] {card.note}")


def main():
    parser = argparse.ArgumentParser(prog="bench next_game", description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=20, help="of each kind")
    parser.add_argument("--first", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument(
        "--show", type=float, metavar="PACE", help="list one player's cards; 0 is the improver"
    )
    args = parser.parse_args()
    if args.show is not None:
        show([round(1000 * args.show)] * DEALS if args.show else IMPROVING_MS, args.first)
        return 0
    seeds = range(args.first, args.first + args.players)
    met = [*(steady(pace_ms, seeds) for pace_ms in PACES_MS), improving(seeds)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
