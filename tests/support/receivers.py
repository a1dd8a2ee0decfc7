"""Real servers on this machine for mucki to call: a webhook receiver and a mail server."""

import email
import email.policy
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

from mucki.match.times import SECOND
from tests.support.databases import free_port


@contextmanager
def receiver(port=0, *, status=204, location=None, drip=False):
    """Has `url`, and `received`: the headers and body of each request. With `drip`, its answer never ends."""
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.received.append((dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))))
            with suppress(OSError):
                if drip:
                    self.wfile.write(b"HTTP/1.1 200 OK\r\nDrip: ")
                while drip and not done.wait(0.05):
                    self.wfile.write(b"H")
                self.send_response(status)
                if location:
                    self.send_header("Location", location)
                self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        server.received, server.url = [], f"http://127.0.0.1:{server.server_port}/hook"
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            done.set()
            server.shutdown()


class Mailbox:
    def __init__(self):
        self.mails, self.port = [], free_port()
        self.settings = {"smtp_url": f"smtp://127.0.0.1:{self.port}", "public_url": "https://moles.example.org"}

    def __enter__(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port)
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def take(self):
        mails, self.mails = self.mails, []
        return mails


def confirm_address(caller, address, mailbox, let_pass):
    caller.call("PUT", "/v1/me/email", {"email": address})
    let_pass(SECOND)
    (mail,) = mailbox.take()
    path = re.search(r"https://moles\.example\.org(\S+/confirm)", mail.get_content())[1]
    assert "<form" in caller.request("GET", path).text
    assert not caller.get("/v1/me")["email_confirmed"]
    assert caller.with_token(None).request("POST", path).status_code == 200
