"""Reads, checks, updates and compiles one language's .po file."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.plural import to_gettext

from speed_tools.errors import CommandError
from speed_tools.languages.customs import customs, own_name
from speed_tools.languages.prose import FIGURE

_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Catalogue(Catalog):
    """Has only the headers that gettext reads, and so no dates to change with each update."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def read(file: Path) -> Catalog:
    """The file's name says which language it is. One that does not exist yet is empty."""
    try:
        locale = Locale.parse(file.stem, sep="-")
    except (ValueError, UnknownLocaleError):
        raise CommandError(f"{file.stem} is not a language's tag, such as fr or pt-BR.") from None
    if not file.exists():
        return _empty(locale)
    try:
        catalogue = read_po(file.read_text("utf-8-sig").split("\n"), locale, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{file.name} cannot be read as a UTF-8 .po file: {error}") from None
    catalogue.locale = locale
    return catalogue


def write(file: Path, catalogue: Catalog) -> None:
    written = BytesIO()
    write_po(written, _bare(catalogue), width=0, include_lineno=False)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(written.getvalue().rstrip() + b"\n")


def updated(catalogue: Catalog, template: Catalog) -> Catalog:
    """With just the messages that the game now has. A reworded one is to be translated afresh."""
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def compiled(file: Path) -> dict[str, Any]:
    """What `speed.words.speak` takes, and the language's name."""
    catalogue, binary = read(file), BytesIO()
    if fault := next(faults(catalogue), None):
        raise CommandError(f"{file.name}: {fault}")
    finished = _bare(catalogue)
    for message in missing(catalogue):
        finished.delete(message.id, message.context)
    write_mo(binary, finished)
    locale = Locale.parse(catalogue.locale)
    return {
        "name": own_name(locale),
        "code": locale.language,
        "catalogue": b64encode(binary.getvalue()).decode(),
        "customs": customs(locale)._asdict(),
    }


def missing(catalogue: Catalog) -> list[Message]:
    """The entries that show in English."""
    return [each for each in _entries(catalogue) if each.fuzzy or not all(_forms(each.string))]


def stale(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for message in _entries(catalogue):
        source = template.get(_forms(message.id)[0], message.context)
        if source is None or _forms(source.id) != _forms(message.id):
            yield f"the game no longer says {_forms(message.id)[0]!r}"


def faults(catalogue: Catalog) -> Iterator[str]:
    """Whatever would show wrongly, or raise, in front of a player."""
    if _joins_forms(catalogue):
        yield "its Plural-Forms header joins forms that the language keeps apart"
    for message in _entries(catalogue):
        english, forms = _forms(message.id), _forms(message.string)
        for index, form in enumerate(forms):
            is_singular = index == 0 and len(forms) > 1
            if form and (fault := _mismatch(english, form, is_singular=is_singular)):
                yield f"{form!r} {fault}, for {english[0]!r}"


def _empty(locale: Locale) -> Catalog:
    empty = Catalog(locale, fuzzy=False, header_comment=f"# Speed in {locale.english_name}.")
    # Gettext's usual rule is the one that translators know, but for a few it lags behind CLDR's.
    if _joins_forms(empty):
        empty.mime_headers = [("Plural-Forms", to_gettext(locale.plural_form))]
    return empty


def _joins_forms(catalogue: Catalog) -> bool:
    ours, cldr = c2py(catalogue.plural_expr), Locale.parse(catalogue.locale).plural_form
    pairs = {(ours(number), cldr(number)) for number in range(200)}
    return len(pairs) > len({form for form, _ in pairs})


def _mismatch(english: tuple[str, ...], form: str, *, is_singular: bool) -> str | None:
    try:
        holes = _holes(form)
    except ValueError:
        return "has a brace with no partner"
    each = [_holes(text) for text in english]
    # A singular may say "one card" where the plural has a number.
    needed = each[0] - {"{number}"} if is_singular else each[-1]
    if unknown := holes - set.union(*each):
        return f"has the unknown {min(unknown)}"
    if lost := needed - holes:
        return f"lacks {min(lost)}"
    tags = _ANY_TAG.findall(form)
    if Counter(tags) != Counter(_ANY_TAG.findall(english[-1])) or not _is_nested(tags):
        return "has tags that do not match"
    return None


def _holes(text: str) -> set[str]:
    fields = Formatter().parse(FIGURE.sub("", text))
    return {f"{{{{ {name} }}}}" for name in FIGURE.findall(text)} | {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in fields
        if name is not None
    }


def _is_nested(tags: list[str]) -> bool:
    unclosed = []
    for tag in tags:
        if not tag.startswith("</"):
            unclosed += [] if tag == "<br>" else [tag]
        elif not unclosed or unclosed.pop() != tag.replace("/", ""):
            return False
    return True


def _bare(catalogue: Catalog) -> Catalog:
    bare = _Catalogue(catalogue.locale, header_comment=catalogue.header_comment, fuzzy=False)
    bare.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in _entries(catalogue):
        message.flags.discard("python-format")  # Babel takes any % for a hole.
        bare[message.id] = message
    return bare


def _entries(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
