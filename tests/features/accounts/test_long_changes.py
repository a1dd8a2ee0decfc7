"""A change to all of an account's games is made in steps, and is complete although its process dies half-way."""

import pytest

from mucki.base.db import batches
from mucki.base.errors import OperatorError, Outage
from mucki.features.accounts.deleting import delete_account
from mucki.features.games import of_account
from mucki.features.games.checking import check_games
from mucki.features.moderation import sanctions
from mucki.features.operating.service import check_accounts, find_account
from mucki.match.times import SECOND
from tests.support.backstage import everything_stored, sql
from tests.support.clubs import club_of, pupils_of, tournament_of
from tests.support.overlapping import dying_after
from tests.support.playing import challenge_of, finished, table, under_way

pytestmark = pytest.mark.usefixtures("every_game_replays")
SEVERAL = 2 * of_account.CHANGED_AT_ONCE + 1


def faults(ctx):
    return [each for each in check_games(ctx) if each[1]] + [each for each in check_accounts(ctx) if each[1]]


@pytest.mark.slow
@pytest.mark.parametrize("steps", [0, 2, 4, 6])
def test_a_deletion_shuts_the_account_out_at_once_and_a_worker_finishes_it(ctx, nobody, ada, bo, let_pass, steps):
    over = [finished(ada, bo, rated=True) for _ in range(2)]
    running = [under_way([ada, bo], table([ada, bo])) for _ in range(SEVERAL)]
    club = club_of(ada, bo)
    cup = tournament_of(bo, ada, bo)
    ada.post(f"/v1/games/{bo.create(**challenge_of(ada))['id']}/decline")
    share = ada.post(f"/v1/games/{over[0]['id']}/shares")
    with dying_after(ctx, steps):
        assert ada.refused("DELETE", "/v1/me")["status"] == 503

    assert ada.id in str(everything_stored(ctx)["accounts"])
    assert ada.refused("GET", "/v1/me")["status"] == 401
    assert nobody.refused("POST", "/v1/sessions", {"recovery_code": ada.account["recovery_code"]})["status"] == 401
    assert bo.refused("POST", "/v1/games", challenge_of(ada))["status"] == 404
    assert nobody.refused("GET", f"/v1/games/{over[0]['id']}?share={share['code']}")["status"] == 404
    assert faults(ctx) == []
    let_pass(5 * SECOND)
    assert (ada.id in str(everything_stored(ctx)), faults(ctx)) == (False, [])
    assert [bo.game(game)["winner"] for game in over + running] == [0, 0] + [1] * SEVERAL
    assert (bo.get(club["path"])["role"], bo.get(cup)["status"]) == ("leader", "finished")


def test_a_deletion_erases_more_rows_than_one_write_takes(ctx, ada):
    ada.call("PATCH", "/v1/me", {"name": "Adele"})
    copies = " UNION ALL ".join(f"SELECT {seq} AS seq" for seq in range(2, 2 * batches.ROWS_AT_ONCE + 50))
    columns = "account_id, copies.seq, created_at, type, subject, details"
    sql(ctx, f"INSERT INTO feed_items SELECT {columns} FROM feed_items, ({copies}) AS copies")
    ada.call("DELETE", "/v1/me")
    assert ada.id not in str(everything_stored(ctx))


@pytest.mark.parametrize("steps", [1, 99])
def test_each_opponent_hears_of_a_rename_once(ctx, ada, bo, let_pass, monkeypatch, steps):
    monkeypatch.setattr(of_account, "READ_AT_ONCE", 2)
    games = [table([ada, bo])["id"] for _ in range(5)]
    with dying_after(ctx, steps):
        ada.request("PATCH", "/v1/me", {"name": "Adele"})
    assert len([item for item in bo.news() if item == ("renamed",)]) == min(2 * steps, 5)
    let_pass(5 * SECOND)
    assert sorted(game for kind, game in bo.news("game") if kind == "renamed") == sorted(games)


def test_a_block_parts_the_two_at_every_table(ada, bo):
    games = [bo.join(ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 2])) for _ in range(SEVERAL)]
    ada.call("PUT", f"/v1/me/blocks/{bo.id}")
    assert [ada.game(game)["players"][1]["kind"] for game in games] == ["open"] * SEVERAL


