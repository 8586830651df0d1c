"""A tab whose save holds a simulated player's deals at the first tables."""

from speed.app.play.game import Ending
from speed.app.tables.ladder_game import LadderGame
from speed.match.record import Record
from speed.rivals.calibration import PACES
from speed.rivals.ladder import TABLES
from tests.analysis.pupils import play
from tests.app.driver import Tab


def practised(traits, deals=12):
    tab = Tab()
    for seed in range(deals):
        table = TABLES[3 * seed // deals]
        game = LadderGame(table, seed)
        record = Record(game.setup, play(traits, round(1000 * PACES[table.number]), seed)[0].moves)
        ending = Ending(game, record, record.replay(), relaxed=False)
        game.finish(tab.page, ending)
        for listener in tab.page.routes.after_deal:
            listener(tab.page, ending)
        tab.send("tick")
    return tab
