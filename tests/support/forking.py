"""Starts `mucki` by forking a process that has already imported the server, which saves a second on each start."""

import multiprocessing
import os
import subprocess
import sys

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(
    [
        *("mucki.app", "mucki.cli.server", "mucki.base.http.server", "mucki.base.db.postgresql"),
        *("sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite", "psycopg", "alembic.command"),
        *("babel.dates", "uvloop"),
    ]
)
_READ_ON_IMPORT = {name: os.environ.get(name) for name in ("PYTHONPATH", "SSL_CERT_FILE")}


def has_the_same_imports(settings):
    """Whether a fork behaves like a new process. With `processes`, the server sets a variable that imports read."""
    return "processes" not in settings and all(os.environ.get(name) == was for name, was in _READ_ON_IMPORT.items())


class Forked:
    """`mucki` in a process group of its own, with the methods of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, *, env, cwd, log):
        """Its output is appended to the file `log`."""
        has_begun, tell = _FORKING.Pipe(duplex=False)
        self._process = _FORKING.Process(target=_run, args=(arguments, env, cwd, log, tell))
        with has_begun:
            with tell:
                self._process.start()
            has_begun.recv()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("mucki", timeout)
        return self.poll()


def _run(arguments, env, cwd, log, tell):
    from mucki.cli import main

    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    with log.open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    with tell:
        tell.send(None)
    main(arguments, prog_name="mucki")
