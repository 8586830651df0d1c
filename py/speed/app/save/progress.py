"""A line for each recent deal that counts, and the bests that outlive those lines."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from speed.analysis.pace import FORM_DEALS, usual
from speed.analysis.weaknesses import WEAKNESSES
from speed.app.save.ladder import TABLE_COUNT
from speed.app.save.section import Section, after
from speed.engine.rules import DRAW_PILE, HAND
from speed.readers import LARGEST, at, mapping, row, whole

LINES = 200
_CARDS = HAND + DRAW_PILE
SLOWEST_MS = 9999


class DealLine(NamedTuple):
    """Stored as a list of numbers, since the whole save is written out at every change."""

    at: int
    table: int
    """Which of the six it was a level deal at, or 0."""
    margin: int
    """The cards that the rival still held, or less than 0 for those that the player did."""
    pace_ms: int
    """0 if there were too few plays to tell."""
    sparring_ms: int
    """The sparring rival's pace, or 0 against anyone else."""


_LINE_READERS = (
    whole(),
    whole(0, TABLE_COUNT),
    whole(-_CARDS, _CARDS),
    whole(0, SLOWEST_MS),
    whole(0, SLOWEST_MS),
)


def _read_line(value: Any) -> DealLine:
    numbers = row(whole(-LARGEST), len(DealLine._fields), len(DealLine._fields))(value)
    return DealLine(*map(at, DealLine._fields, _LINE_READERS, numbers))


def _read_drills(value: Any) -> tuple[tuple[str, int], ...]:
    given = mapping(value)
    known = (weakness.id for weakness in WEAKNESSES if weakness.id in given)
    return _highest((name, at(name, whole(), given[name])) for name in known)


@dataclass(frozen=True)
class Progress(Section):
    """`lines` run from oldest to newest, and `margins` are the widest wins, by table."""

    key = "progress"
    readers: ClassVar = {
        "lines": lambda data: _latest(row(_read_line, LINES)(data)),
        "margins": row(whole(0, _CARDS), TABLE_COUNT, TABLE_COUNT),
        "drills": _read_drills,
    }

    lines: tuple[DealLine, ...] = ()
    margins: tuple[int, ...] = (0,) * TABLE_COUNT
    drills: tuple[tuple[str, int], ...] = ()

    def write(self) -> Any:
        lines = list(map(list, self.lines))
        return {"lines": lines, "margins": list(self.margins), "drills": dict(self.drills)}

    @property
    def paces(self) -> list[int]:
        """Each pace that could be read, oldest first."""
        return [line.pace_ms for line in self.lines if line.pace_ms]

    @property
    def recent_paces(self) -> list[int]:
        """Those of the latest deals, so that an old pace lapses if none of them can be read."""
        return [line.pace_ms for line in self.lines[-FORM_DEALS:] if line.pace_ms]

    @property
    def usual_pace(self) -> int | None:
        """The usual figure of the recent paces."""
        return usual(self.recent_paces)

    def with_line(self, line: DealLine) -> Self:
        """Add a deal as the newest, whatever the device's clock says."""
        if self.lines:
            line = line._replace(at=after(self.lines[-1].at, line.at))
        margins = tuple(line.margin * (line.table == table + 1) for table in range(TABLE_COUNT))
        return self.merge(type(self)((line,), margins))

    def best_drill(self, name: str) -> int:
        return dict(self.drills).get(name, 0)

    def with_drill(self, name: str, score: int) -> Self:
        return self.merge(type(self)(drills=((name, score),)))

    def merge(self, other: Self) -> Self:
        return type(self)(
            _latest(self.lines + other.lines),
            tuple(map(max, self.margins, other.margins)),
            _highest(self.drills + other.drills),
        )


def _latest(lines: Iterable[DealLine]) -> tuple[DealLine, ...]:
    return tuple(sorted(set(lines))[-LINES:])


def _highest(scores: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    return tuple(dict(sorted(scores)).items())
