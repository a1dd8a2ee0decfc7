"""Servers, timed requests, and the form in which figures are printed."""

import json
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from http.client import HTTPConnection
from select import select
from typing import Any

import psutil

from tests.support.servers import Server

Json = dict[str, Any]
# Lasts for as long as its block.
Load = Callable[[], AbstractContextManager[Any]]


@contextmanager
def sqlite_url() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="mucki-benchmark-") as folder:
        yield f"sqlite:///{folder}/mucki.db"


@contextmanager
def default_server(**settings: object) -> Iterator[Server]:
    """`mucki serve` as it starts by default, but for the rate limits."""
    with sqlite_url() as url, Server(url, **settings) as server:
        yield server


def processes(server: Server) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(server: Server) -> float:
    """Resident memory, in which pages that processes share count once for each."""
    total = 0
    for process in processes(server):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


class Player:
    """One connection, with as little of its own as can be in what it times."""

    def __init__(self, server: Server, key_length: int = 36) -> None:
        self._key_length = key_length
        self._connection = HTTPConnection("127.0.0.1", server.port)
        self._headers: dict[str, str] = {}
        self.seconds = 0.0
        self.account = self.call("/v1/accounts", {"name": "Benchmark"})
        self._headers["Authorization"] = f"Bearer {self.account['token']}"

    def call(self, path: str, body: Json | None = None) -> Any:
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        headers = self._headers | ({"Idempotency-Key": str(uuid.uuid4()).ljust(self._key_length, "x")} if data else {})
        if self._connection.sock and select([self._connection.sock], [], [], 0)[0]:  # The server has ended it as idle.
            self._connection.close()
        began = time.perf_counter()
        self._connection.request(method, path, data, headers)
        answer = self._connection.getresponse()
        text = answer.read()
        self.seconds = time.perf_counter() - began
        assert answer.status < 300, text
        return json.loads(text)

    def timed(self, path: str) -> float:
        self.call(path)
        return self.seconds

    def endless_game(self) -> Callable[[], float]:
        """Gives a function that makes one move and returns its time. No mole runs, so the game goes on."""
        options = {"variant": "junior", "max_turns": 10_000, "tunnels": {"curve": 10}}
        self.game: Json = self.call("/v1/games", {"seats": [{"kind": "me"}] * 2, "options": options})
        path = f"/v1/games/{self.game['id']}"

        def move() -> float:
            game = self.game
            if game["turn"]["phase"] == "roll":
                action = {"type": "roll", "version": game["version"]}
            elif game["turn"]["phase"] == "act" and game["cards"]:
                at, card = next(iter(game["cards"].items()))
                action = {"type": "rotate", "at": at, "open": "ES" if card["open"] == "NE" else "NE"}
            else:
                action = self.call(f"{path}/legal-actions")["actions"][0]
            self.game = self.call(f"{path}/actions", {**action, "version": game["version"]})["game"]
            return self.seconds

        return move


def median_ms(measure: Callable[[], float], times: int) -> float:
    return statistics.median(measure() for _ in range(times)) * 1000


def moves_beside(what: str, server: Server, load: Load, rounds: int, target: str = "<= 5") -> None:
    """The 99th percentile of 1,000 moves of one player, with the load and without."""
    move = Player(server).endless_game()

    def after_a_pause() -> float:
        time.sleep(0.002)
        return move()

    def p99_ms() -> float:
        seconds = []
        for _ in range(10):
            seconds += [after_a_pause() for _ in range(100)]
            memory.append(megabytes(server))
        return statistics.quantiles(seconds, n=100)[98] * 1000

    alone, beside, memory = [], [], list[float]()
    for _ in range(rounds):
        _wait_until_quiet(server)
        alone.append(p99_ms())
        with load():
            beside.append(p99_ms())
    compare(f"a move's p99, ms: {what} to none", beside, alone, target)
    report("  the server's memory meanwhile, at most", f"{max(memory):.0f} MB", "< 400")
    _wait_until_quiet(server)


def cpu_seconds(server: Server) -> float:
    return cpu_seconds_of(processes(server))


def cpu_seconds_of(some: Iterable[psutil.Process]) -> float:
    """With that of their children who have ended."""
    total = 0.0
    for process in some:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def _wait_until_quiet(server: Server) -> None:
    """What a load has left behind must not slow the side that it is compared with."""
    before = -1.0
    while (now := cpu_seconds(server)) - before > 0.03:
        before = now
        time.sleep(0.5)


def compare(what: str, ours: Sequence[float], theirs: Sequence[float], target: str = "") -> None:
    """Prints the median of the rounds' ratios, their range, and each side's median."""
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    sides = f"{statistics.median(ours):.5g} to {statistics.median(theirs):.5g}"
    report(what, f"{statistics.median(ratios):.2f}x ({min(ratios):.2f}-{max(ratios):.2f}), {sides}", target)


def report(what: str, figure: str, target: str = "") -> None:
    print(f"  {what:60} {figure:42} {target and f'target: {target}'}".rstrip(), flush=True)
