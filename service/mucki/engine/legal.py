"""Lists the legal actions. There can be hundreds, so they are looked up in tables and not built one by one."""

from functools import reduce
from itertools import compress
from operator import add, iadd, itemgetter

from mucki.engine.actions import DRAW, POINTS, ROLL, Action
from mucki.engine.board import FINISH, TAKEN
from mucki.engine.state import State
from mucki.engine.tables import TUNNELS, Actions, Tunnels, danger_moves, filled, mole_move, placements
from mucki.engine.tunnels import OPPOSITE, SIDES

# Translations of a soil cell's byte: to its sides with a hold if it is empty, and to whether it is empty.
_SIDES_IF_EMPTY = bytes(byte if byte < TAKEN else 0 for byte in range(256))
_IS_EMPTY = bytes(byte < TAKEN for byte in range(256))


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
        return [action for hold in holds(state) for action in placements(None, state.drawn, hold)]
    if phase == "place_danger":
        return [Action("place_danger", at=cell) for cell in state.board.soil if cell not in state.cards]
    taken = [player.mole for player in state.players]
    return [Action("choose_start", at=start) for start in state.board.starts if start not in taken]


def can_spend(state: State) -> bool:
    """Whether the points that are left can buy anything. Nearly always a card can be turned."""
    for card in state.cards.values():
        if card.open and card.open != SIDES:
            return True
    return bool(_spending_actions(state))


def holds(state: State) -> list[int]:
    """The empty cells where a tunnel card finds a hold, each as its number plus the bits of the sides that give it."""
    return _holds(state, _survey(state))


def _survey(state: State) -> bytes:
    """A byte for each soil cell, as `Board` describes it."""
    board = state.board
    marks, card_marks = board.start_marks, board.card_marks
    for at, card in state.cards.items():
        marks |= card_marks[at][card.open]
    return marks.to_bytes(len(board.soil), "little")


def _holds(state: State, soil: bytes) -> list[int]:
    sides = soil.translate(_SIDES_IF_EMPTY)
    return [*map(add, compress(state.board.soil_numbers, sides), sides.replace(b"\0", b""))]


def _spending_actions(state: State) -> list[Action]:
    soil = _survey(state)
    free = _holds(state, soil)
    try:
        return _look_up(state, soil, free, TUNNELS)
    except (KeyError, TypeError):  # Looking for gaps in the table beforehand would cost every call more.
        return _look_up(state, soil, free, filled(state.cards, free))


def _look_up(state: State, soil: bytes, free: list[int], tunnels: Tunnels) -> list[Action]:
    last_turn = state.turn - 1
    moles = [player.mole for player in state.players if player.rank is None]
    actions = _mole_actions(state, moles)
    if free and any(state.pile):
        actions.append(DRAW)
    # Two holds without a side, so that the getter gives a tuple however few real ones there are.
    at_every_hold = itemgetter(0, 0, *free)
    groups: list[Actions] = []
    for at, card in sorted(state.cards.items()):
        if form := card.open:
            rotations, moves = tunnels[at][form]
            actions += rotations
            if card.placed_on_turn != last_turn and at not in moles:
                groups += at_every_hold(moves)
        elif card.placed_on_turn != last_turn and state.points >= POINTS["move_danger"]:
            actions += compress(danger_moves(at, state.board.soil), soil.translate(_IS_EMPTY))
    return reduce(iadd, groups, actions)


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
            actions.append(mole_move("run", cell))
        if target in cards and OPPOSITE[side] in (cards[target].open or "") and target not in moles:
            actions.append(mole_move(kind, target))
    return actions
