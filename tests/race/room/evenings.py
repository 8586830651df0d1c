"""The steps of an evening in a room, for tests that follow one from day to day."""

from speed.race.room.room import Membership, Room
from speed.race.room.terms import Terms
from tests.race.room.family import HOUR_MS, Device
from tests.race.room.network import NAMES, WALL, Network


def gather(people):
    """Gives a room that Ann has made, with everyone in its lobby."""
    network, made = Network(0), Room().with_place(1, WALL).under(Terms(), WALL)
    for name in NAMES[:people]:
        network.phones.append(Device(name, network.chance.below))
        network.phones[-1].saved = Membership(1, room=made) if name == "Ann" else Membership()
        network.open(network.phones[-1])
        network.settle()
    network.run(500)
    return network


def figures(phone, which):
    return {each.greeting.name: getattr(each, which) for each in phone.visit.roster.people}


def play(network):
    """Gives the name of whoever wins one more deal."""
    network.start()
    return network.players[network.finish().winner].name


def next_day(network, *come):
    for phone in network.open_phones:
        network.kill(phone)
    network.now += 24 * HOUR_MS
    for phone in come:
        network.open(phone)
    network.settle().run(2000)


def copy_of(network, phone):
    """Gives a second device with the same storage, as a restored backup has."""
    network.phones.append(Device(phone.name, network.chance.below))
    network.phones[-1].saved = phone.saved
    return network.phones[-1]
