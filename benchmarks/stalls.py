"""The largest requests and the most stored data that the limits allow, on both databases."""

import re
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import update

from benchmarks import loads
from benchmarks.common import Player, compare, default_server, moves_beside, report, sqlite_url
from benchmarks.growth import file_of
from benchmarks.loads import under_way
from mucki import engine
from mucki.app import build_app, open_context
from mucki.base.context import Context
from mucki.base.jobs.queue import jobs
from mucki.base.settings import Settings
from mucki.features.games.checking import count_games
from mucki.match.model import Setup
from tests.support import worst_case
from tests.support.callers import Caller
from tests.support.clubs import club_of, tournament_of
from tests.support.databases import Cluster, PostgresqlDatabases
from tests.support.servers import MUCKI, Server, eventually
from tests.whole.access_table import routes

_BOARDS, _WORDS = 1000, 30_000
_ALL_DUE = update(jobs).values(due_at=0)
Part = Callable[[Server, Context, int], None]


def on_both_databases(part: Part) -> Callable[[int], None]:
    """The part is given a server, and a way into its database."""

    def run(rounds: int) -> None:
        with sqlite_url() as url:
            run_on("SQLite", url, rounds)
        with Cluster() as cluster:
            run_on("PostgreSQL", PostgresqlDatabases(cluster.url).empty(), rounds)

    def run_on(name: str, url: str, rounds: int) -> None:
        print(f" {name}", flush=True)
        with Server(url, webhooks_allow_private="on") as server, open_context(Settings(database_url=url)) as ctx:
            part(server, ctx, rounds)

    return run


def _with_waiting_games(server: Server, ctx: Context, count: int, visibility: str = "public") -> Caller:
    """A new account, whose games each have another board of 16 by 16."""
    owner = server.sign_up()

    def add(ctx: Context, number: int) -> None:
        board = engine.make_board(worst_case.crowded_board(number))
        worst_case.start_game(ctx, [owner.id], Setup(board, engine.Options(), visibility))

    worst_case.in_writes(ctx, count, add)
    return owner


def custom_boards(server: Server, ctx: Context, rounds: int) -> None:
    few, many = _with_waiting_games(server, ctx, _BOARDS // 10), _with_waiting_games(server, ctx, _BOARDS)
    lobby = partial(under_way, server.url, loads.request, 4, "", "/v1/games?status=waiting&limit=500")
    moves_beside(f"4 readers of a lobby of {_BOARDS:,} boards", server, lobby, rounds)
    moves_beside("renaming their owner", server, partial(under_way, server.url, loads.rename, 1, many.token), rounds)

    def seconds_to_list(owner: Caller) -> float:
        began, query = time.perf_counter(), {"limit": 100}
        while after := server.http.get("/v1/me/games", params=query, headers=owner.headers).json()["next"]:
            query["after"] = after
        return time.perf_counter() - began

    def seconds_to_rename(owner: Caller) -> float:
        return owner.request("PATCH", "/v1/me", {"name": str(time.time_ns())}).elapsed.total_seconds()

    for what, measure in (("listing", seconds_to_list), ("renaming", seconds_to_rename)):
        runs = [(measure(many), measure(few)) for _ in range(rounds * 3)]
        compare(f"{what}, s: {_BOARDS:,} boards to {_BOARDS // 10}", *zip(*runs, strict=True), "<= 12")


def class_lists(server: Server, _: Context, rounds: int) -> None:
    leader = server.sign_up()
    path = f"{club_of(leader)['path']}/pupils?preview=true"
    for what, token, rows, status in (
        ("a made-up token", "made-up", 640, 401),
        ("too many rows", leader.token, 640, 422),
        ("200 rows", leader.token, 200, 200),
    ):
        sheet = worst_case.class_list(rows, 200)
        load = partial(under_way, server.url, loads.send_class_list, 4, token, path, sheet, status)
        moves_beside(f"4 senders of class lists, {what}", server, load, rounds)
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Type: text/csv\r\nTransfer-Encoding: chunked\r\n\r\n"
    load = partial(under_way, server.url, loads.raw_request, 1, server.port, head.encode() + b"1\r\nx\r\n" * 250_000)
    moves_beside("class lists in chunks of one byte", server, load, rounds)


def refused_words(server: Server, _: Context, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "words.txt")).write_text("\n".join(worst_case.refused_words(_WORDS)))
        command = [*MUCKI, "names", "refuse", "--file", str(file), "--database", server.database_url]
        load = partial(_repeating, partial(subprocess.run, command, check=True, capture_output=True))
        moves_beside(f"loading {_WORDS:,} refused words", server, load, rounds)
    moves_beside("sign-ups with that list", server, partial(under_way, server.url, loads.sign_up, 1), rounds)


def large_pages(server: Server, ctx: Context, rounds: int) -> None:
    owner = server.sign_up()
    worst_case.in_writes(ctx, 500, lambda ctx, number: worst_case.crowded_game(ctx, [owner.id] * 2, number))
    path = "/v1/games?status=active&limit=500&include=legal_actions"
    report("a page of games with their legal actions", f"{len(server.http.get(path).content) / 1e6:.1f} MB")
    moves_beside(
        "12 readers of such pages", server, partial(under_way, server.url, loads.request, 12, "", path), rounds
    )


