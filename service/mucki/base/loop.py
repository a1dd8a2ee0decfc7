"""The process's event loop, and how ordinary functions run on it.

Each request or job runs in a greenlet, started by SQLAlchemy's `greenlet_spawn` as in `AsyncConnection.run_sync`. When
a function has to wait, it calls `wait` or runs a query, and the loop runs other greenlets meanwhile. So the features
are plain synchronous code, and no two run at the same moment.

In return, nothing may block the loop. A blocking call goes through `in_thread`, and long work calls `yield_if_slow`, as
every database statement and every item of a page does. `stalls` logs the code that does neither.

`wait` and `call` also work from other threads, which is how commands, tests and WSGI servers use the loop.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, TypeVar, TypeVarTuple

from greenlet import getcurrent, greenlet
from sqlalchemy.util import await_, greenlet_spawn

from mucki import pacing
from mucki.base import stalls

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A greenlet counts as slow once it has run for the first of these. From then on it runs in slices.
_QUICK_SECONDS, _SLICE_SECONDS = 0.005, 0.001
# The pause between two slices while other work keeps arriving. It is about as long as a move takes.
_LONG_PAUSE_SECONDS = 0.004

_starting = threading.Lock()
_slow_lane = asyncio.Lock()
_threads = ThreadPoolExecutor(64, "blocking")
# The loop holds its tasks only weakly.
_spawned: set[asyncio.Task[Any]] = set()


class _Timer:
    """Measures for how long a greenlet keeps the loop busy."""

    last_begun_at: ClassVar[float] = 0

    def __init__(self, operation: str) -> None:
        # What the log calls the greenlet's work.
        self.operation = operation
        self.holds_locks = False
        self.seconds_left = _QUICK_SECONDS
        self.begun_at = self.resumed_at = _Timer.last_begun_at = time.perf_counter()

    def stop(self) -> None:
        seconds = time.perf_counter() - self.resumed_at
        self.seconds_left -= seconds
        if seconds > stalls.NOTABLE_SECONDS:
            stalls.note_step(self.operation, self.resumed_at, seconds)


_timers: dict[greenlet, _Timer] = {}


async def run(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Runs a plain function in a new greenlet, and awaits whatever it waits for."""
    return await greenlet_spawn(_run_timed, function, arguments)


def _run_timed(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    _timers[getcurrent()] = _Timer(getattr(function, "__qualname__", "background work"))
    try:
        return function(*arguments)
    finally:
        _timers.pop(getcurrent()).stop()


def untimed(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Calls a function that waits by itself, such as a query on PostgreSQL. Its time does not count as work."""
    timer = _timers[getcurrent()]
    timer.stop()
    try:
        return function(*arguments)
    finally:
        timer.resumed_at = time.perf_counter()


def name_operation(name: str) -> None:
    """Says what the calling greenlet works on from here on, for the log of stalls."""
    if timer := _timers.get(getcurrent()):
        timer.operation = name


def operation() -> str:
    """What the calling greenlet works on."""
    return timer.operation if (timer := _timers.get(getcurrent())) else "a thread"


def spawn(function: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Task[T]:
    """Starts a greenlet beside the caller, who must be on the loop."""
    task = asyncio.create_task(run(function, *arguments))
    _spawned.add(task)
    task.add_done_callback(_spawned.discard)
    return task


def wait(awaitable: Awaitable[T]) -> T:
    """`await`, for a plain function."""
    if getcurrent() in _timers:
        return untimed(await_, awaitable)

    async def on_the_loop() -> T:
        return await awaitable

    assert threading.current_thread().name != "loop", "a coroutine must await, as it would wait for its own loop"
    return asyncio.run_coroutine_threadsafe(on_the_loop(), started_loop()).result()


def call(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Runs the function on the loop, wherever the caller is."""
    return function(*arguments) if getcurrent() in _timers else wait(run(function, *arguments))


def in_thread(function: Callable[[], T], threads: Executor = _threads) -> T:
    try:
        future = threads.submit(function)
    except RuntimeError:  # Python is exiting, and has ended its thread pools. Blocking the loop no longer matters.
        return function()

    async def result() -> T:
        return await asyncio.wrap_future(future)

    return wait(result())


def sleep(seconds: float) -> None:
    wait(asyncio.sleep(seconds))


@contextmanager
def holding_locks() -> Iterator[None]:
    """Marks a transaction. In it, `yield_if_slow` comes straight back, as others are waiting for its locks."""
    timer = _timers[getcurrent()]
    timer.holds_locks = True
    try:
        yield
    finally:
        timer.holds_locks = False


def yield_if_slow() -> None:
    """Lets other greenlets run, if this one has used up its time."""
    if (timer := _timers.get(getcurrent())) and time.perf_counter() - timer.resumed_at > timer.seconds_left:
        wait(asyncio.sleep(0) if timer.holds_locks else pause_slow_work(timer.begun_at))
        timer.seconds_left = _SLICE_SECONDS


pacing.BETWEEN_ITEMS.append(yield_if_slow)


async def pause_slow_work(begun_at: float = 0) -> None:
    """Slow work queues here, so however much of it there is, the loop is free between any two slices."""
    async with _slow_lane:
        others_are_active = _Timer.last_begun_at > max(begun_at, time.perf_counter() - _LONG_PAUSE_SECONDS * 2)
        await asyncio.sleep(_LONG_PAUSE_SECONDS if others_are_active else _SLICE_SECONDS)


def started_loop() -> asyncio.AbstractEventLoop:
    """Started on first use, so that a process which only forks others has no thread."""
    with _starting:
        return _start_loop()


@cache
def _start_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        loop = asyncio.new_event_loop()
    else:
        import uvloop

        loop = uvloop.new_event_loop()
    threading.Thread(target=loop.run_forever, name="loop", daemon=True).start()
    return loop
