"""A restore carries over the later decisions that protect a person, and says so."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from mucki.app import build_app, open_context
from mucki.base.db import migrate
from mucki.base.db.restoring import set_aside
from mucki.base.errors import OperatorError, Outage
from mucki.base.jobs.queue import Job
from mucki.base.settings import Settings
from mucki.cli import main
from mucki.features.games.discarding import DISCARD
from mucki.features.games.tables import games as games_table
from mucki.features.mail import queries as mail_queries
from mucki.features.moderation import sanctions
from mucki.features.restoring import comparing
from mucki.match.times import HOUR
from tests.support.backstage import everything_stored
from tests.support.callers import Caller
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.databases import restored
from tests.support.overlapping import dying_after
from tests.support.playing import table
from tests.support.servers import ROOT

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
SETTINGS = {"smtp_url": "smtp://127.0.0.1:1", "public_url": "https://moles.example.org", "rate_limits": False}
WARNING = "may be back"


@pytest.fixture
def site(database_url, tmp_path):
    """`with site.up():` serves the database to `site.nobody` and its callers. `site.run` runs a command on it."""
    apps = []
    http = httpx.Client(transport=httpx.WSGITransport(lambda *request: apps[-1](*request)), base_url="http://localhost")

    @contextmanager
    def up(url=database_url):
        with open_context(Settings(database_url=url, **SETTINGS)) as ctx:
            apps.append(build_app(ctx))
            yield ctx

    def run(*arguments, url=database_url):
        result = CliRunner().invoke(main, [*map(str, arguments), "--database", url], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return SimpleNamespace(up=up, run=run, nobody=Caller(http), backup=tmp_path / "backup.db")


def status(caller, path="/v1/me"):
    return caller.request("GET", path).status_code


def signs_in(nobody, code):
    return nobody.request("POST", "/v1/sessions", {"recovery_code": code}).is_success


@pytest.mark.slow
def test_decisions_about_pupils_and_clubs_are_carried_over_and_listed(site):
    nobody = site.nobody
    with site.up():
        teacher, helper, parent = (nobody.sign_up(name) for name in ("Teacher", "Helper", "Parent"))
        club, closed = club_of(teacher, helper, parent), club_of(teacher, name="Last year")
        teacher.call("PUT", f"{club['path']}/members/{helper.id}", {"role": "leader"})
        deleted, recarded, renamed = pupils_of(teacher, club, "Pia", "Quin", "Rosa Parks")
        erased, released = pupils_of(teacher, closed, "Sam", "Tom")
        game = table([deleted, recarded])
        site.run("db", "backup", site.backup)

        teacher.call("DELETE", f"{club['path']}/pupils/{deleted.id}")
        card = teacher.post(f"{club['path']}/pupils/{recarded.id}/code")["recovery_code"]
        teacher.call("PATCH", f"{club['path']}/pupils/{renamed.id}", {"name": "Rosa"})
        teacher.call("PUT", f"{club['path']}/members/{helper.id}", {"role": "member"})
        teacher.call("DELETE", f"{club['path']}/members/{parent.id}")
        teacher.call("PATCH", club["path"], {"name": "Moles"})
        code = teacher.post(f"{club['path']}/code")["code"]
        teacher.post(f"{closed['path']}/pupils/{released.id}/release")
        teacher.call("DELETE", closed["path"])
        lost = teacher.create()

    for _ in range(2):  # The second time, the decisions come from a database that was itself restored.
        output = site.run("db", "restore", site.backup)
        for line in (f"Deleted the pupil Pia ({deleted.id})", "new card of Quin", "Closed the club Last year"):
            assert (line in output, WARNING in output) == (True, False), output
    with site.up() as ctx:
        assert [status(each) for each in (deleted, recarded, erased, released, renamed)] == [401] * 4 + [200]
        cards = [
            deleted.account["code"],
            recarded.account["code"],
            erased.account["code"],
            card,
            released.account["code"],
        ]
        assert [signs_in(nobody, each) for each in cards] == [False, False, False, True, True]
        members = {each["name"]: each["role"] for each in teacher.every(f"{club['path']}/members")}
        assert members == {"Teacher": "leader", "Helper": "member", "Quin": "pupil", "Rosa": "pupil"}
        assert [(each["name"], each["code"]) for each in teacher.every("/v1/me/clubs")] == [("Moles", code)]
        assert (teacher.game(game)["status"], status(teacher, f"/v1/games/{lost['id']}")) == ("aborted", 404)
        assert not any(word in str(everything_stored(ctx)) for word in ("Pia", "Parks", "Sam", deleted.id))
    assert "all are sound" in site.run("db", "check")


@pytest.mark.slow
@on_sqlite
def test_so_are_an_accounts_own_decisions_and_the_operators(site):
    nobody = site.nobody
    with site.up() as ctx:
        ada, bo, cy, troll = (nobody.sign_up(name) for name in ("Ada Lovelace", "Bo", "Cy", "Troll"))
        app = ada.with_token(ada.post("/v1/me/tokens")["token"])
        ada.call("PATCH", "/v1/me", {"listed": True})
        for caller in (ada, bo):
            caller.call("PUT", "/v1/me/email", {"email": "old@example.org"})
        cy.call("PUT", "/v1/me/email", {"email": "cy@example.org"})
        mail_link = f"/v1/email/{mail_queries.of_account(ctx.db, cy.id).code}"
        nobody.request("POST", f"{mail_link}/confirm")
        link, webhook = ada.post("/v1/me/link-codes"), ada.post("/v1/me/webhooks", {"url": "https://hook.invalid/"})
        game = table([ada, bo])
        share = ada.post(f"/v1/games/{game['id']}/shares")
        waiting = cy.join(ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]))
        begun = ada.create(seats=[{"kind": "me", "age": 7}, {"kind": "open"}])
        cups = [tournament_of(ada, bo, cy, start=False) for _ in range(2)]
        old_code = {"code": ada.get(cups[0])["code"]}
        site.run("db", "backup", site.backup)

        app.call("DELETE", "/v1/me/tokens/current")
        ada.call("PATCH", "/v1/me", {"listed": False, "name": "Ada"})
        ada.call("DELETE", "/v1/me/email")
        bo.call("PUT", "/v1/me/email", {"email": "new@example.org"})
        nobody.request("POST", f"{mail_link}/unsubscribe")
        nobody.post("/v1/sessions", {"link_code": link["code"]})
        ada.call("DELETE", f"/v1/me/webhooks/{webhook['id']}")
        ada.call("DELETE", f"/v1/games/{game['id']}/shares/{share['id']}")
        ada.post(f"/v1/games/{waiting['id']}/remove", {"seat": 1})
        invite = ada.post(f"/v1/games/{waiting['id']}/invite")["invite"]
        bo.join(begun)
        ada.post(f"{cups[0]}/withdraw", {"account": cy.id})
        new_code = ada.post(f"{cups[1]}/code")["code"]
        ada.call("PUT", f"/v1/me/blocks/{troll.id}")
        ada.post("/v1/reports", {"account": bo.id})
        site.run("accounts", "suspend", "Troll"), site.run("names", "refuse", "slug")

    site.run("db", "restore", site.backup)

    with site.up():
        me = ada.get("/v1/me")
        assert (me["name"], me["listed"], me["email"], bo.get("/v1/me")["email"]) == (
            "Ada",
            False,
            None,
            "new@example.org",
        )
        assert [cy.get("/v1/me")[field] for field in ("email_notices", "sign_in_email")] == [False, "cy@example.org"]
        assert [status(app), status(troll), status(nobody, f"/v1/games/{game['id']}?share={share['code']}")] == [
            401,
            403,
            404,
        ]
        assert nobody.refused("POST", "/v1/sessions", {"link_code": link["code"]})["status"] == 401
        assert (ada.every("/v1/me/webhooks"), [each["id"] for each in ada.every("/v1/me/blocks")]) == ([], [troll.id])
        assert ada.game(waiting)["invite"] == invite
        assert cy.refused("POST", f"/v1/games/{waiting['id']}/join", {"invite": invite})["code"] == "game_full"
        assert [seat["age"] for seat in ada.get("/v1/me/export")["seats"]] == [None, None]
        assert (cy.refused("POST", f"{cups[0]}/join", old_code)["code"], ada.get(cups[1])["code"]) == (
            "removed",
            new_code,
        )
        assert nobody.refused("POST", "/v1/accounts", {"name": "Slug"})["status"] == 422
    assert bo.id in site.run("names", "reports")


@on_sqlite
def test_a_last_leader_who_was_deleted_stays_deleted_and_the_operator_is_told_of_the_club(site):
    with site.up():
        teacher = site.nobody.sign_up("Teacher")
        club = club_of(teacher)
        (pia,) = pupils_of(teacher, club, "Pia")
        site.run("db", "backup", site.backup)
        heir = site.nobody.sign_up("Heir")
        heir.post("/v1/clubs/join", {"code": club["code"]})
        teacher.call("PUT", f"{club['path']}/members/{heir.id}", {"role": "leader"})
        teacher.call("DELETE", "/v1/me")
    assert "has no leader now" in site.run("db", "restore", site.backup)
    with site.up():
        assert (status(teacher), pia.get(club["path"])["role"]) == (401, "pupil")


@pytest.mark.parametrize("how", ["exact", "lost", "new"])
def test_without_the_decisions_the_backup_comes_back_whole_and_the_command_says_what_that_means(
    site, new_database, backend, database_url, how
):
    with site.up():
        ada = site.nobody.sign_up()
        site.run("db", "backup", site.backup)
        ada.call("DELETE", "/v1/me")
    url = database_url if how == "exact" else new_database(backend, empty=how == "lost")
    assert WARNING in site.run("db", "restore", site.backup, *["--exact"] * (how == "exact"), url=url)
    with site.up(url):
        assert status(ada) == 200


@pytest.mark.slow
@on_sqlite
def test_a_backup_that_is_newer_than_the_database_loses_nothing(site, tmp_path):
    """As when each night's backup is tried out in the same file."""
    trial = f"sqlite:///{tmp_path}/trial.db"
    with site.up():
        ada = site.nobody.sign_up()
        site.run("db", "backup", site.backup), site.run("db", "restore", site.backup, url=trial)
        bo, code = site.nobody.sign_up("Bo"), ada.post("/v1/me/recovery-code")["recovery_code"]
        site.run("db", "backup", tmp_path / "newer.db")
    assert "carried over: none" in site.run("db", "restore", tmp_path / "newer.db", url=trial)
    with site.up(trial):
        assert (status(bo), signs_in(site.nobody, code)) == (200, True)


