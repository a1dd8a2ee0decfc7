"""Steps per second under random play: list the legal actions, choose one, apply it."""

import time
from collections.abc import Callable
from random import Random

import chess

from benchmarks.common import compare
from mucki import engine

_SECONDS = 1


def _mucki_game(rng: Random) -> int:
    state, steps = engine.new_game(), 0
    while not state.is_over:
        action = rng.choice(engine.legal_actions(state))
        state = engine.apply(state, action, engine.sample_chance(state, action, rng))
        steps += 1
    return steps


def _bare_chess_game(rng: Random) -> int:
    """Without the test for the game's end, which costs python-chess more than it costs the engine."""
    board = chess.Board()
    while len(board.move_stack) < 300 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def _steps_per_second(play: Callable[[Random], int], seed: int) -> float:
    rng, steps, began = Random(seed), 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < _SECONDS:
        steps += play(rng)
    return steps / seconds


def against_python_chess(rounds: int) -> None:
    games = (_mucki_game, _bare_chess_game)
    for play in games:
        _steps_per_second(play, -1)  # A warm-up, in which the engine fills its caches.
    # Many short turns, as the machine's speed drifts.
    runs = [[_steps_per_second(play, seed) for play in games] for seed in range(3 * rounds)]
    ours, theirs = zip(*runs, strict=True)
    compare("steps/s: the engine to python-chess", ours, theirs, "> 1")
