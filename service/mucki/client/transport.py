"""Requests and streams that outlast a lost connection, a restart and a busy server."""

import json
import random
import re
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

import httpx
import socksio

from mucki.client.errors import ApiError, ClientError, Unreachable

_TIMEOUT, _CONNECT_TIMEOUT = 30, 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 3.0
# httpx lets the errors of its SOCKS library through.
_NO_ANSWER = (httpx.RequestError, socksio.SOCKSError)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, socksio.SOCKSError)
# 502 and 504 are what a reverse proxy says while the server restarts.
_PASSING = (429, 502, 503, 504)


class _Backoff:
    def __init__(self, patience: float, on_retry: Callable[[ClientError], None] | None) -> None:
        self._patience, self._on_retry = patience, on_retry
        self.reset()

    def reset(self) -> None:
        self._give_up: float | None = None
        self._pause = _FIRST_PAUSE

    def pause_or_raise(self, error: ApiError | Unreachable) -> None:
        asked = error.retry_after if isinstance(error, ApiError) else None
        pause = asked or self._pause * random.uniform(0.5, 1)
        is_first, self._give_up = not self._give_up, self._give_up or time.monotonic() + self._patience
        if time.monotonic() + pause > self._give_up:
            raise error
        if is_first and self._on_retry:
            self._on_retry(error)
        time.sleep(pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)


class Transport:
    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        patience: float = 60,
        language: str | None = None,
        text: bool = False,
    ) -> None:
        """`patience` is for how many seconds after its first failure a call is tried again.

        `language` is that of the server's words. With `text`, games, events and feed items come with theirs.
        """
        self.language, self.text = language, text
        self.url, self.token, self.patience = url.rstrip("/"), token, patience
        # Called with the first failure of a call that is going to be tried again.
        self.on_retry: Callable[[ClientError], None] | None = None
        try:
            address = httpx.URL(self.url)
            host = address.host
            host.encode("idna")  # As the resolver will, whose refusal httpx does not wrap.
        except (httpx.InvalidURL, UnicodeError):
            host = ""
        if not host or address.scheme not in ("http", "https") or not 0 < (address.port or 80) < 65536:
            raise ClientError(f"{url} is not a server's address. Write it as in https://mucki.example.org.")
        # A proxy from the environment could not reach this machine's own server.
        try:
            is_local = host in ("127.0.0.1", "localhost", "::1")
            self._http = httpx.Client(base_url=address, trust_env=not is_local, verify=httpx.create_ssl_context())
        except (ValueError, httpx.InvalidURL):  # Its text would quote the proxy's password.
            raise ClientError(
                "HTTP_PROXY, HTTPS_PROXY, ALL_PROXY or NO_PROXY cannot be used. "
                "A proxy's address begins with http://, https://, socks5:// or socks5h://."
            ) from None
        except OSError as error:
            raise ClientError(f"The certificates in SSL_CERT_FILE cannot be read: {error.strerror}.") from None

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        query: Mapping[str, Any] | None = None,
        key: str | None = None,
        repeatable: bool = False,
        as_text: bool = False,
    ) -> Any:
        """Any call of the API. Give `key` only where the operation takes an `Idempotency-Key`.

        `query` adds to a query in `path`, and wins where both name a parameter. `repeatable` marks a write that
        does no harm if it arrives twice, so that it is retried like a read. `as_text` is for an endpoint that
        returns text instead of JSON.
        """
        path, _, in_path = path.partition("?")
        params = httpx.QueryParams(in_path).merge(_given(query or {}))
        wait = params.get("wait", "").strip()
        headers = self._headers() | ({"Idempotency-Key": key} if key else {})
        timeout = httpx.Timeout(_TIMEOUT + (int(wait[:4]) if wait.isdecimal() else 0), connect=_CONNECT_TIMEOUT)
        repeatable |= method.upper() == "GET" or bool(key) or path.endswith(("/preview", "/v1/watch"))
        backoff = _Backoff(self.patience, self.on_retry)
        while True:
            error: ApiError | Unreachable
            try:
                response = self._http.request(method, path, json=body, params=params, headers=headers, timeout=timeout)
            except _NO_ANSWER as failure:
                error = self._unreachable(failure, key)
                again = repeatable or isinstance(failure, _NEVER_SENT)
            else:
                if response.is_success:
                    if wait:  # A server that is stopping says when to ask again.
                        time.sleep(_retry_after(response) or 0)
                    if as_text:
                        return response.text
                    return self._decode(response.content) if response.content else None
                error = _refusal(response, key)
                again = error.status in (408, 429) or (repeatable and error.status in _PASSING)
            if not again:
                raise error
            backoff.pause_or_raise(error)

    def _download(self, path: str, query: Mapping[str, Any]) -> Iterator[Any]:
        """The values of an NDJSON response, as they arrive. It is not retried, as some may have been used already."""
        params = _given(query)
        timeout = httpx.Timeout(_TIMEOUT, connect=_CONNECT_TIMEOUT)
        try:
            with self._http.stream("GET", path, params=params, headers=self._headers(), timeout=timeout) as response:
                _check_stream(response)
                yield from map(self._decode, _lines(response))
        except _NO_ANSWER as failure:
            raise self._unreachable(failure, None) from None

    def _follow(self, path: str, after: int, is_complete: Callable[[int], bool], *parts: str) -> Iterator[Any]:
        """The items after `after`, in order. With the part `updates`, the last one may come again.

        If the server closes the stream early, `is_complete` is given the last seq.
        """
        time_of_last, has_had_items = None, False
        backoff = _Backoff(self.patience, self.on_retry)
        timeout = httpx.Timeout(_TIMEOUT, connect=_CONNECT_TIMEOUT)  # Heartbeats come well within it.
        while True:
            # The repeated event brings the changes without an event that happened during the break.
            resume_after = max(after - 1, 0) if has_had_items and "updates" in parts else after
            headers = self._headers() | {"Last-Event-ID": str(resume_after)}
            try:
                with self._http.stream(
                    "GET", f"{path}/stream", params=self._including(*parts), headers=headers, timeout=timeout
                ) as response:
                    _check_stream(response)
                    if after and time_of_last is None:
                        time_of_last = self._time_of(path, after)
                    elif time_of_last and self._time_of(path, after) != time_of_last:
                        after = self._before_last_kept(path, after, time_of_last)
                        time_of_last, has_had_items = None, False
                        continue
                    for data in _messages(response):
                        backoff.reset()
                        if data:
                            item = self._decode(data)
                            after, time_of_last, has_had_items = item["seq"], item["time"], True
                            yield item
                            is_feed_item = "game" in item
                            if item["type"] == "ended" and not is_feed_item:
                                return
            except _NO_ANSWER as failure:
                backoff.pause_or_raise(self._unreachable(failure, None))
            except ApiError as error:
                if error.status not in _PASSING:
                    raise
                backoff.pause_or_raise(error)
            else:
                if is_complete(after):
                    return
                backoff.pause_or_raise(Unreachable(f"{self.url} keeps closing the stream."))

    def _time_of(self, path: str, seq: int) -> str | None:
        items = self.request("GET", f"{path}/events", query={"after": seq - 1, "limit": 1})["items"]
        return next((item["time"] for item in items if item["seq"] == seq), None)

    def _before_last_kept(self, path: str, lost: int, its_time: str) -> int:
        """The server has gone back to a backup. The last item that it kept comes again, which tells the caller."""

        def is_from_later(seq: int) -> bool:
            return (found := self._time_of(path, seq)) is None or found > its_time

        return max(bisect_left(range(1, lost), True, key=is_from_later) - 1, 0)

    def _headers(self) -> dict[str, str]:
        headers = {"Authorization": self.token and f"Bearer {self.token}", "Accept-Language": self.language}
        return {name: value for name, value in headers.items() if value}

    def _including(self, *parts: str) -> dict[str, str]:
        wanted = ",".join([*parts, "text"] if self.text else parts)
        return {"include": wanted} if wanted else {}

    def _decode(self, content: bytes) -> Any:
        try:
            return json.loads(content)
        except ValueError:
            raise ClientError(f"{self.url} does not answer in JSON. Is it a mucki server?") from None

    def _unreachable(self, failure: Exception, key: str | None) -> Unreachable:
        return Unreachable(f"Cannot reach {self.url}: {str(failure) or type(failure).__name__}", key)


