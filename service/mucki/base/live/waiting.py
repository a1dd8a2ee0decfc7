"""Descriptions of a wait, which Flask hands to the event loop, and the loop's side of each.

A waiting request holds its connection and nothing else: no thread, no greenlet, and no connection to the database.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from mucki.base import loop
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub, Subscription, WakeUps
from mucki.base.subjects import Subject
from mucki.jsontext import Json

T = TypeVar("T")

BATCH_SIZE = 80

# Thousands may be woken at once. They look a few at a time, so that other requests are served in between.
_looks = asyncio.Semaphore(4)


def access_of(account: str) -> Subject:
    """Woken when the account may have lost access to something, so that its waiting requests check again."""
    return Subject("access", account)


@dataclass(frozen=True, slots=True)
class Wait:
    subject: Subject
    account: str | None

    def subscribe(self, hub: Hub) -> Subscription:
        return Subscription(hub, self.subject, *([access_of(self.account)] if self.account else []))


@dataclass(frozen=True, slots=True)
class LongPoll(Wait):
    """The request is answered anew, with all its checks, whenever its subject is woken."""

    seconds: int

    async def hold(self, hub: Hub, respond: Callable[[], Awaitable[T]], is_enough: Callable[[T], bool]) -> T:
        give_up = time.monotonic() + self.seconds
        with self.subscribe(hub) as subscription:
            while True:
                async with _looks:
                    latest = await respond()
                if is_enough(latest) or hub.closing or (left := give_up - time.monotonic()) <= 0:
                    return latest
                await subscription.wait(left)


class Batch(NamedTuple):
    items: Sequence[Json]
    # The list has ended, or the caller may no longer read it.
    is_last: bool


@dataclass(frozen=True, slots=True)
class Stream(Wait):
    """Follows a list that only grows, and whose items are numbered by `seq` without gaps."""

    after: int
    # Gives up to `BATCH_SIZE` items after a `seq`, and checks the caller's access again.
    look: Callable[[int], Batch]
    # The items that a wake-up brings along will not do, as `look` adds to them.
    always_looks: bool = False
    # Is given each batch's items as they are sent, also where there are none. It is called on the loop itself.
    on_batch: Callable[[Sequence[Json]], None] | None = None

    async def hold(self, hub: Hub, send: Callable[[Sequence[Json]], Awaitable[None]], *, waits: bool = True) -> None:
        """Sends every item once. With `waits=False`, the stream ends as soon as it has caught up."""
        seq = self.after
        with self.subscribe(hub) as subscription:
            batch: Batch | None = None
            while not hub.closing:
                try:
                    batch = batch or await self._look_up(seq)
                except Outage:
                    await subscription.wait(1)
                    continue
                if self.on_batch and (batch.items or not batch.is_last):
                    self.on_batch(batch.items)
                if batch.items:
                    await send(batch.items)
                if batch.is_last:
                    return
                seq, may_be_more, batch = seq + len(batch.items), len(batch.items) >= BATCH_SIZE, None
                if may_be_more:
                    await loop.pause_slow_work()
                elif waits:
                    batch = self._brought_along(await subscription.wait(), seq)
                else:
                    return

    async def _look_up(self, seq: int) -> Batch:
        async with _looks:
            return await asyncio.shield(loop.spawn(self.look, seq))

    def _brought_along(self, wake_ups: WakeUps, seq: int) -> Batch | None:
        """None if the next items must be looked up, or the access checked."""
        if self.always_looks or len(wake_ups) > 1 or not (brought := wake_ups.get(self.subject)):
            return None
        items = [item for item in brought if item["seq"] > seq]
        follows_on = all(item["seq"] == number for number, item in enumerate(items, seq + 1))
        return Batch(items, is_last=False) if follows_on else None
