"""Numbered storage keys, so that what can't be read stays where it is.

Copying such a value elsewhere could fail just when storage is full. Moving on to the next key
cannot, and a later version that can read the value still finds it.
"""

import re

from speed.app.shim.effects import Write


class StorageKeys:
    """The keys `name`, `name.2`, `name.3` and so on, and what each is believed to hold."""

    def __init__(self, name: str, stored: dict[str, str]) -> None:
        self._name = name
        self._pattern = re.compile(rf"{name}(\.[1-9][0-9]{{0,5}})?")
        self.held = {key: text for key, text in stored.items() if self.has(key)}
        self.aside: set[str] = set()
        self.changed = False
        """Whether there is something to write."""
        self.failing = False
        """Whether a write has thrown, and storage is not known to have caught up."""

    def has(self, key: str) -> bool:
        return self._pattern.fullmatch(key) is not None

    @property
    def key(self) -> str:
        """The key to write to: the first that is not set aside."""
        key, number = self._name, 1
        while key in self.aside:
            number += 1
            key = f"{self._name}.{number}"
        return key

    @property
    def next_key(self) -> str:
        """The key after the one to write to."""
        number = self.key.partition(".")[2] or "1"
        return f"{self._name}.{int(number) + 1}"

    def write(self, text: str) -> Write:
        """Make the effect that stores this, and believe that it will."""
        key = self.key
        effect = Write(key, text, self.held.get(key), confirm=self.failing)
        self.held[key], self.changed = text, False
        return effect

    def failed(self, key: str, held: str | None) -> None:
        """Record that the last write threw."""
        self.note(key, held)
        self.failing = True

    def note(self, key: str, text: str | None) -> None:
        """Record what `key` holds now, taking it to be readable until it is set aside."""
        self.aside.discard(key)
        if text is None:
            self.held.pop(key, None)
        else:
            self.held[key] = text
