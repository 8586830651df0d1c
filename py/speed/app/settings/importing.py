"""Takes in an export, from a file or the clipboard, and says how that went."""

from speed.app.frame.feedback import Feedback
from speed.app.play.starter import Door
from speed.app.save.readers import UnreadableError
from speed.app.shim.scene import Part
from speed.words import _, sentences


class Outcome:
    """The line under a screen's buttons, which is also read aloud."""

    def __init__(self, feedback: Feedback) -> None:
        self.part: Part = {}
        self._feedback = feedback

    def report(self, words: str, *, refused: bool = False) -> None:
        """Put new words in it."""
        self.part = {"text": words, "data-refused": refused}
        self._feedback.announce(words)


def take_in(door: Door, export: bytes, outcome: Outcome, *, refusal: str, nothing_new: str) -> None:
    """Merge the save at once. Its waiting deal may need the player's answer first."""

    def imported() -> None:
        outcome.report(_("Imported, and merged with your progress here."))

    try:
        added, deal = door.device.store.merge_file(export)
    except UnreadableError as problem:
        outcome.report(sentences(refusal, str(problem), _("Nothing changed.")), refused=True)
        return
    outcome.report("")
    has_a_deal = door.take_in(deal, imported)
    if added:
        imported()
    elif not has_a_deal:
        outcome.report(nothing_new)
