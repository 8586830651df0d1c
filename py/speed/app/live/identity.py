"""Saying who you are: a name, "I'm Ben", and "I'm new", which also takes that back."""

from collections.abc import Callable, Sequence
from functools import partial

from speed.app.frame.question import ask
from speed.app.frame.screen import Question
from speed.app.frame.stack import Stack
from speed.app.live.people import players_in
from speed.app.save.names import Names
from speed.app.save.store import Store
from speed.app.shim.scene import Part
from speed.race.room.people import Member
from speed.race.room.visit import Visit
from speed.words import _, ngettext, sentences

_NEW = "new"
_ALSO = "also-"
_NOT = "not-"


def draw_name(store: Store) -> Part:
    """Describe the field for the player's name, which is the same wherever it is asked for."""
    return {".own-name": {"value": store[Names].typed(0)}}


def rename(store: Store, name: str) -> None:
    """Save what has been typed there."""
    store.put(store[Names].with_name(0, name))


def everyone_else(visit: Visit) -> list[int]:
    """List the other members, and the last few players whose places were cleared."""
    people = [*visit.room.members, *[each.id for each in visit.room.former_members]]
    return [each for each in people if each != visit.me]


def draw_claims(
    visit: Visit, people: Sequence[int], *, or_new: bool, or_also: bool = False
) -> Part:
    """Describe a button for each person whom the player may say that they are."""
    players = players_in(visit.room)
    buttons: list[Part] = [
        {"text": _("I’m {name}").format(name=players[each].name), "data-value": each}
        for each in people
    ]
    # Someone who has been two people can join them up, though neither's first browser is left.
    here = {each.id for each in visit.roster.others if each.is_present}
    buttons += [
        {
            "text": _("I’m also {name}").format(name=players[each].name),
            "data-value": f"{_ALSO}{each}",
        }
        for each in people
        if or_also and each not in here and visit.room.people.can_take_in(visit.browser, each)
    ]
    buttons += [
        {"text": _("I’m not {name}").format(name=_name(visit, each)), "data-value": f"{_NOT}{each}"}
        for each in visit.also
        if or_also
    ]
    buttons += [{"text": _("I’m new"), "data-value": _NEW}] if or_new else []
    return {"hidden": not buttons, ".claims": {"items": buttons}}


def claim(stack: Stack, visit: Visit, value: str) -> None:
    """Answer one of those buttons, after a question if any wins or name would change hands."""
    step: Callable[[], None]
    if value == _NEW:
        question, step = _parting_question(visit), partial(visit.claim, None)
    elif value.startswith(_NOT):
        question, step = None, partial(visit.disown, int(value.removeprefix(_NOT)))
    elif value.startswith(_ALSO):
        person = int(value.removeprefix(_ALSO))
        question, step = _joining_question(visit, person), partial(visit.claim_also, person)
    else:
        question, step = _claiming_question(visit, int(value)), partial(visit.claim, int(value))

    def say() -> None:
        if lobby := stack.occupier:
            stack.close_above(lobby)
        step()

    ask(stack, question, say)


def _claiming_question(visit: Visit, person: int) -> Question:
    name, wins = _name(visit, person), visit.room.wins_of_browser(visit.browser)
    is_here = any(each.is_present for each in visit.roster.others if each.id == person)
    added = ngettext(
        "Your {number} win will count for {name}.",
        "Your {number} wins will count for {name}.",
        wins,
    )
    words = sentences(
        _("{name} is here now in another browser, which will make way for you.") if is_here else "",
        _("You will have the seat and score of {name}."),
        added if wins else "",
        _("You can take this back in Options."),
    )
    title, yes = _("Are you {name}?").format(name=name), _("I’m {name}").format(name=name)
    return Question(title, words.format(name=name, number=wins), _("Go back"), yes)


def _joining_question(visit: Visit, person: int) -> Question:
    name = _name(visit, person)
    words = _("{name} and {other} will be one person, with one score.")
    return Question(
        _("Are you {name}?").format(name=name),
        sentences(
            words.format(name=_name(visit, visit.me), other=name),
            _("You can take this back in Options."),
        ),
        _("Go back"),
        _("I’m also {name}").format(name=name),
    )


def _parting_question(visit: Visit) -> Question | None:
    if visit.is_claimed or not visit.has_claimed:
        return None
    wins = visit.room.wins_of_browser(visit.browser)
    kept = ngettext(
        "You keep the {number} win that you made here.",
        "You keep the {number} wins that you made here.",
        wins,
    )
    words = sentences(
        _("You will have a seat of your own."), kept.format(number=wins) if wins else ""
    )
    title = _("Stop being {name}?").format(name=_name(visit, visit.me))
    return Question(title, words, _("Go back"), _("I’m new"))


def _name(visit: Visit, person: int) -> str:
    """Someone who has been taken for another goes by their first browser's name."""
    people = visit.room.people
    member = people.everyone.get(person) or Member(person, people[person].profile.greeting)
    return players_in(visit.room, [member])[person].name
