"""Finds a link in a message, as it was copied from a chat or a mail."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile
from typing import TypeVar

from speed.app.frame.links import INVISIBLE, LinkError, LinkKind, follow, read, undressed, words_of
from speed.app.shim.scene import Part, text
from speed.words import _, decimal, sentences

T = TypeVar("T")

MAX_MESSAGE_LENGTH = 100_000
_MOST_TRIED = 50
_DOUBTFUL_LINES = 3

_LINK_CHARACTER = r"[!#-&(-;=?-~]"
# A mail program that sends a link by way of its own site escapes the "#", and adds its own words.
_FRAGMENT = re.compile(
    rf"#({_LINK_CHARACTER}+)|%23([\w%.-]+)|^([\w&]+={_LINK_CHARACTER}*)", re.ASCII
)
_WRAPPED = re.compile(r"[\w&=%;.-]+[>.,)!\"']*", re.ASCII)
_WORD = re.compile(r"[A-Za-z]{1,12}\W*")


class PasteBox:
    """A field that opens whatever link is put in it. An installed iPhone app has no other way."""

    def __init__(self, kinds: Sequence[LinkKind]) -> None:
        self._kinds = kinds
        self._typed = self._trouble = ""
        self._tries = 0

    def draw(self) -> Part:
        """Describe the field, and the line under it."""
        # Only a change is sent, and the next paste must not be added to one that was refused.
        empty = "" if self._tries % 2 else None
        return {".link": {"value": empty}, ".trouble": text(self._trouble)}

    def take(self, value: str) -> None:
        """Hear what the field holds now. A link that is typed a key at a time waits for Enter."""
        is_one_key = self._typed in {value, value[:-1]} or value == self._typed[:-1]
        if not value.strip() or (is_one_key and not value.endswith("\n")):
            self._typed = value
            return
        self._typed, self._trouble, self._tries = "", "", self._tries + 1
        try:
            found = links_in(value, [kind.word for kind in self._kinds])
            open_first(_only(found, words_of(self._kinds)), partial(follow, kinds=self._kinds))
        except LinkError as error:
            self._trouble = sentences(_("That can’t be opened."), str(error))


def links_in(message: str, words: Collection[str]) -> list[list[str]]:
    """List the links with one of these words, each as what it may be, the likeliest first.

    Mail wraps a long link, and a word on the line below may be its end or the sender's name.
    """
    if len(message) > MAX_MESSAGE_LENGTH:
        sentence = _("It is longer than the limit of {limit} characters.")
        raise LinkError(sentence.format(limit=decimal(MAX_MESSAGE_LENGTH)))
    lines = re.sub(f"[{INVISIBLE}]", "", message).splitlines()
    plain = "\n".join(line.lstrip("> \t").rstrip() for line in lines)
    addresses: list[list[str]] = []
    hashtags: list[list[str]] = []
    for match in islice(_FRAGMENT.finditer(plain), _MOST_TRIED):
        start, (after, *below) = match[match.lastindex or 0], plain[match.end() :].split("\n")
        parts = [] if after else list(takewhile(_WRAPPED.fullmatch, below))
        joined = [start + "".join(parts[:count]) for count in _likely_counts(parts)]
        if any(set(re.split(r"[^\w-]", undressed(each).lower())) & {*words} for each in joined):
            follows_address = plain[match.start() - 1 : match.start()].strip()
            (addresses if follows_address else hashtags).append(joined)
    return addresses or hashtags[:1]


def open_first(links: Sequence[str], open_link: Callable[[str], T]) -> T:
    """Open the first reading that works, or raise the `LinkError` of the likeliest."""
    try:
        return open_link(links[0])
    except LinkError:
        for link in links[1:]:
            with suppress(LinkError):
                return open_link(link)
        raise


def _only(found: Sequence[list[str]], known: Collection[str]) -> list[str]:
    """A chat has its latest link last and a mail has it first, so neither can be chosen."""
    if not found:
        raise LinkError(_("There is no link to this game in that."))
    first, *others = [[read(reading, known) for reading in link] for link in found]
    if not all(any(reading in first for reading in link) for link in others):
        raise LinkError(_("It has more than one link. Copy just the one that you want."))
    return found[0]


def _likely_counts(lines: Sequence[str]) -> list[int]:
    sure = len(lines) - len(list(takewhile(_WORD.fullmatch, reversed(lines))))
    more = range(sure, min(len(lines), sure + _DOUBTFUL_LINES) + 1)
    fewer = range(sure - 1, max(0, sure - _DOUBTFUL_LINES), -1)
    return list(dict.fromkeys([*more, *fewer, 0]))
