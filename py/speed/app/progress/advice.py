"""The coach's words. Each claim is a figure from the player's own deals, or a measured one."""

from typing import NamedTuple

from speed.analysis import benefits
from speed.analysis.coach import FEWEST_DEALS, Finding
from speed.analysis.weaknesses import MISPLAYS, Weakness
from speed.app.scene import Part, optional, text
from speed.app.words import count, seconds
from speed.engine.rules import TIED_MS

_PILES = ("left", "right")
_SLOTS = ("first", "second", "middle", "fourth", "last")


class Topic(NamedTuple):
    """How a weakness is put to the player."""

    title: str
    plays: str
    """Those plays, in the middle of a sentence."""
    cards: tuple[str, ...]
    """A picture of it."""


def topic(weakness: Weakness) -> Topic:
    """Put a weakness into words."""
    match weakness.kind:
        case "corner":
            return Topic("The K-A-2 corner", "plays to or from an ace", ("KS", "AH", "2C"))
        case "court":
            return Topic("Court cards", "jacks, queens and kings", ("JC", "QH", "KS"))
        case "follow-up":
            return Topic("Follow-ups", "plays onto your own last card", ("5S", "6H", "7C"))
        case "misplay":
            return Topic("Misplays", "cards that nearly go", ("7S", "9H"))
        case "pile":
            pile = f"{_PILES[weakness.place]} pile"
            return Topic(f"The {pile}", f"plays on the {pile}", _one_of(_PILES, weakness.place))
        case "slot":
            slot = _SLOTS[weakness.place]
            plays = f"plays from the {slot} slot of your hand"
            return Topic(f"Your {slot} slot", plays, _one_of(_SLOTS, weakness.place))


def draw_cards(weakness: Weakness) -> Part:
    """Fill a `.picture`."""
    return {"items": [{"data-face": face} for face in topic(weakness).cards]}


def draw_advice(finding: Finding | None, deals: int) -> Part:
    """Say the one thing, or why there is nothing to say."""
    if finding is None:
        title, words = _nothing_yet(deals)
        return {".title": text(title), ".words": text(words), ".finding": {"hidden": True}}
    weakness = finding.weakness
    words, bars = _misplays(finding) if weakness == MISPLAYS else _slowness(finding)
    longest = max(size for _, _, size in bars)
    return {
        ".title": text(topic(weakness).title),
        ".words": text(f"In your last {deals} deals, {words}"),
        ".finding": {
            ".picture": draw_cards(weakness),
            ".bars": {
                "items": [
                    {".label": text(label), ".figure": text(figure), "--share": size / longest}
                    for label, figure, size in bars
                ]
            },
            ".benefit": optional(_benefit(weakness)),
            ".drill": {"data-value": weakness.id},
        },
    }


_Bars = list[tuple[str, str, int]]


def _slowness(finding: Finding) -> tuple[str, _Bars]:
    # Rounded first, so that the sentence agrees with the two figures under it.
    ms, usual = round(finding.ms, -1), round(finding.usual_ms, -1)
    words = f"{topic(finding.weakness).plays} took {seconds(ms - usual, 2)} longer than the rest."
    return words, [
        (f"{finding.cases} of these", seconds(ms, 2), ms),
        (f"{finding.others} others", seconds(usual, 2), usual),
    ]


def _misplays(finding: Finding) -> tuple[str, _Bars]:
    share = finding.cases / (finding.cases + finding.others)
    tied = seconds(finding.cases * TIED_MS, 0)
    words = f"{share:.0%} of the cards you tried didn’t go. That tied your hands for {tied}."
    return words, [
        ("Misplays", str(finding.cases), finding.cases),
        ("Good plays", str(finding.others), finding.others),
    ]


def _benefit(weakness: Weakness) -> str:
    fault = (
        f"misplayed {benefits.MISPLAY_SHARE:.0%} of cards"
        if weakness == MISPLAYS
        else f"lost {seconds(benefits.DELAY_MS, 2)} on each"
    )
    before, after = benefits.WIN_RATES[weakness.kind], benefits.CURED_WIN_RATE
    return f"For a simulated player who {fault}, a cure took wins from {before:.0%} to {after:.0%}."


def _nothing_yet(deals: int) -> tuple[str, str]:
    if deals < FEWEST_DEALS:
        more = count(FEWEST_DEALS - deals, "more deal")
        return "Still watching", f"Play {more} and I’ll start looking for what slows you down."
    return (
        "Nothing stands out",
        f"No kind of play clearly slowed you in your last {deals} deals. I’ll speak when I’m sure.",
    )


def _one_of(places: tuple[str, ...], place: int) -> tuple[str, ...]:
    return tuple("8H" if each == place else "back" for each in range(len(places)))
