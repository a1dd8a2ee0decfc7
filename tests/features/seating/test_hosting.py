"""The lobby, a table before its start, and rematches."""

import pytest

from tests.support.backstage import rigged
from tests.support.playing import finished, lose, table, under_way

ME, OPEN, RESIGN = {"kind": "me"}, {"kind": "open"}, {"type": "resign"}


pytestmark = pytest.mark.usefixtures("every_game_replays")


def at(game, route):
    return f"/v1/games/{game['id']}/{route}"


def ids(caller, path, **query):
    return [game["id"] for game in caller.every(path, **query)]


def feed(caller, *fields):
    return [tuple(item.get(field) for field in fields) for item in caller.every("/v1/me/events", limit=2)]


def test_the_lobby_has_public_games_only_and_pages_while_they_change(nobody, ada, bo):
    ada.create()
    waiting = [ada.create(visibility="public")["id"] for _ in range(4)]
    page = nobody.get("/v1/games", status="waiting", limit=2)
    assert [(game["id"], game["invite"]) for game in page["items"]] == [(waiting[3], None), (waiting[2], None)]
    bo.join(page["items"][0])
    ada.create(visibility="public")
    assert [game["id"] for game in nobody.every("/v1/games", status="waiting", after=page["next"])] == waiting[1::-1]
    assert [(game["id"], game["my_seats"]) for game in bo.every("/v1/games", status="active")] == [(waiting[3], [1])]


def test_someone_who_left_has_no_seat_and_the_next_to_join_is_not_shown_in_their_place(ada, bo, cy):
    game = bo.join(ada.create(seats=[ME, OPEN, OPEN]))
    bo.post(at(game, "leave"))
    assert bo.refused("POST", at(game, "actions"), RESIGN)["status"] == 404
    assert bo.every("/v1/me/games") == []
    assert cy.join(game)["my_seats"] == [1]
    assert [ada.game(game, version=version)["players"][1]["name"] for version in (2, 3, 4)] == [None, None, "Cy"]


def test_a_creator_who_leaves_hands_over_and_the_last_one_cancels(ada, bo, nobody):
    game = bo.join(ada.create(seats=[ME, OPEN, OPEN], visibility="public"))
    assert bo.refused("POST", at(game, "cancel"))["code"] == "not_the_creator"
    ada.post(at(game, "leave"))
    assert bo.game(game)["creator"] == bo.id
    bo.post(at(game, "leave"))
    assert [event["type"] for event in nobody.events(game)] == ["created", "joined", "left", "left", "ended"]
    assert ada.refused("POST", at(game, "join"))["code"] == "game_not_waiting"


@pytest.mark.slow
def test_the_creator_replaces_the_invite_seats_a_bot_or_cancels(ada, bo, drain):
    old = ada.create(seats=[{**ME, "seen_mole": True}, OPEN, OPEN])
    game = ada.post(at(old, "invite"))
    assert game["version"] == old["version"]
    assert bo.refused("POST", at(game, "join"), {"invite": old["invite"]})["code"] == "bad_invite"
    assert ada.refused("POST", at(game, "bots"), {"seat": 0})["code"] == "game_full"
    assert ada.post(at(game, "bots"), {"level": "easy", "seat": 2})["players"][2]["level"] == "easy"
    assert bo.join(game)["status"] == "active"
    drain()
    assert bo.game(game)["my_turn"]
    assert ada.refused("POST", at(game, "cancel"))["code"] == "game_not_waiting"
    assert ada.post(at(ada.create(), "cancel"))["status"] == "aborted"


