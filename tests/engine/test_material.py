"""The pieces, the boards and the shapes."""

from collections import Counter
from random import Random

import pytest

from mucki import engine
from tests.engine.diagrams import options, play, position


def field(width, height):
    return ["F" + "." * (width - 1), *["." * width] * (height - 2), "SS" + "." * (width - 2)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_two_to_four_can_play(players):
    assert len(engine.new_game(players=players).players) == players


@pytest.mark.parametrize("players", [0, 1, 5, "2", 2.0])
def test_no_other_number_can_play(players):
    with pytest.raises(engine.InvalidSetup, match="2 to 4 players"):
        engine.new_game(players=players)


def test_the_colours():
    assert engine.COLOURS == ("red", "blue", "green", "yellow")


def test_the_box_has_ten_tunnel_cards_and_six_danger_cards():
    assert engine.new_game(variant="expert").pile == engine.Pile(straight=3, curve=4, tee=2, cross=1, danger=6)


def test_the_die_shows_one_two_or_three_equally_often():
    state, rng = position("S0 S1", die=None), Random(1)
    counts = Counter(engine.sample_chance(state, engine.ROLL, rng) for _ in range(6000))
    assert counts == pytest.approx({1: 2000, 2: 2000, 3: 2000}, rel=0.08)


def test_the_built_in_boards_never_change():
    assert {name: " ".join(rows) for name, rows in engine.BOARDS.items()} == {
        "garden": ".F...F. ...#... ....... ..#.#.. ....... ....... S.S.S.S",
        "crossroads": "S......S ...#.... ........ ...FF.#. .#.FF... ........ ....#... S......S",
        "orchard": "S......S ..#..#.. .#F..F#. ........ ........ .#F..F#. ..#..#.. S......S",
    }


def test_the_garden_is_the_default_and_its_cells_are_named_as_in_chess():
    board = engine.new_game().board
    assert board.name == "garden"
    assert board.starts == ("a1", "c1", "e1", "g1")
    assert board.finishes == ("b7", "f7")
    assert {cell for cell, mark in board.terrain.items() if mark == "#"} == {"c4", "e4", "d6"}


def test_north_is_up():
    neighbours = engine.make_board("garden").neighbours
    assert neighbours["b2"] == {"N": "b3", "E": "c2", "S": "b1", "W": "a2"}
    assert neighbours["a1"] == {"N": "a2", "E": "b1"}


@pytest.mark.parametrize(("width", "height"), [(4, 16), (16, 4), (16, 16)])
def test_a_custom_board_has_4_to_16_columns_and_rows(width, height):
    board = engine.new_game(field(width, height)).board
    assert (board.name, len(board.terrain)) == (None, width * height)


def test_a_custom_board_may_be_given_as_in_the_api():
    assert engine.new_game({"rows": field(6, 6)}) == engine.new_game(field(6, 6))


def test_24_soil_cells_are_enough():
    assert len(engine.new_game(["F#.....", ".......", ".......", "SS....."]).board.soil) == 24


@pytest.mark.parametrize(
    ("board", "complaint"),
    [
        ("meadow", "no board of that name"),
        ([], "4 to 16 rows"),
        (field(16, 3), "4 to 16 rows"),
        (field(4, 17), "4 to 16 rows"),
        (field(3, 16), "4 to 16 columns"),
        (field(17, 4), "4 to 16 columns"),
        (["F.......", ".......", "........", "SS......"], "Row 2 from the top has 7 cells"),
        (["F.......", "........", "...o....", "SS......"], "Row 3 from the top has 'o'"),
        (["F##....", ".......", ".......", "SS....."], "at least 24 soil cells"),
        (["........", "........", "........", "SS......"], "at least one finish"),
        (["F.......", "........", "........", "S......."], "2 players need 2 starts"),
        pytest.param(["F.......", "........", "#.......", "S#.....S"], "start on a1", id="only a diagonal way"),
        pytest.param(["F.......", "........", "#.......", "SS......"], "start on a1", id="only over a start"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(board, complaint):
    with pytest.raises(engine.InvalidSetup, match=complaint):
        engine.new_game(board)


def test_a_random_board_is_refused_exactly_when_a_start_is_cut_off():
    rng, verdicts = Random(1), Counter()
    for _ in range(300):
        width, height = rng.randint(7, 16), rng.randint(7, 16)
        rows = ["".join(rng.choices(".#S", [70, 27, 3], k=width)) for _ in range(height - 1)] + ["F".ljust(width, ".")]
        board = engine.Board(None, tuple(rows))
        reached = [*board.finishes]
        for cell in reached:
            if board.terrain[cell] != engine.START:
                beside = board.neighbours[cell].values()
                reached += [other for other in beside if other not in reached and board.terrain[other] != engine.ROCK]
        cut_off = [start for start in board.starts if start not in reached]
        verdicts[bool(cut_off)] += 1
        if cut_off:
            with pytest.raises(engine.InvalidSetup, match=f"start on {cut_off[0]} "):
                engine.make_board(rows)
        else:
            assert engine.make_board(rows) == board
    assert min(verdicts[True], verdicts[False]) > 50


def test_the_forms_of_each_shape():
    assert {shape: " ".join(forms) for shape, forms in engine.FORMS.items()} == {
        "straight": "NS EW",
        "curve": "NE ES SW NW",
        "tee": "NES ESW NSW NEW",
        "cross": "NESW",
    }


def test_a_game_may_set_another_mix_and_a_shape_left_out_has_no_cards():
    assert engine.new_game(tunnels={"curve": 7, "cross": 3}).pile == engine.Pile(0, 7, 0, 3, 2)


@pytest.mark.parametrize(
    ("mix", "complaint"),
    [
        ({"curve": 9}, "add up to 10"),
        ({"curve": 11}, "add up to 10"),
        ({"curve": 11, "tee": -1}, "whole number"),
        ({"curve": 9.5, "tee": 0.5}, "whole number"),
        ({"spiral": 10}, "shapes of tunnel cards"),
    ],
)
def test_a_mix_is_ten_cards_of_known_shapes(mix, complaint):
    with pytest.raises(engine.InvalidSetup, match=complaint):
        engine.new_game(tunnels=mix)


def test_an_empty_cell_is_soil_without_a_card():
    state = position("""
        │  x  #  F
        S0 S1 S  .
    """)
    empty = options(play(state, "draw danger"), "place_danger")
    assert set(state.board.terrain) - empty == {"a1", "b1", "c1", "a2", "b2", "c2", "d2", "h8"}


def test_a_player_is_racing_until_they_have_a_rank():
    state = position("S0 S1 S2")
    assert state.racing == [0, 1, 2]
    assert play(state, "resign 1").racing == [0, 2]
