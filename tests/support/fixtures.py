"""A test that asks for `database_url`, or for anything built on it, runs on SQLite and on PostgreSQL."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch

import httpx
import pytest
from sqlalchemy import func, select, update
from sqlalchemy.engine.default import DefaultDialect
from werkzeug.routing import Rule

from mucki.app import build_app, create_worker, open_context
from mucki.base import loop
from mucki.base.db import connect, postgresql_engine
from mucki.base.db.transaction import OUT_OF_ORDER
from mucki.base.http.server import HttpServer
from mucki.base.jobs.queue import SET_ASIDE, jobs
from mucki.base.settings import Settings
from mucki.features.clocks import deadlines
from mucki.features.clocks.tables import heartbeat
from mucki.features.games.checking import check_games
from mucki.match.times import SECOND
from tests.support.callers import Caller
from tests.support.databases import Cluster, PostgresqlDatabases, SqliteDatabases
from tests.support.receivers import Authority, Mailbox
from tests.support.servers import Server


@pytest.fixture(scope="session", autouse=True)
def _compile_each_statement_once():
    """Each test has new engines, which would compile every statement again. This lets them share one cache."""
    engine_options, shared = connect.engine_options, {"execution_options": {"compiled_cache": {}}}
    with pytest.MonkeyPatch.context() as patched:
        for module in (connect, postgresql_engine):
            patched.setattr(module, "engine_options", lambda url: engine_options(url) | shared)
        # The dialect is part of the cache's keys.
        patched.setattr(DefaultDialect, "__eq__", lambda one, other: type(one) is type(other))
        patched.setattr(DefaultDialect, "__hash__", lambda dialect: hash(type(dialect)))
        yield


@pytest.fixture(scope="session", autouse=True)
def _compile_each_route_once():
    """Each test has a new application, for whose every route Werkzeug would compile two functions that build URLs."""
    compile_builder, builders = Rule._compile_builder, {}

    def shared(rule, append_unknown):
        if (key := (rule.rule, repr(rule.defaults), append_unknown)) not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    with patch.object(Rule, "_compile_builder", shared):
        yield


@pytest.fixture(scope="session", autouse=True)
def _import_the_server_once():
    with patch.object(Server, "may_fork", True):
        yield


@pytest.fixture(scope="session")
def sqlite_databases(tmp_path_factory):
    return SqliteDatabases(tmp_path_factory.mktemp("sqlite"))


@pytest.fixture(scope="session")
def postgresql_databases(pytestconfig):
    assert not pytestconfig.getoption("--quick"), "mark this test as slow"
    with ExitStack() as stack:
        url = os.environ.get("MUCKI_TEST_DATABASE_URL") or stack.enter_context(Cluster(fsync=False)).url
        databases = PostgresqlDatabases(url)
        yield databases
        for kept in databases.kept:
            databases.drop(kept)


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    """A test that does not depend on the database says `@pytest.mark.parametrize("backend", ["sqlite"])`."""
    return request.param


@pytest.fixture
def new_database(request):
    """`new_database(backend)` gives the URL of a migrated database, or with `empty=True` of one without tables.

    With `copy_of`, it is a copy of the database at that URL.
    """
    with ExitStack() as stack:

        def make(backend, *, empty=False, copy_of=None):
            databases = request.getfixturevalue(f"{backend}_databases")
            url = databases.empty() if empty else databases.ready(copy_of)
            stack.callback(databases.drop, url)
            return url

        yield make


@pytest.fixture
def database_url(backend, new_database):
    return new_database(backend)


class Clock:
    """Moves only when it is read, by a millisecond, or when the test says so."""

    def __init__(self):
        self.time = 1_800_000_000 * SECOND

    def __call__(self):
        self.time += 1000
        return self.time

    def advance(self, duration):
        self.time += duration


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def settings():
    """Override it, or parametrize it, to change what the in-process application is given."""
    return {}


@pytest.fixture
def ctx(database_url, clock, settings, caplog):
    with open_context(Settings(database_url=database_url, **settings), clock) as ctx:
        yield ctx
    assert not any(OUT_OF_ORDER in record.getMessage() for record in caplog.get_records("call"))


@pytest.fixture
def drain(ctx):
    """`drain()` runs the jobs that are due. Nothing else does, in this process."""
    worker = create_worker(ctx)

    def run_due_jobs():
        deadlines.beat(ctx)
        worker.drain()

    return lambda: loop.call(run_due_jobs)


@pytest.fixture
def app(ctx):
    return build_app(ctx)


@pytest.fixture
def nobody(app, ctx):
    """Calls a server in this process, which has the test's clock. Without a token."""
    server, listener = HttpServer(app, ctx), socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    loop.wait(server.start(listener, seconds_to_finish=10))
    with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as http:
        yield Caller(http)
    loop.wait(server.stop())


@pytest.fixture
def ada(nobody):
    return nobody.sign_up("Ada")


@pytest.fixture
def bo(nobody):
    return nobody.sign_up("Bo")


@pytest.fixture
def cy(nobody):
    return nobody.sign_up("Cy")


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """The mails of this process trust it, and so do the processes that it starts."""
    authority = Authority(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", authority.file)
    return authority


@pytest.fixture
def every_game_replays(ctx):
    yield
    assert [fault for _, fault in check_games(ctx) if fault] == []


@pytest.fixture
def background():
    """`background(function, ...)` runs it in a thread, and gives its future."""
    with ThreadPoolExecutor(8) as pool:
        yield pool.submit


@pytest.fixture
def serve(database_url):
    """`serve(**settings)` starts a real server on the test's database."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Server(database_url, **settings))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def let_pass(ctx, clock, drain):
    """`let_pass(duration)` moves the clock on as if the worker had been running all the while."""

    def next_due():
        return ctx.db.scalar(select(func.min(jobs.c.due_at)).where(jobs.c.state != SET_ASIDE))

    def stay_up_until(moment):
        deadlines.beat(ctx)
        moment = max(clock.time, moment)
        # The heartbeat moves first, or a server that shares the clock would see an outage.
        ctx.write(lambda ctx: ctx.db.execute(update(heartbeat).values(beat_at=moment, next_at=moment)))
        clock.time = max(clock.time, moment)

    def advance(duration):
        end = clock.time + duration
        drain()
        while (due := next_due()) is not None and due <= end:
            stay_up_until(due)
            drain()
        stay_up_until(end)

    return advance
