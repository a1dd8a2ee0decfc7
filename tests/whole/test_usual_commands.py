"""The commands that a Flask programmer expects, run as docs/developing.md shows them."""

import importlib.metadata
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.backstage import sql
from tests.support.playing import play, table
from tests.support.servers import ROOT, Server, environment, eventually
from tests.support.streams import opened, stream

HEAD = max(path.name[:4] for path in (ROOT / "migrations/versions").glob("0*.py"))
START = {"type": "choose_start", "at": "c1"}


def run(program, *arguments, database_url, cwd=ROOT, typed=None, **variables):
    command, env = [Path(sys.executable).parent / program, *arguments], environment(database_url=database_url)
    done = subprocess.run(command, cwd=cwd, env=env | variables, input=typed, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_alembic_upgrades_checks_and_refuses_to_downgrade(backend, new_database):
    url = new_database(backend, empty=True)
    assert run("alembic", "upgrade", "0014", database_url=url)[0] == 0
    status, output = run("alembic", "upgrade", "head", database_url=url)
    assert (status, f"-> {HEAD}" in output, "-> 0014" in output) == (0, True, False)
    status, output = run("alembic", "downgrade", "-1", database_url=url)
    assert (status != 0, "restore a backup" in output, "Traceback" in output) == (True, True, False)
    status, output = run("alembic", "check", database_url=url)
    assert (status, "No new upgrade operations detected" in output) == (0, True)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_alembic_lists_the_history_and_drafts_the_next_migration(ctx, database_url, tmp_path):
    shutil.copytree(ROOT / "migrations", tmp_path / "migrations")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    status, output = run("alembic", "history", database_url=database_url)
    assert (status, len(re.findall(r"-> \d{4}", output))) == (0, int(HEAD))
    sql(ctx, "DROP TABLE last_backup")

    assert run("alembic", "check", database_url=database_url)[0] != 0
    assert run("alembic", "revision", "--autogenerate", "-m", "Add it", database_url=database_url, cwd=tmp_path)[0] == 0

    assert (tmp_path / f"migrations/versions/{int(HEAD) + 1:04}_add_it.py").exists()
    assert run("alembic", "upgrade", "head", database_url=database_url, cwd=tmp_path)[0] == 0
    assert sql(ctx, "SELECT * FROM last_backup") == []


@pytest.mark.parametrize("backend", ["sqlite"])
def test_flask_lists_the_routes_and_has_a_shell_that_runs_no_jobs(ctx, database_url, ada):
    game = ada.create(seats=[{"kind": "bot", "level": "easy"}] * 2)
    sql(ctx, "UPDATE jobs SET due_at = 0")
    status, output = run("flask", "--app", "mucki.app", "routes", database_url=database_url)
    assert (status, "Traceback" in output) == (0, False)
    assert re.search(r"get_game +GET +/v1/games/<game_id> *\n", output)

    typed = "import time; time.sleep(0.5)\nctx.db.execute(accounts.select()).one().name\n"
    status, output = run("flask", "--app", "mucki.app", "shell", database_url=database_url, typed=typed)

    assert (status, "'Ada'" in output, "Traceback" in output) == (0, True, False)
    assert sql(ctx, "SELECT subject, claim FROM jobs") == [(game["id"], None)]


def test_a_wrong_setting_gives_one_line():
    status, output = run("flask", "--app", "mucki.app", "routes", database_url="mysql://x")
    assert (status, "A database URL looks like" in output, "Traceback" in output) == (1, True, False)


class WsgiServer(Server):
    def __init__(self, name, database_url, **settings):
        super().__init__(database_url, **settings)
        self.settings["database_url"], self.cwd = database_url, ROOT
        self.command = [sys.executable, "-m", name] + (
            ["--app", "mucki.app", "run", "--port", str(self.port)]
            if name == "flask"
            else ["mucki.app:create_app()", "--bind", f"127.0.0.1:{self.port}", "--no-control-socket"]
        )

    def launch(self):
        """If the tests run in the background, they ignore Ctrl-C, which the server must not inherit."""
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return super().launch()
        finally:
            signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(("name", "backend"), [("flask", "sqlite"), ("gunicorn", "sqlite"), ("gunicorn", "postgresql")])
def test_a_wsgi_server_serves_the_whole_product(name, backend, new_database, background):
    with WsgiServer(name, new_database(backend, empty=True), max_streams=2) as server:
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        game = table([ada, bo])
        path = f"/v1/games/{game['id']}"

        asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
        preflight = server.http.options(f"{path}/actions", headers=asking)
        assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (204, "*")

        with stream(ada, f"{path}/stream?after={game['version']}") as events:
            poll = background(ada.get, f"{path}/events", after=game["version"], wait=60)
            eventually(lambda: "mucki_waiting_requests 2.0" in server.http.get("/metrics").text)
            assert ada.refused("GET", "/v1/me/stream")["code"] == "unavailable"
            bo.act(game, START)
            assert next(events)["action"] == poll.result()["items"][0]["action"] == START
            bo.act(game, {"type": "resign"})
            assert [event["type"] for event in events][-1] == "ended"
        eventually(lambda: "mucki_waiting_requests 0.0" in server.http.get("/metrics").text)

        with opened(ada, "GET /v1/me/stream"), opened(ada, f"GET {path}/events?after=999&wait=300"):
            eventually(lambda: "mucki_waiting_requests 2.0" in server.http.get("/metrics").text)
        eventually(lambda: "mucki_waiting_requests 0.0" in server.http.get("/metrics").text, 5)

        bots = ada.create(seats=[{"kind": "bot", "level": "easy"}] * 2, options={"max_turns": 10})
        eventually(lambda: ada.game(bots)["status"] == "finished")
        assert play([ada, bo], table([ada, bo]), until=lambda game: game["version"] > 8)
        assert len(ada.get("/v1/me/export")["games"]) == 3
        assert len(server.http.get("/docs/swagger-ui-bundle.js").content) > 500_000
        assert server.http.post("/v1/accounts", content=iter([b'{"name":', b'"Cy"}'])).status_code == 201
        assert server.http.post("/v1/accounts", content=b" " * 70_000).json()["code"] == "too_large"

        invite = ada.create()["invite"]
        assert bo.get(f"/v1/invites/{invite}")
        with stream(ada, "/v1/me/stream?after=999") as nothing:
            server.process.send_signal(signal.SIGINT if name == "flask" else signal.SIGTERM)
            assert name == "flask" or list(nothing) == []
        assert server.process.wait(20) == 0
        assert backend != "sqlite" or not Path(f"{make_url(server.database_url).database}-wal").exists()
        assert (invite in server.log, "Traceback" in server.log, "status=201" in server.log) == (False, False, True)


def test_on_gunicorns_one_thread_streams_and_long_polls_end_early(new_database, tmp_path):
    server = WsgiServer("gunicorn", new_database("sqlite"))
    server.cwd = tmp_path  # Which has no gunicorn.conf.py.
    with server:
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        game = table([ada, bo])
        path, after = f"/v1/games/{game['id']}", f"after={game['version']}"
        assert ada.request("GET", f"{path}/events?{after}&wait=300").json()["items"] == []
        assert ada.request("GET", f"{path}/stream?{after}").text == ": connected\n\n"
        bo.act(game, START)
        assert ada.request("GET", f"{path}/events?{after}&wait=300").json()["items"][0]["action"] == START
        assert '"choose_start"' in ada.request("GET", f"{path}/stream?{after}").text
        assert server.log.count("This server has one thread") == 1


def test_the_engines_tests_need_only_pytest_and_hypothesis(tmp_path):
    venv.create(tmp_path)
    (libraries,) = tmp_path.glob("lib/python*/site-packages")
    for name in ("pytest", "pluggy", "iniconfig", "packaging", "pygments", "hypothesis", "sortedcontainers"):
        package = importlib.metadata.distribution(name)
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (libraries / top).symlink_to(package.locate_file(top))
    command = [tmp_path / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/engine"]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
