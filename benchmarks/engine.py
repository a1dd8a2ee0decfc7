"""Steps per second under random play: list the legal actions, choose one, apply it."""

import time
from collections.abc import Callable
from random import Random

import chess

from benchmarks.common import compare
from mucki import engine

_SECONDS = 2


def _mucki_game(rng: Random) -> int:
    state, steps = engine.new_game(), 0
    while not state.is_over:
        action = rng.choice(engine.legal_actions(state))
        state = engine.apply(state, action, engine.sample_chance(state, action, rng))
        steps += 1
    return steps


def _chess_game(rng: Random) -> int:
    """Without python-chess's test for the end of the game, which would slow it down by listing moves again."""
    board, steps = chess.Board(), 0
    while steps < 300 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        steps += 1
    return steps


def _steps_per_second(play: Callable[[Random], int], seed: int) -> float:
    rng, steps, began = Random(seed), 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < _SECONDS:
        steps += play(rng)
    return steps / seconds


def against_python_chess(rounds: int) -> None:
    runs = [(_steps_per_second(_mucki_game, seed), _steps_per_second(_chess_game, seed)) for seed in range(rounds)]
    compare("steps/s: the engine to python-chess", [run[0] for run in runs], [run[1] for run in runs], ">= 2")
