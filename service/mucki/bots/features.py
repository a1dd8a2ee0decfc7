"""What the model is told of a position: for each mole, a few dozen named facts that hold on any board.

A fact depends on a few bits or numbers, so each group of facts is worked out once for these, and then looked up.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from mucki.bots.bitboard import Grid, Link, Position
from mucki.bots.distance import PER_STEP, distances
from mucki.bots.tree import Node
from mucki.engine import SHAPE_OF, Pile

Facts = tuple[str, ...]
# The points that a mole needs, its steps to a finish, and whether its next card is in place.
Need = tuple[int, int, bool]
Code = TypeVar("Code")

# A fact weighs differently for the mole on turn and for the others, before the roll and after it.
ROLES = 4
# After the four planes of `opens`, the scene has one for each of these.
_DANGERS, _PROTECTED, _LAID, _MOLES = range(4, 8)
_MOST_NEEDS_KEPT = 50_000


class _Lookup(dict[Any, Code]):
    def __init__(self, work_out: Callable[[Any], Code]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Any) -> Code:
        self[key] = found = self._work_out(key)
        return found


class Observer(Generic[Code]):
    """`encode` turns a role and a group of facts into what the caller computes with."""

    def __init__(self, encode: Callable[[int, Facts], Code]) -> None:
        codes = _Lookup(lambda key: encode(*key))

        def lookup(role: int, describe: Callable[[Any], Iterator[str]]) -> _Lookup[Code]:
            return _Lookup(lambda key: codes[role, tuple(describe(key))])

        def surroundings(grid: Grid, key: tuple[int, int]) -> list[tuple[int, _Lookup[Code]]]:
            return [(mask, lookup(key[0], describe)) for mask, describe in _views(grid, key[1])]

        def memory(grid: Grid) -> tuple[_Lookup[list[tuple[int, _Lookup[Code]]]], dict[object, list[Need]]]:
            return _Lookup(partial(surroundings, grid)), {}

        self._general = [[lookup(role, describe) for describe in _GENERAL] for role in range(ROLES)]
        self._of_board = lru_cache(maxsize=4)(memory)

    def observe(self, grid: Grid, node: Node) -> dict[int, list[Code]]:
        """By racing seat."""
        position, on_turn, step, points, at_once = node
        opens, dangers, protected, laid, moles, holding, pile = position
        views, known_needs = self._of_board(grid)
        needs = known_needs.get((opens, dangers, moles))
        if needs is None:
            if len(known_needs) > _MOST_NEEDS_KEPT:
                known_needs.clear()
            needs = known_needs[opens, dangers, moles] = _needs(grid, position)
        plane, occupied = grid.plane, sum(moles)
        scene = opens | (dangers | (protected | (laid | occupied << plane) << plane) << plane) << _DANGERS * plane
        spares = _spares(grid, position, occupied)
        racing = [seat for seat in range(on_turn - len(moles), on_turn) if moles[seat]]
        first, second = sorted([needs[seat] for seat in racing])[:2]
        seen = {}
        for place, seat in enumerate(racing):
            role, own = (place > 0) + 2 * (step != "roll"), needs[seat]
            rival = second if own == first else first
            turn, way, finale, lead, threat, cards, supply = self._general[role]
            codes = [table[scene & mask] for mask, table in views[role, moles[seat]]]
            codes += (
                turn[step, points, at_once, place, len(racing), holding[seat]],
                way[own],
                finale[step, points, min(own[0], 7), min(own[1], 4)],
                lead[rival[0] - own[0], rival[1] - own[1], len(racing)],
                threat[min(rival[0], 9), min(rival[1], 5), min(own[1], 5)],
                cards[pile],
                supply[spares],
            )
            seen[seat % len(moles)] = codes
        return seen


def _needs(grid: Grid, position: Position) -> list[Need]:
    needs = []
    for need, mole in zip(distances(grid, *position[:2], position.moles)[0], position.moles, strict=True):
        steps = grid.steps.get(mole, 0)
        points = round(exact := need - PER_STEP * steps)
        needs.append((points, steps, exact < points - 0.1))
    return needs


def _spares(grid: Grid, position: Position, occupied: int) -> tuple[int, ...]:
    """How many straights, curves, richer cards and danger cards can be moved, and how many were laid in this turn."""
    opens, dangers, protected, laid = position[:4]
    plane = grid.plane
    free = grid.tunnels(opens) & ~(protected | occupied)
    either, one = opens | opens >> 2 * plane, opens ^ opens >> 2 * plane
    straights, curves = free & ~(either & either >> plane), free & one & one >> plane
    return (
        min(2, straights.bit_count()),
        min(2, curves.bit_count()),
        min(2, (free ^ straights ^ curves).bit_count()),
        min(3, (dangers & ~protected).bit_count()),
        min(2, (dangers & (protected | laid)).bit_count()),
    )


def _scale(name: str, value: int, marks: tuple[int, ...] | range) -> Iterator[str]:
    """A number as the marks that it passes, counted from zero, so that neighbouring values share most facts."""
    for mark in marks:
        if value >= mark:
            yield f"{name} >= {mark}"
        elif value <= -mark:
            yield f"{name} <= -{mark}"


def _turn(key: tuple[str, int, bool, int, int, bool]) -> Iterator[str]:
    step, points, at_once, place, racing, holding = key
    yield from ("always", f"to {step}", f"{points} points", f"to {step} with {points}, at once {at_once}")
    yield from (f"{racing} racing", f"place {place} of {racing}", f"holding {holding}")


def _way(key: Need) -> Iterator[str]:
    need, steps, ready = key
    yield from _scale("need", need, (*range(2, 13), 14, 16, 19, 22, 26, 32))
    yield from _scale("steps", steps, (*range(2, 10), 11, 14))
    yield from _scale("need beyond steps", need - steps, range(1, 7))
    yield f"ready {ready} at {min(steps, 4)}"


def _finale(key: tuple[str, int, int, int]) -> Iterator[str]:
    step, points, need, steps = key
    yield from (f"need {need} at {steps}", f"need {need} with {points}")
    if need <= points + 1:
        yield f"to {step} with {points - need} to spare"


def _lead(key: tuple[int, int, int]) -> Iterator[str]:
    points, steps, racing = key
    yield from _scale("lead", points, (1, 2, 3, 4, 5, 6, 8, 10, 14))
    yield from _scale("lead in steps", steps, (1, 2, 3, 4, 6, 9))
    yield f"lead {max(-3, min(3, round(points / 2)))} of {racing}"


def _threat(key: tuple[int, int, int]) -> Iterator[str]:
    need, steps, own_steps = key
    yield from _scale("rival's need", need, range(2, 10))
    yield f"rival at {steps}, self at {own_steps}"


def _cards(pile: Pile) -> Iterator[str]:
    tunnels = sum(pile) - pile.danger
    yield from _scale("tunnels in the pile", tunnels, (1, 2, 3, 5, 7, 9))
    yield from _scale("dangers in the pile", pile.danger, (1, 2, 3, 5))
    if any(pile):
        yield from _scale("tenths of danger", 10 * pile.danger // sum(pile), (2, 3, 4, 5, 7, 10))
    if tunnels:
        yield f"thirds of straights {round(3 * pile.straight / tunnels)}"
        yield f"thirds of curves {round(3 * pile.curve / tunnels)}"


def _supply(spares: tuple[int, ...]) -> Iterator[str]:
    for name, count in zip(("straights", "curves", "tees", "dangers", "fresh dangers"), spares, strict=True):
        yield from _scale(f"spare {name}", count, (1, 2, 3))
    yield from _scale("spare tunnels", sum(spares[:3]), (1, 2, 3))


_GENERAL: tuple[Callable[[Any], Iterator[str]], ...] = (_turn, _way, _finale, _lead, _threat, _cards, _supply)


def _views(grid: Grid, mole: int) -> Iterator[tuple[int, Callable[[int], Iterator[str]]]]:
    """For each part of a mole's surroundings: the bits of the scene that it depends on, and its facts from those."""
    whole_cell = sum(1 << grid.plane * index for index in range(_MOLES + 1))
    yield mole * grid.all_sides, partial(_underfoot, grid, mole)
    for link in grid.around[mole]:
        _, cell, out, _ = link
        if link in grid.onward[mole]:
            yield out | cell * whole_cell, partial(_way_on, grid, "next" if grid.onward[mole][1:] else "only", link)
            for further in grid.onward[cell]:
                mask = cell * grid.all_sides | further[2] | further[1] * whole_cell
                slot = "second" if grid.onward[cell][1:] else "second only"
                yield mask, partial(_way_on, grid, slot, further)
        elif cell & grid.soil:
            yield out | cell * whole_cell, partial(_way_on, grid, "aside", link)
    third = _onward_cells(grid, mole, 3)
    yield third * grid.all_sides | third << _DANGERS * grid.plane, partial(_far_ahead, grid, third)
    around = mole
    for reach in range(1, 5):
        around |= grid.beside(around) & (grid.soil | grid.starts)
        if reach % 2 == 0:
            yield (around ^ mole) << _MOLES * grid.plane, partial(_company, reach)


