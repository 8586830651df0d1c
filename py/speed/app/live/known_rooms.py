"""A saved room in a few words: who is in it, and the score."""

from speed.app.live.people import players_in
from speed.app.play.headings import dotted
from speed.app.replays.recent import days_ago
from speed.app.save.rooms import SavedRoom
from speed.app.shim.scene import Part, text
from speed.app.shim.time import Time
from speed.match.room.member import Member
from speed.match.room.membership import Membership
from speed.words import _, listed

_MOST_FACES = 3


def friends_in(membership: Membership) -> list[Member]:
    """List everyone but the player."""
    return [each for each in membership.room.members if each.id != membership.me]


def title_of(membership: Membership) -> str:
    """Give the friends' names and, if there is only one of them, the score."""
    friends, players = friends_in(membership), players_in(membership.room)
    names, score = listed(players[each.id].name for each in friends), _score(membership)
    if len(friends) == 1 and score:
        return _("{names}, {score}").format(names=names, score=score)
    return names or _("Nobody else yet")


def draw_room(saved: SavedRoom, time: Time) -> Part:
    """Describe its row in Play a friend."""
    membership, title = saved.membership, title_of(saved.membership)
    players, shown = players_in(membership.room), friends_in(membership)[:_MOST_FACES]
    faces = [players[each.id].portrait for each in shown] or ["you"]
    group_score = _score(membership) if len(shown) > 1 else ""
    when = days_ago(time.today - time.day_of(saved.at))
    return {
        ".open": {
            "data-room": True,
            "data-value": saved.checksum,
            ".faces": {"items": [{"data-who": face} for face in faces]},
            ".title": text(title),
            ".story": text(dotted(group_score, _lead(membership), when)),
        },
        ".forget": {
            "data-value": saved.checksum,
            "aria-label": _("Forget this room: {room}").format(room=title),
        },
    }


def _score(membership: Membership) -> str:
    """The player's own wins come first, and then the friends' in the order of their names."""
    own = membership.room.member(membership.me)
    wins = [own.wins if own else 0, *(each.wins for each in friends_in(membership))]
    return "–".join(map(str, wins)) if any(wins) else ""


def _lead(membership: Membership) -> str:
    members = membership.room.members
    most = max([each.wins for each in members], default=0)
    leaders = [each.id for each in members if each.wins == most]
    if not most or len(leaders) > 1:
        return _("Level") if most else ""
    if leaders == [membership.me]:
        return _("You lead")
    return _("{name} leads").format(name=players_in(membership.room)[leaders[0]].name)
