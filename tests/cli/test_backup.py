import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.cli import main
from tests.support.servers import MUCKI, environment

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def backup(database_url):
    runner = CliRunner(env={"MUCKI_DATABASE_URL": database_url})
    return lambda *arguments: runner.invoke(main, ["db", "backup", *map(str, arguments)], catch_exceptions=False)


def change(database_url, statement):
    with closing(sqlite3.connect(make_url(database_url).database)) as database:
        database.executescript(statement)


def test_a_backup_is_private_and_never_overwrites(backup, ada, tmp_path):
    ada.create()
    file = tmp_path / "backup.db"
    assert backup(file).exit_code == 0
    assert (list(tmp_path.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    assert "exists" in backup(file).output
    assert "Cannot write" in backup(tmp_path / "no" / "folder.db").output
    check = CliRunner().invoke(main, ["db", "check", "--database", f"sqlite:///{file}"])
    assert check.output == "Checked 1 games: all are sound.\n"


@on_sqlite
def test_the_last_are_kept_and_no_other_file_is_touched(backup, tmp_path):
    folder, written = tmp_path / "new" / "backups", []
    for number in range(4):
        assert backup(folder, "--keep", 2).exit_code == 0
        written += sorted(set(folder.glob("mucki-2*")) - set(written))
        (folder / f"mucki-own-{number}.db").touch()
    assert [path.exists() for path in written] == [False, False, True, True]
    assert len(list(folder.iterdir())) == 2 + 4

    from_a_wrong_clock = folder / "mucki-29990101-000000-000.db"
    from_a_wrong_clock.touch()
    newest = backup(folder, "--keep", 1).output.partition(" up to ")[2].partition(", and")[0]
    assert list(map(str, folder.glob("mucki-2*"))) == [newest]
    assert "name a folder" in backup(tmp_path / "monday.db", "--keep", 1).output
    assert (backup(f"{tmp_path}/nightly/").exit_code, len(list(tmp_path.glob("nightly/*.db")))) == (0, 1)


@on_sqlite
def test_a_backup_cannot_take_the_name_of_the_databases_log(backup, database_url):
    assert "own log" in backup(f"{make_url(database_url).database}-journal").output


@on_sqlite
def test_a_copy_that_is_not_sound_gets_no_name_and_costs_no_older_backup(backup, database_url, ada, tmp_path):
    ada.create()
    backup(tmp_path, "--keep", 1)
    (sound,) = tmp_path.iterdir()
    change(database_url, "DELETE FROM games")
    result = backup(tmp_path, "--keep", 1)
    assert (result.exit_code, "lacks its row of games" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == [sound]


@on_sqlite
def test_a_backup_that_runs_out_of_room_or_is_killed_leaves_no_file_with_a_good_name(backup, database_url, tmp_path):
    change(database_url, "CREATE TABLE ballast AS SELECT randomblob(30000000)")
    command, variables = [*MUCKI, "db", "backup", str(tmp_path)], environment(database_url=database_url)
    cramped = subprocess.run(
        ["sh", "-c", 'ulimit -f 2000; exec "$@"', "-", *command], env=variables, capture_output=True
    )
    assert (cramped.returncode, list(tmp_path.iterdir())) == (1, [])
    assert b"Cannot write" in cramped.stderr

    # It is killed when it has written all, just before the check.
    halting = (
        "import os, signal, mucki.cli, mucki.base.db.backups as backups;"
        "backups.fault_of = lambda _: os.kill(os.getpid(), signal.SIGKILL); mucki.cli.main()"
    )
    assert subprocess.run([MUCKI[0], "-c", halting, *command[3:]], env=variables).returncode == -signal.SIGKILL
    (left,) = tmp_path.iterdir()
    assert (left.name.startswith("."), list(tmp_path.rglob("*.db"))) == (True, [])

    for path in (*left.iterdir(), left):
        os.utime(path, (0, 0))
    assert backup(tmp_path).exit_code == 0
    assert [path.suffix for path in tmp_path.iterdir()] == [".db"]