@pytest.mark.slow
def test_a_suspension_and_leaving_a_club_end_every_game_in_question(ctx, ada, bo, cy):
    club = club_of(ada, bo, cy)
    (pia,) = pupils_of(ada, club, "Pia")
    with_pia, with_cy = ([table([bo, other]) for _ in range(SEVERAL)] for other in (pia, cy))
    bo.post(f"{club['path']}/leave")
    assert {game["id"]: game["status"] for game in ada.every(f"{club['path']}/games")} == {
        game["id"]: "aborted" for game in with_pia
    }
    assert {cy.game(game)["status"] for game in with_cy} == {"active"}
    ctx.write(lambda ctx: sanctions.suspend(ctx, bo.id))
    assert {cy.game(game)["status"] for game in with_cy} == {"aborted"}


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{"webhooks_allow_private": True}])
def test_a_deleted_webhook_is_gone_at_once_and_its_deliveries_follow(ctx, nobody, ada, let_pass):
    webhook = ada.post("/v1/me/webhooks", {"url": f"{nobody.http.base_url}/its-secret"})
    reactions = f"/v1/games/{ada.create()['id']}/reactions"
    for _ in range(30):
        ada.post(reactions, {"reaction": "wow"})
    with dying_after(ctx, 1):
        ada.refused("DELETE", f"/v1/me/webhooks/{webhook['id']}")
    stored = everything_stored(ctx)
    assert (ada.every("/v1/me/webhooks"), "its-secret" in str(stored), len(stored["deliveries"])) == ([], False, 6)
    let_pass(5 * SECOND)
    assert webhook["id"] not in str(everything_stored(ctx))


@pytest.mark.slow
def test_revoking_a_token_ends_all_the_shares_that_it_made(ada):
    made = ada.post("/v1/me/tokens", {"scope": "play"})
    for game in [ada.create() for _ in range(3)]:
        for _ in range(18):
            ada.with_token(made["token"]).post(f"/v1/games/{game['id']}/shares")
    own = ada.post(f"/v1/games/{game['id']}/shares")
    ada.call("DELETE", f"/v1/me/tokens/{made['id']}")
    assert [share["id"] for share in ada.get("/v1/me/export")["shares"]] == [own["id"]]


def test_a_pupil_who_is_being_deleted_gets_no_new_card_and_can_be_deleted_twice(ctx, ada):
    club = club_of(ada)
    (pia,) = pupils_of(ada, club, "Pia")
    with dying_after(ctx, 0):
        ada.refused("DELETE", f"{club['path']}/pupils/{pia.id}")
    assert ada.refused("POST", f"{club['path']}/pupils/{pia.id}/code")["status"] == 404
    with pytest.raises(OperatorError, match="No accounts match"):
        find_account(ctx, "Pia")
    for _ in range(2):
        ctx.write(lambda ctx: delete_account(ctx, pia.id))
    assert ada.get(club["path"])["pupils"] == 0


def test_a_table_that_passes_to_another_player_keeps_no_trace_of_its_deleted_creator(ctx, ada, bo, cy):
    finished(ada, cy)
    game = bo.join(ada.create(seats=[*challenge_of(cy)["seats"], {"kind": "open"}]))
    ada.call("DELETE", "/v1/me")
    assert (bo.game(game)["lapses_at"], ada.id in str(everything_stored(ctx))) == (game["lapses_at"], False)


def test_the_steps_that_are_left_stop_if_the_decision_has_been_undone(ctx, ada, bo, cy, let_pass):
    club = club_of(cy, bo)
    (pia,) = pupils_of(cy, club, "Pia")
    with dying_after(ctx, 0):
        ada.refused("PUT", f"/v1/me/blocks/{bo.id}"), bo.refused("POST", f"{club['path']}/leave")
        with pytest.raises(Outage):
            ctx.write(lambda ctx: sanctions.suspend(ctx, bo.id))
    ctx.write(lambda ctx: sanctions.unsuspend(ctx, bo.id))
    ada.call("DELETE", f"/v1/me/blocks/{bo.id}"), bo.post("/v1/clubs/join", {"code": club["code"]})
    cy.call("PUT", f"{club['path']}/members/{bo.id}", {"role": "member"})
    games = table([bo, pia]), bo.join(ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 2]))
    let_pass(5 * SECOND)
    assert [bo.game(game)["version"] for game in games] == [game["version"] for game in games]


def test_a_block_parts_the_two_at_a_table_in_its_own_write(ctx, ada, bo, cy):
    game = bo.join(ada.create(seats=[{"kind": "me"}, *[{"kind": "open"}] * 2]))
    with dying_after(ctx, 0):
        ada.refused("PUT", f"/v1/me/blocks/{bo.id}")
    assert cy.join(game)["status"] == "waiting"
