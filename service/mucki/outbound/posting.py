"""One POST to a stranger's server: to a checked address, within a fixed time, following no redirect or proxy.

It uses http.client, which can be handed a socket. So the address that was checked is the one that is connected to.
"""

import socket
import ssl
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from mucki.outbound.addresses import is_public

TIMEOUT_SECONDS = 10


class NotSent(Exception):
    pass


class NotPublic(NotSent):
    pass


def addresses_of(url: str, *, allow_private: bool) -> list[tuple[str, int]]:
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    try:
        found = [str(entry[4][0]) for entry in socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        raise NotSent("the host name was not found") from None
    if not (allow_private or all(map(is_public, found))):
        raise NotPublic("the address is not public")
    return [(address, port) for address in found]


def post(url: str, body: bytes, headers: Mapping[str, str], *, allow_private: bool) -> int:
    """Gives the answer's status. The answer's body is never read."""
    parts, give_up = urlsplit(url), time.monotonic() + TIMEOUT_SECONDS
    connection = HTTPConnection(parts.netloc)
    try:
        with _connect(addresses_of(url, allow_private=allow_private)) as plain, plain.dup() as handle:
            # A socket's own timeout starts again with every byte, so a receiver could drip its answer for ever.
            watchdog = threading.Timer(max(give_up - time.monotonic(), 1), _cut, [handle])
            watchdog.start()
            try:
                secure = parts.scheme == "https"
                connection.sock = _tls().wrap_socket(plain, server_hostname=parts.hostname) if secure else plain
                target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
                connection.request("POST", target, body, {**headers, "Host": parts.netloc})
                with connection.getresponse() as answer:
                    status = answer.status
            finally:
                watchdog.cancel()
                connection.close()
    except (OSError, HTTPException) as error:
        raise NotSent("no answer in time" if time.monotonic() >= give_up else type(error).__name__) from None
    return status


def _connect(addresses: list[tuple[str, int]]) -> socket.socket:
    *others, last = addresses[:3]
    for address in others:
        with suppress(OSError):
            connected = socket.create_connection(address, TIMEOUT_SECONDS / 4)
            connected.settimeout(TIMEOUT_SECONDS)
            return connected
    return socket.create_connection(last, TIMEOUT_SECONDS)


def _cut(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
