"""All at once: 10,000 players online, correspondence moves, a class's tournament and analyses. Then twice as much."""

import asyncio
import gc
import random
import resource
import statistics
import time
from collections.abc import Awaitable, Iterable
from typing import Any, NamedTuple

import aiohttp
import uvloop

from benchmarks.common import cpu_seconds, megabytes, report, sqlite_url
from benchmarks.crowd import IN_FULL, Crowd, Person
from tests.support.databases import Cluster
from tests.support.servers import Server

_ONLINE, _PUPILS = 10_000, 30
# At one times the load: the pages in view, of home and of a game, and the moves of a million games.
_HOMES = _BOARDS = 1000
_MOVES_A_SECOND = 46
_SECONDS_BETWEEN_ANALYSES = 10
_TIMES = (1, 2)
_PATIENCE_SECONDS = 120
_SECONDS_A_ROUND = 10
_OTHERS = ("class", "read", "news")


class Table(NamedTuple):
    id: str
    people: list[Person]
    in_use: asyncio.Lock


async def _some_at_a_time(deeds: Iterable[Awaitable[Any]]) -> list[Any]:
    free = asyncio.Semaphore(16)

    async def one(deed: Awaitable[Any]) -> Any:
        async with free:
            return await deed

    return await asyncio.gather(*map(one, deeds))


async def _table(crowd: Crowd) -> Table:
    people = [await Person(crowd).sign_in() for _ in range(2)]
    game = await people[0].call("/v1/games", {"clock": {"seconds_per_turn": 86_400}})
    await people[1].call(f"/v1/games/{game['id']}/join", {"invite": game["invite"]})
    for person in people:
        crowd.begin(person.follow_feed())
    return Table(game["id"], people, asyncio.Lock())


async def _finished_game(crowd: Crowd) -> tuple[Person, str]:
    person = await Person(crowd).sign_in()
    game = await person.call(f"/v1/games{IN_FULL}", {"seats": [{"kind": "me"}] * 2, "options": {"max_turns": 25}})
    while game["status"] == "active":
        game = await person.move(game)
    return person, game["id"]


async def _one_move(table: Table) -> None:
    """With the reads that the web game makes around it."""
    async with table.in_use:
        game = await table.people[0].call(f"/v1/games/{table.id}{IN_FULL}", timed_as="read")
        mover, other = table.people if game["my_turn"] else table.people[::-1]
        if not game["my_turn"]:
            game = await mover.call(f"/v1/games/{table.id}{IN_FULL}", timed_as="read")
        other.called_at = time.perf_counter()
        await mover.move(game, "move")
        await mover.look_at(table.id)


async def _watch(table: Table) -> None:
    person = table.people[0]
    version = (await person.look_at(table.id, ""))["version"]
    await person.follow(f"/v1/games/{table.id}/stream?", version, lambda _: person.look_at(table.id))


async def _class(crowd: Crowd) -> None:
    """Behind one address. Each child makes a move every two seconds, and has the standings open in between."""
    teacher = await Person(crowd, "192.0.2.1").sign_in()
    club = await teacher.call("/v1/clubs", {"name": "Class"})
    made = await teacher.call(f"/v1/clubs/{club['id']}/pupils", {"names": [f"Pupil {n}" for n in range(_PUPILS)]})
    terms = {"club": club["id"], "entrants": [each["id"] for each in made["items"]], "rounds": 15}
    cup = await teacher.call("/v1/tournaments", {"name": "Cup", **terms})
    await teacher.call(f"/v1/tournaments/{cup['id']}/start", {})

    async def child(code: str) -> None:
        pupil = await Person(crowd, "192.0.2.1").sign_in("/v1/sessions", {"recovery_code": code})
        crowd.begin(pupil.follow_feed())
        while True:
            await asyncio.sleep(random.uniform(1, 3))
            for game in (mine := (await pupil.call("/v1/me/games?my_turn=true", timed_as="read"))["items"]):
                await pupil.move(await pupil.look_at(game["id"]), "class")
            if not mine:
                await pupil.call(f"/v1/tournaments/{cup['id']}", timed_as="read")

    await asyncio.gather(*(child(each["recovery_code"]) for each in made["items"]))


async def _analyses(crowd: Crowd, games: list[tuple[Person, str]]) -> None:
    async def analyse(person: Person, game_id: str) -> None:
        began = time.perf_counter()
        while "turns" not in await person.call(f"/v1/games/{game_id}/analysis"):
            await asyncio.sleep(1)
        crowd.seconds["analysis"].append(time.perf_counter() - began)

    while games:
        crowd.begin(analyse(*games.pop()))
        await asyncio.sleep(_SECONDS_BETWEEN_ANALYSES)


