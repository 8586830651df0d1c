"""Text for players. Each message is a whole sentence with named holes, marked for gettext."""

from binascii import a2b_base64
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any, NamedTuple


class Customs(NamedTuple):
    """How a language writes numbers and dates. The builder takes them from CLDR."""

    point: str
    thousands: str
    percent: str
    date: str
    full_date: str
    months: Sequence[str]
    weekdays: Sequence[str]
    initials: Sequence[str]
    month_titles: Sequence[str]


ENGLISH = Customs(
    point=".",
    thousands=",",
    percent="{number}%",
    date="{day} {month} {year}",
    full_date="{weekday}, {day} {month} {year}",
    months=("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sept", "Oct", "Nov", "Dec"),
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    initials=("M", "T", "W", "T", "F", "S", "S"),
    month_titles=(
        *("January {year}", "February {year}", "March {year}", "April {year}", "May {year}"),
        *("June {year}", "July {year}", "August {year}", "September {year}", "October {year}"),
        *("November {year}", "December {year}"),
    ),
)

_code, _catalogue, _customs = "en", NullTranslations(), ENGLISH
_first_weekday = 0


def speak(language: Mapping[str, Any] | None, first_weekday: int = 0) -> None:
    """Use a language as the builder has compiled it, or else English.

    A page has one language from its start, so translated text may be cached.
    """
    global _code, _catalogue, _customs, _first_weekday  # noqa: PLW0603
    _first_weekday = first_weekday
    if language:
        _code = language["code"]
        _catalogue = GNUTranslations(BytesIO(a2b_base64(language["catalogue"])))
        _customs = Customs(**language["customs"])
    else:
        _code, _catalogue, _customs = "en", NullTranslations(), ENGLISH


def language_code() -> str:
    """Name the language that is being spoken, without any region: "en" or "ja"."""
    return _code


def _(message: str) -> str:
    """Translate a message."""
    return message and _catalogue.gettext(message)  # A catalogue's header is filed under "".


def ngettext(one: str, many: str, number: int) -> str:
    """Translate a message whose form depends on a number."""
    return _catalogue.ngettext(one, many, number)


def pgettext(context: str, message: str) -> str:
    """Translate a message that means different things in different places."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Mark a constant for the catalogue. It is made before the language is known: show it by _."""
    return message


def decimal(number: float, places: int = 0) -> str:
    """Give "12.3", or "18,000"."""
    marks = {ord("."): _customs.point, ord(","): _customs.thousands}
    return f"{number:,.{places}f}".translate(marks)


def percent(share: float) -> str:
    """Give "42%" for 0.42. Nothing short of the whole is rounded up to it."""
    hundredths = min(100 * share, 99) if share < 1 else 100 * share
    return _customs.percent.format(number=decimal(hundredths))


class Scale(NamedTuple):
    """How one kind of time is shown. It is rounded once, and then compared only as it is shown.

    So a gap is always the difference of the two figures beside it, and equal figures are level.
    """

    places: int
    rounds_up: bool = False
    sure_to_ms: int | None = None
    """A longer time is only the least that it can have been."""

    def shown(self, ms: float) -> int:
        """Give the milliseconds that the figure stands for."""
        step: int = 10 ** (3 - self.places)
        # Whole milliseconds first, as the save keeps them: a reading shows the same once stored.
        return (round(ms) + (step - 1 if self.rounds_up else step // 2)) // step * step

    def gap(self, ms: float, other: float) -> int:
        """Say how much longer one time is than another: 0 if they show the same."""
        return self.shown(ms) - self.shown(other)

    def number(self, ms: float) -> str:
        """Give "12.3", or "12.3+" for one that may have been longer."""
        is_least = self.sure_to_ms is not None and self.shown(ms) > self.sure_to_ms
        return decimal(self.shown(ms) / 1000, self.places) + "+" * is_least

    def words(self, ms: float) -> str:
        """Give "12.3 s", with a space that doesn't break."""
        return _("{number}\u00a0s").format(number=self.number(ms))


RACE_TIME = Scale(1)
PACE = Scale(2, sure_to_ms=3000)
"""A still table turns over after that long, which cuts any longer search short."""
SPRINT_TIME = Scale(2, rounds_up=True)
"""Rounded up, so that it never seems to reach a rank that it missed."""


def seconds(ms: float, places: int = 1) -> str:
    """Give "12.3 s", for a time that is compared with no other."""
    return Scale(places).words(ms)


def listed(items: Iterable[str]) -> str:
    """Give "7, king". Each item is formatted, which sets a right-to-left name apart."""
    return pgettext("between the items of a list", ", ").join(map(format, items))


def sentences(*parts: str) -> str:
    """Put whole sentences one after another, leaving out any that are empty."""
    return pgettext("between sentences", " ").join(filter(None, parts))


_EPOCH = date(1970, 1, 1).toordinal()
DAYS = range(date.max.toordinal() - _EPOCH + 1)


def date_of(day: int) -> date:
    """Turn days since 1970 into a date."""
    return date.fromordinal(_EPOCH + day)


def days_into_week(day: int) -> int:
    """Give 0 for the day on which the player's weeks start."""
    return (date_of(day).weekday() - _first_weekday) % 7


def weekday_name(day: int) -> str:
    """Give "Saturday"."""
    return _customs.weekdays[date_of(day).weekday()]


def weekday_initial(day: int) -> str:
    """Give "S"."""
    return _customs.initials[date_of(day).weekday()]


def month_name(day: int) -> str:
    """Give "June 2030"."""
    when = date_of(day)
    return _customs.month_titles[when.month - 1].format(year=when.year)


def date_name(day: int, *, with_weekday: bool = False) -> str:
    """Give "15 Jun 2030", or "Saturday, 15 Jun 2030"."""
    when, form = date_of(day), _customs.full_date if with_weekday else _customs.date
    month = _customs.months[when.month - 1]
    return form.format(weekday=weekday_name(day), day=when.day, month=month, year=when.year)
