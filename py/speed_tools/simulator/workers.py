"""Shares deals out between cores, and shows how far they have got."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence

from speed_tools.packs import Listing
from speed_tools.simulator.players import welcome
from speed_tools.simulator.trial import Tally, Trial, tally

SMALLEST_BATCH = 100
MOST_BATCHES = 500
"""Per trial. Longer runs get bigger batches, so memory does not grow with the deals."""

Batch = tuple[int, Trial, range]


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))  # A container may be allowed fewer than it can see.
    return os.cpu_count() or 1


def run_trials(
    trials: Sequence[Trial], deals: int, jobs: int, guests: Sequence[Listing] = ()
) -> list[Tally]:
    """Plays `deals` deals of each trial. The result does not depend on `jobs`."""
    size = max(SMALLEST_BATCH, deals // MOST_BATCHES)
    batches = [
        (index, trial, range(first, min(first + size, deals)))
        for index, trial in enumerate(trials)
        for first in range(0, deals, size)
    ]
    totals = [Tally() for _ in trials]
    progress = ProgressMeter(deals * len(trials))
    try:
        for index, counts in _play_batches(batches, min(jobs, len(batches)), guests):
            totals[index].add(counts)
            progress.step(counts.deals)
    finally:
        progress.clear()
    return totals


def _play_batches(
    batches: list[Batch], jobs: int, guests: Sequence[Listing]
) -> Iterator[tuple[int, Tally]]:
    if jobs == 1:
        yield from map(_play_batch, batches)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, _start_worker, [guests]) as pool:
        # In order, so that a failing rival is reported at the same deal every time.
        yield from pool.imap(_play_batch, batches)


def _start_worker(guests: Sequence[Listing]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    sys.stdout = sys.stderr  # A guest's print() must not spoil the JSON.
    welcome(guests)


def _play_batch(batch: Batch) -> tuple[int, Tally]:
    index, trial, numbers = batch
    return index, tally(trial, numbers)


class ProgressMeter:
    """Writes to standard error: one changing line on a terminal, a line now and then in a log."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._terminal = sys.stderr.isatty()
        self._every = 0.5 if self._terminal else 5
        self._started = self._shown = time.monotonic()
        self._width = 0

    def step(self, deals: int) -> None:
        self._done += deals
        now = time.monotonic()
        if now - self._shown < self._every:
            return
        self._shown = now
        left = (now - self._started) * (self._total - self._done) / self._done
        line = f"{self._done:,} of {self._total:,} deals, about {left:.0f} s to go"
        self._width = max(self._width, len(line))
        end = "\r" if self._terminal else "\n"
        print(line.ljust(self._width), end=end, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._terminal and self._width:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)
