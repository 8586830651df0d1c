"""The screen on which keys are changed: press a job, then the key for it."""

from typing import Any

from speed.app.frame.feedback import Feedback
from speed.app.frame.keyboard import Keyboard
from speed.app.frame.screen import Screen
from speed.app.save.settings import Keys, Settings, is_playable
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text
from speed.words import N_, _, sentences

_HOW = N_("Choose a key to change, then press the new one.")
_BROWSERS_KEYS = ("Tab", "ShiftLeft", "ShiftRight")
_JOBS = (
    (N_("Card {number}"), N_("Pile {number}"), N_("Draw"), N_("Call")),
    (
        N_("Second player’s card {number}"),
        N_("Second player’s pile {number}"),
        N_("Second player’s draw"),
        N_("Second player’s call"),
    ),
)


def _jobs(settings: Settings) -> dict[str, str]:
    """Name the job of each key."""
    jobs = {settings.pause_key: _("Pause")}
    for (card, pile, draw, call), keys in zip(_JOBS, settings.keys, strict=True):
        jobs |= {code: _(card).format(number=nth) for nth, code in enumerate(keys.slots, 1)}
        jobs |= {code: _(pile).format(number=nth) for nth, code in enumerate(keys.piles, 1)}
        jobs |= {keys.draw: _(draw), keys.call: _(call)}
    return jobs


class KeysScreen(Screen):
    """Choosing a key that is taken swaps the two jobs, so no job is ever left without one."""

    name = "keys"

    def __init__(self, store: Store, keyboard: Keyboard, feedback: Feedback) -> None:
        self._store, self._keyboard, self._feedback = store, keyboard, feedback
        self._changing: str | None = None
        self._prompt = _(_HOW)

    def contents(self) -> Part:
        settings = self._store[Settings]
        first, second = settings.keys
        return {
            ".first": self._person(first) | {".pause": self._caps(settings.pause_key)},
            ".second": self._person(second),
            ".prompt": text(self._prompt),
        }

    def press(self, action: str, value: Any) -> None:
        if action == "standard":
            self._store.put(self._store[Settings].with_standard_keys())
            self._say(_("The standard keys are back."))
        elif action != "change":
            super().press(action, value)
        elif value == self._changing:
            self._say(_(_HOW))
        else:
            job = _jobs(self._store[Settings])[value]
            self._say(_("{job}: press a key, or Esc to cancel.").format(job=job), value)

    def key(self, code: str) -> bool:
        if self._changing is None:
            return False
        if code in _BROWSERS_KEYS or code == "Escape":
            self._say(_(_HOW))
            return code == "Escape"
        if is_playable(code):
            self._assign(self._changing, code)
        else:
            self._say(_("That key can’t be used. Try a letter, number or arrow."), self._changing)
        return True

    def _assign(self, old: str, new: str) -> None:
        label = self._keyboard.label
        self._store.put(self._store[Settings].with_key(old, new))
        jobs = _jobs(self._store[Settings])
        moved = [code for code in dict.fromkeys((new, old)) if code in jobs]
        now = _("{job} is now {key}.")
        self._say(sentences(*(now.format(job=jobs[code], key=label(code)) for code in moved)))

    def _say(self, prompt: str, changing: str | None = None) -> None:
        self._prompt, self._changing = prompt, changing
        self._feedback.announce(prompt)

    def _person(self, keys: Keys) -> Part:
        left, right = map(self._keyboard.label, keys.for_piles(2))
        return {
            ".slots": self._caps(*keys.slots),
            ".piles": self._caps(*keys.piles),
            ".two-piles": text(
                _("With two piles, {left} is the left and {right} the right.").format(
                    left=left, right=right
                )
            ),
            ".draw": self._caps(keys.draw),
            ".call": self._caps(keys.call),
        }

    def _caps(self, *codes: str) -> Part:
        jobs, label = _jobs(self._store[Settings]), self._keyboard.label
        caps = [
            {
                "text": label(code),
                "data-value": code,
                "aria-label": _("{job}: {key}").format(job=jobs[code], key=label(code)),
                "aria-pressed": "true" if code == self._changing else "false",
                "data-long": len(label(code)) > 1,
            }
            for code in codes
        ]
        return {"items": caps}
