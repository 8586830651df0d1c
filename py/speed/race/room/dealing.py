"""Notices when a deal is asked for, and deals it if that falls to this tab."""

from speed.engine.chance import SEEDS, Chance
from speed.race.room import turns
from speed.race.room.evening import Clocks
from speed.race.room.line_up import LineUp
from speed.race.room.room import Room
from speed.race.room.roster import Roster
from speed.race.room.sheets import Sheet


class Dealing:
    """The first of those who are next up deals, once all of them are ready."""

    def __init__(self, chance: Chance) -> None:
        self.asked_at: int | None = None
        """Since when somebody has been asking for a deal."""
        self.due: list[int] = []
        """Whose turn it was then."""
        self._chance = chance

    def waited(self, now: int) -> int | None:
        """Say how long ago a deal was asked for."""
        return None if self.asked_at is None else now - self.asked_at

    def follow(self, now: int, *, is_asked: bool, is_under_way: bool) -> None:
        """Keep up with whether anyone is asking."""
        if is_under_way:
            self.asked_at = None
        elif not is_asked:
            self.asked_at, self.due = None, []
        elif self.asked_at is None:
            self.asked_at = now

    def is_mine(self, roster: Roster) -> bool:
        """Note whose turn it is, and say whether this tab is to deal now."""
        self.due, table = roster.due, roster.next_up
        is_ready = {each.id for each in roster.people if each.ready}.issuperset(table)
        is_asked = any(each.asks for each in roster.people)
        return is_asked and is_ready and len(table) > 1 and table[0] == roster.me.id

    def deal(self, room: Room, roster: Roster, last: Sheet | None, clocks: Clocks) -> LineUp:
        """Shuffle for those who are next up. `last` is the sheet that this tab may carry on."""
        self.asked_at = None
        seed, sheet_id = self._chance.below(SEEDS.stop), self._chance.below(SEEDS.stop)
        browsers = {each.id: each.browser for each in roster.people}
        sheet = turns.sheet_for(room, last, clocks, sheet_id)
        return turns.deal_to(room, [browsers[e] for e in roster.next_up], seed, sheet, roster.match)
