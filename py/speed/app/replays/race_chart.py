"""The chart of a race: each seat's cards falling to none. Places are in per cent of the plot."""

from itertools import pairwise

from speed.app.replays.findings import Findings
from speed.app.shim.scene import Part, text
from speed.engine.rules import SEAT_COUNTS
from speed.words import _, seconds

_CARDS_A_LINE = 5


def draw_race_chart(findings: Findings) -> Part:
    """Describe the chart, its key and the table that says the same in figures."""
    positions, players = findings.positions, findings.players
    end, most = max(findings.summary.duration, 1), max(positions[0].left)

    def across(time: int) -> float:
        return round(100 * time / end, 2)

    def down(cards: int) -> float:
        return round(100 - 100 * cards / most, 2)

    def steps(seat: int) -> str:
        path = [f"M0 {down(positions[0].left[seat])}"]
        for before, after in pairwise(positions):
            if after.left[seat] != before.left[seat]:
                path.append(f"H{across(after.at)}V{down(after.left[seat])}")
        return "".join(path) + "H100"

    order = sorted(range(len(players)), key=lambda seat: seat != findings.seat)
    ties = [slip for slip in findings.slips if slip.tied]
    headings, *rows = findings.race()
    plot: Part = {f".line-{nth}": {"d": None} for nth in range(max(SEAT_COUNTS))}
    plot |= {f".line-{nth}": {"d": steps(seat)} for nth, seat in enumerate(order)}
    plot[".ties"] = {
        "d": "".join(f"M{across(tie.at)} 0V100H{across(tie.at + tie.tied)}V0Z" for tie in ties)
    }
    plot[".levels"] = {
        "items": [text(cards) | {"--y": down(cards)} for cards in range(0, most + 1, _CARDS_A_LINE)]
    }
    plot[".times"] = {
        "items": [text(seconds(time, 0)) | {"--x": across(time)} for time in findings.ticks(6)]
    }
    places = [across(moment.at + moment.took // 2) for moment in findings.moments]
    plot[".stems"] = {"items": [{"--x": place} for place in places]}
    plot[".pins"] = {"items": _pins(places)}
    key = [text(players[seat].name) | {"data-line": nth} for nth, seat in enumerate(order)]
    return {
        ".plot": plot,
        ".legend": {"items": key + [text(_("Hands tied")) | {"data-line": "tied"}] * bool(ties)},
        ".headings": {"items": [text(heading) for heading in headings]},
        ".rows": {"items": [{"items": [text(cell) for cell in row]} for row in rows]},
    }


def _pins(places: list[float]) -> list[Part]:
    """Give each pin its neighbours' places too. Only the style sheet knows how wide a pin is."""
    pins: list[Part] = []
    one_back = two_back = None
    for place, number in sorted((place, number) for number, place in enumerate(places, 1)):
        to_come = len(places) - len(pins) - 1
        neighbours: Part = {"--one-back": one_back, "--two-back": two_back, "--to-come": to_come}
        pins.append(text(number) | {"--x": place} | neighbours)
        one_back, two_back = place, one_back
    return pins
