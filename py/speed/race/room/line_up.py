"""Who sits where in one deal, and under what terms. It is fixed when the cards are dealt."""

from typing import NamedTuple

from speed.race.record import Setup
from speed.race.room.limits import LARGEST_COUNT
from speed.race.room.sheets import Sheet, Table


class LineUp(NamedTuple):
    """People have the first seats, and the one in seat 0 is the dealer."""

    stamp: int
    setup: Setup
    browsers: tuple[int, ...]
    """By seat, whom the cards were dealt to. Another browser of theirs may take the seat over."""
    first_to: int
    match: tuple[int, ...]
    """By seat, the deals won in this match before this one."""
    sheet: Sheet
    """Where the result goes, with this table's wins so far. So every device writes the same."""

    @property
    def seed(self) -> int:
        """What tells it from any other."""
        return self.setup.seed

    @property
    def table(self) -> Table:
        """The wins that these browsers had on the sheet before this deal."""
        return self.sheet.table(self.browsers)

    def match_after(self, winner: int) -> tuple[int, ...]:
        """Give the match's score once this seat has won."""
        return tuple([wins + (seat == winner) for seat, wins in enumerate(self.match)])

    def sheet_after(self, winner: int) -> Sheet:
        """Give the sheet once this seat has won."""
        browsers, before = self.table
        column = browsers.index(self.browsers[winner]) if winner < len(browsers) else len(browsers)
        wins = [min(each + (nth == column), LARGEST_COUNT) for nth, each in enumerate(before)]
        return self.sheet._replace(tables=(Table(browsers, tuple(wins)),))
