"""Input as people type and save it gives the same result as clean input."""

import codecs
import json

import pytest

from tests.support.playing import HOT_SEAT, in_phase, play

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

ROWS = ["..FF..", "......", ".#..#.", "......", "......", "S.SS.S"]
CONTENT_TYPES = [None, "application/x-www-form-urlencoded", "text/plain; charset=latin-1", "multipart/form-data"]


def saved_forms(value):
    text = json.dumps(value, ensure_ascii=False, indent="\t")
    yield json.dumps(value, separators=(",", ":"), sort_keys=True).encode()
    yield f"\r\n {text}\n\n".replace("\n", "\r\n").encode()
    yield codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    yield from (text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"))


def posted_every_way(caller, path, value):
    for content in saved_forms(value):
        for content_type in CONTENT_TYPES:
            yield caller.post(path, content=content, headers={"Content-Type": content_type} if content_type else {})


def test_an_account_in_any_encoding_and_content_type(nobody):
    assert {answer["name"] for answer in posted_every_way(nobody, "/v1/accounts", {"name": "Zoë 🐾"})} == {"Zoë 🐾"}


@pytest.mark.slow
def test_a_game_in_any_encoding_and_content_type(ada):
    body = {"board": {"rows": ROWS}, "options": {"variant": "expert"}, "seats": [{"kind": "me", "name": "Émile"}] * 3}
    for game in posted_every_way(ada, "/v1/games", body):
        assert (game["board"]["rows"], game["pile"]["danger"]) == (ROWS, 6)
        assert [player["name"] for player in game["players"]] == ["Émile"] * 3


def test_an_action_in_any_encoding_and_content_type(ada):
    game = ada.create(seats=HOT_SEAT)
    action = {"type": "choose_start", "at": "c1"}
    for answer in posted_every_way(ada, f"/v1/games/{game['id']}/preview", action):
        assert answer["events"][0]["action"] == action


@pytest.mark.parametrize("content", [b"", b"\r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, b"{}"])
def test_an_empty_body_takes_the_defaults(ada, content):
    game = ada.post("/v1/games/", content=content)
    assert (game["board"]["name"], [player["kind"] for player in game["players"]]) == ("garden", ["human", "open"])


def test_values_in_any_case_or_padded_come_back_canonical(ada):
    game = ada.create(
        board={"rows": [f" {row.lower()} " for row in ROWS]},
        visibility=" \uff30UBLIC",
        options={"variant": "Junior ", "finish": "ALL", "late_danger": "Place_Now", "max_turns": 50.0},
        seats=[{"kind": " Me", "colour": "GREEN ", "name": " Zoe\u0308 "}, {"kind": "OPEN"}],
    )
    assert (game["board"]["rows"], game["visibility"]) == (ROWS, "public")
    assert [game["options"][key] for key in ("variant", "finish", "late_danger", "max_turns")] == [
        "junior",
        "all",
        "place_now",
        50,
    ]
    assert (game["players"][0]["colour"], game["players"][0]["name"]) == ("green", "Zoë")
    assert ada.create(board=" CrossRoads")["board"]["name"] == "crossroads"


def test_cells_and_sides_in_any_case_and_order(ada):
    game = play([ada, ada], ada.create(seats=HOT_SEAT, options={"variant": "junior"}), in_phase("place_tunnel"))
    action = ada.legal(game)[0]
    typed = {"type": " Place_Tunnel", "at": f" {action['at'].upper()} ", "open": f" {action['open'][::-1].lower()}"}
    answer = ada.post(f"/v1/games/{game['id']}/actions/", typed)
    assert answer["events"][0]["action"] == {"type": "place_tunnel", "at": action["at"], "open": action["open"]}


@pytest.mark.parametrize("scheme", ["bearer", "BEARER", "Bearer  "])
def test_bearer_in_any_case(ada, nobody, scheme):
    assert nobody.call("GET", "/v1/me/", headers={"Authorization": f"{scheme} {ada.token}"})["id"] == ada.id


def test_query_values_in_any_case_or_repeated(ada):
    games = [ada.create(), ada.create(seats=HOT_SEAT)]
    for query in ("status=Waiting, ACTIVE", "status=waiting&status=active"):
        assert [game["id"] for game in ada.get(f"/v1/me/games?{query}")["items"]] == [games[1]["id"], games[0]["id"]]
