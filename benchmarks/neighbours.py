"""What one client's slow or greedy requests take from another's moves."""

import sqlite3
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks import loads
from benchmarks.common import Load, Player, compare, default_server, moves_beside, report
from benchmarks.growth import copy_a_game, file_of
from benchmarks.loads import under_way
from tests.support.servers import Server

_GAMES = 1000


def beside_an_export(rounds: int) -> None:
    with default_server() as server:
        owner = copy_a_game(server, _GAMES + 1, games_per_account=_GAMES + 1)
        export = _load(server, loads.request, 1, owner, "/v1/me/export")
        moves_beside(f"an export of {_GAMES:,} games", server, export, rounds, "<= 3")


def beside_greedy_clients(rounds: int) -> None:
    with default_server() as server:
        moves_beside("500 unfinished bodies", server, _load(server, loads.unfinished_body, 500, server.port), rounds)
        moves_beside("names of 32,000 marks", server, _load(server, loads.long_name, 1), rounds)

        owner = Player(server)
        move = owner.endless_game()
        while owner.game["version"] < 10_000:
            move()
        token, game_id = owner.account["token"], owner.game["id"]
        streams = _load(server, loads.catching_up, 100, token, game_id, 10_000)
        moves_beside("100 streams catching up", server, streams, rounds)
        records = _load(server, loads.request, 4, token, f"/v1/games/{game_id}/record")
        moves_beside("4 readers of a long record", server, records, rounds)
        report("the -wal file after all that", f"{Path(f'{file_of(server)}-wal').stat().st_size / 1e6:.1f} MB")


def beside_pictures(rounds: int) -> None:
    with default_server() as server:
        owner = Player(server)
        move = owner.endless_game()
        while owner.game["version"] < 3000:
            move()
        pictures = _load(server, loads.new_picture, 50, owner.account["token"], owner.game["id"], 3000)
        moves_beside("50 clients asking for new PNGs", server, pictures, rounds)


def beside_a_flood_of_hints(rounds: int) -> None:
    with default_server() as server:
        greedy, modest = Player(server), Player(server)
        for player in (greedy, modest):
            move = player.endless_game()
            while player.game["version"] < 20 or player.game["turn"]["phase"] != "act":
                move()
        flood = _load(server, loads.request, 300, greedy.account["token"], f"/v1/games/{greedy.game['id']}/hint")
        moves_beside("300 hints at once", server, flood, rounds)

        def hint_ms() -> float:
            return statistics.median(modest.timed(f"/v1/games/{modest.game['id']}/hint") for _ in range(50)) * 1000

        alone, beside = [], []
        for _ in range(rounds):
            alone.append(hint_ms())
            with flood():
                beside.append(hint_ms())
        compare("another's median hint, ms: those hints to none", beside, alone)


def beside_an_account_with_many_games(rounds: int) -> None:
    with default_server() as server:
        owner, other = server.sign_up(), server.sign_up()
        for _ in range(_GAMES):
            other.join(owner.create(clock={"seconds_per_turn": 86400}))
        vacations = _load(server, loads.request, 1, owner.token, "/v1/me/vacation", "PUT", "DELETE")
        moves_beside(f"vacations in {_GAMES:,} games", server, vacations, rounds)
        for what, *call in [("a rename", "PATCH", "/v1/me", {"name": "Adele"}), ("a deletion", "DELETE", "/v1/me")]:
            report(f"{what} there", f"{owner.request(*call).elapsed.total_seconds():.2f} s")


def with_a_lock_from_outside(rounds: int) -> None:
    with default_server() as server, ExitStack() as stack:
        callers = [server.sign_up() for _ in range(50)]
        stack.enter_context(closing(sqlite3.connect(file_of(server)))).execute("BEGIN IMMEDIATE")
        threads = stack.enter_context(ThreadPoolExecutor(len(callers)))
        answers = list(threads.map(lambda caller: caller.request("POST", "/v1/games"), callers * rounds))
        assert {answer.status_code for answer in answers} == {503}
        longest = max(answer.elapsed.total_seconds() for answer in answers)
        report("the longest wait of 50 writes at once for a 503", f"{longest:.1f} s")


def _load(server: Server, deed: loads.Deed, clients: int, *arguments: object) -> Load:
    return lambda: under_way(server.url, deed, clients, *arguments)
