"""The actions worth a look. Each is legal, but most legal actions change nothing that matters and are left out."""

from collections.abc import Callable, Iterator
from math import inf

from mucki.bots.bitboard import Grid, Position, bits
from mucki.engine import FORMS, SHAPE_OF, Action

# An action's type, the cell that it takes a card from, the cell that it changes or runs to, and the form laid there.
Move = tuple[str, int, int, str | None]
Option = tuple[Move, Position]
Judge = Callable[[Position], float]

DRAW: Move = ("draw", 0, 0, None)
# What a move costs, if not 1.
POINTS = {"move_danger": 2, "pass_under": 3}


def to_action(grid: Grid, move: Move) -> Action:
    kind, source, target, form = move
    if kind in ("rotate", "place_tunnel", "place_danger"):
        return Action(kind, at=grid.name[target], open=form)
    return Action(kind, from_=grid.name.get(source), to=grid.name.get(target), open=form)


def runs(grid: Grid, position: Position, seat: int, points: int) -> Iterator[Option]:
    opens, moles = position.opens, position.moles
    mole, occupied = moles[seat], sum(moles)
    for side, cell, out, back in grid.around[mole]:
        if not (opens & out or mole & grid.starts):
            continue
        kind, target, way_in = "run", cell, back
        if cell & occupied:
            beyond = [link for link in grid.around[cell] if link[0] == side]
            if points < 3 or not beyond:
                continue
            kind, (_, target, _, way_in) = "pass_under", beyond[0]
        if cell & grid.finishes or (opens & way_in and not target & occupied):
            yield (kind, 0, target, None), position._replace(moles=(*moles[:seat], target, *moles[seat + 1 :]))


def rotations(grid: Grid, position: Position, cells: int) -> Iterator[Option]:
    opens, rest = position.opens, position[1:]
    for cell in bits(cells & grid.tunnels(opens)):
        current = grid.form(opens, cell)
        without = opens ^ cell * grid.pattern[current]
        for form in FORMS[SHAPE_OF[current]]:
            if form != current:
                yield ("rotate", 0, cell, form), Position(without | cell * grid.pattern[form], *rest)


def empty_cells(grid: Grid, position: Position) -> int:
    return grid.soil & ~(grid.tunnels(position.opens) | position.dangers)


def held_cells(grid: Grid, position: Position) -> int:
    """The empty cells on which a tunnel card can be laid."""
    opens, plane, row, soil = position.opens, grid.plane, grid.row, grid.soil
    north, east, south, west = opens & soil, opens >> plane & soil, opens >> 2 * plane & soil, opens >> 3 * plane
    return (north << row | east << 1 | south >> row | west >> 1 | grid.beside(grid.starts)) & empty_cells(
        grid, position
    )


def placements(grid: Grid, position: Position, shape: str, cells: int, source: int = 0) -> Iterator[Option]:
    """The ways to lay a card on one of the empty `cells`. A card from `source` has been lifted already."""
    opens, dangers, protected, laid, moles, holding, pile = position
    kind = "move_tunnel" if source else "place_tunnel"
    for cell in bits(cells):
        holds = 0
        for _, other, out, back in grid.around[cell]:
            if opens & back or other & grid.starts:
                holds |= out
        if holds:
            for form in FORMS[shape]:
                card = cell * grid.pattern[form]
                if card & holds:
                    after = Position(opens | card, dangers, protected, laid | cell, moles, holding, pile)
                    yield (kind, source, cell, form), after


def digging_sites(grid: Grid, position: Position, seat: int) -> int:
    """The empty cells at the ends of the tunnels that lead on from the mole."""
    opens, mole, steps = position.opens, position.moles[seat], grid.steps
    empty, tunnels = empty_cells(grid, position), grid.tunnels(opens)
    sites, seen, front = grid.beside(mole) & empty, mole, [mole]
    while front:
        here = front.pop()
        for _, cell, out, _ in grid.around[here]:
            if (opens & out or here == mole) and not cell & seen and steps.get(cell, inf) <= steps[mole] + 1:
                seen |= cell
                if cell & tunnels:
                    front.append(cell)
                elif steps[cell] <= steps[mole]:
                    sites |= cell & empty
    return sites


def tunnel_moves(grid: Grid, position: Position, sites: int, judge: Judge) -> Iterator[Option]:
    """Of each shape, only the card that is best taken away is moved."""
    opens, best = position.opens, dict[str, tuple[float, int, Position]]()
    for cell in bits(grid.tunnels(opens) & ~(position.protected | sum(position.moles))):
        form = grid.form(opens, cell)
        lifted = Position(opens ^ cell * grid.pattern[form], *position[1:])
        value, shape = judge(lifted), SHAPE_OF[form]
        if shape not in best or value > best[shape][0]:
            best[shape] = value, cell, lifted
    for shape, (_, cell, lifted) in best.items():
        yield from placements(grid, lifted, shape, sites, cell)


def ahead_of_rivals(grid: Grid, position: Position, seat: int) -> int:
    cells = 0
    for other, mole in enumerate(position.moles):
        if mole and other != seat:
            cells |= grid.ahead[mole] | mole
    return cells


def danger_placements(grid: Grid, position: Position, cells: int, source: int = 0) -> Iterator[Option]:
    kind = "move_danger" if source else "place_danger"
    opens, dangers, protected, laid, moles, holding, pile = position
    for cell in bits(cells):
        after = Position(opens, dangers ^ source | cell, protected, laid | cell, moles, holding, pile)
        yield (kind, source, cell, None), after


def danger_moves(grid: Grid, position: Position, seat: int, judge: Judge) -> Iterator[Option]:
    """Only the danger card that is best taken away is moved: into a rival's way, or else anywhere."""
    if movable := position.dangers & ~position.protected:
        source = max(bits(movable), key=lambda cell: judge(position._replace(dangers=position.dangers ^ cell)))
        empty = empty_cells(grid, position)
        cells = empty & ahead_of_rivals(grid, position, seat) | empty & -empty
        yield from danger_placements(grid, position, cells, source)
