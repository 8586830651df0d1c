"""Who has won, when a challenge comes back. Its link has both scores, so both people agree."""

from collections.abc import Collection
from typing import NamedTuple

from speed.app.replays.comparison import compare
from speed.app.save.replays import Score
from speed.words import _


class Answer(NamedTuple):
    """A headline, and a sentence to go under it."""

    title: str
    words: str


def who_won(challenger: Score, friend: Score, own_names: Collection[str]) -> Answer:
    """Tell the challenger. Anyone else who has the link, as in a group's chat, is not "you"."""
    lead, title, gap = compare(challenger, friend)
    if not challenger.name or challenger.name in own_names:
        return Answer(title, gap)
    if lead == 1:
        title = _("{name} wins").format(name=challenger.name)
    elif lead == 0:
        title = _("A dead heat")
    return Answer(title, _("This answers a challenge from {name}.").format(name=challenger.name))
