import pytest

from tests.support import playing
from tests.support.backstage import everything_stored
from tests.support.clubs import club_of, pupils_of, signed_in, tournament_of
from tests.support.playing import challenge_of

CSV = {"Content-Type": "text/csv"}
SHEET = "Klasse 4b;;\r\n\r\nName;Vorname;Allergie\r\nMüller;Zoë;Erdnuss\r\nO\u2019Neil;Šárka;\r\n"
OPEN = {"kind": "open"}


def roster_of(size):
    return {"roster": "\n".join(f"Child {number}" for number in range(size))}


@pytest.fixture
def club(ada, bo):
    return club_of(ada, bo)


@pytest.fixture
def pia(ada, club):
    return pupils_of(ada, club, "Pia Petal")[0]


@pytest.mark.slow
def test_a_file_is_previewed_and_then_made_in_any_encoding_and_its_other_columns_are_not_stored(ctx, ada, club):
    path, before = f"{club['path']}/pupils", everything_stored(ctx)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        preview = ada.request("POST", f"{path}?preview=true", content=SHEET.encode(encoding), headers=CSV)
        assert preview.status_code == 200
        assert preview.json()["items"] == [{"name": "Zoë Müller"}, {"name": "Šárka O\u2019Neil"}]
    assert ada.post(f"{path}?preview=1", {"roster": "Bo"}, headers=CSV)["items"] == [{"name": "Bo"}]
    assert everything_stored(ctx) == before
    ada.call("PATCH", "/v1/me", {"language": "de"})
    wide = SHEET.replace("Erdnuss", "Erdnuss " * 9000).encode("utf-16")
    made = ada.post(f"{path}?shorten=initial", content=wide, headers=CSV, key="k")["items"]
    assert [pupil["name"] for pupil in made] == ["Zoë M.", "Šárka O."]
    me = signed_in(ada.http, made[0]["recovery_code"]).get("/v1/me")
    assert (me["id"], me["pupil_of"], me["language"]) == (made[0]["id"], club["id"], "de")
    stored = str(everything_stored(ctx))
    assert [trace for trace in ("Erdnuss", "Müller", made[0]["recovery_code"]) if trace in stored] == []
    assert ada.refused("POST", path, content=wide * 2, headers=CSV)["status"] == 413


def test_a_roster_is_all_or_none_and_names_each_row_at_fault(ctx, ada, club):
    path, before = f"{club['path']}/pupils", everything_stored(ctx)
    problem = ada.refused("POST", f"{path}?lang=fr", {"roster": f"Ada\n\n{'x' * 41}\nHard bot\nBo\x07"})
    assert [fault.split("\xa0")[0] for fault in problem["errors"]["roster"]] == ["Ligne 3", "Ligne 4", "Ligne 5"]
    assert "201 names" in ada.refused("POST", path, roster_of(201))["detail"]
    assert everything_stored(ctx) == before


