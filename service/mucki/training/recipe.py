"""The whole training: rounds of self-play and fitting, and then the report."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial, reduce
from importlib.metadata import version
from typing import Any, NamedTuple

from mucki.arena import in_processes
from mucki.bots.model import Weights
from mucki.engine import MAX_PLAYERS, MIN_PLAYERS
from mucki.progress import Progress, counted
from mucki.training import report, selfplay
from mucki.training.fitting import Examples, Network

PLAYERS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
# The rate of learning falls from the first round to the last.
_FIRST_RATE, _LAST_RATE = 0.006, 0.0015
# Each position is learned from so many times, over the rounds in which it is kept.
_REPEATS, _MOST_ROUNDS_KEPT = 6, 12
# As fitted, the chances lie too close together. This was read off other games than those of the report.
_SHARPENING = 1.15


class Recipe(NamedTuple):
    """`games` are played in each round, and `held_out` with each number of players. Both go by tens."""

    seed: int
    rounds: int
    games: int
    held_out: int


def train(recipe: Recipe, jobs: int, progress: Progress) -> bytes:
    """The model's file, which depends on the recipe and not on `jobs`."""
    network, kept, model_file, positions = Network(recipe.seed), list[Examples](), None, 0
    for number in range(1, recipe.rounds + 1):
        seeds = _seeds(f"learn {recipe.seed} {number}", recipe.games)
        played = in_processes(partial(selfplay.lessons, model_file), seeds, jobs)
        newest = network.examples(counted(played, f"Round {number} of {recipe.rounds}, boards", len(seeds), progress))
        # Early rounds are played so badly that they are soon forgotten.
        kept = [*kept, newest][-min(_MOST_ROUNDS_KEPT, 1 + number // 3) :]
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * number / recipe.rounds
        network.fit(kept, _REPEATS * len(newest.moles), (rate, rate / 8))
        positions += len(newest.moles)
        model_file = _file(network.weights(), {})
    network.fit(kept, 2 * sum(len(each.moles) for each in kept), (_LAST_RATE, 0))
    weights = sharpened(network.weights())
    made = {
        "recipe": recipe._asdict(),
        "positions": positions,
        "libraries": {name: version(name) for name in ("numpy", "scipy")},
        "held_out": dict(_report(recipe, _file(weights, {}), jobs, progress)),
    }
    return _file(weights, made)


def sharpened(weights: Weights) -> Weights:
    return {fact: [[round(_SHARPENING * each) for each in row] for row in rows] for fact, rows in weights.items()}


def _report(recipe: Recipe, model_file: bytes, jobs: int, progress: Progress) -> Iterator[tuple[int, Any]]:
    for players in PLAYERS:
        tasks = [(players, seed) for seed in _seeds(f"report {recipe.seed} {players}", recipe.held_out)]
        played = in_processes(partial(report.held_out, model_file), tasks, jobs)
        stage = f"Held-out games of {players}, boards"
        unfinished, rows = zip(*counted(played, stage, len(tasks), progress), strict=True)
        tenths = [reduce(report.added, column) for column in zip(*rows, strict=True)]
        shown = [asdict(tenth) | {"predicted": round(tenth.predicted, 1)} for tenth in tenths]
        yield players, {"unfinished": sum(unfinished), "tenths": shown}


def _seeds(purpose: str, games: int) -> list[str]:
    return [f"{purpose} {first}" for first in range(0, games, selfplay.GAMES_PER_BOARD)]


def _file(weights: Weights, made: dict[str, Any]) -> bytes:
    name = hashlib.sha256(json.dumps(weights).encode()).hexdigest()[:8]
    text = json.dumps({"name": name, "made": made, "weights": weights}, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)
