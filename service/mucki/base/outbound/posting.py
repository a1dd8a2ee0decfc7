"""One POST to a stranger's server: to a checked address, within a fixed time, following no redirect or proxy."""

import asyncio
import socket
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from aiohttp import ClientConnectorError, ClientError, ClientSession, ClientTimeout, ConnectionTimeoutError
from yarl import URL

from mucki.base import loop
from mucki.base.outbound.addresses import is_public

TIMEOUT_SECONDS = 10
# A stranger's name server can be as slow as it likes, so each lookup gets a thread that nothing else needs.
_LOOKUPS = ThreadPoolExecutor(1000, "lookup")


class NotSent(Exception):
    pass


class NotPublic(NotSent):
    pass


class Response(NamedTuple):
    status: int
    # The header as it came.
    retry_after: str | None


def addresses_of(url: str, *, allow_private: bool) -> list[str]:
    try:
        host = URL(url, encoded=True).raw_host
        entries = loop.in_thread(partial(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM), _LOOKUPS)
    except (OSError, ValueError):
        raise NotSent("the host name was not found") from None
    found = [str(entry[4][0]) for entry in entries]
    if not (allow_private or all(map(is_public, found))):
        raise NotPublic("the address is not public")
    return found


def post(url: str, body: bytes, headers: Mapping[str, str], *, allow_private: bool) -> Response:
    """Gives the final response, after any 1xx. Its body is never read."""
    addresses = addresses_of(url, allow_private=allow_private)
    try:
        return loop.wait(asyncio.wait_for(_post(url, addresses[:3], body, headers), TIMEOUT_SECONDS))
    except TimeoutError:
        raise NotSent("no answer in time") from None
    except ClientConnectorError as error:
        raise NotSent(type(error.os_error).__name__) from None
    except (ClientError, ValueError) as error:
        raise NotSent(type(error).__name__) from None


async def _post(url: str, addresses: list[str], body: bytes, headers: Mapping[str, str]) -> Response:
    parts = URL(url, encoded=True)  # The path and the query are sent exactly as they were given.

    async def post_to(address: str, seconds_to_connect: float) -> Response:
        # The host's name is not looked up again, so the address that was checked is the one that is connected to.
        async with (
            ClientSession(timeout=ClientTimeout(sock_connect=seconds_to_connect)) as session,
            session.post(
                parts.with_host(address),
                data=body,
                headers={**headers, "Host": parts.raw_authority},
                server_hostname=parts.raw_host if parts.scheme == "https" else None,
                allow_redirects=False,
            ) as response,
        ):
            return Response(response.status, response.headers.get("Retry-After"))

    *others, last = addresses
    for address in others:
        with suppress(ClientConnectorError, ConnectionTimeoutError):
            return await post_to(address, TIMEOUT_SECONDS / 4)
    return await post_to(last, TIMEOUT_SECONDS)
