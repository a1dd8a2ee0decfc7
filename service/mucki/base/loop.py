"""The process's one event loop, and how plain functions run on it.

Each runs in a *fiber* (a greenlet). Where it must wait, it calls `wait`, and the loop runs others meanwhile. So the
features are ordinary functions, and no two run at the same moment. In return, nothing may block the loop: a call
that blocks goes through `in_thread`, and long work calls `yield_if_slow`, as every database statement and every
item of a
page does. `stalls` logs the code that does not.

`wait` and `call` also work from other threads, which is how commands and tests use the loop.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, TypeVarTuple

from greenlet import getcurrent, greenlet

from mucki import pacing
from mucki.base import stalls

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A fiber counts as slow once it has run for the first of these. From then on it runs in slices.
_QUICK_SECONDS, _SLICE_SECONDS = 0.005, 0.001
# Between two slices while other work keeps coming: about as long as a move takes.
_LONG_PAUSE_SECONDS = 0.004
_MOST_IDLE_FIBERS = 32

_starting = threading.Lock()
_slow_lane = asyncio.Lock()
_threads = ThreadPoolExecutor(64, "blocking")
# The loop holds its tasks only weakly.
_spawned: set[asyncio.Task[Any]] = set()


class _Fiber(greenlet):
    """Runs one function after another, as a new greenlet for each would cost a move 4 % of its time."""

    __slots__ = ("begun_at", "holds_locks", "operation", "resumed_at", "seconds_left")
    # What the log calls its work.
    operation: str
    holds_locks: bool
    # It times itself. The clock stands still while it waits.
    begun_at: float
    resumed_at: float
    seconds_left: float
    last_begun_at: ClassVar[float] = 0

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        while True:
            function, arguments = self.parent.switch(_Returned(function(*arguments)))  # type: ignore[union-attr]


class _Returned(NamedTuple):
    value: Any


_idle_fibers: list[_Fiber] = []


async def run(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Runs a plain function in a fiber, and awaits whatever it waits for."""
    fiber = _idle_fibers.pop() if _idle_fibers else _Fiber()
    fiber.operation, fiber.seconds_left = getattr(function, "__qualname__", "background work"), _QUICK_SECONDS
    fiber.holds_locks = False
    fiber.begun_at = _Fiber.last_begun_at = time.perf_counter()
    handed_over = _step(fiber, fiber.switch, function, arguments)
    while not isinstance(handed_over, _Returned):
        try:
            resume, outcome = fiber.switch, await handed_over
        except BaseException as error:
            resume, outcome = fiber.throw, error
        handed_over = _step(fiber, resume, outcome)
    if len(_idle_fibers) < _MOST_IDLE_FIBERS:
        _idle_fibers.append(fiber)
    result: T = handed_over.value
    return result


def _step(fiber: _Fiber, resume: Callable[..., Any], *arguments: Any) -> Any:
    """Runs the fiber until it waits or ends, and times that."""
    fiber.resumed_at = time.perf_counter()
    try:
        return resume(*arguments)
    finally:
        seconds = time.perf_counter() - fiber.resumed_at
        fiber.seconds_left -= seconds
        if seconds > stalls.NOTABLE_SECONDS:
            stalls.note_step(fiber.operation, fiber.resumed_at, seconds)


def name_operation(name: str) -> None:
    """Says what the calling fiber works on from here on, for the log of stalls."""
    if isinstance(fiber := getcurrent(), _Fiber):
        fiber.operation = name


def operation() -> str:
    """What the calling fiber works on."""
    return fiber.operation if isinstance(fiber := getcurrent(), _Fiber) else "a thread"


def spawn(function: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Task[T]:
    """Starts a fiber beside the caller, who must be on the loop."""
    task = asyncio.create_task(run(function, *arguments))
    _spawned.add(task)
    task.add_done_callback(_spawned.discard)
    return task


def wait(awaitable: Awaitable[T]) -> T:
    fiber = getcurrent()
    if isinstance(fiber, _Fiber):
        result: T = fiber.parent.switch(awaitable)  # type: ignore[union-attr]
        return result

    async def on_the_loop() -> T:
        return await awaitable

    assert threading.current_thread().name != "loop", "a coroutine must await, as it would wait for its own loop"
    return asyncio.run_coroutine_threadsafe(on_the_loop(), started_loop()).result()


def call(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Runs the function on the loop, wherever the caller is."""
    return function(*arguments) if isinstance(getcurrent(), _Fiber) else wait(run(function, *arguments))


def in_thread(function: Callable[[], T], threads: Executor = _threads) -> T:
    async def elsewhere() -> T:
        return await asyncio.wrap_future(threads.submit(function))

    return wait(elsewhere())


def sleep(seconds: float) -> None:
    wait(asyncio.sleep(seconds))


@contextmanager
def holding_locks() -> Iterator[None]:
    """Around a write. The fiber then comes straight back from `yield_if_slow`, as others wait for its locks."""
    fiber = getcurrent()
    assert isinstance(fiber, _Fiber)
    fiber.holds_locks = True
    try:
        yield
    finally:
        fiber.holds_locks = False


def yield_if_slow() -> None:
    """Lets the others run, if this fiber is slow."""
    fiber = getcurrent()
    if isinstance(fiber, _Fiber) and time.perf_counter() - fiber.resumed_at > fiber.seconds_left:
        wait(asyncio.sleep(0) if fiber.holds_locks else pause_slow_work(fiber.begun_at))
        fiber.seconds_left = _SLICE_SECONDS


pacing.BETWEEN_ITEMS.append(yield_if_slow)


async def pause_slow_work(begun_at: float = 0) -> None:
    """Slow work queues here, so however much of it there is, the loop is free between any two slices."""
    async with _slow_lane:
        others_are_about = _Fiber.last_begun_at > max(begun_at, time.perf_counter() - _LONG_PAUSE_SECONDS * 2)
        await asyncio.sleep(_LONG_PAUSE_SECONDS if others_are_about else _SLICE_SECONDS)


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
