"""Runs the mixed load of `players.py` on ee18c69 with its web game, and then on the present server with today's."""

import asyncio
import multiprocessing
import resource
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple

import psutil
import uvloop

from benchmarks.common import compare, cpu_seconds_of, megabytes, processes, report, sqlite_url
from benchmarks.crowd import Crowd, crowd_at
from benchmarks.pages import PollingPages, StreamingPages
from benchmarks.players import STREAMS, Pages, Players
from benchmarks.released import SERVER_COMMIT, released_command
from tests.support.databases import Cluster
from tests.support.servers import MUCKI, Server

_PATIENCE_SECONDS, _SECONDS_A_ROUND, _SECONDS_TO_SETTLE = 120, 10, 24

# Gives a database's URL, and the processes of its server.
Database = Callable[[], AbstractContextManager[tuple[str, Callable[[], list[psutil.Process]]]]]


class Figures(NamedTuple):
    seconds: float
    requests_a_second: float
    # Of the server and the database, with and without the process that analyses games.
    cores: float
    cores_for_players: float
    median_move_ms: float


def _p99_ms(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[98] * 1000 if len(seconds) > 1 else float("nan")


class Meter:
    def __init__(self, crowd: Crowd, server: Server, others: Callable[[], list[psutil.Process]]) -> None:
        self._crowd, self._server, self._others = crowd, server, others

    def _cpu_seconds(self) -> tuple[float, float]:
        """All, and that of the coach's process, which runs at the lowest priority."""
        everything = [*processes(self._server), *self._others()]
        return cpu_seconds_of(everything), cpu_seconds_of(each for each in processes(self._server) if each.nice() == 19)

    async def measure(self, what: str, until: Awaitable[Any]) -> Figures:
        crowd, timed = self._crowd, self._crowd.seconds
        timed.clear()
        crowd.requests = crowd.failures = 0
        began, before, own = time.monotonic(), self._cpu_seconds(), time.process_time()
        await until
        took = time.monotonic() - began
        cores, coach = ((after - earlier) / took for after, earlier in zip(self._cpu_seconds(), before, strict=True))
        figures = Figures(took, crowd.requests / took, cores, cores - coach, statistics.median(timed["move"]) * 1000)
        print(f"  {what}: {took:.1f} s, {crowd.streams} streams, {figures.requests_a_second:.0f} requests/s")
        report("  a move's median and p99, ms", f"{figures.median_move_ms:.1f}, {_p99_ms(timed['move']):.0f}")
        others = [f"{_p99_ms(timed[name]):.0f}" for name in ("class", "read", "news")]
        report("  p99 of a class's move, a read, news, ms", ", ".join(others))
        report("  analyses done, and their waits, s", str([round(each) for each in timed["analysis"]]))
        report(
            "  cores: server and database, coach, load",
            f"{cores:.2f}, {coach:.2f}, {(time.process_time() - own) / took:.2f}",
        )
        report("  memory; retries", f"{megabytes(self._server):.0f} MB; {crowd.failures}")
        return figures

    async def restart(self) -> Figures:
        await asyncio.to_thread(self._server.stop)
        await asyncio.to_thread(self._server.start)
        figures = await self.measure("after a restart, until all is prompt", self._all_is_prompt())
        await asyncio.sleep(_SECONDS_TO_SETTLE)
        return figures

    async def _all_is_prompt(self) -> None:
        """All streams are open again, and the last 20 news each came within a second. It gives up after two minutes."""
        give_up, news = time.monotonic() + _PATIENCE_SECONDS, self._crowd.seconds["news"]
        while time.monotonic() < give_up:
            await asyncio.sleep(0.1)
            if self._crowd.streams >= STREAMS and max(news[-20:], default=1) < 1:
                return


class Results(NamedTuple):
    steady: list[Figures]
    restarts: list[Figures]
    doubled: list[Figures]


async def _run(server: Server, others: Any, kind: type[Pages], rounds: int, *, doubles: bool) -> Results:
    results = Results([], [], [])
    async with crowd_at(server.port, "10.0.0.0") as crowd:
        players, meter = Players(crowd, kind(crowd)), Meter(crowd, server, others)
        analyses = await players.finished_games(15 + 10 * rounds)
        await players.arrive()
        crowd.begin(players.analyse(analyses))
        for _ in range(rounds):
            results.steady.append(await meter.measure("the load", asyncio.sleep(_SECONDS_A_ROUND)))
        # A restart that takes over a minute is measured only once.
        while len(results.restarts) < rounds and all(each.seconds < 60 for each in results.restarts):
            results.restarts.append(await meter.restart())
        if doubles:
            server.settings["processes"] = 2  # By default, one process holds only 15,000 waiting requests.
            await meter.restart()
            async with _as_many_again(server.port):
                for _ in range(rounds):
                    until = asyncio.sleep(_SECONDS_A_ROUND)
                    results.doubled.append(await meter.measure("twice the load, of which this half", until))
    return results


@asynccontextmanager
async def _as_many_again(port: int) -> AsyncIterator[None]:
    """In a process of their own, as one process may not have enough file descriptors for all."""
    context = multiprocessing.get_context("spawn")
    have_arrived = context.Event()
    process = context.Process(target=_play_for_ever, args=(port, have_arrived))
    process.start()
    try:
        while not await asyncio.to_thread(have_arrived.wait, 1):
            assert process.is_alive()
        yield
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


def _play_for_ever(port: int, have_arrived: Event) -> None:
    async def play() -> None:
        async with crowd_at(port, "10.1.0.0") as crowd:
            await Players(crowd, StreamingPages(crowd)).arrive()
            have_arrived.set()
            await asyncio.Future()

    uvloop.run(play())


def _with_a_server(database: Database, command: list[str], kind: type[Pages], rounds: int, *, doubles: bool) -> Results:
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with database() as (url, others), Server(url, command=command, **settings) as server:
        return uvloop.run(_run(server, others, kind, rounds, doubles=doubles))


def _compare_with_the_release(database: Database, rounds: int, *, doubles: bool) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    print(f" {SERVER_COMMIT}")
    old = _with_a_server(database, released_command(), PollingPages, rounds, doubles=False)
    print(" the present server")
    new = _with_a_server(database, MUCKI, StreamingPages, rounds, doubles=doubles)
    for what, field, target in (
        ("requests/s", "requests_a_second", "<= 0.5"),
        ("cores", "cores", "<= 0.6"),
        ("cores without the coach's", "cores_for_players", ""),
    ):
        ours, theirs = ([getattr(each, field) for each in side.steady] for side in (new, old))
        compare(f"{what}, to {SERVER_COMMIT}", ours, theirs, target)
    theirs = [statistics.median(each.seconds for each in old.restarts)] * len(new.restarts)
    compare(
        f"seconds until all is prompt, to {SERVER_COMMIT}", [each.seconds for each in new.restarts], theirs, "<= 0.33"
    )
    if doubles:
        ours, theirs = ([each.median_move_ms for each in side] for side in (new.doubled, new.steady))
        compare("a move's median, ms: twice the load to once", ours, theirs, "<= 2")


@contextmanager
def _sqlite() -> Iterator[tuple[str, Callable[[], list[psutil.Process]]]]:
    with sqlite_url() as url:
        yield url, list


@contextmanager
def _postgresql() -> Iterator[tuple[str, Callable[[], list[psutil.Process]]]]:
    with Cluster() as cluster:
        yield cluster.url, cluster.processes


def on_sqlite(rounds: int) -> None:
    _compare_with_the_release(_sqlite, rounds, doubles=True)


def on_postgresql(rounds: int) -> None:
    _compare_with_the_release(_postgresql, rounds, doubles=False)
