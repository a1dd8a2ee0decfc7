"""What is erased is gone from SQLite's file and from its log."""

import random
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from mucki.base.db import sqlite, wiping
from mucki.base.db.connect import direct_connection, set_up_sqlite
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.databases import migrated, restored
from tests.support.playing import finished
from tests.support.servers import ROOT, eventually

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def left_of(names, database_url):
    """Read by another process, as closing the file here would drop this process's locks on it."""
    files = [*map(str, Path(path := make_url(database_url).database).parent.glob(f"{Path(path).name}*"))]
    stored = subprocess.run(["cat", *files], capture_output=True).stdout
    return [name for name in names if name.encode() in stored]


@pytest.fixture
def soon(monkeypatch):
    monkeypatch.setattr(sqlite, "_SECONDS_BEFORE_WIPING", 0.05)


def test_a_closed_clubs_names_go_within_seconds_while_the_server_runs(server, database_url):
    teacher, names = server.sign_up("Teacher"), [f"Pupil {number:02} Lovelace" for number in range(28)]
    club = club_of(teacher, name="Class of the Moles")
    pupils = pupils_of(teacher, club, *names)
    finished(*pupils[:2])
    tournament_of(
        teacher, club=club["id"], entrants=[pupil.id for pupil in pupils], name="Molehill Cup", system="swiss"
    )
    names += ["Class of the Moles", "Molehill Cup"]
    assert left_of(names, database_url) == names
    teacher.call("DELETE", club["path"])
    eventually(lambda: not left_of(names, database_url))


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{"smtp_url": "smtp://127.0.0.1:1", "public_url": "https://moles.example.org"}])
def test_so_do_an_old_name_and_address_once_a_long_read_has_ended(soon, database_url, nobody):
    ada, old = nobody.sign_up("Ada Lovelace"), ["Ada Lovelace", "ada@example.org"]
    ada.call("PUT", "/v1/me/email", {"email": old[1]})
    with closing(sqlite3.connect(make_url(database_url).database)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM accounts")
        ada.call("PATCH", "/v1/me", {"name": "Mole 17"})
        ada.call("DELETE", "/v1/me/email")
        time.sleep(0.3)
        assert left_of(old, database_url) == old
    eventually(lambda: not left_of(old, database_url))


@pytest.mark.slow
def test_the_copies_that_sqlite_leaves_when_it_moves_rows_go_too(database_url):
    rng = random.Random(1)
    rows = [(f"{rng.getrandbits(80):020x}", f"Pupil {n:04}{'.' * rng.randrange(12)}", f"{n:064}") for n in range(3000)]
    erased = rng.sample(rows, 1500)
    with closing(sqlite3.connect(make_url(database_url).database, isolation_level=None)) as connection:
        set_up_sqlite(connection)
        connection.execute("BEGIN")
        connection.executemany("INSERT INTO accounts (id, name, recovery_hash, created_at) VALUES (?, ?, ?, 0)", rows)
        connection.executemany("DELETE FROM accounts WHERE id = ?", [row[:1] for row in erased])
        connection.executescript("PRAGMA wal_checkpoint(TRUNCATE)")
        names = [name[:10] for _, name, _ in erased]
        assert left_of(names, database_url), "this SQLite left no copy, so the test shows nothing"
        with direct_connection(make_url(database_url)) as wiper:
            wiping.rewrite_personal_tables(wiper)
        assert connection.execute("SELECT count(*) FROM accounts").fetchall() == [(1500,)]
    assert left_of(names, database_url) == []


def test_an_upgrade_wipes_what_an_earlier_release_has_left(new_database, backend):
    url = restored(ROOT / "tests/released/ee18c69/database.sql", backend, new_database)
    with closing(sqlite3.connect(make_url(url).database)) as connection:
        connection.execute("PRAGMA secure_delete = FAST")
        for number in range(200):
            connection.execute("INSERT INTO clubs VALUES (?, 'Erased Long Ago', NULL, 0)", [f"{number:020}"])
        connection.executescript("DELETE FROM clubs WHERE code IS NULL")
    assert left_of(["Erased Long Ago"], url)
    assert left_of(["Erased Long Ago"], migrated(url)) == []
