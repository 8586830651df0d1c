"""Follows this device's wall clock and the others', and so what has been won tonight."""

from speed.race.room.contacts import Contacts
from speed.race.room.evening import CLOSE, MINUTE_MS, Clocks, readings
from speed.race.room.limits import LAST_MINUTE
from speed.race.room.messages import Report
from speed.race.room.room import Room
from speed.race.room.roster import Tonight
from speed.race.room.sheets import Sheet


class Timekeeper:
    """It keeps each clock's readings on tonight's sheets true, for those who come later."""

    def __init__(self, now: int, wall: int, browser: int, contacts: Contacts) -> None:
        self._browser, self._contacts = browser, contacts
        self._wall_ahead = wall - now
        self._ahead: dict[int, int] = {}
        """By browser, how many minutes its clock is ahead of this device's."""
        self._known: tuple[Room, Clocks] | None = None
        self._ages: dict[Sheet, int] = {}
        self._tonight: Tonight

    def wall(self, now: int) -> int:
        """Give the time, in milliseconds since 1970."""
        return now + self._wall_ahead

    def set_wall(self, now: int, wall: int) -> None:
        """Take the date. If it has leapt, the others' clocks must be heard again."""
        if abs(wall - self.wall(now)) > CLOSE * MINUTE_MS:
            self._ahead = {}
        self._wall_ahead = wall - now

    def clocks(self, now: int, room: Room) -> Clocks:
        """Give what every clock that this tab has heard says now."""
        minute = self.wall(now) // MINUTE_MS
        others = {e: max(0, min(minute + by, LAST_MINUTE)) for e, by in self._ahead.items()}
        return Clocks(self._browser, others | {self._browser: minute}, room.people)

    def tonight(self, now: int, room: Room) -> Tonight:
        """Give this evening so far."""
        self._follow(now, room)
        return self._tonight

    def hear(self, now: int, room: Room, report: Report) -> Room:
        """Note another's clock. If it has just been put forward, so are its readings."""
        browser, ahead = report.browser, report.minute - self.wall(now) // MINUTE_MS
        ahead = ahead if abs(ahead) > CLOSE else 0
        before = self._ahead.get(browser)
        if before is not None and abs(ahead - before) <= 1:
            return room
        ages = self._follow(now, room) if before is not None and ahead - before > CLOSE else {}
        heard = self._ahead | {browser: ahead}
        self._ahead = {each: by for each, by in heard.items() if each in self._contacts.all}
        return self._noted(now, room, ages, browser)

    def witness(self, now: int, room: Room) -> Room:
        """Add this browser's clock to those of tonight's sheets that lack it."""
        ages = self._follow(now, room) if self._ahead else {}
        unseen = {each: age for each, age in ages.items() if self._browser not in readings(each)}
        return self._noted(now, room, unseen, self._browser)

    def _noted(self, now: int, room: Room, ages: dict[Sheet, int], browser: int) -> Room:
        if not ages:
            return room
        clocks = self.clocks(now, room)
        sheets = [clocks.noted_on(sheet, age, [browser]) for sheet, age in ages.items()]
        return room.merged(sheets, [self._browser, *self._ahead])

    def _follow(self, now: int, room: Room) -> dict[Sheet, int]:
        clocks = self.clocks(now, room)
        if not (self._known and self._known[0] is room and self._known[1] == clocks):
            self._known, self._ages = (room, clocks), clocks.tonight(room.scores.sheets)
            self._tonight = Tonight(room.wins_on(self._ages), room.matches(self._ages))
        return self._ages
