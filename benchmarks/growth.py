"""Whether requests slow down as the database or a game grows."""

import sqlite3
import statistics
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.common import Player, compare, default_server, median_ms, report, sqlite_url
from mucki.base.codes import digest
from tests.support.playing import play, table
from tests.support.servers import Server

_GAMES_PER_ACCOUNT = 10
EVENTS = 52
NEW_ID = "lower(hex(randomblob(10)))"


def copy_rows(database: sqlite3.Connection, name: str, where: str, copies: str = "copies", **changed: str) -> None:
    """Once for each row of `copies`. In the SQL given, that row is `c`, and the original is `t`."""
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(changed.get(column, f"t.{column}") for column in columns)
    database.execute(f"INSERT INTO {name} SELECT {values} FROM {copies} c CROSS JOIN {name} t WHERE {where}")


def copy_a_game(server: Server, count: int, games_per_account: int = _GAMES_PER_ACCOUNT) -> str:
    """Plays one game, and copies its rows under random ids and other accounts until there are `count` games.

    Gives a token of the account that has the first copies.
    """
    players = [server.sign_up(), server.sign_up()]
    # Of the same length every time, so that the bytes can be compared.
    while (game := play(players, table(players, visibility="public")))["version"] != EVENTS:
        for player in players:
            player.call("DELETE", "/v1/me")
        players = [server.sign_up(), server.sign_up()]
    with closing(sqlite3.connect(file_of(server))) as database, database:
        database.execute("PRAGMA cache_size = -1000000")
        database.execute(
            f"CREATE TEMP TABLE copies AS WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers "
            f"WHERE n < {count - 1}) SELECT n, {NEW_ID} AS id, n / {games_per_account} AS pair FROM numbers"
        )
        copy = partial(copy_rows, database)
        of_game, theirs = f"t.game_id = '{game['id']}'", f"IN ('{players[0].id}', '{players[1].id}')"
        account, older = "c.pair || t.account_id", "t.created_at - c.n"
        pairs = "(SELECT DISTINCT pair FROM copies)"
        copy("accounts", f"t.id {theirs}", pairs, id="c.pair || t.id", recovery_hash=NEW_ID)
        copy("tokens", f"t.account_id {theirs}", pairs, account_id=account, hash="hex(randomblob(32))")
        copy("scores", f"t.account_id {theirs}", pairs, account_id=account, other_id="c.pair || t.other_id")
        token = "of-the-first-copies"
        database.execute("UPDATE tokens SET hash = ? WHERE account_id = ?", (digest(token), f"0{players[0].id}"))
        copy(
            "games",
            f"t.id = '{game['id']}'",
            id="c.id",
            created_at=older,
            invite=NEW_ID,
            creator_id="c.pair || t.creator_id",
        )
        copy("seats", of_game, game_id="c.id", account_id=account)
        copy("memberships", of_game, game_id="c.id", account_id=account, created_at=older)
        copy("events", of_game, game_id="c.id")
        copy(
            "feed_items", f"t.account_id {theirs}", account_id=account, seq=f"t.seq + c.n % {games_per_account} * 1000"
        )
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return token


def file_of(server: Server) -> Path:
    return Path(server.database_url.removeprefix("sqlite:///"))


def stored_bytes(rounds: int) -> None:
    """All that a database grows by: the game, its seats and events, its players' feed items, and every index."""
    count, sizes = 20_000, []
    for _ in range(rounds):
        with default_server() as server:
            copy_a_game(server, count)
            sizes.append(file_of(server).stat().st_size / count)
    figure = f"{statistics.median(sizes):,.0f} ({min(sizes):,.0f}-{max(sizes):,.0f})"
    report(f"bytes for a game of {EVENTS} events, among {count:,}", figure, "<= 18,000")


def _requests(server: Server) -> dict[str, Callable[[], float]]:
    player = Player(server)
    for _ in range(100):
        waiting = player.call("/v1/games", {"visibility": "public"})
    return {
        "a move": player.endless_game(),
        "a game": partial(player.timed, f"/v1/games/{waiting['id']}"),
        "my games": partial(player.timed, "/v1/me/games"),
        "the lobby": partial(player.timed, "/v1/games?status=waiting"),
    }


def with_many_games(rounds: int) -> None:
    with ExitStack() as stack:
        servers = []
        for count in (100_000, 1000):
            url = stack.enter_context(sqlite_url())
            servers.append(stack.enter_context(Server(url, run_worker="off")))
            copy_a_game(servers[-1], count)
        large, small = map(_requests, servers)
        for what in large:
            in_turns(f"{what}, ms: 100,000 games to 1,000", large[what], small[what], rounds, "<= 1.3")


def in_a_long_game(rounds: int) -> None:
    with default_server() as server:
        late, early = Player(server), Player(server)
        late_move = late.endless_game()
        while late.game["version"] < 10_000:
            late_move()
        late_ms, early_ms = [], []
        for _ in range(rounds):
            early_move = early.endless_game()
            while early.game["version"] < 50:
                early_move()
            early_ms.append(median_ms(early_move, 100))
            late_ms.append(median_ms(late_move, 100))
        compare("a move, ms: event 10,000 to event 100", late_ms, early_ms, "<= 1.5")

        # A hundred versions in a row, so that each side has every distance from a snapshot.
        def old_versions(player: Player, middle: int) -> Callable[[], float]:
            versions = cycle(range(middle - 50, middle + 50))
            return lambda: player.timed(f"/v1/games/{player.game['id']}?version={next(versions)}")

        in_turns(
            "?version=, ms: event 10,000 to event 100",
            old_versions(late, 10_000),
            old_versions(early, 100),
            rounds,
            "<= 5",
        )


def in_turns(what: str, one: Callable[[], float], other: Callable[[], float], rounds: int, target: str) -> None:
    runs = [(median_ms(one, 200), median_ms(other, 200)) for _ in range(rounds)]
    compare(what, [run[0] for run in runs], [run[1] for run in runs], target)
