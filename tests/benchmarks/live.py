"""Times a rollback and old rooms in Pyodide, times joining, and counts what a room sends.

python build.py bench live [--port PORT]
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from playwright.sync_api import sync_playwright

from speed.app.save.rooms import Rooms
from speed.app.save.save import Save
from speed.engine.rules import Rules
from speed.race.room.room import Membership
from speed_tools.site.builder import build, library
from speed_tools.site.servers import Servers
from speed_tools.site.sources import Sources
from tests.browser.chromium import PHONE, launch_options, wait_until_ready
from tests.browser.hosting import Host
from tests.browser.live.broker import Broker
from tests.browser.live.friends import NO_DIRECT_PATH
from tests.browser.player import button
from tests.race.room.network import Network
from tests.race.room.trials import EVEN, old_room, won

ROLLBACK_AIM_MS = 5
JOIN_AIM_S = 2
JOINS = 5
DEALS = 30
SETTLING_MS = 10_000
# Each device hears of the other's moves 200 ms late, and of its horizon four times a second.
PROGRAM = """
import json
from time import perf_counter
from speed.engine.rules import Rules
from speed.race.live.order import Order
from speed.race.record import PERSON, Setup

def rollbacks(seed, seats):
    setup = Setup(seed, Rules(seats=seats), (PERSON, PERSON, "noor", "otis")[:seats])
    orders, flying = [Order(setup, 0), Order(setup, 1)], []
    for now in range(0, 600_000, 50):
        for order in orders:
            order.advance(now)
            plays = order.deal.view(order.seat).plays() if now % 550 == 100 * order.seat else []
            if (plays and order.move(plays[0])) or now % 250 == 0:
                flying.append((now + 200, order.seat, order.logs[order.seat][:], now))
        while flying and flying[0][0] <= now:
            _, seat, log, horizon = flying.pop(0)
            order = orders[1 - seat]
            shown, began = order.deal, perf_counter()
            order.hear(seat, 0, log, len(log), horizon)
            order.advance(now)
            if order.deal is not shown:
                yield 1000 * (perf_counter() - began)
        if orders[0].winner is not None:
            return

print(json.dumps({n: sorted(t for seed in range(40) for t in rollbacks(seed, n)) for n in (2, 4)}))
"""
OLD_ROOMS = 20
OLD_ROOMS_PROGRAM = """
import json
from time import perf_counter
from speed.app.save import room_format
from speed.app.save.rooms import Rooms
from speed.app.save.save import Save
from speed.race.room import wire
from speed.race.room.people import Greeting
from speed.race.room.visit import Visit

best = {}

def timed(what, work):
    began = perf_counter()
    result = work()
    best[what] = min(best.get(what, 1e9), 1000 * (perf_counter() - began))
    return result

def open_largest(rooms):
    saved = rooms.known[0]
    visit = Visit(0, 1_800_000_000_000, 1, saved.membership, Greeting("Ann"))
    return visit.roster.people, rooms.with_room(saved.secret, visit.membership, 0).text

for _ in range(7):
    for module in (room_format, wire):
        for each in vars(module).values():
            getattr(each, "cache_clear", bool)()
    here = timed("reading", lambda: Save.read(SAVES[0]).value)
    timed("opening the largest", lambda: open_largest(here[Rooms]))
    for text, what in zip(SAVES[1:], ("later copies of all", "copies that all grew apart")):
        here, there = Save.read(SAVES[0]).value, Save.read(text).value
        timed(f"importing {what}", lambda: here.importing(there))
