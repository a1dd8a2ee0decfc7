"""Speaks WSGI to Flask, for a request that aiohttp has read."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication

from aiohttp.web import BaseRequest

from mucki.base.http.inputs import Environ
from mucki.base.http.waits import WAIT
from mucki.base.live.waiting import Wait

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


def environ_of(request: BaseRequest) -> Environ:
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


def reply_of(app: WSGIApplication, environ: Environ) -> Reply:
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started[:] = int(status[:3]), headers
        if request := environ.get("werkzeug.request"):  # Flask forgets it when it returns.
            environ["mucki.route"] = request.url_rule, request.view_args

    pieces = app(environ, start_response)
    status, headers = started
    if status == 200 and environ["REQUEST_METHOD"] != "HEAD" and all(name != "Content-Length" for name, _ in headers):
        return Reply(status, headers, pieces, environ.pop(WAIT, None))
    try:
        return Reply(status, headers, b"".join(pieces), environ.pop(WAIT, None))
    finally:
        close(pieces)


def close(pieces: Iterable[bytes]) -> None:
    if hasattr(pieces, "close"):
        pieces.close()