@pytest.mark.slow
def test_a_repeat_makes_nobody_again_and_gives_fresh_codes(nobody, ada, club):
    first = ada.post(f"{club['path']}/pupils", roster_of(200), key="k")["items"]
    device = signed_in(ada.http, first[0]["recovery_code"])
    again = ada.post(f"{club['path']}/pupils", roster_of(200), key="k")["items"]
    assert [pupil["id"] for pupil in again] == [pupil["id"] for pupil in first]
    assert ada.get(club["path"])["pupils"] == 200
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": first[0]["recovery_code"]})["status"] == 401
    assert device.refused("GET", "/v1/me")["status"] == 401
    assert signed_in(ada.http, again[0]["recovery_code"]).id == device.id
    assert ada.refused("POST", f"{club['path']}/pupils", roster_of(2), key="k")["code"] == "idempotency_key_reused"


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_pupils_count_as_sign_ups_and_a_refused_roster_counts_for_nothing(nobody, ada, club):
    path = f"{club['path']}/pupils"
    ada.post(path, roster_of(150))
    assert ada.refused("POST", path, roster_of(100))["code"] == "rate_limited"
    ada.post(f"{path}?preview=true", roster_of(100))
    ada.post(path, roster_of(47))
    nobody.sign_up()
    assert nobody.refused("POST", "/v1/accounts", {"name": "Late"})["code"] == "rate_limited"
    assert ada.refused("POST", path, roster_of(1))["code"] == "rate_limited"


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("settings", [{"signup_code": "molehill"}])
def test_pupils_need_the_servers_sign_up_code(nobody):
    ada = nobody.sign_up(signup_code="molehill")
    path = f"{club_of(ada)['path']}/pupils"
    assert ada.refused("POST", path, roster_of(1))["code"] == "bad_signup_code"
    assert ada.refused("POST", path, content="Pia", headers=CSV)["code"] == "bad_signup_code"
    assert ada.post(path, roster_of(1) | {"signup_code": "molehill"})["items"]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_thirty_children_behind_one_address_hit_no_limit(ada, club):
    children = pupils_of(ada, club, *map(str, range(30)))
    for child in children * 4:
        signed_in(ada.http, child.account["code"])
    assert all(child.create(seats=[{"kind": "me"}, {"kind": "bot"}]) for child in children)


@pytest.mark.slow
def test_a_pupil_meets_no_stranger_by_any_route(nobody, ada, bo, cy, club, pia):
    cy.call("PATCH", "/v1/me", {"listed": True})
    robot, (other_pupil,) = nobody.sign_up("Robot", bot=True), pupils_of(ada, club_of(ada), "Of another class")
    public, strangers, cup = bo.create(visibility="public"), cy.create(), cy.post("/v1/tournaments", {"name": "Open"})
    mixed = cy.join(bo.create(seats=[{"kind": "me"}, OPEN, OPEN]))
    for attempt in (
        ("POST", "/v1/games", {"visibility": "public"}),
        ("POST", "/v1/games", challenge_of(cy)),
        ("POST", "/v1/games", challenge_of(robot)),
        ("POST", "/v1/games", {"seats": [{"kind": "me", "name": "Other name"}, OPEN]}),
        *(("POST", f"/v1/games/{game['id']}/join", {"invite": game["invite"]}) for game in (public, strangers, mixed)),
        ("POST", f"/v1/tournaments/{cup['id']}/join", {"code": cup["code"]}),
        ("PATCH", "/v1/me", {"name": "Other name"}),
        ("PATCH", "/v1/me", {"listed": True}),
    ):
        assert pia.refused(*attempt)["code"] == "not_for_pupils", attempt
    for body in (challenge_of(pia, cy), challenge_of(pia, visibility="public")):
        assert bo.refused("POST", "/v1/games", body)["code"] == "not_for_pupils"
    assert ada.refused("POST", "/v1/games", challenge_of(pia, other_pupil))["code"] == "not_for_pupils"

    assert (len(nobody.every("/v1/games")), pia.every("/v1/games")) == (1, [])
    own = pia.create()
    for stranger in (cy, other_pupil):
        assert stranger.refused("GET", f"/v1/players/{pia.id}")["status"] == 404
        assert stranger.refused("POST", "/v1/games", challenge_of(pia))["status"] == 404
        assert "Pia" not in str(stranger.refused("POST", f"/v1/games/{own['id']}/join", {"invite": own["invite"]}))
    for caller, game in ((cy, own), (nobody, own), (pia, strangers)):
        assert caller.refused("GET", f"/v1/invites/{game['invite']}")["status"] == 404
    assert bo.join(bo.get(f"/v1/invites/{own['invite']}") | {"invite": own["invite"]})["status"] == "active"
    assert pia.call("PATCH", "/v1/me", {"name": "Pia Petal", "language": "fr"})["language"] == "fr"