@on_sqlite
def test_nor_does_one_without_a_log(site, new_database, tmp_path):
    older, newer = (restored(ROOT / "tests/released/ee18c69/database.sql", "sqlite", new_database) for _ in range(2))
    with closing(sqlite3.connect(make_url(newer).database)) as database, database:
        later = 1 + database.execute("SELECT max(created_at) FROM feed_items").fetchone()[0] + HOUR
        database.execute("INSERT INTO clubs VALUES ('new', 'Moles', 'K4T7-W2B5', ?)", [later])
    output = site.run("db", "restore", make_url(newer).database, url=older)
    assert ("carried over: none" in output, WARNING in output) == (True, True)


@pytest.mark.slow
@on_sqlite
def test_restoring_too_old_a_backup_first_brings_no_old_code_back(site, tmp_path):
    with site.up():
        teacher = site.nobody.sign_up("Teacher")
        site.run("db", "backup", tmp_path / "too-old.db")
        troll, club = site.nobody.sign_up("Troll"), club_of(teacher)
        quin, rosa = pupils_of(teacher, club, "Quin", "Rosa Parks")
        site.run("db", "backup", site.backup)
        teacher.post(f"{club['path']}/pupils/{quin.id}/code"), teacher.post(f"{club['path']}/code")
        teacher.call("PATCH", f"{club['path']}/pupils/{rosa.id}", {"name": "Rosa"})
        site.run("accounts", "suspend", "Troll")
    site.run("db", "restore", tmp_path / "too-old.db")
    assert WARNING in site.run("db", "restore", site.backup)  # Of Rosa's new name, only the fact is known.
    with site.up():
        assert (signs_in(site.nobody, quin.account["code"]), status(troll)) == (False, 403)
        assert teacher.get(club["path"])["code"] != club["code"]


