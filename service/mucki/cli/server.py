"""`mucki serve`: granian's parent process, and the start and end of each of its workers."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any

import click
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from mucki.cli import handoff
from mucki.cli.common import log_to_stderr
from mucki.config import Settings
from mucki.problems import OperatorError
from mucki.store.database import Store
from mucki.store.migrate import upgrade
from mucki.usecases.services import Services

# For requests that do not wait: `handoff` gives the others their own threads. Threads start as they are needed.
_THREADS, _CONNECTIONS = 500, 8000
_SECONDS_TO_FINISH = 30


def run_server(settings: Settings) -> None:
    address, claim = _claim_port(settings.host, settings.port)
    _allow_many_connections()
    store = Store(settings.database_url)
    upgrade(store)
    store.close()
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    click.echo(f"mucki is serving on http://{host}:{settings.port} (the API's reference is at /docs)")
    click.echo(f"Its data lives in {store.location}")
    server = Granian(
        "mucki",
        address=address,
        port=settings.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.workers,
        blocking_threads=_THREADS,
        backpressure=settings.max_streams + _CONNECTIONS,
        backlog=4096,
        respawn_failed_workers=True,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        log_level=LogLevels.error,
    )
    with (
        claim,
        tempfile.TemporaryDirectory(prefix="mucki-metrics-") if settings.workers > 1 else nullcontext() as folder,
    ):
        if folder:
            # prometheus-client adds up the workers' figures there. It reads the variable when they import it.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        server.serve(target_loader=partial(_start_worker, settings), wrap_loader=False)


def _allow_many_connections() -> None:
    """The usual soft limit of 1,024 open files would be used up by streams."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 65_536), hard))


def _claim_port(host: str, port: int) -> tuple[str, socket.socket]:
    """granian binds with SO_REUSEPORT, so on a port that another granian has, it would start and take half the load.

    Gives the address to bind, and a socket that marks the port as ours until granian's workers listen on it.
    """
    claim = socket.socket(socket.AF_UNIX) if sys.platform == "linux" else socket.socket()
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        socket.create_server(address, family=family).close()
        if sys.platform == "linux":
            claim.bind(f"\0mucki-{address[0]}-{port}")
    except (OSError, UnicodeError) as error:
        claim.close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise OperatorError(
                f"Port {port} on {host} is in use. Stop what uses it, or choose another --port."
            ) from None
        cause = getattr(error, "strerror", None) or "not a host name"
        raise OperatorError(f"Cannot listen on {host!r}, port {port}: {cause}. Check --host and --port.") from None
    return str(address[0]), claim


def _start_worker(settings: Settings) -> Any:
    from mucki.app import create_app
    from mucki.worker.loop import Worker

    log_to_stderr()
    handoff.install()
    services = Services(settings, Store(settings.database_url))
    worker = Worker(services)
    if settings.run_worker:
        threading.Thread(target=worker.run, name="worker", daemon=True).start()

    def wind_down() -> None:
        worker.stop()
        services.store.hub.close()  # granian waits for open streams, so they are ended first.

    _watch_for_the_end(wind_down)
    app = create_app(services)
    # All that was imported lives for good, so the collector need not walk it again and again.
    gc.freeze()
    gc.set_threshold(10_000)
    return app


def _watch_for_the_end(wind_down: Callable[[], None]) -> None:
    """granian owns the signal handlers, so a thread learns of a signal through Python's wake-up socket."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    signals, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach())

    def watch() -> None:
        while parent.sentinel not in wait([parent.sentinel, signals]):
            if signals.recv(1)[0] in (signal.SIGINT, signal.SIGTERM):
                wind_down()
        os._exit(1)  # After a SIGKILL to granian's parent, its workers would serve on.

    threading.Thread(target=watch, name="end watch", daemon=True).start()
