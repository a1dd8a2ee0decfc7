"""Processes for long computing, such as a bot's thinking, so that none of it holds up the event loop.

They are started when needed, and are sent a call's arguments and nothing else: no game's secret ever reaches one.
"""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

import pebble
from pebble import ProcessExpired

from mucki.base import loop
from mucki.base.processes import POOL_CHECK_SECONDS, end_pool, start_in_pool
from mucki.base.semaphore import Semaphore

T = TypeVar("T")

TIME_LIMIT_SECONDS = 10
_QUEUE_SECONDS, _IDLE_SECONDS = 10, 30


class PoolBusy(Exception):
    pass


class ProcessFailed(Exception):
    """Its process died, or passed the time limit and was ended."""


class ProcessPool:
    """Used on the event loop."""

    def __init__(self, size: int, niceness: int, patience: int = 1) -> None:
        """`patience` multiplies the time limit."""
        self._patience = patience
        self._size = size
        self._niceness = niceness
        self._processes: pebble.ProcessPool | None = None
        self._free = Semaphore(size)
        self._askers = Semaphore(1)
        self._at_work = 0
        self._retirement: asyncio.TimerHandle | None = None

    def run(self, asker: str, function: Callable[..., T], *arguments: Any) -> T:
        """Askers take turns, as each has only one call in the queue at a time."""
        with self._askers.acquire(_QUEUE_SECONDS, PoolBusy(), asker), self._free.acquire(_QUEUE_SECONDS, PoolBusy()):
            return self._run(function, arguments)

    def close(self) -> None:
        if processes := self._processes:
            self._processes = None
            loop.in_thread(partial(end_pool, processes))

    def _run(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        self._at_work += 1
        try:
            try:
                return self._attempt(function, arguments)
            except (ProcessExpired, BrokenProcessPool):  # A process may have been killed while it was idle.
                return self._attempt(function, arguments)
        except (ProcessExpired, BrokenProcessPool, TimeoutError) as error:
            raise ProcessFailed(f"no answer from the process ({type(error).__name__})") from None
        finally:
            self._at_work -= 1
            self._retire_later()

    def _attempt(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        # Spawned and not forked, so that a process inherits no connection and no secret.
        spawning: Any = multiprocessing.get_context("spawn")
        processes = self._processes = self._processes or pebble.ProcessPool(
            self._size, initializer=start_in_pool, initargs=[self._niceness], context=spawning
        )
        future, seconds = None, TIME_LIMIT_SECONDS * self._patience
        try:
            future = loop.in_thread(partial(_schedule, processes, function, arguments, seconds))
            # pebble's limit counts from when a process takes the call up. This one is for when none does.
            return loop.wait(asyncio.wait_for(_answer(processes, future), seconds + _QUEUE_SECONDS))
        finally:
            if self._processes is processes and (future is None or future.cancelled() or not processes.active):
                self.close()

    def _retire_later(self) -> None:
        """Processes that have had nothing to do are ended, which gives their memory back."""
        if self._retirement:
            self._retirement.cancel()
        self._retirement = asyncio.get_running_loop().call_later(_IDLE_SECONDS, loop.spawn, self._retire)

    def _retire(self) -> None:
        if not self._at_work:
            self.close()


def _schedule(
    processes: pebble.ProcessPool, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float
) -> Future[T]:
    try:
        return processes.schedule(function, arguments, timeout=seconds)
    except RuntimeError as error:
        raise BrokenProcessPool from error


async def _answer(processes: pebble.ProcessPool, call: Future[T]) -> T:
    answer = asyncio.wrap_future(call)
    try:
        while not answer.done():
            if not processes.active:
                raise BrokenProcessPool
            await asyncio.wait([answer], timeout=POOL_CHECK_SECONDS)
        return answer.result()
    finally:
        answer.cancel()
