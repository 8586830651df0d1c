"""The small parts that several of a room's screens share: the signal, and reactions."""

from speed.app.live import wording
from speed.app.live.connection import Connection
from speed.app.live.faces import players_in
from speed.app.shim.scene import Part, text
from speed.match.room.messages import REACTIONS
from speed.match.room.visit import Visit
from speed.words import N_, _

SAID_MS = 2500
_GOOD_DELAYS_MS = (60, 150)
_REACTION_WORDS = dict(
    zip(REACTIONS, (N_("Hello!"), N_("Nice one!"), N_("Oops!"), N_("Good game")), strict=True)
)
_PATHS = {"direct": N_("Direct connection: {delay} ms"), "relay": N_("Through a relay: {delay} ms")}


def draw(connection: Connection, visit: Visit, news: str) -> Part:
    """Describe the signal, and the latest reaction or else some other news."""
    if visit.ending:
        return {}
    path = visit.path or ("relay" if connection.is_up else "lost")
    bars = 0 if path == "lost" else 1 + sum([(visit.delay or 0) < ms for ms in _GOOD_DELAYS_MS])
    said = _latest_reaction(visit) or news
    return {"data-link": path, "data-signal": bars, "#said": text(said)}


def draw_connection(visit: Visit) -> Part:
    """Describe the line that says how good the connection is."""
    words = _PATHS.get(visit.path or "") if visit.delay is not None else None
    return {
        "hidden": not words,
        ".words": text(_(words).format(delay=visit.delay) if words else ""),
    }


def draw_reactions(visit: Visit) -> Part:
    """Describe the row of reactions, if there is anyone to see one."""
    buttons = [{"text": _(words), "data-value": key} for key, words in _REACTION_WORDS.items()]
    return {"items": buttons if wording.company(visit) else []}


def _latest_reaction(visit: Visit) -> str:
    people = visit.people()
    said = [(*each.reaction, each.id) for each in people if each.reaction]
    if not said or visit.now - max(said)[0] >= SAID_MS:
        return ""
    _at, reaction, person = max(said)
    name = players_in(visit.room, people)[person].name
    return _("{name}: {words}").format(name=name, words=_(_REACTION_WORDS[reaction]))
