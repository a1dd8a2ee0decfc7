"""`mucki serve` starts, or says in one line why not."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import psutil
import pytest

from mucki.cli.server import listen
from tests.support.databases import free_port
from tests.support.servers import MUCKI, ROOT, Server, environment, eventually, mucki
from tests.support.streams import opened, waiting_requests


def refusal(run):
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


def test_it_migrates_and_says_where_it_serves_and_where_the_data_lives(tmp_path):
    path = tmp_path / "new folder" / "100%.db"
    with Server(f"sqlite:///{path}") as server:
        assert server.sign_up().get("/v1/me")["name"] == "Ada"
        assert server.url in server.log
        assert str(path) in server.log
    assert path.stat().st_mode & 0o777 == 0o600


def test_the_default_database_is_in_the_users_data_directory(tmp_path):
    variables = {**environment(port=free_port()), "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with subprocess.Popen([*MUCKI, "serve"], env=variables, stdout=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline(), process.stdout.readline()]
        process.kill()
    (path,) = tmp_path.rglob("mucki.db")
    assert lines[1] == f"Its data lives in {path}\n"


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_port_in_use_is_refused_whoever_has_it(server, database_url):
    with socket.create_server(("127.0.0.1", 0)) as other:
        for port in (server.port, other.getsockname()[1]):
            assert f"Port {port} on 127.0.0.1 is in use" in refusal(
                mucki("serve", "--port", port, database_url=database_url)
            )


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["--port", "eighty"], {}, "--port must be a whole number from 1 to 65535"),
        ([], {"processes": "0"}, "MUCKI_PROCESSES must be a whole number"),
        ([], {"rate_limits": "maybe"}, "MUCKI_RATE_LIMITS must be on or off"),
        (["--host", "a..b"], {}, "Cannot listen on 'a..b'"),
        (["--database", "mysql://u:hunter2@localhost/db"], {}, "A database URL looks like"),
        (["--database", "sqlite://"], {}, "must name a file"),
        (["--database", "sqlite:////dev/null/mucki.db"], {}, "Cannot use the database /dev/null/mucki.db"),
        (["--database", f"sqlite:///{__file__}"], {}, "file is not a database"),
        (["--database", "postgres://u:hunter2%25@127.0.0.1:PORT/db"], {}, "Connection refused"),
    ],
)
def test_a_bad_setting_gets_one_line(arguments, settings, cause, tmp_path):
    arguments = [argument.replace("PORT", str(free_port())) for argument in arguments]
    line = refusal(mucki("serve", *arguments, port=free_port(), database_url=f"sqlite:///{tmp_path}/m.db", **settings))
    assert cause in line
    assert "hunter2" not in line


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_serving_processes_end_with_their_parent(serve):
    server = serve(processes=2)
    server.process.kill()
    assert eventually(lambda: not server.is_listening())


def test_a_wheel_built_from_git_migrates_and_serves_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for name in ("service", "migrations", "scripts"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    git = "git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm source"
    subprocess.run(git, shell=True, cwd=source, check=True)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        installed,
    ]
    subprocess.run([*pip, f"git+{source.as_uri()}"], check=True, capture_output=True)
    shutil.rmtree(source)

    # Without `site`, the checkout's editable install is out of reach, and only the dependencies are shared.
    search_path = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    command = ["env", f"PYTHONPATH={search_path}", sys.executable, "-S", str(Path(installed, "bin", "mucki"))]
    with Server(f"sqlite:///{tmp_path}/mucki.db", command=command) as server:
        assert server.sign_up().create()["status"] == "waiting"
        assert server.http.get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
        assert server.http.get("/v1/rules?lang=fr").text == (ROOT / "service/mucki/rulebook/fr.md").read_text()
        assert f"{server.url}/v1/rules" in server.http.get("/llms.txt").text


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_serving_process_that_dies_is_started_again_and_a_closed_terminal_ends_all(serve):
    # The tests themselves may run under nohup.
    start = "import signal, mucki.cli; signal.signal(signal.SIGHUP, signal.SIG_DFL); mucki.cli.main()"
    server = serve(command=[sys.executable, "-c", start])
    ada = server.sign_up()
    (serving,) = psutil.Process(server.process.pid).children()
    serving.kill()
    eventually(lambda: "is started again" in server.log)
    game = ada.create(seats=[{"kind": "me", "seen_mole": True}, {"kind": "bot", "level": "easy"}])
    assert ada.game(game, wait=50)["my_turn"]
    os.killpg(server.process.pid, signal.SIGHUP)
    assert (server.process.wait(40), server.is_listening()) == (0, False)
    assert "Traceback" not in server.log


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_waiting_requests_of_a_process_that_died_are_no_longer_counted(serve):
    server = serve(processes=2)
    with opened(server.sign_up(), "GET /v1/me/stream") as connection:
        assert connection.recv(12) == b"HTTP/1.1 200"
        assert waiting_requests(server) == 1
        for process in psutil.Process(server.process.pid).children():
            process.kill()
        eventually(lambda: server.log.count("is started again") == 2)
    server.wait_until_up()
    assert waiting_requests(server) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the option")
def test_a_connection_is_probed_and_given_up_when_its_peer_is_gone():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 30
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 45_000