def _once_more(crowd: Crowd, tables: list[Table]) -> None:
    """Adds as much again as the load has at first. The pages read as often as the web game's do."""

    def anybody_reads(path: str) -> Any:
        return lambda: random.choice(random.choice(tables).people).call(path, timed_as="read")

    def a_board_is_read() -> Any:
        return (table := random.choice(tables)).people[0].call(f"/v1/games/{table.id}{IN_FULL}", timed_as="read")

    for per_second, deed in (
        (_MOVES_A_SECOND, lambda: _one_move(random.choice(tables))),
        (_HOMES / 15, anybody_reads("/v1/me/games?status=waiting,active")),
        (_BOARDS / 30, a_board_is_read),
        ((_HOMES + _BOARDS) / 60, anybody_reads("/web/build")),
        ((_HOMES + _BOARDS) / 60, anybody_reads("/v1/me/tournaments")),
        ((_HOMES + _BOARDS) / 60, anybody_reads("/v1/me/invitations")),
    ):
        crowd.begin(crowd.at_random(per_second, deed))


def _p99_ms(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[98] * 1000 if len(seconds) > 1 else float("nan")


async def _measure(what: str, crowd: Crowd, server: Server, until: Awaitable[Any], alone: float | None) -> float:
    crowd.seconds.clear()
    began, used, own, crowd.failures = time.monotonic(), cpu_seconds(server), time.process_time(), 0
    await until
    took, timed = time.monotonic() - began, crowd.seconds
    p99 = _p99_ms(timed["move"])
    print(f"  {what}: {took:.0f} s, {crowd.streams} streams, {sum(map(len, timed.values())) / took:.0f} requests/s")
    ratio = f", {p99 / alone:.1f}x" if alone else ""
    report("  a move's median and p99, ms", f"{statistics.median(timed['move']) * 1000:.0f}, {p99:.0f}{ratio}")
    if alone:
        report("  p99 of a class's move, a read, news, ms", ", ".join([f"{_p99_ms(timed[n]):.0f}" for n in _OTHERS]))
        report("  analyses done, and their waits, s", str([round(each) for each in timed["analysis"]]))
        cores = f"{(cpu_seconds(server) - used) / took:.2f}, {(time.process_time() - own) / took:.2f}"
        report(
            "  cores of the server, the load; memory; retries", f"{cores}; {megabytes(server):.0f} MB; {crowd.failures}"
        )
    return p99


async def _caught_up(crowd: Crowd, streams: int) -> None:
    """Until all streams are open, and the last news came within a second. It gives up after two minutes."""
    for _ in range(_PATIENCE_SECONDS):
        await asyncio.sleep(1)
        if crowd.streams >= streams and max(crowd.seconds["news"][-20:], default=1) < 1:
            return


async def _run(server: Server, rounds: int) -> None:
    seconds = rounds * _SECONDS_A_ROUND
    connections = aiohttp.TCPConnector(limit=500, keepalive_timeout=20)
    async with aiohttp.ClientSession(server.url, connector=connections, timeout=aiohttp.ClientTimeout()) as session:
        crowd = Crowd(session, server.port)
        to_analyse = (
            len(_TIMES) * seconds + _PATIENCE_SECONDS + 20
        ) // _SECONDS_BETWEEN_ANALYSES  # With the time between the parts.
        finished = await _some_at_a_time(_finished_game(crowd) for _ in range(to_analyse))
        tables = await _some_at_a_time(_table(crowd) for _ in range(_ONLINE // 2))

        gc.freeze()  # Or the load's own pauses would be timed.
        moving = crowd.begin(crowd.at_random(_MOVES_A_SECOND, lambda: _one_move(random.choice(tables))))
        await _caught_up(crowd, _ONLINE)
        alone = await _measure("only the moves", crowd, server, asyncio.sleep(seconds), None)
        moving.cancel()
        crowd.begin(_class(crowd))
        crowd.begin(_analyses(crowd, finished))
        for times in _TIMES:
            for table in tables[(times - 1) * _BOARDS : times * _BOARDS]:
                crowd.begin(_watch(table))
                await asyncio.sleep(0.005)
            _once_more(crowd, tables)
            streams = _ONLINE + _PUPILS + times * _BOARDS
            await _measure(f"{times} times the load", crowd, server, asyncio.sleep(seconds), alone)
            if times == 1:
                await asyncio.to_thread(server.stop)
                await asyncio.to_thread(server.start)
                await _measure("after a restart, until all is prompt", crowd, server, _caught_up(crowd, streams), alone)
        for task in crowd.tasks.copy():
            task.cancel()
        await asyncio.gather(*crowd.tasks, return_exceptions=True)


def on_sqlite(rounds: int) -> None:
    with sqlite_url() as url:
        _with_a_server(url, rounds)


def on_postgresql(rounds: int) -> None:
    with Cluster() as cluster:
        _with_a_server(cluster.url, rounds)


def _with_a_server(url: str, rounds: int) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with Server(url, rate_limits="on", trusted_proxies="127.0.0.1") as server:
        uvloop.run(_run(server, rounds))
