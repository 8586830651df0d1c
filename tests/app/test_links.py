"""Links to deals, good and bad."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speed.app.links import MAX_LINK_LENGTH
from speed.app.routes import ROUTES
from speed.engine.deal import Deal
from tests.app.driver import Tab


def test_a_link_offers_start_on_its_shuffle_at_a_locked_table():
    tab = Tab("#table=6&deal=12345")
    assert tab.screen.name == "ready"
    tab.start()
    assert tab.deal.seats[0].hand == Deal(12345).seats[0].hand
    assert tab.screen.game.setup.players[1] == "kate"


def test_a_link_takes_over_from_a_deal_in_play_which_waits_behind_it():
    tab = Tab()
    tab.sit_at(1)
    tab.wait(4000)
    events = tab.deal.events
    assert Tab("#table=2&deal=9", storage=tab.storage).screen.name == "ready"
    tab.send("link", hash="#table=2&deal=9")
    assert tab.screen.name == "ready"
    tab.send("back")
    assert (tab.screen.name, tab.deal.events) == ("paused", events)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#table=7&deal=1", "from 1 to 6"),
        ("#table=1&deal=4294967296", "from 0 to 4294967295"),
        ("#table=1&deal=-1", "not “-1”"),
        ("#table=1&deal=²", "whole number"),
        ("#table=1&deal=", "missing"),
        ("#table=1&deal=1&deal=2", "two values"),
        ("#nonsense", "“nonsense”"),
        pytest.param("#table=1&deal=" + "9" * 9000, "whole number", id="long number"),
        pytest.param("#" + "x" * (MAX_LINK_LENGTH + 1), "limit", id="oversized"),
    ],
)
def test_a_bad_link_names_the_cause_and_offers_a_way_on(link, cause):
    tab = Tab(link)
    assert cause in tab.screen.cause
    tab.send("back")
    assert tab.screen.name == "home"


words = st.sampled_from([*ROUTES.links, "deal", "seats", "rules"]) | st.text(max_size=5)
values = st.integers(-2, 9).map(str) | st.text(max_size=30)


@given(st.lists(st.tuples(words, values), min_size=1, max_size=4))
def test_no_link_crashes_the_game_or_writes_to_storage(pairs):
    tab = Tab("#" + "&".join(f"{word}={value}" for word, value in pairs))
    assert tab.screen.name in {"ready", "error", "daily"}
    assert not tab.done("store")
