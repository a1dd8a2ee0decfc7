import pytest

from mucki.client.terminal.commands import NotUnderstood, parse
from mucki.client.terminal.narration import narrate
from mucki.client.terminal.screen import plain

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


def test_what_a_later_server_adds_is_passed_over():
    assert narrate({"type": "earthquake"}, {}) is None
    assert narrate({"type": "action", "action": {"type": "fly"}}, {}) is None
