"""The levels that go by the model, against the released `hard`. The dice are paired."""

import os
from collections import Counter
from random import Random
from statistics import mean

from benchmarks.common import compare, report
from benchmarks.released import released_bots
from mucki.arena import Result, Series, play_series, wilson
from mucki.bots.loading import Bot, load_bot

_RELEASED = "released hard"
# Keep this one for measuring: tune on others.
_SEED = 7_000


def _load(name: str, rng: Random, effort: float) -> Bot:
    if name != _RELEASED:
        return load_bot(name, rng, effort)
    plan = released_bots().plan
    return lambda state: plan(state, "hard", rng).actions


def _milliseconds(games: list[Result], bot: int) -> list[float]:
    return [1000 * seconds for game in games for seconds in game.seconds[game.bots.index(bot)]]


def _series(bots: tuple[str, ...], count: int, target: str) -> list[Result]:
    released_bots()  # Unpacked once, before the processes part.
    games = list(play_series(Series(bots, seed=_SEED, paired=True), count, os.cpu_count() or 1, _load))
    wins = sum(game.winner == game.bots.index(0) for game in games)
    low, high = wilson(wins, count)
    report(
        f"{bots[0]} beats {len(bots) - 1} {bots[1]}, of {count}", f"{wins / count:.1%} ({low:.1%}-{high:.1%})", target
    )
    own = _milliseconds(games, 0)
    compare("its mean ms a turn, to theirs", [mean(own)], [mean(_milliseconds(games, 1))])
    report("its longest turn, ms; the longest game, turns", f"{max(own):.0f}; {max(game.turns for game in games)}")
    return games


def of_master(rounds: int) -> None:
    _series(("master", _RELEASED), 200 * rounds, ">= 57%")


def of_hard(rounds: int) -> None:
    _series(("hard", _RELEASED), 200 * rounds, ">= 50%")
    _series(("hard", _RELEASED, _RELEASED), 30 * rounds, ">= 33%")


def at_larger_tables(rounds: int) -> None:
    for players in (3, 4):
        games = _series(("master", *["hard"] * (players - 1)), 48 * rounds, f"> {1 / players:.0%}")
        # The last in the playing order chooses first.
        chosen = Counter(game.starts[-1] for game in games if game.bots[-1] == 0)
        report("its start, when it chooses first", ", ".join(chosen))
