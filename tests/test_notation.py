from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mucki.notation import NotUnderstood, parse

DRAW, RUN = {"type": "draw"}, {"type": "run", "to": "c2"}
TURN = {"type": "rotate", "at": "c3", "open": "NEW"}
MOVE, MOVE_BACK = ({"type": "move_tunnel", "from": a, "to": b, "open": "NS"} for a, b in (("c3", "d10"), ("d10", "c3")))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("D", [DRAW]),
        ("draw card.", [DRAW]),
        ("c2", [RUN]),
        ("go to C2!", [RUN]),
        ("\uff52\uff55\uff4e \uff43\uff12?", [RUN]),
        ("c3", [TURN, MOVE]),
        ("rotate c3 wen", [TURN]),
        ("turn c3:N-E-W", [TURN]),
        ("turn c3 up, ", None),
        ("turn c3 left right and up", [TURN]),
        ("move tunnel c3->d10, sn", [MOVE]),
        ("d10 c3", [MOVE_BACK]),
        ("move to c3 from d10", [MOVE_BACK]),
        ("run c3", []),
        *((unclear, None) for unclear in ("drwa", "%", "pass", "move to c3", "draw run", "roll, draw", "res", "c123")),
        *((unclear, None) for unclear in ("do not resign", "resign?", "pass the dice", "run c2, EW", "EW, c2")),
        ("I draw a card, ", [DRAW]),
        ("dig c3 NS", []),
        ("run from c1 to c2", [RUN]),
        ("c1-c2", [RUN]),
        ("c1 c3", []),
        ("give up", None),
        ("c3, NS", [MOVE]),
        *((untrue, []) for untrue in ("move danger c3", "to c3", "from c2", "run from c2")),
    ],
)
def test_what_a_line_means(line, meant):
    if meant is None:
        with pytest.raises(NotUnderstood):
            parse(line)
    else:
        (command,) = parse(line)
        assert list(filter(command.for_mole_on("c1").matches, [DRAW, RUN, TURN, MOVE, MOVE_BACK])) == meant


@pytest.mark.parametrize("between", [",", " ; ", "\r\n", "\r", ",\n\n", ", then ", ". ", "\uff0c"])
def test_what_separates_moves(between):
    assert [*map(str, parse(f"Lay C2 sn{between}pass under c4{between}"))] == ["lay c2 NS", "under c4"]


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
    command = reduce(lambda begun, line: parse(line)[0].after(begun), lines[1:], parse(lines[0])[0])
    assert list(filter(command.matches, [DRAW, RUN, TURN, MOVE, MOVE_BACK])) == meant


PIECES = ["lay", "move", "resign", "to", "from", "c2", "d10", "ns", "s", "up", "1", ",", "?", "\u0131", "\u00b2", "\0"]


@pytest.mark.slow
@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=7).map(" ".join))
def test_any_text_is_refused_or_has_a_spelling_that_reads_the_same(text):
    try:
        commands = parse(text)
    except NotUnderstood:
        return
    assert [parse(str(command)) for command in commands] == [[command] for command in commands]
