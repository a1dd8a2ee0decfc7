"""Limits on rates and on waiting requests.

They are counted in each process's memory, and set well above what a school class or a script does.
"""

import asyncio
import ipaddress
import math
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from mucki.base.http.inputs import Environ
from mucki.base.http.observing import WAITING
from mucki.base.http.problems import RATE_LIMITED, UNAVAILABLE, Problem, ProblemType
from mucki.base.settings import Settings
from mucki.words import Words

WAITS_PER_ACCOUNT, WAITS_PER_ADDRESS = 50, 500
_COUNTED = "mucki.counted"
_TOO_MANY_WAITS = {
    "account": Words("Your account has {most} waiting requests open. Close one first."),
    "address": Words("Your address has {most} waiting requests open. Close one first."),
}


@dataclass
class Rate:
    """Operations with the same one are counted together."""

    # Completes "Too many ...".
    name: Words
    amount: int
    seconds: int = 60

    @property
    def item(self) -> RateLimitItem:
        return RateLimitItemPerSecond(self.amount, self.seconds)


WRONG_CODES = Rate(Words("wrong codes"), 300)


def address_of(environ: Environ, settings: Settings) -> str:
    """The caller's. X-Forwarded-For is read from its end, and only as far as trusted proxies wrote it."""
    hops = [*environ.get("HTTP_X_FORWARDED_FOR", "").split(","), environ.get("REMOTE_ADDR", "")]
    found = "unknown"
    with suppress(ValueError):
        for hop in reversed(hops):
            address = ipaddress.ip_address(hop.strip())
            address = getattr(address, "ipv4_mapped", None) or address
            # One household has a whole /64.
            found = str(ipaddress.ip_network((int(address), 64), strict=False) if int(address) >> 32 else address)
            if not any(address in network for network in settings.trusted_proxies):
                break
    return found


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._on = settings.rate_limits
        self._counts = MemoryStorage()
        self._limiter = FixedWindowRateLimiter(self._counts)

    def count(self, rate: Rate, account: str | None, environ: Environ, things: int = 1, overdraft: int = 0) -> None:
        """Once for a request, also where its write is run again. It counts from its start, as many may be under way."""
        if self._on and _COUNTED not in environ:
            who = account or address_of(environ, self._settings)
            key = rate.item.key_for(rate.name, who)
            environ[_COUNTED] = key, things
            if self._counts.incr(key, rate.seconds, things) > rate.amount + overdraft:
                raise self._refusal(rate, who)

    def take_back(self, environ: Environ) -> None:
        """For a request that turned out to do nothing."""
        if counted := environ.pop(_COUNTED, None):
            self._counts.decr(*counted)

    @contextmanager
    def guessing(self, environ: Environ, wrong_code: Collection[ProblemType]) -> Iterator[None]:
        """Counts wrong codes only. Past the limit a right one is refused too, or guessing would still pay."""
        rate, address = WRONG_CODES, address_of(environ, self._settings)
        if self._on and not self._limiter.test(rate.item, rate.name, address):
            raise self._refusal(rate, address)
        try:
            yield
        except Problem as problem:
            if self._on and problem.kind in wrong_code:
                self._limiter.hit(rate.item, rate.name, address)
            raise

    def _refusal(self, rate: Rate, who: str) -> Problem:
        reset_time = self._limiter.get_window_stats(rate.item, rate.name, who).reset_time
        seconds = max(1, math.ceil(reset_time - time.time()))
        return RATE_LIMITED(
            Words("Too many {things}. Wait {seconds} seconds, then try again.").format(
                things=rate.name, seconds=seconds
            ),
            retry_after=seconds,
        )


class WaitLimits:
    """Each waiting request takes a connection. Capping them leaves room for moves."""

    def __init__(self, settings: Settings, anybody: asyncio.Event) -> None:
        """`anybody` is kept set for as long as a request waits."""
        self._settings = settings
        self._anybody = anybody
        self._in_all = 0
        self._by_holder: Counter[tuple[str, str]] = Counter()

    def take(self, account: str | None, environ: Environ) -> list[tuple[str, str]]:
        """Gives what must be handed to `give_back`."""
        limits = {}
        if self._settings.rate_limits:
            limits = {("account", account): WAITS_PER_ACCOUNT} if account else {}
            limits["address", address_of(environ, self._settings)] = WAITS_PER_ADDRESS
        for holder, limit in limits.items():
            if self._by_holder[holder] >= limit:
                raise RATE_LIMITED(_TOO_MANY_WAITS[holder[0]].format(most=limit), retry_after=5)
        if self._in_all >= self._settings.max_streams:
            raise UNAVAILABLE(
                Words("The server has no room for another waiting request. Try again, or poll."), retry_after=5
            )
        self._in_all += 1
        self._by_holder.update(limits.keys())
        self._anybody.set()
        WAITING.inc()
        return list(limits)

    def give_back(self, holders: list[tuple[str, str]]) -> None:
        self._in_all -= 1
        if not self._in_all:
            self._anybody.clear()
        WAITING.dec()
        for holder in holders:
            self._by_holder[holder] -= 1
            if not self._by_holder[holder]:
                del self._by_holder[holder]
