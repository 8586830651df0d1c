"""A short run of the monkey. `python build.py bench monkey` is the long one."""

import pytest

from speed.app.play import stakes
from tests.app.monkey import Monkey

STEPS = 250


@pytest.mark.parametrize("seed", range(6))
def test_the_monkey_meets_no_crash_no_dead_end_and_no_loss(seed):
    assert len(Monkey(seed).run(STEPS).seen) >= 8


def test_the_monkey_notices_a_deal_that_goes_without_a_question(monkeypatch):
    def monkeys():
        for seed in range(20):
            Monkey(seed).run(STEPS)

    monkeypatch.setattr(stakes, "ask", lambda _stack, _question, then: then())
    with pytest.raises(AssertionError, match="a match or a first try"):
        monkeys()
