"""Guests in the app, with the browser's side of installing a pack played by hand."""

import pytest

from speed.app.save.ladder import Ladder
from speed.rivals import cast
from tests.app.driver import Tab

WHEEL = "speed_guests-1.0.0-py3-none-any.whl"
HAL = {
    "key": "hal",
    "name": "Hasty Hal",
    "blurb": "Plays first.",
    "says": ["Hello", "I won", "I lost"],
    "module": "speed_guests.hal",
    "attribute": "HAL",
    "wheel": WHEEL,
}
STRANGER = HAL | {"key": "ann", "name": "Ann", "module": "no_such_module", "wheel": "ann.whl"}


@pytest.fixture(autouse=True)
def own_cast(monkeypatch):
    monkeypatch.setattr(cast, "_cast", {regular.id: regular for regular in cast.REGULARS})


def choosing(guest_id):
    tab = Tab(guests=[HAL, STRANGER])
    tab.go("tables")
    tab.press("guest", guest_id)
    return tab


def playing_hal():
    tab = choosing("guest:hal")
    tab.send("pack", wheel=WHEEL, error=None)
    tab.start()
    return tab


def test_only_a_measured_guest_is_compared_with_a_table():
    tab = Tab(guests=[HAL, STRANGER])
    tab.go("tables")
    hal, ann = (tab.part("#tables", ".guests", n, ".guest") for n in (0, 1))
    assert (hal[".level"]["hidden"], ann[".level"]["hidden"]) == (False, True)
    assert ann[".portrait"]["data-who"] == "guest"
    assert not tab.done("install-pack")


def test_a_pack_is_installed_once_and_a_win_earns_nothing():
    tab = playing_hal()
    tab.play_out(pace=10)
    assert tab.screen.ending.won
    assert tab.page.store[Ladder] == Ladder()
    tab.go("tables")
    tab.press("guest", "guest:hal")
    assert tab.screen.name == "ready"
    assert tab.done("install-pack") == [{"do": "install-pack", "wheel": WHEEL}]


def test_an_answer_for_a_guest_who_was_given_up_on_is_ignored():
    tab = choosing("guest:hal")
    tab.key("Escape")
    tab.send("pack", wheel=WHEEL, error="Error: too late")
    assert tab.screen.name == "tables"
    tab.press("guest", "guest:ann")
    tab.send("pack", wheel=WHEEL, error=None)
    assert tab.screen.name == "arriving"


def test_a_pack_that_will_not_import_in_the_page_gets_a_message():
    tab = choosing("guest:ann")
    tab.send("pack", wheel="ann.whl", error=None)
    tab.start()
    assert "Ann raised ModuleNotFoundError" in tab.screen.cause


def test_a_kept_deal_outlasts_a_failed_install():
    first = playing_hal()
    first.wait(4000)
    first.send("hide")
    tab = Tab(storage=first.storage, guests=[HAL])
    assert (tab.screen.name, tab.done("install-pack")) == ("paused", [])
    tab.press("resume")
    tab.send("pack", wheel=WHEEL, error="Traceback:\n  File x\nValueError: no room\n")
    assert tab.part("#arriving", ".cause")["text"] == "ValueError: no room"
    tab.key("Escape")
    tab.press("resume")
    tab.send("pack", wheel=WHEEL, error=None)
    assert tab.screen.name == "countdown"
    assert tab.deal.events == first.deal.events
    tab.count_down()
    tab.lose()
    assert tab.screen.ending.deal.winner == 1


def test_a_kept_deal_whose_guest_has_left_the_site_is_set_aside():
    storage = playing_hal().storage
    del cast._cast["guest:hal"]
    assert Tab(storage=storage).screen.name == "home"
