"""One log line and one measurement for each request."""

import logging
import os
import re
import secrets
import time

from flask import Flask, Response, request
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

logger = logging.getLogger("mucki.request")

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


def observe(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_finish)


def metrics_text() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _begin() -> None:
    request.environ["mucki.began"] = time.perf_counter()


def _finish(response: Response) -> Response:
    environ, rule = request.environ, request.url_rule
    seconds = time.perf_counter() - environ["mucki.began"]
    offered = environ.get("HTTP_X_REQUEST_ID", "")
    response.headers["X-Request-Id"] = request_id = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(8)
    operation = rule.endpoint.rpartition(".")[2] if rule else "none"
    _REQUESTS.labels(operation, response.status_code).inc()
    _SECONDS.labels(operation).observe(seconds)

    # The route's pattern is logged and not the path, which can hold an invite or anything that was mistyped.
    route = rule.rule if rule else "-"
    if _GAME_ID.fullmatch(game_id := (request.view_args or {}).get("game_id", "")):
        route = route.replace("<game_id>", game_id)
    method = request.method if request.method in _METHODS else "-"
    account = environ.get("mucki.account", "-")
    logger.info(
        f"id={request_id} {method} {route} status={response.status_code} ms={seconds * 1000:.1f} account={account}"
    )
    return response
