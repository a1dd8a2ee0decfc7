import gzip

import pytest

from tests.support.playing import table

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def raw(caller, path, encodings, **headers):
    with caller.http.stream(
        "GET", path, headers=caller.headers | {"Accept-Encoding": encodings, **headers}
    ) as response:
        return response, b"".join(response.iter_raw())


@pytest.mark.slow
def test_larger_responses_and_the_web_games_files_are_compressed_for_those_who_accept_it(ada):
    for _ in range(20):
        ada.create()
    for path in ("/v1/me/games", "/v1/me/export", "/", "/web/js/main.js", "/web/art.svg", "/web/js/core/catalogues.js"):
        (plain, text), (packed, data) = raw(ada, path, "identity"), raw(ada, path, "br, GZIP;q=0.5")
        assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip"), path
        assert "Accept-Encoding" in plain.headers["Vary"] == packed.headers["Vary"]
        assert gzip.decompress(data) == text
        assert len(data) < len(text) * (0.15 if path == "/v1/me/games" else 0.6)
        if tag := packed.headers.get("ETag"):
            assert tag == f"W/{plain.headers['ETag'].removeprefix('W/')}"
            again, _ = raw(ada, path, "gzip", **{"If-None-Match": tag})
            assert (again.status_code, again.headers["ETag"]) == (304, tag)


def test_streams_pictures_ranges_and_small_responses_are_not(ada, bo):
    game = ada.act(table([ada, bo]), {"type": "resign"})
    answers = [
        raw(ada, f"/v1/games/{game['id']}/stream?include=state", "gzip"),
        raw(ada, "/web/icons/512.png", "gzip"),
        raw(ada, "/web/js/main.js", "gzip", Range="bytes=5-"),
        raw(ada, "/v1/me/results", "gzip"),
        raw(ada, "/web/js/main.js", "gzip;q=0, br"),
    ]
    assert [(answer.is_success, answer.headers.get("Content-Encoding")) for answer, _ in answers] == [(True, None)] * 5
    assert answers[0][1].count(b"data: {") == game["version"]
