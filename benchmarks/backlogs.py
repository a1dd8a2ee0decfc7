"""What a backlog of jobs, or a stuck one, takes from everybody else."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sqlite3
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from aiohttp import web

from benchmarks.common import Load, Player, compare, default_server, moves_beside, processes, report
from benchmarks.growth import file_of
from tests.support.callers import Caller
from tests.support.receivers import receiver
from tests.support.servers import Server, eventually

_AGAINST_A_BOT = {"seats": [{"kind": "me", "seen_mole": True}, {"kind": "bot"}]}
_WEBHOOKS_EACH = 5


def of_deliveries(rounds: int) -> None:
    with default_server(webhooks_allow_private="on") as server, _receivers() as url:
        owners = _with_webhooks(server, f"{url}/well", 4)

        def seconds_for(count: int) -> float:
            with _due(server, owners, count):
                began = time.perf_counter()
                eventually(lambda: not _are_left(server), 600)
                return time.perf_counter() - began

        runs = [(seconds_for(10_000), seconds_for(1000)) for _ in range(rounds)]
        compare("seconds for 10,000 due deliveries to 1,000", *zip(*runs, strict=True))

        @contextmanager
        def backlog() -> Iterator[None]:
            with _due(server, owners, 30_000):
                yield
                assert _are_left(server), "the backlog did not last"

        moves_beside("30,000 due deliveries", server, backlog, rounds)
        _waits_beside("a bot's answer, ms: those deliveries to none", _bots_answer(server), backlog, rounds)


def of_hung_receivers(rounds: int) -> None:
    with default_server(webhooks_allow_private="on") as server, _receivers() as url, receiver() as healthy:
        owners, ada = _with_webhooks(server, f"{url}/hung", 165 // _WEBHOOKS_EACH), server.sign_up()
        ada.post("/v1/me/webhooks", {"url": healthy.url})
        reactions = f"/v1/games/{ada.create()['id']}/reactions"

        def delivery() -> float:
            count, began = len(healthy.received), time.perf_counter()
            ada.post(reactions, {"reaction": "wow"})
            while len(healthy.received) == count:
                time.sleep(0.0005)
            return time.perf_counter() - began

        @contextmanager
        def hung() -> Iterator[None]:
            with _due(server, owners, 165 * 10):
                yield
            time.sleep(11)  # Until those under way have timed out.

        moves_beside("165 hung receivers", server, hung, rounds)
        _waits_beside("a healthy one's delivery, ms: those to none", delivery, hung, rounds)


def of_bots(rounds: int) -> None:
    with default_server() as server:

        @contextmanager
        def only_bots() -> Iterator[None]:
            owners = [server.sign_up() for _ in range(30)]
            games = [owner.create(seats=[{"kind": "bot", "level": "master"}] * 2) for owner in owners]
            yield
            assert owners[0].game(games[0])["status"] == "active", "the bots were not busy"
            for owner in owners:
                owner.call("DELETE", "/v1/me")

        moves_beside("30 games of only bots", server, only_bots, rounds)
        _waits_beside("a bot's answer, ms: those games to none", _bots_answer(server), only_bots, rounds)

    with default_server() as server:
        answer, player, waits = _bots_answer(server), Player(server), []

        @contextmanager
        def hung() -> Iterator[None]:
            answer()
            for process in processes(server):
                if "--multiprocessing-fork" in process.cmdline():
                    os.kill(process.pid, signal.SIGSTOP)
            began, game = time.perf_counter(), player.call("/v1/games", _AGAINST_A_BOT)
            yield
            assert player.call(f"/v1/games/{game['id']}?wait=25")["my_turn"]
            waits.append(time.perf_counter() - began)

        moves_beside("a hung bot process", server, hung, rounds)
        assert server.log.count("no process took the call up") >= rounds
        report("until that bot has moved all the same", f"{statistics.median(waits):.0f} s")


def _bots_answer(server: Server) -> Callable[[], float]:
    """Gives a function that times a `normal` bot's first turn."""

    def answer() -> float:
        began = time.perf_counter()
        assert player.call(f"/v1/games/{player.call('/v1/games', _AGAINST_A_BOT)['id']}?wait=25")["my_turn"]
        return time.perf_counter() - began

    player = Player(server)
    return answer


def _waits_beside(what: str, wait: Callable[[], float], load: Load, rounds: int) -> None:
    def median_ms() -> float:
        return statistics.median(wait() for _ in range(40)) * 1000

    alone, beside = [], []
    for _ in range(rounds):
        alone.append(median_ms())
        with load():
            time.sleep(1)
            beside.append(median_ms())
    compare(what, beside, alone)


def _with_webhooks(server: Server, url: str, accounts: int) -> list[Caller]:
    """Each has an item in its feed."""
    owners = [server.sign_up() for _ in range(accounts)]
    for owner in owners:
        owner.call("PATCH", "/v1/me", {"name": "Owner"})
        for _ in range(_WEBHOOKS_EACH):
            owner.post("/v1/me/webhooks", {"url": url})
    return owners


@contextmanager
def _due(server: Server, owners: list[Caller], count: int) -> Iterator[None]:
    """Stores so many deliveries, spread over the owners' webhooks, and removes what is left of them afterwards."""
    each, now = count // (len(owners) * _WEBHOOKS_EACH), time.time_ns() // 1000
    with closing(sqlite3.connect(file_of(server), timeout=30)) as database:
        database.execute("PRAGMA wal_autocheckpoint = 0")
        with database:
            database.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {each}) "
                f"INSERT INTO deliveries SELECT hex(randomblob(10)), id, 1, {now}, 'pending', 0, NULL "
                f"FROM numbers, webhooks WHERE account_id IN ({', '.join(repr(owner.id) for owner in owners)})"
            )
            database.execute(
                "INSERT INTO jobs (kind, subject, lane, due_at, failures) "
                f"SELECT 'delivery', id, webhook_id, created_at, 0 FROM deliveries WHERE created_at = {now}"
            )
        yield
        with database:
            database.execute("DELETE FROM jobs WHERE kind = 'delivery'")
            database.execute("DELETE FROM deliveries")


def _are_left(server: Server) -> bool:
    with closing(sqlite3.connect(file_of(server))) as database:
        return database.execute("SELECT 1 FROM jobs WHERE kind = 'delivery' LIMIT 1").fetchone() is not None


@contextmanager
def _receivers() -> Iterator[str]:
    """In a process of their own. Under the URL that it gives, /well answers at once, and /hung never."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        process = multiprocessing.get_context("spawn").Process(target=_receive, args=[listener])
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            process.kill()


def _receive(listener: socket.socket) -> None:
    async def handle(request: web.Request) -> web.Response:
        await asyncio.sleep(3600 if request.path == "/hung" else 0)
        return web.Response(status=204)

    app = web.Application()
    app.router.add_post("/{kind}", handle)
    web.run_app(app, sock=listener, print=None, handler_cancellation=True)
