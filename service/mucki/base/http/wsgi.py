"""From a request of aiohttp's to a call of Flask, and back."""

import asyncio
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication

from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError

from mucki.base import loop
from mucki.base.http.inputs import MAX_BODY_BYTES, MAX_FILE_BYTES, Environ, is_csv
from mucki.base.http.problems import MALFORMED_JSON, REQUEST_TIMEOUT, TOO_LARGE
from mucki.base.http.waits import WAIT
from mucki.base.live.waiting import Wait
from mucki.words import Words

BODY_SECONDS = 20
# A larger body is not kept once it is sent, and a larger file is read only as fast as its client takes it.
LARGE_BODY_BYTES = 128 * 1024
MAX_HEADER_BYTES, MAX_QUERY_PARAMETERS, MAX_CHUNKS = 32 * 1024, 100, 500

_CONSTANT = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": False,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


@dataclass(slots=True)
class Reply:
    status: int
    headers: list[tuple[str, str]]
    # Whole, or in pieces that are made as they are asked for.
    body: bytes | Iterable[bytes]
    wait: Wait | None
    # For a body in pieces, the operation that makes them.
    operation: str = ""


def fault_in_head(request: web.BaseRequest) -> str | None:
    """aiohttp limits each line of a request's head. These limits are on all that is parsed before any token is."""
    if sum(len(name) + len(value) for name, value in request.raw_headers) > MAX_HEADER_BYTES:
        return f"The headers are larger than {MAX_HEADER_BYTES // 1024} KiB together.\n"
    if request.rel_url.raw_query_string.count("&") >= MAX_QUERY_PARAMETERS:
        return f"The query has more than {MAX_QUERY_PARAMETERS} parameters.\n"
    return None


def environ_of(request: web.BaseRequest) -> Environ:
    """Without the body."""
    url = request.rel_url
    environ: Environ = {
        **_CONSTANT,
        "REQUEST_METHOD": request.method,
        "PATH_INFO": unquote(url.raw_path, "latin-1"),
        "QUERY_STRING": url.raw_query_string,
        "REMOTE_ADDR": request.remote or "",
    }
    for raw_name, raw_value in request.raw_headers:
        if name := _variable_for(raw_name):
            value = raw_value.decode("latin-1")
            environ[name] = f"{environ[name]},{value}" if name in environ else value
    return environ


@lru_cache(maxsize=256)
def _variable_for(header: bytes) -> str | None:
    if b"_" in header:  # It would pass for the header with a dash, such as a proxy's X-Forwarded-For.
        return None
    name = header.decode("latin-1").upper().replace("-", "_")
    return name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"


async def read_body(request: web.BaseRequest) -> bytes:
    """Before anything can be refused, so that the connection stays usable. Of one that is too large, only a part."""
    content = request.content
    most = MAX_FILE_BYTES if is_csv(request.headers.get("Content-Type", "")) else MAX_BODY_BYTES
    if not request.body_exists or (request.content_length or 0) > most:
        return b""
    try:
        if content.is_eof() and request.content_length:
            return content.read_nowait()
        expects = request.headers.get("Expect", "").lower() == "100-continue" and request.version == HttpVersion11
        if expects and request.transport and not content.is_eof():
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        received, chunk_ends = bytearray(), set()
        async with asyncio.timeout(BODY_SECONDS):
            while len(received) <= most and not content.at_eof():
                data, ends_a_chunk = await content.readchunk()
                received += data
                if ends_a_chunk:  # aiohttp may or may not report the empty chunk that closes a body.
                    chunk_ends.add(len(received))
                if len(chunk_ends) > MAX_CHUNKS:
                    raise TOO_LARGE(Words("Send the body in at most {most} chunks.").format(most=MAX_CHUNKS))
    except TimeoutError:
        raise REQUEST_TIMEOUT(
            Words("The body was not whole after {seconds} seconds. Send it again.").format(seconds=BODY_SECONDS)
        ) from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise MALFORMED_JSON(Words("The body's chunks are damaged. Send it again.")) from None
    return bytes(received)


def reply_of(app: WSGIApplication, environ: Environ) -> Reply:
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started[:] = int(status[:3]), headers
        if request := environ.get("werkzeug.request"):  # Flask forgets it when it returns.
            environ["mucki.route"] = request.url_rule, request.view_args

    pieces = app(environ, start_response)
    status, headers = started
    size = next((int(value) for name, value in headers if name == "Content-Length"), None)
    is_sent_in_pieces = size is None or (size > LARGE_BODY_BYTES and not isinstance(pieces, list))
    if status in (200, 206) and environ["REQUEST_METHOD"] != "HEAD" and is_sent_in_pieces:
        return Reply(status, headers, pieces, environ.pop(WAIT, None), loop.operation())
    try:
        return Reply(status, headers, b"".join(pieces), environ.pop(WAIT, None))
    finally:
        close(pieces)


def close(pieces: Iterable[bytes]) -> None:
    if hasattr(pieces, "close"):
        pieces.close()
