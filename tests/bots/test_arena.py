"""`mucki arena`, as its user meets it."""

import json
import re
import sys

import pytest
from click.testing import CliRunner

from mucki.arena import Series, play_series, wilson
from mucki.cli import main

OWN_BOTS = """
from random import Random
from mucki.bots import plan
from mucki.engine import Action

def copycat(state):
    return plan(state, "normal", Random(0)).actions[0]

def broken(state):
    raise RuntimeError("two\\nlines")

def cheat(state):
    return Action("run", to="b7")

def bully(state):
    return Action("resign", seat=1 - state.seat)

def quitter(state):
    return Action("resign")

def silent(state):
    return None
"""


@pytest.fixture
def arena(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield lambda line: CliRunner().invoke(main, ["arena", "--jobs", "1", *line.split()])
    sys.modules.pop("own_bots", None)


@pytest.mark.slow
def test_ones_own_bot_is_played_and_reported(arena):
    result = arena("own_bots:copycat easy --games 20")
    assert result.exit_code == 0
    wins = [int(re.search(rf"^{name} +(\d+) / 20 ", result.output, re.M)[1]) for name in ("own_bots:copycat", "easy")]
    assert sum(wins) == 20
    assert wins[0] >= 14
    assert "over 200: 0 (0.0 %)" in result.output


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("easy", "2 to 4 players"),
        ("easy brutal", "There is no bot 'brutal'"),
        ("easy easy --board moon", "no board of that name"),
        ("easy easy --board own_bots.py", "own_bots.py must be JSON"),
        ("easy easy --save nowhere/games.ndjson", "Cannot write nowhere/games.ndjson"),
        ("easy easy --board own_bots.py --save ./own_bots.py", "also given as --board"),
        ("easy easy --variant wild", "variant must be one of"),
        ("easy nowhere:bot", "No module named 'nowhere'"),
        ("easy own_bots:missing", "has no attribute 'missing'"),
        ("easy own_bots:cheat", "illegal action"),
        ("easy own_bots:bully", "only for itself"),
        ("easy own_bots:silent", "not NoneType"),
    ],
)
def test_a_mistake_is_named_in_one_line(arena, line, message):
    result = arena(line)
    assert result.exit_code == 1
    (printed,) = result.output.splitlines()
    assert message in printed


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_raises_shows_where(arena, jobs):
    result = arena(f"easy own_bots:broken --jobs {jobs}")
    first, place, *_, last = result.output.splitlines()
    assert (result.exit_code, first) == (1, "Traceback (most recent call last):")
    assert place.endswith('own_bots.py", line 10, in broken')
    assert last == "Error: own_bots:broken failed in turn 0: RuntimeError: two lines"


@pytest.mark.parametrize("mistake", ["1 / 0", "def bot(:"])
def test_so_does_one_that_cannot_be_imported(arena, tmp_path, mistake):
    (tmp_path / "own_bots.py").write_text(f"\n{mistake}")
    assert 'own_bots.py", line 2' in arena("easy own_bots:bot").output


@pytest.mark.slow
def test_seats_rotate_and_the_number_of_jobs_changes_nothing():
    series = Series(("easy", "normal", "easy"), seed=5)
    alone, parallel = ([game._replace(seconds=()) for game in play_series(series, 3, jobs)] for jobs in (1, 2))
    assert alone == parallel
    assert [game.bots for game in alone] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]


BOARD = {
    "board": {"rows": ["..FF..", "......", ".#..#.", "......", "......", "S....S"]},
    "options": {"tunnels": {"straight": 5, "cross": 5}, "variant": "junior"},
}


@pytest.mark.slow
def test_games_on_ones_own_board_are_saved_verified_and_analysed(arena, tmp_path):
    def table(result):
        return re.sub(r"[\d.]+, \d+\n", "", result.output)  # Without the times.

    (tmp_path / "mine.json").write_text(json.dumps(BOARD), encoding="utf-16")
    line = "own_bots:copycat easy --board mine.json --games 2 --paired"
    saving = arena(f"{line} --save games.ndjson")
    assert (saving.exit_code, table(saving)) == (0, table(arena(line)))
    first, second = (json.loads(each)["game"] for each in (tmp_path / "games.ndjson").read_text().splitlines())
    assert (first["board"]["rows"], first["options"]["variant"]) == (BOARD["board"]["rows"], "junior")
    assert first["options"]["tunnels"] == {"straight": 5, "curve": 0, "tee": 0, "cross": 5}
    assert [player["name"] for player in second["players"]] == ["Easy bot", "own_bots:copycat"]
    assert (first["fairness"], first["id"] != second["id"]) == (second["fairness"], True)
    wins = (first["winner"] == 0) + (second["winner"] == 1)
    assert re.search(rf"^own_bots:copycat +{wins} / 2 ", saving.output, re.M)

    assert " in 2 games follow the rules" in CliRunner().invoke(main, ["verify", "games.ndjson"]).output
    analyses = CliRunner().invoke(main, ["analyse", "--json", "games.ndjson"]).stdout.splitlines()
    assert [json.loads(each)["turns"][-1]["chances"].index(1) for each in analyses] == [
        first["winner"],
        second["winner"],
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"rows": BOARD["board"]["rows"]}, "rows: Unknown field"),
        ({"board": {"rows": ["....", "S..S", "....", "..F."]}}, "board: A board needs at least 24 soil cells"),
        ({"options": {"tunnels": {"curve": 9}}}, "options.tunnels: The tunnel cards must add up to 10"),
        (BOARD, "3 players need 3 starts"),
    ],
)
def test_a_board_that_cannot_be_played_is_explained_and_no_file_is_overwritten(arena, tmp_path, content, message):
    (tmp_path / "mine.json").write_text(json.dumps(content))
    (tmp_path / "kept").write_text("Earlier games")
    result = arena("easy easy easy --board mine.json --save kept")
    assert (result.exit_code, message in result.output, (tmp_path / "kept").read_text()) == (1, True, "Earlier games")


def test_a_bot_that_fails_at_once_leaves_an_earlier_file_alone(arena, tmp_path):
    (tmp_path / "kept").write_text("Earlier games")
    assert (arena("easy own_bots:broken --save kept").exit_code, (tmp_path / "kept").read_text()) == (
        1,
        "Earlier games",
    )


def test_aborted_games_are_saved_and_the_analysis_goes_past_them(arena):
    arena("easy own_bots:quitter --games 2 --save games.ndjson")
    result = CliRunner().invoke(main, ["analyse", "--json", "games.ndjson"])
    assert (result.exit_code, result.stdout, "Record 2: This game was aborted." in result.stderr) == (
        0,
        "null\n" * 2,
        True,
    )


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0.0, 0.2775), abs=1e-4)
