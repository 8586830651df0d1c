"""How a room's people are named and pictured. Every device works out the same."""

from collections.abc import Sequence

from speed.app.save.outfit import DECKS, FACES
from speed.app.table.players import Player, players_of, scored
from speed.match.record import Setup
from speed.match.room.line_up import LineUp
from speed.match.room.member import Member
from speed.match.room.room import Room
from speed.match.room.turns import Attendee
from speed.rivals.cast import HOUSE
from speed.words import _

SPARE_FACES = ("friend", "diamond", "club", "star", "cloud", "flower", "egg", "heart")
"""For those whose own face is unknown here, or was taken by someone who came earlier."""


def players_in(room: Room, also: Sequence[Member | Attendee] = ()) -> dict[int, Player]:
    """Give each person, by id, a name and a face that nobody else has. `also` may lack a place."""
    members = {member.id: member for member in room.members}
    players: dict[int, Player] = {}
    for member in (*room.members, *[each for each in also if each.id not in members]):
        name, face, back = member.greeting
        taken = {player.portrait for player in players.values()}
        wanted = [face, *SPARE_FACES] if face in FACES else SPARE_FACES
        players[member.id] = Player(
            name or _("Player\u00a0{number}").format(number=len(players) + 1),
            next((each for each in wanted if each not in taken), SPARE_FACES[0]),
            deck=back if back in DECKS else None,
        )
    return players


def with_rivals(people: Sequence[Player], setup: Setup) -> list[Player]:
    """List who is in each seat: the people, and then any rivals."""
    return [*people, *players_of(HOUSE, setup)[len(people) :]]


def players_dealt(room: Room, line_up: LineUp) -> list[Player]:
    """List who is in each seat of a deal, with the score of its match before it."""
    players = players_in(room, also=line_up.members)
    seats = with_rivals([players[each] for each in line_up.ids], line_up.setup)
    return scored(seats, line_up.match, line_up.first_to)
