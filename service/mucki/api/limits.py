"""Rate limits. They are counted in each process's memory, and set well above what a school class or a script does."""

import ipaddress
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from mucki.api.inputs import Environ
from mucki.config import Settings
from mucki.problems import Problem

RATES: dict[str, RateLimitItem] = {
    "sign-ups": RateLimitItemPerMinute(200, 10),
    "sign-ins": RateLimitItemPerMinute(300, 10),
    "wrong codes": RateLimitItemPerMinute(300),
    "new games": RateLimitItemPerMinute(1200),
    "link codes": RateLimitItemPerMinute(30),
    "reactions and vacations": RateLimitItemPerMinute(60),
    "new webhooks": RateLimitItemPerMinute(60),
    "new addresses": RateLimitItemPerMinute(5, 60),
    "exports": RateLimitItemPerMinute(10),
}
_WRONG_CODE = ("unauthenticated", "bad_invite", "bad_signup_code", "not_found")


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._on = settings.rate_limits
        self._proxies = settings.trusted_proxies
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, rate: str, who: str) -> None:
        if self._on and not self._limiter.hit(RATES[rate], rate, who):
            raise self._refusal(rate, who)

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Counts wrong codes only. Past the limit a right one is refused too, or guessing would still pay."""
        rate = "wrong codes"
        if self._on and not self._limiter.test(RATES[rate], rate, address):
            raise self._refusal(rate, address)
        try:
            yield
        except Problem as problem:
            if self._on and problem.code in _WRONG_CODE:
                self._limiter.hit(RATES[rate], rate, address)
            raise

    def address(self, environ: Environ) -> str:
        """The caller's. X-Forwarded-For is read from its end, and only as far as trusted proxies wrote it."""
        hops = [*environ.get("HTTP_X_FORWARDED_FOR", "").split(","), environ.get("REMOTE_ADDR", "")]
        found = "unknown"
        with suppress(ValueError):
            for hop in reversed(hops):
                address = ipaddress.ip_address(hop.strip())
                address = getattr(address, "ipv4_mapped", None) or address
                # One household has a whole /64.
                found = str(ipaddress.ip_network((int(address), 64), strict=False) if int(address) >> 32 else address)
                if not any(address in network for network in self._proxies):
                    break
        return found

    def _refusal(self, rate: str, who: str) -> Problem:
        seconds = max(1, math.ceil(self._limiter.get_window_stats(RATES[rate], rate, who).reset_time - time.time()))
        return Problem("rate_limited", f"Too many {rate}. Wait {seconds} seconds, then try again.", retry_after=seconds)
