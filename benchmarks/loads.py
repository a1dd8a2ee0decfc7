"""Clients that are greedy or stuck. Each load has a process of its own, apart from the one that times the moves."""

import asyncio
import multiprocessing
import random
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.sharedctypes import Synchronized
from typing import Any

import aiohttp

from tests.support.servers import eventually

# Does its thing once, as one client. It is given a session, and the arguments of `under_way`.
Deed = Callable[..., Awaitable[None]]


@contextmanager
def under_way(url: str, deed: Deed, clients: int, *arguments: Any) -> Iterator[Callable[[], int]]:
    """So many clients each repeat the deed for as long as the block lasts. Gives how often it has been done."""
    spawning = multiprocessing.get_context("spawn")
    done = spawning.Value("i", -1)
    process = spawning.Process(target=_repeat, args=(done, url, deed, clients, arguments))
    process.start()
    try:
        eventually(lambda: done.value >= 0)
        time.sleep(0.05)
        yield lambda: done.value
        assert process.is_alive(), "the load failed"
    finally:
        process.kill()
        process.join()


def _repeat(done: Synchronized, url: str, deed: Deed, clients: int, arguments: tuple[Any, ...]) -> None:
    async def client(session: aiohttp.ClientSession) -> None:
        while True:
            await deed(session, *arguments)
            done.get_obj().value += 1

    async def all_clients() -> None:
        async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as session:
            done.value = 0
            await asyncio.gather(*(client(session) for _ in range(clients)))

    asyncio.run(all_clients())


async def unfinished_body(_: aiohttp.ClientSession, port: int) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b'POST /v1/accounts HTTP/1.1\r\nHost: x\r\nContent-Length: 15\r\n\r\n{"name"')
    assert b" 408 " in await reader.readline()
    writer.close()


async def raw_request(_: aiohttp.ClientSession, port: int, request: bytes) -> None:
    """Sends it on a new connection, and waits until the server answers or hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    with suppress(ConnectionError):
        await reader.read(1)
    writer.transport.abort()


async def long_name(session: aiohttp.ClientSession) -> None:
    body = '{"name": "a' + "\u0301" * 16000 + "\u0316" * 16000 + '"}'
    async with session.post("/v1/accounts", data=body.encode()) as answer:
        assert answer.status == 422, await answer.text()


async def catching_up(session: aiohttp.ClientSession, token: str, game_id: str, events: int) -> None:
    async with session.get(f"/v1/games/{game_id}/stream", headers=_signed(token)) as answer:
        assert answer.status == 200, await answer.text()
        while events > 0:
            chunk = await answer.content.readany()
            assert chunk, "the stream ended"
            events -= chunk.count(b"\n\n")


async def request(session: aiohttp.ClientSession, token: str, path: str, *methods: str) -> None:
    for method in methods or ["GET"]:
        async with session.request(method, path, headers=_signed(token)) as answer:
            assert answer.status == 200, await answer.text()
            await answer.read()


async def new_picture(session: aiohttp.ClientSession, token: str, game_id: str, versions: int) -> None:
    """Of so many versions, hardly any is still kept."""
    path = f"/v1/games/{game_id}/board.png?version={random.randint(1, versions)}"
    async with session.get(path, headers=_signed(token)) as answer:
        assert answer.status == 200, await answer.text()
        await answer.read()


async def start_and_abort_a_tournament(session: aiohttp.ClientSession, token: str, terms: dict[str, Any]) -> None:
    async def post(path: str, body: dict[str, Any]) -> Any:
        return await _call(session, token, "POST", f"/v1/tournaments{path}", json=body)

    made = await post("", {"name": "Cup", **terms})
    assert (await post(f"/{made['id']}/start", {}))["round"] == 1
    await post(f"/{made['id']}/abort", {})


async def rename(session: aiohttp.ClientSession, token: str) -> None:
    await _call(session, token, "PATCH", "/v1/me", json={"name": uuid.uuid4().hex})


async def sign_up(session: aiohttp.ClientSession) -> None:
    await _call(session, "", "POST", "/v1/accounts", json={"name": "Augusta Ada King, Countess of Lovelace"})


async def send_class_list(session: aiohttp.ClientSession, token: str, path: str, sheet: str, status: int) -> None:
    async with session.post(path, data=sheet, headers=_signed(token) | {"Content-Type": "text/csv"}) as answer:
        assert answer.status == status, await answer.text()


async def moves_with_long_keys(session: aiohttp.ClientSession, token: str) -> None:
    """Plays a game against itself, at random."""
    game = await _call(session, token, "POST", "/v1/games?include=legal_actions", json={"seats": [{"kind": "me"}] * 2})
    while game["legal_actions"]:
        path, action = f"/v1/games/{game['id']}/actions?include=legal_actions", random.choice(game["legal_actions"])
        key = {"Idempotency-Key": uuid.uuid4().hex.ljust(255, "x")}
        game = (await _call(session, token, "POST", path, key, json=action))["game"]


async def _call(
    session: aiohttp.ClientSession, token: str, method: str, path: str, headers: Mapping[str, str] = {}, **more: Any
) -> Any:
    async with session.request(method, path, headers={**_signed(token), **headers}, **more) as answer:
        assert answer.ok, await answer.text()
        return await answer.json()


def _signed(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
