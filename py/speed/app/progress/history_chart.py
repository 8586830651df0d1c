"""The dated chart that leads Progress, with quicker higher. Places are in per cent of the plot."""

from collections.abc import Iterator, Sequence
from itertools import product

from speed.analysis.pace import usual
from speed.analysis.trend import Day
from speed.app.progress.history import MEASURES, SPANS, Entry, History, Measure, Stretch, sum_up
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional, text
from speed.app.shim.time import Time
from speed.words import Scale, _, date_name, date_of, decimal, percent

NONE = "–"

# A round-ended stroke. If it had no length at all, Safari would stretch it with the chart.
_DOT = "h.01"
_STEPS_MS = tuple(digit * 10**power for power in range(1, 9) for digit in (1, 2, 5))
_MOST_LEVELS = 4
_NEIGHBOURS = 2
"""The line at a day is the usual figure of that day and at least this many on either side."""
_HEADROOM = 1.3
"""A bad day is drawn at the edge once it is this much slower than the line ever is."""
_FINEST = 20
"""No step is less than one part in this many, so that a steady player's chart looks steady."""
_CROWD = 60
"""More dots than this are drawn small, and the line passes through only some of their days."""


class HistoryChart:
    """One measure over one span, with its sentence and its table, which has the latest first."""

    def __init__(self, history: History, measure: str, span: str) -> None:
        charted = MEASURES[measure]
        stretch = history.stretch(charted, SPANS[span])
        self.sentence, grounds = sum_up(stretch, charted, SPANS[span])
        rows = [_draw_row(each, charted, stretch) for each in reversed(stretch.entries)]
        self.part: Part = {
            "hidden": history.is_empty,
            ".change": text(self.sentence),
            ".plot": _draw_plot(stretch, charted),
            ".legend": {"hidden": not stretch.points},
            ".dots-key": text(_("A week") if stretch.by_week else _("A day")),
            ".best-key": {"hidden": not any(each.is_best for each in stretch.entries)},
            ".period": text(_("Week of") if stretch.by_week else _("Date")),
            ".measure": text(_(charted.name)),
            ".grounds": optional(grounds),
            ".days": {"items": rows},
            **{
                f".{name}-choice": {"checked": name in {measure, span}} for name in MEASURES | SPANS
            },
        }


class Charts:
    """Keeps each chart until the save or the date changes. One of years has hundreds of rows."""

    def __init__(self, store: Store, time: Time) -> None:
        self._store, self._time = store, time
        self._history: History | None = None
        self._made: dict[tuple[str, str], HistoryChart] = {}

    @property
    def history(self) -> History:
        """As it stands now."""
        if not (self._history and self._history.is_of(self._store, self._time)):
            self._history, self._made = History(self._store, self._time), {}
        return self._history

    def of(self, measure: str, span: str) -> HistoryChart:
        """Give one chart."""
        history = self.history
        if (measure, span) not in self._made:
            self._made[measure, span] = HistoryChart(history, measure, span)
        return self._made[measure, span]

    def make_first(self) -> Iterator[None]:
        """An idle task, for the chart that Progress opens with."""
        view = self.history.usual_view()
        yield
        self.of(*view)

    def make_all(self) -> Iterator[None]:
        """An idle task, for while it is open."""
        for measure, span in product(MEASURES, SPANS):
            self.of(measure, span)
            yield


def _draw_row(entry: Entry, measure: Measure, stretch: Stretch) -> Part:
    totals, number = entry.totals, measure.scale.number
    times, tries = measure.times(totals), totals.plays + totals.misplays
    row = {
        "data-week" if stretch.by_week else "data-day": date_of(entry.day).isoformat(),
        ".date": text(date_name(entry.day)),
        ".deals": text(decimal(totals.deals)),
        ".accuracy": text(percent(totals.plays / tries) if tries else NONE),
        ".mean": text(number(times.mean) if times.runs else NONE),
        ".best": text(number(times.best) if times.runs else NONE),
    }
    return row | {"data-new-best": True, ".new": text(_("New best"))} if entry.is_best else row


def _draw_plot(stretch: Stretch, measure: Measure) -> Part:
    if not stretch.points:
        return {"hidden": True}
    means = {each.day: each.mean for each in stretch.points}
    line = _usual_line(stretch.points)
    bests = {each.day: measure.times(each.totals).best for each in stretch.entries if each.is_best}
    slowest = min(max(means.values()), round(_HEADROOM * max(line.values())))
    levels = _levels(min([*means.values(), *bests.values()]), slowest)
    top, bottom, length = levels[0], levels[-1], stretch.last - stretch.first

    def across(day: int) -> float:
        return 100 * (day - stretch.first) / length

    def down(ms: int) -> float:
        return 100 * (min(ms, bottom) - top) / (bottom - top)

    def places(times: dict[int, int]) -> list[str]:
        return [f"{across(day):.1f} {down(ms):.1f}" for day, ms in times.items()]

    marks = {"d": "".join(f"M{each}{_DOT}" for each in places(bests))}
    labels, middle = Scale(2 if levels.step % 1000 else 0), stretch.first + length // 2
    record: Part = {"hidden": True}
    if bests:
        day, ms = max(bests.items())
        record = text(measure.scale.words(ms)) | {"--x": across(day), "--y": down(ms)}
    return {
        "data-crowded": len(means) > _CROWD,
        ".levels": {"items": [text(labels.words(ms)) | {"--y": down(ms)} for ms in levels]},
        ".from": text(date_name(stretch.first)),
        ".middle": text(date_name(middle)) | {"--x": across(middle)},
        ".to": text(date_name(stretch.last)),
        ".dots": {"d": "".join(f"M{each}{_DOT}" for each in places(means))},
        ".line": {"d": "M" + "L".join(places(line))},
        ".best-rims": marks,
        ".bests": marks,
        ".record": record,
    }


def _usual_line(days: Sequence[Day]) -> dict[int, int]:
    """Give the usual figure around some of the days. The more there are, the more it takes in."""
    means, last = [each.mean for each in days], len(days) - 1
    if len(days) <= _NEIGHBOURS:
        return {each.day: each.mean for each in days}
    stride, line = len(days) // _CROWD + 1, {}
    for nth in [*range(0, last, stride), last]:
        # Near an end it narrows, or a quick start would be flattened by the days that followed.
        reach = max(_NEIGHBOURS, min(_NEIGHBOURS * stride, nth, last - nth))
        line[days[nth].day] = usual(means[max(0, nth - reach) : nth + reach + 1]) or 0
    return line


def _levels(least: int, most: int) -> range:
    """Choose round figures that take in both."""
    fitting = (step for step in _STEPS_MS if most - least < step * _MOST_LEVELS)
    step = next((step for step in fitting if step * _FINEST >= most), most)
    return range(least // step * step, most + step + 1, step)
