"""Invites, taking a seat, and who starts."""

import re

import pytest

from tests.support.backstage import everything_stored, number, secret_of, sql

ME, OPEN = {"kind": "me"}, {"kind": "open"}

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def refusal(caller, game, **body):
    problem = caller.refused("POST", f"/v1/games/{game['id']}/join", {"invite": game["invite"], **body})
    return problem["status"], problem["code"]


def started(caller, game):
    (event,) = [event for event in caller.events(game) if event["type"] == "started"]
    return event


def test_joining_takes_the_first_open_seat_and_the_last_starts_the_game(ada, bo, cy):
    game = ada.create(seats=[OPEN, {**ME, "entropy": "Ada1"}, OPEN])
    response = bo.request("POST", f"/v1/games/{game['id']}/join", {"invite": game["invite"]})
    waiting = response.json()
    assert (response.status_code, waiting["status"], waiting["my_seats"]) == (200, "waiting", [0])
    assert (waiting["invite"], waiting["starter"], waiting["fairness"]["salt"]) == (game["invite"], None, None)

    active = cy.join(game, name="Cyril", colour="yellow", seen_mole=True, entropy="9z")
    assert (active["status"], active["my_seats"], active["invite"], active["starter"]) == ("active", [2], None, 2)
    assert [(p["kind"], p["account"], p["name"], p["colour"]) for p in active["players"]] == [
        ("human", bo.id, "Bo", "blue"),
        ("human", ada.id, "Ada", "red"),
        ("human", cy.id, "Cyril", "yellow"),
    ]
    assert active["fairness"] == {"commitment": game["fairness"]["commitment"], "salt": ",Ada1,9z", "secret": None}
    assert started(ada, game)["salt"] == ",Ada1,9z"
    assert [caller.game(game)["my_turn"] for caller in (bo, ada, cy)] == [False, True, False]
    assert cy.game(game) == active


def test_the_invite_is_all_that_a_friend_needs(nobody, ada, bo):
    game = ada.create()
    code = game["invite"]
    for typed in (code, code.lower(), code.replace("-", ""), "-".join(code)):
        found = nobody.get(f"/v1/invites/{typed}")
        assert found == {**game, "invite": None, "my_seats": []}
    assert bo.join(found, invite=code.lower().replace("-", ""))["status"] == "active"
    for useless in (code, "2222-2222-2222-2222", "--"):
        problem = nobody.refused("GET", f"/v1/invites/{useless}")
        assert (problem["status"], problem["code"]) == (404, "not_found")


def test_a_private_game_needs_its_own_invite(nobody, ada, bo, ctx):
    game, other = ada.create(), ada.create()
    before = everything_stored(ctx)
    for wrong in (None, "", "--", "ü", game["invite"][:-1], other["invite"]):
        assert refusal(bo, game, invite=wrong) == (403, "bad_invite")
    assert refusal(nobody, game) == (401, "unauthenticated")
    assert refusal(bo, {**game, "id": "0" * 20}) == (404, "not_found")
    assert everything_stored(ctx) == before


def test_a_public_game_needs_no_invite(ada, bo):
    game = ada.create(visibility="public")
    assert bo.post(f"/v1/games/{game['id']}/join")["my_seats"] == [1]


def test_the_refusals_come_in_order(ada, bo, cy):
    game = ada.create()
    assert refusal(ada, game, colour="red") == (409, "already_joined")
    assert refusal(bo, game, colour="red", invite="wrong") == (403, "bad_invite")
    assert refusal(bo, game, colour="red") == (409, "colour_taken")
    assert ada.game(game) == game
    bo.join(game)
    assert refusal(bo, game, colour="red") == (409, "already_joined")
    assert refusal(bo, game, colour="red", another_seat=True) == (409, "game_full")
    assert refusal(cy, game, colour="red") == (409, "game_full")
    assert refusal(cy, game, invite="wrong") == (403, "bad_invite")


def test_two_children_join_from_one_device(ada, bo):
    game = ada.create(seats=[ME, OPEN, OPEN])
    bo.join(game, name="Kim")
    game = bo.join(game, name="Lou", another_seat=True)
    assert (game["status"], game["my_seats"]) == ("active", [1, 2])
    assert [player["name"] for player in game["players"]] == ["Ada", "Kim", "Lou"]


@on_sqlite
@pytest.mark.parametrize(
    ("claims", "tied"),
    [
        ([{"age": 5}, {"age": 70, "seen_mole": True}, {}], [1]),
        ([{"age": 9}, {"age": 30}, {"age": 7}], [2]),
        ([{"age": 9, "seen_mole": True}, {"age": 8, "seen_mole": True}, {"age": 7}], [2]),
        ([{}, {"age": 99}, {}], [1]),
        ([{"age": 1}, {}, {"age": 0}], [2]),
        ([{"age": 7}, {"age": 8}, {"age": 7}], [0, 2]),
        ([{}, {}, {}], [0, 1, 2]),
    ],
)
def test_the_only_one_to_have_seen_a_mole_starts_or_else_the_youngest(ada, bo, cy, claims, tied):
    game = ada.create(seats=[{**ME, **claims[0]}, OPEN, OPEN])
    bo.join(game, **claims[1])
    game = cy.join(game, **claims[2])
    event = started(ada, game)
    assert event["tied"] == tied
    assert game["starter"] == event["starter"] in tied
    assert game["turn"]["seat"] == (game["starter"] - 1) % 3


@on_sqlite
def test_a_tie_is_settled_by_the_published_lot(ada, ctx):
    for round_ in range(20):
        game = ada.create(seats=[{**ME, "age": age, "entropy": f"e{round_}"} for age in (6, 9, 6, 6)])
        salt = ",".join([f"e{round_}"] * 4)
        assert game["starter"] == [0, 2, 3][number(secret_of(ctx, game), salt, "starter", 3)]


def test_ages_are_never_shown_and_are_erased_at_the_start(ada, bo, cy, ctx):
    def stored_ages():
        return [age for (age,) in sql(ctx, "SELECT age FROM seats ORDER BY seat")]

    def shown():
        paths = [f"/v1/games/{game['id']}{rest}" for rest in ("", "?version=1", "/events", "/turns", "/board.txt")]
        return [ada.request("GET", path).text for path in (*paths, "/v1/me/games", f"/v1/invites/{game['invite']}")]

    an_age = re.compile(r"\b(age|137|138|139)\b")
    game = ada.create(seats=[{**ME, "age": 138}, OPEN, OPEN])
    answers = [game, bo.join(game, age=137), *shown()]
    assert stored_ages() == [138, 137, None]
    answers += [cy.join(game, age=139), *shown()]
    assert ada.game(game)["starter"] == 1
    assert stored_ages() == [None] * 3
    assert not an_age.search(repr(answers))
    assert not an_age.search(repr(everything_stored(ctx)))


def test_the_invite_of_a_begun_game_leads_only_its_players_to_it(nobody, ada, bo, cy):
    game = ada.create()
    bo.join(game)
    path = f"/v1/invites/{game['invite']}"
    assert bo.refused("GET", path)["game"] == game["id"]
    assert cy.refused("GET", path) == nobody.refused("GET", "/v1/invites/NEVER")
