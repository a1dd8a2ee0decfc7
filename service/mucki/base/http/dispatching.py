"""What happens around Flask for every request, whichever server has received it.

That is CORS, the limits on reads and waits, long polls, compression and the log line. It runs on the event loop,
because a request that waits there costs no thread. `server.py` calls it for `mucki serve`, and `wsgi_bridge.py` for any
WSGI server.
"""

import asyncio
import io
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

import orjson

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.http import cors, monitoring
from mucki.base.http.compression import compressed
from mucki.base.http.inputs import Environ
from mucki.base.http.limits import ReadLimits, WaitLimits
from mucki.base.http.problems import Problem
from mucki.base.http.responses import problem_response
from mucki.base.http.waits import WAIT
from mucki.base.live.waiting import LongPoll, Stream, Wait
from mucki.base.throttle import Throttle
from mucki.jsontext import Json

# A larger body is not kept once it is sent, and a larger file is read only as fast as its client takes it.
LARGE_BODY_BYTES = 128 * 1024
HEARTBEAT = b":\n\n"
_CLIENT_GONE = 499  # As nginx logs it.
# After a restart, thousands of streams and long polls arrive together. They queue, so that moves get ahead of them.
# A long poll is more work than a stream, so it takes more permits.
_OPENING_PERMITS, _PERMITS_OF_A_LONG_POLL = 8, 4

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Reply:
    status: int
    headers: list[tuple[str, str]]
    # Whole, or in pieces that are made as they are asked for.
    body: bytes | Iterable[bytes]
    # If this is a `Stream`, the server follows it after it has sent the body.
    wait: Wait | None = None
    # For a body in pieces, the operation that makes them.
    operation: str = ""
    # The server calls it on the loop when the response has ended. It frees a waiting request's place under the limits.
    release: Callable[[], None] = lambda: None


class Dispatcher:
    def __init__(self, app: WSGIApplication, ctx: Context) -> None:
        self._app = app
        self._database = ctx.database
        self.hub = ctx.database.hub
        self._waits = WaitLimits(ctx.settings, self.hub.requests_wait)
        self._reads = ReadLimits(ctx.settings)
        self._openings = Throttle(_OPENING_PERMITS)

    @property
    def waiting_requests(self) -> int:
        return self._waits.in_all

    async def start(self) -> None:
        self._relay = loop.spawn(self._relay_wake_ups)

    async def stop(self) -> None:
        self.hub.close()
        self._relay.cancel()
        await asyncio.wait([self._relay])

    async def respond(self, environ: Environ, body: Awaitable[bytes]) -> Reply:
        environ["mucki.began"] = time.perf_counter()
        try:
            environ["wsgi.input"] = io.BytesIO(await body)
            async with self._reads.slot_for(environ), self._opening(environ):
                reply = await self._call_flask(environ)
            if isinstance(wait := reply.wait, LongPoll):
                reply = await self._hold(wait, reply, environ)
            elif wait:
                reply.release = partial(self._waits.give_back, self._waits.take(wait.account, environ))
        except Problem as problem:
            reply = _reply_of(problem_response(problem, environ), environ)
        except asyncio.CancelledError:
            monitoring.log_request(environ, _CLIENT_GONE)
            raise
        reply.headers, reply.body = compressed(environ, reply.status, reply.headers, reply.body)
        reply.headers += [*cors.EVERY_RESPONSE, ("X-Request-Id", monitoring.log_request(environ, reply.status))]
        return reply

    def _opening(self, environ: Environ) -> AbstractAsyncContextManager[None]:
        if environ["PATH_INFO"].endswith("/stream"):
            return self._openings.admit()
        may_wait = "wait=" in environ.get("QUERY_STRING", "")
        return self._openings.admit(_PERMITS_OF_A_LONG_POLL) if may_wait else nullcontext()

    async def _hold(self, poll: LongPoll, reply: Reply, environ: Environ) -> Reply:
        async def respond_again() -> LongPoll | None:
            nonlocal reply
            environ["wsgi.input"].seek(0)
            reply = await self._call_flask(environ)
            return reply.wait if isinstance(reply.wait, LongPoll) else None

        if not environ["wsgi.multithread"]:
            # The poll blocks the server's only thread, so keep it short. With no wait at all, clients would busy-loop.
            poll = replace(poll, seconds=1)
        holders = self._waits.take(poll.account, environ)
        try:
            await poll.hold(self.hub, respond_again)
            return reply
        finally:
            self._waits.give_back(holders)

    async def _call_flask(self, environ: Environ) -> Reply:
        if cors.is_preflight(environ):
            return Reply(204, [*cors.PREFLIGHT], b"")
        # Shielded, so that a client which disconnects never interrupts a view.
        return await asyncio.shield(loop.spawn(_reply_of, self._app, environ))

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


def _reply_of(app: WSGIApplication, environ: Environ) -> Reply:
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started[:] = int(status[:3]), headers
        if request := environ.get("werkzeug.request"):  # Flask forgets it when it returns.
            environ["mucki.route"] = request.url_rule, request.view_args

    pieces = app(environ, start_response)
    status, headers = started
    size = next((int(value) for name, value in headers if name == "Content-Length"), None)
    wait, is_large = environ.pop(WAIT, None), size is None or size > LARGE_BODY_BYTES
    if environ["REQUEST_METHOD"] == "HEAD":
        wait, is_large = wait if isinstance(wait, LongPoll) else None, False
    if status in (200, 206) and is_large and not isinstance(wait, Stream):
        return Reply(status, headers, pieces, wait, loop.operation())
    try:
        return Reply(status, headers, b"".join(pieces), wait)
    finally:
        close(pieces)


def close(pieces: Iterable[bytes]) -> None:
    if hasattr(pieces, "close"):
        pieces.close()


def as_events(items: Sequence[Json]) -> bytes:
    """In the format of server-sent events."""
    return b"".join(b"id: %d\ndata: %b\n\n" % (item["seq"], orjson.dumps(item)) for item in items)
