"""Turns a request of aiohttp's into a WSGI environment, and reads its body."""

import asyncio
import sys
from functools import lru_cache
from urllib.parse import unquote

from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError

from mucki.base.http.inputs import Environ, body_limit
from mucki.base.http.problems import MALFORMED_JSON, REQUEST_TIMEOUT, TOO_LARGE
from mucki.words import Words

BODY_SECONDS = 20
MAX_HEADER_BYTES, MAX_QUERY_PARAMETERS, MAX_CHUNKS = 32 * 1024, 100, 500

_CONSTANT = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,  # Requests run side by side, though in greenlets.
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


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
    most = body_limit(request.headers.get("Content-Type", ""))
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
