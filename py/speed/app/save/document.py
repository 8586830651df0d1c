"""From untrusted bytes or text to the JSON of one of our versioned formats, within limits."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any

from speed.app.save.readers import UnreadableError, at, whole

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 16
MAX_MARKS = 400_000

_TOO_LARGE = f"it is larger than {MAX_MEGABYTES} MB, which no save is"
_NOT_A_SAVE = "it is not a Speed save"
# The closing quote is optional so that an unfinished string is passed over once, not retried.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def decode(file: bytes) -> str:
    """The text of a file in UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(file) > MAX_BYTES:
        raise UnreadableError(_TOO_LARGE)
    # bytes.decode would import a codec module, which the page would have to download.
    try:
        if file.startswith((codecs.BOM_UTF16_BE, b"\0")):
            text, _ = codecs.utf_16_be_decode(file, "strict", True)
        elif file.startswith(codecs.BOM_UTF16_LE) or file[1:2] == b"\0":
            text, _ = codecs.utf_16_le_decode(file, "strict", True)
        else:
            text = file.decode()
    except UnicodeDecodeError:
        raise UnreadableError("it is not UTF-8 or UTF-16 text") from None
    # Mail programs indent with no-break spaces.
    return text.lstrip("\ufeff").replace("\xa0", " ")


def parse(text: str, format_name: str, version: int) -> dict[str, Any]:
    """The object in `text`, if it declares this format and no later version than this one."""
    document = _load(text)
    if document.get("format") != format_name:
        raise UnreadableError(_NOT_A_SAVE)
    if at("version", whole(1), document.get("version")) > version:
        raise UnreadableError("it comes from a newer version of the game")
    return document


def check_marks(text: str) -> None:
    """Refuse, without parsing it, text in so many pieces that parsing would stall the page."""
    if sum(map(text.count, '[]{},"')) > MAX_MARKS:
        raise UnreadableError(f"it has over {MAX_MARKS:,} brackets, commas and quotation marks")


def compact(document: dict[str, Any]) -> str:
    return json.dumps(document, separators=(",", ":"))


def _load(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise UnreadableError(_TOO_LARGE)
    if not text.strip():
        raise UnreadableError("it is empty")
    if not text.lstrip().startswith("{"):
        raise UnreadableError(f"{_NOT_A_SAVE}, which would begin with “{{”")
    check_marks(text)
    # Measured before parsing: deep recursion can overflow the browser's stack, which is fatal.
    steps = map(_DEPTH_STEP.__getitem__, _ALL_BUT_BRACKETS.sub("", text))
    depths = list(accumulate(steps))
    if max(depths) > MAX_DEPTH:
        raise UnreadableError(f"it is nested more than {MAX_DEPTH} levels deep")
    try:
        document: dict[str, Any] = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        problem = "cut short or damaged" if depths[-1] > 0 else "damaged"
        raise UnreadableError(
            f"it is {problem} at line {error.lineno}, column {error.colno}"
        ) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError("it holds a number that is out of range") from None
    return document


def _finite(literal: str) -> float:
    number = float(literal)
    if not abs(number) < float("inf"):
        raise ValueError(literal)
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise UnreadableError("it gives the same field twice")
    return fields


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
)
