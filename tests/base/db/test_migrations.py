"""Stored games keep opening. Each dump beside this file was written by a server with that schema; never edit one."""

import json
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mucki.base.db.connect import direct_connection
from mucki.base.db.schema import metadata
from tests.support.backstage import sql
from tests.support.callers import Caller, holds
from tests.support.databases import free_port, restored
from tests.support.playing import play
from tests.support.servers import Server, mucki

DUMPS = sorted(Path(__file__).parent.glob("schema_*.sql"))


def test_the_migrations_give_the_schema_that_the_code_expects(ctx):
    with direct_connection(ctx.database.url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.slow
@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_an_old_database_migrates_and_its_games_play_on(dump, backend, new_database):
    url = restored(dump, backend, new_database)
    then = json.loads(dump.with_suffix(".json").read_text())

    with Server(url) as server:
        ada, bo, _ = callers = [Caller(server.http, account) for account in then["accounts"]]
        games = then["games"]
        for game in games.values():
            assert holds(ada.game(game), game)
            assert len(ada.events(game)) == game["version"]
        assert {game["id"] for game in ada.every("/v1/me/games")} == {game["id"] for game in games.values()}
        assert server.nobody.post("/v1/sessions", {"recovery_code": bo.account["recovery_code"]})["id"] == bo.id
        won = int(games["finished"]["winner"] == 0)
        assert ada.get("/v1/me/results") == {"won": won, "lost": 1 - won, "undecided": 0}
        assert ada.game(games["running"], version=101)["version"] == 101
        assert bo.join(games["waiting"])["starter"] == 0
        version = games["running"]["version"] + 20
        assert play(callers, games["running"], until=lambda game: game["version"] >= version)["version"] >= version
    assert mucki("db", "check", database_url=url).stdout == f"Checked {len(games)} games: all are sound.\n"


@pytest.mark.slow
def test_a_database_from_a_newer_release_is_refused_untouched(ctx, database_url, backend):
    sql(ctx, "UPDATE alembic_version SET version_num = '9999'")
    file = Path(ctx.database.location).read_bytes() if backend == "sqlite" else None
    for command in (["serve", "--port", free_port()], ["db", "upgrade"], ["accounts", "list"]):
        run = mucki(*command, database_url=database_url)
        assert (run.returncode, run.stderr.count("\n")) == (1, 1)
        assert "from a newer release" in run.stderr
    assert file is None or Path(ctx.database.location).read_bytes() == file
    assert sql(ctx, "SELECT * FROM alembic_version") == [("9999",)]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_sqlite_syncs_every_commit_to_its_write_ahead_log(ctx):
    with direct_connection(ctx.database.url) as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]
