"""The seeded generator."""

from collections import Counter

from speed.engine.chance import Chance


def draws(chance):
    return [chance.below(1000) for _ in range(8)]


def test_streams_repeat_and_do_not_overlap():
    assert draws(Chance(7, 1)) == draws(Chance(7, 1))
    assert (
        len({tuple(draws(Chance(seed, stream))) for seed in range(9) for stream in range(5)}) == 45
    )


def test_neighbouring_seeds_give_every_order_equally_often():
    orders = Counter()
    for seed in range(12_000):
        items = list("abcd")
        Chance(seed).shuffle(items)
        orders["".join(items)] += 1
    chi_squared = sum((seen - 500) ** 2 / 500 for seen in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # Exceeded once in a thousand fair trials.
