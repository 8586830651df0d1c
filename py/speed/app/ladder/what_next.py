"""What the player should play next. Result cards, Progress and the table list all ask here."""

from enum import Enum, auto
from typing import NamedTuple

from speed.app.endless.game import EndlessGame, new_run
from speed.app.ladder.game import LadderGame
from speed.app.play.game import Game
from speed.app.play.pace import is_outpaced, playing_pace
from speed.app.save.climb import Climb
from speed.app.save.endless import Endless
from speed.app.save.ladder import MOST_STARS
from speed.app.save.replays import Replays
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.app.sparring.game import SparringGame, sparring_pace
from speed.rivals.endless import FIRST_PACE_MS, pace_at
from speed.rivals.head_start import head_start
from speed.rivals.ladder import PACES, TABLES, Table, win_rate
from speed.words import _, ngettext

LONG_SHOT = 0.15
"""Nobody is sent after a prize that they have less chance of than this."""
FAIR_CHANCE = 0.3
"""Nor to a table where they win less often than this, unless it is for the title."""
PATIENCE = 4
"""Losses in a row, whatever the chances seemed to be, after which it is time for a change."""
_LEEWAY = 0.93
"""Of their pace. It lags a player who improves, and one slow reading should not move them on."""
_REST = 2
"""Deals to play elsewhere, for each run of losses at a table."""
_BETWEEN_RUNS = 6


class Aim(Enum):
    """What a deal is worth playing for."""

    CLIMB = auto()
    """A table's first star, for which its rival will offer a head start if need be."""
    HEAD_START = auto()
    """The same, once the offer stands."""
    TITLE = auto()
    LEVEL_WIN = auto()
    """At a table that was won only with a head start."""
    STAR = auto()
    ENDLESS = auto()
    SPARRING = auto()


class Goal(NamedTuple):
    """An aim, and its table if it has one."""

    aim: Aim
    table: Table | None = None
    stars: int = 1
    """That a level win must earn."""

    @property
    def label(self) -> str:
        """The words on a button that leads to it."""
        if self.table:
            return _("Race {name}").format(name=_(self.table.rival.name))
        return _("Endless run") if self.aim is Aim.ENDLESS else _("Spar")

    @property
    def words(self) -> str:
        """A sentence that says what there is to gain."""
        if not (table := self.table):
            if self.aim is Aim.ENDLESS:
                return _("See how far you get as the Coach speeds up.")
            return _("The Coach will spar at your own pace.")
        cards = table.three_stars if self.stars == MOST_STARS else table.two_stars
        sentence = {
            Aim.CLIMB: _("Beat {name} for a star."),
            Aim.HEAD_START: _("{name} offers you a head start, for a star."),
            Aim.TITLE: _("Beat {name} for the title."),
            Aim.LEVEL_WIN: _("Beat {name} with no head start."),
            Aim.STAR: ngettext(
                "For another star, beat {name} by {number} card.",
                "For another star, beat {name} by {number} cards.",
                cards,
            ),
        }[self.aim]
        return sentence.format(name=_(table.rival.name), number=cards)

    def game(self, store: Store, seed: int) -> Game:
        """Deal it."""
        if self.table:
            return LadderGame(self.table, seed)
        if self.aim is Aim.ENDLESS:
            return new_run(store, seed)
        return SparringGame(sparring_pace(store), seed)

    def chance(self, pace_ms: float) -> float:
        """Estimate how often a level deal at its table earns it."""
        return win_rate(self.table.number, pace_ms, self.stars) if self.table else 0


def what_next(store: Store) -> Goal:
    """Choose a prize in reach at the six tables, or else a game against the Coach.

    A table where they have just lost comes first, then the climb and the title, then the likeliest.
    """
    if (waiting := store.deals.front.deal) and waiting.get("kind") == EndlessGame.kind:
        return Goal(Aim.ENDLESS)  # Anything else would cost them their run.
    climb = Climb.of(store)
    pace = playing_pace(store) or _guess_pace(climb, store)
    appeal: dict[Goal, tuple[bool, bool, float]] = {}
    for table in TABLES:
        if not (prize := _prize_at(table, climb)):
            continue
        heading, losses = f"table:{table.number}", climb.head_starts.streak(table.number).length
        is_there = _played_lately(heading, 1, store)
        is_onward = prize.aim in {Aim.CLIMB, Aim.HEAD_START, Aim.TITLE}
        if not _is_in_reach(prize, pace * _LEEWAY if is_there or is_onward else pace):
            continue
        rest = 0 if losses % PATIENCE else _REST * losses // PATIENCE
        if prize.aim is Aim.TITLE:
            if rest and is_there:
                return Goal(Aim.SPARRING)  # One bout, as a run or another table could go on and on.
        elif _played_lately(heading, rest, store):
            continue
        appeal[prize] = (is_there and losses > 0, is_onward, prize.chance(pace))
    return max(appeal, key=appeal.__getitem__) if appeal else _against_the_coach(store, pace)


def _guess_pace(climb: Climb, store: Store) -> int:
    """Go by the quickest rival beaten, unless their latest deals were too slow to be read."""
    beaten = (round(1000 * pace) for table, pace in PACES.items() if climb.level.stars(table))
    return FIRST_PACE_MS if is_outpaced(store) else min(beaten, default=FIRST_PACE_MS)


def _prize_at(table: Table, climb: Climb) -> Goal | None:
    """Give the easiest thing that is still to be won at a table."""
    stars = climb.stars(table.number)
    if stars == MOST_STARS or not climb.is_open(table.number):
        return None
    if not stars:
        is_offered = head_start(climb.head_starts.streak(table.number).latest)
        return Goal(Aim.HEAD_START if is_offered else Aim.CLIMB, table)
    if climb.took_head_start(table.number):
        return Goal(Aim.TITLE if table is TABLES[-1] else Aim.LEVEL_WIN, table)
    return Goal(Aim.STAR, table, stars + 1)


def _is_in_reach(prize: Goal, pace_ms: float) -> bool:
    if prize.aim in {Aim.CLIMB, Aim.HEAD_START}:
        return True
    is_fair = prize.aim is Aim.TITLE or prize._replace(stars=1).chance(pace_ms) >= FAIR_CHANCE
    return is_fair and prize.chance(pace_ms) >= LONG_SHOT


def _against_the_coach(store: Store, pace_ms: int) -> Goal:
    """Spar, with a run now and then while its best is below the player's pace. Champions run."""
    if Climb.of(store).is_champion:
        runs = pace_ms <= FIRST_PACE_MS
    else:
        to_beat = max(store[Endless].best, 1) + 1  # One deal is no run.
        could_better = store[Settings].slowdown == 1 and pace_at(to_beat) >= pace_ms
        runs = could_better and not _played_lately("endless", _BETWEEN_RUNS, store)
    return Goal(Aim.ENDLESS if runs else Aim.SPARRING)


def _played_lately(heading: str, deals: int, store: Store) -> bool:
    latest = store[Replays].recent[:deals]
    return any(deal.heading.startswith(heading) for deal in latest)
