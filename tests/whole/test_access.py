"""Every route against every kind of caller. The table is checked against the route list, so none can be left out."""

import json
import re
from itertools import islice

import pytest

from mucki.base.http.call import SCOPES
from tests.support.apps import app_of
from tests.support.backstage import secret_of
from tests.support.clubs import club_of, pupils_of, running, tournament_of
from tests.support.playing import HOT_SEAT, table
from tests.whole.access_table import IN_A_CLUB, SHARED, SUBSCRIPTION, TABLE, WEBHOOK, routes

AGE = 137


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_table_has_every_route(app):
    assert set(routes(app)) == set(TABLE) >= set(IN_A_CLUB)


def answer_to(caller, rule, body, ids, query="", lines=5):
    """The status, the headers and the text. Of a stream, only what it begins with."""
    (method,) = rule.methods - {"HEAD", "OPTIONS"}
    path = re.sub("<(.+?)>", lambda found: ids[found[1]], rule.rule) + query
    if not rule.rule.endswith("stream"):
        response = caller.request(method, path, body)
        return response.status_code, response.headers, response.text
    with caller.http.stream(method, path, headers=caller.headers) as response:
        return response.status_code, response.headers, "".join(islice(response.iter_lines(), lines))


def of_the_club(rule, leader, club, member, pupil):
    """What a path names in a club. Its tournament is between the member and the pupil."""
    ids = {"club_id": club["id"], "account": pupil.id if "/pupils" in rule.rule else member.id}
    if "tournament_id" in rule.arguments:
        begun = "game_id" in rule.arguments
        path = tournament_of(leader, member, club=club["id"], entrants=[pupil.id], system="round_robin", start=begun)
        ids |= {"tournament_id": path.split("/")[-1]} | ({"game_id": running(leader, path)[0]["id"]} if begun else {})
    return ids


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
        ids = {"code": waiting["invite"], "mail_id": "x", "game_id": "", "share": "none", "lesson_id": "dig"}
        ids["proposal_id"] = "0" * 20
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
        if rule.arguments & {"club_id", "tournament_id"}:
            club = club_of(owner, member := server.sign_up("Di"))
            (pupil,) = pupils_of(owner, club, "Pia")
            ids |= of_the_club(rule, owner, club, member, pupil)
            secrets.append(pupil.account["code"])
            codes.append(club["code"])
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
            assert by_share[0] in ([SHARED[name]] if name in SHARED else [expected[0], 422]), name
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


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("settings", [{"rate_limits": False, "webhooks_allow_private": True}])
def test_a_pupil_a_member_a_leader_and_an_outsider_each_get_only_what_is_theirs(app, nobody):
    def new_class():
        leader, member, other, outsider = map(nobody.sign_up, ("Leader", "Member", "Other", "Outsider"))
        club = club_of(leader, member, other)
        pupil, child = pupils_of(leader, club, "Pupil", "Petal")
        pupils_of(outsider, club_of(outsider), "Elsewhere")
        ids = {"game_id": (game := table([other, child]))["id"], "code": outsider.create()["invite"]}
        ids["share_id"] = other.post(f"/v1/games/{game['id']}/shares")["id"]
        ids["token_id"] = other.post("/v1/me/tokens")["id"]
        ids["webhook_id"] = other.post("/v1/me/webhooks", WEBHOOK)["id"]
        ids["subscription_id"] = other.post("/v1/me/push-subscriptions", SUBSCRIPTION)["id"]
        return (
            (pupil, member, leader, outsider),
            ids | {"mail_id": "x", "lesson_id": "dig", "proposal_id": "0" * 20},
            (leader, club, other, child),
        )

    got, expected, setting = {}, {}, None
    for name, rule in routes(app).items():
        (body, _, statuses), (callers, ids, people) = TABLE[name], (setting := setting or new_class())
        ids = ids | of_the_club(rule, *people) | ({"account": people[-1].id} if "/players" in rule.rule else {})
        # The leader comes last of the club, as what they do may be for good.
        answers = {each: answer_to(each, rule, body, ids, lines=0) for each in (*callers[:2], callers[3], callers[2])}
        got[name] = tuple(answers[each][0] for each in callers)
        expected[name] = IN_A_CLUB.get(name) or (*[statuses[3]] * 3, statuses[1])
        assert "Petal" not in answers[callers[3]][2], name
        assert not any(people[1]["code"] in answers[each][2] for each in callers if each is not callers[2]), name
        if "GET" not in rule.methods and min(got[name]) < 300:
            setting = None
    assert got == expected


@pytest.mark.parametrize("backend", ["sqlite"])
def test_each_request_has_one_log_line_with_its_id_and_is_counted_across_processes(serve):
    server = serve(processes=2)
    ada = server.sign_up()
    ids = [ada.request("GET", "/v1/me", headers={"Connection": "close"}).headers["X-Request-Id"] for _ in range(12)]

    for request_id in ids:
        (line,) = [line for line in server.log.splitlines() if request_id in line]
        assert re.fullmatch(rf"\S+Z INFO id={request_id} GET /v1/me status=200 ms=[\d.]+ account={ada.id}", line)
    assert 'mucki_requests_total{operation="get_me",status="200"} 12.0' in server.http.get("/metrics").text
