"""A connection to PostgreSQL that holds statements back, and sends them all in one round trip.

It uses libpq's pipeline mode through `psycopg.pq`, as psycopg's cursors would double the time that a move takes.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from psycopg import AsyncConnection, DataError, OperationalError, errors, pq
from psycopg.pq.abc import PGresult

from mucki.jsontext import Json

SILENCE_SECONDS = 20

_PARAMETER = re.compile(r"%\((\w+)\)s")
# By the type's OID: boolean, bigint, smallint and integer. All else is text.
_READERS: dict[int, Callable[[bytes], Any]] = {16: b"t".__eq__, 20: int, 21: int, 23: int}


class Silence(OperationalError):
    """TCP does not notice a dead server behind a proxy or a firewall that still acknowledges."""


class Pipeline:
    """Used on the event loop, by one greenlet at a time. It raises psycopg's errors."""

    def __init__(self, connection: AsyncConnection[Any]) -> None:
        # Until it is known to be direct. Each transaction may then get another session, so nothing is prepared.
        self.is_pooled = True
        self._connection = connection
        self._pg = connection.pgconn
        self._pg.enter_pipeline_mode()
        self._held_back: list[tuple[bytes, list[bytes | None]]] = []
        self._prepared: dict[bytes, bytes] = {}
        self._numbers = count()
        self.closed = False

    @property
    def in_transaction(self) -> bool:
        return self._pg.transaction_status != pq.TransactionStatus.IDLE

    def hold_back(self, sql: str, values: Json) -> None:
        numbered, names = _numbered(sql)
        self._held_back.append((numbered, [_encoded(values[name]) for name in names]))

    def drop_held_back(self) -> None:
        self._held_back = []

    async def send(self, patience: float | None = None) -> Sequence[Sequence[Any]]:
        """Gives the rows of the last statement, or raises the error of the first that failed.

        After a silence of `patience` seconds, the connection counts as dead.
        """
        try:
            results = await self._round_trip(patience or SILENCE_SECONDS)
        except BaseException:
            self.close()  # Nobody knows how far it got.
            raise
        for result in results:
            if result.status == pq.ExecStatus.FATAL_ERROR:
                raise _error_of(result)
        return _rows_of(results[-1])

    async def session(self, patience: float | None = None) -> int:
        """The id of PostgreSQL's process that answers."""
        self.hold_back("SELECT pg_backend_pid()", {})
        return int((await self.send(patience))[0][0])

    async def notifications(self, seconds: float) -> list[str]:
        """Those that have come, or else the next. Empty after a silence of so many seconds."""
        while not (found := list(iter(self._pg.notifies, None))) and await self._until_ready(seconds, to_write=False):
            pass
        return [notification.extra.decode() for notification in found]

    def close(self) -> None:
        self.closed = True
        self._pg.finish()

    async def _round_trip(self, patience: float) -> list[PGresult]:
        statements, self._held_back = self._held_back, []
        preparing: dict[int, bytes] = {}  # By its place among the results.
        for number, (sql, values) in enumerate(statements):
            if self.is_pooled:
                self._pg.send_query_params(sql, values)
                continue
            if sql not in self._prepared:
                self._prepared[sql] = b"mucki_%d" % next(self._numbers)
                self._pg.send_prepare(self._prepared[sql], sql)
                preparing[number + len(preparing)] = sql
            self._pg.send_query_prepared(self._prepared[sql], values)
        self._pg.pipeline_sync()
        results = await self._results(patience)
        for place, sql in preparing.items():
            if results[place].status != pq.ExecStatus.COMMAND_OK:
                del self._prepared[sql]
        return results

    async def _results(self, patience: float) -> list[PGresult]:
        results: list[PGresult] = []
        while True:
            if self._pg.status == pq.ConnStatus.BAD:
                raise OperationalError("the connection was lost")
            if (unsent := bool(self._pg.flush())) or self._pg.is_busy():
                if not await self._until_ready(patience, to_write=unsent):
                    raise Silence(f"no answer for {patience:g} seconds")
            elif (result := self._pg.get_result()) is not None:
                if result.status == pq.ExecStatus.PIPELINE_SYNC:
                    return results
                results.append(result)

    async def _until_ready(self, seconds: float, *, to_write: bool) -> bool:
        # Watched anew each time, as after an error on a socket uvloop calls once and then stops watching it.
        loop, socket = asyncio.get_running_loop(), self._pg.socket
        ready: asyncio.Future[bool] = loop.create_future()
        timer = loop.call_later(seconds, _resolve, ready, False)
        loop.add_reader(socket, _resolve, ready, True)
        if to_write:
            loop.add_writer(socket, _resolve, ready, True)
        try:
            await ready
        finally:
            timer.cancel()
            loop.remove_reader(socket)
            if to_write:
                loop.remove_writer(socket)
        self._pg.consume_input()
        return ready.result()


def _resolve(future: asyncio.Future[bool], is_ready: bool) -> None:
    if not future.done():
        future.set_result(is_ready)


@lru_cache(maxsize=2048)
def _numbered(sql: str) -> tuple[bytes, list[str]]:
    """With $1 in place of %(name)s, and the names in the order of their numbers."""
    names = list(dict.fromkeys(_PARAMETER.findall(sql)))
    return _PARAMETER.sub(lambda found: f"${names.index(found[1]) + 1}", sql).replace("%%", "%").encode(), names


def _encoded(value: str | int | None) -> bytes | None:
    if isinstance(value, str) and "\0" in value:
        raise DataError("text cannot hold NUL")  # libpq would cut it off there.
    return None if value is None else str(value).encode()


def _rows_of(result: PGresult) -> list[list[Any]]:
    readers = [_READERS.get(result.ftype(column), bytes.decode) for column in range(result.nfields)]
    return [
        [
            None if (value := result.get_value(row, column)) is None else read(value)
            for column, read in enumerate(readers)
        ]
        for row in range(result.ntuples)
    ]


def _error_of(result: PGresult) -> Exception:
    state = (result.error_field(pq.DiagnosticField.SQLSTATE) or b"").decode()
    message = (result.error_field(pq.DiagnosticField.MESSAGE_PRIMARY) or result.error_message).decode(errors="replace")
    try:
        return errors.lookup(state)(message)
    except KeyError:
        return OperationalError(message)