@pytest.mark.slow
@on_sqlite
def test_restoring_too_old_a_backup_first_keeps_a_released_pupil_and_warns_of_a_lost_block(site, tmp_path):
    with site.up():
        teacher = site.nobody.sign_up("Teacher")
        site.run("db", "backup", tmp_path / "too-old.db")
        bo, club = site.nobody.sign_up("Bo"), club_of(teacher)
        (sam,) = pupils_of(teacher, club, "Sam")
        site.run("db", "backup", site.backup)
        teacher.post(f"{club['path']}/pupils/{sam.id}/release"), teacher.call("DELETE", club["path"])
        bo.call("PUT", f"/v1/me/blocks/{teacher.id}")
    site.run("db", "restore", tmp_path / "too-old.db")
    assert WARNING in site.run("db", "restore", site.backup)
    with site.up():
        assert (signs_in(site.nobody, sam.account["code"]), status(teacher, club["path"])) == (True, 404)


@pytest.mark.slow
@on_sqlite
def test_a_cancelled_game_stays_cancelled_and_a_removed_entrant_stays_out_although_the_tournament_began(site):
    with site.up():
        ada, bo, early, late = (site.nobody.sign_up(name) for name in ("Ada", "Bo", "Early", "Late"))
        game, cup = ada.create(visibility="public"), tournament_of(ada, ada, bo, early, start=False)
        code = {"code": ada.get(cup)["code"]}
        site.run("db", "backup", site.backup)
        late.post(f"{cup}/join", code)
        for entrant in (early, late):
            ada.post(f"{cup}/withdraw", {"account": entrant.id})
        ada.post(f"{cup}/start"), ada.post(f"/v1/games/{game['id']}/cancel")
    assert f"Cancelled the game {game['id']}" in site.run("db", "restore", site.backup)
    with site.up():
        assert [each.refused("POST", f"{cup}/join", code)["code"] for each in (early, late)] == ["removed"] * 2
        assert (site.nobody.every("/v1/games", status="waiting"), ada.game(game)["status"]) == ([], "aborted")


