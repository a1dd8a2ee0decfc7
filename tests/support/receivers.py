"""Real servers on this machine for mucki to call: a webhook receiver and a mail server."""

import email
import email.policy
import re
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme
from aiosmtpd.controller import Controller

from mucki.match.times import SECOND
from tests.support.databases import free_port


class Authority:
    """Issues certificates for 127.0.0.1. Whoever has `file` in SSL_CERT_FILE trusts them."""

    def __init__(self, folder):
        self._authority, self.file = trustme.CA(), str(folder / "authority.pem")
        self._authority.cert_pem.write_to_path(self.file)

    def server_context(self, name="127.0.0.1", *, trusted=True):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        (self._authority if trusted else trustme.CA()).issue_cert(name).configure_cert(context)
        return context


@contextmanager
def receiver(port=0, *, status=204, headers=None, interim=(), drip=False, tls=None):
    """Has `url`, and `received`: the headers and body of each request. With `drip`, its answer never ends.

    Its `status`, which may be a function of the body, can be changed while it runs.
    """
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.received.append((dict(self.headers), body))
            with suppress(OSError):
                for code in interim:
                    self.wfile.write(b"HTTP/1.1 %d Not yet\r\n\r\n" % code)
                if drip:
                    self.wfile.write(b"HTTP/1.1 200 OK\r\nDrip: ")
                while drip and not done.wait(0.05):
                    self.wfile.write(b"H")
                self.send_response(server.status(body) if callable(server.status) else server.status)
                for name, value in server.headers.items():
                    self.send_header(name, value)
                self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        server.received, server.status, server.headers = [], status, headers or {}
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}/hook"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            done.set()
            server.shutdown()


class Mailbox:
    """`options` are aiosmtpd's. `refusals` has the reply to give, by command."""

    def __init__(self, **options):
        self.mails, self.port, self._options, self.refusals = [], free_port(), options, {}
        self.settings = {"smtp_url": f"smtp://127.0.0.1:{self.port}", "public_url": "https://moles.example.org"}

    def __enter__(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, **self._options)
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" not in self.refusals:
            mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
            mail.envelope, mail.was_encrypted = envelope, server.transport.get_extra_info("ssl_object") is not None
            self.mails.append(mail)
        return self.refusals.get("DATA", "250 OK")

    async def handle_QUIT(self, server, session, envelope):
        return self.refusals.get("QUIT", "221 Bye")

    def take(self):
        mails, self.mails = self.mails, []
        return mails


def confirm_address(caller, address, mailbox, let_pass):
    """Gives the path that unsubscribes."""
    caller.call("PUT", "/v1/me/email", {"email": address})
    let_pass(SECOND)
    (mail,) = mailbox.take()
    path = re.search(r"https://moles\.example\.org(\S+/confirm)", mail.get_content())[1]
    assert "<form" in caller.request("GET", path).text
    assert not caller.get("/v1/me")["email_confirmed"]
    assert caller.with_token(None).request("POST", path).status_code == 200
    return unsubscribe_path(mail)


def text_of(mail):
    return mail.get_body(["plain"]).get_content().replace("\r\n", "\n")


def unsubscribe_path(mail):
    return mail["List-Unsubscribe"].strip("<>").removeprefix("https://moles.example.org")
