from itertools import chain, repeat
from unittest.mock import DEFAULT, patch

import ifaddr
import pytest

from mucki.base.http.origins import network_origins
from mucki.base.settings import Settings
from mucki.features.pupils import service
from tests.support import playing
from tests.support.backstage import everything_stored
from tests.support.callers import holds
from tests.support.clubs import club_of, pupils_of, signed_in, tournament_of
from tests.support.playing import challenge_of
from tests.support.workbooks import ODS, XLSX, ods, xlsx

CSV = {"Content-Type": "text/csv"}
SHEET = "Klasse 4b;;\r\n\r\nName;Vorname;Allergie\r\nMüller;Zoë;Erdnuss\r\nO\u2019Neil;Šárka;\r\n"
OPEN = {"kind": "open"}


def roster_of(size, name="Child"):
    return {"roster": "\n".join(f"{name} {number}" for number in range(size))}


def names_in(response, part="items"):
    return [each["name"] for each in response[part]]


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
        assert names_in(preview.json()) == ["Zoë Müller", "Šárka O\u2019Neil"]
    assert holds(
        preview.json(), {"columns": {"first": 1, "last": 0}, "pupil_rows": [3, 4], "sheets": [], "sheet": None}
    )
    assert preview.json()["rows"][1:4] == [["", "", ""], ["Name", "Vorname", "Allergie"], ["Müller", "Zoë", "Erdnuss"]]
    assert preview.json()["left_out"] == ["Klasse 4b", "Name Vorname Allergie"]
    assert names_in(ada.post(f"{path}?preview=1", {"roster": "Bo"}, headers=CSV)) == ["Bo"]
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


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_workbook_is_read_and_where_no_choice_is_safe_the_refusal_has_the_table(ada, club):
    path, rows = (
        f"{club['path']}/pupils",
        [["Nr", "Adi", "Soyadi", "Klasse"], [1, "Ada", "Lovelace", "4b"], [2, "Bo", "Lind", "4b"]],
    )
    for file, headers in ((xlsx({"4b": rows}), {"Content-Type": XLSX}), (ods({"4b": rows}), {"Content-Type": ODS})):
        asked = ada.refused("POST", f"{path}?preview=true", content=file, headers=headers)
        assert holds(asked, {"status": 422, "columns": None, "pupil_rows": [1, 2], "sheets": ["4b"], "sheet": 0})
        assert asked["rows"][1] == ["1", "Ada", "Lovelace", "4b"]
    assert names_in(ada.post(f"{path}?preview=true&name=2&pupils=2", content=file)) == ["Lind"]
    for query in ("first=1", "first=1&last=1", "name=1&last=2", "name=9", "sheet=1", "pupils=x", "new=1&existing=1"):
        assert ada.refused("POST", f"{path}?{query}", content=file, headers=headers)["status"] == 422
    assert names_in(ada.post(f"{path}?first=1&last=2", content=file, headers=headers)) == ["Ada Lovelace", "Bo Lind"]
    assert "Content-Type: text/csv" in ada.refused("POST", path, content="Cy Young")["detail"]
    assert ada.refused("POST", path, content=file + bytes(2**20), headers=headers)["status"] == 413


@pytest.mark.long
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_small_workbook_with_a_far_off_cell_cannot_fill_the_memory(ada, club):
    path, far = f"{club['path']}/pupils?preview=true", xlsx({"4b": [["Name"], *[[]] * 1500, {"XFD": "Ada"}]})
    assert ada.refused("POST", path, content=far)["code"] == "too_large"
    assert names_in(ada.post(path, content=xlsx({"4b": [["Ada"]]}))) == ["Ada"]


