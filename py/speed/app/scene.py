"""The scene: what the page should show, as nested dicts that start at <body>.

| Key                | Sets                                                        |
|--------------------|-------------------------------------------------------------|
| "#id", ".class"    | a part for the first such element inside this one           |
| "items"            | a list of parts, one for each copy of its `data-template`   |
| "text"             | its text, which is never read as HTML                       |
| "value", "checked" | that property of a form control                             |
| "--name"           | a CSS variable                                              |
| any other          | an attribute; True is an empty one, False or None is none   |

Parts are never changed once made, so they can be cached and compared cheaply.
"""

from typing import Any, TypeAlias

Part: TypeAlias = dict[str, Any]

_NOTHING: Part = {}


def changes(old: Part, new: Part) -> Part:
    """Return the least patch that turns one scene into the next. What is left out is cleared."""
    patch: Part = {}
    for key, value in new.items():
        if key not in old or value != old[key]:
            patch[key] = _change(key, old.get(key), value)
    for key, value in old.items():
        if key not in new:
            patch[key] = _change(key, value, None)
    return patch


def _change(key: str, old: Any, new: Any) -> Any:
    if key[0] in "#.":
        return changes(old or _NOTHING, new or _NOTHING)
    if key == "items":
        before = old or ()
        return [
            changes(before[index], item) if index < len(before) else item
            for index, item in enumerate(new or ())
        ]
    return new


def text(words: object) -> Part:
    """Make a part that holds only text."""
    return {"text": str(words)}


def optional(words: str) -> Part:
    """Make a part that holds text, and is hidden when there is none."""
    return {"text": words, "hidden": not words}
