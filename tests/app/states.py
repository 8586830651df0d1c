"""Ways into the states in which a screen shows its rarer controls. Each gives a tab."""

from speed.analysis.weaknesses import Weakness
from speed.app.live.connection import RELAY_MS
from speed.app.play.quick_touch import DEALS
from tests.analysis.pupils import Traits
from tests.app.driver import Tab
from tests.app.guests import HAL, WHEEL
from tests.app.ladder.climber import lose_twice, starred
from tests.app.learner import follow
from tests.app.live.friends import SETTLE_MS, SHORT, LiveTab, Relay
from tests.app.practised import practised
from tests.app.scores.chat import from_sam, reviews_latest

DAY = 24 * 3_600_000
STATES = []


def state(way):
    STATES.append(way)
    return way


def at(route, tab):
    tab.go(route)
    return tab


def playing(link, tab=None):
    tab = tab or Tab()
    tab.enter(link)
    tab.start()
    return tab


def won(link, tab=None):
    tab = playing(link, tab)
    tab.play_out(pace=400)
    return tab


def lost(link, tab=None):
    tab = playing(link, tab)
    tab.lose()
    return tab


@state
def newcomer():
    return Tab(guests=[HAL], language={"others": {"es": "Español"}})


@state
def champion():
    return starred(3, 3, 3, 3, 3, 3)


@state
def with_prizes_to_wear():
    return at("outfit", champion())


@state
def with_a_deal_waiting():
    tab = playing("#table=1")
    tab.wait(3000)
    return at("home", tab)


@state
def offered_a_deal_while_one_waits():
    tab = with_a_deal_waiting()
    tab.enter("#table=2")
    return tab


@state
def offered_quick_touch():
    return lost("#table=1", starred(3, tapping={"deals": DEALS, "settled": False}))


@state
def offered_a_head_start():
    tab = at("tables", lose_twice(starred(1)))
    tab.press("table", "1")
    return tab


@state
def sent_to_spar():
    tab = lose_twice(lose_twice(Tab()))
    return at("tables", tab)


@state
def after_a_win():
    return won("#table=1", starred(3))


@state
def with_a_replay():
    return at("replays", lost("#table=1"))


@state
def reviewing_two_people():
    tab = won("#table=1&people=2&handicap=-10")
    tab.press("review")
    return tab


@state
def after_the_daily_deal():
    return at("daily", lost("#daily"))


@state
def with_a_friends_daily_score():
    return at("daily", won(from_sam(400, "#daily")))


@state
def at_a_link_that_has_been_played():
    tab = won(link := from_sam())
    tab.enter(link)
    return tab


@state
def reviewing_a_friends_link():
    return reviews_latest(won(from_sam()))


@state
def with_yesterdays_daily_deal_waiting():
    tab = playing("#daily")
    tab.press("pause")
    tab.wall += DAY
    return at("daily", tab)


@state
def in_a_sprint():
    return playing("#sprint")


@state
def in_a_paused_sprint():
    tab = in_a_sprint()
    tab.press("pause")
    return tab


@state
def with_a_best_sprint():
    tab = won("#sprint")
    tab.enter("#sprint")
    return tab


@state
def with_a_weakness():
    return at("progress", practised(Traits(600, Weakness("pile", 1))))


@state
def at_the_end_of_the_lesson():
    return follow(at("lesson", Tab()))


@state
def without_a_guests_pack():
    tab = at("tables", newcomer())
    tab.press("guest", "guest:hal")
    tab.send("pack", wheel=WHEEL, cause="network")
    return tab


@state
def with_an_unreadable_save():
    return at("settings", Tab(storage={"save": "{"}))


@state
def after_a_crash():
    tab = Tab()
    tab.may_crash = True
    tab.shell.stack.routes["tables"] = lambda: 1 / 0
    return at("tables", tab)


@state
def about_to_invite():
    return LiveTab(Relay(), "#live")


@state
def invited():
    relay = Relay()
    return LiveTab(relay, relay.invite().invitation)


@state
def with_a_friend():
    return Relay().pair()[0]


@state
def with_a_room_to_go_back_to():
    tab = with_a_friend()
    tab.back()
    return tab


@state
def in_a_second_browser():
    relay = Relay()
    return relay.join(relay.pair()[0].invitation, "Ben")


@state
def between_the_deals_of_a_live_match():
    relay = Relay()
    ann, _ben = relay.pair(SHORT, ("first_to", "2"))
    relay.deal(ann)
    return ann


@state
def in_a_rooms_options():
    relay = Relay()
    tab = relay.join(relay.pair(("seats", "4"))[0].invitation, "Ben")
    tab.press("options")
    return tab


@state
def with_no_relay_answering():
    relay = Relay()
    relay.answers = False
    tab = relay.invite()
    relay.wait(RELAY_MS)
    return tab


@state
def paused_with_a_friend_who_has_too():
    relay = Relay()
    ann, ben = relay.start()
    ann.press("pause")
    ben.press("pause")
    relay.wait(6000)
    return ann


@state
def watching_a_live_deal():
    relay = Relay()
    cat = relay.gather(["Ann", "Ben", "Cat"])[2]
    cat.choose("Start")
    relay.until_all("playing")
    return cat


def with_a_first_try_paused(relay, link):
    tab = LiveTab(relay, "#daily")
    tab.start()
    tab.play()
    tab.enter(link)
    tab.choose("Join")
    relay.wait(SETTLE_MS)
    return tab


@state
def alone_in_a_room_with_a_deal_waiting():
    relay = Relay()
    ann = relay.invite()
    link = ann.invitation
    ann.close()
    return with_a_first_try_paused(relay, link)


@state
def far_down_the_line_with_a_deal_waiting():
    relay = Relay()
    ann, *_others = relay.gather(["Ann", "Ben", "Cat"])
    tab = with_a_first_try_paused(relay, ann.invitation)
    ann.choose("Start")
    relay.until_all("playing")
    return tab


@state
def after_a_live_deal():
    relay = Relay()
    ann, _ben = relay.start(SHORT)
    relay.play_out(ann)
    return ann
