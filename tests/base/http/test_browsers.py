import pytest

from tests.support.backstage import rigged

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

ORIGIN = {"Origin": "https://elsewhere.example"}


def test_every_answer_has_cors_headers_and_so_has_a_429(nobody, ada):
    answers = [ada.request("GET", "/v1/me/export", headers=ORIGIN) for _ in range(11)][-2:]
    answers += [
        nobody.request(method, path, headers=ORIGIN)
        for method, path in [("GET", "/v1/me"), ("GET", "/no"), ("PUT", "/")]
    ]
    assert [answer.status_code for answer in answers] == [200, 429, 401, 404, 405]
    for answer in answers:
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        exposed = set(answer.headers["Access-Control-Expose-Headers"].split(", "))
        assert {"ETag", "Location", "Retry-After", "Idempotent-Replayed"} <= exposed


@pytest.mark.parametrize("path", ["/v1/games/x/actions", "/v1/nothing"])
def test_a_preflight_needs_no_token(nobody, path):
    answer = nobody.request("OPTIONS", path, headers={**ORIGIN, "Access-Control-Request-Method": "POST"})
    assert answer.status_code == 204
    assert "Authorization, Content-Type, Idempotency-Key" in answer.headers["Access-Control-Allow-Headers"]


def test_if_none_match_gives_304_until_the_answer_changes(ctx, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(2,))
    paths = [f"/v1/games/{game['id']}{tail}" for tail in ("", "/board.svg", "/board.txt", "/record", "/events")]
    tags = [{"If-None-Match": f'"other", {ada.request("GET", path).headers["ETag"]}'} for path in paths]
    assert {ada.request("GET", path, headers=tag).status_code for path, tag in zip(paths, tags, strict=True)} == {304}
    ada.act(game, {"type": "roll"})
    assert {ada.request("GET", path, headers=tag).status_code for path, tag in zip(paths, tags, strict=True)} == {200}


def test_no_answer_with_a_token_or_a_code_may_be_kept(nobody, ada):
    game = ada.create()
    asked = [
        (nobody, "POST", "/v1/accounts", {"name": "Bo"}),
        (nobody, "POST", "/v1/sessions", {"recovery_code": ada.account["recovery_code"]}),
        *((ada, "POST", f"/v1/{path}", {}) for path in ("me/tokens", "me/link-codes", "me/recovery-code", "games")),
        *((ada, "GET", f"/v1/games/{game['id']}{tail}", None) for tail in ("", "/board.txt")),
        *((ada, "GET", f"/v1/{path}", None) for path in ("me/games", "me/export", "games/missing")),
        *((nobody, "GET", f"/v1/{path}", None) for path in (f"invites/{game['invite']}", "email/code/unsubscribe")),
    ]
    for caller, method, path, body in asked:
        assert caller.request(method, path, body).headers["Cache-Control"] == "no-store", path
    assert ada.request("GET", "/v1/me").headers["Cache-Control"] == "private, no-cache"


def test_a_refused_token_gets_the_challenge_of_rfc_6750(nobody, ada):
    translator = ada.with_token(ada.post("/v1/me/tokens", {"scope": "read"})["token"])
    callers = (nobody, ada.with_token("wrong"), translator)
    assert [caller.request("POST", "/v1/games").headers["WWW-Authenticate"] for caller in callers] == [
        'Bearer realm="mucki"',
        'Bearer realm="mucki", error="invalid_token"',
        'Bearer realm="mucki", error="insufficient_scope", scope="play"',
    ]


@pytest.mark.parametrize("path", ["/web/icon.svg", "/docs/swagger-ui.css"])
def test_a_range_that_a_file_lacks_is_a_416(nobody, path):
    size = len(nobody.http.get(path).content)
    answer = nobody.http.get(path, headers={"Range": f"bytes={size}-"})
    assert (answer.status_code, answer.headers["Content-Range"]) == (416, f"bytes */{size}")
    assert nobody.http.get(path, headers={"Range": "bytes=0-3"}).status_code == 206
