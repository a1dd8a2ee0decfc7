"""People who do what the web game does, each from an address of their own, and at their own pace."""

import asyncio
import random
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from ipaddress import IPv4Address
from itertools import count
from typing import Any

import aiohttp
import orjson

from benchmarks.common import Json

IN_FULL = "?include=legal_actions,text"


class Crowd:
    def __init__(self, session: aiohttp.ClientSession, port: int) -> None:
        self.session, self.port = session, port
        self.addresses = (str(IPv4Address("10.0.0.0") + number) for number in count())
        # By what was timed, since it was last cleared.
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.failures = self.streams = 0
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

    async def look_at(self, game_id: str, timed_as: str = "read") -> Json:
        game: Json = await self.call(f"/v1/games/{game_id}{IN_FULL}", timed_as=timed_as)
        await self.call(f"/v1/games/{game_id}/events?include=text&after={game['version'] - 1}", timed_as=timed_as)
        return game

    async def follow(self, path: str, after: int, on_item: Callable[[Json], Awaitable[Any]] | None = None) -> None:
        """On a bare connection, as so many of aiohttp's would take the server's core."""
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        while True:
            with suppress(OSError):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.crowd.port)
                writer.write(f"GET {path}after={after} HTTP/1.0\r\n{headers}\r\n".encode())
                is_open = b" 200 " in await reader.readline()
                self.crowd.streams += is_open
                try:
                    while line := await reader.readline():
                        if line.startswith(b"data:"):
                            after = (item := orjson.loads(line[5:]))["seq"]
                            await (on_item or self._note_news)(item)
                finally:
                    self.crowd.streams -= is_open
                    writer.close()
            await asyncio.sleep(1)
            await self.call("/v1/me")

    async def follow_feed(self) -> None:
        await self.follow("/v1/me/stream?include=text&", (await self.call("/v1/me/games?limit=1"))["feed_seq"])

    async def _note_news(self, item: Json) -> None:
        if item["type"] == "your_turn" and self.called_at:
            self.crowd.seconds["news"].append(time.perf_counter() - self.called_at)
            self.called_at = None
