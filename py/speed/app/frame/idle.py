"""Work that a later tap would have to wait for, done while the player is only looking."""

from collections import deque
from collections.abc import Iterator

_DONE = object()


class IdleTasks:
    """A task is a generator. It yields every few milliseconds, since a tap waits for a step.

    Nothing may depend on one: a page that is busy, or in play, does not get to it.
    """

    def __init__(self, *tasks: Iterator[None]) -> None:
        self._tasks = deque(tasks)

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def add(self, task: Iterator[None]) -> None:
        """Put a task first, for the screen that the player is on."""
        self._tasks.appendleft(task)

    def step(self) -> None:
        """Do the next step of the first task."""
        if self._tasks and next(self._tasks[0], _DONE) is _DONE:
            self._tasks.popleft()
