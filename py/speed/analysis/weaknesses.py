"""The kinds of play that can slow a player. The coach tests each, and a drill sets each."""

from typing import Literal, NamedTuple, TypeAlias

from speed.analysis.observations import Option
from speed.engine.rules import HAND

Kind: TypeAlias = Literal["corner", "court", "pile", "slot", "follow-up", "misplay"]


class Weakness(NamedTuple):
    """A kind of play, and which pile or slot where the kind needs one."""

    kind: Kind
    place: int = 0

    @property
    def id(self) -> str:
        """Its name in a save, so it must never change."""
        return f"{self.kind}-{self.place}" if self.kind in {"pile", "slot"} else self.kind

    def covers(self, play: Option, *, follow_up: bool = False) -> bool:
        """Say whether a play is of this kind. A follow-up goes on the player's own last card."""
        match self.kind:
            case "corner":
                return "A" in {play.card[0], play.top[0]}
            case "court":
                return play.card[0] in "JQK"
            case "pile":
                return play.pile == self.place
            case "slot":
                return play.slot == self.place
            case "follow-up":
                return follow_up
            case "misplay":
                return False


MISPLAYS = Weakness("misplay")
SLOTS = tuple(Weakness("slot", slot) for slot in range(HAND))
WEAKNESSES = (
    Weakness("corner"),
    Weakness("court"),
    Weakness("follow-up"),
    MISPLAYS,
    Weakness("pile", 0),
    Weakness("pile", 1),
    *SLOTS,
)
