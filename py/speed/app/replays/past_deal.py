"""A deal that has been played, wherever it came from: the table, the save or a link."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from speed.app.links import Link, LinkError, quoted
from speed.app.play.game import Ending
from speed.app.play.players import Player, player_at
from speed.app.save.replays import SavedDeal
from speed.engine.deal import Deal
from speed.match.codec import RecordError, decode, encode
from speed.match.record import Record
from speed.rivals.cast import UnknownRivalError

_RELAXED = "relaxed"


@dataclass(frozen=True)
class PastDeal:
    """A record, and what the screens say about it that its moves can't."""

    record: Record
    heading: str
    relaxed: bool = False
    names: tuple[str, ...] = ()
    """By seat. A link carries none."""

    @classmethod
    def just_played(cls, ending: Ending) -> Self:
        """Take the deal that has just ended."""
        names = tuple(player.name for player in ending.game.players())
        return cls(ending.record, ending.game.heading(), ending.relaxed, names)

    @classmethod
    def saved(cls, saved: SavedDeal) -> Self:
        """Take a deal from the save, or raise `RecordError`."""
        return cls(decode(saved.record), saved.heading, saved.relaxed, saved.names)

    @classmethod
    def linked(cls, link: Link, word: str) -> Self:
        """Take the deal that a link gives for `word`, or raise `LinkError`."""
        for other, value in link.items():
            if other != word and (other, value) != (_RELAXED, ""):
                raise LinkError(f"There is no option called {quoted(other)}.")
        try:
            record = decode(link[word])
        except RecordError as error:
            # A record does not know what it was sent as, and calls itself a replay.
            raise LinkError(str(error).replace("replay", word)) from None
        return cls(record, "Shared deal", _RELAXED in link)

    def link(self, address: str, word: str) -> str:
        """Make the link that `linked` reads, or raise `RecordError`."""
        # The record goes last, so that any cut breaks its checksum.
        return f"{address}#{f'{_RELAXED}&' if self.relaxed else ''}{word}={encode(self.record)}"

    @cached_property
    def end(self) -> Deal:
        """The table after the last move."""
        return self.record.replay()

    @cached_property
    def players(self) -> list[Player]:
        """Who sat in each seat. A rival needs only a name here, so it need not be on this site."""
        return [self._player(seat) for seat in range(len(self.end.seats))]

    @property
    def seats_to_review(self) -> list[int]:
        """The people's seats, or every seat if only rivals played."""
        return self.record.setup.people or list(range(len(self.players)))

    def _player(self, seat: int) -> Player:
        setup = self.record.setup
        given = self.names[seat] if seat < len(self.names) else ""
        if setup.people == [seat] and not given:
            return Player("Your friend", "friend")
        try:
            return player_at(setup, seat, given)
        except UnknownRivalError:
            return Player(given or "A guest", "guest", is_person=False)
