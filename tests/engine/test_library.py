"""The engine as a library: its values, its imports, and the examples in the docs."""

import ast
import json
import operator
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mucki import engine
from tests.engine.diagrams import play, position

DOCS = Path(__file__).parents[2] / "docs"
RULES = "../service/mucki/rulebook/en.md"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.S | re.M)


def test_random_play_runs_to_an_end():
    rng = random.Random(1)
    state = engine.new_game(board="garden", players=2, variant="standard")
    while not state.is_over:
        action = rng.choice(engine.legal_actions(state))
        state = engine.apply(state, action, engine.sample_chance(state, action, rng))
    assert state.status == "finished"


def test_the_examples_on_the_engine_page_print_what_the_page_shows(capsys):
    names = {}
    for example in blocks("engine.md", "python"):
        exec(example, names)
    assert capsys.readouterr().out == "".join(blocks("engine.md", "text")) != ""


def test_the_rules_page_shows_the_built_in_boards():
    drawn = [re.findall(r"^\d+ +(.*)$", block, re.M) for block in blocks(RULES, "text")]
    assert [tuple(row.replace(" ", "") for row in rows) for rows in drawn] == list(engine.BOARDS.values())


def test_the_custom_board_on_the_rules_page_seats_four():
    (body,) = map(json.loads, blocks(RULES, "json"))
    assert len(engine.new_game(body["board"], players=4).players) == 4


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add("." * node.level + (node.module or ""))
    outside = {name.partition(".")[0] for name in imported if not name.startswith(("mucki.engine", "mucki.words"))}
    assert outside
    assert outside <= sys.stdlib_module_names
    check = "import sys, mucki.engine; sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=Path(engine.__file__).parents[2]).returncode == 0


CHANGES = {
    "state": lambda state: setattr(state, "points", 9),
    "player": lambda state: setattr(state.players[0], "mole", "h8"),
    "players": lambda state: operator.setitem(state.players, 0, engine.Player()),
    "pile": lambda state: setattr(state.pile, "danger", 0),
    "options": lambda state: setattr(state.options, "finish", "all"),
    "card": lambda state: setattr(state.cards["b1"], "open", "NS"),
    "set card": lambda state: operator.setitem(state.cards, "b2", engine.Card(None, 1)),
    "delete card": lambda state: operator.delitem(state.cards, "b1"),
    "merge cards": lambda state: operator.ior(state.cards, {}),
    "update cards": lambda state: state.cards.update({}),
    "default card": lambda state: state.cards.setdefault("b2"),
    "pop card": lambda state: state.cards.pop("b1"),
    "pop any card": lambda state: state.cards.popitem(),
    "clear cards": lambda state: state.cards.clear(),
    "board": lambda state: setattr(state.board, "rows", ()),
    "terrain": lambda state: operator.setitem(state.board.terrain, "a1", "S"),
    "neighbours": lambda state: operator.setitem(state.board.neighbours["a1"], "N", "a2"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_part_of_a_state_can_be_changed(change):
    with pytest.raises((TypeError, AttributeError)):
        CHANGES[change](position("S0 ─ S1"))


def test_playing_on_leaves_the_earlier_state_as_it_was():
    state = position("S0 ─ S1")
    play(state, "move_tunnel b1 a2 NS", "run a2", "draw danger")
    assert state == position("S0 ─ S1")


def test_a_caller_may_change_the_list_of_legal_actions():
    state = position("S0 ─ S1")
    expected = list(engine.legal_actions(state))
    engine.legal_actions(state).clear()
    assert engine.legal_actions(state) == expected != []


def test_an_action_converts_to_and_from_the_json_of_the_api():
    data = {"type": "move_tunnel", "from": "c2", "to": "c4", "open": "NS"}
    action = engine.Action.from_json({**data, "version": 9, "cost": 1})
    assert action == engine.Action("move_tunnel", from_="c2", to="c4", open="NS")
    assert action.to_json() == data