@pytest.mark.slow
def test_sending_a_list_again_makes_only_the_new_child(ada, club):
    path, first = f"{club['path']}/pupils", "Anna Müller\nEmma\nEmma"
    made = ada.post(path, {"roster": first})
    assert names_in(made) == ["Anna Müller", "Emma", "Emma 2"]
    again = {"roster": f"{first.upper()}\nAnna Meier"}
    preview = ada.post(f"{path}?preview=true&shorten=initial", again)
    assert [each["existing"] for each in preview["items"]] == [True, True, True, False]
    for _ in range(2):
        second = ada.post(f"{path}?shorten=initial", again, key="k")
        assert names_in(second) == ["Anna Me."]
        assert (
            second["skipped"]
            == preview["skipped"]
            == [{"id": each["id"], "name": each["name"]} for each in made["items"]]
        )
    assert ada.post(path, {"names": ["emma"]})["items"] == []
    assert names_in(ada.post(f"{path}?new=0", {"names": ["Emma"]})) == ["Emma 3"]

    emma = f"{path}/{made['items'][1]['id']}"
    assert ada.refused("PATCH", emma, {"name": "anna  me."})["code"] == "name_taken"
    ada.call("PATCH", emma, {"name": "EMMA"})


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_child_who_matches_only_a_shortened_name_is_asked_about(ada, club):
    path = f"{club['path']}/pupils?shorten=initial"
    two_columns = {"roster": "Müller;Anna\nLind;Bo"}
    assert "which column has the first names" in ada.refused("POST", path, two_columns)["detail"]
    ada.post(f"{path}&swap=true", two_columns)
    again = {"roster": "Anna Müller\nBo Lind\nAnna Meier\nCy Young"}
    preview = ada.post(f"{path}&preview=true", again)["items"]
    assert [(each["existing"], names_in(each, "matches")) for each in preview] == [
        (False, ["Anna M."]),
        (False, ["Bo L."]),
        (False, ["Anna M."]),
        (False, []),
    ]
    for answer, unclear in (("", [0, 1, 2]), ("&existing=all", [0, 2]), ("&existing=0,1", [2])):
        refusal = ada.refused("POST", path + answer, again)
        assert (refusal["code"], [each["row"] for each in refusal["unclear"]]) == ("pupils_unclear", unclear)
    made = ada.post(f"{path}&existing=all&new=2", again)
    assert (names_in(made), names_in(made, "skipped")) == (["Anna Me.", "Cy Y."], ["Anna M.", "Bo L."])
    assert names_in(ada.post(f"{path}&existing=all", again), "skipped") == ["Anna M.", "Bo L.", "Anna Me.", "Cy Y."]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_card_has_a_link_only_if_another_device_could_open_it(ada, club, pia):
    path, asked = f"{club['path']}/cards", {"recovery_codes": [pia.account["code"]]}
    for host in ("127.0.0.1:8000", "localhost", "[::1]:8000", "0.0.0.0:8000"):
        sheet = ada.post(path, asked, headers={"Host": host})
        assert [(card["url"], card["qr"]) for card in sheet["items"]] == [(None, None)]
        assert sheet["network_addresses"] == []
        assert ada.refused("POST", path, asked | {"address": host})["status"] == 422
    for body, host in ((asked, "192.0.2.7:8000"), (asked | {"address": "192.0.2.7:8000/#/"}, "localhost")):
        (card,) = ada.post(path, body, headers={"Host": host})["items"]
        assert (card["url"], bool(card["qr"])) == (f"http://192.0.2.7:8000/#/card/{pia.account['code']}", True)


def test_the_addresses_to_suggest_are_those_at_which_the_server_listens(monkeypatch):
    ips = [
        ifaddr.IP(each, 24, "eth0")
        for each in ("127.0.0.1", "169.254.0.9", "192.0.2.7", "192.0.2.8", ("fe80::1", 0, 2))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("eth0", "eth0", ips)])
    assert network_origins(Settings(host="0.0.0.0", port=81)) == ["http://192.0.2.7:81", "http://192.0.2.8:81"]
    assert network_origins(Settings(host="192.0.2.8", port=81)) == ["http://192.0.2.8:81"]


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
    assert ada.refused("POST", path, roster_of(100, "Mole"))["code"] == "rate_limited"
    ada.post(f"{path}?preview=true", roster_of(100, "Mole"))
    ada.post(path, roster_of(197))
    nobody.sign_up()
    assert nobody.refused("POST", "/v1/accounts", {"name": "Late"})["code"] == "rate_limited"
    assert ada.refused("POST", path, roster_of(1, "Mole"))["code"] == "rate_limited"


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
    assert (
        ada.request("GET", f"{path}/export").headers["Content-Disposition"] == 'attachment; filename="mucki-Pia-P.json"'
    )
    assert ada.refused("DELETE", f"{club['path']}/members/{pia.id}")["code"] == "still_a_pupil"
    for other in (f"{club['path']}/pupils/{bo.id}", f"{club_of(ada)['path']}/pupils/{pia.id}", f"{path}%00"):
        assert ada.refused("POST", f"{other}/code")["status"] == 404

    code = ada.post(f"{path}/code")["recovery_code"]
    assert pia.refused("GET", "/v1/me")["status"] == 401
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": pia.account["code"]})["status"] == 401
    asked = {"recovery_codes": [pia.account["code"], code.lower(), bo.account["recovery_code"]]}
    asked["address"] = "https://mucki.example"
    (card,) = ada.post(f"{club['path']}/cards", asked)["items"]
    assert (card["name"], card["url"]) == ("Pia P.", f"https://mucki.example/#/card/{code}")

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


def test_a_list_is_compared_again_if_another_request_has_added_its_children_meanwhile(ada, club):
    path = f"{club['path']}/pupils"
    ada.post(path, roster_of(2))
    # The first look at the pupils is made to come before that request.
    with patch.object(service, "pupils_of", wraps=service.pupils_of, side_effect=chain([[]], repeat(DEFAULT))):
        again = ada.post(path, roster_of(3))
    assert (names_in(again), names_in(again, "skipped")) == (["Child 2"], ["Child 0", "Child 1"])
