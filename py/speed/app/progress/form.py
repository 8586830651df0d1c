"""The player's pace of late. One deal's reading is too noisy to quote."""

from collections.abc import Sequence

FORM_DEALS = 10


def form(paces: Sequence[int]) -> int | None:
    """Average the latest readings, in milliseconds."""
    latest = paces[-FORM_DEALS:]
    return round(sum(latest) / len(latest)) if latest else None
