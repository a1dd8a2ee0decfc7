"""Carries a transaction's topics to the hubs of other processes, at its commit.

PostgreSQL has LISTEN and NOTIFY for that. On SQLite, each commit adds a row to `notices`, which the others poll.
"""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Engine, bindparam, delete, func, insert, select

from mucki.store.hub import Hub
from mucki.store.tables import notices
from mucki.store.transaction import Statement, Tx

logger = logging.getLogger(__name__)

_CHANNEL = "mucki"
_EVERYTHING = "*"
_LONGEST_NOTICE = 7000  # NOTIFY takes 8,000 bytes.
_NOTICES_KEPT = 2048
_POLL_SECONDS = 0.025

_NOTIFY = Statement(select(func.pg_notify(_CHANNEL, bindparam("notice", type_=notices.c.body.type))))
_ADD = Statement(insert(notices).values(body=bindparam("notice")).returning(notices.c.id))
_TRIM = Statement(delete(notices).where(notices.c.id < bindparam("before")))
_LAST = Statement(select(func.max(notices.c.id)))
_AFTER = Statement(select(notices.c.id, notices.c.body).where(notices.c.id > bindparam("last")).order_by(notices.c.id))


class Relay:
    def __init__(self, engine: Engine, hub: Hub) -> None:
        self._engine = engine
        self._hub = hub
        self._is_sqlite = engine.dialect.name == "sqlite"
        self._origin = secrets.token_hex(4)
        self._lock = threading.Lock()
        self._listeners = 0
        self._running = False

    def send(self, tx: Tx) -> None:
        topics = " ".join(tx.news)
        notice = f"{self._origin} {topics if len(topics) < _LONGEST_NOTICE else _EVERYTHING}"
        if not self._is_sqlite:
            tx.run(_NOTIFY, notice=notice)
        elif (number := tx.value(_ADD, notice=notice)) % 256 == 0:
            tx.run(_TRIM, before=number - _NOTICES_KEPT)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """One thread with one connection of its own listens for as long as anybody in this process waits."""
        with self._lock:
            if not self._running:
                threading.Thread(target=self._run, name="relay", daemon=True).start()
                self._running = True
            self._listeners += 1
        try:
            yield
        finally:
            with self._lock:
                self._listeners -= 1

    def _run(self) -> None:
        while self._still_needed():
            try:
                pooled = self._engine.raw_connection()
                pooled.detach()
                with closing(pooled):
                    listen = self._poll_sqlite if self._is_sqlite else self._listen_to_postgresql
                    listen(pooled.dbapi_connection)
            except Exception as error:
                logger.warning("Cannot hear other processes: %s", type(error).__name__)
                time.sleep(0.5)

    def _still_needed(self) -> bool:
        with self._lock:
            self._running = self._listeners > 0
            return self._running

    def _listen_to_postgresql(self, connection: Any) -> None:
        connection.execute(f"LISTEN {_CHANNEL}")
        self._hub.wake_all()  # For what happened while nobody listened.
        while self._listeners:
            for notification in connection.notifies(timeout=5):
                self._receive(notification.payload)

    def _poll_sqlite(self, connection: Any) -> None:
        tx = Tx(connection.cursor(), self._engine.dialect)
        last = tx.value(_LAST) or 0
        self._hub.wake_all()
        while self._listeners:
            time.sleep(_POLL_SECONDS)
            for number, notice in tx.rows(_AFTER, last=last):
                self._receive(notice if number == last + 1 else f"gap {_EVERYTHING}")
                last = number

    def _receive(self, notice: str) -> None:
        if notice.startswith(self._origin):
            return
        topics = notice.split()[1:]
        if _EVERYTHING in topics:
            self._hub.wake_all()
        else:
            self._hub.publish(dict.fromkeys(topics, ()))
