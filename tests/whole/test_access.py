"""Every route against every kind of caller. The table is checked against the route list, so none can be left out."""

import json
import re
from itertools import islice

import pytest

from mucki.base.http.call import SCOPES
from tests.support.apps import ASKED, app_of
from tests.support.backstage import secret_of
from tests.support.playing import HOT_SEAT, table
from tests.support.pushes import Device

AGE = 137
WEBHOOK = {"url": "http://127.0.0.1/never-called"}

SUBSCRIPTION = Device(WEBHOOK["url"]).subscription

EVERYBODY, SIGNED_IN = (200,) * 5, (401, 200, 401, 200, 200)
READER, PLAYER = (404, 404, 200, 200, 200), (401, 404, 401, 403, 200)


def signed_in(status):
    return 401, status, 401, status, status


# endpoint: the body, the scope that it needs, and the statuses for no token and a stranger in a private game, for the
# same in a public game, and for a player. What else a path names is the player's.
# An app's token must get what the player's of that scope gets.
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
    "get_push_key": (None, None, EVERYBODY),
    "subscribe_to_push": (SUBSCRIPTION, "play", signed_in(201)),
    "list_push_subscriptions": (None, "play", SIGNED_IN),
    "delete_push_subscription": (None, "play", (401, 404, 401, 404, 204)),
    "get_oauth_metadata": (None, None, EVERYBODY),
    "ask_for_consent": (None, None, (422,) * 5),
    "authorize_app": (ASKED, "account", signed_in(201)),
    "exchange_code": ({}, None, (400,) * 5),
    "share_game": (None, "play", (*PLAYER[:4], 201)),
    "list_shares": (None, "read", PLAYER),
    "revoke_share": (None, "play", (*PLAYER[:4], 204)),
    "watch_game": (None, None, (404,) * 5),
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
    "get_board_png": (None, None, READER),
    "get_record": (None, None, READER),
    "list_events": (None, None, READER),
    "stream_events": (None, None, READER),
    "list_turns": (None, None, READER),
    "get_legal_actions": (None, None, READER),
    "act": ({"type": "choose_start", "at": "c1"}, "play", PLAYER),
    "play_in_words": ("c1", "play", PLAYER),
    "preview": ({"type": "resign"}, "read", PLAYER),
    "get_hint": (None, "read", PLAYER),
    "decline_game": (None, "play", (*PLAYER[:4], 403)),
    "remove_player": ({"seat": 0}, "play", (*PLAYER[:4], 403)),
    "pair": ({"players": 4}, "play", (401, 201, 401, 200, 200)),
    "list_opponents": (None, "read", SIGNED_IN),
    "get_profile": (None, "read", (401, 404, 401, 404, 200)),
    "list_past_ratings": (None, "read", (401, 404, 401, 404, 200)),
    "get_leaderboard": (None, None, EVERYBODY),
    "list_bots": (None, None, EVERYBODY),
    "list_blocks": (None, "read", SIGNED_IN),
    "block_player": (None, "play", signed_in(204)),
    "unblock_player": (None, "play", signed_in(204)),
    "check_health": (None, None, EVERYBODY),
    "check_readiness": (None, None, EVERYBODY),
    "get_metrics": (None, None, EVERYBODY),
}
# What a share code opens. Anywhere else it gets nobody further than they get without it.
SHARED = {"watch_game", *(name for name, (_, _, statuses) in TABLE.items() if statuses == READER)}
# Files that are the same for everybody.
PAGES = {
    "openapi.as_json",
    "openapi.as_yaml",
    "swagger_ui.show",
    *(f"web.{name}" for name in ("front_end", "file", "current_build", "service_worker", "icon")),
}


def routes(app):
    return {rule.endpoint.split(".")[-1]: rule for rule in app.url_map.iter_rules() if rule.endpoint not in PAGES}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_table_has_every_route(app):
    assert set(routes(app)) == set(TABLE)


def answer_to(caller, rule, body, ids, query=""):
    """The status, the headers and the text. Of a stream, only what it begins with."""
    (method,) = rule.methods - {"HEAD", "OPTIONS"}
    path = re.sub("<(.+?)>", lambda found: ids[found[1]], rule.rule) + query
    if not rule.rule.endswith("stream"):
        response = caller.request(method, path, body)
        return response.status_code, response.headers, response.text
    with caller.http.stream(method, path, headers=caller.headers) as response:
        return response.status_code, response.headers, "".join(islice(response.iter_lines(), 5))


