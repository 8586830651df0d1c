"""A daily result as text for someone who has never seen the game. It gives no card away."""

from speed.app.daily.medals import GOLD, cards_shed, medal_for
from speed.app.daily.title import title
from speed.app.frame.sharing import Shareable
from speed.app.play.headings import dotted
from speed.app.replays.outcome import boast
from speed.app.replays.past_deal import PastDeal
from speed.app.save.daily import Daily
from speed.app.save.store import Store
from speed.app.shim.time import Time
from speed.rivals.cast import HOUSE
from speed.words import _, date_name, ngettext, sentences

_SQUARES = 8
_AHEAD, _LEVEL, _BEHIND = "🟩", "⬜", "🔻"
_MEDALS = {"gold": "🥇", "silver": "🥈", "bronze": "🥉"}


def daily_share(store: Store, time: Time, day: int, past: PastDeal) -> Shareable:
    """Make what is sent of a day's first try."""
    return Shareable(lambda: _words(store, time, day, past), "daily")


def _words(store: Store, time: Time, day: int, past: PastDeal) -> str:
    """Tell the result, the medal, how the race went and the streak, a line each."""
    shed = cards_shed(past.end)
    medal = medal_for(shed)
    tally = _("Cards played: {number} of {all}").format(number=shed, all=GOLD)
    key = _("The race from start to finish: {ahead} ahead, {level} level, {behind} behind.")
    lines = [
        dotted(_("Speed"), title(day), date_name(day)),
        boast(past, HOUSE),
        dotted(f"{_MEDALS[medal.metal]} {medal.name}" if medal else "", tally),
        _squares(past),
        key.format(ahead=_AHEAD, level=_LEVEL, behind=_BEHIND),
        streak_words(store[Daily].streak(time.today, time.zone)),
        sentences(_("It’s a card race, and everyone gets the same cards."), _("Your turn:")),
    ]
    return "\n".join(lines)


def streak_words(days: int) -> str:
    """Give "Streak: 3 days"."""
    return ngettext("Streak: {number} day", "Streak: {number} days", days).format(number=days)


def _squares(past: PastDeal) -> str:
    squares = ""
    for nth in range(1, _SQUARES + 1):
        own, rival = past.record.replay(past.end.now * nth // _SQUARES).seats
        squares += _AHEAD if own.left < rival.left else _BEHIND if own.left > rival.left else _LEVEL
    return squares
