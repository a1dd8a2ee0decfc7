import pytest

from mucki.features.accounts import word_list
from mucki.features.moderation import sanctions
from tests.support import playing
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.playing import challenge_of
from tests.support.servers import mucki

sqlite_only = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def operator(database_url):
    def run(*arguments, fails=False):
        done = mucki(*arguments, database_url=database_url)
        assert (done.returncode, "Traceback" in done.stderr) == (int(fails), False), done.stderr
        return done.stdout + done.stderr

    return run


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_reported_name_reaches_the_operator_who_renames_it_everywhere(operator, ada, bo, cy):
    club = club_of(bo, ada, name="Rude Club")
    game = bo.join(ada.create(), name="Rude Seat")
    for reporter in (ada, ada, cy):
        reporter.post("/v1/reports", {"account": bo.id, "game": game["id"]})
    ada.post("/v1/reports", {"club": club["id"]})
    ada.post("/v1/reports", {"account": "0" * 20})
    assert cy.refused("POST", "/v1/reports", {"club": club["id"]})["status"] == 404
    assert [each["id"] for each in ada.get("/v1/me/export")["reports"]] == [bo.id, club["id"], "0" * 20]
    lines = [line.split(maxsplit=4) for line in operator("names", "reports").splitlines()[1:]]
    assert [[*line[:3], line[4]] for line in lines] == [
        ["account", bo.id, "2", "Rude Seat"],
        ["club", club["id"], "1", "Rude Club"],
    ]

    operator("accounts", "rename", bo.id, "Mole")
    operator("clubs", "rename", club["id"], "Moles")
    assert (ada.game(game)["players"][1]["name"], ada.get(club["path"])["name"]) == ("Mole", "Moles")
    assert [each["id"] for each in ada.get("/v1/me/export")["reports"]] == ["0" * 20]


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_suspended_account_is_shut_out_and_nobody_waits_for_it(operator, every_game_replays, nobody, ada, bo):
    bo.call("PATCH", "/v1/me", {"listed": True})
    game, cup = playing.under_way([ada, bo], playing.table([ada, bo])), tournament_of(ada, ada, bo, start=False)
    operator("accounts", "suspend", "Bo")
    assert bo.refused("GET", "/v1/me")["code"] == "suspended"
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": bo.account["recovery_code"]})["code"] == "suspended"
    assert (ada.game(game)["winner"], ada.get(cup)["entrants"], ada.every("/v1/me/opponents")) == (0, 1, [])
    assert ada.refused("POST", "/v1/games", challenge_of(bo))["status"] == 404
    assert ada.refused("POST", f"/v1/games/{game['id']}/rematch")["code"] == "not_available"
    operator("accounts", "suspend", "Bo", "--lift")
    assert bo.get("/v1/me")["listed"] is False


@pytest.mark.slow
@sqlite_only
def test_the_operator_finds_a_club_a_new_leader_or_closes_it(operator, ada, bo, cy):
    club = club_of(ada, bo)
    (pia,) = pupils_of(ada, club, "Pia")
    assert "no other leader" in operator("accounts", "delete", "Ada", "--yes", fails=True)
    operator("clubs", "lead", club["id"], "Bo")
    assert f"led by {bo.id}" in operator("clubs", "list")
    operator("clubs", "close", club["id"], "--yes")
    assert (bo.every("/v1/me/clubs"), pia.refused("GET", "/v1/me")["status"]) == ([], 401)


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_word_list_refuses_names_wherever_one_is_given(operator, tmp_path, nobody, ada):
    old, club, game = nobody.sign_up("Old Slug"), club_of(ada), ada.create()
    (pia,) = pupils_of(ada, club, "Pia")
    (tmp_path / "words").write_text("# Pests\r\nslug\r\n\r\n*weevil*\r\n", encoding="utf-16")
    assert f"already: {old.id}" in operator("names", "refuse", "--file", tmp_path / "words")
    bad = {"name": "Big SLÜG"}
    for caller, *attempt in (
        (nobody, "POST", "/v1/accounts", bad),
        (ada, "PATCH", "/v1/me", bad),
        (ada, "POST", "/v1/games", {"seats": [{"kind": "me", **bad}, {"kind": "open"}]}),
        (old, "POST", f"/v1/games/{game['id']}/join", {"invite": game["invite"], **bad}),
        (ada, "POST", "/v1/clubs", bad),
        (ada, "PATCH", club["path"], bad),
        (ada, "POST", "/v1/tournaments", bad),
        (ada, "POST", f"{club['path']}/pupils", {"roster": "Quin\nBollweevils"}),
        (ada, "PATCH", f"{club['path']}/pupils/{pia.id}", bad),
    ):
        assert "does not allow that name" in caller.refused(*attempt)["detail"], attempt
    assert old.call("PATCH", "/v1/me", {"name": "Old Slug", "language": "fr"})


@sqlite_only
def test_a_word_matches_through_disguises_and_inside_another_only_with_a_star(ctx):
    ctx.write(lambda ctx: word_list.add(ctx, ["slug", "rat*", "bad egg"]))
    refused = ["slug", "BigSlug", "s l u g", "5lug", "slug99", "\u0455lug!", "s\u200blug", "Ratty", "a bad-egg"]
    fine = ["Slugger", "Miles Lugano", "Pirate", "Badegger", "Ada"]
    assert word_list.refused_among(ctx, {name: name for name in refused + fine}) == refused
    assert ctx.write(lambda ctx: [word_list.remove(ctx, "SLUG") for _ in range(2)]) == [True, False]


@sqlite_only
def test_with_the_lobby_off_no_stranger_is_met_in_public(serve, ada, bo, cy):
    waiting, played = ada.create(visibility="public"), playing.finished(ada, bo, visibility="public")
    server = serve(lobby="off")
    ada, cy = ada.at(server), cy.at(server)
    assert (server.nobody.get("/v1/server")["lobby"], cy.every("/v1/games")) == (False, [])
    for path, body in (("/v1/games", {"visibility": "public"}), ("/v1/pairings", {})):
        assert cy.refused("POST", path, body)["code"] == "lobby_closed"
    assert cy.refused("POST", f"/v1/games/{waiting['id']}/join")["code"] == "bad_invite"
    assert ada.post(f"/v1/games/{played['id']}/rematch")["visibility"] == "private"


@pytest.mark.slow
def test_a_suspended_account_leads_no_club_and_is_entered_in_no_tournament(ctx, nobody, ada, bo, cy):
    club = club_of(ada, bo, cy)
    ada.call("PUT", f"{club['path']}/members/{bo.id}", {"role": "leader"})
    (pia,) = pupils_of(ada, club, "Pia")
    for each in (bo, pia):
        ctx.write(lambda ctx, each=each: sanctions.suspend(ctx, each.id))
    refusal = ada.refused("POST", "/v1/tournaments", {"name": "Cup", "club": club["id"], "entrants": [pia.id]})
    assert "Pia is suspended" in refusal["detail"]
    assert ada.refused("DELETE", "/v1/me")["code"] == "last_leader"
    assert [each.id for each in sanctions.clubs_led_only_by(ctx, ada.id)] == [club["id"]]
    ada.call("DELETE", f"{club['path']}/pupils/{pia.id}")
    ada.call("DELETE", "/v1/me")
    assert cy.get(club["path"])["role"] == "leader"
