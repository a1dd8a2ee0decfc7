"""A pool of processes that survives the death of one, for the server and for `mucki bot`."""

import math
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

import pebble

T = TypeVar("T")

# A process may be killed from outside, which is not the fault of the call that finds it dead.
_ATTEMPTS = 3
# pebble never answers a call that was scheduled just as its pool broke. So whoever waits checks the pool this often.
_CHECK_SECONDS = 0.5


class ProcessFailed(Exception):
    """The process died during each attempt at a call."""


class ProcessTimedOut(ProcessFailed):
    """The process passed the time limit, and was ended."""


class Closed(Exception):
    pass


class Processes:
    """Its methods block, and may be called from several threads."""

    def __init__(self, size: int, niceness: int, prepare: Callable[[], None] | None = None) -> None:
        """Each new process calls `prepare` first. That does not count against the time limit of a call."""
        self._size, self._start_arguments = size, [niceness, prepare]
        self._changing, self._is_closed = threading.Lock(), False
        self._pool: pebble.ProcessPool | None = None

    def call(self, function: Callable[..., T], arguments: Sequence[Any], seconds: float, grace: float = math.inf) -> T:
        """`seconds` count from when a process takes the call up. `grace` is the further time allowed for that."""
        for _ in range(_ATTEMPTS):
            pool, give_up = self._working_pool(), time.monotonic() + seconds + grace
            try:
                future = pool.schedule(function, list(arguments), timeout=seconds)
            except RuntimeError:  # It has just broken.
                continue
            while wait([future], _CHECK_SECONDS).not_done and pool.active:
                if time.monotonic() > give_up:
                    pool.stop()  # type: ignore[no-untyped-call]
                    raise ProcessTimedOut("no process took the call up")
            try:
                if future.done():
                    return future.result()
            except TimeoutError:
                raise ProcessTimedOut(f"no answer from the process in {seconds:g} seconds") from None
            except (pebble.ProcessExpired, BrokenProcessPool):
                pass
        raise ProcessFailed("the process died")

    def close(self) -> None:
        with self._changing:
            self._is_closed = True
            self._end_pool()

    def _working_pool(self) -> pebble.ProcessPool:
        """A pool of pebble's does not outlive the death of an idle process, so a broken one is replaced."""
        with self._changing:
            if self._is_closed:
                raise Closed
            if not (self._pool and self._pool.active):
                self._end_pool()
                # Spawned and not forked, so that a process inherits no connection and no secret.
                spawning: Any = multiprocessing.get_context("spawn")
                self._pool = pebble.ProcessPool(
                    self._size, initializer=_start, initargs=self._start_arguments, context=spawning
                )
            return self._pool

    def _end_pool(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()


def _start(niceness: int, prepare: Callable[[], None] | None) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()
    if prepare:
        prepare()


def end_with_parent() -> None:
    """After a SIGKILL to the parent, nobody else would end this process."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, name="parent watch", daemon=True).start()
