"""Gives each request that waits a thread of its own, outside granian's pool.

granian 2.8 can misjudge how many of its threads are idle, and then starts none for a request that it has queued.
That costs nothing while the others finish soon. But if they all hold streams, the request would hang.
"""

import ctypes
import sys
import threading
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from granian.server import mp

Runner = Callable[[Any, dict[str, Any]], Any]

_PR_FUTEX_HASH, _SET_SLOTS = 78, 1


def install() -> None:
    """Call it in a worker process before it serves. granian has no public hook here, so its version is pinned."""
    _widen_futex_table()
    make_runner: Callable[..., Runner] = mp._wsgi_call_wrap  # type: ignore[attr-defined]
    mp._wsgi_call_wrap = lambda *arguments: _handing_off(make_runner(*arguments))  # type: ignore[attr-defined]


def _widen_futex_table() -> None:
    """Recent Linux sizes a process's table of sleeping threads by its cores, and every wake-up searches that table.

    An older kernel refuses the call, and does not need it.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_FUTEX_HASH, *map(ctypes.c_ulong, (_SET_SLOTS, 8192, 0, 0)))


def _handing_off(run: Runner) -> Runner:
    def choose_thread(protocol: Any, scope: dict[str, Any]) -> None:
        # Only a read, as granian drops a request's body once this returns.
        if scope["REQUEST_METHOD"] in ("GET", "HEAD") and (
            "wait=" in unquote(scope["QUERY_STRING"]) or "/stream" in scope["PATH_INFO"]
        ):
            threading.Thread(target=run, args=(protocol, scope), name="waiting", daemon=True).start()
        else:
            run(protocol, scope)

    return choose_thread
