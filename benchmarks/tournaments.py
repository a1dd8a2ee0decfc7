"""How long a round of 200 takes."""

import random
import time

from benchmarks.common import compare, default_server, report
from mucki.features.tournaments.pairing import Field, swiss
from mucki.features.tournaments.scoring import DRAW, LOSS, PLAYED, WIN, Pairing, Result
from tests.support.clubs import club_of, running, tournament_of
from tests.support.servers import eventually

_SIZE, _ROUNDS = 200, 7


def _slowest_pairing(size: int, rounds: int, seed: int) -> float:
    """In seconds. One game in twenty is drawn, and before each round somebody withdraws."""
    rng, seconds = random.Random(seed), []
    history: list[Pairing] = []
    withdrawn: list[int] = []
    for _ in range(rounds):
        began = time.perf_counter()
        paired = swiss(Field(range(size), withdrawn, history))
        seconds.append(time.perf_counter() - began)
        results = rng.choices([(WIN, LOSS), (LOSS, WIN), (DRAW, DRAW)], [10, 9, 1], k=len(paired))
        history += [
            each if each.second is None else each._replace(game_id="played").decided(Result(PLAYED, result))
            for each, result in zip(paired, results, strict=True)
        ]
        withdrawn.append(rng.choice(paired).first)
    return max(seconds)


def of_two_hundred(rounds: int) -> None:
    _slowest_pairing(4, 1, 0)  # Imports the library.
    large, small = ([_slowest_pairing(size, _ROUNDS, seed) for seed in range(rounds)] for size in (_SIZE, _SIZE // 2))
    compare("the slowest pairing of 7 rounds, s: 200 entrants to 100", large, small)
    report("the slowest of all those with 200", f"{max(large):.2f} s", "< 2")
    longest = max(_slowest_pairing(_SIZE, 20, seed) for seed in range(rounds))
    report("the same over 20 rounds", f"{longest:.2f} s", "< 2")

    with default_server() as server:
        leader = server.sign_up()
        club = club_of(leader)
        made = leader.post(f"{club['path']}/pupils", {"names": [f"Pupil {number}" for number in range(_SIZE)]})
        terms = {"club": club["id"], "entrants": [pupil["id"] for pupil in made["items"]], "rounds": _ROUNDS}

        def next_round() -> float:
            """From the end of the last game until the next round's games are all there."""
            cup = tournament_of(leader, **terms)
            eventually(lambda: leader.get(cup)["round"] == 1)
            for game in running(leader, cup):
                began = time.perf_counter()
                result = {"result": "win", "winner": game["players"][0]["account"]}
                leader.post(f"{cup}/games/{game['id']}/settle", result)
            eventually(lambda: leader.get(cup)["round"] == 2)
            seconds = time.perf_counter() - began
            leader.post(f"{cup}/abort")
            return seconds

        report("a round paired and its 100 games made, at worst", f"{max(next_round() for _ in range(rounds)):.2f} s")
