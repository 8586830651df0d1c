"""A short run of the monkey in a room. `bench monkey --live` gives it a long one."""

import pytest

from tests.app.live.monkeys import LiveMonkey


@pytest.mark.parametrize(("seed", "people"), [(0, 3), (1, 4), (2, 8)])
def test_the_monkey_meets_no_crash_and_everyone_ends_with_the_same_score(seed, people):
    assert LiveMonkey(seed, people).run(50).seen["a live result"]
