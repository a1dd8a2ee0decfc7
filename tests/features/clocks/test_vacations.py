from itertools import count

import pytest

from mucki.base.errors import Outage
from mucki.features.clocks import vacations as service
from mucki.match.times import DAY, MINUTE, SECOND, from_rfc3339
from tests.support.backstage import everything_stored, rigged
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import table

SLOW = {"seconds_per_turn": 30 * 86400}

pytestmark = pytest.mark.usefixtures("every_game_replays")


def vacations(caller):
    return [item for item in caller.news("game", "cause") if item[0].startswith("vacation")]


@pytest.mark.slow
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
    assert vacations(bo)[told + 1 :] == [("vacation", new, "ran_out"), ("vacation_ended", None, None)]
    assert (bo.get("/v1/me")["vacation_until"], everything_stored(ctx)["vacations"]) == (None, [])


@pytest.mark.slow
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


@pytest.mark.slow
def test_many_games_are_changed_a_few_at_a_time_and_a_job_finishes_what_was_cut_short(monkeypatch, drain, ada, bo):
    games, save, saved = [table([ada, bo], clock=SLOW) for _ in range(6)], service._save, count(1)

    def failing_at_the_sixth(*arguments):
        if next(saved) == 6:
            raise Outage("gone")
        return save(*arguments)

    def away_in():
        return [bool(ada.game(game)["players"][1]["vacation"]["until"]) for game in games]

    monkeypatch.setattr(service, "_save", failing_at_the_sixth)
    assert (bo.refused("PUT", "/v1/me/vacation")["status"], away_in()) == (503, [True] * 4 + [False] * 2)
    drain()
    assert (away_in(), len(vacations(ada))) == ([True] * 6, 6)


def test_a_game_that_starts_just_as_the_vacation_does_is_part_of_it(ctx, background, ada, bo):
    game = ada.create(clock=SLOW)
    with held_before_its_commit(ctx, background, lambda: ada.post(f"/v1/games/{game['id']}/bots")):
        vacation = begun(ctx, background, lambda: ada.call("PUT", "/v1/me/vacation"))
    assert vacation.result()["games"] == [game["id"]]
