"""Plays games between bots with no server. A game depends only on the series and its number.

The dice and cards come from a secret, as on a server, so every game has a record that can be verified.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from math import sqrt
from random import Random
from time import process_time
from typing import NamedTuple, TypeVar

from mucki import engine
from mucki.bots import LEVELS
from mucki.bots.loading import Bot, load_bot
from mucki.jsontext import Json
from mucki.match import playing, seating
from mucki.match.model import Change, Person, Seat, Setup
from mucki.match.record import record_view

Loader = Callable[[str, Random, float], Bot]
Task = TypeVar("Task")
Done = TypeVar("Done")

# The time of every event, so that the same series always has the same records.
_TIME = 0


class Series(NamedTuple):
    bots: tuple[str, ...]
    board: str | tuple[str, ...] = "garden"
    options: engine.Options = engine.Options()
    seed: int = 0
    effort: float = 1.0
    # Whether the same dice and cards are played once for each rotation of the seats.
    paired: bool = False
    with_records: bool = False


class Result(NamedTuple):
    """By place in the playing order: which of the series' bots sat there, its start, and its CPU time per turn."""

    bots: tuple[int, ...]
    starts: tuple[str, ...]
    seconds: tuple[tuple[float, ...], ...]
    winner: int | None
    turns: int
    record: Json | None = None


def play_game(series: Series, number: int, load: Loader = load_bot) -> Result:
    count = len(series.bots)
    order = tuple((place + number) % count for place in range(count))
    whim = Random(f"whim {series.seed} {number}")
    bots = [load(series.bots[index], whim, series.effort) for index in order]
    game, events, _ = _new_game(series, number, [series.bots[index] for index in order])
    starts = [""] * count
    seconds: list[dict[int, float]] = [{} for _ in order]
    while not (state := game.match.position).is_over:
        seat, turn, began = state.seat, state.turn, process_time()
        actions = bots[seat](state)
        if turn:
            seconds[seat][turn] = seconds[seat].get(turn, 0.0) + process_time() - began
        else:
            starts[seat] = actions[0].at or ""
        game, more, _ = playing.play(game, [seat], actions, None, _TIME)
        events += more
    times = tuple(tuple(by_turn.values()) for by_turn in seconds)
    record = record_view(game, events) if series.with_records else None
    return Result(order, tuple(starts), times, state.winner, state.turn, record)


def _new_game(series: Series, number: int, names: Sequence[str]) -> Change:
    """The first seat starts. A programmer's own bot is shown as a bot account would be."""
    luck = number // len(names) if series.paired else number
    secret = sha256(f"luck {series.seed} {luck}".encode()).hexdigest()
    game_id = sha256(f"{series} {number}".encode()).hexdigest()[:20]
    occupants = [
        (Seat("bot", level=name), Person()) if name in LEVELS else (Seat("human"), Person(name=name, is_bot=True))
        for name in names
    ]
    occupants[0] = occupants[0][0], occupants[0][1]._replace(seen_mole=True)
    setup = Setup(engine.make_board(series.board), series.options, hints=False)
    return seating.create(game_id, setup, occupants, secret=secret, invite=None, creator=None, now=_TIME)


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
