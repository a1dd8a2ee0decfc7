import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.app import build_app, open_context
from mucki.base.db import connect
from mucki.base.errors import OperatorError
from mucki.base.settings import Settings
from mucki.cli import main
from mucki.cli.checkups import database
from mucki.match.times import DAY
from tests.support.backstage import everything_stored, sql
from tests.support.databases import free_port, migrated, restored
from tests.support.receivers import receiver
from tests.support.servers import ROOT

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def doctor(database_url):
    """Gives the exit code, and each finding that is neither ok nor unset, with its advice."""

    def run(**settings):
        variables = {
            f"MUCKI_{name.upper()}": value for name, value in {"database_url": database_url, **settings}.items()
        }
        result = CliRunner().invoke(main, ["doctor"], env=variables, catch_exceptions=False)
        assert "hunter2" not in result.output
        found = re.findall(r"^((?:BROKEN|warning) .*(?:\n  .*)?)", result.output, re.MULTILINE)
        # The tests' own cluster does not sync.
        return result.exit_code, " ".join(" ".join(each for each in found if "fsync" not in each).split())

    return run


def back_up(database_url, folder):
    assert CliRunner().invoke(main, ["db", "backup", f"{folder}/", "--database", database_url]).exit_code == 0


def test_a_sound_server_has_no_finding_and_nothing_is_changed_or_sent(
    doctor, ctx, nobody, ada, mailbox, database_url, tmp_path
):
    ada.create()
    back_up(database_url, tmp_path)
    stored = everything_stored(ctx)
    assert doctor() == (0, "")
    assert doctor(**mailbox.settings | {"public_url": str(nobody.http.base_url)}) == (0, "")
    assert (everything_stored(ctx), mailbox.mails) == (stored, [])


@on_sqlite
@pytest.mark.parametrize(
    ("settings", "status", "words"),
    [
        ({"port": "eighty", "lobby": "maybe"}, 1, "MUCKI_PORT must be.*MUCKI_LOBBY must be"),
        ({"smtp_url": "smtp://u:hunter2@127.0.0.1"}, 1, "needs MUCKI_PUBLIC_URL"),
        ({"signup_cod": "hunter2"}, 0, "Did you mean MUCKI_SIGNUP_CODE"),
        ({"host": "a..b"}, 1, "cannot listen on"),
        ({"database_url": "postgresql://u:se@hunter2@127.0.0.1/db"}, 1, "as %40"),
        ({"database_url": "postgresql://u:hunter2@127.0.0.1:FREE/db?port=abc"}, 1, "Cannot use the database"),
        ({"host": "0.0.0.0"}, 0, "without TLS"),
        ({"rate_limits": "off", "trusted_proxies": "0.0.0.0/0"}, 0, "Everybody counts as a proxy.*limits are off"),
        ({"database_url": "mysql://u:hunter2@127.0.0.1/db"}, 1, "A database URL looks like"),
        ({"listen_database_url": "sqlite:///mucki.db"}, 1, "MUCKI_LISTEN_DATABASE_URL must"),
        ({"database_url": "postgresql://u:hunter2@127.0.0.1:FREE/db"}, 1, "refused.*Check that PostgreSQL runs"),
        ({"database_url": "sqlite:////dev/null/mucki.db"}, 1, "no folder that this user can write to"),
        ({"database_url": f"sqlite:///{__file__}"}, 1, "not a database"),
        ({"public_url": "https://127.0.0.1:FREE"}, 1, "MUCKI_TRUSTED_PROXIES.*cannot be reached.*firewall"),
        ({"public_url": "http://127.0.0.1:FREE/mucki"}, 1, "a host name to itself"),
    ],
)
def test_each_fault_is_named_with_what_to_do_and_only_a_broken_part_fails(doctor, settings, status, words):
    found = doctor(**{name: value.replace("FREE", str(free_port())) for name, value in settings.items()})
    assert (found[0], bool(re.search(words, found[1]))) == (status, True), found


def test_a_database_that_is_missing_or_older_is_a_warning_and_a_newer_one_is_broken(doctor, ctx, backend, new_database):
    missing = new_database(backend, empty=True)
    status, words = doctor(database_url=missing)
    assert (status, "no mucki database" in words, Path(make_url(missing).database).exists()) == (0, True, False)
    status, words = doctor(database_url=restored(ROOT / "tests/released/67d3680/database.sql", backend, new_database))
    assert (status, "older release" in words) == (0, True)
    sql(ctx, "UPDATE alembic_version SET version_num = '9999'")
    status, words = doctor()
    assert (status, "Upgrade mucki" in words) == (1, True)


