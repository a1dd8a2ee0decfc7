import pytest

from mucki.base.jobs.queue import Job
from mucki.features.clocks import deadlines
from mucki.match.times import DAY, HOUR, MINUTE, SECOND, from_rfc3339
from tests.support.backstage import everything_stored, rigged, run_periodic_tasks
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import lose, play, table, under_way
from tests.support.receivers import confirm_address
from tests.support.servers import eventually

START = {"type": "choose_start", "at": "c1"}
THREE_DAYS = {"seconds_per_turn": 3 * 24 * 3600}

pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


def types(caller, game):
    return [event["type"] for event in caller.events(game)]


def finish_turn(callers, game):
    return play(callers, game, until=lambda now: now["turn"]["number"] != game["turn"]["number"])


@pytest.mark.slow
def test_three_weeks_with_a_vacation_a_warning_and_a_time_out(ctx, clock, let_pass, mailbox, ada, bo):
    def hours_left():
        return round((from_rfc3339(ada.game(game)["deadline"]) - clock.time) / HOUR)

    def subjects():
        return [mail["Subject"] for mail in mailbox.take()]

    game = rigged(ctx, [ada, bo], dice=(1, 1), clock=THREE_DAYS)
    began = clock.time
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    let_pass(2 * DAY)
    game = finish_turn([ada, bo], game)
    let_pass(9 * MINUTE)
    assert subjects() == []
    let_pass(DAY - 9 * MINUTE)
    assert (subjects(), hours_left()) == (["It is your turn in Mucki Maulwurf"], 48)

    assert bo.call("PUT", "/v1/me/vacation")["games"] == [game["id"]]
    let_pass(12 * DAY)
    bo.call("DELETE", "/v1/me/vacation")
    back = ada.game(game)
    assert (back["version"], hours_left(), subjects()) == (game["version"], 48, [])
    assert round(back["players"][1]["vacation"]["seconds_left"] / 3600) == 48
    assert [bool(item["until"]) for item in ada.every("/v1/me/events") if item["type"] == "vacation"] == [True, False]

    let_pass(31 * HOUR)
    assert subjects() == ["Your time in Mucki Maulwurf is running out"]
    let_pass(18 * HOUR)
    timeout, *stand_in = ada.events(game)[game["version"] :]
    assert (timeout["type"], timeout["seat"], timeout["outcome"]) == ("timeout", 1, "bot")
    assert 0 <= from_rfc3339(timeout["time"]) - from_rfc3339(back["deadline"]) < SECOND
    assert {(event["seat"], event["turn"], event["automatic"]) for event in stand_in} == {(1, 2, True)}

    let_pass(2 * DAY)
    game = finish_turn([ada, bo], ada.game(game))
    let_pass(2 * DAY)
    assert play([ada, bo], game)["end_reason"] == "arrival"
    let_pass(HOUR)
    *_, result = mailbox.take()
    assert (result["Subject"], result["To"]) == ("Your game of Mucki Maulwurf is over", "bo@example.org")
    assert f"https://moles.example.org/#/games/{game['id']}" in result.get_content()
    assert (clock.time - began) // DAY == 21


@pytest.mark.slow
def test_a_vacation_runs_out_also_in_a_game_that_began_during_it_and_short_clocks_have_none(let_pass, ada, bo):
    bo.call("PUT", "/v1/me/vacation")
    let_pass(4 * DAY)
    slow = table([ada, bo], clock={**THREE_DAYS, "on_timeout": "resign"})
    quick = table([ada, bo], clock={"seconds_per_turn": 3600, "on_timeout": "resign"})
    bo.call("PUT", "/v1/me/vacation")
    let_pass(13 * DAY - HOUR)
    assert [ada.game(game)["status"] for game in (slow, quick)] == ["active", "aborted"]
    let_pass(2 * HOUR)
    assert types(ada, slow)[-3:] == ["timeout", "action", "ended"]


@pytest.mark.long_on("sqlite")
def test_a_time_out_happens_unobserved_and_once_with_two_servers(serve, ctx):
    server, _ = serve(), serve()
    ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
    game = table([ada, bo], clock={"seconds_per_turn": 2, "on_timeout": "resign"})
    eventually(lambda: not everything_stored(ctx)["jobs"])
    assert types(ada, game) == ["created", "joined", "started", "timeout", "action", "ended"]
    assert ada.events(game)[3]["time"] >= game["deadline"]


