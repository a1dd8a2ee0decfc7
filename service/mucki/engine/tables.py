"""Ready-made actions for `legal_actions`. They do not depend on the board, and are made as they are first needed.

A *hold* is a cell's number plus the bits of those of its sides that face a start or an opening.
"""

from functools import cache, lru_cache

from mucki.engine.actions import Action
from mucki.engine.board import CELLS, side_towards
from mucki.engine.state import Cards
from mucki.engine.tunnels import FORM_BITS, FORMS, SHAPE_OF, SIDE_BIT

Actions = tuple[Action, ...]

# cell -> form -> the rotations of a card that lies so, and its moves by hold (None where not yet filled in)
Tunnels = dict[str, dict[str, tuple[Actions, list[Actions | None]]]]
TUNNELS: Tunnels = {}
# Room for both built-in boards, and a bound on what the largest custom boards can fill.
_MOST_CELLS = 72


def placements(source: str | None, shape: str, hold: int) -> Actions:
    """The actions that put a card on a hold's cell: the drawn one, or the one from `source`."""
    cell = CELLS[hold >> 4]
    if source and (side := side_towards(cell, source)):
        hold &= ~SIDE_BIT[side]  # The card is lifted first, so it gives no hold to itself.
    return _in_forms(source, cell, tuple(form for form in FORMS[shape] if FORM_BITS[form] & hold))


def filled(cards: Cards, holds: list[int]) -> Tunnels:
    """Adds what these cards need to `TUNNELS`. Gives that part apart, as another thread may clear the whole."""
    if len(TUNNELS) > _MOST_CELLS:
        TUNNELS.clear()
    part = {}
    for at, (form, _) in cards.items():
        if form:
            forms = part[at] = TUNNELS.get(at) or TUNNELS.setdefault(at, _forms(at))
            moves = forms[form][1]
            for hold in holds:
                if moves[hold] is None:
                    moves[hold] = placements(at, SHAPE_OF[form], hold)
    return part


def _forms(at: str) -> dict[str, tuple[Actions, list[Actions | None]]]:
    entries = {}
    for forms in FORMS.values():
        moves: list[Actions | None] = [(), *[None] * (len(CELLS) << 4)]
        for form in forms:
            entries[form] = tuple(Action("rotate", at=at, open=other) for other in forms if other != form), moves
    return entries


@lru_cache(maxsize=60_000)
def _in_forms(source: str | None, cell: str, forms: tuple[str, ...]) -> Actions:
    return tuple(_placement(source, cell, form) for form in forms)


@lru_cache(maxsize=40_000)
def _placement(source: str | None, cell: str, form: str) -> Action:
    if source is None:
        return Action("place_tunnel", at=cell, open=form)
    return Action("move_tunnel", from_=source, to=cell, open=form)


@lru_cache(maxsize=256)
def danger_moves(source: str, soil: tuple[str, ...]) -> Actions:
    return tuple(Action("move_danger", from_=source, to=cell) for cell in soil)


@cache
def mole_move(kind: str, to: str) -> Action:
    return Action(kind, to=to)
