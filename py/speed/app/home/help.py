"""How to play."""

from speed.app.frame.keyboard import Keyboard
from speed.app.frame.screen import Screen
from speed.app.save.settings import Settings
from speed.app.save.store import Store
from speed.app.shim.scene import Part, text


def key_names(settings: Settings, keyboard: Keyboard) -> dict[str, str]:
    """Name the keys for each job that How to play lists, such as "card keys 1"."""
    names = {"pause key": keyboard.label(settings.pause_key)}
    for person, keys in enumerate(settings.keys, 1):
        jobs = {
            "card keys": keys.slots,
            "pile keys": keys.for_piles(2),
            "all pile keys": keys.piles,
            "draw key": (keys.draw,),
            "call key": (keys.call,),
        }
        for job, codes in jobs.items():
            names[f"{job} {person}"] = " ".join(map(keyboard.label, codes))
    return names


class HelpScreen(Screen):
    """Its text is in the HTML, with the standard keys until this puts in the player's own."""

    name = "help"
    is_dialog = True

    def __init__(self, store: Store, keyboard: Keyboard, *, has_relay: bool) -> None:
        self._store, self._keyboard, self._has_relay = store, keyboard, has_relay

    def scene(self) -> Part:
        names = key_names(self._store[Settings], self._keyboard)
        keys = {f".{job.replace(' ', '-')}": text(name) for job, name in names.items()}
        contents = {
            ".controls": {job: keys[job] for job in (".card-keys-1", ".pile-keys-1")},
            ".keys": keys,
            ".pausing": {".pause-key": keys[".pause-key"]},
        }
        return {"#help": {"open": True, ".apart": {"hidden": not self._has_relay}, **contents}}

    def focus(self) -> str:
        return "#help .pages"
