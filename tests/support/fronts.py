"""The real Caddy, nginx and PgBouncer, on the files in deploy/. Only names, ports and paths are changed."""

import getpass
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
import trustme
from sqlalchemy import make_url

from tests.support.callers import Caller
from tests.support.databases import free_port, skip_without
from tests.support.servers import ROOT, eventually


def deployed(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        assert old in text, f"deploy/{name} no longer has {old}"
        text = text.replace(old, str(new))
    return text


class Program:
    """Listens on `port` for as long as its block lasts. `arguments` writes its configuration."""

    name = user = None

    def __init__(self):
        if not (program := shutil.which(self.name, path=f"{os.environ['PATH']}:/usr/sbin")):
            skip_without(self.name)
        self.program, self.port = program, free_port()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"mucki-{self.name}-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with (self.folder / "output.log").open("w") as log:
            command = [self.program, *self.arguments()]
            self.process = subprocess.Popen(
                command, env=home, cwd=self.folder, user=self.user, stdout=log, stderr=log, start_new_session=True
            )
        try:
            eventually(self._is_up)
        except BaseException as error:
            error.add_note(self.log)
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def written(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def knock(self):
        socket.create_connection(("127.0.0.1", self.port)).close()

    def _is_up(self):
        assert self.process.poll() is None, self.log
        with suppress(OSError, httpx.TransportError):
            self.knock()
            return True


class Proxy(Program):
    """Serves https://localhost with a certificate of the authority in the file `authority`."""

    def __init__(self, *server_ports):
        super().__init__()
        self.server_ports, self.plain_port = server_ports, free_port()
        self.url = f"https://localhost:{self.port}"

    def __exit__(self, *_):
        if "http" in vars(self):
            self.http.close()
        super().__exit__()

    def client_at(self, address):
        trust = ssl.create_default_context(cafile=self.authority)
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=90, trust_env=False)

    def sign_up(self, name="Ada"):
        return Caller(self.http).sign_up(name)

    def knock(self):
        self.http = self.client_at("127.0.0.1")
        self.http.get("/metrics")


class Caddy(Proxy):
    name = "caddy"

    def arguments(self):
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        # For localhost, Caddy is its own authority.
        own = f"admin off\nskip_install_trust\nhttp_port {self.plain_port}\nhttps_port {self.port}\n"
        changes = {"\n{\n": f"\n{{\n{own}default_bind 127.0.0.1\n", "mucki.example.org": "localhost"}
        text = deployed("Caddyfile", changes | {":8000": f":{self.server_ports[0]}"})
        return ["run", "--config", self.written("Caddyfile", text)]


class Nginx(Proxy):
    name = "nginx"

    def arguments(self):
        authority = trustme.CA()
        certificate = authority.issue_cert("localhost")
        self.authority = self.written("authority.pem", authority.cert_pem.bytes().decode())
        self.written("fullchain.pem", certificate.cert_chain_pems[0].bytes().decode())
        self.written("privkey.pem", certificate.private_key_pem.bytes().decode())
        temporary = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        changes = {
            **dict.fromkeys(("/etc/letsencrypt/live/mucki.example.org", "/var/log/nginx", "/run"), self.folder),
            "www-data": getpass.getuser(),
            "http {": f"http {{ {temporary}",
            "https://mucki.example.org": self.url,
            "mucki.example.org": "localhost",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]": "#",
            ":8000": f":{self.server_ports[0]}",
        }
        if self.server_ports[1:]:
            changes["#server 127.0.0.1:8001"] = f"server 127.0.0.1:{self.server_ports[1]}"
        file = self.written("nginx.conf", deployed("nginx.conf", changes))
        return ["-p", self.folder, "-c", file, "-e", self.folder / "error.log", "-g", "daemon off;"]


class PgBouncer(Program):
    """`url` is pooled by transactions, and `listen_url` by sessions."""

    name = "pgbouncer"

    def __init__(self, database_url):
        super().__init__()
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.target = make_url(database_url)
        own = self.target.set(host="127.0.0.1", port=self.port, password=self.target.password or "mole", query={})
        self.password = own.password
        self.url, self.listen_url = (
            own.set(database=name).render_as_string(hide_password=False) for name in ("mucki", "mucki_listen")
        )

    def arguments(self):
        self.written("userlist.txt", f'"{self.target.username}" "{self.password}"\n')
        target = f"host={self.target.host} port={self.target.port or 5432} dbname={self.target.database}"
        changes = {"host=127.0.0.1 port=5432 dbname=mucki": target, "6432": self.port}
        text = re.sub(r"/(etc/pgbouncer|var/\w+/postgresql)", str(self.folder), deployed("pgbouncer.ini", changes))
        return [self.written("pgbouncer.ini", f"{text}unix_socket_dir =\n")]