@on_sqlite
def test_damage_is_found(doctor, database_url):
    with open(make_url(database_url).database, "r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    status, words = doctor()
    assert (status, "mucki db restore" in words) == (1, True)


@on_sqlite
def test_it_finds_what_stops_a_backup_and_advises_no_restore_for_a_lock(doctor, database_url, monkeypatch):
    monkeypatch.setattr(connect, "_COMMAND_LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(make_url(database_url).database, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; INSERT INTO events VALUES ('gone', 1, '', 0, 0, 0, '{}')")
        status, words = doctor()
        assert (status, "locked by another program" in words, "restore" in words) == (1, True, False)
    status, words = doctor()
    assert (status, "a row of events lacks its row of games" in words) == (1, True)


def test_late_and_stuck_jobs_are_warnings(doctor, ctx, ada):
    for _ in range(2):
        game = ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "bot"}])
    sql(ctx, "UPDATE jobs SET due_at = 1")
    sql(ctx, f"UPDATE jobs SET state = 'set_aside' WHERE subject = '{game['id']}'")
    status, words = doctor()
    assert (status, "mucki jobs retry" in words, "A bot_turn job is" in words) == (0, True, True)


@on_sqlite
@pytest.mark.parametrize(("free", "status", "words"), [(10**6, 1, "It is full"), (10**8, 0, "little room")])
def test_the_disk_needs_room(doctor, monkeypatch, free, status, words):
    usage = shutil.disk_usage("/")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    found = doctor()
    assert (found[0], words in found[1]) == (status, True)


@on_sqlite
def test_the_mail_servers_refusals_each_have_their_advice(doctor, nobody, mailbox):
    def advice(smtp_url):
        status, words = doctor(smtp_url=smtp_url, public_url=str(nobody.http.base_url))
        assert status == 1
        return words

    assert "Check the host, the port" in advice(f"smtp://127.0.0.1:{free_port()}")
    assert "only over TLS" in advice(f"smtp://u:hunter2@127.0.0.1:{mailbox.port}")
    mailbox.refusals["MAIL"] = "550 Not yours"
    assert "Set MUCKI_MAIL_FROM" in advice(mailbox.settings["smtp_url"])
    mailbox.refusals = {"RCPT": "553 5.7.1 Sender address rejected"}
    assert "Set MUCKI_MAIL_FROM" in advice(mailbox.settings["smtp_url"])
    mailbox.refusals = {"RCPT": "450 4.7.1 Greylisted"}
    status, words = doctor(**mailbox.settings | {"public_url": str(nobody.http.base_url)})
    assert (status, "Mails are retried" in words) == (0, True)
    mailbox.refusals = {"RCPT": "556 5.1.10 Recipient address rejected: Domain example.org does not accept mail"}
    assert doctor(**mailbox.settings | {"public_url": str(nobody.http.base_url)}) == (0, "")


def test_a_missing_or_old_backup_and_what_a_restore_has_left_are_warnings(
    doctor, ctx, ada, database_url, backend, tmp_path
):
    assert "No backup" in doctor()[1]
    back_up(database_url, tmp_path)
    sql(ctx, f"UPDATE last_backup SET taken_at = taken_at - {3 * DAY}")
    if backend == "sqlite":
        Path(f"{ctx.database.location}.before_restore_1").touch()
    else:
        sql(ctx, "CREATE SCHEMA before_restore_1")
    status, words = doctor()
    assert (status, "is 3 days old" in words, "before_restore_1" in words) == (0, True, True)


@pytest.mark.parametrize(
    ("url", "is_unverified"),
    [
        ("db.example.org/mucki", True),
        ("10.0.0.7/mucki?sslmode=require", True),
        ("/mucki?host=/run/postgresql&host=db.example.org", True),
        ("db.example.org/mucki?sslmode=verify-full", False),
        ("[::1]/mucki", False),
        ("/mucki?host=/run/postgresql", False),
    ],
)
def test_a_remote_database_needs_a_verified_connection(url, is_unverified):
    findings = database.check(Settings(database_url=f"postgresql://mucki:hunter2@{url}"))
    with patch.object(database, "direct_connection", side_effect=OperatorError("Not tried.")):
        said = " ".join(finding.advice for finding in findings)
    assert ("sslmode=verify-full" in said) == is_unverified


@pytest.mark.parametrize("backend", ["postgresql"])
def test_a_latin1_database_is_broken_and_refuses_a_name_that_it_cannot_store(doctor, postgresql_databases):
    url = postgresql_databases.empty("LATIN1")
    try:
        assert doctor(database_url=url)[0] == 1
        status, words = doctor(database_url=migrated(url))
        assert (status, "encoding is LATIN1" in words) == (1, True)
        with open_context(Settings(database_url=url)) as ctx:
            sign_up = partial(build_app(ctx).test_client().post, "/v1/accounts")
            assert [sign_up(json={"name": name}).status_code for name in ("Ayşe", "Zoë")] == [422, 201]
    finally:
        postgresql_databases.drop(url)


@on_sqlite
def test_another_program_or_a_bad_certificate_at_the_public_url_is_broken(doctor, authority):
    for tls, words in [
        (authority.server_context(), "is not mucki"),
        (authority.server_context(trusted=False), "renew"),
    ]:
        with receiver(tls=tls) as other:
            status, found = doctor(public_url=other.url.removesuffix("/hook"))
        assert (status, words in found) == (1, True), found
