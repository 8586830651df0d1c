"""What a live table tells its players."""

from speed.app.frame.screen import Question
from speed.app.live.party import Party, players_at
from speed.app.shim.scene import Part
from speed.match.live.messages import REACTIONS, Parting, Table
from speed.words import N_, _, listed, sentences

_SAID_MS = 2500
_GOOD_DELAYS_MS = (60, 150)

REACTION_WORDS = dict(
    zip(REACTIONS, (N_("Hello!"), N_("Nice one!"), N_("Oops!"), N_("Good game")), strict=True)
)

CLOSURES = {
    "no-relay": N_(
        "No relay server answers. Check your connection: some networks block live play."
    ),
    "missing": N_("Live play could not be downloaded. Check your connection, or reload the page."),
    "insecure": N_("Live play needs a site whose address starts with https."),
    "unanswered": N_("Nobody is at this table. The invitation may be old: ask for a new one."),
    "full": N_("This table is full. Ask your friend to add a seat."),
    "busy": N_("The match at this table is still going on. Try again later."),
    "closed": N_("Your friend has left, so this table is closed."),
    "gone": N_("The connection to your friend was lost."),
    "expired": N_("Nobody joined, so this invitation has ended."),
    "elsewhere": N_("This table is now open in another tab. Carry on there."),
    "newer": N_(
        "Your friend has a newer version of Speed. Go home to update, then open the link again."
    ),
    "older": N_(
        "Your friend has an older version of Speed. Ask them to update it and invite you again."
    ),
}
TURNED_AWAY = {
    "newer": N_("A friend with a newer version tried to join. Go to the home screen to update."),
    "older": N_("A friend with an older version tried to join. Ask them to update it."),
}
STANDINGS = {
    "here": N_("Ready"),
    "joining": N_("Connecting…"),
    "paused": N_("Paused"),
    "away": N_("Away"),
    "lost": N_("No connection"),
    "left": N_("Left"),
}
_HOLD_UPS = {
    "joining": N_("{name} is connecting."),
    "paused": N_("{name} has paused."),
    "away": N_("{name} is away from the game."),
    "lost": N_("The connection to {name} is lost. Trying again…"),
    "left": N_("{name} has left."),
}
_PARTINGS = {
    "left": N_("{name} has left."),
    "lost": N_("The connection to {name} was lost."),
    "waited": N_("The deal waited too long for {name}, and was given up."),
    "changed": N_("{name} has changed the game, so the score starts again."),
}
_PATHS = {"direct": N_("Direct connection: {delay} ms"), "relay": N_("Through a relay: {delay} ms")}


def hold_ups(party: Party, table: Table) -> str:
    """Say whom the table is waiting for, and why."""
    if party.path == "lost" and not party.line.is_up:
        return _("You have no connection. Trying again…")
    players = players_at(table)
    return sentences(
        *(
            _(_HOLD_UPS[standing]).format(name=players[seat].name)
            for seat, standing in enumerate(party.standings())
            if standing != "here" and seat != party.peer.seat
        )
    )


def seated(table: Table) -> str:
    """Give "Players: Ann, Ben"."""
    names = [player.name for player in players_at(table)[: len(table.members)]]
    return _("{name}: {words}").format(name=_("Players"), words=listed(names))


def parting(gone: Parting | None) -> str:
    """Say why the table is back in the lobby."""
    if gone is None:
        return ""
    name = gone.member.greeting.name or _("Player\u00a0{number}").format(number=gone.seat + 1)
    return _(_PARTINGS[gone.cause]).format(name=name)


def next_deal(party: Party, table: Table) -> str:
    """Say who has asked for another deal, or who has yet to."""
    players = players_at(table)
    keen: list[str] = []
    others: list[str] = []
    for seat, contact in party.company.items():
        asked = contact and contact.report and contact.report.again == table.deal
        (keen if asked else others).append(players[seat].name)
    if party.peer.again == table.deal and others:
        return _("Waiting for {names}…").format(names=listed(others))
    return sentences(*(_("{name} is ready to play again.").format(name=name) for name in keen))


def again_label(table: Table, winner: int) -> str:
    """Name the button that asks for the deal after this one."""
    first_to = table.terms.first_to
    over = table.score.after(winner, first_to).deals[winner] >= first_to
    return _("Rematch") if over else _("Next deal")


def connection(party: Party) -> Part:
    """Describe the line that says how good the connection is."""
    path, delay = party.path, party.delay
    known = path != "lost" and delay is not None
    return {"hidden": not known, ".words": {"text": known and _(_PATHS[path]).format(delay=delay)}}


def reactions(party: Party) -> Part:
    """Describe the row of reactions."""
    buttons = [{"text": _(words), "data-value": key} for key, words in REACTION_WORDS.items()]
    wanted = party.company and party.peer.seat is not None and not party.closure
    return {"items": buttons if wanted else []}


def badges(party: Party) -> Part:
    """Describe what shows over every screen: the signal, and the latest reaction."""
    peer, path = party.peer, party.path
    said = [(party.said, peer.seat)]
    said += [(contact.reaction, seat) for seat, contact in party.company.items() if contact]
    recent = [(*each, seat) for each, seat in said if each and peer.now - each[0] < _SAID_MS]
    words = ""
    if recent and peer.table and peer.seat is not None:
        _at, reaction, seat = max(recent)
        name = players_at(peer.table)[seat or 0].name
        words = _("{name}: {words}").format(name=name, words=_(REACTION_WORDS[reaction]))
    bars = 0 if path == "lost" else 1 + sum([(party.delay or 0) < ms for ms in _GOOD_DELAYS_MS])
    return {"data-link": path, "data-signal": bars, "#said": {"text": words}}


def before_leaving(party: Party) -> Question | None:
    """Give the question to ask, if anyone would be let down."""
    if party.closure or party.peer.seat is None or not party.company:
        return None
    words = _("The game here will end, and so will its score.")
    return Question(_("Leave this table?"), words, _("Stay"), _("Leave"))
