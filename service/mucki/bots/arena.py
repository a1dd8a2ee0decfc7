"""Plays games between bots with no server. A game depends only on the series and its number."""

import importlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from time import process_time
from traceback import TracebackException
from typing import NamedTuple, TypeVar

from mucki.bots.levels import LEVELS, plan
from mucki.engine import RESIGN, Action, Chance, IllegalAction, State, apply, check, new_game, sample_chance

Bot = Callable[[State], Sequence[Action]]
Played = tuple[Action, Chance]
Loader = Callable[[str, Random, float], Bot]
Task = TypeVar("Task")
Done = TypeVar("Done")


class BotError(Exception):
    """A bot that cannot be loaded, or that failed. The message is one line, and a note has the bot's traceback."""


class Series(NamedTuple):
    bots: tuple[str, ...]
    board: str | tuple[str, ...] = "garden"
    variant: str = "standard"
    seed: int = 0
    effort: float = 1.0
    # Whether the same dice and cards are played once for each rotation of the seats.
    paired: bool = False


class Result(NamedTuple):
    """By place in the playing order: which of the series' bots sat there, its start, and its CPU time per turn."""

    bots: tuple[int, ...]
    starts: tuple[str, ...]
    seconds: tuple[tuple[float, ...], ...]
    winner: int | None
    turns: int


def load_bot(name: str, rng: Random, effort: float = 1.0) -> Bot:
    if name in LEVELS:
        return lambda state: plan(state, name, rng, effort).actions
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise BotError(f"There is no bot {name!r}. Give {', '.join(LEVELS)} or module:function.")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        function = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise _failure(f"Cannot load {name}", error) from None
    if not callable(function):
        raise BotError(f"Cannot load {name}: it is not a function.")
    return partial(_ask, name, function)


def _ask(name: str, function: Callable[[State], object], state: State) -> list[Action]:
    try:
        action = function(state)
    except (Exception, SystemExit) as error:
        raise _failure(f"{name} failed in turn {state.turn}", error) from None
    if not isinstance(action, Action):
        raise BotError(f"{name} must return a mucki.engine.Action, not {type(action).__name__}.")
    if action.type == "resign" and action not in (RESIGN, RESIGN._replace(seat=state.seat)):
        raise BotError(f"{name} may resign only for itself.")
    try:
        check(state, action)
    except (IllegalAction, TypeError) as error:
        raise BotError(f"{name} chose an illegal action in turn {state.turn}, {action.to_json()}: {error}") from None
    return [action]


def _failure(what: str, error: BaseException) -> BotError:
    """The traceback is made text here, as it could not leave the process that plays the game."""
    failure, report = BotError(f"{what}: {_one_line(error)}"), TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not _is_ours(frame.filename)]
    if report.stack or isinstance(error, SyntaxError):
        failure.add_note("".join(report.format()))
    return failure


def _is_ours(file: str) -> bool:
    return file in (__file__, importlib.__file__) or file.startswith("<frozen importlib")


def _one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def play_game(series: Series, number: int, load: Loader = load_bot, log: list[Played] | None = None) -> Result:
    count = len(series.bots)
    order = tuple((place + number) % count for place in range(count))
    luck, whim = Random(f"luck {series.seed} {number}"), Random(f"whim {series.seed} {number}")
    dice = cards = luck
    if series.paired:  # Apart, so that a draw in one of the games does not shift its dice.
        dice, cards = (Random(f"{kind} {series.seed} {number // count}") for kind in ("dice", "cards"))
    bots = [load(series.bots[index], whim, series.effort) for index in order]
    state = new_game(series.board, count, series.variant)
    starts = [""] * count
    seconds: list[dict[int, float]] = [{} for _ in order]
    while not state.is_over:
        seat, turn, began = state.seat, state.turn, process_time()
        actions = bots[seat](state)
        if turn:
            seconds[seat][turn] = seconds[seat].get(turn, 0.0) + process_time() - began
        else:
            starts[seat] = actions[0].at or ""
        for action in actions:
            chance = sample_chance(state, action, dice if action.type == "roll" else cards)
            state = apply(state, action, chance)
            if log is not None:
                log.append((action, chance))
    return Result(order, tuple(starts), tuple(tuple(times.values()) for times in seconds), state.winner, state.turn)


def play_series(series: Series, games: int, jobs: int, load: Loader = load_bot) -> Iterator[Result]:
    return in_processes(partial(play_game, series, load=load), range(games), jobs)


def in_processes(function: Callable[[Task], Done], tasks: Sequence[Task], jobs: int) -> Iterator[Done]:
    """The results in the tasks' order, so that the number of jobs changes nothing."""
    if jobs == 1:
        yield from map(function, tasks)
        return
    pool = ProcessPoolExecutor(min(jobs, len(tasks)))
    try:
        yield from pool.map(function, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95 % interval of a win rate."""
    z = 1.96
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))
