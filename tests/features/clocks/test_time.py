import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from threading import Barrier

import pytest

from mucki.base.jobs.queue import Job
from mucki.features.clocks import deadlines
from mucki.features.games.checking import check_games
from mucki.match.times import DAY, HOUR, MINUTE, SECOND
from tests.support.backstage import do_chores, everything_stored, rigged
from tests.support.playing import play, table
from tests.support.receivers import Mailbox
from tests.support.servers import eventually

START = {"type": "choose_start", "at": "c1"}
THREE_DAYS = {"seconds_per_turn": 3 * 24 * 3600}


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


@pytest.fixture(autouse=True)
def every_game_replays(ctx):
    yield
    assert [fault for _, fault in check_games(ctx) if fault] == []


def micros(text):
    return int(datetime.fromisoformat(text).timestamp() * SECOND)


def types(caller, game):
    return [event["type"] for event in caller.events(game)]


def finish_turn(callers, game):
    return play(callers, game, until=lambda now: now["turn"]["number"] != game["turn"]["number"])


def confirm_address(caller, address, mailbox, let_pass):
    caller.call("PUT", "/v1/me/email", {"email": address})
    let_pass(SECOND)
    (mail,) = mailbox.take()
    path = re.search(r"https://moles\.example\.org(\S+/confirm)", mail.get_content())[1]
    assert "<form" in caller.request("GET", path).text
    assert not caller.get("/v1/me")["email_confirmed"]
    assert caller.with_token(None).request("POST", path).status_code == 200


def test_three_weeks_with_a_vacation_a_warning_and_a_time_out(ctx, clock, let_pass, mailbox, ada, bo):
    def hours_left():
        return round((micros(ada.game(game)["deadline"]) - clock.time) / HOUR)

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
    assert 0 <= micros(timeout["time"]) - micros(back["deadline"]) < SECOND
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


def test_no_mail_for_a_turn_that_was_played_an_address_not_confirmed_or_after_one_click(let_pass, mailbox, nobody, ada):
    bo = nobody.sign_up("Zoë <b>Bcc: x@example.org")
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    bo.act(table([ada, bo]), START)
    let_pass(HOUR)
    assert [mail["Subject"][:7] for mail in mailbox.take()] == ["Confirm"]

    table([ada, bo])
    let_pass(HOUR)
    (mail,) = mailbox.take()
    assert "Zoë <b>Bcc: x@example.org" in mail.get_content()
    assert (mail.get_content_type(), mail["List-Unsubscribe-Post"]) == ("text/plain", "List-Unsubscribe=One-Click")
    link = mail["List-Unsubscribe"].strip("<>").removeprefix("https://moles.example.org")
    assert nobody.request("POST", link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    table([ada, bo])
    let_pass(HOUR)
    assert (mailbox.take(), bo.get("/v1/me")["email"]) == ([], None)
    for address in ("bo", "a@b\nBcc: c@d", "a@b, c@d", "=?utf-8?q?a?=@b"):
        assert list(bo.refused("PUT", "/v1/me/email", {"email": address})["errors"]) == ["email"]


def test_a_real_server_mails_once_its_mail_server_is_back(serve):
    late = Mailbox()
    server = serve(**late.settings)
    server.sign_up().call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    eventually(lambda: "will be tried again" in server.log)
    with late:
        (mail,) = eventually(late.take)
    assert (mail["To"], mail["From"]) == ("ada@example.org", "mucki@moles.example.org")
    assert "ada@example.org" not in server.log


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


def test_nobody_loses_on_time_because_the_service_was_down(clock, drain, let_pass, ada, bo):
    game = table([ada, bo], clock={"seconds_per_turn": 60})
    drain()
    clock.advance(HOUR)
    drain()
    after = ada.game(game)
    assert (after["version"], round((micros(after["deadline"]) - clock.time) / SECOND)) == (game["version"], 60)
    let_pass(61 * SECOND)
    assert types(ada, game).count("timeout") == 1


def test_a_move_that_races_its_deadline_has_one_outcome(ctx, clock, drain, ada, bo):
    for round_number in range(12):
        game = table([ada, bo], clock={"seconds_per_turn": 2})
        job = Job("deadline", game["id"], bo.id, 0)
        for _ in range(2):
            deadlines.beat(ctx)
            clock.advance(SECOND)
        together = Barrier(2)

        def move(game=game, together=together):
            together.wait()
            return bo.request("POST", f"/v1/games/{game['id']}/actions", START).status_code

        with ThreadPoolExecutor(1) as pool:
            moved = pool.submit(move)
            if round_number == 0:  # So that each outcome is seen at least once.
                deadlines.expire(ctx, job)
            together.wait()
            if round_number == 1:
                moved.result()
            deadlines.expire(ctx, job)
        outcome = (moved.result(), types(ada, game)[3:])
        assert outcome in [(409, ["timeout"]), (200, ["action"])][round_number == 1 : 1 if round_number == 0 else 2]


def test_a_deserted_game_is_not_played_out_by_bots(ctx, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(1,) * 5, clock={"seconds_per_turn": 60})
    let_pass(DAY)
    assert types(ada, game).count("timeout") == 6
    assert (ada.game(game)["status"], ada.events(game)[-1]["cause"]) == ("aborted", "deserted")


def test_a_slow_game_is_never_removed_but_the_others_may_abort_it_after_14_days(ctx, let_pass, ada, bo):
    game, timed = table([ada, bo]), table([ada, bo], clock={"seconds_per_turn": 30 * 24 * 3600})
    path = f"/v1/games/{game['id']}/abort"
    let_pass(14 * DAY - MINUTE)
    assert ada.refused("POST", path)["code"] == "not_abandoned"
    let_pass(2 * MINUTE)
    assert ada.refused("POST", f"/v1/games/{timed['id']}/abort")["code"] == "not_abandoned"
    assert [each["id"] for each in bo.get("/v1/me/games", my_turn="true")["items"]] == [timed["id"], game["id"]]
    let_pass(3650 * DAY)
    do_chores(ctx)
    assert ada.game(game) == game
    assert bo.refused("POST", path)["code"] == "not_abandoned"
    assert ada.post(path)["status"] == "aborted"
