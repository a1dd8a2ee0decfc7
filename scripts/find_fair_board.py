"""Searches for a board on which every start is fair, with games about as long as on `garden`. It found `orchard`.

The candidates look the same from all four starts. That alone does not make them fair: of three moles, one sits between
the other two, and a bot may have habits. So the games are played, by `normal`, and the best board again on fresh seeds.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean, median

from mucki.arena import Result, Series, play_series
from mucki.bots.bitboard import grid_of
from mucki.engine import FINISH, ROCK, SOIL, START, InvalidSetup, make_board

Rows = tuple[str, ...]

CANDIDATES, FINALISTS = 60, 8
# Games by number of players, for each stage.
SCREENING, FINAL, CONFIRMATION = {2: 20, 4: 12}, {2: 100, 3: 450, 4: 60}, {2: 3000, 3: 2400, 4: 1600}
STEPS_TO_A_FINISH = range(6, 9)


def candidates(rng: Random) -> Iterator[Rows]:
    seen = set()
    while True:
        last = rng.choice((6, 7, 8))
        # One eighth of the board, which mirrors make into the whole.
        eighth = [(x, y) for x in range(last // 2 + 1) for y in range(x + 1)]
        fourfold = [(x, y) for x, y in eighth if (x == y) != (2 * x == last)]
        start = rng.choice(fourfold)
        finish = rng.choice([cell for cell in eighth if cell != start and (cell in fourfold or 2 * cell[1] == last)])
        rocks = rng.sample([cell for cell in eighth if cell not in (start, finish)], rng.randint(1, 3))
        marks = {start: START, finish: FINISH} | dict.fromkeys(rocks, ROCK)
        folded = [min(place, last - place) for place in range(last + 1)]
        rows = tuple("".join(marks.get((max(x, y), min(x, y)), SOIL) for x in folded) for y in folded)
        try:
            grid = grid_of(board := make_board(rows))
        except InvalidSetup:
            continue
        if rows not in seen and not grid.pockets and grid.steps[grid.bit[board.starts[0]]] in STEPS_TO_A_FINISH:
            seen.add(rows)
            yield rows


def play(board: str | Rows, games: dict[int, int], seed: int) -> dict[int, list[Result]]:
    return {
        players: list(play_series(Series(("normal",) * players, board, seed=seed), count, os.cpu_count() or 1))
        for players, count in games.items()
    }


def length_error(played: dict[int, list[Result]], on_garden: dict[int, list[Result]]) -> float:
    def turns(games: list[Result]) -> float:
        return mean(game.turns for game in games)

    return mean(abs(turns(games) / turns(on_garden[players]) - 1) for players, games in played.items())


def rate_in_the_middle(rows: Rows, games: list[Result]) -> float:
    """Of three moles, the one that is opposite the empty start. Its place in `starts` mirrors that start's."""
    starts = make_board(rows).starts
    empty = [next(place for place, start in enumerate(starts) if start not in game.starts) for game in games]
    return mean(game.winner == game.starts.index(starts[-1 - place]) for game, place in zip(games, empty, strict=True))


def rates_by_start(games: list[Result]) -> str:
    won = defaultdict(list)
    for game in games:
        for place, start in enumerate(game.starts):
            won[start].append(game.winner == place)
    return ", ".join(f"{start} {mean(won[start]):.1%}" for start in sorted(won))


def main() -> None:
    on_garden, found = play("garden", FINAL, seed=0), candidates(Random(0))
    boards = [next(found) for _ in range(CANDIDATES)]
    boards.sort(key=lambda rows: length_error(play(rows, SCREENING, seed=1), on_garden))
    faults = {}
    for rows in boards[:FINALISTS]:
        played = play(rows, FINAL, seed=2)
        middle, length = rate_in_the_middle(rows, played[3]), length_error(played, on_garden)
        print(*rows, f"middle of three {middle:.1%}, length off by {length:.0%}", flush=True)
        # A point of unfairness weighs as much as 4 % of length.
        faults[rows] = 4 * abs(middle - 1 / 3) + length
    best = min(faults, key=faults.__getitem__)
    print("", *best, sep="\n", flush=True)
    for players, games in (played := play(best, CONFIRMATION, seed=3)).items():
        turns = median(game.turns for game in games)
        print(f"{players} players, {len(games)} games, median {turns:g} turns: {rates_by_start(games)}")
    print(f"The middle one of three: {rate_in_the_middle(best, played[3]):.1%}")


if __name__ == "__main__":
    main()
