"""One serving process of `mucki serve`. Its main thread only waits for the end; the event loop does the work."""

import gc
import signal
import socket
import sys

from mucki.base.logs import log_to_stderr
from mucki.base.processes import end_with_parent
from mucki.base.settings import Settings
from mucki.cli.common import HANG_UP, StopSignal

SECONDS_TO_FINISH = 30
_SECONDS_FOR_LAST_REQUESTS = 0.25


def serve(settings: Settings, listener: socket.socket) -> None:
    stop = StopSignal()
    for number in HANG_UP:  # The parent acts on it. Ignored here, it also spares the processes that this one starts.
        signal.signal(number, signal.SIG_IGN)
    end_with_parent()
    gc.disable()  # Importing makes no garbage.
    # Imported late, so that the parent stays small.
    from mucki.app import build_app, open_context, working
    from mucki.base import loop
    from mucki.base.http.server import HttpServer

    log_to_stderr()
    with open_context(settings) as ctx, working(ctx):
        server = HttpServer(build_app(ctx), ctx)
        # All that was imported lives for good, so the collector need not walk it again and again.
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()
        # The loop waits this long for the interpreter whenever a thread is busy.
        sys.setswitchinterval(0.0005)
        loop.wait(server.start(listener, SECONDS_TO_FINISH))
        stop.wait()
        loop.wait(server.stop(_SECONDS_FOR_LAST_REQUESTS))
