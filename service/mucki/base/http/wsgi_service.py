"""Starts and stops mucki inside a WSGI server. WSGI itself has no hooks for start-up and shutdown."""

import atexit
import os
import signal
import threading
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from flask import Flask

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.errors import OperatorError
from mucki.base.http.dispatching import Dispatcher
from mucki.base.http.wsgi_bridge import WsgiBridge


class WsgiService:
    """Runs the application and its background work inside a WSGI server, from the start until Python exits."""

    def __init__(self, app: Flask, ctx: Context, working: AbstractContextManager[None], closing: ExitStack) -> None:
        """`working` runs the background work, and `closing` closes the context."""
        self._ctx, self._working, self._open = ctx, working, closing
        self._starting = threading.Lock()
        self._started_in: int | None = None
        self._dispatcher = Dispatcher(app.wsgi_app, ctx)
        app.wsgi_app = WsgiBridge(self._dispatcher, self.start)  # type: ignore[method-assign]
        atexit.register(self.stop)
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._end_waits_on(number)

    def start(self) -> None:
        """Starts the background work, unless it runs already."""
        with self._starting:
            if self._started_in is None:
                self._started_in = os.getpid()
                self._open.enter_context(self._working)
                loop.wait(self._dispatcher.start())
                self._open.callback(lambda: loop.wait(self._dispatcher.stop()))
        if self._started_in != os.getpid():
            raise OperatorError("mucki's threads do not survive a fork. Start gunicorn without --preload.")

    def stop(self) -> None:
        """Lets the jobs in hand finish, and closes the database. It is called when Python exits."""
        if self._started_in in (None, os.getpid()):
            self._open.close()

    def _end_waits_on(self, number: signal.Signals) -> None:
        """Ends streams and long polls on this signal, because a server waits for its requests before it stops."""

        def handle(*arguments: Any) -> None:
            if self._started_in:
                loop.started_loop().call_soon_threadsafe(self._ctx.database.hub.close)
            servers_handler(*arguments)

        if callable(handler := signal.getsignal(number)):
            servers_handler = handler
            signal.signal(number, handle)
