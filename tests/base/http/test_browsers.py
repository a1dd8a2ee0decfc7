from xml.etree import ElementTree

import pytest

from tests.support.backstage import rigged

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

ORIGIN = {"Origin": "https://elsewhere.example"}
SVG = "{http://www.w3.org/2000/svg}"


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


def test_the_picture_shows_each_version_and_a_name_stays_text(ctx, nobody, bo):
    name = '<img onerror="alert(1)">&]]>'
    ada = nobody.sign_up(name)
    game = ada.act(rigged(ctx, [ada, bo], dice=(2,)), {"type": "roll"})
    game = ada.act(game, {"type": "draw"})
    ada.act(game, {"actions": [{"type": "place_tunnel", "at": "c2", "open": "NS"}, {"type": "run", "to": "c2"}]})

    def picture(**query):
        return ElementTree.fromstring(ada.request("GET", f"/v1/games/{game['id']}/board.svg", params=query).content)

    def mole_on(svg, cell):
        return "".join(svg.find(f"{SVG}g[@id='{cell}']").itertext())

    now, before = picture(), picture(version=game["version"])
    assert [mole_on(now, "c2"), mole_on(now, "c1"), mole_on(before, "c1")] == ["R", "", "R"]
    assert now.find(f"{SVG}g[@id='c2']/{SVG}path").get("d") == "M30 30V0M30 30V60"
    assert f"Seat 0: {name} (red), on c2" in now.itertext()
    assert not any(element.tag.endswith("img") for element in now.iter())


def test_the_front_end_has_a_strict_policy_and_no_way_out_of_its_folder(nobody):
    assert (
        nobody.request("GET", "/")
        .headers["Content-Security-Policy"]
        .startswith("default-src 'none'; script-src 'self';")
    )
    for path in ("/web/%2e%2e/config.py", "/web/%00", "/web/" + "x" * 5000):
        assert nobody.refused("GET", path)["code"] == "not_found"
