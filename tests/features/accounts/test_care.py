"""Tokens, link codes, renaming, results, export and deletion."""

import json

import pytest
from click.testing import CliRunner

from mucki.base.http.problems import Problem
from mucki.cli import main
from mucki.features.accounts import sessions
from mucki.features.accounts.access import authenticate
from mucki.features.games.checking import check_games
from mucki.match.times import MINUTE
from tests.support.backstage import everything_stored, rigged, stored_key
from tests.support.playing import HOT_SEAT, in_phase, play, table

RESIGN = {"type": "resign"}


def test_tokens_are_made_named_listed_and_revoked(ada):
    made = ada.post("/v1/me/tokens", {"name": "Script", "scope": "read"})
    script = ada.with_token(made["token"])
    ada.call("PATCH", "/v1/me/tokens/current", {"name": "Laptop"})
    listed = {(token["name"], token["scope"], token["current"]) for token in ada.every("/v1/me/tokens", limit=1)}
    assert listed == {("Laptop", "account", True), ("Script", "read", False)}
    script.call("DELETE", "/v1/me/tokens/current")
    assert script.refused("GET", "/v1/me")["status"] == 401
    assert len(ada.every("/v1/me/tokens")) == 1


def test_a_link_code_works_once_for_ten_minutes_and_gives_only_its_scope(clock, nobody, ada):
    code, late = (ada.post("/v1/me/link-codes", {"scope": "play"})["code"] for _ in range(2))
    clock.advance(9 * MINUTE)
    session = nobody.post("/v1/sessions", {"link_code": code.lower().replace("-", " ")})
    assert (session["id"], session["scope"]) == (ada.id, "play")
    assert ada.with_token(session["token"]).refused("POST", "/v1/me/link-codes")["code"] == "insufficient_scope"
    assert nobody.refused("POST", "/v1/sessions", {"link_code": code})["status"] == 401
    clock.advance(2 * MINUTE)
    assert nobody.refused("POST", "/v1/sessions", {"link_code": late})["status"] == 401


def test_a_link_code_goes_with_the_token_that_made_it(nobody, ada):
    lost = ada.post("/v1/me/tokens", {"scope": "account"})
    theirs, own = (caller.post("/v1/me/link-codes")["code"] for caller in (ada.with_token(lost["token"]), ada))
    ada.call("DELETE", f"/v1/me/tokens/{lost['id']}")
    assert nobody.refused("POST", "/v1/sessions", {"link_code": theirs})["status"] == 401
    assert nobody.post("/v1/sessions", {"link_code": own})["id"] == ada.id


@pytest.mark.parametrize("make", [sessions.create_link_code, sessions.create_token])
def test_a_token_that_is_revoked_after_it_was_checked_makes_nothing(ctx, ada, make):
    checked = authenticate(ctx, ada.token)
    ada.call("DELETE", "/v1/me/tokens/current")
    with pytest.raises(Problem, match="revoked"):
        ctx.write(lambda ctx: make(ctx, checked, None, "play"))


def test_a_new_recovery_code_replaces_the_old(nobody, ada):
    assert nobody.post("/v1/sessions", ada.post("/v1/me/recovery-code"))["id"] == ada.id
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": ada.account["recovery_code"]})["status"] == 401


def test_a_new_name_shows_on_seats_without_their_own(ada):
    game = ada.create(seats=[{"kind": "me"}, {"kind": "me", "name": "Emil"}])
    assert ada.call("PATCH", "/v1/me", {"name": "Adele"})["name"] == "Adele"
    assert [player["name"] for player in ada.game(game)["players"]] == ["Adele", "Emil"]


def test_results_count_finished_games_against_others(ctx, ada, bo):
    for loser in (ada, bo, bo):
        loser.act(rigged(ctx, [ada, bo], dice=()), RESIGN)
    ada.act(table([ada, bo]), RESIGN)
    ada.act(play([ada, ada], ada.create(seats=HOT_SEAT), in_phase("roll")), {**RESIGN, "seat": 0})
    assert ada.get("/v1/me/results") == {"won": 2, "lost": 1, "undecided": 0}
    assert bo.get("/v1/me/results") == {"won": 1, "lost": 2, "undecided": 0}


