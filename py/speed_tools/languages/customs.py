"""Takes a language's numbers and dates from CLDR, in the form that the game fills in."""

from collections import defaultdict
from datetime import UTC, date, datetime
from typing import NamedTuple

from babel import Locale, dates, localedata, numbers, parse_locale

from speed.words import Customs

_HOLES = {
    "y": "{year}",
    "Y": "{year}",
    "M": "{month}",
    "d": "{day}",
    "E": "{weekday}",
    "c": "{weekday}",
}
_A_WEEK = [date(2024, 1, day) for day in range(1, 8)]  # From a Monday.
_A_YEAR = [datetime(2024, month, 1, tzinfo=UTC) for month in range(1, 13)]


class Marks(NamedTuple):
    """What stands between the digits of a number."""

    point: str
    thousands: str


def customs(locale: Locale) -> Customs:
    short, full = (locale.datetime_skeletons[key].pattern for key in ("yMMMd", "yMMMEd"))
    month = next("M" * field[1] for field in _fields(short) if field[0] == "M")
    titles = [dates.format_skeleton("yMMMM", day, locale=locale) for day in _A_YEAR]
    return Customs(
        **_marks(locale)._asdict(),
        percent=numbers.format_percent(0.42, locale=locale).replace("42", "{number}"),
        date=_with_holes(short),
        full_date=_with_holes(full),
        month_titles=tuple(title.replace("2024", "{year}") for title in titles),
        months=tuple(dates.format_date(day, month, locale) for day in _A_YEAR),
        weekdays=tuple(dates.format_date(day, "EEEE", locale) for day in _A_WEEK),
        initials=tuple(dates.format_date(day, "ccccc", locale) for day in _A_WEEK),
    )


def regions_apart(tag: str) -> dict[Marks, list[str]]:
    """The regions that write this language with another decimal mark, as Mexico does Spanish."""
    language, regions = tag.replace("-", "_"), defaultdict(list)
    for name in sorted(localedata.locale_identifiers()):
        if name.startswith(f"{language}_") and _marks(name).point != _marks(language).point:
            regions[_marks(name)].append(name.replace("_", "-"))
    return regions


def first_weekdays() -> dict[str, int]:
    """By region, wherever a week does not start on Monday, which is 0."""
    days = defaultdict(set)
    for name in sorted(localedata.locale_identifiers()):
        if region := parse_locale(name)[1]:
            days[region].add(Locale.parse(name).first_week_day)
    # A region's locales differ only where some have inherited their language's day over Monday.
    return {region: min(each) for region, each in days.items() if min(each)}


def own_name(locale: Locale) -> str:
    """What a language calls itself in a menu."""
    name = locale.get_display_name() or str(locale)
    return name[:1].upper() + name[1:]


def _marks(locale: Locale | str) -> Marks:
    return Marks(numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale))


def _fields(pattern: str) -> list[tuple[str, int]]:
    return [value for _, value in dates.tokenize_pattern(pattern) if not isinstance(value, str)]


def _with_holes(pattern: str) -> str:
    tokens = [value for _, value in dates.tokenize_pattern(pattern)]
    return "".join(token if isinstance(token, str) else _HOLES[token[0]] for token in tokens)
