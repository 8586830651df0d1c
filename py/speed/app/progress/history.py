"""The player's days over a month, a year or all time, and the one sentence that sums them up."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from speed.analysis.trend import PACE_SPREAD, SPRINT_SPREAD, Change, Day, Times, change, level
from speed.app.save.days import BEST_PACE, BEST_SPRINT, ROW_DAY, Days, Numbers, Totals, monday
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.words import N_, PACE, SPRINT_TIME, Scale, _, date_name

_EARLIEST = 18_262
"""1 January 2020. A date before that came from a wrong clock, and would squash the chart."""
_SHORTEST = 7


class Measure(NamedTuple):
    """Something that the chart can show."""

    name: str
    times: Callable[[Totals], Times]
    best_in: Callable[[Numbers], int]
    scale: Scale
    usual_scale: Scale
    """For a usual figure over days, which is known less finely than one run."""
    spread: float
    amount: str = "{time}"
    """Words a change in it."""


MEASURES = {
    "pace": Measure(
        N_("Pace"), attrgetter("paces"), BEST_PACE, PACE, PACE, PACE_SPREAD, N_("{time} a card")
    ),
    "sprint": Measure(
        N_("Sprint"), attrgetter("sprints"), BEST_SPRINT, SPRINT_TIME, Scale(1), SPRINT_SPREAD
    ),
}


class Span(NamedTuple):
    """How far back the chart goes, and what to say if the player's days go back as far."""

    days: int | None
    quicker: str = ""
    slower: str = ""


SPANS = {
    "month": Span(
        31, N_("{time} quicker than a month ago."), N_("{time} slower than a month ago.")
    ),
    "year": Span(366, N_("{time} quicker than a year ago."), N_("{time} slower than a year ago.")),
    "all": Span(None),
}


class Entry(NamedTuple):
    """A day that has play, or such a week."""

    day: int
    totals: Totals
    is_best: bool
    """Whether it has a run that beat every one before it."""


class Stretch(NamedTuple):
    """What one chart shows. Once any of its days have folded, all of it is by the week."""

    first: int
    last: int
    by_week: bool
    entries: list[Entry]
    points: list[Day]
    """Those of the entries that have runs to chart."""


class History:
    """The rows of a save, read once."""

    def __init__(self, store: Store, time: Time) -> None:
        self._source = days, self._today = store[Days], time.today
        self._earlier_best = days.earlier_best
        self._weeks, self._days = days.by_week(), days.by_day(time.day_of)
        self.is_empty = not (self._weeks or self._days)
        self.best_pace = _best(MEASURES["pace"], self._weeks + self._days)

    def is_of(self, store: Store, time: Time) -> bool:
        """Say whether it is still true of a save."""
        return self._source == (store[Days], time.today)

    def usual_view(self) -> tuple[str, str]:
        """Choose the shortest span that has anything to chart, and what was played most in it."""
        for name, span in SPANS.items():
            weeks, days = self._within(span)
            if (totals := Totals.of(weeks + days)).paces.runs or totals.sprints.runs:
                return "sprint" if 2 * totals.sprints.runs > totals.paces.runs else "pace", name
        return "pace", "month"

    def stretch(self, measure: Measure, span: Span) -> Stretch:
        """Add up the rows for each day of a span, and find its new bests."""
        weeks, days = self._within(span)
        first = self._first_day(span)
        rows = sorted(weeks + days, key=ROW_DAY)
        by_week = bool(weeks)
        groups = groupby(rows, (lambda row: monday(row[0])) if by_week else ROW_DAY)
        sums = [(day, Totals.of(list(group))) for day, group in groups]
        entries = list(self._marked(measure, first, sums))
        runs = ((day, measure.times(totals)) for day, totals in sums)
        points = [Day(day, times.runs, times.mean) for day, times in runs if times.runs]
        # A newcomer's few days fill the chart, rather than huddle at the end of an empty month.
        if points and not _best(measure, self._before(first, since=_EARLIEST)):
            first = min(points[0].day, self._today - _SHORTEST)
        last = max(self._today, sums[-1][0] if sums else 0)
        return Stretch(first, last, by_week, entries, points)

    def _first_day(self, span: Span) -> int:
        return min(_EARLIEST, self._today - 1) if span.days is None else self._today - span.days

    def _before(self, day: int, since: int = 0) -> list[Numbers]:
        return _between(self._weeks, since, day) + _between(self._days, since, day)

    def _within(self, span: Span) -> tuple[list[Numbers], list[Numbers]]:
        # Tomorrow may have begun on another device. Any later date came from a wrong clock.
        first, end = self._first_day(span), self._today + 2
        return _between(self._weeks, first, end), _between(self._days, first, end)

    def _marked(
        self, measure: Measure, first: int, sums: Sequence[tuple[int, Totals]]
    ) -> Iterable[Entry]:
        before = _best(measure, self._before(first))
        # Of the Sprints in an earlier save, only its best is known to have been one.
        earlier = self._earlier_best if measure is MEASURES["sprint"] else 0
        for day, totals in sums:
            ms = measure.times(totals).best
            to_beat = filter(None, (before, earlier if ms != earlier else 0))
            is_best = ms > 0 and all(measure.scale.gap(each, ms) > 0 for each in to_beat)
            before = min(before or ms, ms) if ms else before
            yield Entry(day, totals, is_best)


def _between(rows: list[Numbers], first: int, end: int) -> list[Numbers]:
    return rows[bisect_left(rows, first, key=ROW_DAY) : bisect_left(rows, end, key=ROW_DAY)]


def _best(measure: Measure, rows: Iterable[Numbers]) -> int | None:
    return min(filter(None, map(measure.best_in, rows)), default=None)


def sum_up(stretch: Stretch, measure: Measure, span: Span) -> tuple[str, str]:
    """Give the sentence, and then the figures that it rests on."""
    if not stretch.points:
        return _("Nothing to chart in this time."), ""
    if not (found := change(stretch.points, measure.spread)):
        return _("A few more days of play will show any change."), ""
    scale, then, now = measure.usual_scale, level(found.then), level(found.now)
    gain = scale.gap(then, now) if found.is_clear else 0
    began = _middle(found.then)
    if not gain:
        words = _("No clear change since {date}.")
        began = found.then[0].day
    elif span.days and _fills(stretch.last - span.days, stretch.last, found):
        words = _(span.quicker if gain > 0 else span.slower)
    elif gain > 0:
        words = _("{time} quicker than around {date}.")
    else:
        words = _("{time} slower than around {date}.")
    grounds = _("It compares {then} ({first}) with {now} ({last}).").format(
        then=scale.words(then),
        first=_dates(found.then, stretch),
        now=scale.words(now),
        last=_dates(found.now, stretch),
    )
    amount = _(measure.amount).format(time=scale.words(abs(gain)))
    return words.format(time=amount, date=date_name(began)), grounds


def _middle(days: Sequence[Day]) -> int:
    return days[(len(days) - 1) // 2].day


def _fills(first: int, last: int, found: Change) -> bool:
    """Say whether its ends lie near enough to those of a span to go by the span's name."""
    slack = (last - first) // 4
    return _middle(found.then) <= first + slack and found.now[-1].day >= last - slack


def _dates(days: Sequence[Day], stretch: Stretch) -> str:
    first, last = days[0].day, min(days[-1].day + 6 * stretch.by_week, stretch.last)
    return date_name(first) if first == last else f"{date_name(first)} – {date_name(last)}"
