"""A deal named by a link, such as "#table=6&deal=12345" or "#table=2&seats=3&rules=classic"."""

from dataclasses import replace

from speed.app.free import wording
from speed.app.free.match import Match
from speed.app.free.presets import CLASSIC
from speed.app.links import Link, LinkError, number, quoted
from speed.app.page import Page
from speed.app.play.game import Button, Ending, Game, Verdict
from speed.app.play.playing import start
from speed.app.play.ready import ReadyScreen
from speed.app.save.free_play import FIRST_TO, PEOPLE, FreePlay
from speed.engine.chance import SEEDS
from speed.engine.rules import MAX_HANDICAP, OPTIONS, SEAT_COUNTS
from speed.rivals.ladder import TABLES

_PRESETS = {"table": FreePlay(), "classic": CLASSIC}
_SWITCHES = {option.replace("_", "-"): option for option in OPTIONS}
_NUMBERS = {
    "seats": range(SEAT_COUNTS[0], SEAT_COUNTS[-1] + 1),
    "people": PEOPLE,
    "first-to": FIRST_TO,
    "handicap": range(-MAX_HANDICAP, MAX_HANDICAP + 1),
}
_WORDS = ("table", "deal", "rules", *_NUMBERS, *_SWITCHES)


class LinkedGame(Game):
    """Open to anyone, so it earns no stars and opens nothing."""

    kind = "link"
    parent = "start"

    def is_unseen(self) -> bool:
        return False

    def heading(self) -> str:
        return f"Deal {self.setup.seed}"

    def intro(self) -> str:
        return wording.briefing(self.setup, self.players())

    def finish(self, page: Page, ending: Ending) -> Verdict:
        retry = Button("Retry", lambda: start(page, self))
        return Verdict([retry], "A deal from a link earns no stars.")


class LinkedMatch(Match):
    """Its link names every shuffle, so none of them is a fair test of pace."""

    kind = "linked-match"

    def is_unseen(self) -> bool:
        return False


def open_table_link(page: Page, link: Link) -> None:
    """Offer Start on the shuffle, table and options that a link names."""
    chosen = _read_set_up(link)
    seed = number(link, "deal", SEEDS) if "deal" in link else page.new_seed()
    game = LinkedMatch.of(chosen, seed) if chosen.first_to > 1 else LinkedGame(chosen.setup(seed))
    ready = ReadyScreen(page, game)
    ready.parent = LinkedGame.parent
    page.show(ready)


def _read_set_up(link: Link) -> FreePlay:
    for word in link:
        if word not in _WORDS:
            known = ", ".join(_WORDS)
            raise LinkError(f"There is no option called {quoted(word)}. A link may have: {known}.")
    table = number(link, "table", range(1, len(TABLES) + 1))
    preset = link.get("rules", "table")
    if preset not in _PRESETS:
        raise LinkError(f"“rules” must be {' or '.join(_PRESETS)}, not {quoted(preset)}.")

    chosen = replace(_PRESETS[preset], rivals=_rivals_near(table))
    for word, value in link.items():
        if word in _NUMBERS:
            chosen = chosen.with_number(word.replace("-", "_"), number(link, word, _NUMBERS[word]))
        elif word in _SWITCHES:
            if value not in {"", "1", "0"}:
                raise LinkError(f"{quoted(word)} must be 1 (on) or 0 (off), not {quoted(value)}.")
            chosen = chosen.with_options((_SWITCHES[word],), on=value != "0")
    return chosen


def _rivals_near(table: int) -> tuple[str, ...]:
    """List the table's own rival, then those of the nearest tables, the slower first."""
    nearest = sorted(TABLES, key=lambda other: abs(other.number - table))
    return tuple(other.rival.id for other in nearest[:3])
