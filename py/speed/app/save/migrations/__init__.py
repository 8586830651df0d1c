"""Brings what an earlier version stored up to today's shape, one version at a time.

Any change to what is stored adds a step, and so raises the version. A step must give the same
result every time, and must not use today's sections, which will go on changing.
"""

from collections.abc import Callable
from typing import NamedTuple

from speed.app.save.document import Json
from speed.app.save.migrations import v1


class Step(NamedTuple):
    """From one version to the next. A new field, which takes its default, needs only `Step()`."""

    save: Callable[[Json], Json] = dict
    deals: Callable[[Json], Json] = dict


STEPS = (
    Step(v1.save, v1.deals),  # To version 2.
    Step(),  # To version 3: rooms gain `batches`, `lineage`, `agreed` and `denies`.
)
VERSION = len(STEPS) + 1