def test_a_rematch_invites_the_same_table_and_the_next_seat_starts(ctx, ada, bo, cy):
    game = rigged(ctx, [ada, bo], dice=(), visibility="public", clock={"seconds_per_turn": 60})
    assert bo.refused("POST", at(game, "rematch"))["code"] == "game_not_over"
    game = ada.act(game, RESIGN)

    again = bo.post(at(game, "rematch"), key="k")

    assert (again["status"], again["my_seats"], again["players"][0]["invited"]) == ("waiting", [1], ada.id)
    assert (ada.game(game)["rematch"], ada.game(game)["version"]) == (again["id"], game["version"])
    assert feed(ada, "type", "game", "rematch_of")[-1] == ("invitation", again["id"], game["id"])
    assert cy.refused("POST", at(again, "join"))["code"] == "game_full"
    assert cy.every("/v1/games", status="waiting") == []
    assert bo.request("POST", at(game, "rematch"), key="k").headers["Idempotent-Replayed"] == "true"
    assert bo.post(at(game, "rematch")) == again
    joined = ada.post(at(game, "rematch"), {"entropy": "x"})
    assert (joined["id"], joined["starter"], joined["fairness"]["salt"]) == (again["id"], 1, "x,")
    assert [joined[key] for key in ("options", "clock")] == [game[key] for key in ("options", "clock")]
    assert [player["colour"] for player in joined["players"]] == [player["colour"] for player in game["players"]]
    assert joined["fairness"]["commitment"] != game["fairness"]["commitment"]


def test_an_invited_player_may_read_and_join_a_private_rematch_and_a_cancelled_one_is_made_anew(ada, bo):
    game = ada.act(table([ada, bo]), RESIGN)
    first = ada.post(at(ada.post(at(game, "rematch")), "cancel"))
    second = ada.post(at(game, "rematch"))
    assert second["id"] != first["id"]
    assert bo.join(bo.game(second))["status"] == "active"


def test_a_rematch_that_is_declined_is_aborted_and_can_be_offered_again(ada, bo):
    game = ada.act(table([ada, bo]), RESIGN)
    assert game["abort_reason"] == "resigned"
    again = ada.post(at(game, "rematch"))
    assert (ids(bo, "/v1/me/invitations"), ids(ada, "/v1/me/invitations")) == ([again["id"]], [])

    bo.post(at(again, "leave"))

    assert (ids(bo, "/v1/me/invitations"), ada.game(again)["abort_reason"]) == ([], "declined")
    assert [(event["type"], event.get("seat")) for event in ada.events(again)[1:]] == [("declined", 1), ("ended", None)]
    assert ada.news("seat", "abort_reason")[-2:] == [("declined", 1, None), ("ended", None, "declined")]
    third = ada.post(at(game, "rematch"))
    assert bo.news("game")[-3:] == [("declined", again["id"]), ("changed", game["id"]), ("invitation", third["id"])]
    assert bo.post(at(game, "rematch"))["status"] == "active"


def test_a_table_of_three_waits_on_for_the_other_and_a_second_offer_invites_again(ada, bo, cy):
    game = ada.act(table([ada, bo, cy]), RESIGN)
    again = ada.post(at(game, "rematch"))
    bo.post(at(again, "leave"))
    assert cy.post(at(game, "rematch"))["status"] == "waiting"
    assert (cy.news("seat")[-2:], ids(bo, "/v1/me/invitations")) == ([("declined", 1), ("joined", 2)], [])

    assert ada.post(at(game, "rematch"))["players"][1]["invited"] == bo.id

    assert (bo.news("game")[-1], cy.news("seat")[-1]) == (("invitation", again["id"]), ("invited_again", 1))
    bo.post(at(again, "leave"))
    assert cy.news("abort_reason")[-1] == ("ended", "declined")


def test_whoever_has_declined_may_change_their_mind_while_the_table_waits(ada, bo, cy):
    game = ada.act(table([ada, bo, cy]), RESIGN)
    again = ada.post(at(game, "rematch"))
    bo.post(at(again, "leave"))
    assert [bo.post(at(game, "rematch"))[key] for key in ("id", "my_seats")] == [again["id"], [1]]


def test_whoever_loses_a_kept_seat_to_a_bot_is_told(ada, bo):
    again = ada.post(at(ada.act(table([ada, bo]), RESIGN), "rematch"))
    ada.post(at(again, "bots"))
    assert (bo.news("game", "seat")[-1], ids(bo, "/v1/me/invitations")) == (("uninvited", again["id"], 1), [])


