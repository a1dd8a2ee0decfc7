"""What runs in a bot's process. It imports nothing of the server, so that it starts quickly and stays small."""

import multiprocessing
import os
import threading
from random import Random

from mucki import bots, engine


def start(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def plan(state: engine.State, level: str, seed: str) -> bots.Plan:
    return bots.plan(state, level, Random(seed))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
