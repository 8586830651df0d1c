"""A simulated family's evenings in one room, and a ledger of their wins that the room never sees.

Its people have one to three devices each, and one device has a wrong clock. They wipe storage,
import each other's exports, say that they are somebody else, move the room and lose touch.
"""

import json
from collections import Counter
from functools import reduce
from typing import NamedTuple

from speed.app.save.rooms import Rooms
from speed.engine.rules import Rules
from speed.race.room.limits import LOST_MS
from speed.race.room.room import Membership
from speed.race.room.scores import Scores
from tests.race.room.network import NAMES, SECRET, WALL, Network, Phone, Weather

HOUR_MS = 3_600_000
WRONG_BY_HOURS = (12, -12, 24, -24, 3 * 8760, -3 * 8760)
_FLURRY_MS = 150


class Win(NamedTuple):
    evening: int
    winner: str | None
    losers: tuple[str, ...]


class Device(Phone):
    """A browser whose rooms go through the save's JSON between one visit and the next."""

    def __init__(self, owner, below):
        super().__init__(owner, Membership(), None)
        self.rooms, self.below, self._played_at = Rooms(), below, 0

    def _play(self, now):
        """Only results matter here, so it makes many plays at once, which takes few messages."""
        deal = self.visit.deal
        is_playing = deal and deal.seat is not None and deal.is_playing(now)
        if is_playing and abs(now - self._played_at) >= _FLURRY_MS:
            self._played_at = now
            for _ in range(5 + self.below(15)):
                if not (plays := deal.order.deal.view(deal.seat).plays()):
                    break
                self.visit.move(plays[0])


