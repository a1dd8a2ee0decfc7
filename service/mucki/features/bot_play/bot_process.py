"""What runs in a bot's process. It imports next to nothing of the server, so that it starts quickly and stays small."""

from random import Random

from mucki import bots, engine


def plan(state: engine.State, level: str, seed: str) -> bots.Plan:
    return bots.plan(state, level, Random(seed))
