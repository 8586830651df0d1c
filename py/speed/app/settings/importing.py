"""Takes in an export, from a file or the clipboard, and says how that went."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from speed.app.frame.feedback import Feedback
from speed.app.play.stakes import Stakes
from speed.app.play.waiting import WaitingDealStore
from speed.app.save.readers import UnreadableError
from speed.app.save.store import Store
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


@dataclass
class Importer:
    """Merges a save at once. Its waiting deal may need the player's answer first."""

    store: Store
    waiting: WaitingDealStore
    stakes: Stakes

    def take_in(self, export: bytes, outcome: Outcome, *, refusal: str, nothing_new: str) -> None:
        """Import, and report in `outcome`."""

        def imported() -> None:
            outcome.report(_("Imported, and merged with your progress here."))

        try:
            added, deal = self.store.merge_file(export)
        except UnreadableError as problem:
            outcome.report(sentences(refusal, str(problem), _("Nothing changed.")), refused=True)
            return
        outcome.report("")
        has_a_deal = self._take_deal(deal, imported)
        if added:
            imported()
        elif not has_a_deal:
            outcome.report(nothing_new)

    def _take_deal(self, imported: dict[str, Any] | None, then: Callable[[], None]) -> bool:
        """Let a file's deal wait here, if it has a stake and is not the one that waits already."""
        theirs, ours = self.waiting.read(0, imported), self.waiting.deal
        if not theirs or not self.waiting.stake(theirs):
            return False
        if ours and (ours.record, ours.game.notes()) == (theirs.record, theirs.game.notes()):
            return False

        def keep() -> None:
            self.waiting.keep(theirs._replace(id=self.waiting.new_id()))
            then()

        why = _("The file holds an unfinished deal too, and only one can wait.")
        self.stakes.make_room(keep, why)
        return True
