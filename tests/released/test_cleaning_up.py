"""What an upgrade plans for the waiting games of a release, and for those that nobody can read."""

import time

import pytest

from mucki.base.db.connect import direct_connection, parse_url
from mucki.match.times import DAY, SECOND, from_rfc3339
from tests.released.test_school import release, school  # noqa: F401
from tests.support.backstage import sql
from tests.support.databases import migrated, restored

pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def database_url(release, then, clock, backend, new_database):  # noqa: F811
    """Both players of one private game have gone, and a word is refused."""
    url, games = restored(release / "database.sql", backend, new_database), then["school"]["games"]
    with direct_connection(parse_url(url)) as connection:
        its = f"game_id = '{games['rated_left']}'"
        connection.exec_driver_sql(f"DELETE FROM memberships WHERE {its}")
        connection.exec_driver_sql(f"UPDATE seats SET account_id = NULL WHERE {its}")
        connection.exec_driver_sql(f"UPDATE games SET creator_id = NULL WHERE id = '{games['rated_left']}'")
        connection.exec_driver_sql("INSERT INTO refused_words VALUES ('slugwort', 'Slugwort')")
    clock.time = max(clock.time, time.time_ns() // 1000)
    return migrated(url)


@pytest.mark.slow
def test_waiting_games_lapse_and_a_game_that_nobody_can_read_is_removed(ctx, nobody, school, clock, let_pass):  # noqa: F811
    public, search = school.hal.game(school.games["public_waiting"]), school.gus.game(school.games["paired_waiting"])
    assert 0 <= from_rfc3339(search["updated_at"]) + 14 * DAY - from_rfc3339(search["lapses_at"]) < SECOND
    assert round((from_rfc3339(public["lapses_at"]) - time.time_ns() // 1000) / DAY) == 14
    assert nobody.refused("POST", "/v1/accounts", {"name": "Old Slugwort"})["status"] == 422
    planned = sql(ctx, "SELECT subject FROM jobs WHERE kind = 'discard'")
    assert planned == [(school.games["rated_left"]["id"],)]

    sql(ctx, "DELETE FROM jobs WHERE kind NOT IN ('lapse', 'discard')")  # The running games may stay as they are.
    let_pass(31 * DAY)
    assert school.hal.game(public)["abort_reason"] == "lapsed"
    assert sql(ctx, f"SELECT 1 FROM games WHERE status = 'waiting' OR id = '{planned[0][0]}'") == []
