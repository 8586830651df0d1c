"""The Settings screen: preferences, and the save as a file."""

from dataclasses import replace
from typing import Any

from speed.app.page import Page
from speed.app.save.document import MAX_BYTES
from speed.app.save.ladder import MOST_STARS, TABLE_COUNT, Ladder
from speed.app.save.readers import UnreadableError
from speed.app.save.settings import MOTIONS, SLOWDOWNS
from speed.app.scene import Part, optional, text
from speed.app.screen import Screen
from speed.app.settings.keys import KeysScreen
from speed.app.settings.reset import ResetScreen

_SWITCHES = ("sound", "vibration", "four_colour")
_BUZZ_MS = 40


class SettingsScreen(Screen):
    """Every change is saved at once."""

    name = "settings"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.came_from = page.screen if page.screen.name == "paused" else None
        self._focus = super().focus()
        self._outcome = ""
        self._refused = False

    def contents(self) -> Part:
        settings, store = self.page.settings, self.page.store
        return {
            **{f".{name}": {"checked": getattr(settings, name)} for name in _SWITCHES},
            **{f".motion-{each}": {"checked": each == settings.motion} for each in MOTIONS},
            **{f".slowdown-{each}": {"checked": each == settings.slowdown} for each in SLOWDOWNS},
            ".earned": text(f"{store[Ladder].total_stars} of {TABLE_COUNT * MOST_STARS} stars"),
            ".trouble": optional(store.trouble or ""),
            ".safe": {"hidden": bool(store.trouble)},
            ".file": {"data-limit": MAX_BYTES},
            ".outcome": {"text": self._outcome, "data-refused": self._refused},
            ".aside": {"hidden": not store.kept_aside},
        }

    def focus(self) -> str:
        return self._focus

    def press(self, action: str, value: Any) -> None:
        page = self.page
        match action:
            case "keys":
                self._open(KeysScreen(page, self))
            case "reset":
                self._open(ResetScreen(page, self, self._erase))
            case "motion":
                self._change(motion=value)
            case "slowdown":
                self._change(slowdown=int(value))
            case "export":
                page.do("download", name="speed-save.json", text=page.store.export())
                self._report("Exported as speed-save.json.")
            case "import":
                self._import(value)
            case "aside":
                for number, kept in enumerate(page.store.kept_aside, 1):
                    page.do("download", name=f"speed-save-kept-aside-{number}.json", text=kept)
            case _ if action in _SWITCHES:
                self._change(**{action: bool(value)})
                self._demonstrate(action)

    def _open(self, screen: Screen) -> None:
        # On the way back, the focus returns to the button that was pressed.
        self._focus = f'#settings [data-press="{screen.name}"]'
        self.page.show(screen)

    def _erase(self) -> None:
        self.page.store.reset()
        self.came_from = None  # A paused deal goes with the rest.
        self._report("Your progress has been reset.")

    def _change(self, **changes: Any) -> None:
        self.page.store.put(replace(self.page.settings, **changes))

    def _demonstrate(self, switch: str) -> None:
        if switch == "sound":
            self.page.sound("go")
        elif switch == "vibration":
            self.page.vibrate(_BUZZ_MS)

    def _import(self, file: bytes) -> None:
        try:
            added = self.page.store.merge_file(file)
        except UnreadableError as problem:
            self._report(f"That file can’t be imported: {problem}. Nothing changed.", refused=True)
        else:
            self._report(
                "Imported, and merged with your progress here."
                if added
                else "You already have everything in that file."
            )

    def _report(self, outcome: str, *, refused: bool = False) -> None:
        self._outcome, self._refused = outcome, refused
        self.page.announce(outcome)
