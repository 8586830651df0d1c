"""The review: how the race went, and where the time was lost."""

from typing import Any

from speed.analysis.moments import Moment
from speed.app.links import Link
from speed.app.page import Page
from speed.app.play.ready import ReadyScreen
from speed.app.play.result import ResultScreen
from speed.app.replays.challenge import ChallengeGame, why_unplayable
from speed.app.replays.past_deal import PastDeal
from speed.app.replays.race_chart import draw_race_chart
from speed.app.replays.report import Report, describe, outcome
from speed.app.replays.viewer import ReplayScreen
from speed.app.scene import Part, text
from speed.app.screen import Screen
from speed.app.words import seconds
from speed.match.codec import RecordError


class ReviewScreen(Screen):
    """Back leads to the screen that it was opened from; from a link, to the start."""

    name = "review"
    parent = "start"

    def __init__(self, page: Page, past: PastDeal, came_from: Screen | None = None) -> None:
        super().__init__(page)
        self.past = past
        self.findings = Report(past, past.seats_to_review[0])
        self.came_from = came_from
        self._focus = super().focus()

    def contents(self) -> Part:
        past, report = self.past, self.findings
        playable, seats = not why_unplayable(past), past.seats_to_review
        figures = report.figures().items()
        return {
            ".heading": text(past.heading),
            ".verdict": text(outcome(past, report.seat)),
            ".relaxed": {"hidden": not past.relaxed},
            ".whose": {"hidden": len(seats) == 1, "items": [self._choice(seat) for seat in seats]},
            ".chart": draw_race_chart(report),
            ".figures": {"items": [{".label": text(k), ".figure": text(v)} for k, v in figures]},
            ".no-pace": {"hidden": report.summary.pace is not None},
            ".moments": {"items": [_moment(*each) for each in enumerate(report.moments)]},
            ".flawless": {"hidden": bool(report.moments)},
            ".challenge": {"hidden": not (playable and past.names)},
            ".again": {
                "hidden": not playable,
                ".words": text("Race your ghost" if past.names else "Try this deal"),
            },
        }

    def focus(self) -> str:
        return self._focus

    def press(self, action: str, value: Any) -> None:
        page, report = self.page, self.findings
        match action:
            case "seat":
                self.findings = Report(self.past, int(value))
            case "moment":
                self._focus = f'#review .moment[data-value="{int(value)}"]'
                page.show(ReplayScreen(page, report, self, report.moments[int(value)]))
            case "watch":
                self._focus = '#review [data-press="watch"]'
                page.show(ReplayScreen(page, report, self))
                page.screen.press("toggle", None)
            case "again":
                page.show(ReadyScreen(page, ChallengeGame(self.past)))
                page.screen.came_from = self
            case "challenge":
                self._send("share", "challenge", "Same cards: can you do better?")
            case "share":
                self._send("share", "replay", "Watch the replay:")
            case "copy":
                self._send("copy", "replay")

    def _choice(self, seat: int) -> Part:
        pressed = "true" if seat == self.findings.seat else "false"
        return {"text": self.past.players[seat].name, "data-value": seat, "aria-pressed": pressed}

    def _send(self, effect: str, word: str, invitation: str = "") -> None:
        past = self.past
        try:
            link = past.link(self.page.address, word)
        except RecordError as error:
            self.page.tell(str(error))
            return
        own = past.names and past.record.setup.people == [0]
        news = outcome(past, name="I") if own else "Here is a deal."
        self.page.do(effect, text=f"Speed! {news} {invitation}\n{link}" if invitation else link)


def review_result(page: Page) -> Screen:
    """Review the deal whose result card is showing."""
    result = page.screen
    if not isinstance(result, ResultScreen):
        return result
    return ReviewScreen(page, PastDeal.just_played(result.ending), result)


def open_replay(page: Page, link: Link) -> None:
    """Show the deal in a "#replay=" link on the table, with its review behind it."""
    review = ReviewScreen(page, PastDeal.linked(link, "replay"))
    page.show(ReplayScreen(page, review.findings, review))


def _moment(index: int, moment: Moment) -> Part:
    title, story = describe(moment)
    card = moment.went.card if moment.went else moment.tried
    return {
        ".moment": {
            "data-value": index,
            ".pin": text(index + 1),
            ".card": {"data-face": card or "back"},
            ".title": text(title),
            ".story": text(story),
            ".cost": text(f"{seconds(moment.cost)} lost"),
        }
    }
