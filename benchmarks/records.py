"""Whether downloading an account's records takes time in proportion to them, and no more memory."""

import time
from contextlib import ExitStack
from functools import partial

from benchmarks import loads
from benchmarks.common import compare, default_server, megabytes, moves_beside
from benchmarks.growth import copy_a_game
from tests.support.servers import Server


def _download(server: Server, token: str, count: int) -> tuple[float, float]:
    """The seconds that it takes, and the most memory that the server has meanwhile."""
    memory, lines, began = [], 0, time.perf_counter()
    with server.http.stream("GET", "/v1/me/records", headers={"Authorization": f"Bearer {token}"}) as response:
        for lines, _ in enumerate(response.iter_lines(), 1):
            if lines % 250 == 0:
                memory.append(megabytes(server))
    assert lines == count
    return time.perf_counter() - began, max(memory)


def in_bulk(rounds: int) -> None:
    """Each size has its own server, as a process seldom gives memory back."""
    with ExitStack() as stack:
        sides = []
        for count in (10_000, 1000):
            server = stack.enter_context(default_server())
            sides.append((server, copy_a_game(server, count + 1, games_per_account=count + 1), count))
        large, small = zip(*([_download(*side) for side in sides] for _ in range(rounds)), strict=True)
        for index, (what, target) in enumerate([("seconds", "<= 12"), ("the server's MB", "about 1")]):
            ours, theirs = ([run[index] for run in runs] for runs in (large, small))
            compare(f"{what}: 10,000 records to 1,000", ours, theirs, target)
        server, token, _ = sides[1]
        download = partial(loads.under_way, server.url, loads.request, 1, token, "/v1/me/records")
        moves_beside("a download of 1,000 records", server, download, rounds, "<= 3")
