"""Bounds what a connection can cost before its request is complete, and after its response is made.

aiohttp limits each line of a request's head, but not their sum, and it buffers any response for a client that does not
read. So each of its connections is wrapped in a `Connection`, which sees the bytes first.
"""

import asyncio
import time
from typing import Any, cast

from aiohttp import web

# A complete head that is too large gets a 400 long before this. Past it, the connection is closed.
MAX_UNREAD_BYTES = 96 * 1024
# In all the connections of a process. Past it, the connection that has been waiting longest is closed.
MAX_UNSENT_BYTES = 48 * 1024 * 1024
# aiohttp parses all that it is given without a pause, which for a body of tiny chunks is slow. So it is given slices.
# A connection's turn on the event loop ends after a number of slices or a time, whichever comes first.
_SLICE_BYTES, _SLICES_A_TURN, _SECONDS_A_TURN = 2 * 1024, 16, 0.0002
# Between its turns, a connection rests for this long times the number of resting connections. So large bodies share one
# read rate, and cannot keep the loop so busy that other threads starve, such as the one that commits to SQLite.
_REST_SECONDS = 0.002
# The most bytes that may wait to be parsed. No request within the limits is larger.
_MOST_BYTES_WAITING = 320 * 1024


class Server(web.Server):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._unsent = _Unsent()
        self._resting: set[Connection] = set()

    def __call__(self) -> Any:
        return Connection(super().__call__(), self._unsent, self._resting)


class _Unsent:
    """The responses that their clients are slow to read, oldest first."""

    def __init__(self) -> None:
        self._sizes: dict[asyncio.Transport, int] = {}
        self._total = 0

    def add(self, transport: asyncio.Transport) -> None:
        self._sizes[transport] = transport.get_write_buffer_size()
        self._total += self._sizes[transport]
        while self._total > MAX_UNSENT_BYTES:
            self.remove(oldest := next(iter(self._sizes)))
            oldest.abort()

    def remove(self, transport: asyncio.Transport) -> None:
        self._total -= self._sizes.pop(transport, 0)


class Connection(asyncio.Protocol):
    __slots__ = ("_handler", "_is_deaf", "_resting", "_transport", "_unread", "_unsent", "_waiting")

    def __init__(self, handler: asyncio.Protocol, unsent: _Unsent, resting: set["Connection"]) -> None:
        self._handler, self._unsent, self._resting = handler, unsent, resting
        # The bytes that have come for a request which is not being handled yet. None while a body is being read.
        self._unread: int | None = 0
        self._is_deaf = False
        # The bytes that aiohttp has yet to be given.
        self._waiting: bytearray | None = None

    @staticmethod
    def of(request: web.BaseRequest) -> "Connection | None":
        """None if the client has gone."""
        return cast("Connection | None", request.transport and request.transport.get_protocol())

    def begin_body(self) -> None:
        self._unread = None

    def end_body(self, *, is_complete: bool) -> None:
        """The rest of a body that is not complete is thrown away unparsed. The response then closes the connection."""
        self._unread = 0
        if not is_complete:
            self._is_deaf, self._waiting = True, None

    def data_received(self, data: bytes) -> None:
        if self._is_deaf:
            return
        if self._waiting is not None:
            self._waiting += data
            self._is_deaf = len(self._waiting) > _MOST_BYTES_WAITING
        elif len(data) > _SLICE_BYTES:
            self._waiting = bytearray(data)
            self._pass_slices_on()
        else:
            self._pass_on(data)

    def _pass_slices_on(self) -> None:
        self._resting.discard(self)
        if self._waiting is None:
            return
        if self._waiting:
            until = time.perf_counter() + _SECONDS_A_TURN
            for _ in range(_SLICES_A_TURN):
                data = bytes(self._waiting[:_SLICE_BYTES])
                del self._waiting[:_SLICE_BYTES]
                self._pass_on(data)
                # After a head, its handler needs a turn to begin reading the body.
                if not self._waiting or self._unread is not None or time.perf_counter() > until:
                    break
            rest = 0.0
            if self._waiting and self._unread is None:
                self._resting.add(self)
                rest = _REST_SECONDS * len(self._resting)
            asyncio.get_running_loop().call_later(rest, self._pass_slices_on)
        elif self._is_deaf:  # Bytes were thrown away, so no later request can be understood.
            self._transport.abort()
        else:
            self._waiting = None

    def _pass_on(self, data: bytes) -> None:
        if self._unread is not None:
            self._unread += len(data)
            if self._unread > MAX_UNREAD_BYTES:
                self._transport.abort()
                return
        self._handler.data_received(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._handler.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._unsent.remove(self._transport)
        self._resting.discard(self)
        self._waiting = None
        self._handler.connection_lost(error)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()
        self._unsent.add(self._transport)

    def resume_writing(self) -> None:
        self._unsent.remove(self._transport)
        self._handler.resume_writing()
