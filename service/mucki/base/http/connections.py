"""Bounds what a connection can cost before its request is complete, and after its response is made.

aiohttp limits each line of a request's head, but not their sum, and it buffers any response for a client that does not
read. So each of its connections is wrapped in a `Connection`, which sees the bytes first.
"""

import asyncio
import socket
from typing import Any, cast

from aiohttp import web

# A complete head that is too large gets a 400 long before this. Past it, the connection is closed.
MAX_UNREAD_BYTES = 96 * 1024
# In all the connections of a process. Past it, the connection that has been waiting longest is closed.
MAX_UNSENT_BYTES = 48 * 1024 * 1024
# aiohttp parses all that one read brings without a pause, which for a body of tiny chunks is slow.
_RECEIVE_BUFFER_BYTES = 16 * 1024


def limit_reads(listener: socket.socket) -> None:
    """The connections that it accepts inherit this."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)


class Server(web.Server):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._unsent = _Unsent()

    def __call__(self) -> Any:
        return Connection(super().__call__(), self._unsent)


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
    __slots__ = ("_handler", "_is_deaf", "_transport", "_unread", "_unsent")

    def __init__(self, handler: asyncio.Protocol, unsent: _Unsent) -> None:
        self._handler, self._unsent = handler, unsent
        # The bytes that have come for a request which is not being handled yet. None while a body is being read.
        self._unread: int | None = 0
        self._is_deaf = False

    @staticmethod
    def of(request: web.BaseRequest) -> "Connection | None":
        """None if the client has gone."""
        return cast("Connection | None", request.transport and request.transport.get_protocol())

    def begin_body(self) -> None:
        self._unread = None

    def end_body(self, *, is_complete: bool) -> None:
        """The rest of a body that is not complete is thrown away unparsed. The response then closes the connection."""
        self._unread, self._is_deaf = 0, not is_complete

    def data_received(self, data: bytes) -> None:
        if self._is_deaf:
            return
        if self._unread is not None:
            if self._unread > MAX_UNREAD_BYTES:
                self._transport.abort()
                return
            self._unread += len(data)
        self._handler.data_received(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._handler.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._unsent.remove(self._transport)
        self._handler.connection_lost(error)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()
        self._unsent.add(self._transport)

    def resume_writing(self) -> None:
        self._unsent.remove(self._transport)
        self._handler.resume_writing()
