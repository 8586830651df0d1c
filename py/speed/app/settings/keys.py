"""The screen on which keys are changed: press a job, then the key for it."""

from typing import Any

from speed.app.page import Page
from speed.app.save.settings import Keys, Settings, is_playable
from speed.app.scene import Part, text
from speed.app.screen import Screen

_PERSONS = ("", "second player’s ")
_HOW = "Choose a key to change, then press the new one."
_BROWSERS_KEYS = ("Tab", "ShiftLeft", "ShiftRight")


def _jobs(settings: Settings) -> dict[str, str]:
    """Name the job of each key."""
    jobs = {settings.pause_key: "pause"}
    for whose, keys in zip(_PERSONS, settings.keys, strict=True):
        jobs |= {code: f"{whose}card {number}" for number, code in enumerate(keys.slots, 1)}
        jobs |= {code: f"{whose}pile {number}" for number, code in enumerate(keys.piles, 1)}
        jobs |= {keys.draw: f"{whose}draw", keys.call: f"{whose}call"}
    return jobs


class KeysScreen(Screen):
    """Choosing a key that is taken swaps the two jobs, so no job is ever left without one."""

    name = "keys"

    def __init__(self, page: Page, opener: Screen) -> None:
        super().__init__(page)
        self._opener = opener
        self._changing: str | None = None
        self._prompt = _HOW

    def contents(self) -> Part:
        settings = self.page.settings
        first, second = settings.keys
        return {
            ".first": self._person(first) | {".pause": self._caps(settings.pause_key)},
            ".second": self._person(second),
            ".prompt": text(self._prompt),
        }

    def back(self) -> None:
        self.page.show(self._opener)

    def press(self, action: str, value: Any) -> None:
        page = self.page
        if action == "standard":
            page.store.put(page.settings.with_standard_keys())
            self._say("The standard keys are back.")
        elif value == self._changing:
            self._say(_HOW)
        else:
            self._say(f"Press a key for {_jobs(page.settings)[value]}, or Esc to cancel.", value)

    def key(self, code: str) -> bool:
        if self._changing is None:
            return super().key(code)
        if code in _BROWSERS_KEYS or code == "Escape":
            self._say(_HOW)
            return code == "Escape"
        if is_playable(code):
            self._assign(self._changing, code)
        else:
            self._say("That key can’t be used. Try a letter, number or arrow.", self._changing)
        return True

    def _assign(self, old: str, new: str) -> None:
        page, label = self.page, self.page.keyboard.label
        page.store.put(page.settings.with_key(old, new))
        jobs = _jobs(page.settings)
        moved = [code for code in dict.fromkeys((new, old)) if code in jobs]
        self._say(" ".join(f"{jobs[code].capitalize()} is now {label(code)}." for code in moved))

    def _say(self, prompt: str, changing: str | None = None) -> None:
        self._prompt, self._changing = prompt, changing
        self.page.announce(prompt)

    def _person(self, keys: Keys) -> Part:
        left, right = map(self.page.keyboard.label, keys.for_piles(2))
        return {
            ".slots": self._caps(*keys.slots),
            ".piles": self._caps(*keys.piles),
            ".two-piles": text(f"With two piles, {left} is the left and {right} the right."),
            ".draw": self._caps(keys.draw),
            ".call": self._caps(keys.call),
        }

    def _caps(self, *codes: str) -> Part:
        jobs, label = _jobs(self.page.settings), self.page.keyboard.label
        caps = [
            {
                "text": label(code),
                "data-value": code,
                "aria-label": f"{jobs[code].capitalize()}: {label(code)}",
                "aria-pressed": "true" if code == self._changing else "false",
                "data-long": len(label(code)) > 1,
            }
            for code in codes
        ]
        return {"items": caps}
