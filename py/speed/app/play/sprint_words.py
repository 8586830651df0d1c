"""A Sprint's time in words, for any card or list that shows one."""

from speed.rivals.ranks import next_rank, rank_of
from speed.words import _, seconds


def sprint_time(ms: float) -> str:
    """Give it in hundredths, rounded up so that it never seems to reach a rank that it missed."""
    return seconds(-(-ms // 10) * 10, 2)


def rank_words(ms: int) -> str:
    """Say whose pace a time has matched, or nothing if it has matched nobody's."""
    if not (rank := rank_of(ms)):
        return ""
    words = _("As quick as {name}.") if rank.rival else _("Beyond every rival: {name}!")
    return words.format(name=_(rank.name))


def aim_words(ms: int) -> str:
    """Say which rank comes after a time's."""
    if not (rank := next_rank(ms)):
        return _("There is no higher rank.")
    return _("Next: {name}, at {time}.").format(name=_(rank.name), time=seconds(rank.ms))
