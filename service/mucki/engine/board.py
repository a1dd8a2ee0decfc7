"""Boards: their rows, the checks on a custom one, and their geometry."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from types import MappingProxyType

from mucki.words import Words, plural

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

_STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


def side_towards(cell: str, other: str) -> str | None:
    """The side of `cell` on which `other` lies, if they are neighbours."""
    step = (ord(other[0]) - ord(cell[0]), int(other[1:]) - int(cell[1:]))
    return next((side for side in _STEPS if _STEPS[side] == step), None)


class InvalidSetup(ValueError):
    """A board, a number of players or an option with which no game can be played."""


@dataclass(frozen=True)
class Board:
    """Made by `make_board`. `name` is None for a custom board.

    Its geometry is worked out on first use, because listing or showing a game needs only the rows. All games on a board
    share this object, so the mappings are read-only.
    """

    name: str | None
    rows: tuple[str, ...]

    @cached_property
    def terrain(self) -> Mapping[str, str]:
        """What each cell is: `SOIL`, `ROCK`, `START` or `FINISH`. Column by column, from the bottom up."""
        columns = map("".join, zip(*reversed(self.rows), strict=True))
        return MappingProxyType(dict(zip(self.neighbours, "".join(columns), strict=True)))

    @cached_property
    def neighbours(self) -> Mapping[str, Mapping[str, str]]:
        """For each cell, the cell on each of its sides. A side at the edge is left out."""
        return neighbours_in_grid(len(self.rows[0]), len(self.rows))

    @cached_property
    def soil(self) -> tuple[str, ...]:
        return self._cells_of(SOIL)

    @cached_property
    def starts(self) -> tuple[str, ...]:
        return self._cells_of(START)

    @cached_property
    def finishes(self) -> tuple[str, ...]:
        return self._cells_of(FINISH)

    def _cells_of(self, kind: str) -> tuple[str, ...]:
        return tuple([cell for cell, its_kind in self.terrain.items() if its_kind == kind])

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
    _check_layout(rows)
    return Board(name, rows)


@cache  # At most 13 widths times 13 heights.
def neighbours_in_grid(width: int, height: int) -> Mapping[str, Mapping[str, str]]:
    names = {(x, y): CELLS[x * MAX_SIZE + y] for x in range(width) for y in range(height)}
    neighbours = {
        cell: {side: names[x + dx, y + dy] for side, (dx, dy) in _STEPS.items() if (x + dx, y + dy) in names}
        for (x, y), cell in names.items()
    }
    return MappingProxyType({cell: MappingProxyType(sides) for cell, sides in neighbours.items()})


def _check_rows(rows: tuple[str, ...]) -> None:
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise InvalidSetup(
            Words("A board has {least} to {most} rows, and this one has {count}.").format(
                least=MIN_SIZE, most=MAX_SIZE, count=len(rows)
            )
        )
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if strange := row.lstrip(SOIL + ROCK + START + FINISH):
            raise InvalidSetup(
                Words(
                    "Row {number} from the top has {mark}. "
                    "Write . for soil, # for a rock, S for a start and F for a finish."
                ).format(number=number, mark=repr(strange[0]))
            )
        if len(row) != width:
            fault = plural(
                "Row {number} from the top has {count} cell. Give it {width}, as the first has.",
                "Row {number} from the top has {count} cells. Give it {width}, as the first has.",
                len(row),
                number=number,
                width=width,
            )
            raise InvalidSetup(fault)
    if not MIN_SIZE <= width <= MAX_SIZE:
        raise InvalidSetup(
            Words("A board has {least} to {most} columns, and this one has {width}.").format(
                least=MIN_SIZE, most=MAX_SIZE, width=width
            )
        )


def _check_layout(rows: tuple[str, ...]) -> None:
    """It runs for every stored game that is loaded, so it works on bits and builds no table."""
    soil, starts, finishes = (_bits_of(kind, rows) for kind in (SOIL, START, FINISH))
    if soil.bit_count() < MIN_SOIL:
        raise InvalidSetup(
            Words("A board needs at least {least} soil cells (.), and this one has {count}.").format(
                least=MIN_SOIL, count=soil.bit_count()
            )
        )
    if not finishes:
        raise InvalidSetup(Words("A board needs at least one finish (F)."))
    stride, reached, frontier = len(rows[0]) + 1, finishes, finishes
    while frontier:
        beside = (frontier << 1 | frontier >> 1 | frontier << stride | frontier >> stride) & ~reached
        reached, frontier = reached | beside, beside & soil
    if cut_off := starts & ~reached:
        places = (divmod(bit, stride) for bit in range(cut_off.bit_length()) if cut_off >> bit & 1)
        x, y = min((x, y) for y, x in places)
        raise InvalidSetup(
            Words("The start on {start} needs a way to a finish over soil alone, side to side.").format(
                start=f"{COLUMNS[x]}{y + 1}"
            )
        )


def _bits_of(kind: str, rows: tuple[str, ...]) -> int:
    """One bit for each cell, with a1 lowest. A spare bit after each row keeps a step from wrapping round the edge."""
    cells = ROCK.join(reversed(rows))[::-1]
    return int(cells.translate({ord(each): "01"[each == kind] for each in (SOIL, ROCK, START, FINISH)}), 2)
