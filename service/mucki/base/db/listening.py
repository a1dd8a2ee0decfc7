"""Receives other processes' wake-ups on PostgreSQL: by LISTEN, or by polling where a pooler does not pass that on."""

import logging
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import Engine, text

from mucki.base import loop
from mucki.base.db.postgresql_engine import connect
from mucki.base.db.relay import Relay
from mucki.base.live.hub import Hub

logger = logging.getLogger(__name__)

CANNOT_LISTEN = (
    "The database is reached through a pooler in transaction mode, which passes no notification on, so waiting "
    "requests look for other processes' moves once a second.",
    "Set MUCKI_LISTEN_DATABASE_URL to a URL that is direct, or pooled in session mode.",
)
_QUIET_SECONDS = 3.5
_POLL_SECONDS = 1
_PROBES = 10


class Listener:
    def __init__(self, engine: Engine, hub: Hub, relay: Relay) -> None:
        self._engine, self._hub, self._relay = engine, hub, relay
        self._must_poll = False

    def run(self) -> None:
        """Listens for as long as any request waits."""
        loop.wait(self._hub.requests_wait.wait())
        if self._must_poll:
            loop.sleep(_POLL_SECONDS)
            self._hub.wake_all()
        elif self.is_possible():
            self._listen()
        else:
            logger.warning("%s %s", *CANNOT_LISTEN)
            self._must_poll = True

    def is_possible(self) -> bool:
        """False where a pooler lends one session to several connections, or several sessions to one."""
        with connect(self._engine) as one:
            if not one.is_behind_pooler:
                return True
            with connect(self._engine) as other:
                sessions = {(one.server_process(), other.server_process()) for _ in range(_PROBES)}
        return len(sessions) == 1 and len(set(*sessions)) == 2

    def _listen(self) -> None:
        with connect(self._engine, silence_seconds=_QUIET_SECONDS) as connection:
            connection.execute(text("LISTEN mucki"))
            self._hub.wake_all()  # For what happened while nobody listened.
            while self._hub.requests_wait.is_set():
                loop.wait(self._receive(connection.driver))
                connection.execute(text("SELECT"))  # Only a statement shows whether the connection has died.

    async def _receive(self, driver: psycopg.AsyncConnection[Any]) -> None:
        with suppress(psycopg.OperationalError):  # The next statement fails too, and SQLAlchemy then cleans up.
            async for notification in driver.notifies(timeout=_QUIET_SECONDS):
                self._relay.hear(notification.payload)
