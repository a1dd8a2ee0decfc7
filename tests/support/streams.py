"""Reads server-sent events from a real server."""

import json
from contextlib import contextmanager


@contextmanager
def stream(caller, path, headers=None):
    """Gives an iterator of the items, once the server has taken the stream on."""
    with caller.http.stream("GET", path, headers={**caller.headers, **(headers or {})}) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["Content-Type"] == "text/event-stream"
        yield _items(response.iter_lines())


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
