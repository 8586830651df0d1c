"""What the player's hands did, before anyone has decided what it means."""

from typing import NamedTuple


class Touch(NamedTuple):
    """Where a finger or mouse went down, by that element's `data-` attributes."""

    zone: str
    seat: int | None = None
    slot: int | None = None
    pile: int | None = None
    card: str | None = None
    """The card that was under it then. The slot may hold another by the time it lifts."""


_SIGNS = {
    "Backquote": "`",
    "Backslash": "\\",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Comma": ",",
    "Equal": "=",
    "IntlBackslash": "<",
    "Minus": "-",
    "NumpadAdd": "Num+",
    "NumpadDecimal": "Num.",
    "NumpadDivide": "Num/",
    "NumpadMultiply": "Num*",
    "NumpadSubtract": "Num-",
    "Period": ".",
    "Quote": "'",
    "Semicolon": ";",
    "Slash": "/",
}


class Keyboard:
    """Keys are known by position, so they sit in the same place on every layout."""

    def __init__(self) -> None:
        self.used = False
        self._printed: dict[str, str] = {}

    def learn(self, code: str, printed: str) -> None:
        """Note what this keyboard prints on a key: "a" on `KeyQ`, on AZERTY."""
        if len(printed) == 1 and not code.startswith(("Digit", "Numpad", "Space")):
            self._printed[code] = printed.upper()

    def label(self, code: str) -> str:
        """Name a key for a hint."""
        known = self._printed.get(code) or _SIGNS.get(code)
        plain = code.removeprefix("Key").removeprefix("Digit").removeprefix("Arrow")
        return known or plain.replace("Numpad", "Num")
