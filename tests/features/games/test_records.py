"""`GET /v1/me/records`."""

import json
from datetime import datetime

import pytest

from mucki.client import ApiError, Client
from mucki.features.games import records
from tests.support.playing import finished, lose, table, under_way


def downloaded(caller, query=""):
    response = caller.request("GET", f"/v1/me/records?{query}")
    assert (response.status_code, response.headers["Content-Type"]) == (200, "application/x-ndjson")
    *lines, rest = response.text.split("\n")
    assert rest == ""
    return [json.loads(line) for line in lines]


def ids(caller, query=""):
    return [record["game"]["id"] for record in downloaded(caller, query)]


def test_each_line_is_the_record_of_a_finished_game_in_the_order_of_their_ends(ada, bo, cy, monkeypatch):
    monkeypatch.setattr(records, "_LISTED_AT_ONCE", 2)
    assert downloaded(ada) == []
    slow = under_way([ada, bo], table([ada, bo]))
    games = [finished(ada, cy), finished(bo, ada), finished(ada, bo, cy), lose(ada, slow)]
    lose(bo, table([ada, bo])), table([ada, bo]), ada.create(), finished(bo, cy, visibility="public")

    assert downloaded(ada) == [ada.get(f"/v1/games/{game['id']}/record") for game in games]


def test_the_filters_choose_games(ada, bo, cy):
    games = [finished(ada, bo), finished(ada, cy, rated=True), finished(ada, bo, rated=True)]
    (first, second, third), ended = (game["id"] for game in games), games[1]["updated_at"]
    for query, expected in [
        (f"since={ended}", [second, third]),
        (f"until={ended}", [first]),
        (f"since={ended.replace('Z', '+00:00')}", [second, third]),
        (f"until={ended.replace('Z', '-01:00')}", [first, second, third]),
        ("since=0001-01-01T00:00:00Z&until=9999-01-01T00:00:00Z", [first, second, third]),
        (f"opponent={bo.id.upper()}", [first, third]),
        (f"opponent={ada.id}", []),
        ("opponent=nobody", []),
        ("rated=false", [first]),
        (f"rated=true&opponent={bo.id}", [third]),
    ]:
        assert ids(ada, query) == expected, query


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_filter_that_cannot_be_read_is_named(ada):
    for name, value in [("since", "2027-01-01"), ("until", "soon"), ("rated", "perhaps"), ("opponent", "Bo B.")]:
        assert [*ada.refused("GET", "/v1/me/records", params={name: value})["errors"]] == [name]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_python_client_reads_them(ada, bo):
    finished(ada, bo), finished(ada, bo, rated=True)
    with Client(str(ada.http.base_url), ada.token) as client:
        assert list(client.records()) == downloaded(ada)
        assert list(client.records(since=datetime(2020, 1, 1), rated=False)) == downloaded(ada)[:1]
        with pytest.raises(ApiError, match="until"):
            list(client.records(until="soon"))


@pytest.mark.parametrize("backend", ["sqlite"])
def test_games_are_read_only_as_far_as_the_download_has_come(ctx, ada, bo, monkeypatch):
    monkeypatch.setattr(records, "_LISTED_AT_ONCE", 1)
    finished(ada, bo)
    download = records.of_account(ctx.db, ada.id)
    next(download)
    later = finished(ada, bo)
    assert [record["game"]["id"] for record in download] == [later["id"]]
