"""Every route against every kind of caller. The table is checked against the route list, so none can be left out."""

import re

import pytest

from tests.support.backstage import secret_of
from tests.support.playing import table

AGE = 137
RESIGN = {"type": "resign"}

# endpoint: the body, then the status for no token and a stranger in a private game, the same in a public game,
# and for a player.
TABLE = {
    "sign_up": ({"name": "Di"}, 201, 201, 201, 201, 201),
    "sign_in": ({"recovery_code": "WRONG"}, 401, 401, 401, 401, 401),
    "get_me": (None, 401, 200, 401, 200, 200),
    "list_my_games": (None, 401, 200, 401, 200, 200),
    "list_boards": (None, 200, 200, 200, 200, 200),
    "create_game": ({}, 401, 201, 401, 201, 201),
    "get_invite": (None, 200, 200, 200, 200, 200),
    "join_game": ({}, 401, 403, 401, 409, 409),
    "get_game": (None, 404, 404, 200, 200, 200),
    "get_board_text": (None, 404, 404, 200, 200, 200),
    "list_events": (None, 404, 404, 200, 200, 200),
    "list_turns": (None, 404, 404, 200, 200, 200),
    "get_legal_actions": (None, 404, 404, 200, 200, 200),
    "act": ({"type": "choose_start", "at": "c1"}, 401, 404, 401, 403, 200),
    "preview": (RESIGN, 401, 404, 401, 403, 200),
    "get_hint": (None, 401, 404, 401, 403, 200),
    "check_health": (None, 200, 200, 200, 200, 200),
    "check_readiness": (None, 200, 200, 200, 200, 200),
    "get_metrics": (None, 200, 200, 200, 200, 200),
}
# Files that are the same for everybody.
PAGES = {"openapi.as_json", "openapi.as_yaml", "swagger_ui.show"}


def routes(app):
    return {rule.endpoint.split(".")[-1]: rule for rule in app.url_map.iter_rules() if rule.endpoint not in PAGES}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_table_has_every_route(app):
    assert set(routes(app)) == set(TABLE)


def test_each_caller_gets_only_what_is_theirs_and_no_secret_is_in_an_answer_or_the_log(app, services, server):
    ada, secrets, answers = server.sign_up("Ada"), [], []
    waiting = ada.create(seats=[{"kind": "me", "age": AGE}, {"kind": "open"}])

    for name, rule in routes(app).items():
        body, *expected = TABLE[name]
        (method,) = rule.methods - {"HEAD", "OPTIONS"}
        player, stranger = server.sign_up("Bo"), server.sign_up("Cy")
        private, public = (table([ada, player], visibility=visibility) for visibility in ("private", "public"))
        secrets += [secret_of(services, game) for game in (private, public, waiting)]
        secrets += [caller.account[field] for caller in (ada, player, stranger) for field in ("token", "recovery_code")]
        calls = [(caller, game) for game in (private, public) for caller in (server.nobody, stranger)]

        statuses = []
        for caller, game in [*calls, (player, private)]:
            path = rule.rule.replace("<game_id>", game["id"]).replace("<code>", waiting["invite"])
            response = caller.request(method, path, body)
            statuses.append(response.status_code)
            answers.append(f"{response.headers}{response.text}")
            assert name == "get_metrics" or not re.search(rf'"age"|\b{AGE}\b(?!Z)', response.text), name
        assert statuses == expected, name

    ada.request("GET", f"/v1/nowhere/{ada.token}?invite={waiting['invite']}", headers={"X-Request-Id": ada.token})
    ada.request("GET", f"/v1/games/{waiting['invite']}")
    everything = "".join(answers) + server.log
    assert [secret for secret in secrets if secret in everything] == []
    assert waiting["invite"] not in server.log


@pytest.mark.parametrize("backend", ["sqlite"])
def test_each_request_has_one_log_line_with_its_id_and_is_counted_across_workers(serve):
    server = serve(workers=2)
    ada = server.sign_up()
    ids = [ada.request("GET", "/v1/me", headers={"Connection": "close"}).headers["X-Request-Id"] for _ in range(12)]

    for request_id in ids:
        (line,) = [line for line in server.log.splitlines() if request_id in line]
        assert re.fullmatch(rf"\S+Z INFO id={request_id} GET /v1/me status=200 ms=[\d.]+ account={ada.id}", line)
    assert 'mucki_requests_total{operation="get_me",status="200"} 12.0' in server.http.get("/metrics").text
