"""Reads the part of an address after its "#", such as "table=6&deal=12345"."""

from typing import TypeAlias

from speed.app.page import Page
from speed.app.trouble import TroubleScreen

Link: TypeAlias = dict[str, str]

MAX_LINK_LENGTH = 20_000
_QUOTED_LENGTH = 24


class LinkError(ValueError):
    """The link leads nowhere. The message is fit to show a player."""


def follow(page: Page, fragment: str) -> bool:
    """Open what a link names, or say why not. Return False if there is no link."""
    fragment = fragment.removeprefix("#")
    if not fragment:
        return False
    try:
        link = read(fragment)
        kind = next((word for word in page.routes.links if word in link), None)
        if kind is None:
            raise LinkError(f"This game has no link called {quoted(next(iter(link), ''))}.")
        page.routes.links[kind](page, link)
    except LinkError as error:
        page.show(TroubleScreen(page, "That link doesn’t work", str(error)))
    return True


def read(fragment: str) -> Link:
    """Split a link into its words and their values."""
    if len(fragment) > MAX_LINK_LENGTH:
        raise LinkError(f"It is longer than the limit of {MAX_LINK_LENGTH:,} characters.")
    link: Link = {}
    # A link at the end of a sentence often takes the punctuation with it.
    for pair in filter(None, fragment.rstrip(".,;:!?)").split("&")):
        word, _, value = pair.partition("=")
        if link.setdefault(word, value) != value:
            raise LinkError(f"It gives two values for {quoted(word)}.")
    return link


def number(link: Link, word: str, allowed: range) -> int:
    """Read a whole number from a link."""
    value = link.get(word, "")
    digits = value.removeprefix("-")
    readable = digits.isascii() and digits.isdigit() and len(digits) <= _QUOTED_LENGTH
    if readable and int(value) in allowed:
        return int(value)
    wanted = f"{quoted(word)} must be a whole number from {allowed[0]} to {allowed[-1]}"
    raise LinkError(f"{wanted}, not {quoted(value)}." if value else f"{wanted}, but is missing.")


def quoted(words: str) -> str:
    """Quote a stranger's text, cut short so that a link can't fill the screen with its own."""
    return f"“{words[:_QUOTED_LENGTH]}{'…' if len(words) > _QUOTED_LENGTH else ''}”"
