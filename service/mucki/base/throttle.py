"""Keeps a burst of work from filling the event loop, as when thousands of streams are opened or woken together."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# A task that takes longer gives its permits up and runs on, so that a few slow ones cannot stop all others.
_LEASE_SECONDS = 0.05
# A large task is admitted after at most this many small ones.
_MOST_OVERTAKES = 64


class Throttle:
    """A semaphore for coroutines. A task takes one permit or more, and the smallest tasks go first."""

    def __init__(self, permits: int) -> None:
        self._free = permits
        self._queues: dict[int, deque[asyncio.Future[None]]] = {}
        self._overtakes = 0

    @asynccontextmanager
    async def admit(self, permits: int = 1) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        admitted: asyncio.Future[None] = loop.create_future()
        self._queues.setdefault(permits, deque()).append(admitted)
        self._admit_next()
        timer, has_released = None, False

        def release() -> None:
            nonlocal has_released
            if not (has_released or admitted.cancelled()):
                has_released, self._free = True, self._free + permits
                self._admit_next()

        try:
            await admitted
            timer = loop.call_later(_LEASE_SECONDS, release)
            yield
        finally:
            if timer:
                timer.cancel()
            release()

    def _admit_next(self) -> None:
        while self._queues:
            largest = max(self._queues)
            permits = largest if self._overtakes >= _MOST_OVERTAKES else min(self._queues)
            if permits > self._free:
                return
            admitted = self._queues[permits].popleft()
            if not self._queues[permits]:
                del self._queues[permits]
            if not admitted.cancelled():
                self._free, self._overtakes = self._free - permits, 0 if permits == largest else self._overtakes + 1
                admitted.set_result(None)
