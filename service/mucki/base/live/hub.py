"""Publish and subscribe within one process: a commit wakes the requests that wait for what it changed.

A wake-up only says that it is worth querying again, so a needless one is harmless. It may carry the new items, which
saves that query. All of this is used only on the event loop.
"""

import asyncio
from collections.abc import Sequence
from typing import Self

from mucki.base.subjects import Subject
from mucki.jsontext import Json

# By subject, all its new items. Empty where they are not known.
WakeUps = dict[Subject, Sequence[Json]]

_MOST_ITEMS_KEPT = 200


def gather(wake_ups: WakeUps, subject: Subject, items: Sequence[Json]) -> None:
    if (earlier := wake_ups.get(subject)) is not None:
        items = [*earlier, *items] if items and 0 < len(earlier) < _MOST_ITEMS_KEPT else ()
    wake_ups[subject] = items


class Hub:
    def __init__(self) -> None:
        self.subscriptions: dict[Subject, set[Subscription]] = {}
        # The process is ending, so nobody should go on waiting.
        self.closing = False
        # Set while a request waits, and so needs to hear of other processes' commits at once.
        self.requests_wait = asyncio.Event()

    def publish(self, wake_ups: WakeUps) -> None:
        for subject, items in wake_ups.items():
            for subscription in self.subscriptions.get(subject, ()):
                subscription.wake(subject, items)

    def wake_all(self) -> None:
        self.publish(dict.fromkeys(self.subscriptions, ()))

    def close(self) -> None:
        self.closing = True
        self.wake_all()


class Subscription:
    """Enter it before looking at the database. Then no change can slip between the look and the wait."""

    __slots__ = ("_hub", "_subjects", "_wake_ups", "_woken")

    def __init__(self, hub: Hub, *subjects: Subject) -> None:
        self._hub = hub
        self._subjects = subjects
        self._wake_ups: WakeUps = {}
        self._woken: asyncio.Future[None] | None = None

    def __enter__(self) -> Self:
        for subject in self._subjects:
            self._hub.subscriptions.setdefault(subject, set()).add(self)
        return self

    def __exit__(self, *_: object) -> None:
        for subject in self._subjects:
            self._hub.subscriptions[subject].discard(self)
            if not self._hub.subscriptions[subject]:
                del self._hub.subscriptions[subject]

    async def wait(self, seconds: float | None = None) -> WakeUps:
        """What came since the last call. Empty if nothing came in that time."""
        if not self._wake_ups:
            loop = asyncio.get_running_loop()
            self._woken = loop.create_future()
            timer = None if seconds is None else loop.call_later(seconds, self._stop_waiting)
            try:
                await self._woken
            finally:
                if timer:
                    timer.cancel()
        wake_ups, self._wake_ups = self._wake_ups, {}
        return wake_ups

    def wake(self, subject: Subject, items: Sequence[Json]) -> None:
        gather(self._wake_ups, subject, items)
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)
