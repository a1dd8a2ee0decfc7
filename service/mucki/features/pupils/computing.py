"""A process for reading class lists and making QR codes, both of which take too long for the event loop."""

from collections.abc import Callable
from typing import Any, TypeVar

from mucki.base import loop
from mucki.base.http.problems import UNAVAILABLE, Problem
from mucki.base.process_pool import PoolBusy, ProcessPool
from mucki.base.processes import ProcessFailed
from mucki.words import Words

T = TypeVar("T")

_pool = ProcessPool(1, niceness=5)


def run(account: str, function: Callable[..., T], *arguments: Any, if_it_fails: Problem | None = None) -> T:
    """Call it outside a write. Accounts take turns. `if_it_fails` is for a call that takes too much time or memory."""
    try:
        return loop.call(_pool.run, account, function, *arguments)
    except (PoolBusy, ProcessFailed, MemoryError) as error:
        if if_it_fails and not isinstance(error, PoolBusy):
            raise if_it_fails from None
        detail = Words("The server is busy with other large requests. Try again in a moment.")
        raise UNAVAILABLE(detail, retry_after=1) from None


def end_process() -> None:
    loop.call(_pool.close)
