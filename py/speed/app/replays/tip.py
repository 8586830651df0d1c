"""The coach's one tip on a deal. It answers the moment that cost the most."""

from speed.analysis.weaknesses import Weakness
from speed.app.replays.findings import Findings
from speed.words import N_, _

_MANY_RACES = 3
_FOR_MOMENT = {
    "misplay": N_("A wrong card cost you most. Check the pile once more before you tap."),
    "draw": N_("When nothing goes, draw at once. A full hand has more to play."),
    "call": N_("As your last card lands, be ready to call “Speed!”"),
}


def tip(findings: Findings) -> str:
    """Say what to try in the next deal, or nothing if this one shows nothing in particular."""
    if not findings.summary.plays:
        return _("Don’t wait for a turn. Tap any card one higher or lower than a pile.")
    if not findings.moments:
        return ""
    worst = findings.moments[0]
    # A slip that cost less than an ordinary play is not what held a steadily slow player back.
    if worst.kind in _FOR_MOMENT and worst.cost >= 1000 * (findings.summary.pace or 0):
        return _(_FOR_MOMENT[worst.kind])
    if findings.summary.races_lost >= _MANY_RACES:
        return _("You were often just beaten to a pile. Play the first card that you see.")
    longest = max(findings.moments, key=lambda moment: moment.took)
    if longest.kind not in _FOR_MOMENT and (went := longest.went) and not went.on_open_pile:
        if Weakness("corner").covers(went) and not findings.past.record.setup.rules.no_wrap:
            return _("Your longest wait had an ace in it. King, ace, two runs both ways.")
        if Weakness("court").covers(went):
            return _("Your longest wait was for a court card. Think ten, jack, queen, king.")
    return ""
