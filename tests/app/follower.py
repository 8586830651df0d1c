"""A simulated player who plays at a person's pace, and always presses the main button."""

from math import ceil
from typing import NamedTuple

from speed.app.table.play_state import GUARD_MS
from speed.engine.chance import Chance
from speed.rivals.person import person_at
from tests.app.driver import Tab

MOST_PRESSES = 4
"""From one deal to the next."""


class Card(NamedTuple):
    """What a result card showed. The first of its `buttons` is the main one."""

    heading: str
    won: bool
    stars: int
    note: str
    buttons: list[str]


def read_card(tab):
    outcome = tab.page.find("#result .outcome")
    return Card(
        tab.page.text("#result .heading"),
        outcome.get("data-result") == "won",
        int(outcome.get("data-stars")),
        tab.page.text("#result .note"),
        [button.text_content() for button in tab.page.within_reach(".onward button")],
    )


def press_main(tab):
    [button] = tab.page.within_reach(".primary")
    tab.click(button)


def press_on_to_a_deal(tab):
    for _ in range(MOST_PRESSES):
        press_main(tab)
        if tab.name == "countdown":
            return tab.count_down()
        tab.wait(GUARD_MS)
    raise AssertionError(f"The main button leads nowhere from {tab.name}")


def play_as(tab, person):
    """Play a deal out. They look again when a pile changes, unless their hand is already moving."""
    plan, tops, commits, lands = None, None, 0, 0
    slowdown = tab.settings.slowdown  # Their plans are by the deal's clock.
    while tab.name == "playing":
        if plan and tab.now >= lands:
            tab.drop(plan.move.slot, plan.move.pile)
            plan = tops = None
            continue
        view = tab.deal.view(0)
        if view.tops != tops and not (plan and tab.now >= commits):
            plan, tops = person.plan(view), view.tops
            if plan:
                commits = tab.now + ceil(plan.think * slowdown)
                lands = commits + ceil(plan.reach * slowdown)
        due = [tab.wake, lands if plan else None]
        tab.wait(min(each for each in due if each is not None) - tab.now)
    tab.wait(GUARD_MS)


def follow(paces_ms, seed, tab=None):
    """Play a deal at each pace, from Home with no save unless given a tab, and yield each card."""
    tab, chance = tab or Tab(entropy=seed), Chance(seed, 1)
    for pace_ms in paces_ms:
        press_on_to_a_deal(tab)
        play_as(tab, person_at(round(pace_ms / tab.settings.slowdown), chance))
        yield read_card(tab)
