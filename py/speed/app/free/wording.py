"""A set-up in words: its name, and what it asks of the people who play it."""

from collections.abc import Sequence

from speed.app.play.players import Player
from speed.app.save.free_play import options_of
from speed.engine.rules import CLASSIC_RULES, Rules
from speed.match.record import Setup

CLASSIC = options_of(CLASSIC_RULES)
NUMBERS = ("none", "one", "two", "three", "four")

# Each option's name, and what a player must know of it before Start.
_OPTIONS = {
    "draw_by_hand": ("Draw by hand", "Tap your draw pile to take a card."),
    "turn_only_when_stuck": ("Turn only when stuck", "New cards wait until nobody can go."),
    "separate_reshuffle": ("Separate reshuffle", ""),
    "no_tied_hands": ("No tied hands", ""),
    "call_speed": ("Call “Speed!”", "Out of cards? Call “Speed!” to win."),
    "doubles": ("Doubles", "The same rank goes too."),
    "jokers": ("Jokers", "Jokers are wild."),
    "no_wrap": ("No wrap", "King and ace are not neighbours."),
}


def rules_name(rules: Rules) -> str:
    """Give the family that the rules belong to."""
    options = options_of(rules)
    return "Classic" if options == CLASSIC else "House rules" if options else "Table rules"


def length_name(first_to: int) -> str:
    """Give "First to three" or "One deal"."""
    return f"First to {NUMBERS[first_to]}" if first_to > 1 else "One deal"


def summary(rules: Rules, first_to: int) -> str:
    """List all that has been chosen, such as "Classic · Jokers · First to three"."""
    options = options_of(rules)
    folded = CLASSIC if set(options) >= set(CLASSIC) else ()
    parts = ["Classic"] * bool(folded) + [_OPTIONS[o][0] for o in options if o not in folded]
    parts = parts or ["Table rules"]
    if rules.handicap:
        parts.append(f"Handicap of {abs(rules.handicap)}")
    return " · ".join([*parts, length_name(first_to)])


def briefing(setup: Setup, players: Sequence[Player]) -> str:
    """Say, a line each, how this deal differs from one at the six tables, if it does."""
    rules = setup.rules
    lines = [_OPTIONS[option][1] for option in options_of(rules)]
    if rules.packs > 1:
        lines.insert(0, f"Two packs, {NUMBERS[rules.seats]} piles.")
    if len(setup.people) > 1:
        lines.insert(0, "Pick a pile with your own arrow or key.")
    if rules.handicap:
        lines.append(shares(rules, players))
    return "\n".join(filter(None, lines))


def shares(rules: Rules, players: Sequence[Player]) -> str:
    """Say what a handicap comes to: "Ann: 23 cards. Ben: 17 cards."."""
    return " ".join(f"{players[seat].name}: {rules.cards_dealt(seat)} cards." for seat in (0, 1))


def score(players: Sequence[Player]) -> str:
    """Give "You: 2, Marco: 1"."""
    return ", ".join(f"{player.name}:\u00a0{player.wins}" for player in players)
