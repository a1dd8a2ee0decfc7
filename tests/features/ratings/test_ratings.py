import pytest
from click.testing import CliRunner
from openskill.models import PlackettLuce

from mucki.cli import main
from mucki.match import rating
from mucki.match.rating import POINT, Rating, after_game
from mucki.match.times import DAY, HOUR
from tests.support.backstage import sql
from tests.support.overlapping import begun, held_before_its_commit
from tests.support.playing import HOT_SEAT, finished, lose, play, table, under_way

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def check(database_url):
    return lambda: CliRunner().invoke(main, ["db", "check", "--database", database_url])


def rating_of(caller):
    return caller.get("/v1/me")["rating"]


def changes(game):
    return [player["rating_change"] for player in game["players"]]


def test_the_numbers_are_openskills():
    model = PlackettLuce(beta=110, tau=3)
    expected = model.rate([[model.rating(1500, 150)], [model.rating(1700, 80)]])
    rated = after_game([Rating(), Rating(1700 * POINT, 80 * POINT, 30)], [1, 2], [False, False])
    assert [(each.value, each.games) for each in rated] == [
        (round(expected[0][0].mu), 1),
        (round(expected[1][0].mu), 31),
    ]


def test_a_tie_gives_these_numbers_whatever_the_library_comes_to_do():
    """A later openskill may give tied players the same change. Stored ratings would then fail `mucki db check`."""
    before = [Rating(), Rating(1700 * POINT, 80 * POINT), Rating(1400 * POINT, 120 * POINT)]
    assert [each[:2] for each in after_game(before[:2], [1, 1], [False] * 2)] == [(1519951, 145657), (1694319, 79706)]
    assert [each[:2] for each in after_game(before, [1, 2, 2], [False] * 3)] == [
        (1558400, 147802),
        (1682115, 79654),
        (1402826, 118440),
    ]


def test_resigning_never_gains_even_beside_a_far_stronger_player():
    before = [Rating(), Rating(900 * POINT), Rating(2400 * POINT)]
    assert after_game(before, [1, 2, 2], [False, True, True])[1].value <= 900


def test_a_rated_game_changes_the_ratings_once_and_no_other_game_does(check, ada, bo):
    assert changes(finished(ada, bo)) == [None, None]
    assert changes(lose(ada, table([ada, bo]))) == [None, None]
    assert rating_of(ada) == {"value": 1500, "games": 0, "provisional": True}

    game = finished(ada, bo, rated=True)
    gain = changes(game)[0]
    assert (changes(game), game["hints"], gain > 0) == ([gain, -gain], False, True)
    assert changes(ada.game(game, version=game["version"] - 2)) == [None, None]
    again = ada.post(f"/v1/games/{game['id']}/rematch")
    assert (again["rated"], changes(again)) == (True, [None, None])
    assert rating_of(bo) == {"value": 1500 - gain, "games": 1, "provisional": True}
    history = [{"number": 1, "date": "2027-01-15", "value": 1500 + gain}]
    assert bo.every(f"/v1/players/{ada.id}/ratings") == ada.get("/v1/me/export")["ratings"] == history
    assert check().exit_code == 0


@pytest.mark.slow
@on_sqlite
def test_three_are_rated_by_their_places(check, ada, bo, cy):
    callers = [ada, bo, cy]
    game = play(callers, table(callers, rated=True, options={"variant": "junior", "finish": "all"}))
    first, second, third = (each["rating_change"] for each in sorted(game["players"], key=lambda p: p["rank"] or 3))
    assert first > second > third
    assert check().exit_code == 0


def test_running_out_of_time_is_a_loss(ada, bo, let_pass):
    game = under_way([ada, bo], table([ada, bo], rated=True, clock={"seconds_per_turn": 60}))
    let_pass(HOUR)
    late = game["turn"]["seat"]
    assert changes(ada.game(game))[late] < 0 < changes(ada.game(game))[1 - late]


def test_a_rated_game_has_a_clock_by_default_so_a_player_who_stops_moving_loses(ada, bo, let_pass):
    three_days = {"seconds_per_turn": 3 * 24 * 3600, "on_timeout": "resign"}
    game = under_way([ada, bo], table([ada, bo], rated=True))
    assert [game["clock"], ada.post("/v1/pairings", {"rated": True})["clock"]] == [three_days] * 2
    assert bo.post("/v1/pairings", {"rated": True, "clock": three_days})["status"] == "active"
    let_pass(3 * DAY + HOUR)
    assert changes(ada.game(game))[game["turn"]["seat"]] < 0


@on_sqlite
@pytest.mark.parametrize("claim", [{"seen_mole": True}, {"age": 3}])
def test_no_claim_decides_who_starts_a_rated_game(ada, bo, claim):
    game = bo.join(ada.create(rated=True, seats=[{"kind": "me", **claim}, {"kind": "open"}]))
    assert ada.events(game)[-1]["tied"] == [0, 1]


@pytest.mark.parametrize("how", ["resigns", "runs out of time"])
def test_leaving_in_turn_0_costs_the_leaver_and_gives_nobody_anything(check, let_pass, ada, bo, how):
    game = table([ada, bo], rated=True, clock={"seconds_per_turn": 60 if how == "resigns" else 7200})
    seat = game["turn"]["seat"] if how == "runs out of time" else game["starter"]
    leaver, other = [ada, bo][seat], [bo, ada][seat]
    lose(leaver, game) if how == "resigns" else let_pass(3 * HOUR)
    game = ada.game(game, include="text")
    assert (game["status"], changes(game)[seat], changes(game)[1 - seat]) == ("aborted", -43, None)
    assert game["text"].endswith("left before the first roll, and loses rating points.")
    assert [(rating_of(each)["value"], rating_of(each)["games"]) for each in (leaver, other)] == [(1457, 1), (1500, 0)]
    assert check().exit_code == 0


