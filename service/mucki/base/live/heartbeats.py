"""Sends every stream its heartbeat. One task does that for all, which costs a fraction of waking each stream's own."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

HEARTBEAT_SECONDS = 10
_GROUPS, _AT_ONCE = 20, 50

# It must not wait for a client that does not read.
Beat = Callable[[], Awaitable[None]]


class Heartbeats:
    def __init__(self) -> None:
        # The first group is due next, and then goes to the back. So the beats are spread as the openings were.
        self._groups = deque(set[Beat]() for _ in range(_GROUPS))
        self._task: asyncio.Task[None] | None = None

    def add(self, beat: Beat) -> set[Beat]:
        """Gives the group to remove it from."""
        self._groups[-1].add(beat)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        return self._groups[-1]

    async def _run(self) -> None:
        while any(self._groups):
            await asyncio.sleep(HEARTBEAT_SECONDS / _GROUPS)
            self._groups.rotate(-1)
            group = self._groups[-1]
            for number, beat in enumerate(list(group), 1):
                if beat in group:
                    await beat()
                if number % _AT_ONCE == 0:
                    await asyncio.sleep(0)
