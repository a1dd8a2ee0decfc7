import json

import pytest
from click.testing import CliRunner

from mucki.cli import main
from mucki.coach import analysis
from mucki.engine import MIN_TURNS
from mucki.features.analysis import service
from mucki.match.times import SECOND
from tests.support.advice import losses_of_hints
from tests.support.backstage import everything_stored, sql
from tests.support.playing import finished, in_phase, lose, play, table, under_way

LANE = {"rows": ["FFFFFFFF", "........", "........", "........", "S.S..S.S"]}
FAR = {"rows": ["FFFF", *["...."] * 14, "SSSS"]}
ONE_DATABASE = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """The coach stays in this process, so that it can be told to hurry. The browser's tests use its own."""
    monkeypatch.setattr(analysis, "_WORK_A_TURN", 200)
    monkeypatch.setattr(service._pool, "run", lambda _, function, *arguments: function(*arguments))


def path_of(game):
    return f"/v1/games/{game['id']}/analysis"


def analysed(caller, game, drain):
    first = caller.request("GET", path_of(game))
    assert (first.status_code, first.headers["Retry-After"], first.json()) == (202, "1", {"done": 0})
    drain()
    return caller.get(path_of(game))


def by_command(caller, game, *options):
    record = caller.request("GET", f"/v1/games/{game['id']}/record").content
    return CliRunner().invoke(main, ["analyse", "-", *options], input=record, catch_exceptions=False)


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_a_game_is_analysed_turn_by_turn_and_the_command_finds_the_same(ada, bo, drain):
    game = play([ada, bo], table([ada, bo], board=LANE))
    whole, events = analysed(ada, game, drain), ada.events(game)
    turns = whole["turns"]

    rolls = [event for event in events if "die" in event]
    assert [(turn["number"], turn["seat"]) for turn in turns] == [(roll["turn"], roll["seat"]) for roll in rolls]
    assert turns[-1]["chances"] == [float(seat == game["winner"]) for seat in (0, 1)]
    assert all(sum(turn["chances"]) == pytest.approx(1, abs=0.001) and turn["loss"] >= 0 for turn in turns)
    for player in whole["players"]:
        own = [turn for turn in turns if turn["seat"] == player["seat"]]
        assert [player["luck"], player["loss"]] == pytest.approx(
            [sum(t[name] for t in own) for name in ("luck", "loss")]
        )
    for turn in turns:
        assert (turn["better"] is None) == (turn["verdict"] == "best")
        if better := turn["better"]:
            assert ada.game(game, version=better["version"])["turn"]["number"] == turn["number"]
    assert bo.get(path_of(game)) == whole
    assert json.loads(by_command(ada, game, "--json").stdout) == whole


@pytest.mark.slow
@ONE_DATABASE
@pytest.mark.parametrize("ending", ["resigns_at_once", "resigns_with_a_card", "turn_limit", "out_of_time", "places"])
def test_every_kind_of_ending_is_analysed(ada, bo, cy, drain, let_pass, ending):
    if ending == "resigns_at_once":
        game = finished(ada, bo)
    elif ending == "resigns_with_a_card":
        game = lose(ada, play([ada, bo], table([ada, bo], options={"variant": "junior"}), in_phase("place_tunnel")))
    elif ending == "turn_limit":
        game = play([ada, bo], table([ada, bo], options={"max_turns": MIN_TURNS}, board=FAR))
    elif ending == "out_of_time":
        game = table([ada, bo], clock={"seconds_per_turn": 60, "on_timeout": "resign"})
        play([ada, bo], game, until=lambda game: game["turn"]["number"] == 3)
        let_pass(61 * SECOND)
    else:
        game = table([ada, bo, cy], options={"finish": "all"})
        game = play([ada, bo, cy], lose(cy, under_way([ada, bo, cy], game)), lambda game: game["turn"]["number"] == 3)
        lose(ada, game)
    game = ada.game(game)
    whole = analysed(ada, game, drain)
    turns = whole["turns"]
    assert turns[-1]["interrupted"]
    assert len(turns) not in whole["turning_points"]
    assert [turn["number"] for turn in turns] == list(range(1, len(turns) + 1))
    assert turns[-1]["version"] == game["version"]
    assert turns[-1]["chances"] == [float(player["seat"] == game["winner"]) for player in game["players"]]
    assert by_command(ada, game).exit_code == 0


@ONE_DATABASE
def test_only_a_finished_game_is_analysed_and_only_for_who_may_see_it(ada, bo, cy, nobody):
    game = table([ada, bo])
    assert ada.refused("GET", path_of(game))["code"] == "game_not_finished"
    assert "still going on" in by_command(ada, game).output
    lose(ada, game)
    assert "aborted" in ada.refused("GET", path_of(game))["detail"]
    assert "was aborted" in by_command(ada, game).output
    game = finished(ada, bo)
    assert [each.refused("GET", path_of(game))["status"] for each in (cy, nobody)] == [404, 404]


