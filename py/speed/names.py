"""A person's name, in any script, whether it was typed here or came from a link or a peer."""

from functools import lru_cache
from unicodedata import bidirectional, category, combining

MOST_CHARACTERS = 12
"""As a reader counts them: a flag, a joined emoji or a letter with its accents is one."""
MOST_CODE_POINTS = 60
"""So a name is at most 240 bytes of UTF-8."""

_MOST_STACKED = 4
"""Real writing puts no more marks on a letter, and a tower of them would cover the next line."""
_JOINER = "\u200d"
_VIRAMA = 9
"""The combining class of the mark that fuses two consonants in Indic scripts."""
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
_ATTACHED = (
    range(0x0E33, 0x0E34),  # Thai's vowel "am"
    range(0x0EB3, 0x0EB4),  # Lao's
    range(0x1160, 0x1200),  # The vowel and last consonant of a Korean syllable
    range(0x180E, 0x180F),  # Mongolian's vowel separator
    range(0x200C, 0x200E),  # The non-joiner and the joiner
    range(0xFF9E, 0xFFA0),  # The voicing marks of narrow katakana
    range(0x1F3FB, 0x1F400),  # Skin tones
    range(0xE0020, 0xE0080),  # The tags that spell a region's flag
)


class Name(str):
    """Formatted into a sentence, a right-to-left name leaves the words round it in their order."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        text = super().__format__(spec)
        turns = not self.isascii() and any(bidirectional(each) in {"R", "AL"} for each in self)
        return f"\u2068{text}\u2069" if turns else text


def clean_name(text: str, *, unfinished: bool = False) -> Name:
    """Drop the codes that steer text, and cut what is left between two characters.

    A name that is still being typed is `unfinished`, and may end in a space.
    """
    name = _cut(text[: 2 * MOST_CODE_POINTS])
    return Name(name if unfinished else name.rstrip())


@lru_cache(maxsize=64)
def _cut(text: str) -> str:
    # Python has no grapheme clusters, and the browser's can't be asked about a peer's name.
    characters: list[str] = []
    for point in text:
        if characters and _continues(characters[-1], point):
            characters[-1] += "" if _towers(characters[-1] + point) else point
        elif point.isspace():
            characters += [point if category(point) == "Zs" else " "] if characters else []
        elif category(point) not in {"Cc", "Cf", "Cs"} and not _attaches(point):
            characters.append(point)
    del characters[MOST_CHARACTERS:]
    while sum(map(len, characters)) > MOST_CODE_POINTS:
        characters.pop()
    return "".join(characters)


def _attaches(point: str) -> bool:
    return category(point)[0] == "M" or any(ord(point) in block for block in _ATTACHED)


def _continues(character: str, point: str) -> bool:
    if _attaches(point):
        return True
    if ord(point) in _FLAG_HALVES:
        return len(character) == 1 and ord(character) in _FLAG_HALVES
    if category(point) == "Lo":
        return combining(character.rstrip(_JOINER)[-1]) == _VIRAMA
    # An emoji that is newer than this Python has no category yet.
    return character[-1] == _JOINER and category(point) in {"So", "Sm", "Cn"}


def _towers(character: str) -> bool:
    top = character[-_MOST_STACKED - 1 :]
    return all(category(point) in {"Mn", "Me"} for point in top)
