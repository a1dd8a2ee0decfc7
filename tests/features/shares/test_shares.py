import html
import json
import re
from unittest.mock import ANY

import pytest

from mucki.features.shares.service import MAX_SHARES
from mucki.match.record import verify
from tests.support.apps import app_of
from tests.support.backstage import everything_stored
from tests.support.playing import in_phase, play, table
from tests.support.servers import eventually
from tests.support.streams import stream, waiting_requests

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
READS = ("", "/events?include=text", "/turns?include=text", "/record", "/board.txt", "/board.svg", "/legal-actions")
RESIGN = {"type": "resign"}


def share(caller, game, **options):
    return caller.post(f"/v1/games/{game['id']}/shares", **options)


def read(caller, game, code, tail=""):
    return caller.request("GET", f"/v1/games/{game['id']}{tail}{'&' if '?' in tail else '?'}share={code}")


@pytest.mark.slow
def test_a_code_shows_colours_and_nothing_that_leads_to_a_person(nobody, ada, bo):
    ada.call("PATCH", "/v1/me", {"name": "Adelheid"})
    waiting = ada.create(seats=[{"kind": "me", "name": "Seatname"}, {"kind": "open"}, {"kind": "bot"}])
    finished = bo.act(play([ada, bo], table([ada, bo]), in_phase("act")), RESIGN)
    rematch = ada.post(f"/v1/games/{finished['id']}/rematch")
    for game, other in ((waiting, finished), (finished, rematch), (rematch, finished)):
        made = share(ada, game)
        answers = [read(caller, game, made["code"], tail) for tail in READS for caller in (nobody, ada)]
        answers += [read(nobody, game, made["code"], "?version=1&include=text"), nobody.http.get(made["url"])]
        assert {(answer.status_code, answer.headers["Cache-Control"]) for answer in answers} == {(200, "no-store")}
        private = "|".join(["Adelheid", r"\bBo\b", "Seatname", ada.id, bo.id, waiting["invite"], other["id"]])
        assert re.findall(private, "".join(answer.text for answer in answers)) == []

    code = share(bo, finished)["code"]
    assert [player["name"] for player in read(nobody, finished, code).json()["players"]] == ["Red", "Blue"]
    assert read(nobody, finished, code, "?include=text&lang=de").json()["text"].startswith("Blau ")
    assert verify(read(nobody, finished, code, "/record").json()).is_over
    with stream(nobody, f"/v1/games/{finished['id']}/stream?include=text&share={code}") as events:
        assert list(events)[-1]["text"] == "Blue gave up, and Red wins."


@on_sqlite
def test_a_code_does_not_tell_when_somebody_is_away(nobody, ada, bo):
    game = table([ada, bo], clock={"seconds_per_turn": 86400})
    code = share(ada, game)["code"]
    assert read(nobody, game, code).json()["deadline"] == game["deadline"]
    bo.call("PUT", "/v1/me/vacation")
    shown = read(nobody, game, code).json()
    assert (shown["deadline"], shown["players"]) == (
        None,
        [{**player, "account": None, "name": ANY} for player in game["players"]],
    )


def test_an_apps_share_goes_with_it_and_whoever_has_resigned_may_only_revoke_their_own(nobody, ada, bo, cy):
    game, app = table([ada, bo, cy]), app_of(ada)
    made, path = [share(caller, game) for caller in (app, ada, cy)], f"/v1/games/{game['id']}/shares"
    app.call("DELETE", "/v1/me/tokens/current")
    assert [read(nobody, game, each["code"]).status_code for each in made] == [404, 200, 200]
    cy.act(play([ada, bo, cy], game, in_phase("act")), RESIGN)
    assert cy.request("POST", path).status_code == 403
    assert [cy.request("DELETE", f"{path}/{each['id']}").status_code for each in made[1:]] == [403, 204]


@on_sqlite
def test_a_code_reads_only_its_own_game_however_it_is_typed(nobody, ada, bo):
    game, public = table([ada, bo]), table([ada, bo], visibility="public")
    code = share(ada, game)["code"]
    assert read(nobody, game, f"{code.lower().replace('-', '')}).").status_code == 200
    assert read(nobody, game, code, "?version=x").status_code == 422
    assert {read(ada, each, typed).status_code for each, typed in ((public, code), (game, ""), (game, "%00"))} == {404}


