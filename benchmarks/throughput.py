"""Moves per second under the load of 16 clients, made by the Node programs in load/."""

import json
import os
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmarks.common import Json, compare, default_server, megabytes, report, sqlite_url
from tests.support.databases import Cluster, PostgresqlDatabases, free_port
from tests.support.playing import table, towards_a_finish
from tests.support.postgresql_proxy import PostgresqlProxy
from tests.support.servers import Server


def _load(program: str, *arguments: str, seconds: int = 5, meanwhile: Callable[[], None] = lambda: None) -> Json:
    variables = {**os.environ, "SECONDS": str(seconds), "PORT": str(free_port()), "NODE_ENV": "production"}
    command = ["node", str(Path(__file__).with_name("load") / program), *arguments]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            meanwhile()
            time.sleep(1)
        result: Json = json.loads(process.communicate()[0])
    assert result["errors"] == 0, f"{program} {arguments}: {result}"
    return result


def against_the_peer(rounds: int) -> None:
    runs = defaultdict(list)
    with Cluster(fsync=True) as cluster:
        databases = PostgresqlDatabases(cluster.url)
        for _ in range(rounds):
            runs["memory"].append(_load("peer.js", "mem"))
            runs["FlatFile"].append(_load("peer.js", "flat"))
            with default_server() as server:
                runs["SQLite"].append(_load("ours.js", server.url))
            # Each database is dropped after its run, or its vacuuming would fall into the other side's.
            url = databases.empty()
            runs["its PostgreSQL"].append(_load("peer.js", "pg", url))
            databases.drop(url)
            url = databases.empty()
            with Server(url) as server:
                runs["PostgreSQL"].append(_load("ours.js", server.url))
            databases.drop(url)
    for figure, label, ours, theirs, target in (
        ("moves_per_s", "moves/s", "SQLite", "FlatFile", ">= 1.25, and aim for 1.6"),
        ("moves_per_s", "moves/s", "SQLite", "memory", ""),
        ("moves_per_s", "moves/s", "PostgreSQL", "its PostgreSQL", ">= 1.5, and aim for 2.2"),
        ("p99_ms", "99th percentile, ms", "SQLite", "FlatFile", "<= 1"),
        ("p99_ms", "99th percentile, ms", "PostgreSQL", "its PostgreSQL", "<= 1"),
    ):
        compare(
            f"{label}: {ours} to {theirs}",
            *([run[figure] for run in runs[side]] for side in (ours, theirs)),
            target=target,
        )


def statements(_: int) -> None:
    with (
        Cluster(fsync=False) as cluster,
        PostgresqlProxy(cluster.url) as proxy,
        Server(proxy.url, run_worker="off") as server,
    ):
        players = [server.sign_up(), server.sign_up()]
        game = table(players)
        proxy.statements.clear()
        while game["status"] == "active":
            player = players[game["turn"]["seat"]]
            action = towards_a_finish(game, player.legal(game), Random(game["version"]))
            game = player.act(game, {**action, "version": game["version"]}, key=str(game["version"]))
        counts = proxy.statements
    report("statements in a move on PostgreSQL", f"fewest {min(counts)}, mean {statistics.mean(counts):.1f}")


def beside_streams(rounds: int) -> None:
    without, beside, memory = [], [], []
    for _ in range(rounds):
        # Ten seconds, so that every stream has one heartbeat in them.
        with default_server() as server:
            without.append(_load("ours.js", server.url, seconds=10))
        # A stream that has just been closed may still be counted when the next opens.
        with sqlite_url() as url, Server(url, max_streams=16_000) as server:
            beside.append(
                _load("ours.js", server.url, "15000", seconds=10, meanwhile=lambda: memory.append(megabytes(server)))
            )
    compare(
        "moves/s: 15,000 streams to none",
        *([run["moves_per_s"] for run in runs] for runs in (beside, without)),
        target=">= 0.9",
    )
    report("most memory, all processes", f"{max(memory):.0f} MB", "< 400")
    prompt = statistics.median(run["within_100_ms"] for run in beside)
    report("events within 100 ms of the answer", f"{prompt:.2%}", ">= 99%")
