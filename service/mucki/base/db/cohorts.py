"""Cohort scheduling: in a busy process, writes start in groups, called cohorts.

The writes of a cohort reach each of their statements together. So the event loop runs the same code several times in a
row, and finds it in the processor's caches. On SQLite, group commits have the same effect.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from mucki.base import loop

# While this many writes are running, new ones wait, and then start together.
BUSY = 4
# The running writes may be waiting for locks, which must not hold the others up for long.
LONGEST_WAIT_SECONDS = 0.025


class Cohorts:
    def __init__(self) -> None:
        self._running = 0
        # Set when the next cohort starts.
        self._start = asyncio.Event()
        self._start.set()

    @contextmanager
    def join(self) -> Iterator[None]:
        """Waits until a write may start, and counts it as running inside the `with` block."""
        if self._running >= BUSY:
            if self._start.is_set():
                self._start = asyncio.Event()
                asyncio.get_running_loop().call_later(LONGEST_WAIT_SECONDS, self._start.set)
            loop.wait(self._start.wait())
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            if self._running < BUSY:
                self._start.set()
