"""For the processes that `multiprocessing` starts."""

import multiprocessing
import os
import threading

from pebble import ProcessPool

# pebble never answers a call that was scheduled just as its pool broke. So whoever waits checks the pool this often.
POOL_CHECK_SECONDS = 0.5


def end_with_parent() -> None:
    """After a SIGKILL to the parent, nobody else would end this process."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, name="parent watch", daemon=True).start()


def start_in_pool(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def end_pool(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()
