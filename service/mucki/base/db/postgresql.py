"""The PostgreSQL backend. Each write is a transaction of its own, with row locks."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import URL, Executable, NullPool, Result, text

from mucki.base import loop
from mucki.base.db.cohorts import Cohorts
from mucki.base.db.connect import LOCK_WAIT_SECONDS, POSTGRESQL_SETTINGS
from mucki.base.db.deferring import DeferringTransaction
from mucki.base.db.failures import ConnectionLost, Contention
from mucki.base.db.listening import Listener
from mucki.base.db.postgresql_engine import connect, create_engine
from mucki.base.db.relay import Relay
from mucki.base.db.transaction import Db, Parameters, Transaction
from mucki.base.errors import Outage
from mucki.base.live.hub import Hub
from mucki.base.semaphore import Semaphore

T = TypeVar("T")

# Two pools, so that writes which wait for a lock cannot take the connections that reads need.
_READING_CONNECTIONS, _WRITING_CONNECTIONS = 4, 12
CONNECTIONS = _READING_CONNECTIONS + _WRITING_CONNECTIONS + 1


class Postgresql:
    def __init__(self, url: URL, hub: Hub, listen_url: URL | None) -> None:
        pooled = partial(create_engine, url, max_overflow=0, pool_timeout=LOCK_WAIT_SECONDS, pool_use_lifo=True)
        self._reading = pooled(pool_size=_READING_CONNECTIONS, isolation_level="AUTOCOMMIT")
        self._writing = pooled(pool_size=_WRITING_CONNECTIONS, isolation_level="READ COMMITTED")
        self._relay = Relay(hub)
        listening = create_engine(listen_url or url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self.listener = Listener(listening, hub, self._relay)
        # Writes with the same lock key would wait for each other anyway, and must not fill the pool while they do.
        self._same_lock = Semaphore(2)
        self._cohorts = Cohorts()

    def read(self, statement: Executable, parameters: Parameters = None) -> Result[Any]:
        with suppress(ConnectionLost), connect(self._reading) as connection:
            return connection.execute(statement, parameters)
        with connect(self._reading) as connection:  # SQLAlchemy has replaced the pool's connections.
            return connection.execute(statement, parameters)

    def read_snapshot(self, function: Callable[[Db], T]) -> T:
        with connect(self._reading) as connection:
            connection.set_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
            return function(Db(connection.execute))

    def write(self, function: Callable[[Transaction], T], lock_key: str, is_retry: bool, is_step: bool) -> T:
        too_long = Contention("a lock never came")
        same_lock = self._same_lock.acquire(LOCK_WAIT_SECONDS, too_long, lock_key) if lock_key else nullcontext()
        with same_lock, self._cohorts.join():
            return self._write(function, is_retry)

    def check_room(self) -> None:
        """SQL cannot ask for the free space, so this has PostgreSQL write a temporary file, which leaves no trace."""

        def spill(db: Db) -> None:
            db.execute(text("SET LOCAL work_mem = '64kB'"))
            try:
                db.execute(text("SELECT count(*) FROM generate_series(1, 20000)"))  # About 280 KB.
            except Outage as error:
                if "temp_file_limit" not in str(error):  # That limit says nothing about the disk.
                    raise

        try:
            self._write(spill, is_retry=False)
        except ConnectionLost:
            self._write(spill, is_retry=True)

    def relay_wake_ups(self) -> None:
        self.listener.run()

    def is_behind_pooler(self) -> bool:
        with connect(self._reading) as connection:
            return connection.is_behind_pooler

    def close(self) -> None:
        loop.untimed(self._reading.dispose)
        loop.untimed(self._writing.dispose)

    @loop.holding_locks()
    def _write(self, function: Callable[[Transaction], T], is_retry: bool) -> T:
        with connect(self._writing) as connection:
            if connection.is_behind_pooler:
                connection.execute(POSTGRESQL_SETTINGS, {"local": True})
            transaction = DeferringTransaction(connection.execute, is_retry=is_retry)
            result = function(transaction)
            notice = self._relay.notice_of(transaction.wake_ups) if transaction.wake_ups else ""
            try:
                transaction.flush(notice)
                connection.commit()
            except Exception:
                if not connection.driver.closed:  # If it is closed, the commit may have happened all the same.
                    self._relay.rolled_back(notice)
                raise
            self._relay.committed(notice, transaction.wake_ups)
            return result
