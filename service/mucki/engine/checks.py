"""Checks one action against the rules, without listing the others, and names the rule that it breaks."""

from collections.abc import Callable

from mucki.engine.actions import POINTS, Action
from mucki.engine.board import FINISH, SOIL, START
from mucki.engine.holds import find_holds
from mucki.engine.refusals import CARD_NAMES, refusal
from mucki.engine.state import Card, State, openings, racing_moles
from mucki.engine.tunnels import FORMS, OPPOSITE, SHAPE_OF, SIDES
from mucki.words import one_of


def check(state: State, action: Action) -> None:
    """Raises `IllegalAction` unless the action may be taken now."""
    if state.status != "active":
        raise refusal("game_over")
    if action.type == "resign":
        if action != Action("resign", seat=action.seat):
            raise refusal("unknown_action")
        if action.seat is not None and action.seat not in state.racing:
            raise refusal("not_racing")
        return
    if action.type not in _RULES:
        raise refusal("unknown_action")
    phase, fields, rule = _RULES[action.type]
    _, at, source, to, form, seat = action
    if seat is not None or (at is not None, source is not None, to is not None, form is not None) != fields:
        raise refusal("unknown_action")
    if phase != state.phase:
        raise refusal(_wrong_phase(state.phase, phase))
    cost = POINTS.get(action.type, 0)
    if cost > state.points:
        raise refusal("not_enough_points", cost=cost, points=state.points)
    if rule:
        rule(state, action)


def _wrong_phase(current: str, needed: str) -> str:
    if needed == "choose_start":
        return "start_already_chosen"
    if current != "act":
        return f"must_{current}"
    return "already_rolled" if needed == "roll" else "no_card_drawn"


def _choose_start(state: State, action: Action) -> None:
    at = _on_board(state, action.at)
    if state.board.terrain[at] != START:
        raise refusal("not_a_start", cell=at)
    if _has_racing_mole(state, at):
        raise refusal("start_taken", cell=at)


def _draw(state: State, action: Action) -> None:
    if not any(state.pile):
        raise refusal("pile_empty")
    # Every shape can be turned to open on any one side, so any hold will do for any card.
    if not find_holds(state):
        raise refusal("nowhere_to_dig")


def _place_tunnel(state: State, action: Action) -> None:
    assert state.drawn is not None
    _check_hold(state, _empty(state, action.at), _form_of(state.drawn, action.open), lifted=None)


def _place_danger(state: State, action: Action) -> None:
    _empty(state, action.at)


def _rotate(state: State, action: Action) -> None:
    at = _on_board(state, action.at)
    form = _tunnel_form(state, at)
    if _form_of(SHAPE_OF[form], action.open) == form:
        raise refusal("same_form", cell=at)


def _move_tunnel(state: State, action: Action) -> None:
    source = _on_board(state, action.from_)
    shape = SHAPE_OF[_tunnel_form(state, source)]
    _check_unprotected(state, source, state.cards[source])
    if _has_racing_mole(state, source):
        raise refusal("card_under_mole", cell=source)
    _check_hold(state, _empty(state, action.to), _form_of(shape, action.open), lifted=source)


def _move_danger(state: State, action: Action) -> None:
    source = _on_board(state, action.from_)
    card = state.cards.get(source)
    if card is None or card.open is not None:
        raise refusal("no_danger_card", cell=source)
    _check_unprotected(state, source, card)
    _empty(state, action.to)


def _run(state: State, action: Action) -> None:
    to, mole = _on_board(state, action.to), _own_mole(state)
    for side, cell in state.board.neighbours[mole].items():
        if cell == to:
            _check_way_out(state, mole, side, to)
            if state.board.terrain[to] != FINISH:
                _check_way_in(state, side, to)
            return
    raise refusal("not_adjacent", cell=to)


def _pass_under(state: State, action: Action) -> None:
    to, mole, neighbours = _on_board(state, action.to), _own_mole(state), state.board.neighbours
    for side, between in neighbours[mole].items():
        if neighbours[between].get(side) == to:
            if not _has_racing_mole(state, between):
                raise refusal("no_mole_to_pass", cell=between)
            _check_way_out(state, mole, side, between)
            _check_way_in(state, side, to)
            return
    raise refusal("not_in_line", cell=to)


def _on_board(state: State, cell: str | None) -> str:
    if cell is None or cell not in state.board.terrain:
        raise refusal("off_board", cell=cell)
    return cell


def _empty(state: State, cell: str | None) -> str:
    if cell is None or state.board.terrain.get(cell) != SOIL or cell in state.cards:
        raise refusal("cell_not_empty", cell=_on_board(state, cell))
    return cell


def _tunnel_form(state: State, cell: str) -> str:
    if form := openings(state.cards, cell):
        return form
    raise refusal("no_tunnel_card", cell=cell)


def _form_of(shape: str, form: str | None) -> str:
    if form is None or form not in FORMS[shape]:
        raise refusal("wrong_shape", shape=CARD_NAMES[shape], forms=one_of(FORMS[shape]))
    return form


def _own_mole(state: State) -> str:
    mole = state.players[state.seat].mole
    assert mole is not None
    return mole


def _has_racing_mole(state: State, cell: str) -> bool:
    return cell in racing_moles(state)


def _check_unprotected(state: State, cell: str, card: Card) -> None:
    if state.is_protected(card):
        raise refusal("card_protected", cell=cell)


def _check_hold(state: State, cell: str, form: str, lifted: str | None) -> None:
    around = state.board.neighbours[cell]
    for side in form:
        other = around.get(side, "")
        if other in state.board.starts or (other != lifted and OPPOSITE[side] in openings(state.cards, other)):
            return
    raise refusal("not_connected", cell=cell)


def _check_way_out(state: State, mole: str, side: str, towards: str) -> None:
    if side not in (openings(state.cards, mole) or SIDES):
        raise refusal("no_way_out", cell=towards)


def _check_way_in(state: State, side: str, cell: str) -> None:
    if OPPOSITE[side] not in openings(state.cards, cell):
        raise refusal("no_way_in", cell=cell)
    if _has_racing_mole(state, cell):
        raise refusal("mole_in_the_way", cell=cell)


def _fields(*names: str) -> tuple[bool, ...]:
    return tuple(name in names for name in ("at", "from", "to", "open"))


# type -> the phase that it belongs to, which fields it has, and its rule
_RULES: dict[str, tuple[str, tuple[bool, ...], Callable[[State, Action], None] | None]] = {
    "choose_start": ("choose_start", _fields("at"), _choose_start),
    "roll": ("roll", _fields(), None),
    "draw": ("act", _fields(), _draw),
    "place_tunnel": ("place_tunnel", _fields("at", "open"), _place_tunnel),
    "place_danger": ("place_danger", _fields("at"), _place_danger),
    "rotate": ("act", _fields("at", "open"), _rotate),
    "move_tunnel": ("act", _fields("from", "to", "open"), _move_tunnel),
    "move_danger": ("act", _fields("from", "to"), _move_danger),
    "run": ("act", _fields("to"), _run),
    "pass_under": ("act", _fields("to"), _pass_under),
}
