"""Real databases for tests: SQLite files, and databases in a PostgreSQL cluster."""

import glob
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import uuid
from contextlib import closing
from pathlib import Path

import psutil
import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.base.db.connect import parse_url
from mucki.base.db.migrate import upgrade
from mucki.cli import main


def skip_without(what):
    """In CI nothing may be skipped."""
    if os.environ.get("MUCKI_TEST_NO_SKIPS"):
        pytest.fail(f"{what} is missing, and MUCKI_TEST_NO_SKIPS is set")
    pytest.skip(f"{what} is missing, so these tests did not run")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def postgresql_programs():
    on_path = shutil.which("initdb")
    found = [on_path] if on_path else sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"))
    return Path(found[-1]).resolve().parent if found else None


class Cluster:
    """A throwaway PostgreSQL server. PostgreSQL refuses to run as root, so root runs it as `postgres`."""

    def __init__(self, *, fsync=True, parent=None):
        self.programs = postgresql_programs()
        if self.programs is None:
            skip_without("PostgreSQL (its initdb)")
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="mucki-pg-", dir=parent))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgresql://mucki@127.0.0.1:{self.port}/postgres"
        self.options = f"-p {self.port} -k {self.folder} -h 127.0.0.1 -c fsync={'on' if fsync else 'off'}"

    def __enter__(self):
        self.run("initdb", "-D", "data", "-U", "mucki", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop_hard()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self.run("pg_ctl", "-D", "data", "-o", self.options, "-l", "log", "-w", "start")

    def processes(self):
        postmaster = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        return [postmaster, *postmaster.children()]

    def stop_hard(self):
        """No checkpoint, so the next start is a crash recovery."""
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")


def migrated(url):
    upgrade(parse_url(url))
    return url


def restored(dump, backend, new_database):
    """A database with the rows and the schema of a SQLite dump, not yet migrated."""
    url = new_database("sqlite", empty=True)
    with closing(sqlite3.connect(make_url(url).database)) as connection:
        connection.executescript(dump.read_text())
    if backend == "postgresql":
        # A copy keeps its source's schema, so the migrations then run on PostgreSQL's own rows.
        source, url = url, new_database(backend, empty=True)
        assert CliRunner().invoke(main, ["db", "copy", source, url]).exit_code == 0
    return url


class SqliteDatabases:
    def __init__(self, folder):
        self.folder = folder
        self.template = migrated(self.empty())

    def empty(self):
        return f"sqlite:///{self.folder}/{uuid.uuid4().hex}.db"

    def ready(self, template=None):
        url = self.empty()
        shutil.copy(make_url(template or self.template).database, make_url(url).database)
        return url

    def keep(self, url):
        """A copy that lasts until the tests end."""
        return self.ready(url)

    def drop(self, url):
        for path in glob.glob(make_url(url).database + "*"):
            os.remove(path)


class PostgresqlDatabases:
    def __init__(self, server_url):
        self.server_url = make_url(server_url).set(drivername="postgresql")
        self.template = migrated(self.empty())
        self.kept = [self.template]

    def empty(self, encoding="UTF8"):
        return self._create(f"template0 ENCODING '{encoding}'")

    def ready(self, template=None):
        return self._create(make_url(template or self.template).database)

    def keep(self, url):
        """A copy that lasts until the tests end."""
        self.kept.append(self.ready(url))
        return self.kept[-1]

    def drop(self, url):
        self.run(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")

    def _create(self, template):
        name = f"mucki_test_{uuid.uuid4().hex}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.server_url.set(database=name).render_as_string(hide_password=False)

    def run(self, sql):
        with psycopg.connect(self.server_url.render_as_string(hide_password=False), autocommit=True) as connection:
            connection.execute(sql)
