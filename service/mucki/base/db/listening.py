"""Hears other processes' wake-ups on PostgreSQL, by LISTEN where the way to the database allows that."""

import logging
from collections.abc import Callable
from contextlib import closing

import psycopg

from mucki.base import loop
from mucki.base.db.failures import explained
from mucki.base.db.pipeline import Pipeline
from mucki.base.db.relay import Relay
from mucki.base.live.hub import Hub

logger = logging.getLogger(__name__)

CANNOT_LISTEN = (
    "The database is reached through a pooler in transaction mode, which passes no notification on, so waiting "
    "requests look for other processes' moves once a second.",
    "Set MUCKI_LISTEN_DATABASE_URL to a URL that is direct, or pooled in session mode.",
)
_QUIET_SECONDS = 4
_POLL_SECONDS = 1
_PROBES = 10


class Listener:
    def __init__(self, connect: Callable[[], Pipeline], hub: Hub, relay: Relay) -> None:
        self._connect, self._hub, self._relay = connect, hub, relay
        self._must_poll = False

    def run(self) -> None:
        """For as long as a request waits."""
        loop.wait(self._hub.requests_wait.wait())
        if self._must_poll:
            loop.sleep(_POLL_SECONDS)
            self._hub.wake_all()
        elif self.is_possible():
            try:
                with closing(self._connect()) as connection:
                    loop.wait(self._listen(connection))
            except psycopg.Error as error:
                raise explained(error) from None
        else:
            logger.warning("%s %s", *CANNOT_LISTEN)
            self._must_poll = True

    def is_possible(self) -> bool:
        """Not where a pooler lends one session to several connections, or several sessions to one."""
        try:
            with closing(self._connect()) as one:
                if not one.is_pooled:
                    return True
                with closing(self._connect()) as other:
                    sessions = {(loop.wait(one.session()), loop.wait(other.session())) for _ in range(_PROBES)}
        except psycopg.Error as error:
            raise explained(error) from None
        return len(sessions) == 1 and len(set(*sessions)) == 2

    async def _listen(self, connection: Pipeline) -> None:
        connection.hold_back("LISTEN mucki", {})
        await connection.send(_QUIET_SECONDS)
        self._hub.wake_all()  # For what happened while nobody listened.
        while self._hub.requests_wait.is_set():
            notices = await connection.notifications(_QUIET_SECONDS)
            for notice in notices:
                self._relay.hear(notice)
            if not notices:  # Only asking shows that a connection has died.
                connection.hold_back("SELECT", {})
                await connection.send(_QUIET_SECONDS)
