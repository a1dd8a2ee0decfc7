"""Tells every process that an account is here, for as long as this one holds a stream or a long poll of it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.base.subjects import Subject
from mucki.match.times import SECOND

RENEWAL_SECONDS = 5


class Presence:
    def __init__(self, waits_for: Callable[[str], Subject], mark: Callable[[Context, str], bool]) -> None:
        """`mark` is run in a write. It stores that the account is here for a while, and says if that still matters."""
        self._waits_for, self._mark = waits_for, mark
        self._marked_at: dict[tuple[Hub, str], int] = {}

    def note(self, ctx: Context, account: str) -> None:
        """The account has just been heard from. Call it outside a write."""
        if abs(ctx.now() - self._marked_at.get((ctx.database.hub, account), 0)) >= RENEWAL_SECONDS * SECOND:
            self.follow(ctx, account)
            self._store(ctx, account)

    def follow(self, ctx: Context, account: str) -> None:
        """For a write that marks it by itself. This is only a hint, so it does no harm if that write is undone."""
        if (ctx.database.hub, account) not in self._marked_at:
            self._look_again_later(ctx.outside, account)
        self._marked_at[ctx.database.hub, account] = ctx.now()

    def _look_again_later(self, ctx: Context, account: str) -> None:
        asyncio.get_running_loop().call_later(RENEWAL_SECONDS, loop.spawn, self._renew, ctx, account)

    def _renew(self, ctx: Context, account: str) -> None:
        hub, goes_on = ctx.database.hub, False
        try:
            goes_on = self._waits_for(account) in hub.subscriptions and not hub.closing and self._store(ctx, account)
        finally:
            if goes_on:
                self._look_again_later(ctx, account)
            else:
                del self._marked_at[hub, account]

    def _store(self, ctx: Context, account: str) -> bool:
        with suppress(Outage):
            return ctx.write(lambda ctx: self._mark(ctx, account))
        return True
