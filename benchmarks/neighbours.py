"""What one client's slow request takes from another's moves."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from benchmarks.common import Player, compare, default_server, report
from benchmarks.growth import copy_a_game

_GAMES, _MOVES = 1000, 1000
# A process of its own, so that reading the answer takes nothing from the one that times the moves.
_EXPORTER = """
import sys, time, urllib.request
request = urllib.request.Request(sys.argv[1], headers={"Authorization": "Bearer " + sys.argv[2]})
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for _ in range(100):
    began = time.perf_counter()
    games = opener.open(request).read().count(b'{"game":{')
    print(games, time.perf_counter() - began, flush=True)
"""


def _p99_ms(move: Callable[[], float]) -> float:
    def after_a_pause() -> float:
        time.sleep(0.002)
        return move()

    return statistics.quantiles([after_a_pause() for _ in range(_MOVES)], n=100)[98] * 1000


def beside_an_export(rounds: int) -> None:
    alone, beside, seconds = [], [], []
    with default_server() as server:
        owner = copy_a_game(server, _GAMES + 1, games_per_account=_GAMES + 1)
        move = Player(server).endless_game()
        for _ in range(rounds):
            alone.append(_p99_ms(move))
            command = [sys.executable, "-c", _EXPORTER, f"{server.url}/v1/me/export", owner]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as exporter:
                assert exporter.stdout
                games, took = exporter.stdout.readline().split()
                beside.append(_p99_ms(move))
                assert (int(games), exporter.poll()) == (_GAMES, None), "the export did not last"
                exporter.kill()
            seconds.append(float(took))
    compare("a move's 99th percentile, ms: an export to none", beside, alone, "<= 3")
    report(f"an export of {_GAMES:,} games", f"{statistics.median(seconds):.1f} s")
