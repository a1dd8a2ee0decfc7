"""What nobody can read any more is removed, and no game that a person played and can still see."""

import pytest

from mucki.base.jobs.queue import Job
from mucki.features.games.checking import check_games
from mucki.features.games.discarding import DISCARD
from mucki.match.times import DAY, HOUR
from tests.support import worst_case
from tests.support.backstage import everything_stored, sql
from tests.support.clubs import club_of, decide, pupils_of, running, tournament_of
from tests.support.playing import HOT_SEAT, finished, lose

pytestmark = pytest.mark.usefixtures("every_game_replays")


def stored_games(ctx):
    return {game_id for (game_id,) in sql(ctx, "SELECT id FROM games")}


def test_a_private_game_goes_with_the_last_of_its_players(ctx, ada, bo, let_pass):
    game = finished(ada, bo, rated=True)
    ada.post(f"/v1/games/{game['id']}/shares"), ada.post(f"/v1/games/{game['id']}/rematch")
    ada.request("GET", f"/v1/games/{game['id']}/analysis")
    ada.create(seats=[{"kind": "me"}, {"kind": "bot", "level": "easy"}])
    ada.call("DELETE", "/v1/me")
    let_pass(800 * DAY)
    assert (bo.game(game)["winner"], len(stored_games(ctx))) == (0, 2)
    bo.call("DELETE", "/v1/me")
    let_pass(2 * HOUR)
    left = {name for name, rows in everything_stored(ctx).items() if rows}
    assert left <= {"decisions", "heartbeat", "outages"}


def test_a_search_that_came_to_nothing_is_removed_after_30_days(ctx, ada, let_pass):
    cancelled = ada.post("/v1/pairings")
    ada.post(f"/v1/games/{cancelled['id']}/cancel")
    lapsing = ada.post("/v1/pairings")
    let_pass(29 * DAY)
    assert ada.game(cancelled)["abort_reason"] == "cancelled"
    let_pass(2 * DAY)
    assert ada.refused("GET", f"/v1/games/{cancelled['id']}")["status"] == 404
    assert [game["id"] for game in ada.every("/v1/me/games")] == [lapsing["id"]]
    let_pass(14 * DAY)
    assert stored_games(ctx) == set()
    told = [(item["text"], item["state"]) for item in ada.every("/v1/me/events", include="text,state")]
    assert (told.count(("A game has left your list.", None)), told.count(("The game is over.", None))) == (2, 2)


@pytest.mark.slow
def test_every_other_game_that_somebody_can_read_stays(ctx, nobody, ada, bo, cy, let_pass):
    di, ed = nobody.sign_up("Di"), nobody.sign_up("Ed")
    public, never_begun = finished(di, ed, visibility="public"), di.create(visibility="public")
    ada.post("/v1/pairings")
    paired = lose(bo, bo.post("/v1/pairings"))
    cancelled, lapsed = ada.post(f"/v1/games/{ada.create()['id']}/cancel"), ada.create()
    club = club_of(cy, di, ed)
    of_the_club, cup = finished(di, ed), tournament_of(ada, di, ed)
    of_the_cup = decide(running(ada, cup)[0], [di, ed])
    for gone in (di, ed):
        gone.call("DELETE", "/v1/me")
    let_pass(800 * DAY)
    for translator, game in ((nobody, public), (ada, paired), (ada, cancelled), (ada, lapsed), (ada, of_the_cup)):
        assert len(translator.events(game)) == translator.game(game)["version"]
    assert cy.game(of_the_club)["status"] == "finished"
    assert never_begun["id"] not in stored_games(ctx)

    cy.call("DELETE", club["path"]), ada.call("DELETE", "/v1/me")
    let_pass(8 * DAY)
    assert stored_games(ctx) == {public["id"], paired["id"]}


@pytest.mark.slow
def test_a_closed_clubs_games_go_with_its_pupils(ctx, ada, let_pass):
    club = club_of(ada)
    pupils = pupils_of(ada, club, "Pia", "Pat")
    finished(*pupils), tournament_of(ada, club=club["id"], entrants=[pupil.id for pupil in pupils])
    ada.call("DELETE", club["path"])
    let_pass(2 * HOUR)
    assert stored_games(ctx) == set()


def test_a_rematch_can_be_offered_again_after_the_first_offer_was_removed(ctx, ada, bo, let_pass):
    rematch = f"/v1/games/{finished(ada, bo)['id']}/rematch"
    offer = ada.post(rematch)
    bo.post(f"/v1/games/{offer['id']}/decline"), ada.call("DELETE", "/v1/me")
    let_pass(2 * HOUR)
    assert offer["id"] not in stored_games(ctx)
    assert bo.post(rematch)["status"] == "waiting"


def test_a_long_game_is_removed_in_several_writes_and_is_no_fault_meanwhile(ctx, ada):
    game = ada.create(seats=HOT_SEAT, options={"variant": "junior"})
    ctx.write(lambda ctx: worst_case.play_until_turn(ctx, game["id"], 150))
    ada.call("DELETE", "/v1/me")
    job, writes = Job(DISCARD.name, game["id"], "all", 0), 1
    while DISCARD.run(ctx, job) is not None:
        assert list(check_games(ctx)) == [(game["id"], None)]
        writes += 1
    assert (writes > 2, stored_games(ctx), sql(ctx, "SELECT * FROM events")) == (True, set(), [])