def test_resigning_on_time_gives_the_other_the_game(ctx, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(), clock={"seconds_per_turn": 60, "on_timeout": "resign"})
    let_pass(2 * MINUTE)
    game = ada.game(game)
    assert (game["winner"], game["end_reason"], game["deadline"]) == (1, "resignation", None)


def test_a_player_who_misses_turn_0_aborts_the_game_and_it_says_why(let_pass, ada, bo):
    game = table([ada, bo], clock={"seconds_per_turn": 60, "on_timeout": "resign"})
    let_pass(2 * MINUTE)
    assert ada.game(game)["abort_reason"] == ada.events(game)[-1]["cause"] == "no_show"
    assert ada.news("seat", "abort_reason")[-2:] == [("timeout", 1, None), ("ended", None, "no_show")]
    assert "chose no start in time" in ada.request("GET", f"/v1/games/{game['id']}/board.txt").text


@pytest.mark.slow
def test_a_deserted_game_is_not_played_out_by_bots(ctx, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(1,) * 5, clock={"seconds_per_turn": 60})
    let_pass(DAY)
    assert types(ada, game).count("timeout") == 6
    assert (ada.game(game)["abort_reason"], ada.events(game)[-1]["cause"]) == ("deserted", "deserted")


@pytest.mark.slow
def test_a_slow_game_is_never_removed_but_the_others_may_abort_it_after_14_days(ctx, let_pass, ada, bo):
    game, timed = table([ada, bo]), table([ada, bo], clock={"seconds_per_turn": 30 * 24 * 3600})
    path = f"/v1/games/{game['id']}/abort"
    let_pass(14 * DAY - MINUTE)
    assert (ada.refused("POST", path)["code"], ada.game(game)["can_abort"]) == ("not_abandoned", False)
    let_pass(2 * MINUTE)
    assert ada.refused("POST", f"/v1/games/{timed['id']}/abort")["code"] == "not_abandoned"
    assert [each["id"] for each in bo.get("/v1/me/games", my_turn="true")["items"]] == [timed["id"], game["id"]]
    let_pass(3650 * DAY)
    run_periodic_tasks(ctx)
    assert ada.game(game) == {**game, "can_abort": True}
    translator = ada.with_token(ada.post("/v1/me/tokens", {"scope": "read"})["token"])
    assert [bo.game(game)["can_abort"], translator.game(game)["can_abort"]] == [False, False]
    assert bo.refused("POST", path)["code"] == "not_abandoned"
    assert ada.post(path)["abort_reason"] == "abandoned"
    assert not ada.game(game, version=3)["can_abort"]


@pytest.mark.parametrize(("first", "outcome"), [("move", (200, ["action"])), ("time-out", (409, ["timeout"]))])
def test_of_a_move_and_a_time_out_that_overlap_only_the_first_happens(ctx, clock, background, ada, bo, first, outcome):
    game = table([ada, bo], clock={"seconds_per_turn": 2})
    for _ in range(3):
        deadlines.beat(ctx)
        clock.advance(SECOND)
    rivals = {
        "move": lambda: bo.request("POST", f"/v1/games/{game['id']}/actions", START).status_code,
        "time-out": lambda: deadlines.expire(ctx, Job("deadline", game["id"], bo.id, 0)),
    }
    (second,) = rivals.keys() - {first}

    with held_before_its_commit(ctx, background, rivals[first]) as earlier:
        later = begun(ctx, background, rivals[second])
        assert not later.done()

    results = {first: earlier.result(), second: later.result()}
    assert (results["move"], types(ada, game)[3:]) == outcome


def test_a_third_players_resignation_does_not_restart_the_14_days(let_pass, ada, bo, cy):
    game = under_way([ada, bo, cy], table([ada, bo, cy]))
    let_pass(13 * DAY)
    lose(cy, game)
    assert not bo.game(game)["can_abort"]
    let_pass(DAY + SECOND)
    assert bo.game(game)["can_abort"]
    ada.act(game, {"type": "roll"})
    assert not bo.game(game)["can_abort"]