def _onward_cells(grid: Grid, mole: int, steps: int) -> int:
    cells = {mole}
    for _ in range(steps):
        cells = {link[1] for cell in cells for link in grid.onward[cell]}
    return sum(cells)


def _underfoot(grid: Grid, mole: int, scene: int) -> Iterator[str]:
    card = SHAPE_OF[grid.form(scene, mole)] if scene else "start"
    ways, open_ways = len(grid.onward[mole]), sum(not scene or bool(scene & link[2]) for link in grid.onward[mole])
    yield from (f"on {card}", f"on {card} with {min(2, open_ways)} of {min(2, ways)} ways open")
    for steps in (1, 2, 3):
        yield f"{min(3, _onward_cells(grid, mole, steps).bit_count())} cells {steps} on"
    if grid.board_name:
        yield f"{grid.board_name} {grid.name[mole]}"


def _way_on(grid: Grid, slot: str, link: Link, scene: int) -> Iterator[str]:
    side, cell, out, back = link

    def has(plane: int) -> bool:
        return bool(scene >> plane * grid.plane & cell)

    way = f"{slot}, {'open' if scene & out else 'shut'}:"
    if cell & grid.finishes:
        yield f"{way} finish"
        return
    is_tunnel = bool(scene & cell * grid.all_sides)
    content = "mole" if has(_MOLES) else "danger" if has(_DANGERS) else "tunnel" if is_tunnel else "empty"
    guard = "protected" if has(_PROTECTED) else "laid" if has(_LAID) else "free"
    yield from (f"{way} {content}", f"{slot}: {content} {guard}", f"{slot}: {content} at {min(grid.steps[cell], 3)}")
    bends = {further[0] != side for further in grid.onward[cell]}
    course = "fork" if len(bends) == 2 else "bend" if True in bends else "straight on"
    if content == "empty":
        yield f"{slot}: empty {course}"
    elif content == "tunnel":
        shape = SHAPE_OF[grid.form(scene, cell)]
        sides = f"in {bool(scene & back)}, out {any(scene & further[2] for further in grid.onward[cell])}"
        yield from (f"{way} {sides}", f"{slot}: {shape} {sides}", f"{slot}: {shape} for {course}")


def _far_ahead(grid: Grid, cells: int, scene: int) -> Iterator[str]:
    yield from _scale("tunnels 3 on", (grid.tunnels(scene & (1 << _DANGERS * grid.plane) - 1)).bit_count(), (1, 2))
    if dangers := scene >> _DANGERS * grid.plane:
        yield f"danger 3 on, all ways {dangers == cells}"


def _company(reach: int, scene: int) -> Iterator[str]:
    return _scale(f"moles within {reach}", scene.bit_count(), (1, 2))
