"""Reads the part of an address after its "#", such as "table=6&deal=12345"."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeAlias

from speed.words import _, decimal

Link: TypeAlias = dict[str, str]

MAX_LINK_LENGTH = 20_000
_QUOTED_LENGTH = 24

# A link is escaped again by each mail or chat program that it passes through.
_ESCAPINGS = 3
_PERCENTS = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;)+", re.IGNORECASE)
INVISIBLE = r"\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNSEEN = re.compile(rf"[\s{INVISIBLE}]+")
_SENTENCE_END = re.compile(r"&(?:quot|gt|apos|#0*39);")
_PUNCTUATION = ".,;:!?/\\|*`'\"()[]{}<>‘’“”«»‹›。、，！？）」』】"
_TRACKER = re.compile(
    r"(utm|mc|mtm|pk|ga|hsa|oly|vero|mkt|ref|)_.*|.*(clid|braid)|igsh(id)?|mibextid|si|ref|source"
)


class LinkError(ValueError):
    """The link leads nowhere. The message is fit to show a player."""


class LinkKind(NamedTuple):
    """The word that makes a link one of this kind, its other words, and what it does."""

    word: str
    options: Collection[str]
    open: Callable[[Link], None]


def follow(fragment: str, kinds: Sequence[LinkKind]) -> None:
    """Open what a link names, if it names anything, or raise `LinkError`."""
    link = read(fragment, words_of(kinds))
    if not link:
        return
    if kind := next((kind for kind in kinds if kind.word in link), None):
        check_words(link, [kind.word, *kind.options])
        kind.open(link)
    elif meant := next((kind for kind in kinds if link.keys() & kind.options), None):
        raise LinkError(_("{word} is missing from it.").format(word=quoted(meant.word)))
    else:
        word = quoted(next(iter(link)))
        raise LinkError(_("This game has no link called {word}.").format(word=word))


def words_of(kinds: Sequence[LinkKind]) -> set[str]:
    """Give every word that a link of any of these kinds may have."""
    return {word for kind in kinds for word in (kind.word, *kind.options)}


def read(fragment: str, known: Collection[str] = ()) -> Link:
    """Split a link into its words and their values, less whatever mail or chat has added."""
    if len(fragment) > MAX_LINK_LENGTH:
        sentence = _("It is longer than the limit of {limit} characters.")
        raise LinkError(sentence.format(limit=decimal(MAX_LINK_LENGTH)))
    link: Link = {}
    # Whoever adds a query to an address with a "#" in it puts it here, and none of it is ours.
    ours, *added = re.split(r"[?#]", undressed(fragment))
    for part in (ours, *added):
        for pair in part.split("&"):
            word, _equals, value = pair.rstrip(_PUNCTUATION).partition("=")
            word = word.lower()
            stray = not word or part is not ours or _TRACKER.fullmatch(word)
            if (word in known or not stray) and link.setdefault(word, value) != value:
                raise LinkError(_("It gives two values for {word}.").format(word=quoted(word)))
    return link


def check_words(link: Link, known: Sequence[str]) -> None:
    """Refuse a link that has any other word."""
    for word in link:
        if word not in known:
            sentence = _("There is no option called {word}. This link may have: {words}.")
            raise LinkError(sentence.format(word=quoted(word), words=", ".join(known)))


def number(link: Link, word: str, allowed: range) -> int:
    """Read a whole number from a link."""
    value = link.get(word, "")
    digits = value.removeprefix("-")
    readable = digits.isascii() and digits.isdigit() and len(digits) <= _QUOTED_LENGTH
    if readable and int(value) in allowed:
        return int(value)
    sentence = (
        _("{word} must be a whole number from {least} to {most}, not {value}.")
        if value
        else _("{word} must be a whole number from {least} to {most}, but is missing.")
    )
    raise LinkError(
        sentence.format(word=quoted(word), least=allowed[0], most=allowed[-1], value=quoted(value))
    )


def quoted(words: str) -> str:
    """Quote a stranger's text, cut short so that a link can't fill the screen with its own."""
    cut = words[:_QUOTED_LENGTH] + "…" * (len(words) > _QUOTED_LENGTH)
    return _("“{words}”").format(words=cut)


def undressed(fragment: str) -> str:
    """Undo the escaping, and take out the spaces and unseen marks, that a link has picked up."""
    for _escaping in range(_ESCAPINGS):
        # Not urllib's unquote, which would add two large modules to the download.
        fragment = _PERCENTS.sub(
            lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), fragment
        )
    fragment = _SENTENCE_END.sub("", _AMPERSAND.sub("&", fragment))
    return _UNSEEN.sub("", fragment).lstrip("#!/?")
