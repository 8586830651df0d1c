"""What the Coach suggests after a loss."""

from speed.analysis.coach import diagnose
from speed.app.play.game import Advice, Button, Ending
from speed.app.progress.advice import topic
from speed.app.progress.sparring_game import SparringGame, sparring_pace
from speed.app.progress.tracking import recent_evidence
from speed.app.save.coaching import Coaching
from speed.app.save.store import Store
from speed.words import _


def advise_after_loss(store: Store, ending: Ending) -> Advice:
    """Point to the player's weakness if one is known, or else to a rival at their own pace."""
    if finding := diagnose(recent_evidence(store[Coaching])):
        words = _("Something to work on: {topic}.").format(topic=topic(finding.weakness).title)
        return Advice(words, Button(_("Ask the Coach"), "progress"))
    spar = Button(_("Spar"), SparringGame(sparring_pace(store), ending.next_seed), introduced=True)
    return Advice(_("The Coach will spar at your own pace."), spar)
