"""Keeps the save and the browser's storage in step, across tabs and through failures."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from speed.app.save import document
from speed.app.save.deals import DealKeeper
from speed.app.save.document import Json, NewerError
from speed.app.save.save import S, Save
from speed.app.save.section import Section
from speed.app.save.shelf import Shelf
from speed.app.shim.effects import Browser
from speed.app.shim.messages import Message, Stored, StoreFailed
from speed.app.shim.time import Time
from speed.readers import UnreadableError
from speed.words import N_, _, sentences

_ADVICE = N_("You can still play, and export your progress from Settings.")


class Imported(NamedTuple):
    """What a file has brought."""

    added: bool
    deal: Json | None
    """The deal that was waiting when it was exported."""


class Store:
    """The player's save. It always works in memory, whatever becomes of storage.

    `stored` is all that storage held at the start, or None if there is no storage. `tell` shows the
    player a notice. Nothing is written until `flush`.
    """

    def __init__(
        self,
        stored: dict[str, str] | None,
        browser: Browser,
        time: Time,
        tell: Callable[[str], None],
    ) -> None:
        self.deals = DealKeeper()
        self.is_outdated = False
        """Whether a newer version of the game has begun to save since this tab started."""
        self._available = stored is not None
        self._browser, self._time, self._tell = browser, time, tell
        self._shelf = Shelf(("save",), Save(), Save.read)
        # The deal goes first: clearing it may make room for the save.
        self._shelves: tuple[Shelf[Any], ...] = (self.deals.shelf, self._shelf)
        if self.trouble:
            tell(self.trouble)
        for shelf in self._shelves:
            self._report(shelf, shelf.open(stored or {}))

    def __getitem__(self, kind: type[S]) -> S:
        return self._save[kind]

    @property
    def _save(self) -> Save:
        return self._shelf.value

    @property
    def is_safe(self) -> bool:
        """Whether a reload would lose nothing."""
        return self._available and all(shelf.is_safe for shelf in self._shelves)

    @property
    def trouble(self) -> str:
        """Why what is in memory is not in storage, if it isn't."""
        if not self._available:
            cause = _("This browser is blocking storage, so the game can’t save.")
        elif any(shelf.is_failing for shelf in self._shelves):
            cause = _("This browser’s storage is full or blocked, so the game can’t save.")
        else:
            return ""
        return sentences(cause, _(_ADVICE))

    @property
    def kept_aside(self) -> list[str]:
        """The text of each save that could not be read."""
        return self._shelf.kept_aside

    def put(self, section: Section) -> None:
        previous = self[type(section)]
        if section != previous:
            self._keep(self._save.with_section(section.succeeding(previous, self._time.wall)))

    def add(self, news: Section) -> None:
        """Merge something into its section."""
        self.put(self[type(news)].merge(news))

    def reset(self) -> None:
        """Erase progress, here and in every other tab. Settings stay."""
        self._keep(self._save.reset(self._time.wall))
        self.deals.end_all()

    def export(self) -> str:
        """Give the text of a file."""
        return self._save.as_file(self.deals.front.deal)

    def merge_file(self, file: bytes) -> Imported:
        """Add an exported save, or raise UnreadableError."""
        theirs, deal = Save.read_file(document.decode(file))
        merged = self._save.importing(theirs)
        if merged == self._save:
            return Imported(added=False, deal=deal)
        export = merged.as_file(deal)
        document.check_marks(export)
        # Half the limit, so that the next export can be imported even after a change to UTF-16.
        if len(export) >= document.MAX_BYTES // 2:
            raise UnreadableError(_("It would make your save too large to export again."))
        self._keep(merged)
        return Imported(added=True, deal=deal)

    def hear(self, message: Message) -> None:
        """Take in what another tab has written, or what became of our own writing."""
        for shelf in self._shelves:
            match message:
                case Stored(key, value) if shelf.has(key):
                    problem = shelf.take_in({key: value})
                    self.is_outdated |= isinstance(problem, NewerError)
                    self._report(shelf, problem)
                case StoreFailed(key, value) if shelf.has(key):
                    told = self.trouble
                    shelf.failed(key, value)
                    if not told:
                        self._tell(self.trouble)

    def retry(self) -> None:
        """Try again whatever could not be written. There may be room by now."""
        for shelf in self._shelves:
            shelf.retry()

    def write_ahead(self) -> Iterator[None]:
        """An idle task. Each section keeps its text, which the first write would have to make."""
        for section in self._save.sections.values():
            if section.text:
                yield

    def flush(self) -> None:
        """Write what has changed. If another tab got there first, `hear` merges and tries again."""
        if self._available and any(shelf.has_writes for shelf in self._shelves):
            self.retry()
            for shelf in self._shelves:
                for write in shelf.writes():
                    self._browser.do(write)

    def _report(self, shelf: Shelf[Any], problem: UnreadableError | None) -> None:
        if isinstance(problem, NewerError):
            self._tell(_("There is an update. It will load once no deal is under way."))
        elif problem and shelf is self._shelf:
            loss = _("Your save could not be read in full, and has been kept aside.")
            self._tell(sentences(loss, str(problem)))
        elif problem:
            loss = _("Your unfinished deal could not be brought back.")
            self._tell(sentences(loss, str(problem)))

    def _keep(self, save: Save) -> None:
        self._shelf.put(save.begun(self._time.wall))
