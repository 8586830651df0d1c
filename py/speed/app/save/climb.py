"""Where the player stands on the ladder, counting level wins and those with a head start."""

from typing import NamedTuple, Protocol, Self

from speed.app.save.head_starts import HeadStarts
from speed.app.save.ladder import TABLE_COUNT, Ladder
from speed.app.save.save import S

_NUMBERS = range(1, TABLE_COUNT + 1)


class Sections(Protocol):
    """A save, or the store that holds one."""

    def __getitem__(self, kind: type[S]) -> S: ...


class Climb(NamedTuple):
    """Tables are numbered from 1."""

    level: Ladder
    head_starts: HeadStarts

    @classmethod
    def of(cls, save: Sections) -> Self:
        return cls(save[Ladder], save[HeadStarts])

    @property
    def total_stars(self) -> int:
        return sum(map(self.stars, _NUMBERS))

    @property
    def is_champion(self) -> bool:
        return self.level.stars(TABLE_COUNT) > 0

    def stars(self, table: int) -> int:
        return self.level.stars(table) or int(self.head_starts.won[table - 1])

    def took_head_start(self, table: int) -> bool:
        """Whether a table's star is marked, as it is until a level win there."""
        return self.stars(table) > self.level.stars(table)

    def is_open(self, table: int) -> bool:
        return table == 1 or self.stars(table - 1) > 0
