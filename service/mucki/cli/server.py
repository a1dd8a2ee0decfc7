"""`mucki serve`: the parent process, which holds the port, migrates, and keeps the serving processes alive."""

import errno
import logging
import multiprocessing
import os
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from multiprocessing.process import BaseProcess

import click

from mucki.base.errors import OperatorError
from mucki.base.logs import log_to_stderr
from mucki.base.processes import end_with_parent
from mucki.base.settings import Settings
from mucki.cli.common import StopSignal
from mucki.cli.serving import SECONDS_TO_FINISH, serve

_PROCESSES = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")
# Open files that streams may not take: for other requests, the database and webhooks.
_SPARE_FILES = 2000
# A peer that has been unreachable for this long is hung up on, also in the middle of a long poll.
_DEAD_AFTER_SECONDS = 45


def run_server(settings: Settings) -> None:
    listener = listen(settings.host, settings.port)
    files = _allow_many_files()
    settings = replace(settings, max_streams=min(settings.max_streams, max(files - _SPARE_FILES, files // 2)))
    location = _migrate_apart(settings)
    log_to_stderr()
    stop = StopSignal()
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    click.echo(f"mucki is serving on http://{host}:{settings.port} (the API's reference is at /docs)")
    click.echo(f"Its data lives in {location}")
    with _shared_folder() if settings.processes > 1 else nullcontext() as folder:
        settings = replace(settings, shared_folder=folder)
        processes = [_start(settings, listener) for _ in range(settings.processes)]
        while not stop.wait(*(process.sentinel for process in processes)):
            for number, process in enumerate(processes):
                if not process.is_alive():
                    _note_death(process, folder)
                    processes[number] = _start(settings, listener)
        listener.close()
        _end(processes)
    _leave_one_file(settings.database_url)


@contextmanager
def _shared_folder() -> Iterator[str]:
    """Where the processes add up their metrics and what the limits count."""
    with tempfile.TemporaryDirectory(prefix="mucki-shared-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder  # prometheus-client reads it when they import it.
        if sys.platform == "linux":
            import fcntl

            # systemd clears old temporary files away, unless their folder is locked.
            fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)
        yield folder


def _migrate_apart(settings: Settings) -> str:
    """In a process of its own, so that this one never loads the database's libraries. Says where the data lives."""
    with ProcessPoolExecutor(1, _PROCESSES) as apart:
        return apart.submit(_migrate, settings).result()


def _migrate(settings: Settings) -> str:
    from mucki.base.db.connect import describe, parse_listen_url, parse_url
    from mucki.base.db.migrate import upgrade

    end_with_parent()
    url = parse_url(settings.database_url)
    parse_listen_url(settings.listen_database_url)  # Or each serving process would fail on it, again and again.
    upgrade(url)
    return describe(url)


def _leave_one_file(database_url: str) -> None:
    from mucki.base.db.connect import leave_one_file, parse_url

    leave_one_file(parse_url(database_url))


def _start(settings: Settings, listener: socket.socket) -> BaseProcess:
    process = _PROCESSES.Process(target=serve, args=(settings, listener))
    process.start()
    return process


def _note_death(process: BaseProcess, shared_folder: str | None) -> None:
    logging.getLogger(__name__).error("A serving process ended with %s, and is started again", process.exitcode)
    if shared_folder and process.pid:
        from prometheus_client.multiprocess import mark_process_dead

        from mucki.base.http.counts import Counts

        with closing(Counts(shared_folder)) as counts:
            counts.release_all_of(process.pid)
        mark_process_dead(process.pid)  # type: ignore[no-untyped-call]
    time.sleep(0.5)  # So that one which cannot start does not take a whole core.


def _end(processes: list[BaseProcess]) -> None:
    give_up = time.monotonic() + SECONDS_TO_FINISH
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(give_up - time.monotonic(), 0))
        process.kill()


def _allow_many_files() -> int:
    """Gives the limit. The usual soft one of 1,024 would be used up by streams."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 65_536), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=4096, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise OperatorError(
                f"Port {port} on {host} is in use. Stop what uses it, or choose another --port."
            ) from None
        cause = getattr(error, "strerror", None) or "not a host name"
        raise OperatorError(f"Cannot listen on {host!r}, port {port}: {cause}. Check --host and --port.") from None
    if sys.platform == "linux":  # Connections inherit these.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _DEAD_AFTER_SECONDS - 15)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, 5)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _DEAD_AFTER_SECONDS * 1000)
    return listener
