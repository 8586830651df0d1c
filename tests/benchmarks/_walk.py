"""The legs of a walk that uses every control in the markup.

Each takes a tour that stands at Home, and `arrive`, which opens a link on another such phone.
"""

import time

from speed.analysis.weaknesses import Weakness
from speed.app.play.quick_touch import DEALS
from speed.app.shim.time import DAY_MS
from speed.engine.rules import SPRINT_RULES
from tests.analysis.pupils import Traits
from tests.app import states
from tests.app.driver import Tab
from tests.app.ladder.climber import earlier_save, lose_twice
from tests.app.practised import practised
from tests.app.scores.chat import from_sam
from tests.benchmarks._timing import FILL_STORAGE
from tests.browser.player import COUNT_MS
from tests.browser.tour import LEGS, misplay_in_the_lesson, tour_a_room

CRASH = """() => {
  document.querySelector("#home [data-go=settings]").dataset.go = "nowhere";
}"""


def now():
    return int(time.time() * 1000)


def bring(tour, tab):
    tour.run(FILL_STORAGE, {f"{key}.2": text for key, text in tab.storage.items()})


def play(tour, *, by="start", **rules):
    tour.use(by)
    tour.wait(COUNT_MS)
    tour.play_out(**rules)
    tour.audit("result")


def give_up(tour):
    tour.use("pause", "leave")
    if tour.page.locator("#question").is_visible():
        tour.use("lose")
    tour.go_home()


def first_deal(tour, _arrive):
    """It comes first, before anything else has been shown."""
    tour.choose("Play$")
    tour.use("table", "start")
    tour.wait(COUNT_MS)
    tour.use("mute", "mute")
    give_up(tour)


def screens(tour, _arrive):
    for leg in LEGS:
        leg(tour)
    tour.choose("Give up")
    tour.go_home()


def other_games(tour, _arrive):
    tour.follow("#sprint", "sprint")
    tour.use("start", "restart", "pause")
    play(tour, by="restart", rules=SPRINT_RULES)
    tour.follow("#sprint", "sprint")
    tour.go_home()

    tour.follow(from_sam(400, "#daily", wall=now()), "ready")
    play(tour)
    tour.visit("Review", "review")
    tour.use("again")
    tour.audit("ready")
    tour.follow("#daily", "daily")
    tour.use("start")
    give_up(tour)

    tour.choose("Play$")
    tour.withhold(".whl")
    tour.choose("Tess the Planner")
    tour.use("retry")
    ready = "waits.until('[data-screen=ready] #ready-start:not([aria-disabled])')"
    tour.time("a guest arriving", lambda: tour.run(ready))
    tour.use("start")
    give_up(tour)

    tour.follow("#table=6&deal=1&seats=4", "ready")
    tour.use("start")
    tour.wait(COUNT_MS)
    tour.use("pause")
    tour.choose("Home")
    tour.use("carry-on")
    tour.follow("#table=2", "ready")
    tour.use("carry-on")
    give_up(tour)

    tour.choose("More games")
    tour.choose("Options")
    tour.use("deal")
    tour.go_home()
    tour.choose("More games")
    tour.choose("Drills")
    tour.use("drill", "start")
    give_up(tour)

    tour.choose("Progress")
    tour.choose("Replays")
    tour.use("open")
    tour.go_home()


def settings(tour, _arrive, *, export):
    tour.choose("Play a friend")
    tour.paste("link", from_sam())
    tour.go_home()
    tour.choose("Settings")
    tour.choose("Change keys")
    tour.use("change")
    tour.press("z")
    tour.use("standard")
    tour.press("Escape")
    tour.choose("Move progress")
    chooser = tour.page.locator("#moving [type=file]").element_handle()
    tour.time("importing ten years", lambda: chooser.set_input_files(export))
    tour.paste("paste", export.read_text("utf-8"))
    tour.go_home()


def rare_states(_tour, arrive):
    """What only some players ever see, on a phone that has been nowhere else."""
    tour = arrive("")
    bring(tour, lose_twice(Tab(storage={"save": earlier_save(1)}, wall=now())))
    tour.run(FILL_STORAGE, {"save.2": earlier_save(tapping={"deals": DEALS, "settled": False})})
    tour.choose("Play$")
    tour.use("table", "instead")
    give_up(tour)

    bring(tour, states.playing("#daily", Tab(wall=now() - DAY_MS)))
    tour.choose("Daily deal")
    tour.use("finish")
    give_up(tour)

    bring(tour, practised(Traits(600, Weakness("pile", 1)), wall=now()))
    bring(tour, states.champion())
    for route in ("progress", "champion", "tables"):
        tour.tap(route, tour.page.locator(f'#home [data-go="{route}"]'))
        tour.audit(route)
        tour.go_home()
    tour.choose("Play$")
    tour.visit("Your look", "outfit")
    tour.follow("#table=6&handicap=10", "ready")
    play(tour)
    tour.use("review", "share", "send")
    tour.escape("result")
    tour.use("onward")
    give_up(tour)

    two_people = states.reviewing_two_people()
    two_people.press("replay")
    tour.follow(two_people.done("share")[-1]["text"], "replay")
    tour.press("Escape")
    tour.audit("review")
    tour.go_home()

    tour.choose("How to play")
    misplay_in_the_lesson(tour)
    tour.use("onward")
    tour.go_home()

    tour.run(FILL_STORAGE, {"save.3": "{"})
    tour.visit("Settings", "settings")
    tour.choose("Language")
    tour.use("choose")
    tour.go_home()
    tour.run(CRASH)
    tour.visit("Settings", "error")
    tour.page.context.close()


def room(ann, arrive):
    ann.visited.clear()
    ann.visit("Play a friend", "live")
    ben = arrive("#live")
    cat = tour_a_room(ann, ben, arrive)
    cat.use("open")
    link = cat.page.url
    dan = arrive(link)
    bring(dan, states.playing("#daily", Tab(wall=now())))
    dan.use("join")
    dan.use("carry-on", screen="watching")
    dan.choose("Lobby")
    if dan.page.locator("#watching").is_visible():
        dan.escape("lobby")
    dan.use("carry-on", screen="lobby")
    for tour in (cat, dan):
        tour.page.context.close()
    ben.use("pause")
    ann.use("stop-waiting")

    ann.visit("Options", "room")
    for action, value in [("first_to", 2), ("seats", 3)]:
        ann.tap(action, ann.page.locator(f'#room [data-change="{action}"][value="{value}"]'))
    ann.audit("room")
    ann.page.locator("#room .own-name").fill("Ann")
    ann.tap("seats", ann.page.locator('#room [data-change="seats"][value="2"]'))
    ann.escape("lobby")
    ann.use("start")
    ann.expect_screen("playing")
    ann.play_out()
    ann.audit("result")
    ann.escape("lobby")
    ann.audit("lobby")

    ann.use("start")
    ben.use("onward")
    ben.expect_screen("playing")
    ben.use("pause", "leave", "lose")
    ann.expect_screen("lobby")
    ann.visit("Options", "room")
    ann.use("claim")

    tablet = arrive(link)
    tablet.page.locator("#join .own-name").fill("Ann")
    tablet.use("join", "claim", "lose")


LEGS_BY_NAME = {
    leg.__name__: leg for leg in (first_deal, screens, other_games, settings, rare_states, room)
}
