"""The HTTP server of `mucki serve`. aiohttp reads the requests, and sends what the `Dispatcher` makes of them.

aiohttp cancels `_handle` when the client vanishes. That ends a wait at once, but never Flask's work on a request.
"""

import asyncio
import logging
import random
import socket
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from wsgiref.types import WSGIApplication

from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http import connections, reading
from mucki.base.http.dispatching import HEARTBEAT, LARGE_BODY_BYTES, Dispatcher, Reply, as_events, close
from mucki.base.live.heartbeats import Heartbeats
from mucki.base.live.waiting import LongPoll, Stream
from mucki.jsontext import Json

# For a request's head to arrive, and so also how long an idle connection is kept.
HEAD_SECONDS = 30
_SECONDS_FOR_LAST_BODIES = 5
# The event loop accepts one connection in each iteration from each copy of the socket. With a single copy, a move would
# wait in the system's queue behind thousands of streams after a restart.
_ACCEPTED_AT_ONCE = 8
# A server that stops tells each waiting client when to come back. The times are spread, to this rate.
_SECONDS_TO_RESTART, _RECONNECTIONS_A_SECOND = 1, 2500

logger = logging.getLogger(__name__)
# aiohttp logs here. Its note on a request that is not HTTP would quote that request, token and all.
logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class HttpServer:
    def __init__(self, app: WSGIApplication, ctx: Context) -> None:
        self._dispatcher = Dispatcher(app, ctx)
        self._hub = ctx.database.hub
        self._heartbeats = Heartbeats()
        self._bodies_awaited = 0
        self._spread_seconds = 0.0

    async def start(self, listener: socket.socket, seconds_to_finish: float) -> None:
        await self._dispatcher.start()
        server = connections.Server(
            self._handle,
            handler_cancellation=True,
            keepalive_timeout=HEAD_SECONDS,
            max_line_size=8 * 1024,
            max_field_size=16 * 1024,
            max_headers=100,
            auto_decompress=False,
            access_log=None,
            logger=logger,
        )
        self._runner = web.ServerRunner(server, shutdown_timeout=seconds_to_finish)
        await self._runner.setup()
        self._server, self._listener = server, listener
        self._sites = [web.SockSite(self._runner, listener.dup(), backlog=4096) for _ in range(_ACCEPTED_AT_ONCE)]
        for site in self._sites:
            await site.start()

    async def stop(self, seconds_for_last_requests: float = 0) -> None:
        """Ends streams and long polls first, and lets the other requests finish.

        Whoever has just connected gets that long to ask, as a proxy cannot repeat a write that it has sent.
        """
        self._spread_seconds = self._dispatcher.waiting_requests / _RECONNECTIONS_A_SECOND
        self._hub.close()
        for site in self._sites:
            await site.stop()
        for connection in _last_connections(self._listener):
            await asyncio.get_running_loop().connect_accepted_socket(self._server, connection)
        await asyncio.sleep(seconds_for_last_requests)
        give_up = time.monotonic() + _SECONDS_FOR_LAST_BODIES
        while self._bodies_awaited and time.monotonic() < give_up:  # From `cleanup` on, aiohttp reads no more.
            await asyncio.sleep(0.02)
        await self._runner.cleanup()
        await self._dispatcher.stop()

    def _seconds_until_return(self) -> float:
        return _SECONDS_TO_RESTART + random.uniform(0, self._spread_seconds)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if fault := reading.fault_in_head(request):
            return await _send(request, Reply(400, [("Content-Type", "text/plain")], fault.encode()), is_last=True)
        reply = await self._dispatcher.respond(reading.environ_of(request), self._body_of(request))
        wait, release = reply.wait, reply.release
        if self._hub.closing and isinstance(wait, LongPoll):
            # Streams carry the moves, so long polls are told to come back only after all of those have.
            reply.headers.append(("Retry-After", str(round(self._seconds_until_return() + 2 * self._spread_seconds))))
        try:
            response = await _send(request, reply, is_last=self._hub.closing)
            if isinstance(wait, Stream) and response.prepared:
                del reply  # A stream may last for days.
                await self._follow(wait, request, response)
            return response
        finally:
            release()

    async def _body_of(self, request: web.BaseRequest) -> bytes:
        if not (connection := connections.Connection.of(request)):
            raise asyncio.CancelledError  # As aiohttp does when a client goes a moment later.
        self._bodies_awaited += 1
        connection.begin_body()
        try:
            return await reading.read_body(request)
        finally:
            self._bodies_awaited -= 1
            connection.end_body(is_complete=request.content.is_eof())

    async def _follow(self, stream: Stream, request: web.BaseRequest, response: web.StreamResponse) -> None:
        beat = partial(_beat, request, response)
        group = self._heartbeats.add(beat)
        try:
            await stream.hold(self._hub, partial(_send_events, response))
            if self._hub.closing:
                await response.write(b"retry: %d\n\n" % (self._seconds_until_return() * 1000))
        except ConnectionError:
            pass
        finally:
            group.discard(beat)


def _last_connections(listener: socket.socket) -> list[socket.socket]:
    """Closes it. That would cut off those that the system has let in, and that are not yet accepted."""
    connections = []
    with listener, suppress(OSError):
        listener.setblocking(False)
        while True:
            connections.append(listener.accept()[0])
    return connections


async def _send(request: web.BaseRequest, reply: Reply, *, is_last: bool) -> web.StreamResponse:
    """A small body is sent once the response is handed back to aiohttp, which keeps it until the next request."""
    headers = [*reply.headers, ("Server", "mucki")]
    is_stream = isinstance(reply.wait, Stream)
    if isinstance(reply.body, bytes) and len(reply.body) <= LARGE_BODY_BYTES and not is_stream:
        whole = web.Response(status=reply.status, headers=headers, body=reply.body or None)
        if is_last or not request.content.at_eof():
            whole.force_close()
        return whole
    response = web.StreamResponse(status=reply.status, headers=headers)
    # HTTP/1.0 has no chunks, so only the connection's end can end the body.
    if is_last or request.version < HttpVersion11 or not request.content.at_eof():
        response.force_close()
    pieces = [reply.body] if isinstance(reply.body, bytes) else reply.body
    if is_stream:  # Its first piece is ready, so it needs no greenlet.
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(*pieces)
    else:
        await asyncio.shield(loop.spawn(_write_pieces, request, response, pieces, reply.operation))
    return response


def _write_pieces(
    request: web.BaseRequest, response: web.StreamResponse, pieces: Iterable[bytes], operation: str
) -> None:
    loop.name_operation(operation)
    try:
        loop.wait(response.prepare(request))
        for piece in pieces:
            loop.wait(response.write(piece))
            loop.yield_if_slow()
    except ConnectionError:
        pass
    finally:
        close(pieces)


async def _send_events(response: web.StreamResponse, items: Sequence[Json]) -> None:
    await response.write(as_events(items))


async def _beat(request: web.BaseRequest, response: web.StreamResponse) -> None:
    transport = request.transport
    if transport and not transport.is_closing() and not transport.get_write_buffer_size():
        await response.write(HEARTBEAT)
