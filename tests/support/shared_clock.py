"""A clock in a file, which a test moves and a real server reads. `python shared_clock.py FILE serve` starts one.

That server's games take their secret from the time, so a test that makes them at the same times gets the same dice.
"""

import hashlib
import mmap
import sys
from pathlib import Path


class SharedClock:
    """Like the fixtures' `Clock`, but it stands still when it is read."""

    def __init__(self, path, time=None):
        if time:
            Path(path).write_bytes(time.to_bytes(8, sys.byteorder))
        with Path(path).open("r+b") as file:
            self._cell = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
        self.command = [sys.executable, "-P", __file__, str(path)]

    def __call__(self):
        return self._cell[0]

    @property
    def time(self):
        return self._cell[0]

    @time.setter
    def time(self, time):
        self._cell[0] = time


if __name__ == "__main__":
    from mucki.base import codes, context

    clock = context.system_clock = SharedClock(sys.argv.pop(1))
    codes.new_game_secret = lambda: hashlib.sha256(str(clock.time).encode()).hexdigest()

    from mucki.cli import main

    main(prog_name="mucki")
