"""Descriptions of a wait, which Flask hands to the event loop, and the loop's side of each.

A waiting request holds its connection and nothing else: no thread, no greenlet, and no connection to the database.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mucki.base import loop
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub, Payload, Subscription, WakeUps
from mucki.base.subjects import Subject
from mucki.base.throttle import Throttle
from mucki.jsontext import Json

BATCH_SIZE = 80

# Thousands may be woken at once. They query a few at a time, so that other requests are served in between.
_looks = Throttle(4)


def access_of(account: str) -> Subject:
    """Woken when the account may have lost access to something, so that its waiting requests check again."""
    return Subject("access", account)


@dataclass(frozen=True, slots=True)
class Wait:
    # A wake-up of any of these ends the wait. They must all differ.
    subjects: Collection[Subject]
    account: str | None
    # The hub's clock before the view ran its first query.
    since: int


@dataclass(frozen=True, slots=True)
class LongPoll(Wait):
    """The request is answered anew, with all its checks, whenever one of its subjects is woken."""

    seconds: int
    # The response will change by itself after this time, without a wake-up.
    valid_seconds: float = math.inf

    async def hold(self, hub: Hub, respond: Callable[[], Awaitable["LongPoll | None"]]) -> None:
        """`respond` answers the request anew. It returns the next wait, or None if its response is good enough."""
        give_up = time.monotonic() + self.seconds
        poll: LongPoll | None = self
        with Subscription(hub) as subscription:
            while poll and not hub.closing and (left := give_up - time.monotonic()) > 0:
                subscription.switch_to(poll.subjects)
                if not hub.was_woken(poll.subjects, poll.since):
                    await subscription.wait(min(left, poll.valid_seconds))
                if not hub.closing:
                    async with _looks.admit():
                        poll = await respond()


class Batch(NamedTuple):
    items: Sequence[Json]
    # The list has ended, or the caller may no longer read it.
    is_last: bool
    # Items were left out to keep it small.
    is_cut_short: bool = False


@dataclass(frozen=True, slots=True)
class Stream(Wait):
    """Follows a list that only grows, and whose items are numbered by `seq` without gaps."""

    # The subject whose wake-ups carry the list's new items.
    subject: Subject
    after: int
    # The items after `after`, if the view has already read all of them. That saves the first query.
    first: Payload | None
    # Gives up to `BATCH_SIZE` items after a `seq`, as the caller gets them. It is passed those items if they are known.
    look: Callable[[int, Payload | None], Batch]
    # The caller gets the items as they are stored, so those of a wake-up need no `look`.
    is_plain: bool
    # Is given each batch's items as they are sent, also where there are none. It is called on the loop itself.
    on_batch: Callable[[Sequence[Json]], None] | None = None

    async def hold(self, hub: Hub, send: Callable[[Sequence[Json]], Awaitable[None]], *, waits: bool = True) -> None:
        """Sends every item once. With `waits=False`, the stream ends as soon as it has caught up."""
        seq = self.after
        with Subscription(hub, *self.subjects) as subscription:
            known = None if hub.was_woken(self.subjects, self.since) else self.first
            while not hub.closing:
                try:
                    batch = await self._next_batch(seq, known)
                except Outage:
                    known = None
                    await subscription.wait(1)
                    continue
                if self.on_batch and (batch.items or not batch.is_last):
                    self.on_batch(batch.items)
                if batch.items:
                    await send(batch.items)
                    seq = batch.items[-1]["seq"]
                if batch.is_last:
                    return
                may_be_more, known = batch.is_cut_short or len(batch.items) >= BATCH_SIZE, None
                del batch  # A stream may wait for days.
                if may_be_more:
                    await loop.pause_slow_work()
                elif waits:
                    known = self._carried(await subscription.wait(), seq)
                else:
                    return

    async def _next_batch(self, seq: int, known: Payload | None) -> Batch:
        if known and (self.is_plain or not known.items):
            return Batch(known.items, is_last=False)
        async with _looks.admit():
            return await asyncio.shield(loop.spawn(self.look, seq, known))

    def _carried(self, wake_ups: WakeUps, seq: int) -> Payload | None:
        """The items after `seq`. None if they must be looked up, or the access checked."""
        if len(wake_ups) > 1 or not ((payload := wake_ups.get(self.subject)) and payload.items):
            return None
        items = [item for item in payload.items if item["seq"] > seq]
        follows_on = all(item["seq"] == number for number, item in enumerate(items, seq + 1))
        return Payload(items, payload.source) if follows_on else None
