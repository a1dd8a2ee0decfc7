"""Boards: their rows, the checks on a custom one, and their geometry, which is worked out once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType

from mucki.engine.tunnels import OPPOSITE, SHAPE_OF, SIDE_BIT, SIDES
from mucki.words import Words

SOIL, ROCK, START, FINISH = ".", "#", "S", "F"
COLUMNS = "abcdefghijklmnop"
MIN_SIZE, MAX_SIZE, MIN_SOIL = 4, 16, 24

# Stored games and clients rely on these: a board never changes under its name.
BOARDS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "garden": (".F...F.", "...#...", ".......", "..#.#..", ".......", ".......", "S.S.S.S"),
        "crossroads": ("S......S", "...#....", "........", "...FF.#.", ".#.FF...", "........", "....#...", "S......S"),
        "orchard": ("S......S", "..#..#..", ".#F..F#.", "........", "........", ".#F..F#.", "..#..#..", "S......S"),
    }
)

# Every cell of the largest board.
CELLS = tuple(f"{column}{row}" for column in COLUMNS for row in range(1, MAX_SIZE + 1))
# Cells are numbered 0, 16, 32 and so on, which leaves room to add any set of sides to a number.
SETS_OF_SIDES = 16
_CELL_NUMBER = {cell: index * SETS_OF_SIDES for index, cell in enumerate(CELLS)}
# The bit of a mark that comes after those of the four sides. `Board` explains marks.
TAKEN = 16

_STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


def side_towards(cell: str, other: str) -> str | None:
    """The side of `cell` on which `other` lies, if they are neighbours."""
    step = (ord(other[0]) - ord(cell[0]), int(other[1:]) - int(cell[1:]))
    return next((side for side in _STEPS if _STEPS[side] == step), None)


class InvalidSetup(ValueError):
    """A board, a number of players or an option with which no game can be played."""


@dataclass(frozen=True, slots=True)
class Board:
    """Made by `make_board`. `name` is None for a custom board.

    The last three fields serve to find where a tunnel card can go. A soil cell's *mark* is a byte: the `SIDE_BIT` of
    each side that faces a start or an opening, and `TAKEN` if a card lies there. The marks of all the soil are kept in
    one integer, with `soil[0]` in its lowest byte, so that `|` adds all that one card does to the board.
    """

    name: str | None
    rows: tuple[str, ...]
    terrain: Mapping[str, str] = field(compare=False, repr=False)
    soil: tuple[str, ...] = field(compare=False, repr=False)
    starts: tuple[str, ...] = field(compare=False, repr=False)
    finishes: tuple[str, ...] = field(compare=False, repr=False)
    # cell -> side -> the cell on that side; a side at the edge is left out
    neighbours: Mapping[str, Mapping[str, str]] = field(compare=False, repr=False)
    # the marks of the board without cards
    start_marks: int = field(compare=False, repr=False)
    # cell -> form, or None for a danger card -> the marks that such a card adds
    card_marks: Mapping[str, Mapping[str | None, int]] = field(compare=False, repr=False)
    # the number of each cell of `soil`, which is the same on every board
    soil_numbers: tuple[int, ...] = field(compare=False, repr=False)

    def __reduce__(self) -> tuple[object, ...]:
        return make_board, (self.name or self.rows,)


def make_board(board: "str | Iterable[str] | Board") -> Board:
    """A built-in board by its name, or a custom one from its rows, top row first."""
    if isinstance(board, Board):
        return board
    if not isinstance(board, str):
        return _build(None, tuple(board))
    if board not in BOARDS:
        raise InvalidSetup(
            Words("There is no board of that name. Choose one of: {names}.").format(names=", ".join(BOARDS))
        )
    return _build(board, BOARDS[board])


@lru_cache(maxsize=64)
def _build(name: str | None, rows: tuple[str, ...]) -> Board:
    _check_rows(rows)
    height = len(rows)
    names = {(x, y): f"{COLUMNS[x]}{y + 1}" for x in range(len(rows[0])) for y in range(height)}
    terrain = {cell: rows[height - 1 - y][x] for (x, y), cell in names.items()}
    neighbours = {
        cell: {side: names[x + dx, y + dy] for side, (dx, dy) in _STEPS.items() if (x + dx, y + dy) in names}
        for (x, y), cell in names.items()
    }
    soil, starts, finishes = (tuple(c for c in terrain if terrain[c] == kind) for kind in (SOIL, START, FINISH))

    place = {cell: index for index, cell in enumerate(soil)}

    def marks(cell: str, mark: int) -> int:
        """The marks of a board on which only this cell has one."""
        return mark << 8 * place[cell]

    def marks_around(cell: str, openings: str) -> int:
        faced = [(side, other) for side, other in neighbours[cell].items() if side in openings]
        return sum(marks(other, SIDE_BIT[OPPOSITE[side]]) for side, other in faced if terrain[other] == SOIL)

    start_marks = sum(marks_around(start, SIDES) for start in starts)
    card_marks = {
        cell: {form: marks(cell, TAKEN) | marks_around(cell, form or "") for form in (None, *SHAPE_OF)} for cell in soil
    }
    numbers = tuple(_CELL_NUMBER[cell] for cell in soil)

    # All games on a board share this object, so the mappings that callers read are read-only.
    fixed_neighbours = MappingProxyType({cell: MappingProxyType(sides) for cell, sides in neighbours.items()})
    board = Board(
        name,
        rows,
        MappingProxyType(terrain),
        soil,
        starts,
        finishes,
        fixed_neighbours,
        start_marks,
        card_marks,
        numbers,
    )
    _check_layout(board)
    return board


def _check_rows(rows: tuple[str, ...]) -> None:
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise InvalidSetup(
            Words("A board has {least} to {most} rows, and this one has {count}.").format(
                least=MIN_SIZE, most=MAX_SIZE, count=len(rows)
            )
        )
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if strange := [mark for mark in row if mark not in (SOIL, ROCK, START, FINISH)]:
            raise InvalidSetup(
                Words(
                    "Row {number} from the top has {mark}. "
                    "Write . for soil, # for a rock, S for a start and F for a finish."
                ).format(number=number, mark=repr(strange[0]))
            )
        if len(row) != width:
            raise InvalidSetup(
                Words("Row {number} from the top has {count} cells. Give it {width}, as the first has.").format(
                    number=number, count=len(row), width=width
                )
            )
    if not MIN_SIZE <= width <= MAX_SIZE:
        raise InvalidSetup(
            Words("A board has {least} to {most} columns, and this one has {width}.").format(
                least=MIN_SIZE, most=MAX_SIZE, width=width
            )
        )


def _check_layout(board: Board) -> None:
    if len(board.soil) < MIN_SOIL:
        raise InvalidSetup(
            Words("A board needs at least {least} soil cells (.), and this one has {count}.").format(
                least=MIN_SOIL, count=len(board.soil)
            )
        )
    if not board.finishes:
        raise InvalidSetup(Words("A board needs at least one finish (F)."))
    reached, frontier = set(board.finishes), list(board.finishes)
    while frontier:
        for other in board.neighbours[frontier.pop()].values():
            if other not in reached:
                reached.add(other)
                if board.terrain[other] == SOIL:
                    frontier.append(other)
    for start in board.starts:
        if start not in reached:
            raise InvalidSetup(
                Words("The start on {start} needs a way to a finish over soil alone, side to side.").format(start=start)
            )
