"""A review in words, for the page and for `speed replay` alike."""

from bisect import bisect_right

from speed.analysis.moments import Moment, costliest
from speed.analysis.observations import Option, observe
from speed.analysis.summary import summarise
from speed.app.play.result import main_rival
from speed.app.replays.past_deal import PastDeal
from speed.app.words import count, seconds
from speed.engine.cards import rank_name

_ROUND_SECONDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200)
_UNKNOWN = "–"


class Report:
    """How one seat played a deal."""

    def __init__(self, past: PastDeal, seat: int) -> None:
        seen = observe(past.record, seat)
        self.past = past
        self.seat = seat
        self.positions = seen.positions
        self.slips = seen.slips
        self.summary = summarise(seen)
        self.moments = costliest(seen, past.record.setup.rules)

    def figures(self) -> dict[str, str]:
        """Label and word each figure."""
        summary = self.summary
        return {
            "Pace": _UNKNOWN if summary.pace is None else seconds(summary.pace * 1000, 2),
            "Accuracy": _UNKNOWN if summary.accuracy is None else f"{summary.accuracy:.0%}",
            "Longest run": str(summary.longest_run),
            "Hands tied": seconds(summary.time_tied),
            "Races lost": str(summary.races_lost),
        }

    def ticks(self, most: int) -> range:
        """List at most `most` round times, from the start up to the end of the deal."""
        end = self.summary.duration
        steps = (1000 * step for step in _ROUND_SECONDS)
        return range(0, end + 1, next((step for step in steps if end < step * most), end))

    def race(self) -> list[list[str]]:
        """Tabulate the cards left over time, with a row of headings first."""
        times = sorted({*self.ticks(10), self.summary.duration})
        rows = [[seconds(time), *map(str, self.left_at(time))] for time in times]
        return [["Time", *(player.name for player in self.past.players)], *rows]

    def left_at(self, time: int) -> tuple[int, ...]:
        """Count the cards that each seat held at a time."""
        passed = bisect_right(self.positions, time, key=lambda position: position.at)
        return self.positions[passed - 1].left


def outcome(past: PastDeal, seat: int = 0, name: str = "") -> str:
    """Say how a deal ended for one seat: "You beat Marco by 3 cards in 21.4 s."."""
    deal, players = past.end, past.players
    name, time = name or players[seat].name, seconds(deal.now)
    if deal.winner is None:
        return f"{name} stopped after {time}, with {count(deal.seats[seat].left, 'card')} left."
    won = deal.winner == seat
    other = main_rival(deal, seat)
    left = deal.seats[other if won else seat].left
    margin = f"by {count(left, 'card')}" if left else "on the call"
    return f"{name} {'beat' if won else 'lost to'} {players[other].name} {margin} in {time}."


def describe(moment: Moment) -> tuple[str, str]:
    """Give a moment a title, and a sentence that says what to look at."""
    took = seconds(moment.took)
    went = f"The {_went(moment.went)}." if moment.went else "Nothing could go."
    match moment.kind:
        case "slow":
            return "Slow to see it", f"{went} The next play took {took}."
        case "missed":
            return "Missed chance", f"There was a card to play for {took}. {went}"
        case "misplay":
            return "Misplay", f"The {rank_name(moment.tried or '')} didn’t go. {went}"
        case "draw":
            return "Slow to draw", f"Nothing could go, and for {took} there was room to draw."
        case "call":
            return "Slow to call", f"Out of cards for {took} without calling “Speed!”"


def _went(option: Option) -> str:
    return f"{rank_name(option.card)} could go on the {rank_name(option.top)}"
