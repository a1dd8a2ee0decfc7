"""The clubs, tournaments, ratings, pairings, shares and analyses of a release open whole, and go on."""

from types import SimpleNamespace

import pytest

from tests.released.conftest import RELEASES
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


def test_every_answer_reads_as_it_did_and_every_key_still_works(school, nobody):
    for asked in school.answers:
        assert holds(getattr(school, asked["who"]).get(asked["path"]), asked["answer"]), asked["path"]
    pia = school.pupils[0]
    assert nobody.post("/v1/sessions", {"recovery_code": pia.account["code"]})["id"] == pia.id
    assert nobody.game(school.games["rated"], share=school.share)["players"][0]["name"] == "Red"
    assert nobody.with_token(school.app_token).get("/v1/me")["id"] == school.fay.id
    assert len(school.hal.every("/v1/me/push-subscriptions")) == 1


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
