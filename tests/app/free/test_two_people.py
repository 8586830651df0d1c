"""Two people at one table never act for each other."""

import pytest

from tests.app.driver import Tab

# The piles show 5 and 7. Each person holds a six, which goes on both.
LINK = "#table=1&deal=82&people=2"
SIX = (0, 0)
QUEEN = 4  # The second person's, which goes nowhere.


def sit(options=""):
    tab = Tab(LINK + options)
    tab.start()
    return tab


def left(tab):
    return [seat.left for seat in tab.deal.seats]


def chosen(tab):
    return [controls.chosen for controls in tab.screen.local_players.controls.values()]


@pytest.mark.parametrize("seat", [0, 1])
def test_only_a_persons_own_pad_plays_their_card(seat):
    tab = sit()
    tab.tap_card(SIX[seat], seat)
    tab.tap("centre", pile=0)
    tab.tap("centre", pile=0, seat=1 - seat)
    assert left(tab) == [20, 20]
    tab.tap("centre", pile=0, seat=seat)
    assert left(tab) == [20 - (each == seat) for each in (0, 1)]


def test_a_choice_outlives_the_other_persons_play():
    tab = sit()
    for key in ("Digit1", "Digit6", "KeyQ"):
        tab.key(key)
    assert (left(tab), chosen(tab)) == ([19, 20], [None, SIX[1]])
    tab.key("KeyE")
    assert left(tab) == [19, 20]
    tab.key("KeyI")
    assert left(tab) == [19, 19]


def test_only_the_one_who_misplays_is_tied():
    tab = sit()
    tab.tap_card(QUEEN, seat=1)
    tab.drop(SIX[1], 0, seat=1)
    tab.drop(SIX[0], 0, seat=0)
    assert (left(tab), tab.deal.is_tied(0), tab.deal.is_tied(1)) == ([19, 20], False, True)


def test_each_draws_and_calls_for_themselves():
    tab = sit("&draw-by-hand&call-speed")
    tab.drop(SIX[1], 0, seat=1)
    tab.key("KeyD")
    assert None in tab.deal.seats[1].hand
    while tab.deal.seats[1].left:
        tab.key("KeyK")
        for play in tab.deal.view(1).plays()[:1]:
            tab.drop(play.slot, play.pile, seat=1)
        tab.wait(500)
    tab.key("KeyS")
    tab.tap("seat", seat=0)
    tab.tap("table")
    assert tab.name == "playing"
    tab.tap("seat", seat=1)
    assert tab.part("#result", ".outcome", ".title", "text") == "Player\xa02 wins"
