"""All that Python can ask of the browser. web/js/effects.js carries each one out."""

from typing import Any, NamedTuple, TypeAlias, get_args

from speed.app.shim.messages import wire_name


class Cue(NamedTuple):
    """Run the CSS animation for `[data-cue=name]` on the element that a selector finds."""

    on: str
    name: str


class Fly(NamedTuple):
    """Throw a plain card, "face" or "back" up, from one element to another."""

    side: str
    start: str
    end: str
    delay: int = 0


class Sound(NamedTuple):
    """Play a sound from web/js/sound.js, `step` semitones up."""

    name: str
    step: int


class PrepareSound(NamedTuple):
    """Get the speaker and the sounds ready, in silence."""


class LayOut(NamedTuple):
    """Lay out copies of a scene's screens, and remove them before any frame can show them."""

    scene: dict[str, Any]


class Vibrate(NamedTuple):
    """Buzz and rest in turn for these milliseconds."""

    pattern: tuple[int, ...]


class Retitle(NamedTuple):
    """Put words before the tab's own title, in place of any that are there."""

    words: str


class Focus(NamedTuple):
    """Give the keyboard's focus to the first of these selectors that can take it."""

    on: tuple[str, ...]


class Write(NamedTuple):
    """Store a value or remove one, if storage holds what is expected. Else `Stored` answers.

    If it throws, the answer is `StoreFailed`. Success is silent, unless it must `confirm`.
    """

    key: str
    value: str | None
    expect: str | None
    confirm: bool


class Persist(NamedTuple):
    """Ask the browser not to erase storage when it runs short of room."""


class Copy(NamedTuple):
    """Put text on the clipboard."""

    text: str


class Share(NamedTuple):
    """Offer text to other apps, or else copy it."""

    text: str


class Download(NamedTuple):
    """Save text as a file. No browser says whether it did, and some apps' own never do."""

    name: str
    text: str


class ShowFile(NamedTuple):
    """Put a text file of the site into the element that a selector finds, if it can be had."""

    path: str
    on: str


class StayAwake(NamedTuple):
    """Keep the screen on until further notice, or stop."""

    on: bool


class MarkEntry(NamedTuple):
    """Mark the present entry of the history, and perhaps drop the link from its address."""

    depth: int
    keep_link: bool
    link: str = ""
    """What takes the place of a link that is not kept, with its "#"."""


class PushEntry(NamedTuple):
    """Add an entry to the history."""

    depth: int


class Travel(NamedTuple):
    """Move through the history. The answer is `Arrived`."""

    by: int


class FetchPack(NamedTuple):
    """Download a rival pack, and all that installing it needs. The answer is `Pack`."""

    wheel: str


class InstallPack(NamedTuple):
    """Do one slice of installing a fetched pack and importing it. The answer is `Pack`."""

    wheel: str
    modules: list[str]


class SwitchLanguage(NamedTuple):
    """Remember a language, or with no tag follow the browser's, and reload into a route.

    It is downloaded first. If that fails, nothing changes, and the answer is `LanguageFailed`.
    """

    tag: str
    route: str


class TakeUpdate(NamedTuple):
    """Reload into the newer version."""


class PrepareLine(NamedTuple):
    """Load the site's script for live play, if it can be had. It connects to nothing."""


class OpenLine(NamedTuple):
    """Connect to all who have a secret, or a new one. The answer is `Relayed` or `LineFailed`.

    It waits for any earlier line to close. In answer to a tap, it also unlocks the speaker.
    """

    secret: str | None


class SendLine(NamedTuple):
    """Send up to 12,000 bytes of text down the line. It may be lost."""

    text: str
    to: str | None = None
    """A `Heard.sender`, who is then the only one able to read it."""


class AllowDirect(NamedTuple):
    """Keep a direct path to each of these `Heard.sender`s. No other tab is told an address."""

    tabs: tuple[str, ...]


class CloseLine(NamedTuple):
    """Hang up, after any last words."""

    farewell: str | None


class KeepMemo(NamedTuple):
    """Keep text for this tab alone, through a reload."""

    memo: str | None


class DrawCode(NamedTuple):
    """Draw text as a QR code on a <canvas>, once a line is open."""

    on: str
    text: str


Effect: TypeAlias = (
    Cue
    | Fly
    | Sound
    | PrepareSound
    | LayOut
    | Vibrate
    | Retitle
    | Focus
    | Write
    | Persist
    | Copy
    | Share
    | Download
    | ShowFile
    | StayAwake
    | MarkEntry
    | PushEntry
    | Travel
    | FetchPack
    | InstallPack
    | SwitchLanguage
    | TakeUpdate
    | PrepareLine
    | OpenLine
    | SendLine
    | AllowDirect
    | CloseLine
    | KeepMemo
    | DrawCode
)

_NAMES = {kind: wire_name(kind) for kind in get_args(Effect)}


class Browser:
    """Gathers the effects that go out with the next reply."""

    def __init__(self) -> None:
        self._effects: list[dict[str, Any]] = []

    def do(self, effect: Effect) -> None:
        """Ask for an effect."""
        self._effects.append({"do": _NAMES[type(effect)], **effect._asdict()})

    def take(self) -> list[dict[str, Any]]:
        """Hand over all that has been asked for, as it goes on the wire."""
        effects, self._effects = self._effects, []
        return effects
