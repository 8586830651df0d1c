"""What a deal is played for. Every kind shares one board, and differs only in this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from speed.app.page import Page
from speed.app.play.players import Player, players_of
from speed.engine.deal import Deal
from speed.match.record import Record, Setup


class Ending(NamedTuple):
    """A deal that has been played to its end."""

    game: "Game"
    record: Record
    deal: Deal
    relaxed: bool

    @property
    def won(self) -> bool:
        """Whether a person won it."""
        return self.deal.winner in self.record.setup.people


class Button(NamedTuple):
    """A way on from the result card."""

    label: str
    action: Callable[[], None]


class Verdict(NamedTuple):
    """What a game adds to the result card."""

    buttons: Sequence[Button]
    """The first is the one that Enter presses."""
    note: str = ""
    stars: int = 0
    title: str = ""
    """In place of the usual one, which names the winner."""
    score: Sequence[Player] = ()
    """Everyone in a match, with this deal counted."""


class Game(ABC):
    """A kind of deal: at a table, from a link, in a match and so on."""

    kind: ClassVar[str]
    """Its name in a kept deal, so it must never change."""
    parent = "home"
    """The route that leaving it leads to."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    def heading(self) -> str:
        """Name it in a few words."""

    @abstractmethod
    def finish(self, page: Page, ending: Ending) -> Verdict:
        """Save whatever the deal has earned, and say what comes next."""

    def players(self) -> list[Player]:
        """List who sits in each seat."""
        return players_of(self.setup)

    def is_unseen(self) -> bool:
        """Say whether the shuffle must be new to the player, and so a fair test of pace."""
        return True

    def intro(self) -> str:
        """Add a line to the card that offers Start."""
        return ""

    def stake(self) -> str:
        """Name what is lost if another deal replaces this one, if that is more than a shuffle."""
        return ""

    def star_targets(self) -> tuple[int, int] | None:
        """Give the cards that the rival must hold for two and three stars, if any are on offer."""
        return None

    def ghost(self) -> Sequence[int]:
        """List when someone else shed each card of this shuffle, to race on the bar."""
        return ()

    def begin(self, page: Page) -> None:  # noqa: B027
        """Note that Start was pressed."""

    def notes(self) -> Any:
        """Give, as JSON, whatever `resume` needs beyond the set-up."""
        return None

    @classmethod
    def resume(cls, setup: Setup, notes: Any) -> Self:
        """Make the game again after a reload. Raise ValueError if the notes make no sense."""
        return cls(setup)
