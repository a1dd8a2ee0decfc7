"""One log line and one measurement for each request.

This is WSGI middleware that writes its line itself, as Flask's hooks and `logging` took an eighth of a move's time.
"""

import os
import random
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest, multiprocess
from werkzeug.routing import Rule

from mucki.api.inputs import Environ
from mucki.match.times import rfc3339

_REQUESTS = Counter("mucki_requests", "Requests answered.", ["operation", "status"])
_SECONDS = Histogram(
    "mucki_request_seconds",
    "Time until the answer began.",
    ["operation"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
)
# A proxy's id is kept if it is plain hex or a UUID, which no token or code is.
_REQUEST_ID = re.compile("[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")
_GAME_ID = re.compile("[0-9a-z]{20}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


def observed(app: WSGIApplication) -> WSGIApplication:
    def call(environ: Environ, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            offered = environ.get("HTTP_X_REQUEST_ID")
            request_id = offered if offered and _REQUEST_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"
            headers.append(("X-Request-Id", request_id))
            _note(environ, request_id, status[:3], time.perf_counter() - began)
            return start_response(status, headers, *more)

        return app(environ, start)

    return call


def metrics_text() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


@cache
def _meters(endpoint: str, status: str) -> tuple[Counter, Histogram]:
    operation = endpoint.rpartition(".")[2]
    return _REQUESTS.labels(operation, status), _SECONDS.labels(operation)


def _note(environ: Environ, request_id: str, status: str, seconds: float) -> None:
    request = environ.get("werkzeug.request")  # A preflight is answered before there is one.
    rule: Rule | None = request and request.url_rule
    requests, durations = _meters(rule.endpoint if rule else "none", status)
    requests.inc()
    durations.observe(seconds)

    # The route's pattern is logged and not the path, which can hold an invite or anything that was mistyped.
    route = rule.rule if rule else "-"
    if request and rule and _GAME_ID.fullmatch(game_id := request.view_args.get("game_id", "")):
        route = route.replace("<game_id>", game_id)
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "-"
    with suppress(OSError):  # A full disk must not fail a move that is already stored.
        sys.stderr.write(
            f"{rfc3339(time.time_ns() // 1000)} INFO id={request_id} {method} {route} status={status} "
            f"ms={seconds * 1000:.1f} account={environ.get('mucki.account', '-')}\n"
        )
