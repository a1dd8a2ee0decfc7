from functools import reduce

import pytest

from mucki.client.terminal.commands import NotUnderstood, parse, summary
from mucki.client.terminal.screen import Screen, plain

DRAW, RUN = {"type": "draw"}, {"type": "run", "to": "c2"}
TURN = {"type": "rotate", "at": "c3", "open": "NEW"}
MOVE, MOVE_BACK = ({"type": "move_tunnel", "from": a, "to": b, "open": "NS"} for a, b in (("c3", "d10"), ("d10", "c3")))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("D", [DRAW]),
        ("draw card", [DRAW]),
        ("c2", [RUN]),
        ("go to C2!", [RUN]),
        ("c3", [TURN, MOVE]),
        ("rotate c3 wen", [TURN]),
        ("move tunnel c3->d10, sn", [MOVE]),
        ("d10 c3", [MOVE_BACK]),
        ("run c3", []),
        ("drwa", None),
        ("%", None),
    ],
)
def test_what_a_line_means(line, meant):
    if meant is None:
        with pytest.raises(NotUnderstood):
            parse(line, ())
    else:
        assert list(filter(parse(line, ()).matches, [DRAW, RUN, TURN, MOVE, MOVE_BACK])) == meant


def test_control_characters_never_reach_the_terminal():
    assert plain("a\x1b[2J\x9b\r\u202e\udc80ö") == "a?[2J????ö"


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["move c3", "d10"], [MOVE]),
        (["move", "d10", "c3"], [MOVE_BACK]),
        (["ns", "c3", "d10"], [MOVE]),
        (["c3", "turn"], [TURN]),
        (["move c3", "c3 d10"], [MOVE]),
        (["move c3", "c2"], []),
        (["move c3", "run c2"], [RUN]),
        (["move c3", "draw"], [DRAW]),
        (["c3", "draw"], [DRAW]),
    ],
)
def test_an_answer_completes_what_was_typed_before(lines, meant):
    command = reduce(lambda begun, line: parse(line, ()).after(begun), lines[1:], parse(lines[0], ()))
    assert list(filter(command.matches, [DRAW, RUN, TURN, MOVE, MOVE_BACK])) == meant


@pytest.mark.parametrize("width", range(24, 50, 5))
def test_a_line_is_never_broken_inside_an_item(monkeypatch, capsys, width):
    monkeypatch.setenv("COLUMNS", str(width))
    actions = [{"type": "place_tunnel", "at": f"{column}2", "open": "NES", "cost": 1} for column in "abcdefgh"]
    Screen().say_unbroken(*summary(actions), indent=8)
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= width
    assert sum(line.count("2 NES ┣") for line in lines) == 8
    assert "(1 point)" in lines[-1]
