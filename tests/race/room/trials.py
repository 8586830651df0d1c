"""Single deals between whole devices, each under one hardship, for tests and `bench fairness`."""

from bisect import bisect_right
from functools import partial
from itertools import combinations

from speed.engine.chance import SEEDS, Chance
from speed.engine.deal import Deal
from speed.engine.rules import STANDARD_RULES, Rules
from speed.race.race import Race
from speed.race.room.evening import MINUTE_MS, Clocks
from speed.race.room.outcomes import JUDGED_ON, Outcome
from speed.race.room.people import Greeting, Profile
from speed.race.room.room import Room
from speed.race.room.scores import SHEETS_KEPT
from speed.race.room.sheets import Sheet, Table
from speed.race.room.terms import Terms
from speed.race.room.totals import MOST_BATCHES, SHEETS_A_BATCH
from speed.race.room.turns import deal_to, sheet_for
from speed.race.seating import seat_rival
from speed.rivals.person import person_at
from tests.race.room.network import NAMES, WALL, Network, Weather

EVEN = partial(person_at, 500)
SLEEP_MS = 1200
BURST_MS = 1500
CALM_MS = 4000
DAY = 24 * 60


class LopsidedNetwork(Network):
    """One phone sends in 20 ms and hears in 200, until both find a direct path of 10 ms."""

    is_direct = False

    def takes(self, sender, receiver):
        return 10 if self.is_direct else 20 if sender is self.phones[0] else 200


class BurstyNetwork(Network):
    """Each phone's way up and way down by turns is calm, and holds everything back for a burst."""

    def __init__(self, *details):
        self._changes = {}
        super().__init__(*details)

    def takes(self, sender, receiver):
        at_broker = self._let_through((sender, "up"), self.now) + 20
        return self._let_through((receiver, "down"), at_broker) + 20 - self.now

    def _let_through(self, way, time):
        changes = self._changes.setdefault(way, [0])
        while changes[-1] <= time:
            changes.append(changes[-1] + self.chance.below(CALM_MS))
            changes.append(changes[-1] + self.chance.below(BURST_MS))
        ends = bisect_right(changes, time)
        return time if ends % 2 else changes[ends]


def sleeper_wins(seed, *, seat, with_clock):
    """Says whether a player wins whose device sleeps."""
    network = Network(2, Weather(40, 20), seed, EVEN).start()
    network.run(network.chance.below(5000))
    network.sleep(network.players[seat], SLEEP_MS, with_clock=with_clock)
    return network.finish().winner == seat


def lopsided_wins(seed):
    """Says whether the phone that sends quickly wins, if the path goes direct after a second."""
    network = LopsidedNetwork(2, None, seed, EVEN).start()
    network.run(1000)
    network.is_direct = True
    return network.finish().winner == network.phones[0].deal.seat


def dealer_wins(seed, delay):
    return Network(2, Weather(delay), seed, EVEN).start().finish().winner == 0


def stalls(seed):
    """Says whether a deal of four people needs a second count, under bursts."""
    network = BurstyNetwork(4, None, seed, EVEN).choose(rules=Rules(seats=4)).start()
    network.finish()
    return network.players[0].deal.leg.number > 1


def dealt(room, browsers, seed, minute=0, *, continues=True):
    """Gives the line-up that the first of these browsers would deal, with every clock right."""
    last = room.scores.sheets[-1] if continues and room.scores.sheets else None
    clocks = Clocks(browsers[0], dict.fromkeys(browsers, minute))
    return deal_to(room, browsers, seed, sheet_for(room, last, clocks, seed))


def won(room, browsers, seed, minute=0):
    """Gives the room once the first of these browsers has won a deal, on a new sheet."""
    room, deal = room.folded(), Deal(1)
    deal.winner = 0
    return room.after_result(dealt(room, browsers, seed, minute, continues=False), deal)


def old_room(people, seed=0, deals_an_evening=20):
    """Gives a room as large as years of play make it, whose people have had four browsers each."""
    chance, room = Chance(seed), Room()
    browsers = [[chance.below(SEEDS.stop) for _ in range(4)] for _ in range(people)]
    for name, own in zip(NAMES, browsers, strict=False):
        for browser in own:
            same_as = None if browser == own[0] else own[0]
            profile = Profile(0, Greeting(name, "heart", "red"), 1, same_as, is_sure=True)
            room = room.with_profile(browser, profile, WALL).with_place(browser, WALL)
    sheets = []
    for day in range(-SHEETS_KEPT - 219, 0):
        minute, here = WALL // MINUTE_MS + day * DAY, [own[chance.below(4)] for own in browsers]
        tables = {}
        for _ in range(deals_an_evening):
            chance.shuffle(here)
            tables.setdefault(tuple(sorted(here[:2])), [0, 0, 0])[chance.below(2)] += 1
        wins = tuple(Table(pair, tuple(tables[pair])) for pair in sorted(tables))
        clocks = tuple((each, 0) for each in sorted(here)[2:])  # Those who watched the first deal.
        sheet_id = chance.below(SEEDS.stop)
        sheets.append(Sheet(minute * MINUTE_MS, sheet_id, minute, minute, clocks, wins))
    # Ten years have filled the receipts. The sheets that they are for would only raise the counts.
    for nth in range(MOST_BATCHES):
        ids = [chance.below(SEEDS.stop) for _ in range(SHEETS_A_BATCH)]
        blank = [Sheet(1 + nth, each, 0, 0) for each in ids]
        room = room.merged([room.scores.totals.with_sheets(blank, room.people)])
    room = room.merged(sheets[:-19]).folded().merged(sheets[-19:])
    for nth, pair in enumerate(combinations([own[-1] for own in browsers], 2), 1):
        room = room.merged([Outcome(sheets[-1].stamp + nth, pair, 1, 0, (), (10,) * JUDGED_ON)])
    return room


def slower_wins(seed, deals, rules=STANDARD_RULES):
    """Says of each deal whether a 1.5 s player beats a 0.7 s one, if they take every handicap."""
    chance, paces = Chance(seed), {1: 700, 2: 1500}
    room = Room().with_place(1, 0).with_place(2, 0).under(Terms(rules), 0)
    for _ in range(deals):
        line_up = dealt(room, list(paces), chance.below(SEEDS.stop))
        setup = line_up.setup
        people = {
            seat: seat_rival(partial(person_at, ms), setup.seed, seat)
            for seat, ms in enumerate(paces.values())
        }
        race = Race(Deal(setup.seed, setup.rules), people)
        race.advance(10**7)
        yield race.deal.winner == 1
        room = room.after_result(line_up, race.deal)
        if offer := room.handicap_offer(*paces):
            room = room.under(room.terms.with_handicap(offer), 0)
