"""How well the review reads the pace of simulated players, against slow and quick rivals."""

from statistics import mean, stdev

from speed.analysis.observations import observe
from speed.analysis.pace import pace
from speed.engine.rules import Rules
from tests.analysis.simulated import simulated_deal

DEALS = 500
SEEDS = range(10_000, 10_000 + DEALS)


def main():
    print(f"{DEALS} deals a row. One deal's reading: mean, standard deviation, share with none.")
    paces, rivals = (250, 600, 900, 3500), (250, 600, 1100)
    pairings = [(player, rival, Rules()) for player in paces for rival in rivals]
    others = [(600, 600, Rules(3)), (600, 600, Rules(4)), (900, 250, Rules(handicap=-10))]
    for player, rival, rules in pairings + others:
        deals = (simulated_deal(seed, player, rival, rules) for seed in SEEDS)
        read = [each for deal in deals if (each := pace(observe(deal, 0).searches))]
        figures = f"{mean(read):.3f} s  {stdev(read):.3f} s  {1 - len(read) / DEALS:.0%}"
        terms = f"{rules.seats} seats, head start {-rules.handicap}"
        print(f"{player:4} ms against {rival:4} ms, {terms}: {figures}")


if __name__ == "__main__":
    main()