@pytest.mark.slow
def test_whoever_leaves_the_club_is_a_stranger_to_its_pupils(every_game_replays, ada, bo, club, pia):
    (quin,) = pupils_of(ada, club, "Quin")
    over, running = playing.finished(bo, pia), playing.under_way([bo, pia], playing.table([bo, pia]))
    offered, asked = bo.create(**challenge_of(pia)), pia.create(**challenge_of(bo))
    arranged = quin.join(pia.join(bo.create(seats=[OPEN, OPEN])))
    assert [each["id"] for each in bo.every("/v1/me/opponents")] == [pia.id]
    ada.call("DELETE", f"{club['path']}/members/{bo.id}")

    statuses = [pia.game(game)["status"] for game in (running, offered, asked, arranged)]
    assert statuses == ["finished", "aborted", "aborted", "active"]
    assert bo.every("/v1/me/opponents") == []
    assert {each["id"] for each in ada.every(f"{club['path']}/games")} == {over["id"], running["id"], arranged["id"]}
    for path in (f"/v1/players/{pia.id}", f"/v1/games/{arranged['id']}"):
        assert bo.refused("GET", path)["status"] == 404
    heard = pia.news(), bo.news()
    assert bo.refused("POST", f"/v1/games/{over['id']}/rematch")["code"] == "not_available"
    assert pia.refused("POST", f"/v1/games/{over['id']}/rematch")["code"] == "not_for_pupils"
    bo.post(f"/v1/games/{over['id']}/reactions", {"reaction": "wow"})
    assert pia.news() == heard[0]
    pia.post(f"/v1/games/{over['id']}/reactions", {"reaction": "wow"})
    assert bo.news() == [*heard[1], ("reaction",)]


@pytest.mark.slow
def test_a_leader_renames_recodes_exports_releases_and_deletes(ctx, nobody, ada, bo, cy, club, pia):
    path, game = f"{club['path']}/pupils/{pia.id}", playing.table([pia, bo])
    pia.post(f"/v1/games/{ada.create(**challenge_of(pia))['id']}/decline")
    ada.call("PUT", f"/v1/me/blocks/{pia.id}")
    ada.call("PATCH", path, {"name": "Pia P."})
    assert "Petal" not in str(everything_stored(ctx))
    assert bo.game(game)["players"][0]["name"] == "Pia P."
    assert ada.get(f"{path}/export")["games"] == pia.get("/v1/me/export")["games"] != []
    assert ada.refused("DELETE", f"{club['path']}/members/{pia.id}")["code"] == "still_a_pupil"
    for other in (f"{club['path']}/pupils/{bo.id}", f"{club_of(ada)['path']}/pupils/{pia.id}", f"{path}%00"):
        assert ada.refused("POST", f"{other}/code")["status"] == 404

    code = ada.post(f"{path}/code")["recovery_code"]
    assert pia.refused("GET", "/v1/me")["status"] == 401
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": pia.account["code"]})["status"] == 401
    asked = {"recovery_codes": [pia.account["code"], code.lower(), bo.account["recovery_code"]]}
    (card,) = ada.post(f"{club['path']}/cards", asked)["items"]
    assert (card["name"], card["url"]) == ("Pia P.", f"{ada.http.base_url}/#/card/{code}")

    tablet = signed_in(ada.http, code)
    ada.post(f"{path}/release")
    assert tablet.refused("GET", "/v1/me")["status"] == 401
    grown = signed_in(ada.http, code)
    assert grown.call("PATCH", "/v1/me", {"name": "Pia"})["pupil_of"] is None
    assert (grown.join(cy.create())["status"], grown.get(club["path"])["role"]) == ("active", "member")
    assert ada.refused("POST", f"{path}/code")["status"] == 404

    (quin,) = pupils_of(ada, club, "Quin Petal")
    cup = tournament_of(ada, bo, club=club["id"], entrants=[quin.id], system="round_robin")
    bo.post("/v1/reports", {"account": quin.id})
    ada.call("DELETE", f"{club['path']}/pupils/{quin.id}")
    assert [(each["name"], each["points"]) for each in bo.every(f"{cup}/standings")] == [("Bo", 1), (None, 0)]
    assert [trace for trace in ("Petal", quin.id) if trace in str(everything_stored(ctx))] == []
