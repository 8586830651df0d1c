"""Who the rivals are. An id is a name such as `joe`, or `pace:450`, or `guest:tess`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from speed.engine.chance import Chance
from speed.rivals.interface import Guest, Lines, Rival
from speed.rivals.person import person_at
from speed.words import N_, _

PACES_MS = range(100, 5001)
GUEST = "guest:"


class UnknownRivalError(ValueError):
    """No rival has this id. The message is fit to show a player."""


@dataclass(frozen=True)
class Character:
    """A rival as the player meets them. Its words are translated where they are shown."""

    id: str
    name: str
    portrait: str
    place: str
    blurb: str
    make: Callable[[Chance], Rival]
    says: Lines
    level: int | None = None
    """The table that a guest equals, as the build measured it. 0 and 7 are beyond the six."""
    pace_ms: int | None = None
    """For a guest beyond the six, the pace of the simulated player who is their equal."""


def _regular(key: str, name: str, place: str, pace_ms: int, blurb: str, *says: str) -> Character:
    return Character(key, name, key, place, blurb, partial(person_at, pace_ms), Lines(*says))


REGULARS = (
    _regular(
        "joe", N_("Grandpa Joe"), "kitchen", 1120,
        N_("Taught the whole family, and is in no hurry."),
        N_("Mind the teapot. Ready?"),
        N_("Life in the old hands yet!"),
        N_("Who taught you that? Oh, I did."),
    ),
    _regular(
        "bea", N_("Auntie Bea"), "park", 750,
        N_("Chats all through the deal, and misses very little."),
        N_("Sit down, dear. This won’t take long."),
        N_("Oh, was that my last?"),
        N_("Well! You have grown."),
    ),
    _regular(
        "marco", N_("Marco"), "cafe", 605,
        N_("Plays between orders, three espressos in."),
        N_("One deal, before the milk boils."),
        N_("Served! Another?"),
        N_("Bravo. This one’s on the house."),
    ),
    _regular(
        "noor", N_("Conductor Noor"), "train", 490,
        N_("Has never run late, and doesn’t mean to start."),
        N_("Cards ready, please."),
        N_("Right on time."),
        N_("You’re early. I’ll make a note."),
    ),
    _regular(
        "otis", N_("Smooth Otis"), "club", 350,
        N_("Never seems to rush. The cards just leave."),
        N_("Take it easy. I won’t."),
        N_("Nothing to it."),
        N_("Now that was smooth."),
    ),
    _regular(
        "kate", N_("Quick Kate"), "final", 250,
        N_("The champion. Blink and it’s over."),
        N_("Don’t blink."),
        N_("You blinked."),
        N_("At last, somebody quick. Again?"),
    ),
)  # fmt: skip


class Cast:
    """The regulars, the Coach at any pace, and the guests of these listings."""

    def __init__(self, listings: Iterable[Mapping[str, Any]] = ()) -> None:
        # A guest's pack is not imported until they sit down to play.
        self.guests = tuple(map(_guest, listings))
        self._by_id = {rival.id: rival for rival in REGULARS + self.guests}

    def __getitem__(self, rival_id: str) -> Character:
        """Look a rival up by id, or raise `UnknownRivalError`."""
        if rival_id in self._by_id:
            return self._by_id[rival_id]
        kind, _colon, detail = rival_id.partition(":")
        if kind == "pace" and detail.isascii() and detail.isdigit() and len(detail) <= 4:
            if int(detail) in PACES_MS:
                return _sparring_rival(int(detail))
        elif kind == "guest":
            sentence = _("There is no guest called “{name}” here.")
            raise UnknownRivalError(sentence.format(name=detail[:40]))
        raise UnknownRivalError(_("There is no rival called “{name}”.").format(name=rival_id[:40]))


def _sparring_rival(pace_ms: int) -> Character:
    return Character(
        f"pace:{pace_ms}",
        N_("The Coach"),
        "coach",
        "club",
        N_("Finds your pace, and stays there."),
        partial(person_at, pace_ms),
        Lines(
            N_("Let’s see what you’ve got."),
            N_("Not this time. Go again."),
            N_("Good. You earned that one."),
        ),
    )


def _guest(listing: Mapping[str, Any]) -> Character:
    def make(chance: Chance) -> Rival:
        guest: Guest = getattr(import_module(listing["module"]), listing["attribute"])
        return guest.make(chance)

    return Character(
        GUEST + listing["key"],
        listing["name"],
        listing["portrait"],
        listing["place"],
        listing["blurb"],
        make,
        Lines(*listing["says"]),
        listing["level"],
        listing["pace_ms"],
    )


HOUSE = Cast()
"""The rivals that every copy of the game has."""
