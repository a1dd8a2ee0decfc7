"""Signing up, and signing in with the recovery code."""

import pytest

from tests.support.backstage import everything_stored


def test_a_name_is_the_whole_sign_up(nobody):
    response = nobody.request("POST", "/v1/accounts", {"name": "Ada"})
    account = response.json()
    assert (response.status_code, account["name"]) == (201, "Ada")
    me = nobody.with_token(account["token"]).request("GET", "/v1/me")
    assert (me.json()["id"], me.json()["name"]) == (account["id"], "Ada")
    assert account["token"] not in me.text
    assert account["recovery_code"] not in me.text


def test_a_name_is_in_any_script(nobody):
    for name in ("A", "x" * 40, "Zoë O'Neil", "Мила", "もぐら", "خلد", "🦔" * 40):
        assert nobody.sign_up(name).get("/v1/me")["name"] == name


def test_a_name_has_1_to_40_characters(nobody, ctx):
    before = everything_stored(ctx)
    for body in ({}, {"name": ""}, {"name": "x" * 41}):
        problem = nobody.refused("POST", "/v1/accounts", body)
        assert (problem["status"], problem["code"], list(problem["errors"])) == (422, "invalid_request", ["name"])
    assert everything_stored(ctx) == before


def test_namesakes_share_nothing_else(nobody, ada):
    other = nobody.sign_up("Ada")
    for field in ("id", "token", "recovery_code"):
        assert other.account[field] != ada.account[field]
    ada.create()
    assert other.get("/v1/me/games")["items"] == []


def test_the_recovery_code_signs_in_again_and_again(nobody, ada, bo):
    game, tokens = ada.create(), {ada.token}
    for _ in range(2):
        response = nobody.request("POST", "/v1/sessions", {"recovery_code": ada.account["recovery_code"]})
        session = response.json()
        assert (response.status_code, session["id"], session["name"]) == (201, ada.id, "Ada")
        assert "recovery_code" not in session
        tokens.add(session["token"])
    assert [nobody.with_token(token).game(game) for token in tokens] == [game] * 3


def test_case_and_dashes_of_the_recovery_code_do_not_matter(nobody, ada):
    code = ada.account["recovery_code"]
    for typed in (code.lower(), code.replace("-", ""), code.replace("-", " "), "-".join(code)):
        assert nobody.post("/v1/sessions", {"recovery_code": typed})["id"] == ada.id


def test_a_wrong_recovery_code_signs_nobody_in(nobody, ada):
    code = ada.account["recovery_code"]
    for wrong in (code[:-1], code[:-1] + ("3" if code.endswith("2") else "2"), "----", ada.token):
        problem = nobody.refused("POST", "/v1/sessions", {"recovery_code": wrong})
        assert (problem["status"], problem["code"]) == (401, "unauthenticated")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_missing_or_unknown_token_is_refused(nobody, ada):
    for token in (None, "unknown", ada.token[:-1], ada.id, ada.account["recovery_code"]):
        for method, path in (("GET", "/v1/me"), ("GET", "/v1/me/games"), ("POST", "/v1/games")):
            problem = nobody.with_token(token).refused(method, path)
            assert (problem["status"], problem["code"]) == (401, "unauthenticated")


def test_tokens_and_recovery_codes_are_not_stored_in_the_clear(nobody, ada, ctx):
    code = ada.account["recovery_code"]
    session = nobody.post("/v1/sessions", {"recovery_code": code})
    stored = repr(everything_stored(ctx)).lower()
    assert ada.id in stored
    for secret in (ada.token[-20:], session["token"][-20:], code, code.replace("-", "")):
        assert secret.lower() not in stored


def test_a_token_revokes_only_its_own_link_codes(nobody, ada):
    other = ada.with_token(ada.post("/v1/me/tokens", {"scope": "account"})["token"])
    own, others = ({"link_code": caller.post("/v1/me/link-codes")["code"]} for caller in (ada, other))
    ada.call("DELETE", "/v1/me/link-codes")
    assert [nobody.request("POST", "/v1/sessions", code).status_code for code in (own, others)] == [401, 201]


@pytest.mark.parametrize(("body", "statuses"), [({}, [200, 201, 201]), ({"sign_out_others": True}, [401, 401, 401])])
def test_a_new_recovery_code_can_sign_everybody_else_out(nobody, ada, body, statuses):
    thief = ada.with_token(nobody.post("/v1/sessions", {"recovery_code": ada.account["recovery_code"]})["token"])
    links = [{"link_code": caller.post("/v1/me/link-codes")["code"]} for caller in (ada, thief)]
    ada.post("/v1/me/recovery-code", body)
    responses = [thief.request("GET", "/v1/me"), *(nobody.request("POST", "/v1/sessions", link) for link in links)]
    assert [response.status_code for response in responses] == statuses
    assert ada.get("/v1/me")["id"] == ada.id