class Family:
    """`wrong` lists each figure on any screen that differed from the ledger."""

    def __init__(self, seed, people):
        self.network = network = Network(0, Weather(40, 30, 2, 2), seed)
        self.below, self.names = network.chance.below, NAMES[:people]
        self.devices = [
            Device(name, self.below) for name in self.names for _ in range(1 + self.below(3))
        ]
        self.unreliable = self.pick(self.devices)
        self.unreliable.wrong_by = self.pick(WRONG_BY_HOURS) * HOUR_MS
        self.secret, self.evening, self.came = SECRET, 0, set()
        self.owners, self.ledger = {}, {}
        """Whose each browser id really was, and by seed each win that any device showed."""
        self.seen, self.wrong = Counter(), []

    def pick(self, choices):
        return choices[self.below(len(choices))]

    def devices_of(self, name):
        return [each for each in self.devices if each.name == name]

    def spend_an_evening(self, deals):
        """Some come, each on any of their devices, and play through whatever happens."""
        network = self.network
        self.evening, self.came = self.evening + 1, set()
        network.now += self.pick([8, 13, 24, 24, 7 * 24]) * HOUR_MS
        if not self.below(10):
            self.unreliable.wrong_by = self.pick((0, *WRONG_BY_HOURS)) * HOUR_MS
        names = list(self.names)
        network.chance.shuffle(names)
        for name in names[: 2 + self.below(len(names) - 1)]:
            self.open(self.pick(self.devices_of(name)))
        mishaps = [self.arrive, self.reload, self.change_device, self.drop_out, self.split]
        mishaps += [self.heal, self.mistake, self.change_terms, self.say_who, self.say_who]
        for _ in range(deals):
            for device in network.open_phones:
                network.do(device, "ask")
            network.run(self.below(4000))
            if self.below(3):
                self.pick(mishaps)(self.pick(network.phones))
            self.play_out()
        self.heal()
        for device in [each for each in self.devices if each in self.came]:
            if device not in network.phones or device.visit.departure:
                self.open(device)  # With what it saw before it went, and any mistake to take back.
                self.put_right()
        self.put_right()
        self.check(network.open_phones, in_all=False)
        if not self.below(25):
            self.move()
        met = network.open_phones
        for device in network.phones[:]:
            self.close(device)
        if len(met) > 1 and not self.below(6):
            self.wipe(self.pick(met))
        if not self.below(6):
            own = self.devices_of(self.pick(self.names))
            self.export(self.pick(own), self.pick(own))

    def let_the_copies_meet(self):
        """Every device comes in turn while one stays, until all know everything. Then they look."""
        host, *guests = self.devices
        for is_last in (False, False, True):
            for guest in guests:
                self.open(host)
                self.open(guest)
                self.put_right()
                if is_last:
                    self.check([host, guest], in_all=True)
                self.close(guest)
        self.close(host)

    # What can happen

    def open(self, device, memo=None):
        self.close(device)
        saved = device.rooms.find(self.secret)
        device.saved, device.secret = saved.membership if saved else Membership(), self.secret
        self.network.phones.append(device)
        self.came.add(device)
        self.network.open(device, memo)
        self.owners[device.visit.browser] = device.name

    def close(self, device):
        if device not in self.network.phones:
            return None
        self.note_wins()
        self.take_in_old_links(device)
        rooms = device.rooms.with_room(device.secret, device.saved, self.wall(device))
        device.rooms = Rooms.read(json.loads(rooms.text))
        self.network.phones.remove(device)
        return self.network.kill(device)

    def arrive(self, _device):
        here = {each.name for each in self.network.phones}
        if others := [each for each in self.devices if each.name not in here]:
            self.open(self.pick(others))

    def reload(self, device):
        self.open(device, self.close(device))

    def change_device(self, device):
        self.close(device)
        self.open(self.pick(self.devices_of(device.name)))

    def drop_out(self, device):
        if len(self.network.phones) > 2:
            if self.below(2):
                self.network.do(device, "leave")
            self.close(device)

    def split(self, _device):
        self.seen["splits"] += 1
        for device in self.network.phones:
            device.group = self.below(2)

    def heal(self, _device=None):
        for device in self.devices:
            device.group = 0

    def change_terms(self, device):
        terms = {"rules": Rules(seats=self.pick([2, 2, 3, 4])), "first_to": 1 + self.below(3)}
        self.network.do(device, "change", device.visit.room.terms._replace(**terms))

    def mistake(self, device):
        """They say that they are somebody else, and may play on as them."""
        others = [each for each in device.visit.room.members if self.owners[each] != device.name]
        if others:
            self.seen["mistaken claims"] += 1
            self.network.do(device, "claim", self.pick(others))

    def say_who(self, device):
        """They take back any mistake, and claim any other person in the room who is them."""
        visit, name = device.visit, device.name
        profile = visit.room.people[visit.browser].profile
        if profile.same_as is not None and self.owners[profile.same_as] != name:
            self.network.do(device, "claim", None)
            return True
        selves = [each for each in visit.room.people.everyone if self.owners[each] == name]
        if self.owners[visit.me] != name or not (selves := [e for e in selves if e != visit.me]):
            return False
        self.seen["claims"] += 1
        says_also = visit.has_claimed and visit.room.people.can_take_in(visit.browser, selves[0])
        self.network.do(device, "claim_also" if says_also else "claim", selves[0])
        return True

    def wipe(self, device):
        """It has met the others under this link, but may have an old one's only copy of a win."""
        if len(device.rooms.known) > 1:
            others = [each for each in self.devices if each is not device]
            if wins_held_by(others) != wins_held_by(self.devices):
                self.seen["wipes withheld"] += 1
                return
            self.seen["wipes with an old link"] += 1
        self.seen["wipes"] += 1
        device.rooms = Rooms()

    def export(self, source, target):
        self.seen["imports"] += 1
        target.rooms = target.rooms.importing(Rooms.read(json.loads(source.rooms.text)))

    def move(self):
        """Those who are not there are sent the new link before they next come."""
        network, old = self.network, self.secret
        self.secret = f"{self.evening:032x}"
        self.seen["moves"] += 1
        mover = network.open_phones[0]
        network.do(mover, "move_to", self.secret, list(mover.visit.room.members))
        network.run(LOST_MS + 100, lambda: mover.visit.departure)
        for device in [each for each in network.phones if each.visit.new_secret]:
            wall, device.secret = self.wall(device), self.secret
            device.rooms = device.rooms.with_move(old, self.secret, device.saved, wall)
            device.saved = device.rooms.find(self.secret).membership

    # Keeping things going

    def wall(self, device):
        return WALL + self.network.now + device.wrong_by

    def play_out(self):
        """Anyone who is held up for long stops waiting, or leaves if they can't."""
        network = self.network
        for patience in range(8):
            if network.run(LOST_MS + 1000, network.is_ended):
                break
            for device in network.open_phones:
                network.do(device, "give_up" if patience < 7 else "leave")
        self.note_wins()

    def take_in_old_links(self, device):
        for old in device.rooms.under_old_links(device.secret, device.visit.room):
            self.network.do(device, "take_in", old.membership)
            device.rooms = device.rooms.without(old.secret, self.wall(device))

    def put_right(self):
        """Let everyone who is there catch up, and say who they are."""
        network = self.network

        def have_met():
            visits = [each.visit for each in network.phones if not each.visit.departure]
            is_in = all(each.state != "arriving" for each in visits) or len(visits) < 2
            return is_in and all(each.room == visits[0].room for each in visits)

        for turn in range(20):
            network.run(600)
            self.play_out()
            assert network.run(60_000, have_met)
            before = [each.visit.room for each in network.phones]
            for device in network.phones:
                self.take_in_old_links(device)
            in_turn = [*network.phones[turn % len(network.phones) :], *network.phones]
            has_said = any(self.say_who(each) for each in in_turn if not each.visit.departure)
            if not has_said and before == [each.visit.room for each in network.phones]:
                return
        raise AssertionError("They never settled who they are.")

    # The ledger

    def note_wins(self):
        for device in self.network.phones:
            for seed, (line_up, events) in device.results.items():
                names, seat = [self.owners[each] for each in line_up.browsers], events[-1].seat
                winner = names.pop(seat) if seat < len(names) else None
                win = Win(self.evening, winner, tuple(names))
                assert self.ledger.setdefault(seed, win) == win
            device.results.clear()
            device.sent.clear()

    def check(self, devices, *, in_all):
        """Compare each one's lobby, and its line in the list of rooms, with the ledger."""
        wins = [each for each in self.ledger.values() if each.winner]
        tonight = Counter(each.winner for each in wins if each.evening == self.evening)
        for device in devices:
            self.network.step(device)
            roster, room = device.visit.roster, device.visit.room
            truths = {"tonight": (roster.tonight.wins, tonight)}
            if in_all:
                ever = Counter(each.winner for each in wins)
                truths["in all"] = Counter({each.id: each.wins for each in roster.people}), ever
                pairs = Counter((each.winner, loser) for each in wins for loser in each.losers)
                truths["head to head"] = room.wins_over, pairs
            for what, (shown, truth) in truths.items():
                self.seen["screens checked"] += 1
                if self.by_name(shown, one_row_each=in_all) != truth:
                    self.wrong.append(
                        (self.evening, device.name, device.wrong_by, len(devices), what)
                    )

    def by_name(self, figures, *, one_row_each):
        named = Counter()
        for key, count in (+figures).items():
            name = tuple(map(self.owners.get, key)) if isinstance(key, tuple) else self.owners[key]
            named[name] = count + (0 if one_row_each else named[name])
        return named


def wins_held_by(devices):
    copies = [each.membership.room.scores for device in devices for each in device.rooms.known]
    return +reduce(Scores.merged, copies, Scores()).counts.wins


def live_through(seed, people, deals, evenings_apart=15):
    """Gives a family that has played at least this many deals."""
    family = Family(seed, people)
    while len(family.ledger) < deals:
        for _ in range(evenings_apart):
            if len(family.ledger) < deals:
                family.spend_an_evening(2 + family.below(10))
        family.let_the_copies_meet()
    return family
