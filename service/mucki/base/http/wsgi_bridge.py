"""WSGI middleware that lets a threaded server, such as gunicorn or `flask run`, serve mucki.

The server's thread reads the body, hands the request to the event loop, and sends what comes back. A stream or a long
poll therefore holds a thread here, which it does not under `mucki serve`. If the server has only one thread, a long
poll is answered within a second, and a stream ends once it has caught up. Clients then ask again, as after a time-out.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from selectors import EVENT_READ, DefaultSelector
from typing import Any, TypeVar
from wsgiref.types import StartResponse

from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import ClosingIterator, get_content_length, get_input_stream

from mucki.base import loop
from mucki.base.http.dispatching import HEARTBEAT, Dispatcher, Reply, as_events, close
from mucki.base.http.inputs import Environ, body_limit, query_values
from mucki.base.http.problems import MALFORMED_JSON
from mucki.base.live import heartbeats
from mucki.base.live.waiting import Stream
from mucki.jsontext import Json
from mucki.words import Words

T = TypeVar("T")

logger = logging.getLogger(__name__)

_CHECK_SECONDS = 1


class WsgiBridge:
    def __init__(self, dispatcher: Dispatcher, ensure_started: Callable[[], None]) -> None:
        self._dispatcher, self._ensure_started = dispatcher, ensure_started

    def __call__(self, environ: Environ, start_response: StartResponse) -> Iterable[bytes]:
        self._ensure_started()
        # Without the server's wrapper, a file is sent in pieces like any other large body.
        environ = {name: value for name, value in environ.items() if name != "wsgi.file_wrapper"}
        responding = self._dispatcher.respond(environ, _received(_read_body(environ)))
        reply = _while_connected(environ, responding) if "wait" in query_values(environ) else loop.wait(responding)
        if reply.wait and not environ["wsgi.multithread"]:
            _warn_of_one_thread()
        start_response(f"{reply.status} {HTTPStatus(reply.status).phrase}", reply.headers)
        return ClosingIterator(self._body_of(reply, environ), lambda: loop.call(_finish, reply))

    def _body_of(self, reply: Reply, environ: Environ) -> Iterator[bytes]:
        if isinstance(reply.body, bytes):
            yield reply.body
        else:
            pieces = iter(reply.body)
            while (piece := loop.call(next, pieces, None)) is not None:
                yield piece
        if isinstance(reply.wait, Stream):
            yield from self._follow(reply.wait, environ)

    def _follow(self, stream: Stream, environ: Environ) -> Iterator[bytes]:
        unsent = asyncio.Queue[Sequence[Json] | None](1)

        async def fill() -> None:
            try:
                await stream.hold(self._dispatcher.hub, unsent.put, waits=environ["wsgi.multithread"])
            except Exception:
                logger.exception("A stream failed")
            await unsent.put(None)

        async def take() -> bytes | None:
            with suppress(TimeoutError):
                async with asyncio.timeout(heartbeats.HEARTBEAT_SECONDS):
                    return None if (items := await unsent.get()) is None else as_events(items)
            return HEARTBEAT

        filling = asyncio.run_coroutine_threadsafe(fill(), loop.started_loop())
        try:
            yield from iter(lambda: _while_connected(environ, take()), None)
        finally:
            filling.cancel()


def _while_connected(environ: Environ, waiting: Coroutine[Any, Any, T]) -> T:
    """Like `loop.wait`, but gives up when the client has gone, so that its thread and its place are free again."""
    future = asyncio.run_coroutine_threadsafe(waiting, loop.started_loop())
    while wait([future], _CHECK_SECONDS).not_done:
        if _has_gone(environ) and future.cancel():
            raise ConnectionResetError(errno.ECONNRESET, "the client has gone")
    return future.result()


def _has_gone(environ: Environ) -> bool:
    """WSGI has no way to ask, but both these servers expose their socket."""
    if not (connection := environ.get("gunicorn.socket") or environ.get("werkzeug.socket")):
        return False
    try:
        with DefaultSelector() as selector:
            selector.register(connection, EVENT_READ)
            return bool(selector.select(0)) and not connection.recv(1, socket.MSG_PEEK)
    except ValueError:  # One cannot peek through TLS.
        return False
    except OSError:
        return True


def _read_body(environ: Environ) -> bytes | None:
    """Reads just enough of a body that is too large to tell that it is. None if the body is broken."""
    environ["CONTENT_LENGTH"] = str(get_content_length(environ) or "")
    stream, limit, body = get_input_stream(environ), body_limit(environ.get("CONTENT_TYPE", "")), b""
    try:
        while len(body) <= limit and (piece := stream.read(limit + 1 - len(body))):
            body += piece
    except (OSError, ValueError, ClientDisconnected):
        return None
    return body


async def _received(body: bytes | None) -> bytes:
    if body is None:
        raise MALFORMED_JSON(Words("The body's chunks are damaged. Send it again."))
    return body


def _finish(reply: Reply) -> None:
    reply.release()
    if not isinstance(reply.body, bytes):
        close(reply.body)


@cache
def _warn_of_one_thread() -> None:
    logger.warning("This server has one thread, so streams and long polls end early. Give gunicorn --threads.")
