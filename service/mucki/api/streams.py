"""Requests that wait: their places, long polls, and server-sent events."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TypeVar

import orjson
from flask import Response, current_app, request
from prometheus_client import Gauge

from mucki.api import inputs
from mucki.api.operation import Call
from mucki.api.schemas.queries import LastEventId
from mucki.config import Settings
from mucki.problems import Problem
from mucki.usecases import waiting

T = TypeVar("T")

PER_ACCOUNT, PER_ADDRESS = 50, 500
EVENT_STREAM = "text/event-stream"

_WAITING = Gauge("mucki_waiting_requests", "Open streams and long polls.", multiprocess_mode="livesum")


class Places:
    """Each waiting request has a thread and a connection. Capping them leaves room for moves."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.Lock()
        self._taken: Counter[str] = Counter()

    @contextmanager
    def take(self, account: str | None, address: str) -> Iterator[None]:
        limits = {"all": self._settings.max_streams}
        if self._settings.rate_limits:
            limits |= {f"address {address}": PER_ADDRESS} | ({f"account {account}": PER_ACCOUNT} if account else {})
        with self._lock:
            for who, limit in reversed(limits.items()):
                if self._taken[who] >= limit:
                    raise _refusal(who.split()[0], limit)
            self._taken.update(limits.keys())
        try:
            with _WAITING.track_inprogress():
                yield
        finally:
            with self._lock:
                for who in limits:
                    self._taken[who] -= 1
                    if not self._taken[who]:
                        del self._taken[who]


def _refusal(whose: str, limit: int) -> Problem:
    if whose == "all":
        return Problem(
            "unavailable", "The server has no room for another waiting request. Try again, or poll.", retry_after=5
        )
    return Problem("rate_limited", f"Your {whose} has {limit} waiting requests open. Close one first.", retry_after=5)


def long_poll(call: Call, game_id: str | None, look: Callable[[], T], enough: Callable[[T], bool]) -> T:
    found = look()
    if enough(found) or not call.query.get("wait"):
        return found
    with ExitStack() as stack:
        _take_place(call, stack)
        return waiting.until(call.services, waiting.Source(call.caller, game_id), call.query["wait"], look, enough)


def event_stream(call: Call, game_id: str | None) -> Response:
    source, after = waiting.Source(call.caller, game_id), call.query["after"]
    call.services.store.read(source.check)
    if resumed := request.headers.get("Last-Event-ID", "").strip():
        after = inputs.load(LastEventId(), {"Last-Event-ID": resumed})["seq"]
    stack = ExitStack()
    _take_place(call, stack)

    def chunks() -> Iterator[bytes]:
        with stack, closing(waiting.follow(call.services, source, after)) as batches:
            # The server notices a client that has vanished only on a write, so the heartbeats also free places.
            yield b": connected\n\n"
            for items in batches:
                yield (
                    b"".join(b"id: %d\ndata: %b\n\n" % (item["seq"], orjson.dumps(item)) for item in items) or b":\n\n"
                )

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(chunks(), headers=headers, content_type=EVENT_STREAM)
    response.call_on_close(stack.close)
    return response


def _take_place(call: Call, stack: ExitStack) -> None:
    address = current_app.extensions["mucki.limits"].address(request.environ)
    stack.enter_context(current_app.extensions["mucki.places"].take(call.viewer, address))
