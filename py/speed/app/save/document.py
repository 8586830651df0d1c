"""From untrusted bytes or text to the JSON of one of our versioned formats, within limits."""

import codecs
import json
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Any

from speed.readers import UnreadableError, at, whole
from speed.words import _, decimal

Json = dict[str, Any]

MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
"""What code raises when JSON is not of the shape that it takes for granted."""

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 16
MAX_MARKS = 400_000

_DEPTH_STEP = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_ALL_BUT_BRACKETS = bytes(set(range(256)) - _DEPTH_STEP.keys())


class NewerError(UnreadableError):
    """It is of a version that this game does not know yet."""


def decode(file: bytes) -> str:
    """The text of a file in UTF-8 or UTF-16, with or without a byte-order mark."""
    _check_size(len(file))
    # bytes.decode would import a codec module, which the page would have to download.
    try:
        if file.startswith((codecs.BOM_UTF16_BE, b"\0")):
            text = codecs.utf_16_be_decode(file, "strict", True)[0]
        elif file.startswith(codecs.BOM_UTF16_LE) or file[1:2] == b"\0":
            text = codecs.utf_16_le_decode(file, "strict", True)[0]
        else:
            text = file.decode()
    except UnicodeDecodeError:
        raise UnreadableError(_("It is not UTF-8 or UTF-16 text.")) from None
    # Mail programs indent with no-break spaces.
    return text.lstrip("\ufeff").replace("\xa0", " ")


def parse(text: str, format_name: str, newest: int) -> tuple[Json, int]:
    """Give the object in `text` and its version, if it is of this format and not too new."""
    document = _load(text)
    if document.get("format") != format_name:
        raise UnreadableError(_("It is not a Speed save."))
    version = at("version", whole(1), document.get("version"))
    if version > newest:
        raise NewerError(_("It comes from a newer version of the game."))
    return document, version


def migrate(document: Json, steps: Iterable[Callable[[Json], Json]]) -> Json:
    """Take it through each step in turn. They may change it in place."""
    try:
        for step in steps:
            document = step(document)
    except UnreadableError:
        raise
    except MISSHAPEN:
        raise UnreadableError(_("It comes from an earlier version, and is damaged.")) from None
    return document


def check_marks(text: str) -> None:
    """Refuse, without parsing it, text in so many pieces that parsing would stall the page."""
    if sum(map(text.count, '[]{},"')) > MAX_MARKS:
        raise UnreadableError(
            _("It has over {number} brackets, commas and quotation marks."),
            number=decimal(MAX_MARKS),
        )


compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        sentence = _("It is larger than {number} MB, which no save is.")
        raise UnreadableError(sentence, number=MAX_MEGABYTES)


def _load(text: str) -> Json:
    _check_size(len(text))
    if not text.strip():
        raise UnreadableError(_("It is empty."))
    if not text.lstrip().startswith("{"):
        raise UnreadableError(
            _("It is not a Speed save, which would begin with “{bracket}”."), bracket="{"
        )
    check_marks(text)
    # Measured before parsing: deep recursion can overflow the browser's stack, which is fatal.
    depths = list(accumulate(map(_DEPTH_STEP.__getitem__, _brackets(text))))
    if max(depths) > MAX_DEPTH:
        raise UnreadableError(_("It is nested more than {number} levels deep."), number=MAX_DEPTH)
    try:
        document: Json = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        problem = (
            _("It is cut short or damaged at line {line}, column {column}.")
            if depths[-1] > 0
            else _("It is damaged at line {line}, column {column}.")
        )
        raise UnreadableError(problem, line=error.lineno, column=error.colno) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError(_("It holds a number that is out of range.")) from None
    return document


def _brackets(text: str) -> bytes:
    """Give those that are outside strings. A pattern would take several times as long."""
    outside = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    return "".join(outside).encode(errors="ignore").translate(None, _ALL_BUT_BRACKETS)


def _finite(literal: str) -> float:
    number = float(literal)
    if not abs(number) < float("inf"):
        raise ValueError(literal)
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise UnreadableError(_("It gives the same field twice."))
    return fields


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
)
