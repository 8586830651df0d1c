"""How well the review reads the pace of simulated players, against slow and quick rivals."""

from statistics import mean, stdev

from speed.analysis.observations import observe
from speed.analysis.pace import pace
from tests.analysis.simulated import simulated_deal

DEALS = 500


def main():
    print(f"{DEALS} deals a row. One deal's reading: mean, standard deviation, share with none.")
    for player in (250, 600, 900):
        for rival in (250, 600, 1100):
            deals = (simulated_deal(10_000 + seed, player, rival) for seed in range(DEALS))
            read = [each for deal in deals if (each := pace(observe(deal, 0).looks))]
            figures = f"{mean(read):.3f} s  {stdev(read):.3f} s  {1 - len(read) / DEALS:.0%}"
            print(f"{player} ms against {rival:4} ms: {figures}")


if __name__ == "__main__":
    main()
