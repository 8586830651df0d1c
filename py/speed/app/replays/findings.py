"""A review in words, for the page and for `speed replay` alike."""

from bisect import bisect_right

from speed.analysis.moments import Moment, costliest
from speed.analysis.observations import observe
from speed.analysis.summary import summarise
from speed.app.replays.past_deal import PastDeal
from speed.app.scores.ranking import time_scale
from speed.app.table.card_names import rank_name
from speed.rivals.cast import Cast
from speed.words import PACE, _, percent, seconds, sentences

_ROUND_SECONDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200)
_UNKNOWN = "–"


class Findings:
    """How one seat played a deal."""

    def __init__(self, past: PastDeal, seat: int, cast: Cast) -> None:
        seen = observe(past.record, seat)
        self.past = past
        self.seat = seat
        self.players = past.players(cast)
        self.positions = seen.positions
        self.slips = seen.slips
        self.summary = summarise(seen)
        self.moments = costliest(seen, past.record.setup.rules)

    def figures(self) -> dict[str, str]:
        """Label and word each figure."""
        summary = self.summary
        figures = {
            _("Pace"): _UNKNOWN if summary.pace is None else PACE.words(summary.pace * 1000),
            _("Accuracy"): _UNKNOWN if summary.accuracy is None else percent(summary.accuracy),
            _("Longest run"): str(summary.longest_run),
            _("Hands tied"): seconds(summary.time_tied),
        }
        if not self.past.record.setup.rules.is_solo:
            figures[_("Races lost")] = str(summary.races_lost)
        return figures

    def ticks(self, most: int) -> range:
        """List at most `most` round times, from the start up to the end of the deal."""
        end = self.summary.duration
        steps = (1000 * step for step in _ROUND_SECONDS)
        return range(0, end + 1, next((step for step in steps if end < step * most), end))

    def race(self) -> list[list[str]]:
        """Tabulate the cards left over time, with a row of headings first."""
        times = sorted({*self.ticks(10), self.summary.duration})
        scale = time_scale(self.past.record.setup.rules)
        rows = [[scale.words(time), *map(str, self.left_at(time))] for time in times]
        return [[_("Time"), *(player.name for player in self.players)], *rows]

    def left_at(self, time: int) -> tuple[int, ...]:
        """Count the cards that each seat held at a time."""
        passed = bisect_right(self.positions, time, key=lambda position: position.at)
        return self.positions[passed - 1].left


def describe(moment: Moment) -> tuple[str, str]:
    """Give a moment a title, and a sentence that says what to look at."""
    went = _("Nothing could go.")
    if (option := moment.went) and option.on_open_pile:
        went = _("Any card could go on the open pile.")
    elif option:
        went = _("The {rank} could go on the {top}.").format(
            rank=rank_name(option.card), top=rank_name(option.top)
        )
    match moment.kind:
        case "slow":
            title, story = _("Slow to see it"), [went, _("The next play took {time}.")]
        case "missed":
            title, story = _("Missed chance"), [_("There was a card to play for {time}."), went]
        case "misplay":
            tried = _("The {rank} didn’t go.").format(rank=rank_name(moment.tried or ""))
            title, story = _("Misplay"), [tried, went]
        case "draw":
            title = _("Slow to draw")
            story = [_("Nothing could go, and for {time} there was room to draw.")]
        case "call":
            title = _("Slow to call")
            story = [_("Out of cards for {time} without calling “Speed!”")]
    return title, sentences(*story).format(time=seconds(moment.took))