def test_rematches_take_no_room_on_the_lobbys_pages_until_a_seat_is_open_to_all(nobody, ada, bo, cy):
    waiting = [ada.create(visibility="public")["id"] for _ in range(3)]
    over = [ada.act(table([ada, bo, cy], visibility="public"), RESIGN) for _ in range(3)]
    rematches = [ada.post(at(game, "rematch")) for game in over]
    assert [game["id"] for game in nobody.get("/v1/games", status="waiting", limit=2)["items"]] == waiting[:0:-1]
    assert ids(bo, "/v1/me/invitations", limit=2) == [game["id"] for game in reversed(rematches)]
    bo.post(at(rematches[0], "leave"))
    assert ids(nobody, "/v1/games", status="waiting", limit=2) == [rematches[0]["id"], *reversed(waiting)]


def test_a_token_that_only_reads_is_never_shown_a_private_games_invite(ada, bo):
    game, translator = ada.create(), ada.with_token(ada.post("/v1/me/tokens", {"scope": "read"})["token"])
    paths = ["/v1/me/games", f"/v1/games/{game['id']}", f"/v1/games/{game['id']}?version=1", at(game, "board.txt")]
    for path in paths:
        assert [game["invite"] in caller.request("GET", path).text for caller in (ada, translator)] == [True, False]
    bo.join(game)
    assert game["invite"] not in translator.request("GET", paths[2]).text


def test_a_missing_invite_is_refused_before_the_body_and_a_lookup_reads_the_token(ada, bo):
    game = ada.create()
    assert bo.refused("POST", at(game, "join"), {"colour": "pink"})["code"] == "bad_invite"
    assert bo.refused("POST", at(game, "join"), {"colour": "pink", "invite": game["invite"]})["status"] == 422
    assert ada.get(f"/v1/invites/{game['invite']}") == game
    assert ada.with_token("wrong").refused("GET", f"/v1/invites/{game['invite']}")["status"] == 401


def test_a_removal_that_names_an_account_never_hits_another(ada, bo, cy):
    game = bo.join(ada.create(seats=[ME, OPEN, OPEN, OPEN]))
    bo.post(at(game, "leave"))
    cy.join(game)
    for body in ({"account": bo.id}, {"account": bo.id, "seat": 1}, {"account": cy.id, "seat": 2}):
        assert ada.refused("POST", at(game, "remove"), body)["code"] == "not_at_table"
    for body in ({}, {"account": ada.id}):
        assert list(ada.refused("POST", at(game, "remove"), body)["errors"]) == ["account"]
    bo.join(game)
    players = ada.post(at(game, "remove"), {"account": bo.id})["players"]
    assert [player["account"] for player in players] == [ada.id, cy.id, None, None]


def test_a_finished_rematch_is_followed_by_a_new_one_that_the_next_seat_starts(ada, bo):
    game = finished(ada, bo)
    starters, latest = [game["starter"]], game
    for _ in range(2):
        ada.post(at(ada.post(at(game, "rematch")), "cancel"))
        offer = ada.post(at(game, "rematch"))
        assert (offer["status"], offer["rematch_of"]) == ("waiting", latest["id"])
        assert ada.post(at(game, "rematch"))["id"] == bo.post(at(latest, "rematch"))["id"] == offer["id"]
        latest = lose(bo, under_way([ada, bo], offer))
        starters.append(latest["starter"])
    assert starters in ([0, 1, 0], [1, 0, 1])


def test_ended_games_are_listed_by_their_end_without_searches_that_came_to_nothing(ada, bo, clock):
    games = [under_way([ada, bo], table([ada, bo])) for _ in range(4)]
    cancelled = ada.create()
    for end in (games[2], games[0], cancelled, games[1], ada.post("/v1/pairings")):
        clock.time += 1000
        if end["status"] == "active":
            lose(bo, end)
        else:
            ada.post(at(end, "cancel"))

    def listed(**query):
        return [game["id"] for game in ada.every("/v1/me/games", ended=True, limit=1, **query)]

    assert listed() == [game["id"] for game in (games[1], cancelled, games[0], games[2])]
    assert listed(status="aborted,active") == [cancelled["id"]]
    assert list(ada.refused("GET", "/v1/me/games?ended=true&my_turn=true")["errors"]) == ["ended"]