@on_sqlite
def test_no_report_comes_back_with_a_name_that_is_gone(site):
    with site.up():
        ada, rude = site.nobody.sign_up(), site.nobody.sign_up("Rude")
        table([ada, rude]), ada.post("/v1/reports", {"account": rude.id})
        site.run("db", "backup", site.backup)
        site.run("accounts", "rename", "Rude", "Mole")
        table([ada, late := site.nobody.sign_up("Latecomer")]), ada.post("/v1/reports", {"account": late.id})
    site.run("db", "restore", site.backup)
    with site.up() as ctx:
        assert everything_stored(ctx)["reports"] == []


@on_sqlite
def test_without_room_to_read_the_replaced_database_nothing_is_restored(site, new_database, monkeypatch):
    url = restored(ROOT / "tests/released/ee18c69/database.sql", "sqlite", new_database)
    shutil.copy(make_url(url).database, site.backup)

    def upgrade_on_a_full_disk(url):
        raise OperatorError("database or disk is full")

    monkeypatch.setattr(migrate, "upgrade", upgrade_on_a_full_disk)
    result = CliRunner().invoke(main, ["db", "restore", str(site.backup), "--database", url])
    assert (result.exit_code, "Nothing was changed" in result.output, set_aside(make_url(url))) == (1, True, [])


