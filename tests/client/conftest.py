import io
import time
from types import SimpleNamespace

import pytest

from mucki.match.times import SECOND
from tests.client.terminal import Terminal
from tests.support.servers import MUCKI, environment


@pytest.fixture
def backend():
    """A client cannot tell which database is behind the API."""
    return "sqlite"


@pytest.fixture
def quick_server(nobody, clock):
    """The server in this process, which starts much sooner than `server`. It runs no jobs, so no bots and no mail."""
    clock.time = int(time.time() * SECOND)
    return SimpleNamespace(url=str(nobody.http.base_url), http=nobody.http)


@pytest.fixture
def play(tmp_path):
    terminals = []

    def start(*arguments):
        folders = {f"XDG_{kind}_HOME": str(tmp_path / kind.lower()) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        # A setting for a public server, which must not stop the local one's bots.
        env = environment(run_worker="off") | folders | {"HOME": str(tmp_path), "TERM": "xterm-256color"}
        for name in ("NO_COLOR", "COLUMNS", "LINES"):  # pytest-xdist's workers inherit a width, which would wrap lines.
            env.pop(name, None)
        command = [*MUCKI[1:], "play", *arguments]
        terminal = Terminal(MUCKI[0], command, env=env, encoding="utf-8", timeout=60, dimensions=(40, 200))
        terminal.delaybeforesend, terminal.logfile_read = None, io.StringIO()
        terminals.append(terminal)
        return terminal

    yield start
    for terminal in terminals:
        terminal.close(force=True)
        assert "Traceback" not in terminal.text


@pytest.fixture
def token_file(tmp_path):
    return tmp_path / "config/mucki/tokens.json"
