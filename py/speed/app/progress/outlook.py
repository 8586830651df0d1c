"""The player beside the rivals: what to play next, and where their pace falls."""

from speed.app.endless.game import best_words
from speed.app.ladder.what_next import LONG_SHOT, Aim, Goal, what_next
from speed.app.play.pace import playing_pace
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional, text
from speed.rivals.ladder import PACES, TABLES
from speed.words import PACE, _, ngettext, sentences

_DEALS = 10


def draw_outlook(store: Store) -> Part:
    """Invite the player to what they should play next."""
    goal = what_next(store)
    if table := goal.table:
        portrait, title = table.rival.portrait, _(table.rival.name)
        heading = _("Next · Table {number}").format(number=table.number)
        more = "" if goal.aim is Aim.HEAD_START else _chances(goal, playing_pace(store))
    else:
        is_run = goal.aim is Aim.ENDLESS
        portrait, title = "coach", _("Endless run") if is_run else _("Sparring")
        heading, more = _("Next"), best_words(store) if is_run else ""
    return {
        ".portrait": {"data-who": portrait},
        ".eyebrow": text(heading),
        ".title": text(title),
        ".words": text(sentences(goal.words, more)),
    }


def _chances(goal: Goal, pace_ms: int | None) -> str:
    if not pace_ms:
        return _("Your chances show here once a deal has measured your pace.")
    chance = goal.chance(pace_ms)
    if goal.aim is Aim.CLIMB and chance < LONG_SHOT:
        return _("That is a long shot at your pace, but two losses bring a head start.")
    if (times := round(_DEALS * chance)) == _DEALS:
        return _("At your pace, you should do it nearly every time.")
    return ngettext(
        "At your pace, you should do it about {number} time in 10.",
        "At your pace, you should do it about {number} times in 10.",
        times,
    ).format(number=times)


def draw_line_up(pace_ms: int) -> Part:
    """Stand the player among the six rivals, slowest first. It names no target of its own."""
    rivals = [table.rival for table in TABLES]
    passed = sum(PACE.gap(1000 * pace, pace_ms) >= 0 for pace in PACES.values())
    faces = [{"data-who": rival.portrait, "data-mood": "calm"} for rival in rivals]
    faces.insert(passed, {"data-who": "you", "data-mood": "pleased"})
    words = ngettext(
        "You have caught {number} of the 6 rivals.",
        "You have caught {number} of the 6 rivals.",
        passed,
    ).format(number=passed)
    if passed == len(rivals):
        words = _("You have caught all six rivals.")
    return {".faces": {"items": faces}, ".words": optional(words if passed else "")}
