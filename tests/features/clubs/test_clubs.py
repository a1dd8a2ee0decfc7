import pytest

from tests.support import playing
from tests.support.backstage import everything_stored
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.playing import challenge_of

BOT = [{"kind": "me"}, {"kind": "bot"}]


def roles(caller, club):
    return {member["name"]: member["role"] for member in caller.every(f"{club['path']}/members", limit=2)}


@pytest.mark.slow
def test_members_join_by_a_code_know_each_other_and_watch_the_games_among_them(nobody, ada, bo, cy):
    di, before = nobody.sign_up("Di"), playing.table([ada, bo])
    first = ada.request("POST", "/v1/clubs", {"name": "Moles"}, key="k")
    again = ada.request("POST", "/v1/clubs", {"name": "Moles"}, key="k")
    assert (again.json(), again.headers["Idempotent-Replayed"]) == (first.json(), "true")
    club = first.json() | {"path": first.request.url.path + "/" + first.json()["id"]}
    assert bo.refused("GET", f"/v1/players/{cy.id}")["status"] == 404
    for member in (bo, bo, cy):
        joined = member.post("/v1/clubs/join", {"code": club["code"].lower().replace("-", " ")})
        assert (joined["role"], joined["code"]) == ("member", None)
    assert roles(cy, club) == {"Ada": "leader", "Bo": "member", "Cy": "member"}
    assert bo.get(f"/v1/players/{cy.id}")["name"] == "Cy"
    weaker = ada.with_token(ada.post("/v1/me/tokens")["token"])
    assert [each["code"] for caller in (ada, weaker) for each in caller.every("/v1/me/clubs")] == [club["code"], None]

    among, over = playing.table([ada, bo]), playing.finished(bo, ada)
    hidden = [before, playing.table([bo, di]), bo.create(seats=BOT), bo.create(**challenge_of(ada))]
    assert [game["id"] for game in cy.every(f"{club['path']}/games", limit=1)] == [over["id"], among["id"]]
    assert [game["id"] for game in cy.every(f"{club['path']}/games", status="active")] == [among["id"]]
    assert cy.game(among)["players"][1]["name"] == "Bo"
    assert cy.refused("POST", f"/v1/games/{among['id']}/actions", {"type": "resign"})["code"] == "not_a_player"
    assert {cy.refused("GET", f"/v1/games/{game['id']}")["status"] for game in hidden} == {404}

    bo.post(f"{club['path']}/leave")
    assert cy.every(f"{club['path']}/games") == []
    assert bo.game(among)["status"] == "active"
    for caller, path in ((cy, f"/v1/games/{among['id']}"), (bo, club["path"]), (bo, f"/v1/players/{cy.id}")):
        assert caller.refused("GET", path)["status"] == 404


@pytest.mark.slow
@pytest.mark.parametrize("leaver", ["watcher", "player"])
def test_a_watchers_stream_ends_when_the_game_is_no_longer_theirs_to_see(ada, bo, cy, leaver):
    club = club_of(ada, bo, cy)
    game = playing.table([ada, bo])
    with cy.http.stream("GET", f"/v1/games/{game['id']}/stream?after=2", headers=cy.headers) as stream:
        lines = stream.iter_lines()
        next(line for line in lines if '"started"' in line)
        ada.call("DELETE", f"{club['path']}/members/{(cy if leaver == 'watcher' else bo).id}")
        playing.under_way([ada, bo], game)
        assert [line for line in lines if line.startswith("data")] == []


@pytest.mark.slow
def test_a_new_code_ends_the_old_and_whoever_was_removed_needs_admitting_until_then(ada, bo):
    club = club_of(ada, bo)
    for _ in range(2):
        ada.call("DELETE", f"{club['path']}/members/{bo.id}")
        assert bo.request("POST", "/v1/clubs/join", {"code": club["code"]}).status_code == 202
    bo.post(f"{club['path']}/leave")
    assert bo.news("club") == [("club_removed", club["id"]), ("club_refused", club["id"])]
    code = ada.post(f"{club['path']}/code")["code"]
    assert bo.refused("POST", "/v1/clubs/join", {"code": club["code"]})["status"] == 404
    assert bo.post("/v1/clubs/join", {"code": code})["role"] == "member"


