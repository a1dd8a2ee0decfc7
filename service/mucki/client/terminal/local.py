"""A server of the player's own, for as long as they play."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mucki.client import Client, ClientError
from mucki.client.terminal import keeper

_SECONDS_TO_START = 60


@contextmanager
def local_server() -> Iterator[str]:
    """Gives its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # -P, so that a folder named mucki in the working directory is not imported.
    serve = [sys.executable, "-P", "-m", "mucki", "serve", "--port", str(port)]
    with (
        tempfile.TemporaryFile() as log,  # Not a pipe, which would fill up and stall the server.
        subprocess.Popen(
            [sys.executable, "-I", keeper.__file__, *serve],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            # Settings that are meant for a public server could open this one to the network, or stop its bots.
            env={name: value for name, value in os.environ.items() if not name.startswith("MUCKI_")},
            start_new_session=True,
        ) as process,
    ):
        url = f"http://127.0.0.1:{port}"
        if not _comes_up(url, process):
            log.seek(0)
            lines = log.read().decode(errors="replace").strip().splitlines() or ["it gave no reason."]
            raise ClientError(f"The local server did not start: {lines[-1].removeprefix('Error: ')}")
        yield url


def _comes_up(url: str, process: subprocess.Popen[bytes]) -> bool:
    give_up = time.monotonic() + _SECONDS_TO_START
    with Client(url, patience=0) as client:
        while process.poll() is None and time.monotonic() < give_up:
            with suppress(ClientError):
                client.request("GET", "/healthz")
                return True
            time.sleep(0.05)
    return False
