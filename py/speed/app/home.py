"""The title screen. The page shows it before Python has started."""

from speed.app.scene import Part
from speed.app.screen import Screen


class HomeScreen(Screen):
    """Its buttons are plain routes."""

    name = "home"

    def contents(self) -> Part:
        waiting = self.page.store.kept_deal is not None
        return {
            "data-deal-waiting": waiting,
            ".offline": {"data-shown": self.page.offline_ready},
        }

    def key(self, code: str) -> bool:
        return False
