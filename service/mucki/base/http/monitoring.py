"""One log line and one measurement for each request.

The line is written directly, as `logging` would take a tenth of a move's time.
"""

import os
import random
import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    generate_latest,
    multiprocess,
)
from prometheus_client.registry import Collector
from werkzeug.routing import Rule

from mucki.base import loop
from mucki.base.http.inputs import Environ
from mucki.match.times import rfc3339

_REQUESTS = Counter("mucki_requests", "Requests answered.", ["operation", "status"])
_SECONDS = Histogram(
    "mucki_request_seconds",
    "Time until the answer began.",
    ["operation"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
)
LOOP_LAG = Histogram(
    "mucki_loop_lag_seconds",
    "How late the event loop ran a timer that is due 20 times a second.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
WAITING = Gauge("mucki_waiting_requests", "Open streams and long polls.", multiprocess_mode="livesum")
# A proxy's id is kept if it is plain hex or a UUID, which no token or code is.
_REQUEST_ID = re.compile("[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")
_ID = re.compile("[0-9a-z]{20}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_writing_thread = ThreadPoolExecutor(1, "metrics")


@dataclass
class _Ready(Collector):
    metrics: Sequence[Metric]

    def collect(self) -> Sequence[Metric]:
        return self.metrics


def metrics_text(more: Sequence[Metric]) -> bytes:
    """What all the processes of this server have measured, and then `more`. Its thousands of lines need a thread."""
    return loop.in_thread(partial(_as_text, more), _writing_thread)


def _as_text(more: Sequence[Metric]) -> bytes:
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(_Ready([*registry.collect(), *more]))


@cache
def _meters(endpoint: str, status: int) -> tuple[Counter, Histogram]:
    operation = endpoint.rpartition(".")[2]
    return _REQUESTS.labels(operation, status), _SECONDS.labels(operation)


def log_request(environ: Environ, status: int) -> str:
    """Call it when the response begins. Gives the request's id."""
    seconds, offered = time.perf_counter() - environ["mucki.began"], environ.get("HTTP_X_REQUEST_ID")
    request_id: str = offered if offered and _REQUEST_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"
    rule, parameters = environ.get("mucki.route", (None, None))
    requests, durations = _meters(rule.endpoint if rule else "none", status)
    requests.inc()
    durations.observe(seconds)

    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "-"
    with suppress(OSError):  # A full disk must not fail a move that is already stored.
        sys.stderr.write(
            f"{rfc3339(time.time_ns() // 1000)} INFO id={request_id} {method} {_route(rule, parameters)} "
            f"status={status} ms={seconds * 1000:.1f} account={environ.get('mucki.account') or '-'}\n"
        )
    return request_id


def _route(rule: Rule | None, parameters: dict[str, str]) -> str:
    """The pattern and not the path, which can hold an invite or anything that was mistyped."""
    if rule and _ID.fullmatch(game_id := parameters.get("game_id", "")):
        return rule.rule.replace("<game_id>", game_id)
    return rule.rule if rule else "-"
