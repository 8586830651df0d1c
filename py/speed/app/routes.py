"""Where each screen, link and kind of deal is plugged in."""

from speed.app.free.match import Match
from speed.app.free.options import OptionsScreen
from speed.app.free.presets import FreeScreen
from speed.app.guests.guest_game import GuestGame
from speed.app.home import HomeScreen
from speed.app.lesson.screen import LessonScreen
from speed.app.page import Routes
from speed.app.play.playing import waiting_deal_or_home
from speed.app.progress.hub import ProgressScreen
from speed.app.progress.ledger import note_deal
from speed.app.progress.sparring_game import SparringGame
from speed.app.replays.challenge import ChallengeGame, open_challenge
from speed.app.replays.daily import DailyScreen, open_daily
from speed.app.replays.daily_game import DailyGame
from speed.app.replays.history import HistoryScreen, remember
from speed.app.replays.review import open_replay, review_result
from speed.app.settings.options import SettingsScreen
from speed.app.tables.journey import TablesScreen
from speed.app.tables.ladder_game import LadderGame
from speed.app.tables.linked_game import LinkedGame, LinkedMatch, open_table_link

ROUTES = Routes(
    screens={
        "start": waiting_deal_or_home,
        "home": HomeScreen,
        "tables": TablesScreen,
        "free": FreeScreen,
        "options": OptionsScreen,
        "lesson": LessonScreen,
        "settings": SettingsScreen,
        "review": review_result,
        "replays": HistoryScreen,
        "daily": DailyScreen,
        "progress": ProgressScreen,
    },
    links={
        "table": open_table_link,
        "daily": open_daily,
        "replay": open_replay,
        "challenge": open_challenge,
    },
    games=[
        LadderGame,
        LinkedGame,
        Match,
        LinkedMatch,
        GuestGame,
        DailyGame,
        ChallengeGame,
        SparringGame,
    ],
    after_deal=[
        remember,
        note_deal,
    ],
)
