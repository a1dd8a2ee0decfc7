"""Every route against every kind of caller. The table is checked against the route list, so none can be left out."""

import json
import re
from itertools import islice

import pytest

from mucki.base.http.call import SCOPES
from tests.support.backstage import secret_of
from tests.support.playing import HOT_SEAT, table

AGE = 137
WEBHOOK = {"url": "http://127.0.0.1/never-called"}

EVERYBODY, SIGNED_IN = (200,) * 5, (401, 200, 401, 200, 200)
READER, PLAYER = (404, 404, 200, 200, 200), (401, 404, 401, 403, 200)


def signed_in(status):
    return 401, status, 401, status, status


# endpoint: the body, the scope that it needs, and the statuses for no token and a stranger in a private game, for the
# same in a public game, and for a player. The token and the webhook in a path are the player's.
TABLE = {
    "sign_up": ({"name": "Di"}, None, (201,) * 5),
    "sign_in": ({"recovery_code": "WRONG"}, None, (401,) * 5),
    "get_me": (None, "read", SIGNED_IN),
    "rename_me": ({"name": "Di"}, "account", SIGNED_IN),
    "delete_me": (None, "account", (401, 204, 401, 401, 204)),
    "get_my_results": (None, "read", SIGNED_IN),
    "export_me": (None, "account", SIGNED_IN),
    "start_vacation": (None, "play", SIGNED_IN),
    "end_vacation": (None, "play", SIGNED_IN),
    "replace_recovery_code": (None, "account", signed_in(201)),
    "create_link_code": ({}, "account", signed_in(201)),
    "create_token": ({}, "account", signed_in(201)),
    "list_tokens": (None, "account", SIGNED_IN),
    "rename_token": ({"name": "Phone"}, "account", (401, 404, 401, 404, 204)),
    "revoke_token": (None, "account", (401, 404, 401, 404, 204)),
    "list_my_events": (None, "read", SIGNED_IN),
    "stream_my_events": (None, "read", SIGNED_IN),
    "create_webhook": (WEBHOOK, "play", signed_in(201)),
    "list_webhooks": (None, "play", SIGNED_IN),
    "delete_webhook": (None, "play", (401, 404, 401, 404, 204)),
    "list_deliveries": (None, "play", (401, 404, 401, 404, 200)),
    "set_email": ({"email": "bo@example.org"}, "account", signed_in(409)),
    "remove_email": (None, "account", signed_in(204)),
    "show_confirmation": (None, None, EVERYBODY),
    "confirm_email": (None, None, (404,) * 5),
    "show_unsubscription": (None, None, EVERYBODY),
    "unsubscribe": (None, None, (404,) * 5),
    "list_my_games": (None, "read", SIGNED_IN),
    "list_my_invitations": (None, "read", SIGNED_IN),
    "list_public_games": (None, None, EVERYBODY),
    "list_boards": (None, None, EVERYBODY),
    "check_board": ({"rows": []}, None, EVERYBODY),
    "create_game": ({}, "play", signed_in(201)),
    "get_invite": (None, None, EVERYBODY),
    "join_game": ({}, "play", (401, 403, 401, 409, 409)),
    "rematch": (None, "play", (*PLAYER[:4], 409)),
    "leave_game": (None, "play", (*PLAYER[:4], 409)),
    "abort_game": (None, "play", (*PLAYER[:4], 409)),
    "cancel_game": (None, "play", (*PLAYER[:4], 403)),
    "replace_invite": (None, "play", (*PLAYER[:4], 403)),
    "add_bot": (None, "play", (*PLAYER[:4], 403)),
    "react": ({"reaction": "wow"}, "play", (*PLAYER[:4], 204)),
    "get_game": (None, None, READER),
    "get_board_text": (None, None, READER),
    "get_board_picture": (None, None, READER),
    "get_record": (None, None, READER),
    "list_events": (None, None, READER),
    "stream_events": (None, None, READER),
    "list_turns": (None, None, READER),
    "get_legal_actions": (None, None, READER),
    "act": ({"type": "choose_start", "at": "c1"}, "play", PLAYER),
    "preview": ({"type": "resign"}, "read", PLAYER),
    "get_hint": (None, "read", PLAYER),
    "check_health": (None, None, EVERYBODY),
    "check_readiness": (None, None, EVERYBODY),
    "get_metrics": (None, None, EVERYBODY),
}
# Files that are the same for everybody.
PAGES = {"openapi.as_json", "openapi.as_yaml", "swagger_ui.show", "web.front_end", "web.icon"}


