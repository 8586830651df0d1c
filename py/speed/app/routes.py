"""Where each screen, link and kind of deal is plugged in."""

from speed.app.guests.guest_game import GuestGame
from speed.app.home import HomeScreen
from speed.app.page import Routes
from speed.app.play.playing import waiting_deal_or_home
from speed.app.tables.journey import TablesScreen
from speed.app.tables.ladder_game import LadderGame
from speed.app.tables.linked_game import LinkedGame, open_table_link

ROUTES = Routes(
    screens={
        "start": waiting_deal_or_home,
        "home": HomeScreen,
        "tables": TablesScreen,
    },
    links={
        "table": open_table_link,
    },
    games=[
        LadderGame,
        LinkedGame,
        GuestGame,
    ],
    after_deal=[],
)
