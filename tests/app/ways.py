"""Which screens lead to which, by the `data-go` and `data-opens` buttons in the markup."""

from functools import cache

from tests.shim.page import Page


@cache
def ways_to(route):
    """Give each list of screens that leads from home to a route, the shortest first."""
    onward = {
        screen.get("id"): set(screen.xpath(".//@data-go | .//@data-opens"))
        for screen in Page().body.find("main")
    }
    ways = [("home",)]
    for way in ways:
        ways += [(*way, stop) for stop in sorted(onward.get(way[-1], set()) - {*way})]
    return [way for way in ways if way[-1] == route]
