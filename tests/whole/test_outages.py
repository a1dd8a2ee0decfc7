"""A full disk, a restore from a backup, and an orderly stop."""

import errno
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.app import build_app, open_context
from mucki.base.db.connect import begin_writing, direct_connection, parse_url
from mucki.base.settings import Settings
from mucki.cli import main
from tests.support.databases import Cluster, migrated, restored, skip_without
from tests.support.load import NEW_GAME, Load, assert_sound, moves_among
from tests.support.playing import play, table
from tests.support.servers import MUCKI, ROOT, Server, eventually, mucki
from tests.support.streams import opened, read_answer


@pytest.fixture
def small_disk():
    # Not under tmp_path, which PostgreSQL's own user may not enter.
    with tempfile.TemporaryDirectory(prefix="mucki-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            skip_without("The right to mount a tmpfs")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(path):
    with path.open("ab", buffering=0) as file:
        try:
            while True:
                file.write(bytes(1 << 20))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise


@pytest.fixture
def on_small_disk(backend, small_disk):
    """A database's URL."""
    if backend == "sqlite":
        yield f"sqlite:///{small_disk}/mucki.db"
    else:
        with Cluster(parent=small_disk) as cluster:
            yield cluster.url


def test_a_full_disk_shows_in_readyz_and_doctor_before_any_move_has_failed(on_small_disk, small_disk):
    with open_context(Settings(database_url=migrated(on_small_disk))) as ctx:
        ready = partial(build_app(ctx).test_client().get, "/readyz")
        assert ready().status_code == 200
        fill(small_disk / "ballast")
        assert ready().status_code == 503
        doctor = CliRunner().invoke(main, ["doctor", "--database", on_small_disk])
        assert (doctor.exit_code, "BROKEN   database" in doctor.output) == (1, True), doctor.output
        os.remove(small_disk / "ballast")
        assert ready().status_code == 200


def test_an_upgrade_needs_no_room_in_the_temporary_folder(new_database, small_disk):
    url = restored(ROOT / "tests/released/ee18c69/database.sql", "sqlite", new_database)
    with closing(sqlite3.connect(make_url(url).database)) as connection:
        connection.executescript("CREATE TABLE ballast AS SELECT zeroblob(10000000)")
    fill(small_disk / "ballast")
    upgrade = [*MUCKI, "db", "upgrade", "--database", url]
    done = subprocess.run(upgrade, env=os.environ | {"TMPDIR": str(small_disk)}, capture_output=True, text=True)
    assert (done.stderr, "now has schema" in done.stdout) == ("", True)


@pytest.mark.long_on("postgresql")
def test_a_full_disk_gives_503_loses_nothing_and_costs_no_player_their_time(on_small_disk, small_disk):
    with Server(url := on_small_disk) as server:
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        timed = table([ada, bo], clock={"seconds_per_turn": 25, "on_timeout": "resign"})
        with Load(server) as load:
            load.wait_for_each("moves", 5)
            fill(small_disk / "ballast")
            load.wait_until(lambda: load.total("unavailable") >= 50, "the full disk refused too little")
            assert server.http.get("/healthz").status_code == 200
            assert server.http.get("/readyz").status_code == 503
            os.remove(small_disk / "ballast")
            load.wait_for_each("moves", 5)
        assert load.total("unanswered") == 0
        eventually(lambda: ("deadline_moved",) in ada.news())
        assert ada.game(timed)["deadline"] > timed["deadline"]
        server.kill()
        load.assert_stored_exactly_once(server.start(), url, other_games=1)


@pytest.mark.long
def test_a_backup_under_load_fails_no_move_and_opens_elsewhere(server, database_url, backend, new_database, tmp_path):
    with Load(server) as load:
        load.wait_for_each("moves", 5)
        before = load.answered()
        backup = mucki("db", "backup", tmp_path / "backup.db", database_url=database_url)
        assert backup.returncode == 0, backup.stderr
        load.wait_for_each("moves", 2)
    after = load.answered()
    assert load.total("unavailable") == load.total("unanswered") == 0

    restored_url = new_database(backend, empty=True)
    restore = mucki("db", "restore", tmp_path / "backup.db", database_url=restored_url)
    assert restore.returncode == 0, restore.stderr
    with Server(restored_url) as restored:
        stored = load.stored(restored)
        assert_sound(restored_url, len(stored))
        assert all(stored[game][: len(moves)] == moves for game, moves in before.items())
        assert all(after[game][: len(moves)] == moves for game, moves in stored.items())

        callers = [client.caller.at(restored) for client in load.clients]
        running = [(caller, game) for caller in callers for game in caller.every("/v1/me/games", status="active")]
        assert {play([caller, caller], game)["status"] for caller, game in running[:3]} == {"finished"}


@pytest.mark.long_on("postgresql")
def test_sigterm_finishes_a_request_in_flight(server, database_url):
    ada = server.sign_up()
    game = ada.create(**NEW_GAME)
    body = json.dumps(ada.legal(game)[0]).encode()
    head = (
        f"POST /v1/games/{game['id']}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {ada.token}\r\n"
        f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with (
        direct_connection(parse_url(database_url)) as lock,
        socket.create_connection(("127.0.0.1", server.port), timeout=30) as idle,
        socket.create_connection(("127.0.0.1", server.port), timeout=30) as busy,
    ):
        idle.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert read_answer(idle)[0] == 200
        begin_writing(lock)
        lock.exec_driver_sql("UPDATE games SET version = version")
        # The interim answer shows that the server has taken the request up.
        busy.sendall(head.encode())
        assert busy.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        busy.sendall(body)

        server.process.terminate()
        assert idle.recv(1) == b"", "a server that is stopping hangs up on idle connections"
        assert server.process.poll() is None
        lock.exec_driver_sql("ROLLBACK")
        status, answer = read_answer(busy)

    assert status == 200
    assert server.process.wait(20) == 0
    eventually(lambda: not server.is_listening())
    server.start()
    (move,) = moves_among(answer["events"])
    assert moves_among(ada.events(game)) == [move]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_sigterm_waits_for_a_body_that_is_on_its_way(server):
    with opened(server.nobody, "POST /v1/accounts", "Content-Length: 15", "Expect: 100-continue") as slow:
        assert slow.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        server.process.terminate()
        eventually(lambda: not server.is_listening())
        slow.sendall(b'{"name": "Ada"}')
        assert read_answer(slow)[0] == 201
    assert server.process.wait(20) == 0
