import json
from urllib.parse import parse_qs, urlsplit

import pytest

from mucki.features.accounts import sessions
from mucki.features.oauth.redirects import destination_of
from mucki.features.oauth.service import CODE_LIFE
from mucki.match.times import DAY, SECOND
from tests.support.apps import ASKED, VERIFIER, app_of, code_from, exchange
from tests.support.backstage import everything_stored, run_periodic_tasks, sql
from tests.support.pushes import Device

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def is_alive(caller, answer):
    return caller.with_token(answer.json()["access_token"]).request("GET", "/v1/me").is_success


@pytest.mark.parametrize(
    ("uri", "called"),
    [
        ("https://Moles.example.org:443/a?b=c", ("site", "https://moles.example.org")),
        ("http://127.0.0.1:5000/", ("loopback", "http://127.0.0.1:5000")),
        ("http://[::1]:5000", ("loopback", "http://[::1]:5000")),
        ("http://localhost/", ("loopback", "http://localhost")),
        ("org.example.moles:/back", ("app", "org.example.moles:")),
        ("Com.Example.my-moles2://back", ("app", "com.example.my-moles2:")),
        *(
            (uri, None)
            for uri in (
                *("http://moles.example.org/", "http://127.0.0.1.example.org/", "http://localhost@example.org/"),
                *("https://good.example@bad.example/", r"https://bad.example\.good.example/", "https://%62ad.example/"),
                *("https://moles.example.org/#", "https:///x", "https:example.org", "https://a:99999/", "https://[x/"),
                *("JavaScript:alert(1)", "java\tscript:alert(1)", "data:text/html,x", "file:///x", "intent://x"),
                *("whatsapp://send", "shortcuts://run-shortcut", "moles://back", "web+a.b:/x", "ms-a.b:/x"),
                *("microsoft.windows.camera:/x", "com.apple.tv://x", "com.android.settings:/x"),
                *("localhost:9000/back", "example.org:9000/back"),
                *("https://moles.example.org/?iss=https://bad.example", "https://moles.example.org/?a=b&%69ss="),
                *("googlechrome://bad.example", "//example.org", "/back", "https://m\u00f6les.example/", "moles"),
            )
        ),
    ],
)
def test_where_a_code_may_go(uri, called):
    assert destination_of(uri) == called


@on_sqlite
@pytest.mark.parametrize("settings", [{}, {"public_url": "https://mucki.example.org"}])
def test_the_answer_names_the_issuer_of_the_metadata(ada):
    metadata = ada.get("/.well-known/oauth-authorization-server")
    answer = parse_qs(urlsplit(ada.post("/v1/me/authorizations", ASKED)["redirect_to"]).query)
    assert (answer["iss"], metadata["authorization_response_iss_parameter_supported"]) == ([metadata["issuer"]], True)


@on_sqlite
def test_a_code_for_an_address_that_an_earlier_release_allowed_is_refused(ctx, ada):
    code = code_from(ada)
    sql(ctx, "UPDATE authorizations SET redirect_uri = 'moles://back'")
    assert exchange(ada, code, redirect_uri="moles://back").json()["error"] == "invalid_grant"


@on_sqlite
def test_an_app_can_block_but_cannot_lift_a_block_and_sees_only_its_own_webhooks(ada, bo):
    app, block = app_of(ada), f"/v1/me/blocks/{bo.id}"
    app.call("PUT", block)
    assert app.refused("DELETE", block)["code"] == "insufficient_scope"
    assert len(ada.every("/v1/me/blocks")) == 1

    theirs, own = (caller.post("/v1/me/webhooks", {"url": "https://hook.invalid/secret"}) for caller in (ada, app))
    assert [each["id"] for each in app.every("/v1/me/webhooks")] == [own["id"]]
    for method, path in (("DELETE", theirs["id"]), ("GET", f"{theirs['id']}/deliveries")):
        assert app.refused(method, f"/v1/me/webhooks/{path}")["status"] == 404
    assert len(ada.every("/v1/me/webhooks")) == 2


def test_a_code_works_once_and_its_second_use_revokes_its_token(ctx, ada):
    code = code_from(ada, scope="read play")
    first = exchange(ada, code)
    assert first.json().items() >= {"token_type": "Bearer", "scope": "read play"}.items()
    assert (first.headers["Cache-Control"], first.headers["Pragma"]) == ("no-store", "no-cache")
    assert ada.with_token(first.json()["access_token"]).get("/v1/me")["scope"] == "play"
    assert {token["app"] for token in ada.every("/v1/me/tokens")} == {None, "https://moles.example.org"}
    assert not any(secret in json.dumps(everything_stored(ctx)) for secret in (code, first.json()["access_token"]))

    assert exchange(ada, code, code_verifier=VERIFIER[::-1]).json()["error"] == "invalid_grant"
    assert is_alive(ada, first)
    assert exchange(ada, code).json()["error"] == "invalid_grant"
    assert not is_alive(ada, first)


def test_of_many_exchanges_at_once_one_wins_and_loses_its_token(ada, background):
    code = code_from(ada)
    answers = [each.result() for each in [background(exchange, ada, code) for _ in range(6)]]
    assert sorted(answer.status_code for answer in answers) == [200, *[400] * 5]
    assert len(ada.every("/v1/me/tokens")) == 1


