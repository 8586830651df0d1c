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
    pairings = [(player, rival, 2) for player in (250, 600, 900) for rival in (250, 600, 1100)]
    for player, rival, seats in [*pairings, (600, 600, 3), (600, 600, 4)]:
        deals = (simulated_deal(seed, player, rival, Rules(seats)) for seed in SEEDS)
        read = [each for deal in deals if (each := pace(observe(deal, 0).searches))]
        figures = f"{mean(read):.3f} s  {stdev(read):.3f} s  {1 - len(read) / DEALS:.0%}"
        print(f"{player} ms against {rival:4} ms, {seats} seats: {figures}")


if __name__ == "__main__":
    main()
