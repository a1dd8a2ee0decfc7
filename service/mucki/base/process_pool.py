"""Runs long computations, such as a bot's thinking, in other processes, so that they do not block the event loop.

The processes start when they are needed. They get a call's arguments and nothing else, so they see no game's secret.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from mucki.base import loop
from mucki.base.processes import Processes
from mucki.base.semaphore import Semaphore

T = TypeVar("T")

TIME_LIMIT_SECONDS = 10
_QUEUE_SECONDS, _IDLE_SECONDS = 10, 30


class PoolBusy(Exception):
    pass


class ProcessPool:
    """Shares `Processes` fairly among the greenlets of the event loop."""

    def __init__(self, size: int, niceness: int, time_factor: int = 1) -> None:
        """`time_factor` multiplies the time limit."""
        self._size, self._niceness, self._time_factor = size, niceness, time_factor
        self._processes: Processes | None = None
        self._free = Semaphore(size)
        self._callers = Semaphore(1)
        self._at_work = 0
        self._idle_timer: asyncio.TimerHandle | None = None

    def run(self, caller: str, function: Callable[..., T], *arguments: Any) -> T:
        """Each caller has only one call in the queue at a time, so that none can crowd the others out."""
        with self._callers.acquire(_QUEUE_SECONDS, PoolBusy(), caller), self._free.acquire(_QUEUE_SECONDS, PoolBusy()):
            self._processes = self._processes or Processes(self._size, self._niceness)
            seconds = TIME_LIMIT_SECONDS * self._time_factor
            self._at_work += 1
            try:
                return loop.in_thread(partial(self._processes.call, function, arguments, seconds, _QUEUE_SECONDS))
            finally:
                self._at_work -= 1
                self._close_when_idle()

    def close(self) -> None:
        if processes := self._processes:
            self._processes = None
            loop.in_thread(processes.close)

    def _close_when_idle(self) -> None:
        """Ends processes that have had nothing to do, which gives their memory back."""
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(_IDLE_SECONDS, loop.spawn, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if not self._at_work:
            self.close()
