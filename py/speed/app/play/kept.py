"""The deal in progress, as it is kept in case the tab closes."""

from typing import Any, NamedTuple

from speed.app.page import Page
from speed.app.play.game import Game
from speed.app.save.readers import text, whole
from speed.match.codec import MAX_CHARACTERS, MAX_DEAL_MS, decode, encode
from speed.match.record import Record

_MAX_SLOWDOWN = 100


class KeptDeal(NamedTuple):
    """A game, the moves made in it so far, and how far its clock had run."""

    game: Game
    record: Record
    played: int
    slowdown: int

    def write(self) -> dict[str, Any]:
        """Give it as JSON."""
        return {
            "kind": self.game.kind,
            "notes": self.game.notes(),
            "record": encode(self.record),
            "played": min(self.played, MAX_DEAL_MS),
            "slowdown": self.slowdown,
        }


def read_kept_deal(page: Page) -> KeptDeal | None:
    """Fetch the deal that was left unfinished. One that can't be read is set aside."""
    kept = page.store.kept_deal
    if kept is None:
        return None
    try:
        return _read(page, kept)
    except (ValueError, LookupError, TypeError):
        page.store.set_deal_aside()
        return None


def _read(page: Page, kept: dict[str, Any]) -> KeptDeal:
    record = decode(text(MAX_CHARACTERS)(kept["record"]))
    played = whole(record.moves[-1].at if record.moves else 0, MAX_DEAL_MS)(kept["played"])
    # A deal that has not begun, such as the next of a match, follows the settings.
    slowdown = whole(1, _MAX_SLOWDOWN)(kept["slowdown"]) if played else page.settings.slowdown
    if not record.setup.people or record.replay().winner is not None:
        raise ValueError("nothing left for a person to play")
    kind = {game.kind: game for game in page.routes.games}[kept["kind"]]
    game = kind.resume(record.setup, kept["notes"])
    game.players()  # Raises if a rival has left the site since.
    return KeptDeal(game, record, played, slowdown)
