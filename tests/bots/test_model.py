"""The model, the tree that it is asked about, and the training that makes it."""

import json
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner

from mucki.bots import model
from mucki.bots.features import Observer
from mucki.bots.moves import DRAW, to_action
from mucki.bots.tree import IDLE, Tree
from mucki.cli import main
from mucki.cli.train import train
from mucki.engine import apply, legal_actions, sample_chance
from mucki.training import selfplay
from mucki.training.fitting import Network
from mucki.training.setups import any_board, any_game
from scripts import draw_calibration

PACKAGED = model.read_file(model.FILE.read_bytes())


def positions(seed, turns=25):
    """Of a game on any board, in which a third of the actions are the engine's by lot."""
    rng = Random(seed)
    state = any_game(rng, any_board(rng))
    tree = Tree(state)

    def judge(node):
        return model.packaged_model().chances(tree.grid, node)

    while not state.is_over and state.turn < turns:
        node = tree.node(state)
        choices = [] if node.is_chance else [each for each in tree.choices(node, judge) if each[0] != IDLE]
        yield state, tree, node, choices
        action = rng.choice(legal_actions(state))
        if choices and rng.random() < 0.67:
            action = to_action(tree.grid, max(choices, key=lambda choice: judge(choice[1])[node.seat])[0])
        state = apply(state, action, sample_chance(state, action, rng))


def is_where_the_engine_goes(tree, node, state):
    if node.step == "arrived":
        return state.winner == node.seat
    if node.step == "act" and state.phase == "roll":  # The engine has seen that nothing can be done.
        return [move for move, _ in tree.choices(node, lambda _: [0] * 4)] == [IDLE]
    return tree.node(state) == node


@pytest.mark.parametrize("seed", range(12))
def test_the_tree_goes_where_the_engine_goes(seed):
    for state, tree, node, choices in positions(seed):
        for move, after in choices:
            action = to_action(tree.grid, move)
            follows = tree.outcomes(after) if move == DRAW else {None: (1, after)}
            assert sum(probability for probability, _ in follows.values()) == pytest.approx(1)
            for chance, (_, then) in follows.items():
                assert is_where_the_engine_goes(tree, then, apply(state, action, chance)), (action, chance)
        for die, (_, then) in tree.outcomes(node).items() if node.is_chance else ():
            assert is_where_the_engine_goes(tree, then, apply(state, legal_actions(state)[0], die))


@pytest.mark.parametrize("seed", range(4))
def test_the_packed_integers_give_what_the_plain_formula_gives(seed):
    import numpy as np

    unknown, half = [[0] * 2 * model.UNITS] * 4, model.UNITS // 2
    observer = Observer(lambda role, facts: sum(np.array(PACKAGED["weights"].get(f, unknown)[role]) for f in facts))
    for _, tree, node, _ in positions(seed):
        sums = {seat: sum(codes) / model.PARTS for seat, codes in observer.observe(tree.grid, node).items()}
        odds = []
        for seat, own in sorted(sums.items()):
            rivals = np.mean([each[model.UNITS :] for other, each in sums.items() if other != seat], axis=0)
            units = np.maximum(own[: model.UNITS] + rivals, 0)
            odds.append(np.exp(units[:half].sum() - units[half:].sum()))
        assert model.packaged_model().chances(tree.grid, node) == pytest.approx(np.array(odds) / sum(odds))


def test_the_packaged_model_is_made_by_the_defaults_and_its_chances_came_true():
    defaults = {option.name: option.default for option in train.params}
    assert PACKAGED["made"]["recipe"].items() <= defaults.items()
    assert list(PACKAGED["made"]["held_out"]) == ["2", "3", "4"]
    for games in PACKAGED["made"]["held_out"].values():
        assert max(abs(tenth["won"] - tenth["predicted"]) / tenth["count"] for tenth in games["tenths"]) < 0.05


def test_the_plot_in_the_docs_is_that_of_the_packaged_model():
    assert draw_calibration.FILE.read_text() == draw_calibration.picture()


@pytest.mark.long
def test_the_command_trains_and_reports_and_the_number_of_jobs_changes_nothing(tmp_path):
    def trained(jobs):
        small = ["--rounds", "2", "--games", "40", "--held-out", "10", "--jobs", jobs]
        result = CliRunner().invoke(main, ["train", str(tmp_path / "m"), *small], catch_exceptions=False)
        made = (tmp_path / "m").read_bytes()
        assert f"Model {model.read_file(made)['name']}" in result.output
        assert "4 players" in result.output
        return made

    assert trained("1") == trained("2")


@pytest.mark.slow
def test_fitting_learns_from_self_play_and_depends_only_on_the_seed():
    lessons = [selfplay.lessons(model.FILE.read_bytes(), "test")]

    def fitted(seed, positions):
        network = Network(seed)
        return network.fit([network.examples(lessons)], positions, (0.006, 0.001)), network.weights()

    (first_error, _), (error, weights) = fitted(1, 1), fitted(1, 20_000)
    assert error < 0.7 * first_error
    assert fitted(1, 20_000)[1] == weights != fitted(2, 20_000)[1]


def test_training_refuses_a_missing_folder_before_it_begins(tmp_path):
    result = CliRunner().invoke(main, ["train", str(tmp_path / "no/m")])
    assert (result.exit_code, "no folder" in result.output) == (1, True)


@pytest.mark.slow
def test_serving_and_analysing_import_no_training_library():
    program = "import sys, json, mucki.app, mucki.cli, mucki.coach.analysis; print(json.dumps(list(sys.modules)))"
    modules = json.loads(subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout)
    assert not {"numpy", "scipy"} & set(modules)
