"""Stored games keep opening: a release's database opens whole and plays on, and its record verifies."""

from collections import Counter, defaultdict
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from mucki.cli import main
from mucki.features.operating.service import find_account
from mucki.match.times import DAY, HOUR, SECOND
from tests.support.backstage import sql
from tests.support.callers import Caller, holds
from tests.support.playing import play
from tests.support.receivers import unsubscribe_path


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


@pytest.fixture
def people(nobody, then):
    return SimpleNamespace(**{name: Caller(nobody.http, account) for name, account in then["accounts"].items()})


@pytest.fixture
def games(then):
    return {name: {"id": game_id} for name, game_id in then["games"].items()}


@pytest.mark.slow
def test_every_answer_reads_as_it_did(then, people):
    for asked in then["answers"]:
        if asked["path"].startswith("/v1/games?"):  # Pairings have become private.
            paired = then.get("school", {}).get("games", {}).get("paired")
            asked["answer"]["items"] = [game for game in asked["answer"]["items"] if game["id"] != paired]
        assert holds(getattr(people, asked["who"]).get(asked["path"]), asked["answer"]), asked["path"]


@pytest.mark.slow
def test_the_games_that_had_ended_are_listed_by_their_end(people):
    over = people.ada.every("/v1/me/games", status="finished,aborted")
    ended = people.ada.every("/v1/me/games", ended=True)
    assert len(over) > 1
    assert ended == sorted(over, key=lambda game: (game["updated_at"], game["id"]), reverse=True)


@pytest.mark.slow
def test_every_way_in_still_works_and_the_deleted_account_stays_out(then, people, nobody):
    ada = people.ada
    for code in ({"recovery_code": ada.account["recovery_code"]}, {"link_code": then["link_code"]}):
        assert nobody.post("/v1/sessions", code)["id"] == ada.id
    assert ada.with_token(then["read_token"]).get("/v1/me")["scope"] == "read"
    assert Caller(nobody.http, then["deleted"]).refused("GET", "/v1/me")["status"] == 401
    nobody.request("POST", urlsplit(then["unsubscribe"]).path)
    assert not ada.get("/v1/me")["email_notices"]


@pytest.mark.slow
def test_a_stored_address_signs_in_only_once_it_is_confirmed_again(ctx, people, nobody, let_pass, mailbox):
    def sign_in_mails():
        nobody.post("/v1/sign-in-mails", {"email": "ada@example.org"})
        let_pass(SECOND)
        return [mail for mail in mailbox.take() if mail["Subject"].startswith("Sign in")]

    sql(ctx, "DELETE FROM jobs")
    assert find_account(ctx, "ada@example.org").id == people.ada.id
    assert sign_in_mails() == []
    people.ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    let_pass(SECOND)
    nobody.request("POST", unsubscribe_path(*mailbox.take()).replace("unsubscribe", "confirm"))
    assert len(sign_in_mails()) == 1


@pytest.mark.slow
def test_a_request_from_before_the_upgrade_is_not_done_again(then, people):
    for sent in then["keys"]:
        again = getattr(people, sent["who"]).request("POST", sent["path"], sent["body"], key=sent["key"])
        assert again.headers.get("Idempotent-Replayed") == "true", again.text
        assert holds(again.json(), {key: sent["answer"][key] for key in ("id", "events") if key in sent["answer"]})


@pytest.mark.slow
def test_every_unfinished_game_plays_on_and_the_feeds_go_on(people, games, drain):
    ada, bo = people.ada, people.bo
    by_account = {caller.id: caller for caller in vars(people).values()}
    assert bo.join(ada.game(games["waiting"]))["starter"] == 0  # By the age that was stored.
    assert bo.post(f"/v1/games/{games['finished']['id']}/rematch")["id"] == games["rematch"]["id"]
    drain()
    assert ada.game(games.pop("bot_on_turn"))["my_turn"]

    running = [game for game in map(ada.game, games.values()) if game["status"] == "active"]
    assert len(running) == len(games) - 3
    for game in running:
        callers = [by_account.get(player["account"]) for player in game["players"]]
        later = play(callers, game, until=lambda now, game=game: now["version"] >= game["version"] + 8)
        assert later["version"] > game["version"]
    assert play([ada, bo], ada.game(games["place_tunnel"]))["end_reason"] == "arrival"
    feed = ada.every("/v1/me/events", limit=500)
    assert [item["seq"] for item in feed] == list(range(1, len(feed) + 1))
    assert (feed[-1]["type"], feed[-1]["game"]) == ("ended", games["place_tunnel"]["id"])


@pytest.mark.slow
def test_clocks_vacations_mails_and_webhooks_run_on(then, people, games, let_pass, mailbox):
    ada, cy = people.ada, people.cy
    deliveries = f"/v1/me/webhooks/{then['webhook']['id']}/deliveries"
    pending = [delivery["id"] for delivery in cy.every(deliveries) if delivery["status"] == "pending"]
    let_pass(HOUR)
    assert {delivery["id"] for delivery in cy.every(deliveries) if delivery["attempts"] > 1} == set(pending) != set()
    assert "It is your turn in Mucki Maulwurf" in {mail["Subject"] for mail in mailbox.take()}
    cy.post(f"/v1/games/{games['clock']['id']}/reactions", {"reaction": "wow"})
    assert cy.every(deliveries)[0]["feed_seq"] == cy.get("/v1/me/games")["feed_seq"]
    cy.call("DELETE", f"/v1/me/webhooks/{then['webhook']['id']}")

    let_pass(3 * DAY)
    timeouts = [any(event["type"] == "timeout" for event in ada.events(games[name])) for name in ("clock", "vacation")]
    assert timeouts == [True, False]


@pytest.mark.slow
def test_old_games_make_opponents_and_an_old_invitation_lapses(then, people, games, ctx, let_pass):
    for caller in vars(people).values():
        expected = defaultdict(Counter)
        for game in caller.every("/v1/me/games", status="finished"):
            for other in {player["account"] for player in game["players"]} - {caller.id, None}:
                winner = game["players"][game["winner"]]["account"]
                expected[other].update(games=1, won=winner == caller.id, lost=winner == other)
        shown = {each.pop("id"): each for each in caller.every("/v1/me/opponents")}
        assert (shown.keys(), holds(shown, expected)) == (expected.keys(), True)
    assert people.bo.id in [each["id"] for each in people.ada.every("/v1/me/opponents")]

    # The first release had no such job. The migration counts its 14 days by the real clock.
    ((due,),) = sql(ctx, f"SELECT due_at FROM jobs WHERE kind = 'lapse' AND subject = '{games['rematch']['id']}'")
    assert due > (ctx.now() if "school" in then else then["upgraded_at"]) - 600 * SECOND + 14 * DAY
    sql(ctx, "DELETE FROM jobs WHERE kind <> 'lapse'")
    let_pass(max(due - ctx.now(), 0) + HOUR)
    assert people.ada.game(games["rematch"])["abort_reason"] == "lapsed"


def test_the_record_verifies(release):
    result = CliRunner().invoke(main, ["verify", str(release / "record.json")])
    assert (result.exit_code, result.output[:9]) == (0, "All holds")
