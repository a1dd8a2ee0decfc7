"""Conditional long polls, and `POST /v1/watch`."""

import re

import pytest
from werkzeug.test import EnvironBuilder

from mucki.app import DOCUMENT
from mucki.base import loop
from mucki.base.http import dispatching
from mucki.base.http.operation import DEPENDENCIES
from mucki.features.feed import watching
from mucki.match.rating import Rating
from mucki.match.times import MINUTE
from tests.support.clubs import club_of, decide, pupils_of, running, tournament_of
from tests.support.playing import challenge_of, finished, lose, table, under_way
from tests.support.servers import eventually
from tests.support.streams import waiting_requests

WATCHABLE = [path for path, item in DOCUMENT.as_json()["paths"].items() if item.get("get", {}).get("x-watchable")]
ME, OPEN = {"kind": "me"}, {"kind": "open"}
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


class Watcher:
    """Reads every watchable resource after each change, and checks that whatever differs would have been woken."""

    def __init__(self, app, ctx, callers, ids):
        self._app, self._ctx, self._callers, self.ids = app, ctx, callers, ids
        self._last, self.changed = {}, set()

    def _read(self, caller, url):
        environ = EnvironBuilder(url, headers=caller.headers).get_environ()
        reply = loop.call(dispatching._reply_of, self._app, environ)
        return dict(reply.headers).get("ETag"), environ.get(DEPENDENCIES)

    def check(self, result=None):
        for template in [*WATCHABLE, "/v1/games?status=waiting", "/v1/clubs/{club_id}/games?status=finished"]:
            url = re.sub("{(.+?)}", lambda found: self.ids.get(found[1], "none"), template)
            for caller in self._callers:
                old_tag, old = self._last.get((caller.id, url), (None, None))
                was_woken = old and self._ctx.database.hub.was_woken(old.subjects, old.since)
                tag, _ = self._last[caller.id, url] = self._read(caller, url)
                if old and tag != old_tag:
                    assert was_woken or old.expires_at <= self._ctx.now(), (template, caller.account["name"])
                    self.changed.add(template)
        return result


