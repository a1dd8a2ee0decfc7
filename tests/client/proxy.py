"""Real proxies in front of a test's server. That for HTTP can change or lose answers."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from select import select
from socketserver import StreamRequestHandler, ThreadingTCPServer

import httpx

_PASSED_ON = ("authorization", "content-type", "idempotency-key", "last-event-id", "retry-after")


def passed_on(headers):
    return {name: value for name, value in headers.items() if name.lower() in _PASSED_ON}


@contextmanager
def proxy(server, meddle):
    """Gives its URL. `meddle(request, send)` gives the response, or None to hang up with no answer."""

    class Handler(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            request = httpx.Request(self.command, server.url + self.path, content=body, headers=passed_on(self.headers))
            if (response := meddle(request, server.http.send)) is not None:
                self.send_response(response.status_code)
                for name, value in {**passed_on(response.headers), "Content-Length": len(response.content)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(response.content)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.server_port}"
        finally:
            listener.shutdown()


@contextmanager
def socks_proxy(server):
    """SOCKS 5 for host names, all of which lead to the server. Gives its URL, and the names that it was asked for."""
    asked_for = []

    class Handler(StreamRequestHandler):
        rbufsize = 0

        def handle(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\5\0")
            asked_for.append(self.rfile.read(self.rfile.read(5)[4] + 2)[:-2])
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(("127.0.0.1", server.port)) as onward:
                other = {self.request: onward, onward: self.request}
                while data := (ready := select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"socks5://127.0.0.1:{listener.server_address[1]}", asked_for
        finally:
            listener.shutdown()
