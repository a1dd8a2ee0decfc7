"""Logs whatever holds up all other requests for over 100 ms, and names the operation that did it.

Two things can do that: code that runs on the event loop without a pause, and on SQLite a long write.
"""

import asyncio
import gc
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

logger = logging.getLogger(__name__)

LIMIT_SECONDS = 0.1
# A shorter step is not worth naming, even when many together have made the loop late.
NOTABLE_SECONDS = 0.01
_TICK_SECONDS = 0.05
_GARBAGE_COLLECTION = "garbage collection"


class _Step(NamedTuple):
    """A stretch in which the loop could run nothing else."""

    seconds: float
    operation: str
    began_at: float


# The notable steps since the last tick. None outside `watched`, so that commands log nothing.
_steps: list[_Step] | None = None


def note_step(operation: str, began_at: float, seconds: float) -> None:
    """A garbage collection during the step is logged as such, and not blamed on the operation."""
    if _steps is not None:
        collecting = sum(step.seconds for step in _steps if step.began_at >= began_at)
        _steps.append(_Step(seconds - collecting, operation, began_at))


def note_write(operation: str, seconds: float) -> None:
    if _steps is not None and seconds > LIMIT_SECONDS:
        logger.warning("All other writes waited for %.0f ms behind %s", seconds * 1000, operation)


@contextmanager
def watched(observe_lag: Callable[[float], None], loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """Logs the stalls while the block lasts. The lag is how many seconds late the loop has run a timer."""
    watching = asyncio.run_coroutine_threadsafe(_watch(observe_lag), loop)
    try:
        yield
    finally:
        watching.cancel()


async def _watch(observe_lag: Callable[[float], None]) -> None:
    global _steps
    _steps, on_collection = [], _collection_timer()
    gc.callbacks.append(on_collection)
    try:
        while True:
            due = time.perf_counter() + _TICK_SECONDS
            await asyncio.sleep(_TICK_SECONDS)
            lag, steps, _steps = max(time.perf_counter() - due, 0), _steps, []
            observe_lag(lag)
            _log(lag, steps)
    finally:
        gc.callbacks.remove(on_collection)
        _steps = None


def _collection_timer() -> Callable[[str, object], None]:
    began_at = 0.0

    def on_collection(phase: str, _: object) -> None:
        nonlocal began_at
        if phase == "start":
            began_at = time.perf_counter()
        elif (seconds := time.perf_counter() - began_at) > NOTABLE_SECONDS:
            note_step(_GARBAGE_COLLECTION, began_at, seconds)

    return on_collection


def _log(lag: float, steps: list[_Step]) -> None:
    too_long = [step for step in steps if step.seconds > LIMIT_SECONDS]
    for step in too_long:
        logger.warning("The event loop was blocked for %.0f ms by %s", step.seconds * 1000, step.operation)
    if lag > LIMIT_SECONDS and not too_long:
        if longest := max(steps, default=None):
            cause = f"shorter steps, of which the longest was {longest.operation} ({longest.seconds * 1000:.0f} ms)"
        else:
            cause = "many short steps, or a busy machine"
        logger.warning("The event loop was blocked for %.0f ms by %s", lag * 1000, cause)
