"""Limits on rates, on reads at a time, and on waiting requests.

Rates and waiting requests are counted across the processes of a server, and their limits are set well above what a
school class or a script does.
"""

import asyncio
import ipaddress
import math
from collections.abc import Collection, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from mucki.base.http.counts import Counts, Window
from mucki.base.http.inputs import Environ, query_values
from mucki.base.http.monitoring import WAITING
from mucki.base.http.problems import RATE_LIMITED, UNAVAILABLE, Problem, ProblemType
from mucki.base.settings import Settings
from mucki.words import Words, plural

WAITS_PER_ACCOUNT, WAITS_PER_ADDRESS = 50, 750
READS_PER_CALLER = 4
_FOR_MONITORS = ("/healthz", "/readyz", "/metrics")
_READ_BY_POST = "/v1/watch"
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

    def key_of(self, who: str) -> str:
        return f"{self.name}/{self.amount}/{self.seconds}/{who}"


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
        self._counts = Counts(settings.shared_folder)

    def count(self, rate: Rate, account: str | None, environ: Environ, things: int = 1, overdraft: int = 0) -> None:
        """Once for a request, also where its write is run again. It counts from its start, as many may be under way."""
        if self._on and _COUNTED not in environ:
            key = rate.key_of(account or address_of(environ, self._settings))
            environ[_COUNTED] = key, things
            if (window := self._counts.add(key, things, rate.seconds)).amount > rate.amount + overdraft:
                raise _refusal(rate, window)

    def count_attempt(self, rate: Rate, account: str) -> None:
        """Unlike `count`, it is never taken back."""
        if self._on and (window := self._counts.add(rate.key_of(account), 1, rate.seconds)).amount > rate.amount:
            raise _refusal(rate, window)

    def take_back(self, environ: Environ) -> None:
        """For a request that turned out to do nothing."""
        if counted := environ.pop(_COUNTED, None):
            self._counts.subtract(*counted)

    @contextmanager
    def guessing(self, environ: Environ, wrong_code: Collection[ProblemType]) -> Iterator[None]:
        """Counts wrong codes only. Past the limit a right one is refused too, or guessing would still pay."""
        rate = WRONG_CODES
        key = rate.key_of(address_of(environ, self._settings))
        if self._on and (window := self._counts.read(key)).amount >= rate.amount:
            raise _refusal(rate, window)
        try:
            yield
        except Problem as problem:
            if self._on and problem.kind in wrong_code:
                self._counts.add(key, 1, rate.seconds)
            raise


def _refusal(rate: Rate, window: Window) -> Problem:
    seconds = max(1, math.ceil(window.seconds_left))
    if seconds > 60:
        detail = plural(
            "Too many {things}. Wait {count} minute, then try again.",
            "Too many {things}. Wait {count} minutes, then try again.",
            math.ceil(seconds / 60),
            things=rate.name,
        )
    else:
        detail = plural(
            "Too many {things}. Wait {count} second, then try again.",
            "Too many {things}. Wait {count} seconds, then try again.",
            seconds,
            things=rate.name,
        )
    return RATE_LIMITED(detail, retry_after=seconds)


class ReadLimits:
    """A process works on only a few reads of one caller at a time. Their others queue, which takes almost no memory."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def slot_for(self, environ: Environ) -> AbstractAsyncContextManager[None]:
        """Callers are told apart by their token. Where no token is checked, they are told apart by their address."""
        is_read = environ["REQUEST_METHOD"] in ("GET", "HEAD") or environ["PATH_INFO"].startswith(_READ_BY_POST)
        if not is_read or environ["PATH_INFO"] in _FOR_MONITORS:
            return nullcontext()
        words = environ.get("HTTP_AUTHORIZATION", "").split()
        is_checked = words and environ["PATH_INFO"].startswith("/v1/") and not _has_share_code(environ)
        caller = words[-1] if is_checked else address_of(environ, self._settings)
        return self._queues.get(caller) or self._queues.setdefault(caller, asyncio.Semaphore(READS_PER_CALLER))


def _has_share_code(environ: Environ) -> bool:
    query = environ.get("QUERY_STRING", "")
    return ("share" in query or "%" in query) and "share" in query_values(environ)


class WaitLimits:
    """Each waiting request takes a connection. Capping them leaves room for moves."""

    def __init__(self, settings: Settings, anybody: asyncio.Event) -> None:
        """`anybody` is kept set for as long as a request waits."""
        self._settings = settings
        self._anybody = anybody
        self.in_all = 0
        self._counts = Counts(settings.shared_folder)

    def take(self, account: str | None, environ: Environ) -> list[str]:
        """Gives what must be handed to `give_back`."""
        holders: list[str] = []
        try:
            for kind, holder, most in self._limits_of(account, environ):
                if not self._counts.hold(holder, most):
                    raise RATE_LIMITED(_TOO_MANY_WAITS[kind].format(most=most), retry_after=5)
                holders.append(holder)
            if self.in_all >= self._settings.max_streams:
                detail = Words("The server has no room for another waiting request. Try again, or poll.")
                raise UNAVAILABLE(detail, retry_after=5)
        except Problem:
            self._release(holders)
            raise
        self.in_all += 1
        self._anybody.set()
        WAITING.inc()
        return holders

    def give_back(self, holders: list[str]) -> None:
        self.in_all -= 1
        if not self.in_all:
            self._anybody.clear()
        self._release(holders)
        WAITING.dec()

    def _limits_of(self, account: str | None, environ: Environ) -> Iterator[tuple[str, str, int]]:
        if self._settings.rate_limits:
            if account:
                yield "account", account, WAITS_PER_ACCOUNT
            yield "address", address_of(environ, self._settings), WAITS_PER_ADDRESS

    def _release(self, holders: list[str]) -> None:
        for holder in holders:
            self._counts.release(holder)
