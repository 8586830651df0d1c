"""Draws a deal on the table. It serves live play, replays and the lesson alike."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from speed.app.play.players import Player
from speed.app.play.score import draw_wins
from speed.app.play.signs import Sign
from speed.app.scene import Part, text
from speed.engine.cards import Card, card_name
from speed.engine.deal import Deal
from speed.engine.rules import HAND

CLEAR_LEAD = 3
_THICKEST = 9


class Hints(NamedTuple):
    """The labels of one person's keys."""

    slots: tuple[str, ...]
    piles: tuple[str, ...]
    draw: str
    call: str


_NO_HINTS = Hints(("",) * HAND, ("",) * 4, "", "")


@dataclass
class Look:
    """What to show beyond the cards. Mappings are by seat."""

    open_hands: Collection[int] = ()
    """Any other hand lies face down, and has no identity in the page."""
    open_piles: bool = True
    chosen: Mapping[int, int | None] = field(default_factory=dict)
    lit: Mapping[int, Collection[int]] = field(default_factory=dict)
    marked: Collection[tuple[int, int]] = ()
    """The seat and slot of each card to point at."""
    hints: Mapping[int, Hints] = field(default_factory=dict)
    signs: Mapping[int, Sign | None] = field(default_factory=dict)
    banner: Sign | None = None
    ghost_left: int | None = None


def draw_board(deal: Deal, players: Sequence[Player], place: str, look: Look) -> Part:
    """Describe the #board section."""
    left = [seat.left for seat in deal.seats]
    leader = left.index(min(left)) if left.count(min(left)) == 1 else None
    seats = [_seat(deal, seat, player, look) for seat, player in enumerate(players)]
    people = [seat for seat, player in enumerate(players) if player.is_person]
    runners = [
        _runner(player.portrait, left[seat], deal.rules.cards_dealt(seat), seat == leader)
        for seat, player in enumerate(players)
    ]
    if look.ghost_left is not None:
        runners.append(_runner("ghost", look.ghost_left, deal.rules.cards_dealt(0), False))
    return {
        "data-shown": True,
        "data-place": place,
        "data-seats": len(seats),
        "data-people": len(people),
        "data-draw-by-hand": deal.rules.draw_by_hand,
        ".race": {"items": runners},
        ".far": {"items": seats[1:]},
        ".centre": {"items": [_pile(deal, pile, people, look) for pile in range(len(seats))]},
        ".banner": _sign(look.banner),
        ".echo": _sign(look.banner),
        ".near": {"items": seats[:1]},
    }


def mood(deal: Deal, seat: int) -> str:
    """Say how a seat's portrait feels, from what everyone can see."""
    if deal.winner is not None:
        return "won" if deal.winner == seat else "lost"
    own = deal.seats[seat]
    lead = min([other.left for other in deal.seats if other is not own]) - own.left
    if deal.is_tied(seat) or lead <= -CLEAR_LEAD:
        return "worried"
    return "pleased" if lead >= CLEAR_LEAD else "calm"


def _seat(deal: Deal, seat: int, player: Player, look: Look) -> Part:
    own, hints = deal.seats[seat], look.hints.get(seat, _NO_HINTS)
    face_up = seat in look.open_hands
    faces = tuple(own.hand if face_up else [card and "back" for card in own.hand])
    marked = tuple([slot for owner, slot in look.marked if owner == seat])
    slots = _hand(seat, faces, hints.slots, look.chosen.get(seat), marked)
    draws = player.is_person and deal.rules.draw_by_hand
    calls = player.is_person and deal.rules.call_speed and not own.left and deal.winner is None
    return {
        "data-seat": seat,
        "data-left": own.left,
        "data-tied": deal.is_tied(seat) and deal.winner is None,
        "data-person": player.is_person,
        "aria-label": player.name,
        ".who": _who(player, mood(deal, seat), own.left),
        ".hand": {"items": slots, "inert": not (face_up or player.is_person)},
        ".draw": _draw_pile(len(own.draw_pile), hints.draw, draws, draws and own.can_draw),
        ".call": {"hidden": not calls, ".key": {"text": hints.call}},
        ".sign": _sign(look.signs.get(seat)),
    }