def _given(query: Mapping[str, Any]) -> dict[str, Any]:
    """Leaves out the parameters that are None, which httpx would send as empty strings."""
    return {name: value for name, value in query.items() if value is not None}


def _refusal(response: httpx.Response, key: str | None) -> ApiError:
    problem = None
    with suppress(ValueError):
        problem = response.json()
    if response.has_redirect_location:  # Following it could hand the token to another host.
        problem = {"detail": f"The server points to {response.headers['Location']}. Use that server's address."}
    return ApiError(response.status_code, problem if isinstance(problem, dict) else {}, _retry_after(response), key)


def _check_stream(response: httpx.Response) -> None:
    if not response.is_success:
        response.read()
        raise _refusal(response, None)


def _retry_after(response: httpx.Response) -> int | None:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else None


def _lines(response: httpx.Response) -> Iterator[bytes]:
    """Each whole line. httpx's `iter_lines` would also split at U+2028 and the like, which JSON allows in a string."""
    rest = b""
    for chunk in response.iter_bytes():
        *lines, rest = (rest + chunk).split(b"\n")
        yield from lines


def _messages(response: httpx.Response) -> Iterator[bytes]:
    """The data of each whole server-sent event, which is empty for a heartbeat. One that was cut off is dropped.

    If the server has sent a `retry` field, this pauses for that long once the stream has closed.
    """
    retry_milliseconds = 0
    data: list[bytes] = []
    for line in _lines(response):
        if line.startswith(b"data:"):
            data.append(line.removeprefix(b"data:"))
        elif retry := re.fullmatch(rb"retry: ?(\d+)\s*", line):
            retry_milliseconds = int(retry[1])
        elif not line.strip():
            yield b"\n".join(data)
            data = []
    time.sleep(retry_milliseconds / 1000)
