"""How well a model's chances come true, in games that it has not learned from."""

from dataclasses import dataclass
from functools import partial
from random import Random

from mucki.bots.bitboard import grid_of
from mucki.training import selfplay
from mucki.training.setups import any_board, any_game

TENTHS = 10


@dataclass(frozen=True)
class Tenth:
    """Of the chances that fell in it, before a roll: how many, their sum, and how many were a winner's."""

    count: int = 0
    predicted: float = 0.0
    won: int = 0


def held_out(model_file: bytes, task: tuple[int, str]) -> tuple[int, list[Tenth]]:
    """Plays some games on one board. Those that run too long have no winner, so they are only counted."""
    players, seed = task
    rng, tenths, unfinished = Random(seed), [Tenth()] * TENTHS, 0
    board = any_board(rng)
    judge = partial(selfplay.load(model_file).chances, grid_of(board))
    for _ in range(selfplay.GAMES_PER_BOARD):
        steps = list(selfplay.play(any_game(rng, board, players), judge, rng, whims=0))
        last = steps[-1].node
        if last.step != "arrived":
            unfinished += 1
            continue
        for step in steps:
            for seat, chance in enumerate(step.guess if step.node.step == "roll" else ()):
                index = min(TENTHS - 1, int(chance * TENTHS))
                tenths[index] = added(tenths[index], Tenth(1, chance, int(last.seat == seat)))
    return unfinished, tenths


def added(one: Tenth, other: Tenth) -> Tenth:
    return Tenth(one.count + other.count, one.predicted + other.predicted, one.won + other.won)
