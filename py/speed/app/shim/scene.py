"""The scene: what the page should show, as nested dicts that start at <body>.

| Key                | Sets                                                        |
|--------------------|-------------------------------------------------------------|
| "#id", ".class"    | a part for the first such element inside this one           |
| "items"            | a list of parts, one for each copy of its `data-template`   |
| "text"             | its text, which is never read as HTML                       |
| "value", "checked" | that property of a form control                             |
| "open"             | whether a <dialog> is open                                  |
| "--name"           | a CSS variable                                              |
| any other          | an attribute; True is an empty one, False or None is none   |

Parts are never changed once made, so they can be cached and compared cheaply.
"""

from itertools import compress, repeat
from operator import ne
from typing import Any, TypeAlias

Part: TypeAlias = dict[str, Any]

_NOTHING: Part = {}
_ABSENT = repeat(object())


def changes(old: Part, new: Part) -> Part:
    """Return the least patch that turns one scene into the next. What is left out is cleared."""
    patch: Part = {}
    if old.keys() != new.keys():
        new = dict.fromkeys(old) | new
    # Few keys change, and this finds them without running any bytecode for the rest.
    for key in compress(new, map(ne, new.values(), map(old.get, new, _ABSENT))):
        value = new[key]
        if key[0] in "#.":
            patch[key] = changes(old.get(key) or _NOTHING, value or _NOTHING)
        elif key == "items":
            items, drawn = value or [], old.get(key) or []
            patch[key] = [
                _NOTHING if was == item else changes(was, item)
                for was, item in zip(drawn, items, strict=False)
            ] + items[len(drawn) :]
        else:
            patch[key] = value
    return patch


def text(words: object) -> Part:
    """Make a part that holds only text."""
    return {"text": str(words)}


def optional(words: str) -> Part:
    """Make a part that holds text, and is hidden when there is none."""
    return {"text": words, "hidden": not words}
