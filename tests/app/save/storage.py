"""A stand-in for one site's localStorage and the tabs that share it."""

from speed.app.save.ladder import Ladder
from speed.app.save.store import Store


class Storage:
    def __init__(self, held=None):
        self.held = dict(held or {})
        self.full = False
        self.tabs = []

    def open(self):
        tab = Tab(self)
        self.tabs.append(tab)
        tab.run_effects()
        return tab

    def settle(self):
        """Let every tab write and hear until all is quiet. Tabs that never agree fail the test."""
        for _ in range(50):
            if not any(tab.effects or tab.events for tab in self.tabs):
                return
            for tab in self.tabs:
                tab.run_effects()
                tab.hear()
        raise AssertionError("the tabs keep overwriting each other")

    def write(self, key, value, writer=None):
        if self.held.get(key) == value:
            return
        if value is None:
            del self.held[key]
        else:
            self.held[key] = value
        for tab in self.tabs:
            if tab is not writer:
                tab.events.append((key, value))


class Tab:
    def __init__(self, storage):
        self.storage = storage
        self.effects = []
        self.events = []
        self.notices = []
        self.asked = []
        self.store = Store(dict(storage.held), self._do, self.notices.append)

    def _do(self, name, **fields):
        if name == "store":
            self.effects.append(fields)
        else:
            self.asked.append(name)

    def win(self, table, stars=1, ms=30_000):
        self.store.put(self.store[Ladder].with_win(table, stars, ms))
        self.run_effects()

    def stars(self):
        return [self.store[Ladder].stars(table) for table in range(1, 7)]

    def run_effects(self):
        """As the shim does: the whole batch runs before any answer arrives."""
        while self.effects:
            batch, self.effects = self.effects, []
            answers = []
            for effect in batch:
                key = effect["key"]
                held = self.storage.held.get(key)
                if effect.get("expect", held) != held:
                    answers.append((self.store.changed, key, held))
                elif self.storage.full:
                    answers.append((self.store.failed, key))
                else:
                    self.storage.write(key, effect["value"], self)
                    if effect.get("confirm"):
                        answers.append((self.store.changed, key, effect["value"]))
            for answer, *arguments in answers:
                answer(*arguments)

    def hear(self):
        while self.events:
            self.store.changed(*self.events.pop(0))
            self.run_effects()
