"""What a date's deal is called."""

from speed.words import _

FIRST_DAY = 20089
"""1 January 2025, whose deal is number 1."""


def title(day: int) -> str:
    """Give "Daily deal no. 1992". A clock that is years slow gets no number."""
    if day < FIRST_DAY:
        return _("Daily deal")
    return _("Daily deal no.\u00a0{number}").format(number=day - FIRST_DAY + 1)
