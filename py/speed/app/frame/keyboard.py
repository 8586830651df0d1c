"""The names of keys, as this keyboard prints them, and which of them a browser would act on."""

from speed.app.save.settings import is_playable
from speed.app.shim.messages import Key, KeyLabels, Message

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

SCROLL_KEYS = {
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "PageUp",
    "PageDown",
    "Home",
    "End",
}
_SHORTCUT_KEYS = {"Backspace", "Delete", "Insert", "ContextMenu", *(f"F{n}" for n in range(1, 13))}


def is_stray(code: str) -> bool:
    """Say whether a slip onto this key could make a browser search, reload or go back."""
    return code in _SHORTCUT_KEYS or (is_playable(code) and code not in SCROLL_KEYS)


class Keyboard:
    """Keys are known by position, so they sit in the same place on every layout."""

    def __init__(self) -> None:
        self.used = False
        self._printed: dict[str, str] = {}

    def hear(self, message: Message) -> None:
        """Note what this keyboard prints on its keys: "a" on `KeyQ`, on AZERTY."""
        match message:
            case Key(code, printed):
                self.used = True
                self._learn(code, printed)
            case KeyLabels(keys):
                for code, printed in keys.items():
                    self._learn(code, printed)

    def _learn(self, code: str, printed: str) -> None:
        if len(printed) == 1 and not code.startswith(("Digit", "Numpad", "Space")):
            self._printed[code] = printed.upper()

    def label(self, code: str) -> str:
        """Name a key for a hint."""
        known = self._printed.get(code) or _SIGNS.get(code)
        plain = code.removeprefix("Key").removeprefix("Digit").removeprefix("Arrow")
        return known or plain.replace("Numpad", "Num")