@pytest.mark.slow
def test_the_export_has_every_game_with_its_events_and_the_feed(ada, bo):
    games = [table([ada, bo]), *(ada.create() for _ in range(21))]
    export = ada.get("/v1/me/export")
    assert export["account"] == ada.get("/v1/me")
    assert export["feed"] == ada.every("/v1/me/events")
    assert export["games"] == [{"game": ada.game(game), "events": ada.events(game)} for game in reversed(games)]


def test_the_export_has_what_the_account_said_on_sitting_down_until_the_start_erases_it(ada, bo, cy):
    game = ada.create(seats=[{"kind": "me", "age": 7, "seen_mole": True, "entropy": "x"}, *[{"kind": "open"}] * 2])
    bo.join(game, age=9)
    assert ada.get("/v1/me/export")["seats"] == [
        {"game": game["id"], "seat": 0, "age": 7, "seen_mole": True, "entropy": "x", "starts": []}
    ]
    cy.join(game)
    assert ada.get("/v1/me/export")["seats"] == []


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{"smtp_url": "smtp://127.0.0.1:9", "webhooks_allow_private": True}])
def test_deleting_an_account_resigns_its_games_and_leaves_nothing_of_it_but_its_seats(ctx, nobody, bo, cy):
    gone = nobody.sign_up("Rumpelstiltskin")
    named = [{"kind": "me", "seen_mole": True, "name": "Own seat name"}, {"kind": "open"}]
    over = bo.act(rigged(ctx, [gone, bo], dice=(), seats=named), RESIGN)
    duel = rigged(ctx, [gone, bo], dice=(), seats=named, clock={"seconds_per_turn": 86400})
    trio = rigged(ctx, [gone, bo, cy], dice=())
    waiting = bo.join(gone.create(seats=[*named, {"kind": "open"}]))
    kept = bo.post(f"/v1/games/{over['id']}/rematch")
    gone.call("PUT", "/v1/me/email", {"email": "its.address@example.org"})
    gone.post("/v1/me/webhooks", {"url": "http://127.0.0.1/its-webhook"})
    gone.post("/v1/me/link-codes", {"name": "Its tablet"})
    gone.call("PATCH", "/v1/me/tokens/current", {"name": "Its laptop"})
    gone.call("PUT", "/v1/me/vacation")
    play([gone, gone], gone.post("/v1/games", {"seats": HOT_SEAT}, key="Its key"), in_phase("roll"))
    gone.create(seats=[{"kind": "bot"}] * 2)
    traces = [gone.id, "Rumpel", "Own seat name", "its.address", "its-webhook", "Its tablet", "Its laptop"]
    traces.append(stored_key("Its key"))
    assert [trace for trace in traces if trace not in str(everything_stored(ctx))] == []

    gone.call("DELETE", "/v1/me")

    assert gone.refused("GET", "/v1/me")["status"] == 401
    stored = everything_stored(ctx)
    assert [trace for trace in traces if trace in str(stored)] == []
    assert stored["deliveries"] == []
    for game in (over, duel, trio):
        for version in (1, bo.game(game)["version"]):
            seat = bo.game(game, version=version)["players"][0]
            assert (seat["kind"], seat["name"], seat["account"]) == ("human", None, None)
    assert (bo.game(duel)["winner"], bo.game(waiting)["creator"]) == (1, bo.id)
    assert bo.game(kept)["abort_reason"] == "declined"
    assert play([None, bo, cy], bo.game(trio))["end_reason"] == "arrival"
    assert [fault for _, fault in check_games(ctx) if fault] == []


def test_the_operator_exports_and_deletes_an_account(database_url, ada):
    runner = CliRunner(env={"MUCKI_DATABASE_URL": database_url})
    game = ada.create()
    assert json.loads(runner.invoke(main, ["accounts", "export", ada.id]).output)["games"][0]["game"] == game
    assert runner.invoke(main, ["accounts", "delete", "Ada"], input="n\n").exit_code == 1
    assert ada.get("/v1/me")["id"] == ada.id
    assert runner.invoke(main, ["accounts", "delete", "Ada", "--yes"]).exit_code == 0
    assert ada.refused("GET", "/v1/me")["status"] == 401
