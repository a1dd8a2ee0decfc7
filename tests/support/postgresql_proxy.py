"""Stands between mucki and PostgreSQL, to count statements and to lose an answer."""

import socket
import struct
import threading
from contextlib import suppress

from sqlalchemy import make_url


class PostgresqlProxy:
    def __init__(self, database_url):
        self.target = make_url(database_url)
        self.listener = socket.create_server(("127.0.0.1", 0))
        through = self.target.set(host="127.0.0.1", port=self.listener.getsockname()[1])
        plain = through.update_query_dict({"sslmode": "disable", "gssencmode": "disable"})
        self.url = plain.render_as_string(hide_password=False)
        # Of each transaction that was committed: its statements, besides BEGIN and COMMIT.
        self.statements = []
        # The connection is cut in place of the answer to the next COMMIT, which has then taken effect.
        self.lose_next_commit = False
        self._servers, self._silent = [], set()

    def fall_silent(self):
        """The connections that are open now stay open, and pass nothing on any more."""
        self._silent = set(self._servers)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                server = socket.create_connection((self.target.host, self.target.port or 5432))
                self._servers.append(server)
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for direction in (self._pass_requests, self._pass_answers):
                    threading.Thread(target=direction, args=(client, server), daemon=True).start()

    def _pass_requests(self, client, server):
        with suppress(OSError):
            while data := client.recv(65536):
                server.sendall(data)
            server.shutdown(socket.SHUT_RDWR)

    def _pass_answers(self, client, server):
        count = 0
        with suppress(OSError), client, server, server.makefile("rb") as answers:
            while len(head := answers.read(5)) == 5:
                kind, body = head[:1], answers.read(int.from_bytes(head[1:]) - 4)
                count = 0 if (kind, body) == (b"C", b"BEGIN\0") else count + (kind == b"C")
                if (kind, body) == (b"C", b"COMMIT\0"):
                    self.statements.append(count - 1)
                    if self.lose_next_commit:
                        self.lose_next_commit = False
                        # Half a message and then a reset, as from a server that crashes.
                        client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                        client.sendall(head)
                        break
                if server not in self._silent:
                    client.sendall(head + body)
            client.shutdown(socket.SHUT_RD)  # Ends the other direction's wait, so that it can be closed.
