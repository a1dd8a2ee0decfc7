"""After a stop the one file is whole, and `mucki db restore` goes back to a backup whatever came before."""

import gzip
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.app import open_context
from mucki.base.db.connect import parse_url
from mucki.base.db.migrate import revision_of
from mucki.base.settings import Settings
from mucki.cli import main
from tests.support.backstage import everything_stored, sql
from tests.support.databases import restored
from tests.support.servers import ROOT

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def db(database_url):
    def run(*arguments, database=database_url):
        result = CliRunner().invoke(main, ["db", *map(str, arguments), "--database", database], catch_exceptions=False)
        return result.exit_code, result.output

    return run


@pytest.fixture
def path(database_url):
    return Path(make_url(database_url).database)


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def games_in(file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


def set_aside(output):
    return output.partition("is now in ")[2].partition(". Delete")[0]


@on_sqlite
def test_after_a_stop_the_one_file_is_whole(serve, path, tmp_path):
    server = serve(processes=2)
    ada = server.sign_up()
    for _ in range(5):
        ada.create()
    assert server.stop() == 0
    assert list(path.parent.glob(f"{path.name}*")) == [path]
    assert games_in(shutil.copy(path, tmp_path)) == 5


def test_a_backup_is_restored_after_a_crash_and_what_was_there_is_kept(server, db, backend, database_url, backup, path):
    ada = server.sign_up()
    kept = ada.create()
    assert db("backup", backup)[0] == 0
    for _ in range(4):
        ada.create()
    status, output = db("restore", backup)
    assert (status, "is in use" in output, len(ada.every("/v1/me/games"))) == (1, True, 5)
    server.kill()
    assert backend != "sqlite" or Path(f"{path}-wal").stat().st_size

    status, output = db("restore", backup)

    assert status == 0, output
    server.start()
    assert ada.every("/v1/me/games") == [kept]
    assert ada.create()["status"] == "waiting"
    assert db("check") == (0, "Checked 2 games: all are sound.\n")
    if backend == "sqlite":
        assert (games_in(set_aside(output)), path.stat().st_mode & 0o777) == (5, 0o600)
    else:
        with open_context(Settings(database_url=database_url)) as ctx:
            assert sql(ctx, f"SELECT count(*) FROM {set_aside(output).split()[-1]}.games") == [(5,)]


@on_sqlite
@pytest.mark.parametrize("ruin", [Path.unlink, lambda path: path.write_text("ruined " * 999)], ids=["lost", "damaged"])
def test_a_ruined_database_is_replaced_and_its_log_never_meets_the_backup(ctx, ada, db, backup, tmp_path, ruin):
    ada.create()
    db("backup", backup)
    ada.create()
    target = tmp_path / "crashed.db"
    for suffix in ("", "-wal"):
        shutil.copy(ctx.database.location + suffix, f"{target}{suffix}")
    ruin(target)
    assert db("restore", backup, database=f"sqlite:///{target}")[0] == 0
    assert games_in(target) == 1


def test_a_backup_keeps_its_schema_so_that_its_own_release_can_serve_it(db, database_url, new_database):
    old = restored(ROOT / "tests/released/67d3680/database.sql", "sqlite", new_database)
    assert db("restore", make_url(old).database)[0] == 0
    assert revision_of(parse_url(database_url)) == "0004"
    assert (db("upgrade")[0], db("check")[0]) == (0, 0)


def test_what_is_no_sound_backup_changes_nothing(ctx, ada, db, backup, tmp_path):
    ada.create()
    db("backup", backup)
    whole, stored = backup.read_bytes(), everything_stored(ctx)
    for content, cause in [
        (b"", "no backup of mucki"),
        (b"Dear diary" * 99, "not a database"),
        (gzip.compress(whole), "unpack it first"),
        (whole[: len(whole) // 2], "malformed"),
        (whole.replace(ada.id.encode(), b"x" * 20, 1), "damaged"),
    ]:
        backup.write_bytes(content)
        status, output = db("restore", backup)
        assert (status, cause in output, output.count("\n")) == (1, True, 1), output
    assert "There is no file" in db("restore", tmp_path / "missing.db")[1]
    assert everything_stored(ctx) == stored


@on_sqlite
def test_no_backup_is_written_beside_another_databases_log(db, backup):
    Path(f"{backup}-wal").write_text("left over")
    assert ("left from another database" in db("backup", backup)[1], backup.exists()) == (True, False)


@pytest.mark.parametrize("backend", ["postgresql"])
def test_another_programs_database_is_left_alone(db, backup, new_database):
    db("backup", backup)
    other = new_database("postgresql", empty=True)
    with psycopg.connect(other, autocommit=True) as connection:
        connection.execute("CREATE TABLE alembic_version (version_num text); CREATE TABLE invoices (id integer)")
        assert "is in use" in db("restore", backup, database=other)[1]
    assert "another program's tables" in db("restore", backup, database=other)[1]
