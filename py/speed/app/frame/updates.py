"""What the service worker has to say."""

from speed.app.save.store import Store
from speed.app.shim.effects import Browser, TakeUpdate
from speed.app.shim.messages import Message, OfflineReady, UpdateReady


class Updates:
    """Knows whether the game is cached, and holds a newer version back until it is asked for."""

    def __init__(self, browser: Browser, store: Store) -> None:
        self.offline_ready = False
        self._browser, self._store = browser, store
        self._waiting = False

    def hear(self, message: Message) -> None:
        """Note the worker's news."""
        self.offline_ready |= isinstance(message, OfflineReady)
        self._waiting |= isinstance(message, UpdateReady)

    def take(self) -> None:
        """Reload into the newer version, unless that would lose what could not be saved."""
        if self._waiting and not self._store.trouble:
            self._waiting = False
            self._browser.do(TakeUpdate())
