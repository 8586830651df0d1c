"""The monkey, with a hand on each of three friends' devices and on the network between them."""

from speed.app.save.replays import Replays
from speed.match.codec import decode
from tests.app.live.friends import LiveTab, Relay
from tests.app.monkey import Monkey, Owned


class LiveMonkey(Monkey):
    """It also checks that no two devices ever keep different stories of one deal."""

    def __init__(self, seed):
        super().__init__(seed)
        self.relay = Relay(self.dice.choice([10, 80, 250]), seed)
        self.tab, *_ = [LiveTab(self.relay) for _ in range(3)]
        self.invitation = "#join=0"
        self.records = {}

    def check(self, before):
        super().check(before)
        for tab in self.relay.tabs:
            for deal in tab.store[Replays].recent[:1]:
                if deal.heading.startswith("live") and deal.record not in self.records.values():
                    seed = decode(deal.record).setup.seed
                    assert self.records.setdefault(seed, deal.record) == deal.record
        self.tab = self.dice.choice(self.relay.tabs) if not self.dice.randrange(4) else self.tab
        if not self.tab.shown:
            self.tab.show(True)
        if not self.tab.page.controls():
            super().check(Owned.of(self.tab))

    def go_home(self):
        for tab in self.relay.tabs:
            tab.leave()
            assert (tab.name, tab.secret, tab.memo) == ("home", None, None)

    def gather(self):
        host, *guests = self.dice.sample(self.relay.tabs, self.dice.choice([2, 3]))
        host.enter("#live")
        if host.name == "question":
            host.press("lose")
        host.press("invite")
        self.relay.wait(self.relay.delay)
        host.press("terms")
        host.press("seats", str(self.dice.randint(1 + len(guests), 4)))
        host.back()
        self.invitation = host.invitation
        for guest in guests:
            guest.enter(self.invitation)
            if guest.name == "join":
                guest.press("join")
            if guest.name == "question":
                guest.press("lose")
        self.relay.wait(1500)

    def go_on(self):
        """Everyone presses whatever leads to the next deal, and they play some or all of it."""
        wanted = {"go-on", "onward", "resume"}
        for tab in self.relay.tabs:
            tab.online = True
            if not tab.shown:
                tab.show(True)
            for control in tab.page.controls() if tab.link else ():
                if control.get("data-press") in wanted:
                    tab.click(control)
                    break
        self.relay.wait(4000)
        for _ in range(self.dice.choice([3, 150])):
            if not (playing := [t for t in self.relay.tabs if t.name == "playing" and t.link]):
                break
            self.dice.choice(playing).play()
            self.relay.wait(150)

    def link(self):
        self.tab.enter(self.dice.choice(["#live", self.invitation, self.invitation]))

    def wait(self):
        self.relay.wait(self.dice.choice([30, 700, 700, 2200, 5000]))

    def hide(self):
        self.dice.choice(self.relay.tabs).show(False)

    def lose_the_network(self):
        self.tab.online = not self.tab.online

    def reload(self):
        self.tab = self.tab.reload()

    ACTIONS = {  # noqa: RUF012
        Monkey.press: 14,
        Monkey.key: 3,
        Monkey.touch_the_table: 2,
        Monkey.back: 3,
        gather: 3,
        go_on: 8,
        link: 2,
        wait: 8,
        hide: 2,
        lose_the_network: 2,
        reload: 3,
    }
