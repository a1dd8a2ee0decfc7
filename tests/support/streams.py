"""Server-sent events, and bare connections, to a real server."""

import json
import socket
from contextlib import contextmanager
from http.client import HTTPResponse


@contextmanager
def stream(caller, path, headers=None):
    """Gives an iterator of the items, once the server has taken the stream on."""
    with caller.http.stream("GET", path, headers={**caller.headers, **(headers or {})}) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["Content-Type"] == "text/event-stream"
        yield _items(response.iter_lines())


def opened(caller, request, *headers, body=""):
    """A bare connection on which `request`, as in "GET /", has been sent."""
    connection = socket.create_connection((caller.http.base_url.host, caller.http.base_url.port), 30)
    authorization = [f"{name}: {value}" for name, value in caller.headers.items()]
    connection.sendall("\r\n".join([f"{request} HTTP/1.1", "Host: x", *authorization, *headers, "", body]).encode())
    return connection


def read_answer(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response)


def _items(lines):
    last_id = None
    for line in lines:
        if line.startswith("id: "):
            last_id = int(line[4:])
        elif line.startswith("data: "):
            item = json.loads(line[6:])
            assert item["seq"] == last_id
            yield item


def waiting_requests(server):
    (line,) = [
        line for line in server.http.get("/metrics").text.splitlines() if line.startswith("mucki_waiting_requests")
    ]
    return int(float(line.split()[-1]))