@pytest.mark.long_on("postgresql")
def test_revoking_ends_streams_and_long_polls_on_every_server(serve, background):
    here, there = serve(), serve()
    ada, bo = here.sign_up("Ada"), here.sign_up("Bo")
    game = table([ada, bo])
    revoked, kept = share(ada, game), share(ada, game)
    path = f"/v1/games/{game['id']}"
    with stream(there.nobody, f"{path}/stream?after={game['version']}&share={revoked['code']}") as events:
        poll = background(read, there.nobody, game, revoked["code"], "/board.txt?wait=50")
        eventually(lambda: waiting_requests(there) == 2)
        bo.call("DELETE", f"{path}/shares/{revoked['id']}")
        bo.act(game, {"type": "choose_start", "at": "e1"})
        assert list(events) == []
    assert poll.result(30).status_code == 404
    assert bo.every(f"{path}/shares") == [{name: kept[name] for name in ("id", "game", "account", "created_at")}]
    assert ada.refused("DELETE", f"{path}/shares/{revoked['id']}")["code"] == "not_found"
    assert read(there.nobody, game, kept["code"]).status_code == 200
    assert revoked["code"] not in here.log + there.log


@pytest.mark.slow
def test_a_replay_has_a_new_code_and_voids_the_first(ctx, nobody, ada):
    game = ada.create()
    first, again = share(ada, game, key="k"), share(ada, game, key="k")
    assert first["id"] == again["id"]
    assert [read(nobody, game, each["code"]).status_code for each in (first, again)] == [404, 200]
    for _ in range(MAX_SHARES - 1):
        share(ada, game)
    assert ada.refused("POST", f"/v1/games/{game['id']}/shares")["code"] == "limit_reached"
    assert again["code"] not in json.dumps(everything_stored(ctx))


@pytest.mark.slow
def test_a_share_goes_when_its_maker_leaves_or_is_deleted(ctx, nobody, ada, bo, cy):
    game = ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 3])
    made = [share(caller, caller.join(game)) for caller in (bo, cy)] + [share(ada, game)]
    assert [each["id"] for each in cy.get("/v1/me/export")["shares"]] == [made[1]["id"]]
    bo.post(f"/v1/games/{game['id']}/leave")
    cy.call("DELETE", "/v1/me")
    assert [read(nobody, game, each["code"]).status_code for each in made] == [404, 404, 200]
    ada.call("DELETE", "/v1/me")
    assert everything_stored(ctx)["shares"] == []


@pytest.mark.slow
@on_sqlite
def test_the_link_has_a_preview_whose_picture_needs_no_token(nobody, ada, bo):
    game = table([ada, bo])
    url = share(ada, game)["url"]
    page = nobody.http.get(f"{url}&fbclid=1", headers={"Accept-Language": "fr"})
    tags = {name: html.unescape(text) for name, text in re.findall(r'property="og:(\S+)" content="(.*?)"', page.text)}
    assert (tags["url"], tags["title"]) == (url, "Regarde une partie de Mucki Maulwurf")
    assert "Bleu" in tags["description"]
    assert nobody.http.get(tags["image"]).content.startswith(b"\x89PNG")
    dead = nobody.http.get(url[:-3], headers={"Accept": "text/html"})
    assert (dead.status_code, "no longer shared" in dead.text, "<h1>" in dead.text) == (404, True, True)


@on_sqlite
@pytest.mark.parametrize(
    ("settings", "headers", "origin"),
    [
        ({"public_url": "https://moles.example.org"}, {"Host": "other"}, "https://moles.example.org"),
        ({}, {"Host": "pi.local:81", "X-Forwarded-Proto": "https"}, "https://pi.local:81"),
        ({}, {"Host": "[::::]"}, "http://localhost:8000"),
        ({}, {"Host": '"><script>'}, "http://localhost:8000"),
    ],
)
def test_the_link_leads_to_this_server(ada, headers, origin):
    assert share(ada, ada.create(), headers=headers)["url"].startswith(f"{origin}/watch/")
