"""A deal named by a link, such as "#table=6&deal=12345"."""

from speed.app.links import Link, LinkError, number, quoted
from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.playing import start
from speed.app.play.ready import ReadyScreen
from speed.engine.chance import SEEDS
from speed.engine.rules import TABLE_RULES
from speed.match.record import PERSON, Setup
from speed.rivals.ladder import TABLES


class LinkedGame(Game):
    """Open to anyone, so it earns no stars and opens nothing."""

    kind = "link"
    parent = "start"

    def heading(self) -> str:
        return f"Deal {self.setup.seed}"

    def finish(self, page: Page, ending: Ending) -> Verdict:
        retry = Button("Retry", lambda: start(page, self))
        return Verdict([retry], "A deal from a link earns no stars.")


def open_table_link(page: Page, link: Link) -> None:
    """Offer Start on the shuffle and table that a link names."""
    for word in link:
        if word not in {"table", "deal"}:
            raise LinkError(f"There is no option called {quoted(word)}.")
    table = TABLES[number(link, "table", range(1, len(TABLES) + 1)) - 1]
    seed = number(link, "deal", SEEDS) if "deal" in link else page.new_seed()
    setup = Setup(seed, TABLE_RULES, (PERSON, table.rival.id))
    page.show(ReadyScreen(page, LinkedGame(setup)))
