"""Lists the legal actions."""

from collections.abc import Iterable
from functools import cache, lru_cache

from mucki.engine.actions import DRAW, POINTS, ROLL, Action
from mucki.engine.board import FINISH, side_towards
from mucki.engine.holds import Hold, find_holds
from mucki.engine.state import State, openings, racing_moles
from mucki.engine.tunnels import FORMS, OPPOSITE, SHAPE_OF, SIDES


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
        return [
            Action("place_tunnel", at=hold.cell, open=form)
            for hold in find_holds(state)
            for form in _fitting_forms(state.drawn, hold.sides)
        ]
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


def _spending_actions(state: State) -> list[Action]:
    """What points can buy: a move of the mole, a draw, or turning or moving a card."""
    cards, moles, holds = state.cards, racing_moles(state), find_holds(state)
    actions = _mole_moves(state, moles)
    if holds and any(state.pile):
        actions.append(DRAW)

    last_turn = state.turn - 1
    movable_tunnels = []
    for cell in sorted(cards):
        card = cards[cell]
        form, protected = card.open, card.placed_on_turn == last_turn
        if form:
            actions += _rotations(cell, form)
            if not protected and cell not in moles:
                movable_tunnels.append((cell, SHAPE_OF[form]))
        elif not protected and state.points >= POINTS["move_danger"]:
            actions += _danger_moves(state, cell)

    for source, shape in movable_tunnels:
        for hold in holds:
            actions += _tunnel_moves(source, shape, hold)
    return actions


def _mole_moves(state: State, moles: list[str | None]) -> list[Action]:
    """Through each way out: a run, or a pass under the mole that stands there."""
    board, cards, mole = state.board, state.cards, state.players[state.seat].mole
    assert mole is not None
    ways_out = openings(cards, mole) or SIDES  # A start has no card, and opens on all sides.
    actions = []
    for side, ahead in board.neighbours[mole].items():
        if side not in ways_out:
            continue
        if ahead not in moles:
            if board.terrain[ahead] == FINISH or OPPOSITE[side] in openings(cards, ahead):
                actions.append(Action("run", to=ahead))
        elif state.points >= POINTS["pass_under"]:
            beyond = board.neighbours[ahead].get(side)
            if beyond and beyond not in moles and OPPOSITE[side] in openings(cards, beyond):
                actions.append(Action("pass_under", to=beyond))
    return actions


def _danger_moves(state: State, source: str) -> Iterable[Action]:
    """To any soil that holds no card."""
    moves = _danger_moves_by_cell(source, state.board.soil).copy()
    for cell in state.cards:
        del moves[cell]
    return moves.values()


# A list can have hundreds of actions, and making one costs more than finding it again, so the functions below remember
# their results. The limits leave room for a built-in board, and bound what large custom boards can fill.


@cache  # At most 4 shapes times 16 sets of sides.
def _fitting_forms(shape: str, sides: str) -> tuple[str, ...]:
    """The forms that open to at least one of these sides."""
    return tuple(form for form in FORMS[shape] if any(side in form for side in sides))


@cache  # At most 256 cells times 11 forms.
def _rotations(cell: str, form: str) -> tuple[Action, ...]:
    return tuple(Action("rotate", at=cell, open=other) for other in FORMS[SHAPE_OF[form]] if other != form)


@lru_cache(maxsize=60_000)
def _tunnel_moves(source: str, shape: str, hold: Hold) -> tuple[Action, ...]:
    sides = hold.sides
    if own_side := side_towards(hold.cell, source):
        sides = sides.replace(own_side, "")  # The card is lifted first, so it gives no hold to itself.
    return tuple(_tunnel_move(source, hold.cell, form) for form in _fitting_forms(shape, sides))


@lru_cache(maxsize=40_000)  # Different holds on one cell share their actions, which saves memory.
def _tunnel_move(source: str, to: str, form: str) -> Action:
    return Action("move_tunnel", from_=source, to=to, open=form)


@lru_cache(maxsize=256)
def _danger_moves_by_cell(source: str, soil: tuple[str, ...]) -> dict[str, Action]:
    return {cell: Action("move_danger", from_=source, to=cell) for cell in soil}
