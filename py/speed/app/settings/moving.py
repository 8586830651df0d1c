"""Carries progress out and in: as a file or, where files are awkward, by the clipboard."""

import re
from typing import Any

from speed.app.frame.feedback import Feedback
from speed.app.frame.screen import Screen
from speed.app.frame.sharing import Sharing
from speed.app.frame.storage_warning import StorageWarning
from speed.app.save.document import MAX_BYTES
from speed.app.save.rooms import Rooms
from speed.app.save.store import Store
from speed.app.settings.importing import Importer, StatusLine
from speed.app.shim.scene import Part
from speed.words import _

_SAVE_BEGINS = re.compile(r'\{[\s>]*"format"')

_FILE = "speed-save.json"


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
        self._status = StatusLine(feedback)
        self._pastes = 0
        storage_warning.note_explained()

    def contents(self) -> Part:
        return {
            # Only a change is sent, and the box must be emptied after every paste.
            ".paste": {"value": "" if self._pastes % 2 else None},
            ".has-rooms": {"hidden": not self._store[Rooms].known},
            ".file": {"data-limit": MAX_BYTES},
            ".outcome": self._status.part,
        }

    def press(self, action: str, value: Any) -> None:
        match action:
            case "export":
                self._sharing.download(_FILE, self._store.export())
                words = _("Look for {file} in your downloads. If it is not there, copy it as text.")
                self._status.report(words.format(file=_FILE))
            case "copy":
                self._sharing.copy(self._store.export())
            case "import":
                self._importer.take_in(
                    value,
                    self._status,
                    refusal=_("That file can’t be imported."),
                    nothing_new=_("You already have everything in that file."),
                )
            case "paste":
                self._paste(value)
            case _:
                super().press(action, value)

    def _paste(self, pasted: str) -> None:
        # A keyboard that pastes reports each line, and by the second the box has been emptied.
        if pasted:
            self._pastes += 1
            self._importer.take_in(
                _save_in(pasted).encode(errors="replace"),
                self._status,
                refusal=_("That text can’t be imported."),
                nothing_new=_("You already have all of that progress."),
            )


def _save_in(message: str) -> str:
    """Leave out what a chat or a mail has put around a save, and the marks that quote it."""
    if len(message) > MAX_BYTES or not (begins := _SAVE_BEGINS.search(message)):
        return message
    save = message[begins.start() : message.rfind("}") + 1] or message[begins.start() :]
    return re.sub(r"\n>[> ]*", "\n", save)
