"""Carries progress by the clipboard: into an installed app, or out of a browser with no files."""

from typing import Any

from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Screen
from speed.app.frame.sharing import Sharing
from speed.app.frame.storage_warning import StorageWarning
from speed.app.save.store import Store
from speed.app.settings.importing import Importer, Outcome
from speed.app.shim.scene import Part
from speed.words import _


class MovingScreen(Screen):
    """What is copied is the text of an export, and pasting it is an import."""

    name = "moving"

    def __init__(
        self,
        store: Store,
        importer: Importer,
        feedback: Feedback,
        sharing: Sharing,
        storage_warning: StorageWarning,
    ) -> None:
        self._store, self._importer, self._sharing = store, importer, sharing
        self._outcome = Outcome(feedback)
        self._pastes = 0
        storage_warning.note_warned()

    def contents(self) -> Part:
        return {
            # Only a change is sent, and the box must be emptied after every paste.
            ".paste": {"value": "" if self._pastes % 2 else None},
            ".outcome": self._outcome.part,
        }

    def press(self, action: str, value: Any) -> None:
        if action == "copy":
            self._sharing.copy(self._store.export())
        elif action != "paste":
            super().press(action, value)
        # A keyboard that pastes reports each line, and by the second the box has been emptied.
        elif value:
            self._pastes += 1
            self._importer.take_in(
                value.encode(errors="replace"),
                self._outcome,
                refusal=_("That text can’t be imported."),
                nothing_new=_("You already have all of that progress."),
            )