def test_a_faulty_exchange_gets_an_error_of_rfc_6749_and_uses_nothing_up(nobody, ada):
    code = code_from(ada)
    for change, error in (
        ({"code_verifier": VERIFIER[::-1]}, "invalid_grant"),
        ({"code_verifier": ASKED["code_challenge"]}, "invalid_grant"),
        ({"code_verifier": ""}, "invalid_request"),
        ({"code_verifier": "\u00e9" * 50}, "invalid_request"),
        ({"code_verifier": [VERIFIER] * 2}, "invalid_request"),
        ({"client_id": "other"}, "invalid_grant"),
        ({"client_id": ""}, "invalid_request"),
        ({"client_secret": "none"}, "invalid_client"),
        ({"redirect_uri": "https://moles.example.org/"}, "invalid_grant"),
        ({"redirect_uri": ""}, "invalid_grant"),
        ({"grant_type": 'pass"w\u00f6rd'}, "unsupported_grant_type"),
        ({"grant_type": ""}, "invalid_request"),
    ):
        answer = exchange(ada, code, **change)
        assert (answer.status_code, answer.json()["error"]) == (400, error), change
    assert [exchange(ada, wrong).json()["error"] for wrong in ("\0", "")] == ["invalid_grant", "invalid_request"]
    garbled = nobody.request("POST", "/v1/oauth/token", content=b"\xff\x00[", headers={"Authorization": b"Basic \xe9"})
    assert garbled.json()["error"] == "invalid_request"
    body = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER, **ASKED}
    assert is_alive(ada, nobody.request("POST", "/v1/oauth/token", body))


@on_sqlite
def test_a_code_is_void_when_it_is_old_replayed_or_its_device_is_revoked(ctx, clock, ada):
    old = code_from(ada)
    clock.advance(CODE_LIFE + SECOND)
    device = ada.with_token(ada.post("/v1/me/tokens", {"scope": "account"})["token"])
    orphan, first, again = code_from(device), code_from(ada, key="k"), code_from(ada, key="k")
    device.call("DELETE", "/v1/me/tokens/current")
    assert [exchange(ada, code).status_code for code in (old, orphan, first, again)] == [400, 400, 400, 200]
    assert len(ada.get("/v1/me/export")["authorizations"]) == 3
    clock.advance(DAY + SECOND)
    run_periodic_tasks(ctx)
    assert everything_stored(ctx)["authorizations"] == []


@on_sqlite
def test_apps_push_only_each_other_out_and_may_have_any_name(ada, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_TOKENS", 2)
    answers = [exchange(ada, code_from(ada, client_id=" cafe\u0301"), client_id=" cafe\u0301") for _ in range(3)]
    assert [is_alive(ada, answer) for answer in answers] == [False, True, True]
    ada.post("/v1/me/tokens")


@on_sqlite
def test_a_faulty_request_is_shown_and_never_redirected(nobody, ada):
    def page(**change):
        query = {name: value for name, value in (ASKED | change).items() if value is not None}
        return nobody.http.get("/oauth/authorize", params=query, headers={"Accept": "text/html"})

    for field, value in (
        *(("redirect_uri", "http://example.org/"), ("redirect_uri", None), ("scope", "account")),
        *(("code_challenge", None), ("code_challenge", "short"), ("code_challenge_method", "plain")),
        *(("code_challenge_method", None), ("response_type", "token"), ("client_id", "\0")),
    ):
        answer = page(**{field: value})
        assert (answer.status_code, f"{field}:" in answer.text, "<script" in answer.text) == (422, True, False)
        assert list(ada.refused("POST", "/v1/me/authorizations", ASKED | {field: value})["errors"]) == [field]
    assert nobody.http.get("/oauth/authorize").status_code == 422
    assert page(state=["a", "b"]).status_code == 422
    good = page(state='"><script>', prompt="none", response_type="code")
    assert (good.status_code, good.headers["X-Frame-Options"], good.text.count("<script")) == (200, "DENY", 1)
    assert "frame-ancestors 'none'" in good.headers["Content-Security-Policy"]


@pytest.mark.parametrize("settings", [{"webhooks_allow_private": True}])
def test_revoking_an_app_removes_its_webhooks_and_subscriptions_and_so_does_deleting_the_account(ctx, ada):
    for number, caller in enumerate((ada, app := app_of(ada))):
        caller.post("/v1/me/webhooks", {"url": f"http://127.0.0.1/{number}"})
        caller.post("/v1/me/push-subscriptions", Device(f"http://127.0.0.1/{number}").subscription)
    assert [each["endpoint"] for each in app.every("/v1/me/push-subscriptions")] == ["http://127.0.0.1/1"]
    (token,) = [token for token in ada.every("/v1/me/tokens") if token["app"]]
    ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
    export = ada.get("/v1/me/export")
    left = [each["url"] for each in export["webhooks"]] + [each["endpoint"] for each in export["push_subscriptions"]]
    assert left == ["http://127.0.0.1/0"] * 2
    ada.call("DELETE", "/v1/me")
    assert ada.id not in json.dumps(everything_stored(ctx))