@pytest.mark.slow
def test_in_a_club_with_pupils_a_joiner_sees_nothing_until_a_leader_admits_them(ada, bo):
    club = club_of(ada)
    (pia,) = pupils_of(ada, club, "Pia")
    game, cup = pia.create(seats=BOT), tournament_of(ada, pia, club=club["id"], start=False)
    asked = [bo.request("POST", "/v1/clubs/join", {"code": club["code"]}) for _ in range(2)]
    assert [(each.status_code, set(each.json())) for each in asked] == [(202, {"id", "role", "since"})] * 2
    paths = [club["path"], f"{club['path']}/members", f"/v1/players/{pia.id}", f"/v1/games/{game['id']}", cup]
    assert {bo.refused("GET", path)["status"] for path in paths} == {404}
    assert bo.get("/v1/me/clubs") == {"items": [], "next": None, "applications": [asked[0].json()]}
    assert bo.get("/v1/me/export")["applications"] == [asked[0].json()]
    assert [item["text"] for item in ada.every("/v1/me/events", include="text")] == [
        "Class 4b: Somebody asks to join your club."
    ]
    assert [each["name"] for each in ada.every(f"{club['path']}/applicants")] == ["Bo"]
    assert "Bo" not in roles(pia, club)

    ada.call("PUT", f"{club['path']}/members/{bo.id}", {"role": "member"})
    assert all(map(bo.get, paths))
    assert (bo.news(), ada.get(club["path"])["applicants"]) == ([("club_admitted",)], 0)


@pytest.mark.slow
def test_a_club_is_never_left_without_a_leader(ctx, drain, let_pass, nobody, ada, bo, cy):
    club = club_of(ada, nobody.sign_up("Robot", bot=True), bo, cy)
    own = f"{club['path']}/members/{ada.id}"
    for attempt in (("POST", f"{club['path']}/leave"), ("DELETE", own), ("PUT", own, {"role": "member"})):
        assert ada.refused(*attempt)["code"] == "last_leader"
    ada.call("DELETE", "/v1/me")
    assert (roles(bo, club), bo.news()) == ({"Robot": "member", "Bo": "leader", "Cy": "member"}, [("club_leader",)])

    pupils_of(bo, club, "Pia")
    game = playing.table([bo, cy])
    assert "Class 4b has no other leader" in bo.refused("DELETE", "/v1/me")["detail"]
    assert bo.game(game)["status"] == "active"
    bo.call("PUT", f"{club['path']}/members/{cy.id}", {"role": "leader"})
    bo.call("DELETE", "/v1/me")
    assert roles(cy, club) == {"Robot": "member", "Cy": "leader", "Pia": "pupil"}

    alone = nobody.sign_up("Alone")
    tournament_of(alone, club=club_of(alone, name="Solo")["id"], start=False)
    alone.call("DELETE", "/v1/me")
    let_pass(10**7)
    assert "Solo" not in str(everything_stored(ctx))


@pytest.mark.slow
def test_closing_a_club_erases_its_pupils_and_tournaments_and_tells_the_others(ctx, every_game_replays, ada, bo, cy):
    club = club_of(ada, bo)
    pia, quin = pupils_of(ada, club, "Pia Petal", "Quin Petal")
    cy.post("/v1/clubs/join", {"code": club["code"]})
    game = playing.under_way([bo, pia], playing.table([bo, pia]))
    tournament_of(ada, ada, bo, pia, quin, club=club["id"], system="round_robin", name="Petal Cup")
    bo.post("/v1/reports", {"club": club["id"]})
    ada.call("DELETE", club["path"])

    assert pia.refused("GET", "/v1/me")["status"] == 401
    assert (bo.game(game)["winner"], bo.every("/v1/me/games", status="active")) == (0, [])
    assert all(("club_closed",) in each.news() for each in (ada, bo, cy))
    assert all(item["text"] for item in bo.every("/v1/me/events", include="text"))
    stored = str(everything_stored(ctx))
    assert [trace for trace in ("Petal", "Class 4b", pia.id, quin.id) if trace in stored] == []


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("settings", [{"founder_code": "staff room"}])
def test_the_operator_can_limit_who_founds_a_club(nobody, ada):
    assert nobody.get("/v1/server")["needs_founder_code"]
    assert ada.refused("POST", "/v1/clubs", {"name": "Mine"})["code"] == "bad_founder_code"
    assert ada.post("/v1/clubs", {"name": "Mine", "founder_code": "Staff Room"})["role"] == "leader"


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_clubs_members_and_applicants_have_their_limits(monkeypatch, nobody, ada, bo, cy):
    for name, most in {"MAX_CLUBS": 1, "MAX_MEMBERS": 2, "MAX_APPLICANTS": 1}.items():
        monkeypatch.setattr(f"mucki.features.clubs.service.{name}", most)
    club = club_of(ada)
    pupils_of(ada, club, "Pia")
    bo.post("/v1/clubs/join", {"code": club["code"]})
    for caller, *attempt in (
        (ada, "POST", "/v1/clubs", {"name": "Second"}),
        (bo, "POST", "/v1/clubs", {"name": "Second"}),
        (cy, "POST", "/v1/clubs/join", {"code": club["code"]}),
        (ada, "POST", f"{club['path']}/pupils", {"roster": "Quin"}),
        (ada, "PUT", f"{club['path']}/members/{bo.id}", {"role": "member"}),
    ):
        assert caller.refused(*attempt)["code"] == "limit_reached"
