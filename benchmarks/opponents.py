"""Whether finding people slows down as their number grows."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from benchmarks.common import Player, sqlite_url
from benchmarks.growth import NEW_ID, copy_a_game, copy_rows, file_of, in_turns
from tests.support.callers import Caller
from tests.support.playing import challenge_of, finished
from tests.support.servers import Server

_FAST = {"clock": {"seconds_per_turn": 120}}


def _crowd(server: Server, count: int) -> None:
    """So many games, and as many ranked accounts. A tenth of those have a challenge, and a deserted fast table."""
    host, guest = server.sign_up(), server.sign_up(bot=True)
    waiting = host.create(**challenge_of(guest)), host.post("/v1/pairings", _FAST)
    copy_a_game(server, count, games_per_account=2)
    with closing(sqlite3.connect(file_of(server))) as database, database:
        copy = partial(copy_rows, database)
        database.execute("UPDATE accounts SET listed = true")
        database.execute("UPDATE open_tables SET offered_until = created_at")
        database.execute(
            "INSERT INTO ratings SELECT id, 1500000 + random() % 300000, 60000, 30, true FROM accounts WHERE NOT bot"
        )
        pairs = "SELECT account_id AS one, other_id AS other FROM scores WHERE account_id < other_id"
        for game in waiting:
            database.execute(f"CREATE TEMP TABLE copies AS SELECT {NEW_ID} AS id, * FROM ({pairs} LIMIT {count // 10})")
            whose = f"CASE t.account_id WHEN '{host.id}' THEN c.one WHEN '{guest.id}' THEN c.other END"
            its = partial(copy, where=f"t.game_id = '{game['id']}'", game_id="c.id", account_id=whose)
            copy("games", f"t.id = '{game['id']}'", id="c.id", invite=NEW_ID, creator_id="c.one")
            its("seats", invited_id="CASE WHEN t.invited_id IS NOT NULL THEN c.other END")
            its("invitations", sender_id="c.one")
            its("open_tables", host_id="c.one")
            for name in ("memberships", "events"):
                its(name)
            database.execute("DROP TABLE copies")
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _requests(server: Server) -> dict[str, Callable[[], float]]:
    player, other = Player(server), Player(server)
    me = Caller(server.http, player.account)
    for _ in range(20):
        finished(me, opponent := server.sign_up(), rated=True)
        opponent.create(**challenge_of(me))
    finished(me, known := Caller(server.http, other.account))

    def challenge() -> float:
        game = player.call("/v1/games", challenge_of(known))
        other.call(f"/v1/games/{game['id']}/join", {})
        return player.seconds + other.seconds

    def pairing() -> float:
        made, joined = (each.call("/v1/pairings", _FAST) for each in (player, other))
        assert made["id"] == joined["id"]
        return player.seconds + other.seconds

    return {
        "opponents": partial(player.timed, "/v1/me/opponents"),
        "a profile": partial(player.timed, f"/v1/players/{opponent.id}"),
        "invitations": partial(player.timed, "/v1/me/invitations"),
        "the leaderboard": partial(player.timed, "/v1/leaderboard"),
        "a challenge and its yes": challenge,
        "a pairing of two": pairing,
    }


def with_many_accounts(rounds: int) -> None:
    with ExitStack() as stack:
        servers = []
        for count in (100_000, 1000):
            servers.append(stack.enter_context(Server(stack.enter_context(sqlite_url()), run_worker="off")))
            _crowd(servers[-1], count)
        large, small = map(_requests, servers)
        for what in large:
            in_turns(f"{what}, ms: 100,000 accounts to 1,000", large[what], small[what], rounds, "<= 1.3")
