"""Who the rivals are. An id is a name such as `joe`, or `pace:450`, or `guest:tess`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from speed.engine.chance import Chance
from speed.rivals.interface import Guest, Lines, Rival
from speed.rivals.person import person_at

PACES_MS = range(100, 5001)
GUEST = "guest:"

# Guests that the site has a portrait and a home for. Any other gets the plain portrait.
_GUEST_PLACES = {"tess": "cafe", "mort": "club", "hal": "park"}


class UnknownRivalError(ValueError):
    """No rival has this id. The message is fit to show a player."""


@dataclass(frozen=True)
class Character:
    """A rival as the player meets them."""

    id: str
    name: str
    portrait: str
    place: str
    blurb: str
    make: Callable[[Chance], Rival]
    says: Lines


def _regular(key: str, name: str, place: str, pace_ms: int, blurb: str, *says: str) -> Character:
    return Character(key, name, key, place, blurb, partial(person_at, pace_ms), Lines(*says))


REGULARS = (
    _regular(
        "joe", "Grandpa Joe", "kitchen", 1120,
        "Taught the whole family, and is in no hurry.",
        "Mind the teapot. Ready?", "Life in the old hands yet!", "Who taught you that? Oh, I did.",
    ),
    _regular(
        "bea", "Auntie Bea", "park", 750,
        "Chats all through the deal, and misses very little.",
        "Sit down, dear. This won’t take long.", "Oh, was that my last?", "Well! You have grown.",
    ),
    _regular(
        "marco", "Marco", "cafe", 605,
        "Plays between orders, three espressos in.",
        "One deal, before the milk boils.", "Served! Another?", "Bravo. This one’s on the house.",
    ),
    _regular(
        "noor", "Conductor Noor", "train", 490,
        "Has never run late, and doesn’t mean to start.",
        "Cards ready, please.", "Right on time.", "You’re early. I’ll make a note.",
    ),
    _regular(
        "otis", "Smooth Otis", "club", 350,
        "Never seems to rush. The cards just leave.",
        "Take it easy. I won’t.", "Nothing to it.", "Now that was smooth.",
    ),
    _regular(
        "kate", "Quick Kate", "final", 250,
        "The champion. Blink and it’s over.",
        "Don’t blink.", "You blinked.", "At last, somebody quick. Again?",
    ),
)  # fmt: skip

_cast = {regular.id: regular for regular in REGULARS}


def character(rival_id: str) -> Character:
    """Look a rival up by id."""
    if rival_id in _cast:
        return _cast[rival_id]
    kind, _, detail = rival_id.partition(":")
    if kind == "pace" and detail.isascii() and detail.isdigit() and len(detail) <= 4:
        if int(detail) in PACES_MS:
            return _sparring_rival(int(detail))
    elif kind == "guest":
        raise UnknownRivalError(f"There is no guest called “{detail[:40]}” here.")
    raise UnknownRivalError(f"There is no rival called “{rival_id[:40]}”.")


def welcome(listings: Iterable[Mapping[str, Any]]) -> list[Character]:
    """Add guests to the cast. A guest's pack is not imported until they sit down to play."""
    guests = [_guest(listing) for listing in listings]
    _cast.update({guest.id: guest for guest in guests})
    return guests


def _sparring_rival(pace_ms: int) -> Character:
    return Character(
        f"pace:{pace_ms}",
        "The Coach",
        "coach",
        "club",
        "Finds your pace, and stays there.",
        partial(person_at, pace_ms),
        Lines("Let’s see what you’ve got.", "Close. Go again.", "Good. I’ll pick it up a little."),
    )


def _guest(listing: Mapping[str, Any]) -> Character:
    key = listing["key"]

    def make(chance: Chance) -> Rival:
        guest: Guest = getattr(import_module(listing["module"]), listing["attribute"])
        return guest.make(chance)

    portrait = key if key in _GUEST_PLACES else "guest"
    place = _GUEST_PLACES.get(key, "club")
    says = Lines(*listing["says"])
    return Character(GUEST + key, listing["name"], portrait, place, listing["blurb"], make, says)
