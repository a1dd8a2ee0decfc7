"""Processes in which bots think, so that no thought holds the serving process's interpreter lock.

They are started when needed, and are sent a position and nothing else: no game's secret ever reaches one.
"""

import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress

from mucki import engine
from mucki.bots import Plan
from mucki.problems import Problem

_IDLE_SECONDS = 30
_QUEUE_SECONDS = 10


class Thinkers:
    def __init__(self, size: int, niceness: int = 0) -> None:
        self._command = [sys.executable, "-P", "-m", "mucki.bots.thinker", str(niceness)]
        self._places = threading.BoundedSemaphore(size)
        self._lock = threading.Lock()
        self._idle: list[tuple[float, subprocess.Popen[bytes]]] = []

    def plan(self, state: engine.State, level: str, seed: str) -> Plan:
        if not self._places.acquire(timeout=_QUEUE_SECONDS):
            raise Problem("unavailable", "The bots are busy. Try again in a moment.", retry_after=1)
        try:
            # A second try, as a process may have been killed while it was idle.
            for _ in range(2):
                with suppress(OSError, EOFError, pickle.UnpicklingError):
                    return self._ask(state, level, seed)
            raise Problem("unavailable", "The bot failed. Try again in a moment.", retry_after=1)
        finally:
            self._places.release()

    def retire(self, idle_for: float = _IDLE_SECONDS) -> None:
        """Ends the processes that have had nothing to do, and so gives their memory back."""
        with self._lock:
            while self._idle and self._idle[0][0] <= time.monotonic() - idle_for:
                _end(self._idle.pop(0)[1])

    def _ask(self, state: engine.State, level: str, seed: str) -> Plan:
        with self._lock:
            process = self._idle.pop()[1] if self._idle else None
        process = process or subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump((state, level, seed), process.stdin)
            process.stdin.flush()
            plan: Plan = pickle.load(process.stdout)
        except BaseException:
            _end(process)
            raise
        with self._lock:
            self._idle.append((time.monotonic(), process))
        return plan


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
