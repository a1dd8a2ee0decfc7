import pytest
from click.testing import CliRunner

from mucki.app import open_context
from mucki.base.settings import Settings
from mucki.cli import main
from tests.support.backstage import everything_stored, rigged, sql
from tests.support.clubs import club_of
from tests.support.playing import finished, play, table


@pytest.fixture
def run(database_url):
    runner = CliRunner(env={"MUCKI_DATABASE_URL": database_url})
    return lambda *arguments: runner.invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_upgrade_creates_the_schema_once(run, backend, new_database):
    url = new_database(backend, empty=True)
    assert "There is no mucki database" in run("db", "check", "--database", url).output
    assert "now has schema" in run("db", "upgrade", "--database", url).output
    assert "already has schema" in run("db", "upgrade", "--database", url).output


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_copy_moves_every_row_and_only_into_an_empty_database(run, ctx, database_url, new_database, target, ada, bo):
    game = play([ada, bo], table([ada, bo]), until=lambda game: game["version"] >= 12)
    ada.post("/v1/games", {"seats": [{"kind": "me", "seen_mole": True}, {"kind": "open"}]}, key="k")
    url = new_database(target, empty=True)

    assert f"Copied 2 accounts, 2 games and {game['version'] + 1} events" in run("db", "copy", database_url, url).output
    again = run("db", "copy", database_url, url)

    assert (again.exit_code, "already holds data" in again.output) == (1, True)
    with open_context(Settings(database_url=url)) as copy:
        assert everything_stored(copy) == everything_stored(ctx)


def changing_events(old, new):
    return f"UPDATE events SET body = json(replace(CAST(body AS text), '{old}', '{new}'))"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (changing_events('"die":3', '"die":1'), "the die is 1, but the secret gives 3"),
        (changing_events('"c1"', '"c2"'), "against the rules (not_a_start)"),
        ("""UPDATE games SET state = replace(state, '"c1"', '"a1"')""", "the stored state is not what its events give"),
        ("UPDATE games SET state = 'oops'", "cannot be read"),
        ("UPDATE games SET turn_account_id = NULL", "player on turn"),
        ("DELETE FROM events WHERE seq = 6", "the stored state is not"),
        ("DELETE FROM memberships", "lists"),
        ("UPDATE memberships SET result = 'won'", "results"),
        ("UPDATE games SET listed = true", "lobby"),
        ("UPDATE games SET winner = 1", "`winner`"),
        ("INSERT INTO open_tables SELECT id, 'terms', 0, creator_id, NULL, false, false FROM games", "open tables"),
    ],
)
def test_check_names_the_game_and_its_fault(run, ctx, ada, bo, damage, fault):
    game = ada.act(rigged(ctx, [ada, bo], dice=[3]), {"type": "roll"})
    assert run("db", "check").exit_code == 0
    sql(ctx, damage)
    result = run("db", "check")
    assert result.exit_code == 1
    assert result.output.startswith(f"Game {game['id']}: ")
    assert fault in result.output


def test_a_player_who_lost_their_code_gets_a_new_one(run, nobody, ada, bo):
    nobody.sign_up("Bo")
    ada.create()
    assert f"{ada.id}  2027-01-15      1  Ada\n" in run("accounts", "list").output
    assert "2 accounts match 'Bo'" in run("accounts", "recover", "Bo").output
    for caller, handle in (
        (ada, "Ada"),
        (bo, bo.id.upper()),
        (nobody.sign_up("Zoë Groß"), " ZOE\u0308  gross"),
        (nobody.sign_up("bo"), "bo"),
    ):
        code = run("accounts", "recover", handle).output.split()[-1]
        assert nobody.post("/v1/sessions", {"recovery_code": code})["id"] == caller.id
        old = {"recovery_code": caller.account["recovery_code"]}
        assert nobody.refused("POST", "/v1/sessions", old)["status"] == 401


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE scores SET won = won + 1", "its score against an opponent"),
        ("DELETE FROM scores", "its score against an opponent"),
        ("DELETE FROM club_games", "missing from the games of its players' club"),
        ("DELETE FROM club_members", "none of its players is a member"),
        ("UPDATE club_games SET created_at = 0", "under a wrong time"),
        ("DELETE FROM open_tables", "the list of open tables"),
        ("UPDATE open_tables SET has_bot = true", "the list of open tables"),
    ],
)
@pytest.mark.long_on("postgresql")
def test_check_covers_scores_club_games_and_open_tables(run, ctx, ada, bo, damage, fault):
    club_of(ada, bo)
    finished(ada, bo)
    ada.post("/v1/pairings")
    assert run("db", "check").exit_code == 0
    sql(ctx, damage)
    result = run("db", "check")
    assert (result.exit_code, fault in result.output) == (1, True), result.output
