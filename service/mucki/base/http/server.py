"""The event loop's side of a request: it reads the body, has Flask answer in a greenlet, and holds those who wait.

aiohttp cancels `_handle` when the client vanishes. That ends a wait at once, but never Flask's work on a request.
"""

import asyncio
import io
import logging
import socket
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from wsgiref.types import WSGIApplication

import orjson
from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.http import connections, cors, monitoring, wsgi
from mucki.base.http.inputs import Environ
from mucki.base.http.limits import ReadLimits, WaitLimits
from mucki.base.http.problems import Problem
from mucki.base.http.responses import problem_response
from mucki.base.http.wsgi import Reply
from mucki.base.live.heartbeats import Heartbeats
from mucki.base.live.waiting import LongPoll, Stream
from mucki.jsontext import Json

# For a request's head to arrive, and so also how long an idle connection is kept.
HEAD_SECONDS = 30
_SECONDS_FOR_LAST_BODIES = 5
_CLIENT_GONE = 499  # As nginx logs it.

logger = logging.getLogger(__name__)
# aiohttp logs here. Its note on a request that is not HTTP would quote that request, token and all.
logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class HttpServer:
    def __init__(self, app: WSGIApplication, ctx: Context) -> None:
        self._app = app
        self._database = ctx.database
        self._hub = ctx.database.hub
        self._waits = WaitLimits(ctx.settings, self._hub.requests_wait)
        self._reads = ReadLimits(ctx.settings)
        self._heartbeats = Heartbeats()
        self._bodies_awaited = 0

    async def start(self, listener: socket.socket, seconds_to_finish: float) -> None:
        self._relay = loop.spawn(self._relay_wake_ups)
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
        self._site = web.SockSite(self._runner, listener.dup(), backlog=4096)
        await self._site.start()

    async def stop(self, seconds_for_last_requests: float = 0) -> None:
        """Ends streams and long polls first, and lets the other requests finish.

        Whoever has just connected gets that long to ask, as a proxy cannot repeat a write that it has sent.
        """
        self._hub.close()
        await self._site.stop()
        for connection in _last_connections(self._listener):
            await asyncio.get_running_loop().connect_accepted_socket(self._server, connection)
        await asyncio.sleep(seconds_for_last_requests)
        give_up = time.monotonic() + _SECONDS_FOR_LAST_BODIES
        while self._bodies_awaited and time.monotonic() < give_up:  # From `cleanup` on, aiohttp reads no more.
            await asyncio.sleep(0.02)
        await self._runner.cleanup()
        self._relay.cancel()
        await asyncio.wait([self._relay])

    def _relay_wake_ups(self) -> None:
        while True:
            try:
                self._database.backend.relay_wake_ups()
                continue
            except Outage as outage:
                logger.warning("Cannot hear other processes: %s", outage)
            except Exception:
                logger.exception("Cannot hear other processes")
            loop.sleep(0.5)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if fault := wsgi.fault_in_head(request):
            return await _send(
                request, Reply(400, [("Content-Type", "text/plain")], fault.encode(), None), is_last=True
            )
        environ = wsgi.environ_of(request)
        environ["mucki.began"] = time.perf_counter()
        holders = None
        try:
            try:
                environ["wsgi.input"] = io.BytesIO(await self._body_of(request))
                async with self._reads.turn_of(environ):
                    reply = await self._ask_flask(environ)
                if reply.wait:
                    holders = self._waits.take(reply.wait.account, environ)
                if isinstance(reply.wait, LongPoll):
                    reply = await reply.wait.hold(self._hub, partial(self._ask_flask, environ), lambda r: not r.wait)
            except Problem as problem:
                reply = wsgi.reply_of(problem_response(problem, environ), environ)
            except asyncio.CancelledError:
                monitoring.log_request(environ, _CLIENT_GONE)
                raise
            reply.headers += [*cors.EVERY_RESPONSE, ("X-Request-Id", monitoring.log_request(environ, reply.status))]
            response, wait = await _send(request, reply, is_last=self._hub.closing), reply.wait
            if isinstance(wait, Stream) and response.prepared:
                del environ, reply  # A stream may last for days.
                await self._follow(wait, request, response)
            return response
        finally:
            if holders is not None:
                self._waits.give_back(holders)

    async def _body_of(self, request: web.BaseRequest) -> bytes:
        if not (connection := connections.Connection.of(request)):
            raise asyncio.CancelledError  # As aiohttp does when a client goes a moment later.
        self._bodies_awaited += 1
        connection.begin_body()
        try:
            return await wsgi.read_body(request)
        finally:
            self._bodies_awaited -= 1
            connection.end_body(is_complete=request.content.is_eof())

    async def _ask_flask(self, environ: Environ) -> Reply:
        if cors.is_preflight(environ):
            return Reply(204, [*cors.PREFLIGHT], b"", None)
        return await asyncio.shield(loop.spawn(wsgi.reply_of, self._app, environ))

    async def _follow(self, stream: Stream, request: web.BaseRequest, response: web.StreamResponse) -> None:
        beat = partial(_beat, request, response)
        group = self._heartbeats.add(beat)
        try:
            await stream.hold(self._hub, partial(_send_events, response))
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
    if isinstance(reply.body, bytes) and len(reply.body) <= wsgi.LARGE_BODY_BYTES:
        whole = web.Response(status=reply.status, headers=headers, body=reply.body or None)
        if is_last or not request.content.at_eof():
            whole.force_close()
        return whole
    response = web.StreamResponse(status=reply.status, headers=headers)
    # HTTP/1.0 has no chunks, so only the connection's end can end the body.
    if is_last or request.version < HttpVersion11 or not request.content.at_eof():
        response.force_close()
    pieces = [reply.body] if isinstance(reply.body, bytes) else reply.body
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
        wsgi.close(pieces)


async def _send_events(response: web.StreamResponse, items: Sequence[Json]) -> None:
    await response.write(b"".join(b"id: %d\ndata: %b\n\n" % (item["seq"], orjson.dumps(item)) for item in items))


async def _beat(request: web.BaseRequest, response: web.StreamResponse) -> None:
    transport = request.transport
    if transport and not transport.is_closing() and not transport.get_write_buffer_size():
        await response.write(b":\n\n")
