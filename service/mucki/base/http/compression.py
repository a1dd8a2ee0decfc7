"""Compresses responses with gzip, for clients that accept it.

Responses with a token or a code are compressed too. Guessing a secret from a response's size (BREACH) needs requests
that the browser authenticates by itself, and there are no cookies.
"""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from werkzeug.http import parse_accept_header
from werkzeug.wsgi import ClosingIterator

from mucki.base.http.inputs import Environ

Headers = list[tuple[str, str]]

# A smaller body fits into one packet anyway.
SMALLEST_BYTES = 1024
# Most bodies have a few kilobytes, and setting up zlib's default tables would take longer than compressing those.
_compressor = partial(zlib.compressobj, level=4, wbits=16 + 13, memLevel=5)  # 16 asks for gzip's format.
# A larger body is compressed in pieces, between which other requests are served.
_PIECE_BYTES = 64 * 1024
# `text/event-stream` is missing, because a compressor or a proxy could hold an event back.
_TYPES = {
    *(f"application/{name}" for name in ("json", "problem+json", "manifest+json", "x-ndjson", "yaml", "javascript")),
    *(f"text/{name}" for name in ("plain", "markdown", "html", "css", "csv", "javascript")),
    "image/svg+xml",
}


def compressed(
    environ: Environ, status: int, headers: Headers, body: bytes | Iterable[bytes]
) -> tuple[Headers, bytes | Iterable[bytes]]:
    """The headers and the body to send. A body in pieces stays in pieces."""
    fields = dict(headers)
    is_text = fields.get("Content-Type", "").partition(";")[0] in _TYPES
    if is_text or status == 304:
        vary = fields.get("Vary")
        headers = _replaced(headers, Vary=f"{vary}, Accept-Encoding" if vary else "Accept-Encoding")
    if "HTTP_RANGE" in environ or not _accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")[:200]):
        return headers, body
    # A strong tag stands for exact bytes. It is weakened whatever the size, so that a 304 has the tag that its 200 had.
    if (tag := fields.get("ETag")) and not tag.startswith("W/"):
        headers = _replaced(headers, ETag=f"W/{tag}")
    if not is_text or (isinstance(body, bytes) and len(body) < SMALLEST_BYTES):
        return headers, body
    if isinstance(body, bytes):
        body = b"".join(_in_pieces([body]))
        length = str(len(body))
    else:
        body, length = ClosingIterator(_in_pieces(body), getattr(body, "close", None)), None
    return _replaced(headers, **{"Content-Encoding": "gzip", "Content-Length": length}), body


@lru_cache(maxsize=64)
def _accepts_gzip(header: str) -> bool:
    return parse_accept_header(header).quality("gzip") > 0


def _replaced(headers: Headers, **new: str | None) -> Headers:
    """None removes a header."""
    kept = [(name, value) for name, value in headers if name not in new]
    return kept + [(name, value) for name, value in new.items() if value is not None]


def _in_pieces(pieces: Iterable[bytes]) -> Iterator[bytes]:
    compressor = _compressor()
    for piece in pieces:
        for start in range(0, len(piece), _PIECE_BYTES):
            yield compressor.compress(piece[start : start + _PIECE_BYTES])
    yield compressor.flush()
