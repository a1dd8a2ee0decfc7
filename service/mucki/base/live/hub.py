"""Publish and subscribe within one process: a commit wakes the requests that wait for what it changed.

A wake-up only says that it is worth querying again, so a needless one is harmless. It may carry the new items, which
saves that query. All of this is used only on the event loop.
"""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, Self

from mucki.base.subjects import Subject
from mucki.jsontext import Json

_MOST_ITEMS_KEPT = 200
_MOST_SUBJECTS_REMEMBERED = 20_000


class Payload(NamedTuple):
    """What a wake-up carries. A wake-up from another process carries nothing."""

    # All the subject's new items. Empty if they are not known.
    items: Sequence[Json] = ()
    # The subject itself after those items, such as a game.
    source: Any = None


NOTHING = Payload()
WakeUps = dict[Subject, Payload]


def gather(wake_ups: WakeUps, subject: Subject, payload: Payload) -> None:
    if (earlier := wake_ups.get(subject)) is not None:
        is_complete = payload.items and 0 < len(earlier.items) < _MOST_ITEMS_KEPT
        payload = Payload([*earlier.items, *payload.items], payload.source) if is_complete else NOTHING
    wake_ups[subject] = payload


class Hub:
    def __init__(self) -> None:
        self.subscriptions: dict[Subject, set[Subscription]] = {}
        # The process is ending, so nobody should go on waiting.
        self.closing = False
        # Set while a request waits, and so needs to hear of other processes' commits at once.
        self.requests_wait = asyncio.Event()
        # Counts the publications. Read it before a query, and pass it to `was_woken` afterwards.
        self.clock = 0
        self._woken_at: dict[Subject, int] = {}
        self._all_woken_at = 0

    def publish(self, wake_ups: WakeUps) -> None:
        self.clock += 1
        if len(self._woken_at) > _MOST_SUBJECTS_REMEMBERED:
            self._woken_at, self._all_woken_at = {}, self.clock
        for subject, payload in wake_ups.items():
            self._woken_at[subject] = self.clock
            for subscription in self.subscriptions.get(subject, ()):
                subscription.wake(subject, payload)

    def was_woken(self, subjects: Iterable[Subject], since: int) -> bool:
        """Whether any of the subjects may have changed since `clock` had that value."""
        return self._all_woken_at > since or any(self._woken_at.get(subject, 0) > since for subject in subjects)

    def wake_all(self) -> None:
        self.publish(dict.fromkeys(self.subscriptions, NOTHING))
        self._all_woken_at = self.clock

    def close(self) -> None:
        self.closing = True
        self.wake_all()


class Subscription:
    """No change may slip in between a query and the wait. So subscribe first, or ask `Hub.was_woken` afterwards."""

    __slots__ = ("_hub", "_subjects", "_wake_ups", "_woken")

    def __init__(self, hub: Hub, *subjects: Subject) -> None:
        self._hub = hub
        self._subjects: Collection[Subject] = subjects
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

    def switch_to(self, subjects: Collection[Subject]) -> None:
        """Replaces the subjects, and forgets the wake-ups so far."""
        self.__exit__()
        self._subjects, self._wake_ups = subjects, {}
        self.__enter__()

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

    def wake(self, subject: Subject, payload: Payload) -> None:
        gather(self._wake_ups, subject, payload)
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)
