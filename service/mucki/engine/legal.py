"""Lists the legal actions. There can be hundreds, so they are looked up in tables and not built one by one."""

from collections.abc import Callable
from functools import cache, lru_cache

from mucki.engine.actions import DRAW, POINTS, ROLL, Action
from mucki.engine.board import CELL_NUMBER, CELLS, FINISH
from mucki.engine.state import State
from mucki.engine.tunnels import FORM_BITS, FORMS, OPPOSITE, SHAPE_OF, SIDES


def legal_actions(state: State) -> list[Action]:
    """All that the player on turn may do, `resign` aside. Equal states give the same list in the same order."""
    if state.status != "active":
        return []
    phase = state.phase
    if phase == "act":
        return _spending_actions(state)
    if phase == "roll":
        return [ROLL]
    if phase == "place_tunnel":
        assert state.drawn is not None
        placements = _placements(None, state.drawn)
        return [action for hold in holds(state).values() for action in placements[hold]]
    if phase == "place_danger":
        return [Action("place_danger", at=cell) for cell in state.board.soil if cell not in state.cards]
    taken = [player.mole for player in state.players]
    return [Action("choose_start", at=start) for start in state.board.starts if start not in taken]


def can_spend(state: State) -> bool:
    """Whether the points that are left can buy anything. Nearly always a card can be turned."""
    for form, _ in state.cards.values():
        if form is not None and form != SIDES:
            return True
    return bool(_spending_actions(state))


def holds(state: State) -> dict[str, int]:
    """The empty cells where a tunnel card finds a hold, each as its number plus the bits of the sides that give it."""
    cards, outlets = state.cards, state.board.outlets
    found = {cell: hold for cell, hold in state.board.start_holds.items() if cell not in cards}
    for at in sorted(cards):
        form = cards[at].open
        if form is not None:
            for cell, side in outlets[at][form]:
                if cell in found:
                    found[cell] |= side
                elif cell not in cards:
                    found[cell] = CELL_NUMBER[cell] | side
    return found


def _spending_actions(state: State) -> list[Action]:
    cards, outlets, last_turn = state.cards, state.board.outlets, state.turn - 1
    moles = [player.mole for player in state.players if player.rank is None]
    free = holds(state)
    actions = _mole_actions(state, moles)
    if free and any(state.pile):
        actions.append(DRAW)
    empty: list[str] = []
    for at in sorted(cards):
        form, placed_on_turn = cards[at]
        if form is None:
            if placed_on_turn != last_turn and state.points >= POINTS["move_danger"]:
                empty = empty or [cell for cell in state.board.soil if cell not in cards]
                actions += map(_danger_moves(at).__getitem__, empty)
            continue
        actions += _rotations(at, form)
        if placed_on_turn == last_turn or at in moles:
            continue
        without_this_card = free.copy()
        for cell, side in outlets[at][form]:
            if cell in free:
                without_this_card[cell] ^= side
        placements = _placements(at, SHAPE_OF[form])
        for hold in without_this_card.values():
            actions += placements[hold]
    return actions


def _mole_actions(state: State, moles: list[str | None]) -> list[Action]:
    board, cards = state.board, state.cards
    mole = state.players[state.seat].mole
    assert mole is not None
    exits = (cards[mole].open or "") if mole in cards else SIDES
    actions = []
    for side, cell in board.neighbours[mole].items():
        if side not in exits:
            continue
        kind, target = "run", cell
        if cell in moles:
            if state.points < POINTS["pass_under"]:
                continue
            kind, target = "pass_under", board.neighbours[cell].get(side, "")
        elif board.terrain[cell] == FINISH:
            actions.append(Action("run", to=cell))
        if target in cards and OPPOSITE[side] in (cards[target].open or "") and target not in moles:
            actions.append(Action(kind, to=target))
    return actions


class _Placements(dict[int, tuple[Action, ...]]):
    """For a value of `holds`, the actions that put a card of one shape there. Filled as it is asked."""

    def __init__(self, shape: str, action: Callable[[str, str], Action]) -> None:
        self.forms = FORMS[shape]
        self.action = cache(action)

    def __missing__(self, hold: int) -> tuple[Action, ...]:
        cell = CELLS[hold >> 4]
        self[hold] = actions = tuple(self.action(cell, form) for form in self.forms if FORM_BITS[form] & hold)
        return actions


# Room for every card of both built-in boards, and a bound on what the largest custom boards can fill.
@lru_cache(maxsize=320)
def _placements(source: str | None, shape: str) -> _Placements:
    if source is None:
        return _Placements(shape, lambda cell, form: Action("place_tunnel", at=cell, open=form))
    return _Placements(shape, lambda cell, form: Action("move_tunnel", from_=source, to=cell, open=form))


@cache
def _rotations(at: str, form: str) -> tuple[Action, ...]:
    return tuple(Action("rotate", at=at, open=other) for other in FORMS[SHAPE_OF[form]] if other != form)


@cache
def _danger_moves(source: str) -> dict[str, Action]:
    return {cell: Action("move_danger", from_=source, to=cell) for cell in CELLS}
