"""SQLite has one writer at a time, so one thread does all of a process's writes, and commits together those that
came together. Each is still answered only after the commit that holds it."""

import threading
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from mucki.problems import Problem
from mucki.store.transaction import Tx

# Bounds how long the first of a group waits, and how long other processes wait for the lock.
_LARGEST_GROUP = 32

Transact = Callable[[Callable[[Tx], Any]], Any]


class _Write:
    __slots__ = ("done", "error", "fn", "result")

    def __init__(self, fn: Callable[[Tx], Any]) -> None:
        self.fn = fn
        self.result: Any = None
        self.error: BaseException | None = None
        self.done = threading.Lock()
        self.done.acquire()


class _Spoiled(Exception):
    """A write failed after a change, or not with a `Problem`. The group is rolled back, and each is run alone."""


class Committer:
    def __init__(self, transact: Transact) -> None:
        self._transact = transact
        self._queue: SimpleQueue[_Write] = SimpleQueue()
        self._lock = threading.Lock()
        self._running = False

    def write(self, fn: Callable[[Tx], Any]) -> Any:
        write = _Write(fn)
        with self._lock:
            if not self._running:
                threading.Thread(target=self._run, name="committer", daemon=True).start()
                self._running = True
            self._queue.put(write)  # Last, so that a write which fails for want of a thread is not done later.
        write.done.acquire()
        if write.error:
            raise write.error
        return write.result

    def _run(self) -> None:
        while first := self._next():
            group = [first]
            try:
                self._transact(partial(self._run_together, group))
            except _Spoiled:
                for write in group:
                    self._run_alone(write)
            except BaseException as error:
                for write in group:
                    write.error = error
            for write in group:
                write.done.release()

    def _next(self) -> _Write | None:
        """None once nothing has come for a while. The thread then ends, so that it needs no stopping."""
        while True:
            try:
                return self._queue.get(timeout=5)
            except Empty:
                with self._lock:
                    if self._queue.empty():
                        self._running = False
                        return None

    def _run_together(self, group: list[_Write], tx: Tx) -> None:
        # Savepoints would cost every move two statements, for a failure that hardly ever comes.
        for write in group:
            changes = tx.changes
            try:
                write.result, write.error = write.fn(tx), None
            except Exception as error:
                if tx.changes != changes or not isinstance(error, Problem):
                    raise _Spoiled from None
                write.error = error  # It too waits for the commit, as it may rest on an earlier write of the group.
            if len(group) < _LARGEST_GROUP and not self._queue.empty():
                group.append(self._queue.get())

    def _run_alone(self, write: _Write) -> None:
        try:
            write.result, write.error = self._transact(write.fn), None
        except BaseException as error:
            write.error = error
