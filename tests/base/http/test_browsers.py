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
    tags = [{"If-None-Match": f'"other", W/{ada.request("GET", path).headers["ETag"]}'} for path in paths]
    assert {ada.request("GET", path, headers=tag).status_code for path, tag in zip(paths, tags, strict=True)} == {304}
    ada.act(game, {"type": "roll"})
    assert {ada.request("GET", path, headers=tag).status_code for path, tag in zip(paths, tags, strict=True)} == {200}
