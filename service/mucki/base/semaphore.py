"""A semaphore for greenlets, with a time limit and a separate count for each key."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from mucki.base import loop


class Semaphore:
    """First come, first served. Each key has a queue of its own. Used on the event loop."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @contextmanager
    def acquire(self, seconds: float, on_timeout: Exception, key: str = "") -> Iterator[None]:
        queue = self._queues.get(key) or self._queues.setdefault(key, asyncio.Semaphore(self._at_once))
        try:
            loop.wait(asyncio.wait_for(queue.acquire(), seconds) if queue.locked() else queue.acquire())
        except TimeoutError:
            raise on_timeout from None
        try:
            yield
        finally:
            queue.release()
