import pytest

from mucki.match.times import DAY, MINUTE, SECOND, from_rfc3339
from tests.support.backstage import everything_stored, rigged
from tests.support.playing import table

SLOW = {"seconds_per_turn": 30 * 86400}

pytestmark = pytest.mark.usefixtures("every_game_replays")


def vacations(caller):
    return [item for item in caller.news("game", "cause") if item[0].startswith("vacation")]


def test_everybody_is_told_when_each_seats_days_run_out(ctx, let_pass, ada, bo):
    old = table([ada, bo], clock=SLOW)["id"]
    bo.call("PUT", "/v1/me/vacation")
    let_pass(10 * DAY)
    bo.call("DELETE", "/v1/me/vacation")
    new = table([ada, bo], clock=SLOW)["id"]
    answer = bo.call("PUT", "/v1/me/vacation")
    assert round((from_rfc3339(answer["ends"][new]) - from_rfc3339(answer["ends"][old])) / DAY) == 10
    deadline, told = ada.game({"id": old})["deadline"], len(vacations(ada))

    let_pass(4 * DAY + MINUTE)
    assert vacations(ada)[told:] == [("vacation", old, "ran_out")]
    assert ada.news("seat", "until", "deadline")[-1] == ("vacation", 1, None, deadline)
    let_pass(10 * DAY)
    assert vacations(bo)[told + 1 :] == [("vacation", new, "ran_out"), ("vacation_ended", "", None)]
    assert (bo.get("/v1/me")["vacation_until"], everything_stored(ctx)["vacations"]) == (None, [])


def test_a_vacation_that_would_stop_no_clock_is_refused(ctx, let_pass, ada, bo):
    spent = table([ada, bo], clock=SLOW)
    bo.call("PUT", "/v1/me/vacation")
    let_pass(14 * DAY + SECOND)
    stored = everything_stored(ctx)
    assert bo.refused("PUT", "/v1/me/vacation")["code"] == "no_vacation_left"
    assert everything_stored(ctx) == stored

    fresh = table([ada, bo], clock=SLOW)
    answer = bo.call("PUT", "/v1/me/vacation")
    assert (answer["games"], answer["ends"]) == ([fresh["id"]], {spent["id"]: None, fresh["id"]: answer["until"]})


def test_a_player_who_has_resigned_takes_no_vacation_there(ctx, ada, bo, cy):
    cy.act(rigged(ctx, [ada, bo, cy], dice=(), clock=SLOW), {"type": "resign"})
    assert (cy.call("PUT", "/v1/me/vacation")["games"], vacations(ada)) == ([], [])