print(json.dumps(best))
"""


def time_rollbacks():
    missed = False
    for seats, times in json.loads(library(Sources.find()).run(PROGRAM)).items():
        middle, slow = times[len(times) // 2], times[len(times) * 99 // 100]
        print(f"{seats} seats, {len(times):,} rollbacks: median {middle:.2f} ms, p99 {slow:.2f} ms")
        missed |= slow > ROLLBACK_AIM_MS
    return missed


def time_old_rooms():
    """A person's two devices have the same twenty rooms, each at its largest."""
    copies = [Rooms()] * 3
    for number in range(OLD_ROOMS):
        room, secret = old_room((2, 2, 4, 8)[number % 4], number), f"{number:032x}"
        pair = list(room.members)[:2]
        phone, tablet, *_ = [each.id for each in room.members[pair[0]].browsers]
        played = won(room, pair, 1)
        states = [(phone, played), (tablet, won(played, pair, 2)), (tablet, won(room, pair, 3))]
        copies = [
            rooms.with_room(secret, Membership(browser, 1, state), number)
            for rooms, (browser, state) in zip(copies, states, strict=True)
        ]
    saves = [Save().with_section(each).text() for each in copies]
    times = json.loads(library(Sources.find()).run(f"SAVES = {saves!r}\n{OLD_ROOMS_PROGRAM}"))
    print(f"{OLD_ROOMS} old rooms, in {len(saves[0]) // 1000} kB:", end=" ")
    print(", ".join(f"{what} {ms:.0f} ms" for what, ms in times.items()))


def count_reports(people, seats):
    """Gives the reports and bytes a second of simulated people, in the lobby and then playing."""
    network = Network(people, person=EVEN).choose(rules=Rules(seats=seats))

    def count(activity):
        began = network.now
        for phone in network.phones:
            phone.sent.clear()
        activity()
        sent = [len(text.encode()) for phone in network.phones for text in phone.sent]
        seconds = (network.now - began) / 1000
        return len(sent) / seconds, sum(sent) / seconds

    for phone in network.phones:
        network.do(phone, "claim", None)  # As those who join an inviter's room have, by now.
    network.run(5000)
    idle = count(lambda: network.run(10_000))
    return idle, count(lambda: [network.start().finish() for _ in range(DEALS)])


def count_traffic(message_bytes):
    """Adds the sealed frame round each report, sized from a real message in a lobby of two."""
    rooms = {size: count_reports(*size) for size in ((2, 2), (8, 2), (8, 4))}
    reports, size = rooms[2, 2][0]
    frame = message_bytes - size / reports
    print(f"A frame adds {frame:.0f} bytes to a report")
    for (people, seats), rates in rooms.items():
        for what, (reports, size) in zip(("in the lobby", "playing"), rates, strict=True):
            print(f"A room of {people} with {seats} seats, {what}:", end=" ")
            print(f"{reports:.1f} messages and {size + reports * frame:,.0f} bytes a second")


def open_page(browser, url):
    page = browser.new_page(**PHONE, service_workers="block")
    page.add_init_script(NO_DIRECT_PATH)
    sent = []

    def note(data):
        sent.append(data)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.goto(url)
    wait_until_ready(page)
    return page, sent


def time_joins(browser, url):
    """Each friend is new, so the time includes downloading live play's script."""
    inviter, sent = open_page(browser, f"{url}#live")
    button(inviter, "Invite").click()
    link, times = inviter.locator("[data-invite]").inner_text(), []
    for number in range(JOINS):
        friend, _ = open_page(browser, link)
        began = time.perf_counter()
        button(friend, "Join").click()
        button(inviter, "Start").wait_for()
        friend.locator("#lobby .people li").first.wait_for()
        times.append(time.perf_counter() - began)
        if number < JOINS - 1:
            button(friend, "Back").click()
            button(inviter, "Start").wait_for(state="hidden")
            friend.close()
    print(f"Join to lobby: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")

    inviter.wait_for_timeout(SETTLING_MS)
    sent.clear()
    inviter.wait_for_timeout(SETTLING_MS)
    data = b"".join(sent)
    count_traffic(len(data) / data.count(b"speed-card-game/"))
    return max(times) > JOIN_AIM_S


def main():
    parser = argparse.ArgumentParser(prog="bench live", description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, help="of your own broker's WebSocket, on 127.0.0.1")
    port = parser.parse_args().port
    missed = time_rollbacks()
    time_old_rooms()
    with nullcontext() if port else Broker() as broker, tempfile.TemporaryDirectory() as folder:
        build(Path(folder), servers=Servers((f"ws://127.0.0.1:{port or broker.port}/",)))
        with Host(Path(folder)) as site, sync_playwright() as playwright:
            missed |= time_joins(playwright.chromium.launch(**launch_options()), site.url)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
