"""A process for reading class lists and making QR codes, both of which take too long for the event loop."""

from collections.abc import Callable
from typing import Any, TypeVar

from mucki.base import loop
from mucki.base.http.problems import UNAVAILABLE
from mucki.base.process_pool import PoolBusy, ProcessPool
from mucki.base.processes import ProcessFailed
from mucki.words import Words

T = TypeVar("T")

_pool = ProcessPool(1, niceness=5)


def run(account: str, function: Callable[..., T], *arguments: Any) -> T:
    """Call it outside a write. Accounts take turns."""
    try:
        return loop.call(_pool.run, account, function, *arguments)
    except (PoolBusy, ProcessFailed):
        detail = Words("The server is busy with other large requests. Try again in a moment.")
        raise UNAVAILABLE(detail, retry_after=1) from None


def end_process() -> None:
    loop.call(_pool.close)
