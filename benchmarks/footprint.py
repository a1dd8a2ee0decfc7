"""What a server takes when it is idle, and what thinking bots take from a person."""

import time
from collections.abc import Callable

from benchmarks.common import Player, compare, default_server, median_ms, megabytes, processes, report

_IDLE_SECONDS = 10


def _at_a_persons_pace(move: Callable[[], float]) -> float:
    def after_a_pause() -> float:
        time.sleep(0.01)
        return move()

    return median_ms(after_a_pause, 150)


def beside_hard_bots(rounds: int) -> None:
    alone, beside = [], []
    for _ in range(rounds):
        with default_server() as server:
            player = Player(server)
            move = player.endless_game()
            alone.append(_at_a_persons_pace(move))
            games = [player.call("/v1/games", {"seats": [{"kind": "bot", "level": "hard"}] * 2}) for _ in range(8)]
            time.sleep(1)
            beside.append(_at_a_persons_pace(move))
            after = [player.call(f"/v1/games/{game['id']}") for game in games]
            assert all(game["status"] == "active" and game["version"] > 2 for game in after), "the bots were not busy"
    compare("a person's median move, ms: 8 hard games to none", beside, alone, "<= 2")


def when_idle(rounds: int) -> None:
    with default_server() as server:
        player = Player(server)
        median_ms(player.endless_game(), 100)
        player.call("/v1/games", {"seats": [{"kind": "me", "seen_mole": True}, {"kind": "bot"}]})
        time.sleep(2)

        def cpu_seconds() -> float:
            return sum(sum(process.cpu_times()[:2]) for process in processes(server))

        report("memory, all processes, a bot's included", f"{megabytes(server):.0f} MB", "< 200")
        before, seconds = cpu_seconds(), _IDLE_SECONDS / 2 * min(rounds, 4)
        time.sleep(seconds)
        report(f"share of a core over {seconds:.0f} s", f"{(cpu_seconds() - before) / seconds:.2%}", "< 1%")
