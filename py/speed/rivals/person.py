"""A model of a person playing Speed. Every built-in rival and simulated player is one."""

from functools import cache
from typing import NamedTuple

from speed.engine.cards import JOKER, Card
from speed.engine.chance import Chance
from speed.engine.moves import Call, Draw, Move, Play
from speed.engine.view import View
from speed.rivals.interface import Plan

STOPPING_MS = 220
"""A movement can be called off until this long before it lands."""

_SLOW_LOOK_TIMES = 4


class Habits(NamedTuple):
    """Mean times in milliseconds, and chances in per cent."""

    react: int
    """To take in a change on the table."""
    look: int
    """To check one card against two piles."""
    reach: int
    """To move a card."""
    overlook: int = 10
    """The chance of looking past a card that goes."""
    slow_look: int = 5
    """The chance that a look takes four times as long."""
    misplay: int = 0
    """The chance of playing a card that was looked at and does not go."""


def habits_at(pace_ms: int) -> Habits:
    """Share a pace out between reacting, looking and reaching."""
    # Finding a card takes about three looks' time, counting slow ones and second rounds.
    return Habits(pace_ms * 35 // 100, pace_ms * 136 // 1000, pace_ms * 25 // 100)


def person_at(pace_ms: int, chance: Chance) -> "Person":
    """Make a person who takes `pace_ms`, on average, to find and play a card that goes."""
    return Person(habits_at(pace_ms), chance)


class Person:
    """Reacts, looks along the hand until a card goes, then reaches for it.

    For a style or a weakness, override `reaction`, `search`, `choose_pile` or `hesitation`.
    """

    def __init__(self, habits: Habits, chance: Chance) -> None:
        self.habits = habits
        self.chance = chance
        self._move: Move | None = None
        self._card: Card | None = None
        self._began = self._commits = self._reach = 0

    def plan(self, view: View) -> Plan | None:
        """Carry on with the move in mind if it still holds, or find another."""
        now, habits = view.now, self.habits
        interrupted = self._move is not None and now < self._commits
        if interrupted and self._still_holds(view):
            return Plan(self._move, self._commits - now, self._reach)

        move, think = self._decide(view)
        drawing_on = isinstance(move, Draw) and isinstance(self._move, Draw)
        self._move = move
        if move is None:
            return None
        if not interrupted:
            self._began = now
        if not drawing_on:
            # Time already spent counts, or a quick opponent would leave it reacting for ever.
            reaction = self.reaction(view)
            think += max(reaction - (now - self._began), reaction // 4)
        reach = self.vary(habits.reach)
        self._reach = max(1, min(reach, STOPPING_MS))
        think = max(0, think + reach - self._reach, view.tied_until - now)
        self._commits = now + think
        return Plan(move, think, self._reach)

    def reaction(self, view: View) -> int:  # noqa: ARG002
        """Return the time taken to take in a change on the table."""
        return self.vary(self.habits.react)

    def search(self, view: View) -> tuple[Play, int]:
        """Return a play and the time taken to find it. Called only when some card goes."""
        hand, habits, below = view.hand, self.habits, self.chance.below
        slots = view.rules.layout.hand
        scan = _scan(slots, below(slots))
        spent = 0
        while True:
            for slot in scan:
                card = hand[slot]
                if card is None or card == JOKER:
                    continue
                spent += self.look(view)
                if piles := view.rules.piles_for(card, view.tops):
                    if below(100) >= habits.overlook:
                        return Play(slot, self.choose_pile(view, slot, piles)), spent
                elif habits.misplay and below(100) < habits.misplay:
                    return Play(slot), spent
            if JOKER in hand:  # It always goes, so it is kept until nothing else seems to.
                slot, piles = hand.index(JOKER), list(range(len(view.tops)))
                return Play(slot, self.choose_pile(view, slot, piles)), spent + self.look(view)

    def choose_pile(self, view: View, slot: int, piles: list[int]) -> int:  # noqa: ARG002
        """Pick one of the piles that the card in `slot` goes on."""
        return piles[self.chance.below(len(piles))] if len(piles) > 1 else piles[0]

    def hesitation(self, view: View, play: Play) -> int:  # noqa: ARG002
        """Return extra milliseconds to spend on this play before making it."""
        return 0

    def look(self, view: View) -> int:
        """Time one look at a card. Each pile past two makes it a quarter longer."""
        look = self.vary(self.habits.look * (len(view.tops) + 2) // 4)
        return look * _SLOW_LOOK_TIMES if self.chance.below(100) < self.habits.slow_look else look

    def vary(self, mean_ms: int) -> int:
        """Draw a time within 40% of the mean, and most often near it."""
        one, other = divmod(self.chance.below(401 * 401), 401)
        return (mean_ms * (600 + one + other) + 500) // 1000

    def _decide(self, view: View) -> tuple[Move | None, int]:
        if view.can_call:
            return Call(), 0
        goes = view.rules.any_goes(view.hand, view.tops)
        if view.can_draw:
            # One gap is worth filling only when stuck, or with a hand already on the draw pile.
            if not goes or view.gaps > 1 or isinstance(self._move, Draw):
                return Draw(), self.look(view)
        elif not goes:
            return None, 0
        play, spent = self.search(view)
        self._card = view.hand[play.slot]
        return play, spent + self.hesitation(view, play)

    def _still_holds(self, view: View) -> bool:
        move, card = self._move, self._card
        if not isinstance(move, Play):
            return view.can_call or view.can_draw
        if card is None or view.hand[move.slot] != card:
            return False
        return move.pile is None or view.rules.goes(card, view.tops[move.pile])


@cache
def _scan(slots: int, first: int) -> list[int]:
    """Go once round a hand, from any slot."""
    return [(first + step) % slots for step in range(slots)]
