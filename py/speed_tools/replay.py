"""`speed replay`: the game's review of a deal, in a terminal."""

import argparse
import json
import os
import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from speed.app.frame import links, pasted
from speed.app.replays.findings import Findings, describe
from speed.app.replays.outcome import outcome
from speed.app.replays.past_deal import PastDeal
from speed.app.save import document
from speed.app.save.replays import Replays, SavedDeal
from speed.app.save.save import Save
from speed.race.codec import RecordError, decode
from speed.readers import UnreadableError
from speed.rivals.cast import HOUSE
from speed.words import seconds
from speed_tools.errors import CommandError

_LINK_WORDS = ("replay", "challenge")
_RECORD = re.compile(r"\d{1,3}\.[\w-]{8,}")


def add_commands(subparsers: "argparse._SubParsersAction[Any]") -> None:
    parser = subparsers.add_parser(
        "replay",
        help="review a recorded deal",
        description="Check every move of a recorded deal, then print its review.",
    )
    parser.add_argument(
        "source",
        metavar="FILE_OR_LINK",
        help="a replay or challenge link, a record, a file that holds one, or an exported save",
    )
    parser.add_argument(
        "--deal",
        type=int,
        default=1,
        metavar="N",
        help="which of a save's deals: 1 is the latest, and its bests follow the recent ones",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        past = _choose(_deals(_text_of(args.source)), args.deal)
    except (RecordError, links.LinkError) as error:
        raise CommandError(_plain(str(error))) from None
    except UnreadableError as error:
        raise CommandError(f"The file can't be read. {error}") from None
    reports = [Findings(past, seat, HOUSE) for seat in past.seats_to_review]
    output = json.dumps(_as_json(past, reports)) if args.json else _as_text(past, reports)
    encoding = sys.stdout.encoding or "utf-8"
    print(output.encode(encoding, "replace").decode(encoding))
    return 0


def _text_of(source: str) -> str:
    try:
        with Path(source).open("rb") as file:
            return document.decode(file.read(document.MAX_BYTES + 1)).strip()
    except OSError as error:
        if pasted.links_in(source, _LINK_WORDS) or _RECORD.match(source.strip()):
            return source.strip()
        if "://" in source or source.startswith("#"):
            raise CommandError("That link holds no replay or challenge.") from None
        # Windows would say that permission is denied.
        cause = "Is a directory" if os.path.isdir(source) else error.strerror  # noqa: PTH112
        raise CommandError(f"Can't read {source[:80]!r}: {cause}.") from None


def _deals(text: str) -> list[PastDeal] | list[SavedDeal]:
    if text.startswith("{"):
        save, _is_current, problem = Save.read(text)
        replays = save[Replays]
        if problem and replays == Replays():
            raise problem
        return [*replays.recent, *(best.deal for best in replays.bests)]
    if not text:
        raise CommandError("That file is empty.")
    if found := pasted.links_in(text, _LINK_WORDS):
        return [pasted.open_first(found[0], _linked)]
    return [PastDeal(decode("".join(text.split())))]


def _linked(fragment: str) -> PastDeal:
    link = links.read(fragment)
    word = next((word for word in _LINK_WORDS if word in link), None)
    if word is None:
        raise links.LinkError("That link holds no replay or challenge.")
    return PastDeal.linked(link, word)


def _choose(deals: list[PastDeal] | list[SavedDeal], number: int) -> PastDeal:
    if not 1 <= number <= len(deals):
        held = "1 deal" if len(deals) == 1 else f"{len(deals)} deals"
        raise CommandError(f"There is no deal {number}: this holds {held}.")
    deal = deals[number - 1]
    return deal if isinstance(deal, PastDeal) else PastDeal.saved(deal)


def _as_json(past: PastDeal, reports: list[Findings]) -> dict[str, Any]:
    setup = past.record.setup
    return {
        "seed": setup.seed,
        "rules": asdict(setup.rules),
        "players": setup.players,
        "relaxed": past.relaxed,
        "winner": past.end.winner,
        "reviews": [
            {
                "seat": report.seat,
                **report.summary._asdict(),
                "moments": [
                    moment._asdict() | {"went": moment.went and moment.went._asdict()}
                    for moment in report.moments
                ],
            }
            for report in reports
        ],
    }


def _as_text(past: PastDeal, reports: list[Findings]) -> str:
    lines = [f"{past.heading} (shuffle {past.record.setup.seed}{', relaxed' * past.relaxed})"]
    for report in reports:
        lines += ["", outcome(past, HOUSE, report.seat), ""]
        lines += [f"  {label:<12} {figure}" for label, figure in report.figures().items()]
        lines += ["", "Where the time went"] * bool(report.moments)
        for moment in report.moments:
            title, story = describe(moment)
            lines += [f"  {title} at {seconds(moment.at)}: {seconds(moment.cost)} lost"]
            lines += [f"    {story}"]
    rows = reports[0].race()
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    lines += ["", "Cards left", *("".join(map(str.rjust, row, widths)) for row in rows)]
    return "\n".join(map(_plain, lines))


def _plain(line: str) -> str:
    """Keep a name in somebody's file from sending codes to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)
