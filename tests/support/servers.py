"""Real `mucki` processes."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from mucki.base.db.transaction import OUT_OF_ORDER
from tests.support.callers import Caller
from tests.support.databases import free_port
from tests.support.forking import Forked, has_the_same_imports

ROOT = Path(__file__).resolve().parents[2]
MUCKI = [sys.executable, "-m", "mucki"]


def environment(**settings):
    """The test's settings, and none of whoever runs it."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MUCKI_")}
    return {**inherited, **{f"MUCKI_{name.upper()}": str(value) for name, value in settings.items()}}


def mucki(*arguments, timeout=120, **settings):
    command = [*MUCKI, *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=timeout)


def eventually(condition, seconds=30, message="it never happened"):
    """Waits until `condition()` is true, and gives its value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, message
        time.sleep(0.03)
    return value


class Server:
    """`mucki serve` in a process group of its own. `settings` become MUCKI_* variables."""

    # The fixtures turn this on. The benchmarks do not, as they measure the memory and the start of a real command.
    may_fork = False

    def __init__(self, database_url, *, command=MUCKI, **settings):
        self.database_url, self.port = database_url, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--port", str(self.port), "--database", database_url]
        self.settings = {"rate_limits": "off", **settings}
        self.folder = tempfile.TemporaryDirectory(prefix="mucki-server-")
        self.cwd = self.folder.name
        self.log_path = Path(self.folder.name) / "log"
        self.process = None
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        log = self.log
        self.folder.cleanup()
        assert OUT_OF_ORDER not in log, log

    @property
    def log(self):
        return self.log_path.read_text()

    @property
    def nobody(self):
        return Caller(self.http)

    def sign_up(self, name="Ada", **more):
        return self.nobody.sign_up(name, **more)

    def launch(self):
        if self.may_fork and self.command[: len(MUCKI)] == MUCKI and has_the_same_imports(self.settings):
            arguments = self.command[len(MUCKI) :]
            self.process = Forked(arguments, env=environment(**self.settings), cwd=self.cwd, log=self.log_path)
            return self
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=environment(**self.settings),
                cwd=self.cwd,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def start(self):
        return self.launch().wait_until_up()

    def wait_until_up(self):
        def is_up():
            assert self.process.poll() is None, self.log
            with suppress(httpx.TransportError):
                return self.http.get("/healthz").is_success

        eventually(is_up, 60, "the server did not start")
        return self

    def serving_processes(self, count):
        """Once each has its connection to the database."""

        def are_up():
            found = psutil.Process(self.process.pid).children()
            has_database = [any(file.path.endswith(".db") for file in each.open_files()) for each in found]
            return has_database == [True] * count and found

        return eventually(are_up)

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.terminate()
        return self.process.wait(40)

    def kill(self):
        """SIGKILL to every process of the server."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
            eventually(lambda: not self.is_listening(), message="a process outlived the kill")
