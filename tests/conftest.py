"""A test that asks for `database_url`, or for anything built on it, runs on SQLite and on PostgreSQL."""

import os
from contextlib import ExitStack

import httpx
import pytest

from mucki.app import create_app
from mucki.config import Settings
from mucki.match.times import SECOND
from mucki.store.database import Store
from mucki.usecases.services import Services
from mucki.worker.loop import Worker
from tests.support.callers import Caller
from tests.support.databases import Cluster, PostgresqlDatabases, SqliteDatabases
from tests.support.servers import Server


@pytest.fixture(scope="session")
def sqlite_databases(tmp_path_factory):
    return SqliteDatabases(tmp_path_factory.mktemp("sqlite"))


@pytest.fixture(scope="session")
def postgresql_databases():
    with ExitStack() as stack:
        url = os.environ.get("MUCKI_TEST_DATABASE_URL") or stack.enter_context(Cluster(fsync=False)).url
        databases = PostgresqlDatabases(url)
        yield databases
        databases.drop(databases.template)


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    """A test that does not depend on the database says `@pytest.mark.parametrize("backend", ["sqlite"])`."""
    return request.param


@pytest.fixture
def new_database(request):
    """`new_database(backend)` gives the URL of a migrated database, or with `empty=True` of one without tables."""
    with ExitStack() as stack:

        def make(backend, *, empty=False):
            databases = request.getfixturevalue(f"{backend}_databases")
            url = databases.empty() if empty else databases.ready()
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
def services(database_url, clock, settings):
    services = Services(Settings(database_url=database_url, **settings), Store(database_url), clock)
    yield services
    services.close()


@pytest.fixture
def worker(services):
    """It runs only when the test calls `drain`."""
    return Worker(services)


@pytest.fixture
def app(services):
    return create_app(services)


@pytest.fixture
def nobody(app):
    """Calls the application in this process, without a token."""
    with httpx.Client(transport=httpx.WSGITransport(app), base_url="http://mucki.test", trust_env=False) as http:
        yield Caller(http)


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
def serve(database_url):
    """`serve(**settings)` starts a real server on the test's database."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Server(database_url, **settings))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def let_pass(services, clock, worker):
    """`let_pass(duration)` moves the clock on as if the worker had been running all the while."""

    def next_due():
        with services.store.engine.connect() as connection:
            return connection.exec_driver_sql("SELECT min(due_at) FROM jobs").scalar()

    def advance(duration):
        end = clock.time + duration
        while (due := next_due()) is not None and due <= end:
            for moment in (due - SECOND, due):
                clock.time = max(clock.time, moment)
                worker.drain()
        clock.time = max(clock.time, end)

    return advance