@pytest.mark.long_on("postgresql")
def test_each_caller_gets_only_what_is_theirs_and_no_secret_is_in_an_answer_or_the_log(app, ctx, serve):
    # With no worker, nothing is delivered to the webhooks.
    server = serve(webhooks_allow_private="true", run_worker="off")
    ada, secrets, codes, answers = server.sign_up("Ada"), [], [], []
    waiting = ada.create(seats=[{"kind": "me", "age": AGE}, {"kind": "open"}], visibility="public")

    stranger = server.sign_up("Cy")
    stranger.create(seats=HOT_SEAT)

    def named_by(rule, owner, player):
        """Only what the path needs is made."""
        ids = {"code": waiting["invite"], "mail_id": "x", "game_id": "", "share": "none"}
        ids["account"] = owner.id if "/players" in rule.rule else "0" * 20
        if "game_id" in rule.arguments:
            game = table([ada, owner])
            share = owner.post(f"/v1/games/{game['id']}/shares")
            ids |= {"game_id": game["id"], "share_id": share["id"], "share": share["code"]}
            secrets.append(secret_of(ctx, game))
            codes.append(share["code"])
        if "token_id" in rule.arguments:
            ids["token_id"] = owner.post("/v1/me/tokens")["id"]
        if "/webhooks" in rule.rule:
            webhook = player.post("/v1/me/webhooks", WEBHOOK)
            ids["webhook_id"] = webhook["id"]
            secrets.append(webhook["secret"])
        if "/push-subscriptions" in rule.rule:
            ids["subscription_id"] = player.post("/v1/me/push-subscriptions", SUBSCRIPTION)["id"]
        return ids

    for name, rule in sorted(routes(app).items(), key=lambda route: route[0] == "delete_me"):  # The stranger goes too.
        body, scope, expected = TABLE[name]
        needed, owner = SCOPES.index(scope or "read"), server.sign_up("Bo")
        public = table([ada, owner], visibility="public")
        players = [owner.with_token(owner.post("/v1/me/tokens", {"scope": each})["token"]) for each in SCOPES[:2]]
        players.append(owner)
        apps = [app_of(owner, scope=each) for each in SCOPES[: min(needed + 1, 2)]]
        if name == "export_me":
            owner.post("/v1/me/push-subscriptions", SUBSCRIPTION)
            secrets.append(owner.post("/v1/me/webhooks", WEBHOOK)["secret"])
        secrets += [secret_of(ctx, public), secret_of(ctx, waiting), SUBSCRIPTION["keys"]["auth"]]
        secrets += [caller.account[field] for caller in (ada, owner, stranger) for field in ("token", "recovery_code")]
        secrets += [caller.token for caller in (*players, *apps)]

        for player in (players[needed], *apps[needed:]):
            ids = named_by(rule, owner, player)
            for too_weak in (*players[:needed], *apps[:needed]):
                status, _, text = answer_to(too_weak, rule, body, ids)
                assert (status, json.loads(text)["code"]) == (403, "insufficient_scope"), name
            by_share = answer_to(server.nobody, rule, body, ids, f"?share={ids['share']}")
            assert by_share[0] in ([200] if name in SHARED else [expected[0], 422]), name
            games = (ids, {**ids, "game_id": public["id"]}) if player in players else ()
            calls = [*((caller, each) for each in games for caller in (server.nobody, stranger)), (player, ids)]
            results = [answer_to(caller, rule, body, each) for caller, each in calls]
            assert tuple(status for status, _, _ in results) == expected[-len(calls) :], name
            for _, headers, text in (*results, by_share):
                answers.append(f"{headers}{text}")
                assert not re.search(rf'"age"|:{AGE}[,}}]', text), name

    ada.request("GET", f"/v1/nowhere/{ada.token}?invite={waiting['invite']}", headers={"X-Request-Id": ada.token})
    ada.request("GET", f"/v1/games/{waiting['invite']}")
    everything = "".join(answers) + server.log
    assert [secret for secret in secrets if secret in everything] == []
    assert [code for code in (waiting["invite"], *codes) if code in server.log] == []


@pytest.mark.parametrize("backend", ["sqlite"])
def test_each_request_has_one_log_line_with_its_id_and_is_counted_across_processes(serve):
    server = serve(processes=2)
    ada = server.sign_up()
    ids = [ada.request("GET", "/v1/me", headers={"Connection": "close"}).headers["X-Request-Id"] for _ in range(12)]

    for request_id in ids:
        (line,) = [line for line in server.log.splitlines() if request_id in line]
        assert re.fullmatch(rf"\S+Z INFO id={request_id} GET /v1/me status=200 ms=[\d.]+ account={ada.id}", line)
    assert 'mucki_requests_total{operation="get_me",status="200"} 12.0' in server.http.get("/metrics").text