def _pile(deal: Deal, pile: int, people: Sequence[int], look: Look) -> Part:
    centre = deal.centre
    picks = [
        (seat, pile in look.lit.get(seat, ()), look.hints.get(seat, _NO_HINTS).piles[pile])
        for seat in people
    ]
    top = centre.tops[pile] if look.open_piles else None
    return _heap(pile, top, len(centre.piles[pile]), len(centre.side_stacks[pile]), tuple(picks))


# Most of the table is the same from one frame to the next, so its parts are cached.


@lru_cache(maxsize=16)
def _hand(
    seat: int,
    faces: tuple[str | None, ...],
    keys: tuple[str, ...],
    chosen: int | None,
    marked: tuple[int, ...],
) -> list[Part]:
    return [
        _slot(seat, slot, face, keys[slot], slot == chosen, slot in marked)
        for slot, face in enumerate(faces)
    ]


@lru_cache(maxsize=64)
def _slot(seat: int, slot: int, face: str | None, key: str, chosen: bool, marked: bool) -> Part:
    card = None if face == "back" else face
    name = card_name(card) if card else "face down" if face else "empty"
    return {
        "data-seat": seat,
        "data-slot": slot,
        "data-card": card,
        "data-chosen": chosen,
        "data-marked": marked,
        "aria-label": f"{name}, key {key}" if key else name,
        "--slot": slot,
        ".card": {"data-face": face},
        ".key": text(key),
    }


@lru_cache(maxsize=16)
def _heap(
    pile: int, top: Card | None, depth: int, stack: int, picks: tuple[tuple[int, bool, str], ...]
) -> Part:
    name = f"Pile {pile + 1}, {card_name(top) if top else 'face down'}"
    return {
        ".stack": {"data-stack": pile, **_deck(stack)},
        ".pile": {
            "data-pile": pile,
            "data-card": top,
            "data-lit": any(lit for _, lit, _ in picks),
            "data-depth": min(depth, 3),
            ".card": {"data-face": top or "back"},
            ".held": {"data-tilt": (depth - 1) % 4},
            ".picks": {
                "items": [
                    {"data-seat": seat, "data-offered": lit, "aria-label": name, ".key": text(key)}
                    for seat, lit, key in picks
                ]
            },
        },
    }


@lru_cache(maxsize=16)
def _who(player: Player, feeling: str, left: int) -> Part:
    return {
        ".portrait": {"data-who": player.portrait, "data-mood": feeling},
        ".name": text(player.name),
        ".left": text(left),
        ".wins": draw_wins(player),
    }


@lru_cache(maxsize=16)
def _draw_pile(depth: int, key: str, by_hand: bool, wanted: bool) -> Part:
    return {
        **_deck(depth),
        "data-wanted": wanted,
        "inert": not by_hand,
        "aria-label": f"Draw, {depth} left",
        ".key": text(key if by_hand else ""),
    }


def _deck(cards: int) -> Part:
    # One card is too thin to see, and each change costs a restyle.
    return {"data-empty": not cards, "--thickness": min((cards + 2) // 3, _THICKEST)}


@lru_cache(maxsize=16)
def _runner(portrait: str, left: int, dealt: int, leading: bool) -> Part:
    return {
        "--done": round(1 - left / dealt, 3),
        "data-leading": leading,
        "data-runner": portrait,
        ".portrait": {"data-who": "friend" if portrait == "ghost" else portrait},
    }


@lru_cache(maxsize=16)
def _sign(sign: Sign | None) -> Part:
    if sign is None:
        return {"data-sign": None}
    return {"data-sign": sign.kind, ".icon": {"data-icon": sign.icon}, ".words": text(sign.words)}