@pytest.mark.slow
@ONE_DATABASE
def test_new_analyses_are_limited_and_asking_again_is_free(ctx, ada, bo, drain):
    games = [finished(ada, bo) for _ in range(11)]
    for game in [*games[:10], games[0]]:
        assert ada.request("GET", path_of(game)).status_code == 202
    assert len(sql(ctx, "SELECT subject FROM jobs WHERE kind = 'analysis'")) == 10
    assert ada.refused("GET", path_of(games[10]))["code"] == "rate_limited"


@pytest.mark.slow
def test_it_is_stored_in_parts_is_exported_and_goes_with_an_account(ctx, ada, bo, drain, monkeypatch):
    monkeypatch.setattr(service, "_MOST_TURNS_A_PART", 1)
    game = lose(bo, play([ada, bo], table([ada, bo]), until=lambda game: game["turn"]["number"] == 3))
    whole = analysed(ada, game, drain)
    assert len(everything_stored(ctx)["analysis_parts"]) == 4
    assert bo.get("/v1/me/export")["analyses"] == [{"game": game["id"], **whole}]

    bo.call("DELETE", "/v1/me")
    drain()
    assert everything_stored(ctx)["analysis_parts"] == []
    assert analysed(ada, game, drain) == whole


@pytest.mark.slow
@ONE_DATABASE
def test_parts_by_an_earlier_model_are_not_mixed_with_new_ones(ctx, ada, bo, drain, monkeypatch):
    monkeypatch.setattr(service, "_MOST_TURNS_A_PART", 1)
    game = lose(bo, play([ada, bo], table([ada, bo]), until=lambda game: game["turn"]["number"] == 2))
    whole = analysed(ada, game, drain)
    sql(ctx, f"DELETE FROM analysis_parts WHERE until_version = {game['version']}")
    sql(ctx, "UPDATE analysis_parts SET model = 'older', turns = '[]'")
    assert 0 < ada.get(path_of(game))["done"] < 1
    drain()
    assert ada.get(path_of(game)) == whole


@pytest.mark.slow
@ONE_DATABASE
def test_a_turn_that_a_bot_stood_in_for_is_nobodys_best(ada, bo, drain, let_pass):
    game = under_way([ada, bo], table([ada, bo], clock={"seconds_per_turn": 60, "on_timeout": "bot"}))
    let_pass(61 * SECOND)
    whole = analysed(ada, lose(bo, game), drain)
    assert [turn["automatic"] for turn in whole["turns"]] == [True, False]
    assert whole["players"][0]["best_turn"] is None


def test_asking_again_begins_a_job_anew_that_had_been_set_aside(ctx, ada, bo, drain):
    ada.get(path_of(game := finished(ada, bo)))
    sql(ctx, "UPDATE jobs SET state = 'set_aside' WHERE kind = 'analysis'")
    assert len(analysed(ada, game, drain)["turns"]) == 1


def test_a_long_game_gets_no_more_work_than_one_of_a_hundred_turns():
    assert 10_000 * analysis.work_a_turn(10_000) == 100 * analysis.work_a_turn(100) == 100 * analysis.work_a_turn(25)


def test_the_sums_name_the_luckiest_the_best_turns_and_the_turning_points():
    rows = [
        (0.55, 0.0, 0.0, 0.02),
        (0.2, 0.3, 0.0, 0.0),
        (0.1, 0.0, 0.2, 0.3),
        (0.12, 0.0, 0.0, 0.0),
        (0.0, 0, 0, 0.01),
    ]
    entries = [
        {"number": n + 1, "seat": n % 2, "chances": [chance, 1 - chance], "luck": luck, "loss": loss, "merit": merit}
        | {"automatic": False, "interrupted": False}
        for n, (chance, luck, loss, merit) in enumerate(rows)
    ]
    whole = analysis.document("m", entries, 2)
    assert (whole["luckiest"], whole["turning_points"]) == (1, [2, 3, 5])
    assert [player["best_turn"] for player in whole["players"]] == [1, None]
    assert analysis.document("m", [], 2)["luckiest"] is None


@pytest.mark.parametrize(
    ("lucks", "named"),
    [((-0.05, -0.4), (None, 1)), ((0.4, 0.05), (0, None)), ((-0.1, 0.1), (1, 0)), ((0, 0.1), (None, None))],
)
def test_only_good_luck_makes_a_seat_the_luckiest(lucks, named):
    turn = {"loss": 0, "merit": 0, "chances": [0.5, 0.5], "interrupted": False}
    whole = analysis.document(
        "m", [turn | {"number": seat + 1, "seat": seat, "luck": luck} for seat, luck in enumerate(lucks)], 2
    )
    assert (whole["luckiest"], whole["unluckiest"]) == named


@pytest.mark.slow
def test_the_coach_agrees_with_the_default_hint():
    """The game is seeded. `benchmarks/run advice` measures the rate over many."""
    losses = losses_of_hints(2, seed=1)
    assert len(losses) >= 15
    assert max(losses) < analysis.VERDICTS["mistake"]
