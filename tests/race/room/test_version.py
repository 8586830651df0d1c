"""Every device runs the referee and the rivals, so sites that differ must not play together."""

from binascii import crc32
from dataclasses import fields, replace

from speed.engine.chance import Chance
from speed.engine.events import Bounced, Redealt
from speed.engine.moves import Call, Draw, Play
from speed.engine.rules import CLASSIC_RULES, JAPANESE_RULES, STANDARD_RULES, VARIANTS, Rules
from speed.race.live.order import Order
from speed.race.record import PERSON, Setup
from speed.race.room import limits
from speed.race.seating import start_race
from speed.rivals.cast import REGULARS

HOUSE_RULES = replace(CLASSIC_RULES, seats=3, jokers=True, doubles=True, no_wrap=True, handicap=3)
ALL_RULES = (
    STANDARD_RULES,
    HOUSE_RULES,
    JAPANESE_RULES,
    replace(JAPANESE_RULES, draw_by_hand=True),
)


def rivals_play(seed, rules):
    race = start_race(Setup(seed, rules, (REGULARS[seed].id,) * rules.seats))
    race.advance(10**6)
    return race.deal


def people_play(seed, rules):
    """They move in the same millisecond, hear of each other late, and often get it wrong."""
    chance, setup = Chance(seed, 9), Setup(seed, rules, (PERSON,) * rules.seats)
    orders = [Order(setup, seat) for seat in range(rules.seats)]
    for now in range(0, 40_000, 125):
        for seat, order in enumerate(orders):
            order.advance(now)
            guess = Play(chance.below(5), chance.below(rules.seats))
            moves = [*order.deal.view(seat).plays() * 4, guess, Draw(), Call()]
            order.move(moves[chance.below(len(moves))])
        if now % 375 == 0:
            for seat, sender in enumerate(orders):
                for order in orders:
                    order.hear(seat, 0, sender.logs[seat], len(sender.logs[seat]), now)
    return orders[0].deal


def nobody_plays():
    race = start_race(Setup(1, STANDARD_RULES, (PERSON, PERSON)))
    race.advance(100_000)
    return race.deal


def test_the_version_changes_with_anything_that_devices_must_do_alike():
    deals = [rivals_play(seed, rules) for seed in range(len(REGULARS)) for rules in ALL_RULES]
    deals += [people_play(seed, rules) for seed in range(3) for rules in ALL_RULES]
    deals.append(nobody_plays())
    events = [event for deal in deals for event in deal.events]
    bounces = {event.why for event in events if isinstance(event, Bounced)}
    assert bounces == {"misplay", "lost-race", "wrong-pile"}
    assert any(isinstance(event, Redealt) for event in events)

    ties = [seat.tied_until for deal in deals for seat in deal.seats]
    choices = [[field.name for field in fields(Rules)], [*VARIANTS], [each.id for each in REGULARS]]
    checksum = crc32(repr((events, ties, choices)).encode())
    assert (limits.VERSION, checksum) == (4, 1019204438)
