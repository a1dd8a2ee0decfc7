"""A process that reads positions from standard input and writes plans. It ends with that pipe, so with its parent."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from random import Random

from mucki.bots import plan


def main() -> None:
    # Ctrl-C reaches the whole process group, and the parent decides when this one ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    with suppress(EOFError, BrokenPipeError):
        while True:
            state, level, seed = pickle.load(sys.stdin.buffer)
            os.write(sys.stdout.fileno(), pickle.dumps(plan(state, level, Random(seed))))


if __name__ == "__main__":
    main()
