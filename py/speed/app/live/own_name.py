"""The field for the player's name, which is the same one wherever it is asked for."""

from speed.app.save.names import Names
from speed.app.save.store import Store
from speed.app.shim.scene import Part


def draw_name(store: Store) -> Part:
    """Describe the field."""
    return {".own-name": {"value": store[Names].typed(0)}}


def rename(store: Store, name: str) -> None:
    """Save what has been typed there."""
    store.put(store[Names].with_name(0, name))
