"""Creating a game, and who may see it."""

import hashlib
import re

import pytest

from tests.support.backstage import everything_stored, secret_of
from tests.support.playing import HOT_SEAT

GARDEN = [".F...F.", "...#...", ".......", "..#.#..", ".......", ".......", "S.S.S.S"]
CUSTOM = ["..F...", "......", "..#...", "......", "S....S"]
TUNNELS = {"straight": 3, "curve": 4, "tee": 2, "cross": 1}
OPTIONS = {"variant": "standard", "finish": "first", "late_danger": "hold", "max_turns": 1000, "tunnels": TUNNELS}
READINGS = ("", "/events", "/turns", "/legal-actions", "/board.txt", "?version=1")
ME, OPEN = {"kind": "me"}, {"kind": "open"}

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def assert_has(found, **expected):
    assert {key: found[key] for key in expected} == expected


def test_the_defaults(ada):
    response = ada.request("POST", "/v1/games")
    game = response.json()
    assert response.status_code == 201
    assert ada.get(response.headers["Location"]) == game
    assert_has(game, status="waiting", end_reason=None, winner=None, version=1, visibility="private", rematch=None)
    assert_has(game, my_seats=[0], my_turn=False, starter=None, cards={}, turn=None)
    assert_has(game, board={"name": "garden", "rows": GARDEN}, options=OPTIONS, pile={**TUNNELS, "danger": 2})
    assert_has(game["fairness"], salt=None, secret=None)
    assert re.fullmatch(r"2027-01-15T08:00:00\.\d{3}Z", game["created_at"])
    assert game["updated_at"] == game["created_at"]
    mine, free = game["players"]
    assert_has(mine, seat=0, kind="human", account=ada.id, name="Ada", colour="red")
    assert_has(free, seat=1, kind="open", account=None, name=None, colour=None)
    for player in (mine, free):
        assert_has(player, mole=None, rank=None, resigned=False, holding_danger=False)


def test_each_game_commits_to_a_secret_of_its_own(ada, ctx):
    one, two = ada.create(), ada.create()
    for game in (one, two):
        secret = secret_of(ctx, game)
        assert re.fullmatch("[0-9a-f]{64}", secret)
        assert game["fairness"]["commitment"] == hashlib.sha256(secret.encode()).hexdigest()
    for field in ("id", "invite", "fairness"):
        assert one[field] != two[field]


def test_options_and_a_custom_board_are_kept(ada):
    options = {"variant": "expert", "finish": "all", "late_danger": "place_now", "max_turns": 10}
    game = ada.game(ada.create(board={"rows": CUSTOM}, options={**options, "tunnels": {"tee": 4, "cross": 6}}))
    mix = {"straight": 0, "curve": 0, "tee": 4, "cross": 6}
    assert_has(game, board={"name": None, "rows": CUSTOM}, options={**options, "tunnels": mix})
    assert game["pile"] == {**mix, "danger": 6}


@pytest.mark.slow
@on_sqlite
def test_the_variant_and_the_seats_set_the_danger_cards(ada):
    for players in (2, 3, 4):
        for variant, dangers in (("junior", 0), ("standard", players), ("expert", 6)):
            for others in (ME, OPEN):
                game = ada.create(options={"variant": variant}, seats=[ME] + [others] * (players - 1))
                assert_has(game, options={**OPTIONS, "variant": variant}, pile={**TUNNELS, "danger": dangers})


@on_sqlite
def test_every_listed_board_can_be_played_on(nobody, ada):
    boards = nobody.every("/v1/boards", limit=1)
    assert [board["name"] for board in boards] == ["garden", "crossroads", "orchard"]
    assert nobody.get("/v1/boards") == {"items": boards, "next": None}
    assert [ada.create(board=board["name"])["board"] for board in boards] == boards


def test_a_family_at_one_device_starts_at_once(ada):
    seats = [{**ME, "name": "Mum", "entropy": "a1"}, {**ME, "name": "Kim", "colour": "red", "age": 5}, ME]
    game = ada.create(seats=seats)
    assert_has(game, status="active", version=2, invite=None, my_seats=[0, 1, 2], my_turn=True, starter=1)
    assert_has(game["turn"], number=0, seat=0, phase="choose_start", die=None, points=0, drawn=None)
    assert [(p["name"], p["colour"]) for p in game["players"]] == [("Mum", "blue"), ("Kim", "red"), ("Ada", "green")]
    assert game["fairness"]["salt"] == "a1,,"
    assert ada.game(game) == game


@on_sqlite
def test_a_game_that_cannot_be_played_is_not_created(ada, ctx):
    before = everything_stored(ctx)
    for field, body in (
        ("seats", {"seats": [ME]}),
        ("seats", {"seats": [ME] * 5}),
        ("seats", {"seats": [{**ME, "colour": "red"}] * 2}),
        ("board", {"board": "moon"}),
        ("board", {"board": {"rows": CUSTOM}, "seats": [ME] * 3}),
        ("board", {"board": {"rows": ["......", *CUSTOM[1:]]}}),
        ("options.tunnels", {"options": {"tunnels": {"cross": 9}}}),
        ("options.max_turns", {"options": {"max_turns": 9}}),
    ):
        problem = ada.refused("POST", "/v1/games", body)
        assert (problem["status"], problem["code"], list(problem["errors"])) == (422, "invalid_request", [field])
    assert everything_stored(ctx) == before


@pytest.mark.slow
def test_a_private_game_looks_like_none_to_those_without_a_seat(nobody, ada, bo):
    game = ada.create(seats=HOT_SEAT)
    for reading in READINGS:
        missing = bo.refused("GET", f"/v1/games/{'0' * 20}{reading}")
        assert (missing["status"], missing["code"]) == (404, "not_found")
        for stranger in (nobody, bo):
            assert stranger.refused("GET", f"/v1/games/{game['id']}{reading}") == missing


def test_anyone_reads_a_public_game_but_not_its_invite(nobody, ada, bo):
    game = ada.create(visibility="public")
    for stranger in (nobody, bo):
        assert stranger.game(game) == {**game, "invite": None, "my_seats": []}
        for reading in READINGS:
            response = stranger.request("GET", f"/v1/games/{game['id']}{reading}")
            assert response.status_code == 200
            assert game["invite"] not in response.text
    assert nobody.with_token("unknown").refused("GET", f"/v1/games/{game['id']}")["status"] == 401


def test_a_board_is_checked_as_creating_a_game_would(nobody):
    def check(rows, **more):
        return nobody.post("/v1/boards/check?lang=en", {"rows": rows, **more})

    rows = ["f.....", *["......"] * 4, "s.S..S"]
    assert check(rows) == {"fault": None, "max_players": 3}
    for verdict, cause in [
        (check([]), "4 to 16 rows"),
        (check([*rows[:5], "S.x..S"]), "Row 6 from the top has 'X'"),
        (check([*rows[:5], "S....."]), "2 players need 2 starts"),
        (check(rows, tunnels={"tee": 9}), "add up to 9"),
    ]:
        assert (cause in verdict["fault"], verdict["max_players"]) == (True, 0)
