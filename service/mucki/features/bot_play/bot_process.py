"""What runs in a bot's process. It imports next to nothing of the server, so that it starts quickly and stays small."""

import os
from random import Random

from mucki import bots, engine
from mucki.base.processes import end_with_parent


def start(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def plan(state: engine.State, level: str, seed: str) -> bots.Plan:
    return bots.plan(state, level, Random(seed))
