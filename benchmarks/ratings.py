"""How many games a rating takes to settle, among bots whose strength has been measured."""

import math
import os
import statistics
from itertools import combinations
from random import Random

from benchmarks.common import report
from mucki.arena import Series, play_series
from mucki.match.rating import Rating, after_game

_LEVELS = ("easy", "normal", "hard")
_GAMES_PER_ROUND = 200
_ACCOUNTS = 3000
_SHOWN_AFTER = (0, 5, 10, 20, 30, 50, 100, 200)

# For two levels, whether the first won, game by game.
Wins = dict[tuple[str, str], list[bool]]


def _play(games: int) -> Wins:
    wins = {(level, level): [True, False] for level in _LEVELS}
    for pair in combinations(_LEVELS, 2):
        results = play_series(Series(pair, seed=1), games, os.cpu_count() or 1)
        wins[pair] = [game.bots[game.winner] == 0 for game in results if game.winner is not None]
        wins[pair[1], pair[0]] = [not won for won in wins[pair]]
        report(f"{pair[1]} beats {pair[0]}, of {len(wins[pair])} games", f"{1 - statistics.mean(wins[pair]):.1%}")
    return wins


def _strengths(wins: Wins) -> dict[str, float]:
    """The ratings, 1500 in the mean, at which each level is expected to win as often as it did."""
    strength = dict.fromkeys(_LEVELS, 1500.0)
    for _ in range(2000):
        expected = {(a, b): 1 / (1 + 10 ** ((strength[b] - strength[a]) / 400)) for a, b in wins}
        for (level, other), games in wins.items():
            strength[level] += 20 * (sum(games) / len(games) - expected[level, other])
    return strength


def settling(rounds: int) -> None:
    """New accounts, a third of each level, are paired by lot. Each result is drawn from the games that were played."""
    wins, rng = _play(rounds * _GAMES_PER_ROUND), Random(1)
    strength = _strengths(wins)
    report("true ratings", ", ".join(f"{level} {value:.0f}" for level, value in strength.items()))
    levels, ratings = [_LEVELS[n % len(_LEVELS)] for n in range(_ACCOUNTS)], [Rating()] * _ACCOUNTS
    for played in range(_SHOWN_AFTER[-1] + 1):
        if played in _SHOWN_AFTER:
            errors = [each.value - strength[level] for each, level in zip(ratings, levels, strict=True)]
            typical = math.sqrt(statistics.fmean(error**2 for error in errors))
            means = (statistics.fmean(each.value for each in ratings[n :: len(_LEVELS)]) for n in range(len(_LEVELS)))
            report(f"after {played} games: RMS error; each level's mean", f"{typical:.0f}; {[*map(round, means)]}")
        order = rng.sample(range(_ACCOUNTS), _ACCOUNTS)
        for one, other in zip(order[::2], order[1::2], strict=True):
            placings = [1, 2] if rng.choice(wins[levels[one], levels[other]]) else [2, 1]
            ratings[one], ratings[other] = after_game([ratings[one], ratings[other]], placings, [False, False])
