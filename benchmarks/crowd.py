"""People who call the API, each from an address of their own, and at their own pace."""

import asyncio
import random
import time
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address
from itertools import count
from typing import Any

import aiohttp
import orjson

from benchmarks.common import Json

IN_FULL = "?include=legal_actions,text"


class Crowd:
    def __init__(self, session: aiohttp.ClientSession, port: int, first_address: str) -> None:
        self.session, self.port = session, port
        self.addresses = (str(IPv4Address(first_address) + number) for number in count())
        # By what was timed, since it was last cleared.
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.requests = self.failures = self.streams = 0
        self._main: Any = asyncio.current_task()
        self.tasks: set[asyncio.Task[Any]] = set()

    def begin(self, deed: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self.tasks.add(task := asyncio.create_task(deed))
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and task.exception():
            self._main.cancel()
            task.result()

    async def at_random(self, per_second: float, deed: Callable[[], Coroutine[Any, Any, Any]]) -> None:
        """Nobody waits for anybody else, so a slow server gets no less to do."""
        due = time.monotonic()
        while True:
            due += random.expovariate(per_second)
            await asyncio.sleep(max(due - time.monotonic(), 0))
            self.begin(deed())


@asynccontextmanager
async def crowd_at(port: int, first_address: str) -> AsyncIterator[Crowd]:
    connections, url = aiohttp.TCPConnector(limit=500, keepalive_timeout=20), f"http://127.0.0.1:{port}"
    async with aiohttp.ClientSession(url, connector=connections, timeout=aiohttp.ClientTimeout()) as session:
        crowd = Crowd(session, port, first_address)
        try:
            yield crowd
        finally:
            for task in crowd.tasks.copy():
                task.cancel()
            await asyncio.gather(*crowd.tasks, return_exceptions=True)


class Person:
    def __init__(self, crowd: Crowd, address: str | None = None) -> None:
        self.crowd, self.id = crowd, ""
        self.headers = {"X-Forwarded-For": address or next(crowd.addresses)}
        # When the move was sent that the next `your_turn` will tell of.
        self.called_at: float | None = None

    async def sign_in(self, path: str = "/v1/accounts", body: Json | None = None) -> "Person":
        account = await self.call(path, body or {"name": "Mole"})
        self.id, self.headers["Authorization"] = account["id"], f"Bearer {account['token']}"
        return self

    async def call(self, path: str, body: Json | None = None, timed_as: str = "") -> Any:
        """Repeats it until it is answered, which is all part of its time."""
        began, headers = time.perf_counter(), self.headers | {"Idempotency-Key": uuid.uuid4().hex}
        while True:
            self.crowd.requests += 1
            with suppress(aiohttp.ClientError):
                method = "GET" if body is None else "POST"
                async with self.crowd.session.request(method, path, json=body, headers=headers) as answer:
                    text = await answer.read()
                if answer.status != 503:
                    assert answer.ok, text
                    self.crowd.seconds[timed_as].append(time.perf_counter() - began)
                    return orjson.loads(text)
            self.crowd.failures += 1
            await asyncio.sleep(3)

    async def move(self, game: Json, timed_as: str = "") -> Json:
        path = f"/v1/games/{game['id']}/actions{IN_FULL}"
        return dict((await self.call(path, random.choice(game["legal_actions"]), timed_as))["game"])

    @asynccontextmanager
    async def bare_request(self, target: str, body: bytes = b"") -> AsyncIterator[tuple[bytes, asyncio.StreamReader]]:
        """For a request that waits, as so many of aiohttp's would take the server's core. An error is an `OSError`."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.crowd.port)
        try:
            self.crowd.requests += 1
            headers = self.headers | {"Accept-Encoding": "gzip", "Content-Length": str(len(body))}
            lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            writer.write(f"{target} HTTP/1.0\r\n{lines}\r\n".encode() + body)
            try:
                head = await reader.readuntil(b"\r\n\r\n")
            except asyncio.IncompleteReadError:
                head = b""
            if head[9:12] != b"200":
                raise ConnectionError(head)
            yield head, reader
        finally:
            writer.close()

    async def read_stream(self, path: str, on_item: Callable[[Json], Awaitable[Any]]) -> float | None:
        """Gives the seconds after which the server wants it resumed, or 0. None if it never began."""
        retry = None
        with suppress(OSError):
            async with self.bare_request(f"GET {path}") as (_, reader):
                self.crowd.streams, retry = self.crowd.streams + 1, 0.0
                try:
                    while line := await reader.readline():
                        if line.startswith(b"data:"):
                            await on_item(orjson.loads(line[5:]))
                        elif line.startswith(b"retry:"):
                            retry = int(line[6:]) / 1000
                finally:
                    self.crowd.streams -= 1
        return retry

    def note_news(self, item: Json) -> None:
        if item["type"] == "your_turn" and self.called_at:
            self.crowd.seconds["news"].append(time.perf_counter() - self.called_at)
            self.called_at = None