def routes(app):
    return {rule.endpoint.split(".")[-1]: rule for rule in app.url_map.iter_rules() if rule.endpoint not in PAGES}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_table_has_every_route(app):
    assert set(routes(app)) == set(TABLE)


def answer_to(caller, rule, body, ids):
    """The status, the headers and the text. Of a stream, only what it begins with."""
    (method,) = rule.methods - {"HEAD", "OPTIONS"}
    path = re.sub("<(.+?)>", lambda found: ids[found[1]], rule.rule)
    if not path.endswith("stream"):
        response = caller.request(method, path, body)
        return response.status_code, response.headers, response.text
    with caller.http.stream(method, path, headers=caller.headers) as response:
        return response.status_code, response.headers, "".join(islice(response.iter_lines(), 5))


@pytest.mark.long_on("postgresql")
def test_each_caller_gets_only_what_is_theirs_and_no_secret_is_in_an_answer_or_the_log(app, ctx, serve):
    # With no worker, nothing is delivered to the webhooks.
    server = serve(webhooks_allow_private="true", run_worker="off")
    ada, secrets, answers = server.sign_up("Ada"), [], []
    waiting = ada.create(seats=[{"kind": "me", "age": AGE}, {"kind": "open"}], visibility="public")

    for name, rule in routes(app).items():
        body, scope, expected = TABLE[name]
        player, stranger = server.sign_up("Bo"), server.sign_up("Cy")
        stranger.create(seats=HOT_SEAT)
        private, public = (table([ada, player], visibility=visibility) for visibility in ("private", "public"))
        tokens = [player.post("/v1/me/tokens", {"scope": each}) for each in SCOPES]
        webhook = player.post("/v1/me/webhooks", WEBHOOK)
        ids = {"code": waiting["invite"], "token_id": tokens[2]["id"], "webhook_id": webhook["id"], "mail_id": "x"}
        secrets += [secret_of(ctx, game) for game in (private, public, waiting)]
        secrets += [caller.account[field] for caller in (ada, player, stranger) for field in ("token", "recovery_code")]
        secrets += [webhook["secret"], *(token["token"] for token in tokens)]

        for token in tokens[: SCOPES.index(scope or "read")]:
            status, _, text = answer_to(
                player.with_token(token["token"]), rule, body, {**ids, "game_id": private["id"]}
            )
            assert (status, json.loads(text)["code"]) == (403, "insufficient_scope"), name
        player = player.with_token(tokens[SCOPES.index(scope or "read")]["token"])
        calls = [(caller, game) for game in (private, public) for caller in (server.nobody, stranger)]
        results = [
            answer_to(caller, rule, body, {**ids, "game_id": game["id"]})
            for caller, game in [*calls, (player, private)]
        ]
        assert tuple(status for status, _, _ in results) == expected, name
        for _, headers, text in results:
            answers.append(f"{headers}{text}")
            assert not re.search(rf'"age"|:{AGE}[,}}]', text), name

    ada.request("GET", f"/v1/nowhere/{ada.token}?invite={waiting['invite']}", headers={"X-Request-Id": ada.token})
    ada.request("GET", f"/v1/games/{waiting['invite']}")
    everything = "".join(answers) + server.log
    assert [secret for secret in secrets if secret in everything] == []
    assert waiting["invite"] not in server.log


@pytest.mark.parametrize("backend", ["sqlite"])
def test_each_request_has_one_log_line_with_its_id_and_is_counted_across_processes(serve):
    server = serve(processes=2)
    ada = server.sign_up()
    ids = [ada.request("GET", "/v1/me", headers={"Connection": "close"}).headers["X-Request-Id"] for _ in range(12)]

    for request_id in ids:
        (line,) = [line for line in server.log.splitlines() if request_id in line]
        assert re.fullmatch(rf"\S+Z INFO id={request_id} GET /v1/me status=200 ms=[\d.]+ account={ada.id}", line)
    assert 'mucki_requests_total{operation="get_me",status="200"} 12.0' in server.http.get("/metrics").text