def _with_pupils(server: Server, count: int) -> tuple[Caller, dict[str, object]]:
    """A club's leader, and the terms of a tournament of its pupils."""
    club = club_of(leader := server.sign_up())
    made = leader.post(f"{club['path']}/pupils", {"names": [f"Pupil {number}" for number in range(count)]})
    return leader, {"club": club["id"], "entrants": [pupil["id"] for pupil in made["items"]]}


def tournaments(server: Server, _: Context, rounds: int) -> None:
    leader, terms = _with_pupils(server, 200)
    load = partial(under_way, server.url, loads.start_and_abort_a_tournament, 1, leader.token, terms)
    moves_beside("tournaments of 200 started and aborted", server, load, rounds)

    teacher, small = _with_pupils(server, 2)
    fast = {"game": {"clock": {"seconds_per_turn": 2, "on_timeout": "bot"}}}

    def seconds_until_a_stand_in_has_played() -> float:
        path = tournament_of(teacher, **small, **fast)
        began, (game,) = time.perf_counter(), teacher.get(f"{path}/games")["items"]
        eventually(lambda: any(event.get("automatic") for event in teacher.events(game)), 120)
        return time.perf_counter() - began

    alone, beside = [], []
    for _round in range(rounds):
        alone.append(seconds_until_a_stand_in_has_played())
        busy = [tournament_of(leader, **terms, **fast) for _ in range(10)]
        beside.append(seconds_until_a_stand_in_has_played())
        for path in busy:
            leader.request("POST", f"{path}/abort")
    compare("a 2 s time-out, s: beside another club's 1,000 games to none", beside, alone)


def cleaning_up(server: Server, ctx: Context, rounds: int) -> None:
    @contextmanager
    def lapses() -> Iterator[None]:
        owner = _with_waiting_games(server, ctx, 5 * _BOARDS)
        ctx.write(lambda ctx: ctx.db.execute(_ALL_DUE))
        yield
        eventually(lambda: not owner.get("/v1/me/games", status="waiting")["items"], 120)

    @contextmanager
    def deletions() -> Iterator[None]:
        owners = [_with_waiting_games(server, ctx, _BOARDS, "private") for _ in range(3)]
        with ThreadPoolExecutor(len(owners)) as threads:
            deleted = threads.map(lambda owner: owner.call("DELETE", "/v1/me"), owners)
            yield
            assert list(deleted) == [None] * len(owners)

    @contextmanager
    def removals() -> Iterator[None]:
        stored = count_games(ctx)
        _with_waiting_games(server, ctx, 3 * _BOARDS, "private").call("DELETE", "/v1/me")
        ctx.write(lambda ctx: ctx.db.execute(_ALL_DUE))
        yield
        eventually(lambda: count_games(ctx) <= stored + 1, 120)

    moves_beside(f"{5 * _BOARDS:,} games lapsing", server, lapses, rounds)
    moves_beside(f"{3 * _BOARDS:,} games being removed", server, removals, rounds)
    moves_beside(f"deleting 3 accounts of {_BOARDS:,} games", server, deletions, rounds)


def long_keys(server: Server, _: Context, rounds: int) -> None:
    load = partial(under_way, server.url, loads.moves_with_long_keys, 1, server.sign_up().token)
    moves_beside("moves with keys of 255 characters", server, load, rounds)


def every_operation(server: Server, ctx: Context, _: int) -> None:
    """The server's own log says what stalled it."""
    server.http.timeout = 600
    server.stop()
    server.settings["run_worker"] = "off"  # The world's webhook leads nowhere.
    world = worst_case.World(ctx, server.start().nobody, worst_case.LARGEST)
    logged_before, asked = len(server.log), list(world.ask_everything(routes(build_app(ctx))))
    assert all(status < 500 for _, status in asked)
    stalls = re.findall("WARNING.*((?:The event loop|All other writes) .*)", server.log[logged_before:])
    report(f"stalls of over 100 ms in {len(asked)} operations", str(len(stalls)), "0")
    for stall in stalls:
        print(f"    {stall}")


def bytes_of_a_key(_: int) -> None:
    def growth(length: int) -> float:
        with default_server() as server:
            player = Player(server, key_length=length)
            move = player.endless_game()
            for _ in range(3000):
                move()
            with closing(sqlite3.connect(file_of(server))) as database:
                (size,) = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            return int(size[0])

    compare("the database after 3,000 moves, bytes: keys of 255 to 36", [growth(255)], [growth(36)], "1")


@contextmanager
def _repeating(do: Callable[[], object]) -> Iterator[None]:
    """In a thread, for as long as the block lasts, and at least once."""
    is_over = False

    def repeat() -> None:
        while not is_over:
            do()

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(repeat)
        time.sleep(2)  # Until the command has read its file.
        try:
            yield
        finally:
            is_over = True
        running.result()