@pytest.mark.slow
@on_sqlite
def test_an_older_releases_backup_loses_its_link_codes_too(site, new_database):
    url = restored(ROOT / "tests/released/ee18c69/database.sql", "sqlite", new_database)
    with closing(sqlite3.connect(make_url(url).database)) as database:
        assert database.execute("SELECT * FROM link_codes").fetchall()
    shutil.copy(make_url(url).database, site.backup)
    assert "migrated" not in site.run("db", "restore", site.backup, url=url)
    with closing(sqlite3.connect(make_url(url).database)) as database:
        assert database.execute("SELECT * FROM link_codes").fetchall() == []


@pytest.mark.slow
@on_sqlite
def test_a_release_that_kept_no_log_has_its_decisions_carried_over_too(site, new_database):
    url = restored(ROOT / "tests/released/ee18c69/database.sql", "sqlite", new_database)
    shutil.copy(make_url(url).database, site.backup)
    assert "migrated" not in site.run("db", "restore", site.backup, url=url)
    with closing(sqlite3.connect(make_url(url).database)) as database, database:
        database.execute("DELETE FROM tokens WHERE app IS NOT NULL")
        database.execute("DELETE FROM restores")
    output = site.run("db", "restore", site.backup, url=url)
    assert ("carried over: 1.\n  Revoked a token of Fay" in output, "migrated" in output, WARNING in output) == (
        True,
        True,
        False,
    )
    assert "all are sound" in site.run("db", "check", url=url)


@on_sqlite
def test_decisions_that_a_crash_cut_short_are_carried_over_whole(site):
    with site.up() as ctx, patch("mucki.features.notifications.receivers.check_address"):
        ada, bo, cy = (site.nobody.sign_up(name) for name in ("Ada", "Bo", "Cy"))
        webhook = bo.post("/v1/me/webhooks", {"url": "https://hook.example.org/moles"})
        game = cy.create(seats=[{"kind": "me", "name": "Rude"}, {"kind": "open"}])
        site.run("db", "backup", site.backup)
        with dying_after(ctx, 0), pytest.raises(Outage):  # noqa: PT012
            ada.refused("DELETE", "/v1/me"), bo.refused("DELETE", f"/v1/me/webhooks/{webhook['id']}")
            ctx.write(lambda ctx: sanctions.rename_account(ctx, cy.id, "Nice"))
    site.run("db", "restore", site.backup)
    with site.up():
        assert (status(ada), bo.every("/v1/me/webhooks"), cy.game(game)["players"][0]["name"]) == (401, [], "Nice")


@on_sqlite
def test_a_game_that_has_been_cleaned_up_does_not_make_a_backup_without_a_log_seem_unrelated(site):
    with site.up() as ctx:
        ada, bo = site.nobody.sign_up("Ada"), site.nobody.sign_up("Bo")
        games = ada.create(), bo.post(f"/v1/games/{bo.post('/v1/pairings')['id']}/cancel")
        kept = bo.create()
        site.run("db", "backup", site.backup)
        ada.call("DELETE", "/v1/me")
        for game in games:
            DISCARD.run(ctx, Job(DISCARD.name, game["id"], "all", 0))
        backup, replaced = comparing.read(make_url(f"sqlite:///{site.backup}")), comparing.read(ctx.database.url)
    assert list(replaced[games_table]) == [(kept["id"],)]
    compare = partial(comparing.Comparison, backup, has_log=False, backup_seems_newer=False)
    assert (compare(replaced).is_complete, compare(replaced | {games_table: {}}).is_complete) == (True, False)
