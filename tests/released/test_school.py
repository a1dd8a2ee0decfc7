"""The clubs, tournaments, ratings, pairings, shares and analyses of a release open whole, and go on."""

from types import SimpleNamespace

import pytest

from mucki.match.times import DAY
from tests.released.conftest import RELEASES
from tests.support.backstage import sql
from tests.support.callers import Caller, holds
from tests.support.clubs import decide, running


@pytest.fixture(params=[each for each in RELEASES if each.name != "67d3680"], ids=lambda folder: folder.name)
def release(request):
    """The first release had none of these."""
    return request.param


@pytest.fixture
def school(nobody, then):
    facts = then["school"]
    people = {name: Caller(nobody.http, account) for name, account in facts["accounts"].items()}
    pupils = [Caller(nobody.http, account) for account in facts["pupils"]]
    games = {name: {"id": game_id} for name, game_id in facts["games"].items()}
    return SimpleNamespace(**facts | people | {"pupils": pupils, "games": games})


@pytest.mark.slow
def test_every_answer_reads_as_it_did_and_every_key_still_works(ctx, school, nobody):
    for asked in school.answers:
        assert holds(getattr(school, asked["who"]).get(asked["path"]), asked["answer"]), asked["path"]
    pia = school.pupils[0]
    assert nobody.post("/v1/sessions", {"recovery_code": pia.account["code"]})["id"] == pia.id
    assert nobody.game(school.games["rated"], share=school.share)["players"][0]["name"] == "Red"
    assert nobody.with_token(school.app_token).get("/v1/me")["id"] == school.fay.id
    assert len(school.hal.every("/v1/me/push-subscriptions")) == 1
    assert sql(ctx, "SELECT types FROM webhooks WHERE kind = 'push'")[0].types.endswith(",proposal_ended,pause_ended")


@pytest.mark.slow
def test_tournaments_play_on_to_their_end(school, drain):
    teacher, everybody = school.teacher, [*school.pupils, school.eve, school.fay]
    teacher.post(f"{school.tournaments['waiting']}/start")
    for name, rounds, points in (
        ("running_swiss", 3, 9),
        ("running_round_robin", 3, 3),
        ("too_many_rounds", 1, 1),
        ("waiting", 1, 1),
    ):
        path = school.tournaments[name]
        while games := running(teacher, path):
            for game in games:
                decide(game, everybody)
            drain()
        assert holds(teacher.get(path), {"status": "finished", "round": rounds}), name
        assert sum(place["points"] for place in teacher.every(f"{path}/standings")) == points, name


@pytest.mark.slow
def test_a_swiss_announces_no_more_rounds_than_its_entrants_can_play(school):
    assert school.teacher.get(school.tournaments["too_many_rounds"])["rounds"] == 1


@pytest.mark.slow
def test_a_rating_from_one_opponent_keeps_its_value_and_leaves_the_leaderboard(school, nobody):
    (history,) = [asked["answer"] for asked in school.answers if asked["path"].endswith("/ratings")]
    assert school.eve.get("/v1/me")["rating"] == {
        "value": history["items"][0]["value"],
        "games": 20,
        "provisional": True,
    }
    assert nobody.every("/v1/leaderboard") == []


@pytest.mark.slow
def test_abandoning_a_rated_game_without_a_clock_is_a_resignation_and_its_rematch_has_a_clock(school, clock):
    path = f"/v1/games/{school.games['rated_running']['id']}"
    clock.advance(15 * DAY)
    game = school.fay.post(f"{path}/abort")
    assert (game["clock"], game["status"], game["winner"]) == (None, "finished", 1)
    assert game["players"][0]["rating_change"] < 0 < game["players"][1]["rating_change"]
    assert school.fay.post(f"{path}/rematch")["clock"]["seconds_per_turn"] == 3 * 24 * 3600


@pytest.mark.slow
def test_pairings_are_hidden_and_those_that_wait_are_still_filled(school, nobody):
    for name in ("paired", "paired_rematch", "paired_waiting", "paired_rated_waiting"):
        assert nobody.refused("GET", f"/v1/games/{school.games[name]['id']}")["status"] == 404, name
    assert school.games["public_waiting"]["id"] in [game["id"] for game in nobody.every("/v1/games")]
    assert school.gus.game(school.games["paired_waiting"])["invite"] is None
    assert school.hal.post("/v1/pairings", {"players": 3})["id"] == school.games["paired_waiting"]["id"]
    rated = school.hal.post("/v1/pairings", {"rated": True})
    assert (rated["id"], bool(rated["deadline"])) == (school.games["paired_rated_waiting"]["id"], True)
    assert school.eve.post("/v1/pairings")["status"] == "waiting"
