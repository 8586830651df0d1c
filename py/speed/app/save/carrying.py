"""Lifts fields out of a JSON document, and puts them back after it has been read and rewritten.

That is how a release keeps what a later one has added, at any depth, without understanding it.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

Path = tuple[str, ...]
Fields = dict[Path, Any]
"""Values, each under the steps that lead to it. The last step is the name of its field."""


@dataclass(frozen=True)
class Carrier:
    """Knows how to find an entry again in a list that has since been reordered."""

    known_by: Mapping[Path, tuple[str, ...]] = field(default_factory=dict)
    """For such a list, the fields that tell its entries apart. In any other, position does."""

    def unknown(self, stored: Any, rewritten: Any, path: Path = ()) -> Fields:
        """Find the fields that were stored, but that reading and rewriting would lose."""
        if stored == rewritten:
            return {}
        found: Fields = {}
        known = self._parts(rewritten, path)
        for step, part in self._parts(stored, path).items():
            if step in known:
                found |= self.unknown(part, known[step], (*path, step))
            elif isinstance(stored, dict) and isinstance(rewritten, dict):
                found[*path, step] = part
        return found

    def named(self, document: Any, names: Collection[str], path: Path = ()) -> Fields:
        """Find the fields that have one of these names."""
        found: Fields = {}
        for step, part in self._parts(document, path).items():
            if step in names:
                found[*path, step] = part
            else:
                found |= self.named(part, names, (*path, step))
        return found

    def put_back(self, document: Any, fields: Fields) -> None:
        """Add each field, unless the document has its own, or the entry that held it has gone."""
        for path in sorted(fields):
            holder = document
            for depth, step in enumerate(path[:-1]):
                holder = self._parts(holder, path[:depth]).get(step)
            if isinstance(holder, dict):
                holder.setdefault(path[-1], fields[path])

    def _parts(self, value: Any, path: Path) -> Mapping[str, Any]:
        if not isinstance(value, list):
            return value if isinstance(value, dict) else {}
        names = self.known_by.get(path)
        return {
            " ".join([str(entry.get(name)) for name in names]) if names else str(position): entry
            for position, entry in enumerate(value)
            if isinstance(entry, dict)
        }
