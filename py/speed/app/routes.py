"""Puts the game together: the only place that knows every screen, link and kind of deal."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain

from speed.app.challenge import link as challenge_link
from speed.app.challenge.game import ChallengeGame
from speed.app.challenge.receiving import ChallengeReceiver
from speed.app.challenge.sending import ChallengeSender
from speed.app.daily.game import DailyGame
from speed.app.daily.screen import DailyScreen
from speed.app.endless.game import EndlessGame, new_run
from speed.app.frame.feedback import Feedback
from speed.app.frame.history import History
from speed.app.frame.idle import IdleTasks
from speed.app.frame.keyboard import Keyboard
from speed.app.frame.links import LinkKind
from speed.app.frame.notices import Notices
from speed.app.frame.painter import Painter
from speed.app.frame.pasted import PasteBox
from speed.app.frame.question import step_away
from speed.app.frame.rehearsal import rehearse
from speed.app.frame.screen import BackgroundTask, Screen
from speed.app.frame.sharing import Sharing
from speed.app.frame.shell import Shell
from speed.app.frame.stack import Stack
from speed.app.frame.storage_warning import StorageWarning, storage_in
from speed.app.frame.trouble import CrashScreen
from speed.app.frame.updates import Updates
from speed.app.free.linked import OPTION_WORDS, LinkedGame, LinkedMatch, open_table_link
from speed.app.free.match import Match
from speed.app.free.options import OptionsScreen
from speed.app.free.screen import FreeScreen
from speed.app.guests.game import GuestGame
from speed.app.home.help import HelpScreen
from speed.app.home.screen import HomeScreen
from speed.app.ladder.champion import ChampionScreen
from speed.app.ladder.game import LadderGame
from speed.app.ladder.outfit import OutfitScreen
from speed.app.ladder.screen import TablesScreen
from speed.app.lesson.screen import LessonScreen
from speed.app.live.wiring import LiveParts, assemble_live, prepare_line
from speed.app.play.game import Ending
from speed.app.play.packs import Packs
from speed.app.play.results import ResultButtons, Results
from speed.app.play.stakes import Stakes
from speed.app.play.starter import DealStarter
from speed.app.play.waiting import WaitingDeal, WaitingDealStore
from speed.app.progress.drill import DrillCard
from speed.app.progress.drills import DrillsScreen
from speed.app.progress.guide import Guide
from speed.app.progress.history_chart import Charts
from speed.app.progress.hub import ProgressScreen, study_ahead
from speed.app.progress.tracking import note_firsts, track_deal
from speed.app.replays.past_deal import MARKS
from speed.app.replays.recent import ReplaysScreen, keep_replay, open_replays
from speed.app.replays.review import Reviews
from speed.app.save.set_ups import PlayHere, Solo
from speed.app.save.store import Store
from speed.app.settings.importing import Importer
from speed.app.settings.keys import KeysScreen
from speed.app.settings.language import LanguageScreen
from speed.app.settings.moving import MovingScreen
from speed.app.settings.screen import LicencesScreen, SettingsScreen
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Start
from speed.app.shim.time import Time
from speed.app.sparring.game import SparringGame
from speed.app.sprint.game import SprintGame
from speed.app.sprint.screen import SprintScreen
from speed.app.table.device import Device
from speed.engine.chance import SEEDS, Chance
from speed.engine.deal import Deal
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
    SprintGame,
)
"""The kinds of deal that can wait, and come back after a reload."""


def assemble(start: Start) -> Shell:
    """Make each collaborator, and hand it to those who use it."""
    time, browser, keyboard, stack = Time(), Browser(), Keyboard(), Stack()
    notices = Notices(time)
    store = Store(start.stored, browser, time, notices.tell)
    updates = Updates(browser, store)
    feedback, sharing = Feedback(browser, store), Sharing(browser, notices, stack, start.address)
    storage_warning = StorageWarning(
        store, browser, storage_in(start.agent, installed=start.installed)
    )
    device = Device(time, feedback, keyboard, store)
    cast, packs = Cast(start.guests), Packs(browser, start.guests)
    new_seed = partial(Chance(start.entropy).below, SEEDS.stop)

    waiting = WaitingDealStore(store, time, cast, GAMES, notices.tell)
    stakes = Stakes(stack, waiting)

    def show_result(kept: WaitingDeal, deal: Deal) -> None:
        results.show(kept, deal)  # It is made later, since its buttons start deals.

    sender = ChallengeSender(store, time, stack, cast, sharing, notices, start.entropy)
    starter = DealStarter(
        device,
        stack,
        notices,
        cast,
        packs,
        waiting,
        stakes,
        new_seed,
        show_result,
        sender.send_game,
    )
    importer = Importer(store, waiting, stakes)
    receiver = ChallengeReceiver(store, time, cast, starter)
    reviews = Reviews(device, stack, cast, sharing, notices, receiver.offer, sender.send)
    buttons = ResultButtons(stack, starter, sharing, reviews.open_ending, sender.send_ending)
    charts = Charts(store, time)

    def look_back() -> Iterator[None]:
        return chain(charts.make_first(), study_ahead(store), open_replays(store, time))

    idle_tasks = IdleTasks(
        rehearse(start, assemble, browser),
        feedback.prepare_sound(),
        look_back(),
        store.write_ahead(),
    )
    keep = partial(keep_replay, store, time)
    track = partial(track_deal, store, time)
    after_deal: list[Callable[[Ending], None]] = [
        keep,
        track,
        partial(note_firsts, store),
        lambda _: storage_warning.protect(),
        lambda _: idle_tasks.add(look_back()),
    ]
    results = Results(
        device,
        stack,
        cast,
        waiting,
        starter,
        buttons,
        new_seed,
        after_deal,
        Guide(store, stack, starter, storage_warning),
    )
    drill = partial(DrillCard, device, stack, new_seed)
    background: list[BackgroundTask] = []

    @cache
    def live() -> LiveParts:
        parts = assemble_live(
            device,
            browser,
            stack,
            notices,
            sharing,
            updates,
            starter,
            buttons,
            [keep, track],
            new_seed,
            has_relay=start.has_relay,
        )
        background.append(parts.play)
        idle_tasks.add(prepare_line(browser))
        return parts

    def progress() -> Screen:
        idle_tasks.add(charts.make_all())
        return ProgressScreen(device, stack, starter, new_seed, drill, charts)

    def restore(under_a_link: bool) -> None:
        if not (start.memo and live().play.restore(start.memo)):
            starter.restore(under_a_link)

    links = [
        LinkKind("table", OPTION_WORDS, partial(open_table_link, starter, new_seed)),
        LinkKind("daily", (), lambda _link: stack.go("daily")),
        LinkKind("sprint", (), lambda _link: stack.go("sprint")),
        LinkKind("endless", (), lambda _link: starter.offer(new_run(store, new_seed()))),
        LinkKind("live", (), lambda _link: step_away(stack, partial(stack.go, "live"))),
        LinkKind("join", (), lambda link: live().open_invitation(link)),
        LinkKind("replay", MARKS, reviews.open_link),
        LinkKind(challenge_link.WORD, challenge_link.OPTIONS, receiver.open_link),
    ]
    stack.routes = {
        "home": lambda: HomeScreen(time, store, waiting, starter, updates),
        "help": lambda: HelpScreen(store, keyboard, has_relay=start.has_relay),
        "tables": lambda: TablesScreen(store, cast, waiting, starter, new_seed, notices, feedback),
        "champion": lambda: ChampionScreen(store, starter, new_seed, sharing, feedback),
        "outfit": lambda: OutfitScreen(store),
        "lesson": lambda: LessonScreen(device, stack, cast, starter, new_seed()),
        "free": lambda: FreeScreen(store, cast, waiting, starter, new_seed),
        "live": lambda: live().friends_screen(PasteBox(links)),
        "options": lambda: OptionsScreen(Solo, store, cast, starter, new_seed),
        "options-for-two": lambda: OptionsScreen(PlayHere, store, cast, starter, new_seed),
        "daily": lambda: DailyScreen(
            time, store, cast, waiting, starter, stack, sender.send_game, reviews.open
        ),
        "sprint": lambda: SprintScreen(
            store, waiting, starter, new_seed, sender.send, reviews.open
        ),
        "replays": lambda: ReplaysScreen(time, store, cast, notices, reviews.open),
        "progress": progress,
        "drills": lambda: DrillsScreen(store, stack, drill),
        "settings": lambda: SettingsScreen(store, stack, feedback, sharing),
        "moving": lambda: MovingScreen(store, importer, feedback, sharing, storage_warning),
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
        idle_tasks,
        links=links,
        listeners=[store.hear, keyboard.hear, sharing.hear, packs.hear, updates.hear],
        background=background,
        restore=restore,
        crash_screen=partial(CrashScreen, sharing),
    )