@pytest.mark.slow
@on_sqlite
@pytest.mark.parametrize(
    "settings", [{"smtp_url": "smtp://127.0.0.1:1", "mail_from": "a@example.org", "public_url": "http://a"}]
)
def test_every_change_to_a_watchable_resource_wakes_those_who_watch_it(
    app, ctx, clock, drain, nobody, ada, bo, cy, monkeypatch
):
    monkeypatch.setattr(Rating, "is_provisional", False)
    di, club = nobody.sign_up("Di"), club_of(ada, bo)
    watcher = Watcher(app, ctx, [ada, bo], {"club_id": club["id"], "account": cy.id})
    check, ids, members = watcher.check, watcher.ids, f"{club['path']}/members"

    waiting = check(cy.create(seats=[ME, OPEN, OPEN], visibility="public"))
    ids["code"] = waiting["invite"]
    check()
    check(di.join(waiting))
    check(di.call("PATCH", "/v1/me", {"name": "Dido"}))
    check(bo.call("PUT", f"/v1/me/blocks/{di.id}"))
    check(bo.call("DELETE", f"/v1/me/blocks/{di.id}"))
    check(cy.post(f"/v1/games/{waiting['id']}/invite"))

    check(cy.post("/v1/clubs/join", {"code": club["code"]}))
    (pia,) = check(pupils_of(ada, club, "Pia"))
    check(di.post("/v1/clubs/join", {"code": club["code"]}))
    check(ada.call("PUT", f"{members}/{di.id}", {"role": "member"}))
    check(ada.call("PATCH", club["path"], {"name": "Moles"}))
    applicant = nobody.sign_up("Eve")
    check(applicant.post("/v1/clubs/join", {"code": club["code"]}))
    check(applicant.call("DELETE", "/v1/me"))
    check(ada.call("PATCH", f"{club['path']}/pupils/{pia.id}", {"name": "Pippa"}))

    game = table([bo, cy], rated=True)
    ids["game_id"] = game["id"]
    check()
    check(bo.post(f"/v1/games/{game['id']}/shares"))
    check(lose(bo, check(under_way([bo, cy], game))))
    check(drain())
    check(cy.call("PATCH", "/v1/me", {"listed": True}))
    check(lose(di, check(under_way([di, cy], table([di, cy], rated=True)))))
    check(cy.post("/v1/games", challenge_of(bo)))

    path = tournament_of(ada, club=club["id"], system="round_robin", start=False)
    ids["tournament_id"] = path.split("/")[-1]
    check()
    for entrant in (bo, cy, di, pia):
        check(entrant.post(f"{path}/join"))
    check(ada.post(f"{path}/start"))
    first, second = running(ada, path)
    check(decide(first, [bo, cy, di, pia]))
    check(ada.post(f"{path}/games/{second['id']}/settle", {"result": "draw"}))
    check(cy.call("PATCH", "/v1/me", {"name": "Cyril"}))
    check(ada.call("DELETE", f"{members}/{di.id}"))
    check(cy.call("DELETE", "/v1/me"))
    check(drain())

    token = check(ada.post("/v1/me/tokens"))
    check(ada.call("PATCH", f"/v1/me/tokens/{token['id']}", {"name": "Script"}))
    check(ada.call("DELETE", f"/v1/me/tokens/{token['id']}"))
    check(ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"}))
    check(ada.call("PUT", "/v1/me/vacation"))
    bot = nobody.sign_up("Digger", bot=True)
    bot.create()
    check(bot.get("/v1/me/events", wait=1))
    check(clock.advance(MINUTE))
    check(ada.call("DELETE", club["path"]))
    assert set(WATCHABLE) <= watcher.changed


def test_a_conditional_long_poll_answers_as_soon_as_the_resource_differs(server, background):
    ada, bo, cy = map(server.sign_up, ("Ada", "Bo", "Cy"))
    club, game = club_of(ada, bo), ada.create(seats=[ME, OPEN, OPEN], visibility="public")
    cup = tournament_of(ada, ada, bo, club=club["id"], start=False)
    paths = [cup, f"{cup}/standings", f"{cup}/pairings", *(club["path"] + tail for tail in ("", "/members", "/games"))]
    paths += [f"/v1/invites/{game['invite']}", "/v1/games"]

    def poll(path, seconds, tag):
        return ada.request("GET", path, params={"wait": seconds}, headers={"If-None-Match": tag})

    tags = {path: ada.request("GET", path).headers["ETag"] for path in paths}
    assert {poll(path, 50, '"another"').status_code for path in paths} == {200}
    timed_out = poll(cup, 1, tags[cup])
    assert (timed_out.status_code, timed_out.headers["ETag"]) == (304, tags[cup])

    polls = [background(poll, path, 50, tags[path]) for path in paths]
    eventually(lambda: waiting_requests(server) == len(paths))
    cy.join(game)
    cy.post("/v1/clubs/join", {"code": club["code"]})
    ada.post(f"{cup}/start")
    bo.call("PATCH", "/v1/me", {"name": "Bob"})
    for path, answer in zip(paths, (each.result(20) for each in polls), strict=True):
        assert (answer.status_code, answer.headers["ETag"] == tags[path]) == (200, False), path


@on_sqlite
def test_a_waiting_request_notices_at_once_that_its_caller_has_lost_access(ctx, ada, bo, cy, background):
    club, game = club_of(ada, bo), cy.create()
    cup = tournament_of(ada, club=club["id"], start=False)
    paths = [club["path"], f"{cup}/standings", f"/v1/invites/{game['invite']}"]
    tags = [bo.request("GET", path).headers["ETag"] for path in paths]
    polls = [
        background(bo.refused, "GET", f"{path}?wait=300", headers={"If-None-Match": tag})
        for path, tag in zip(paths, tags, strict=True)
    ]
    watch = background(bo.post, "/v1/watch?wait=300", {"resources": [{"path": paths[0], "etag": tags[0]}]})
    eventually(lambda: len(set().union(*ctx.database.hub.subscriptions.copy().values())) == 4)
    ada.call("DELETE", f"{club['path']}/members/{bo.id}")
    cy.post(f"/v1/games/{game['id']}/invite")
    assert [poll.result(20)["code"] for poll in polls] == ["not_found"] * 3
    (change,) = watch.result(20)["changed"]
    assert (change["status"], change["etag"], change["body"]["code"]) == (404, None, "not_found")


def test_a_watch_returns_only_what_has_changed_as_its_get_would(ctx, ada, bo, background):
    game = table([ada, bo])
    paths = ["/v1/me", f"/v1/games/{game['id']}?include=text", "/v1/me/games?status=finished"]
    first = ada.post("/v1/watch?lang=fr", {"resources": [{"path": path} for path in paths]})["changed"]
    assert [each["body"] for each in first] == [
        ada.call("GET", path, headers={"Accept-Language": "fr"}) for path in paths
    ]
    known = {"resources": [{"path": each["path"], "etag": each["etag"]} for each in first]}
    assert ada.post("/v1/watch?lang=fr", known) == {"changed": []}

    watch = background(ada.post, "/v1/watch?lang=fr&wait=300", known)
    eventually(ctx.database.hub.requests_wait.is_set)
    bo.act(game, {"type": "choose_start", "at": "c1"})
    (change,) = watch.result(20)["changed"]
    assert (change["path"], change["body"]) == (paths[1], ada.game(game, include="text", lang="fr"))


@on_sqlite
def test_a_watch_gives_nobody_more_than_a_get_does(nobody, ada, bo, cy):
    game = finished(ada, bo)
    code, reader = ada.post(f"/v1/games/{game['id']}/shares")["code"], ada.post("/v1/me/tokens", {"scope": "read"})
    paths = [f"/v1/games/{game['id']}", "/v1/me/tokens", "/v1/me/export", "/v1/me/stream", "/v1/watch", "/v1/nowhere"]
    paths += ["/v1/games?limit=0", "/v1/games/%00", "/v1/../metrics", f"/v1/games/{game['id']}?share={code}"]

    def watched(caller):
        return caller.post("/v1/watch", {"resources": [{"path": path} for path in paths]})["changed"]

    rest = [422, 422, 405, 404, 422, 404, 404, 200]
    for caller, own in ((nobody, [404, 401]), (cy, [404, 200]), (ada.with_token(reader["token"]), [200, 403])):
        assert [each["status"] for each in watched(caller)] == [*own, *rest]
    assert "Ada" not in str(watched(ada)[-1])
    for resources in ([], [{"path": "/metrics"}], [{"path": "/v1/é"}], [{"path": "/v1/me"}] * 101):
        assert ada.refused("POST", "/v1/watch", {"resources": resources})["code"] == "invalid_request"


@on_sqlite
def test_a_watch_bounds_what_it_sends_and_what_it_builds(ada, monkeypatch):
    monkeypatch.setattr(watching, "ENOUGH_BYTES", 10)
    changed = ada.post("/v1/watch", {"resources": [{"path": "/v1/me"}, {"path": "/v1/me/results"}]})["changed"]
    assert [each["path"] for each in changed] == ["/v1/me"]
    monkeypatch.setattr(watching, "MOST_UNCHANGED_MIB", 0.001)
    known = [{"path": "/v1/me", "etag": changed[0]["etag"]}]
    assert ada.post("/v1/watch", {"resources": known}) == {"changed": []}
    assert "Watch fewer" in ada.refused("POST", "/v1/watch", {"resources": known * 5})["detail"]
