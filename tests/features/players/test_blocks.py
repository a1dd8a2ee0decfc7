import pytest

from mucki.features.players import blocking
from tests.support.backstage import everything_stored
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import challenge_of, finished, table

pytestmark = pytest.mark.usefixtures("every_game_replays")
THREE = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]


def block(caller, other):
    caller.call("PUT", f"/v1/me/blocks/{other.id}")


@pytest.mark.slow
def test_a_block_holds_on_every_way_to_a_table_in_both_directions(ctx, ada, bo, cy):
    played = finished(ada, bo)
    finished(cy, bo, ada)
    news = bo.news()
    block(ada, bo)
    assert bo.news() == news
    assert (ada.get(f"/v1/players/{bo.id}")["blocked"], bo.get(f"/v1/players/{ada.id}")["blocked"]) == (True, False)

    for one, other in ((ada, bo), (bo, ada)):
        private, public, of_a_third = one.create(), one.create(visibility="public"), cy.create(seats=THREE)
        one.join(of_a_third)
        stored = everything_stored(ctx)
        for game in (private, public, of_a_third):
            problem = other.refused("POST", f"/v1/games/{game['id']}/join", {"invite": game["invite"]})
            assert (problem["code"], "block" in str(problem)) == ("game_full", False)
        for caller, path, body in (
            (other, "/v1/games", challenge_of(one)),
            (other, f"/v1/games/{played['id']}/rematch", None),
            (cy, "/v1/games", challenge_of(one, other)),
        ):
            problem = caller.refused("POST", path, body)
            assert (problem["code"], "block" in str(problem)) == ("not_available", caller is ada)
        assert everything_stored(ctx) == stored
        assert (ada.every("/v1/games") == []) == (other is ada)
        assert [game["id"] for game in bo.every("/v1/games")] == [public["id"]]  # Or he could tell.
        paired, own = (each.post("/v1/pairings") for each in (one, other))
        assert own["id"] != paired["id"]
        one.post(f"/v1/games/{paired['id']}/cancel")
        other.post(f"/v1/games/{own['id']}/cancel")
        one.post(f"/v1/games/{public['id']}/cancel")

    assert [each["name"] for each in ada.every("/v1/me/blocks")] == ["Bo"]
    assert (ada.get("/v1/me/export")["blocks"], bo.get("/v1/me/export")["blocks"]) == (ada.every("/v1/me/blocks"), [])
    ada.call("DELETE", f"/v1/me/blocks/{bo.id}")
    assert bo.join(ada.create())["status"] == "active"


def test_a_running_game_goes_on_without_reactions_between_the_two(ada, bo, cy):
    game = table([ada, bo, cy])
    block(ada, bo)
    for caller in (ada, bo):
        caller.post(f"/v1/games/{game['id']}/reactions", {"reaction": "wow"})
    heard = [[seat for kind, seat in each.news("seat") if kind == "reaction"] for each in (ada, bo, cy)]
    assert heard == [[0], [1], [0, 1]]
    assert ada.game(game)["status"] == "active"


def test_invitations_between_the_two_end_as_a_no_or_a_withdrawal_would(ada, bo):
    finished(ada, bo)
    sent, received = ada.create(**challenge_of(bo)), bo.create(**challenge_of(ada))
    block(ada, bo)
    assert (ada.game(sent)["abort_reason"], bo.game(received)["abort_reason"]) == ("cancelled", "declined")
    assert ada.every("/v1/me/invitations") == bo.every("/v1/me/invitations") == []


def test_the_two_are_parted_at_a_table_that_waits(ada, bo):
    own, theirs = ada.create(seats=THREE), bo.create(seats=THREE)
    bo.join(own)
    ada.join(theirs)
    block(ada, bo)
    for host, game in ((ada, own), (bo, theirs)):
        assert [player["account"] for player in host.game(game)["players"]] == [host.id, None, None]
    assert ("removed", own["id"]) in bo.news("game")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_block_keeps_only_the_name_that_was_seen(ada, bo):
    bo.join(ada.create(seats=[{"kind": "me", "name": "Mole"}, *THREE[1:]]))
    block(bo, ada)
    assert [each["name"] for each in bo.every("/v1/me/blocks")] == ["Mole"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_rematch_is_offered_again_to_all_but_whom_the_host_has_removed(ada, bo, cy):
    rematch = f"/v1/games/{finished(ada, bo, cy)['id']}/rematch"
    game = ada.post(rematch)
    cy.post(f"/v1/games/{game['id']}/decline")
    ada.post(f"/v1/games/{game['id']}/remove", {"seat": 1})
    assert [player["invited"] for player in ada.post(rematch)["players"]] == [None, None, cy.id]


def test_a_block_that_comes_with_a_challenge_still_ends_it(ctx, background, ada, bo):
    finished(ada, bo)
    with held_before_its_commit(ctx, background, lambda: bo.create(**challenge_of(ada))) as challenging:
        blocking_it = begun(ctx, background, lambda: block(ada, bo))
    blocking_it.result()
    assert bo.game(challenging.result())["abort_reason"] == "declined"


@pytest.mark.parametrize("backend", ["sqlite"])
def test_what_cannot_be_blocked(monkeypatch, ada, bo, cy):
    monkeypatch.setattr(blocking, "MAX_BLOCKS", 1)
    block(ada, bo)
    block(ada, bo)
    refused = [ada.refused("PUT", f"/v1/me/blocks/{each}")["code"] for each in (ada.id, "Bo", cy.id)]
    assert refused == ["invalid_request", "not_found", "limit_reached"]


def test_a_host_removes_somebody_who_is_told_and_cannot_come_back(ada, bo, cy):
    game = ada.create(seats=THREE, visibility="public")
    bo.join(game)
    path = f"/v1/games/{game['id']}"
    assert bo.refused("POST", f"{path}/remove", {"seat": 0})["status"] == 403
    assert [list(ada.refused("POST", f"{path}/remove", {"seat": seat})["errors"]) for seat in (0, 2, 3)] == [
        ["seat"]
    ] * 3
    assert [each["kind"] for each in ada.post(f"{path}/remove", {"seat": 1})["players"]] == ["human", "open", "open"]
    assert (bo.news("game")[-1], bo.every("/v1/me/games")) == (("removed", game["id"]), [])
    assert bo.refused("POST", f"{path}/join", {"invite": game["invite"]})["code"] == "game_full"

    game, _ = (each.post("/v1/pairings", {"players": 3}) for each in (ada, bo))
    ada.post(f"/v1/games/{game['id']}/remove", {"seat": 1})
    assert bo.post("/v1/pairings", {"players": 3})["id"] != game["id"] == cy.post("/v1/pairings", {"players": 3})["id"]
