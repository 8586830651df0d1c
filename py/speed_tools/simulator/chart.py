"""Draws win rate against pace for each table, as SVG."""

from math import log

from speed.rivals.ladder import TABLES
from speed_tools.simulator.calibrate import TEST_PACES_MS, Calibration
from speed_tools.simulator.players import at_pace

WIDTH, HEIGHT = 820, 420
LEFT, RIGHT, TOP, BOTTOM = 64, 640, 20, 364
QUICKEST, SLOWEST = 0.19, 2.1
COLOURS = ("#0072b2", "#009e73", "#b07800", "#d55e00", "#b0508c", "#222222")
FONT = 'font-family="sans-serif" font-size="14"'
TITLE = "How often a simulated player of each pace wins at each table"


def chart(found: Calibration) -> str:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" {FONT}>',
        f"<title>{TITLE}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 8, _y(rate) + 5, f"{rate:.0%}", "end"))
    for pace in (0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.5, 2):
        parts.append(f'<path d="M{_x(pace)} {TOP}V{BOTTOM}" stroke="#ddd"/>')
        parts.append(_text(_x(pace), BOTTOM + 20, f"{pace:g}"))
    parts.append(_text((LEFT + RIGHT) // 2, HEIGHT - 12, "Player's pace in seconds (log scale)"))

    for table, colour in zip(TABLES, COLOURS, strict=True):
        points = [
            (_x(found.paces[player]), _y(found.at_table(player, table.number).win_rate()))
            for player in map(at_pace, TEST_PACES_MS)
        ]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        # A numbered badge on the line and in the key, so that neither rests on colour.
        key = TOP + 28 * table.number
        parts.append(_badge(_x(found.paces[table.rival.id]), _y(0.5), table.number, colour))
        parts.append(_badge(RIGHT + 28, key, table.number, colour))
        parts.append(_text(RIGHT + 46, key + 5, table.rival.name, "start"))
    return "\n".join([*parts, "</svg>\n"])


def _x(pace: float) -> int:
    return round(LEFT + (RIGHT - LEFT) * log(pace / QUICKEST) / log(SLOWEST / QUICKEST))


def _y(rate: float) -> int:
    return round(BOTTOM + (TOP - BOTTOM) * rate)


def _text(x: int, y: int, words: str, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def _badge(x: int, y: int, number: int, colour: str) -> str:
    circle = f'<circle cx="{x}" cy="{y}" r="11" fill="{colour}"/>'
    return circle + _text(x, y + 5, str(number), colour="#fff")
