"""What the migration to schema 0006 works out. The dump is that of a server at 67d3680, whose clock was put forward."""

import json
from pathlib import Path

import pytest

from mucki.match.times import DAY, MINUTE, from_rfc3339
from tests.support.backstage import sql, stored_key
from tests.support.callers import Caller
from tests.support.databases import migrated, restored

DUMP = Path(__file__).with_name("endings_0004.sql")
THEN = json.loads(DUMP.with_suffix(".json").read_text())
GAMES = THEN["games"]

pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def database_url(backend, new_database, clock):
    clock.time = from_rfc3339(THEN["time"]) + MINUTE
    return migrated(restored(DUMP, backend, new_database))


@pytest.fixture
def people(nobody):
    return [Caller(nobody.http, account) for account in THEN["accounts"]]


@pytest.mark.slow
def test_aborted_games_say_why_a_win_counts_and_the_lobby_has_only_open_games(people, nobody):
    ada, reasons = people[0], {GAMES[name]: name for name in ("cancelled", "resigned", "no_show", "abandoned")}
    assert {game["id"]: game["abort_reason"] for game in ada.every("/v1/me/games", status="aborted")} == reasons
    assert {game: reason for kind, game, reason in ada.news("game", "abort_reason") if kind == "ended"} == reasons
    assert [caller.get("/v1/me/results")["won"] for caller in people] == [seat == THEN["winner"] for seat in range(3)]
    assert [game["id"] for game in nobody.every("/v1/games", status="waiting")] == [GAMES["open"]]


@pytest.mark.slow
def test_a_game_that_waited_in_the_lobby_is_joined_from_there_and_not_by_pairing(nobody):
    (game,), newcomer = nobody.every("/v1/games", status="waiting"), nobody.sign_up()
    assert newcomer.post("/v1/pairings", {"players": len(game["players"])})["id"] != game["id"]
    assert newcomer.post(f"/v1/games/{game['id']}/join")["my_seats"]


@pytest.mark.slow
def test_ages_leave_the_keys_a_declined_rematch_is_offered_again_and_a_vacations_end_is_told(ctx, people, let_pass):
    ada, bo, _ = people
    erased = sql(ctx, "SELECT key FROM idempotency_keys WHERE length(request_hash) = 0")
    assert {key for (key,) in erased} == {stored_key("create"), stored_key("join")}
    assert ada.post("/v1/games", THEN["created_with"], key="create")["id"] == GAMES["open"]
    ada.post(f"/v1/games/{GAMES['no_show']}/rematch")
    assert bo.news("game")[-1] == ("invitation", GAMES["declined"])
    let_pass(14 * DAY)
    assert ("vacation", GAMES["away"], "ran_out") in bo.news("game", "cause")
