"""Something that goes on whichever screen is in front, such as an open room."""

from typing import Protocol

from speed.app.shim.messages import Message
from speed.app.shim.scene import Part


class BackgroundTask(Protocol):
    """The shell calls these in order, for every message."""

    def hear(self, message: Message) -> None:
        """Catch up, before any screen does."""

    def follow(self) -> None:
        """Answer whatever the message has led to. It may open and close screens."""

    def scene(self) -> Part:
        """Describe what it shows over every screen."""

    def wake_at(self) -> int | None:
        """Say when it next has something to do unasked."""
