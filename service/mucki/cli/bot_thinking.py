"""Asks a bot's function, in other processes, so that one which hangs or crashes costs only its game."""

import multiprocessing
import threading
import traceback
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from pebble import ProcessExpired, ProcessPool

from mucki import engine
from mucki.base.processes import POOL_CHECK_SECONDS, end_pool, start_in_pool
from mucki.bots.arena import Bot, BotError, load_bot

# A process may also be killed from outside, which is not the function's fault.
_TRIES = 3


class Stopped(Exception):
    pass


class Thinker:
    def __init__(self, function: str, jobs: int, seconds: float) -> None:
        self._function, self._jobs, self._seconds = function, jobs, seconds
        self._changing, self._is_stopped = threading.Lock(), False
        self._pool = self._new_pool()

    def think(self, state: engine.State) -> list[engine.Action]:
        """Raises `BotError` if the function fails."""
        for _ in range(_TRIES):
            pool = self._pool
            try:
                return _answer(pool, pool.schedule(_ask, [self._function, state], timeout=self._seconds))
            except TimeoutError:
                raise BotError(f"{self._function} took over {self._seconds:g} seconds in turn {state.turn}.") from None
            except (ProcessExpired, RuntimeError):
                self._mend(pool)
        raise BotError(f"{self._function} ended its process in turn {state.turn}.")

    def stop(self) -> None:
        with self._changing:
            self._is_stopped = True
            end_pool(self._pool)

    def _new_pool(self) -> ProcessPool:
        spawning: Any = multiprocessing.get_context("spawn")
        return ProcessPool(self._jobs, initializer=_start, initargs=[self._function], context=spawning)

    def _mend(self, pool: ProcessPool) -> None:
        """A pool does not outlive the death of an idle process."""
        with self._changing:
            if self._is_stopped:
                raise Stopped
            if pool is self._pool and not pool.active:
                end_pool(pool)
                self._pool = self._new_pool()


def _answer(pool: ProcessPool, call: Future[list[engine.Action]]) -> list[engine.Action]:
    while wait([call], POOL_CHECK_SECONDS).not_done:
        if not pool.active:
            raise BrokenProcessPool
    return call.result()


def _start(function: str) -> None:
    """The time that it takes to load does not count against an action."""
    start_in_pool(0)
    with suppress(BotError):  # `_ask` reports it.
        _loaded(function)


@cache
def _loaded(function: str) -> Bot:
    return load_bot(function, Random())


def _ask(function: str, state: engine.State) -> list[engine.Action]:
    try:
        return [*_loaded(function)(state)]
    except BotError:
        raise
    except BaseException:
        raise BotError(f"{function} failed in turn {state.turn}.\n{traceback.format_exc()}") from None