@pytest.mark.slow
def test_missing_the_start_of_a_fast_game_costs_rating_only_when_it_is_repeated(check, let_pass, ada, bo):
    costs = {0: [], 1: []}
    while max(map(len, costs.values())) < 3:
        game = table([ada, bo], rated=True, clock={"seconds_per_turn": 60})
        let_pass(HOUR)
        seat = game["turn"]["seat"]
        costs[seat].append(changes(ada.game(game))[seat])
        assert ("loses rating" in ada.game(game, include="text")["text"]) == (len(costs[seat]) > 1)
    first, second, third = max(costs.values(), key=len)
    assert (first, second, third < 0) == (0, -43, True)
    assert check().exit_code == 0


@pytest.mark.slow
@on_sqlite
def test_a_rating_is_provisional_until_five_different_opponents_also_if_they_are_deleted(
    monkeypatch, check, nobody, ada
):
    monkeypatch.setattr(rating, "PROVISIONAL_GAMES", 2)
    ada.call("PATCH", "/v1/me", {"listed": True})
    others = [nobody.sign_up() for _ in range(5)]
    lose(others[4], table([ada, others[4]], rated=True))
    for table_of in ([0], [0], [0, 1], [2], [3], [3]):
        finished(ada, *(others[number] for number in table_of), rated=True)
    others[1].call("DELETE", "/v1/me")
    assert (rating_of(ada)["provisional"], nobody.every("/v1/leaderboard")) == (True, [])
    finished(ada, others[4], rated=True)
    assert (rating_of(ada)["provisional"], len(nobody.every("/v1/leaderboard"))) == (False, 1)
    assert check().exit_code == 0


@on_sqlite
def test_what_a_rated_game_refuses(ada, bo):
    for field, value in (
        ("seats", HOT_SEAT),
        ("seats", [{"kind": "me"}, {"kind": "bot"}]),
        ("hints", True),
        ("board", {"rows": ["FFFFFF", *["......"] * 4, "S....S"]}),
        ("clock", {"seconds_per_turn": 60, "on_timeout": "bot"}),
    ):
        errors = ada.refused("POST", "/v1/games", {"rated": True, field: value})["errors"]
        assert "rated game" in errors[field][0]
    path = f"/v1/games/{ada.create(rated=True, visibility='public')['id']}"
    assert ada.refused("POST", f"{path}/bots")["code"] == "rated_game"
    assert ada.refused("POST", f"{path}/join", {"another_seat": True})["code"] == "rated_game"


def test_two_games_of_one_player_that_overlap_in_ending_both_count(ctx, background, check, ada, bo, cy):
    one, other = (under_way([ada, each], table([ada, each], rated=True)) for each in (bo, cy))
    with held_before_its_commit(ctx, background, lambda: lose(bo, one)) as first:
        second = begun(ctx, background, lambda: lose(cy, other))
    gains = [changes(each.result())[0] for each in (first, second)]
    assert (rating_of(ada)["value"], rating_of(ada)["games"]) == (1500 + sum(gains), 2)
    assert check().exit_code == 0


@pytest.mark.slow
def test_the_leaderboard_has_listed_people_who_are_not_provisional(monkeypatch, check, ada, bo, cy, nobody):
    def places():
        return [(each["rank"], each["name"]) for each in nobody.every("/v1/leaderboard", limit=1)]

    for limit in ("PROVISIONAL_GAMES", "PROVISIONAL_OPPONENTS"):
        monkeypatch.setattr(rating, limit, 2)
    north = nobody.sign_up("North", bot=True)
    for caller in (ada, cy, north):
        caller.call("PATCH", "/v1/me", {"listed": True})
    for winner, loser in ((north, bo), (ada, north), (ada, bo), (cy, bo)):
        finished(winner, loser, rated=True)
    assert places() == [(1, "Ada")]
    bo.call("PATCH", "/v1/me", {"listed": True})
    assert places() == [(1, "Ada"), (2, "Bo")]
    ada.call("PATCH", "/v1/me", {"listed": False})
    assert places() == [(1, "Bo")]
    ada.call("DELETE", "/v1/me")
    assert check().exit_code == 0


@on_sqlite
@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE ratings SET mu = mu + 5", "its rating, or its place"),
        ("UPDATE ratings SET ranked = true", "its rating, or its place"),
        ("UPDATE ratings SET opponents = 5", "its rating, or its place"),
        ("DELETE FROM ratings", "its rating, or its place"),
        ("UPDATE rating_changes SET sigma = sigma + 5 WHERE number = 1", "is not what its games give"),
        ("DELETE FROM rating_changes WHERE seat = 1", "exactly its players"),
        ("UPDATE seats SET rating_change = 1", "rating_change"),
    ],
)
def test_db_check_finds_a_rating_that_the_games_do_not_give(ctx, check, ada, bo, damage, said):
    for _ in range(2):
        finished(ada, bo, rated=True)
    sql(ctx, damage)
    result = check()
    assert (result.exit_code, said in result.output) == (1, True), result.output
