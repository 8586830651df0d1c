"""Puts a visit together: the only place that knows every screen, link and kind of deal."""

from functools import partial

from speed.app.challenge import link as challenge_link
from speed.app.challenge.game import ChallengeGame
from speed.app.challenge.receiving import offer_challenge, open_challenge
from speed.app.challenge.sending import Challenges
from speed.app.daily.game import DailyGame
from speed.app.daily.screen import DailyScreen
from speed.app.daily.sharing import share_result
from speed.app.endless.game import EndlessGame
from speed.app.frame.feedback import Feedback
from speed.app.frame.history import History
from speed.app.frame.keyboard import Keyboard
from speed.app.frame.links import LinkKind
from speed.app.frame.notices import Notices
from speed.app.frame.painter import Painter
from speed.app.frame.sharing import Sharing
from speed.app.frame.shell import Shell
from speed.app.frame.stack import Stack
from speed.app.frame.storage_warning import StorageWarning
from speed.app.frame.trouble import CrashScreen
from speed.app.frame.updates import Updates
from speed.app.free.linked import OPTION_WORDS, LinkedGame, LinkedMatch, open_table_link
from speed.app.free.match import Match
from speed.app.free.options import OptionsScreen
from speed.app.free.presets import FreeScreen
from speed.app.guests.game import GuestGame
from speed.app.home.help import HelpScreen
from speed.app.home.screen import HomeScreen
from speed.app.ladder.champion import ChampionScreen
from speed.app.ladder.game import LadderGame
from speed.app.ladder.outfit import OutfitScreen
from speed.app.ladder.screen import TablesScreen
from speed.app.lesson.screen import LessonScreen
from speed.app.live.entry import FriendsScreen
from speed.app.live.usher import Usher
from speed.app.play.game import Send
from speed.app.play.packs import Packs
from speed.app.play.starter import Door
from speed.app.play.waiting import WaitingDealStore
from speed.app.progress.after_loss import advise_after_loss
from speed.app.progress.drill import DrillCard
from speed.app.progress.hub import ProgressScreen
from speed.app.progress.sparring_game import SparringGame
from speed.app.progress.tracking import note_first_win, track_deal
from speed.app.replays.past_deal import RELAXED, PastDeal
from speed.app.replays.recent import ReplaysScreen, remember
from speed.app.replays.review import Reviews
from speed.app.save.store import Store
from speed.app.settings.keys import KeysScreen
from speed.app.settings.language import LanguageScreen
from speed.app.settings.licences import LicencesScreen
from speed.app.settings.moving import MovingScreen
from speed.app.settings.screen import SettingsScreen
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Start
from speed.app.shim.time import Time
from speed.app.table.device import Device
from speed.engine.chance import SEEDS, Chance
from speed.rivals.cast import Cast

GAMES = (
    LadderGame,
    LinkedGame,
    Match,
    LinkedMatch,
    GuestGame,
    DailyGame,
    ChallengeGame,
    SparringGame,
    EndlessGame,
)
"""The kinds of deal that can wait, and come back after a reload."""


def assemble(start: Start) -> Shell:
    """Make each collaborator, and hand it to those who use it."""
    time, browser, keyboard, stack = Time(), Browser(), Keyboard(), Stack()
    notices, updates = Notices(time), Updates(browser)
    store = Store(start.stored, browser, time, notices.tell)
    feedback, sharing = Feedback(browser, store), Sharing(browser, notices, stack, start.address)
    storage_warning = StorageWarning(store, start.agent, installed=start.installed)
    device = Device(time, feedback, keyboard, store)
    cast, packs = Cast(start.guests), Packs(browser, start.guests)
    new_seed = partial(Chance(start.entropy).below, SEEDS.stop)

    challenges = Challenges(store, stack, cast, sharing, notices)
    reviews: Reviews = Reviews(
        device,
        stack,
        cast,
        sharing,
        notices,
        race=lambda past: offer_challenge(door, past),
        challenge=challenges.send,
    )
    door: Door = Door(
        device,
        stack,
        notices,
        cast,
        packs,
        WaitingDealStore(store, cast, GAMES, notices.tell),
        new_seed,
        after_deal=[
            partial(remember, store, time),
            partial(track_deal, store, time),
            partial(note_first_win, store),
        ],
        review=lambda ending: reviews.open(PastDeal.just_played(ending)),
        advise=partial(advise_after_loss, store),
        send={
            Send.CHALLENGE: challenges.send_ending,
            Send.DAILY_RESULT: partial(share_result, sharing, store, time),
        },
        leave_table=lambda then: usher.leave_table(then),  # noqa: PLW0108
    )
    drill = partial(DrillCard, device, stack, new_seed)
    usher: Usher = Usher(door, browser, sharing, partial(remember, store, time), start.has_relay)
    stack.routes = {
        "home": lambda: HomeScreen(door, updates),
        "help": lambda: HelpScreen(store, keyboard, has_relay=start.has_relay),
        "tables": lambda: TablesScreen(store, door, notices, feedback),
        "champion": lambda: ChampionScreen(door, feedback),
        "outfit": lambda: OutfitScreen(store),
        "lesson": lambda: LessonScreen(device, stack, door),
        "free": lambda: FreeScreen(store, door),
        "live": lambda: FriendsScreen(store, door, usher.invite if start.has_relay else None),
        "options": lambda: OptionsScreen(store, door),
        "daily": lambda: DailyScreen(time, store, door, sharing, reviews.open),
        "replays": lambda: ReplaysScreen(time, store, cast, notices, reviews.open),
        "progress": lambda: ProgressScreen(store, stack, door, drill),
        "settings": lambda: SettingsScreen(store, stack, door, feedback, sharing),
        "moving": lambda: MovingScreen(store, door, feedback, sharing, storage_warning),
        "licences": lambda: LicencesScreen(browser),
        "language": lambda: LanguageScreen(start.language, browser, store, stack),
        "keys": lambda: KeysScreen(store, keyboard, feedback),
    }
    stack.go("home")
    return Shell(
        time,
        browser,
        store,
        notices,
        stack,
        History(browser, stack, time, start.depth),
        Painter(browser, time, notices, feedback, keyboard, storage_warning),
        updates,
        links=[
            LinkKind("table", OPTION_WORDS, partial(open_table_link, door)),
            LinkKind("daily", (), lambda _link: stack.go("daily")),
            LinkKind("live", (), lambda _link: usher.leave_table(partial(stack.go, "live"))),
            LinkKind("join", (), usher.open_link),
            LinkKind("replay", [RELAXED], reviews.open_link),
            LinkKind(challenge_link.WORD, challenge_link.OPTIONS, partial(open_challenge, door)),
        ],
        listeners=[store.hear, keyboard.hear, sharing.hear, packs.hear, updates.hear],
        background=usher,
        restore=partial(usher.restore, start.memo),
        crash_screen=partial(CrashScreen, sharing),
    )
