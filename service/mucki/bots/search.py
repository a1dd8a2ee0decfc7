"""Plans one turn: a beam search over the ways to spend the points."""

from collections.abc import Iterator
from typing import NamedTuple

from mucki.bots import moves
from mucki.bots.bitboard import Grid, Position
from mucki.bots.distance import ARRIVED, distances
from mucki.bots.moves import DRAW, POINTS, Move, Option
from mucki.engine import DANGER, FORMS

Needs = tuple[float, ...]

# In points: what holding a danger card costs its holder, and what placing one costs a rival.
HOLDING, DANGER_HARM = 1.2, 1.0


class Style(NamedTuple):
    """`spite` is what a point lost by a rival is worth.

    `haste` is what a step is worth beyond its point: a tunnel can be taken away, but ground gained is kept.
    """

    spite: float
    haste: float = 0.0


class Line(NamedTuple):
    """Moves up to the turn's end or a draw. After a draw, `needs` is an estimate."""

    score: float
    moves: tuple[Move, ...]
    position: Position
    needs: Needs


def ranked(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.score)


class Search:
    """Lives for one plan, so that `work` depends on nothing that came before."""

    def __init__(self, grid: Grid, start: Position, style: Style, holds_danger: bool) -> None:
        self.grid, self.style, self.holds_danger = grid, style, holds_danger
        self.work = 0
        self._known: dict[tuple[int, int, tuple[int, ...]], Needs] = {}
        seats = len(start.moles)
        # seat -> the other racing seats, in the order in which they play
        self.rivals = [
            [other % seats for other in range(seat + 1, seat + seats) if start.moles[other % seats]]
            for seat in range(seats)
        ]

    def needs(self, position: Position) -> Needs:
        key = position.opens, position.dangers, position.moles
        found = self._known.get(key)
        self.work += 4
        if found is None:
            found, work = distances(self.grid, *key)
            if haste := self.style.haste:
                remoteness = self.grid.remoteness
                found = tuple([need + haste * remoteness[mole] for need, mole in zip(found, key[2], strict=True)])
            self._known[key] = found
            self.work += work
        if True in position.holding:
            return tuple(need + HOLDING * holds for need, holds in zip(found, position.holding, strict=True))
        return found

    def score(self, needs: Needs, seat: int) -> float:
        """How good it is for `seat` to end a turn like this."""
        rivals = self.rivals[seat]
        lead = needs[rivals[0]]
        mean = lead
        if len(rivals) > 1:
            others = [needs[rival] for rival in rivals]
            lead, mean = min(others), sum(others) / len(others)
        return self.style.spite * ((lead + mean) / 2) - needs[seat]

    def line(self, seat: int, before: tuple[Move, ...], option: Option) -> Line:
        needs = self.needs(option[1])
        return Line(self.score(needs, seat), (*before, option[0]), option[1], needs)

    def options(self, position: Position, seat: int, points: int) -> Iterator[Option]:
        def judge(changed: Position) -> float:
            return self.score(self.needs(changed), seat)

        grid, mole = self.grid, position.moles[seat]
        near = grid.ahead[mole] | mole
        if self.style.spite:
            near |= moves.ahead_of_rivals(grid, position, seat)
        yield from moves.runs(grid, position, seat, points)
        yield from moves.rotations(grid, position, near)
        yield from moves.tunnel_moves(grid, position, moves.digging_sites(grid, position, seat), judge)
        if points >= 2:
            yield from moves.danger_moves(grid, position, seat, judge)

    def placings(self, position: Position, seat: int, card: str, anywhere: bool = False) -> list[Line]:
        """Where a drawn card might go, best first."""
        grid = self.grid
        empty = moves.empty_cells(grid, position)
        if card == DANGER:
            cells = moves.ahead_of_rivals(grid, position, seat) | grid.beside(grid.finishes) * anywhere
            options = moves.danger_placements(grid, position, empty & cells | empty & -empty)
        else:
            cells = empty if anywhere else moves.digging_sites(grid, position, seat)
            options = moves.placements(grid, position, card, cells)
        return ranked([self.line(seat, (), option) for option in options])

    def turns(self, start: Line, seat: int, points: int, width: int, limit: int) -> list[Line]:
        """The ways to spend the points, best first. Past `limit` the beam narrows."""
        spent: list[dict[Position, Line]] = [{start.position: start}, *({} for _ in range(points))]
        ends: list[Line] = []
        for used in range(points):
            for place, line in enumerate(ranked(list(spent[used].values()))[:width]):
                if place and self.work > limit:
                    break
                if line.needs[seat] == ARRIVED:
                    ends.append(line)
                    break
                for option in self.options(line.position, seat, points - used):
                    reached = spent[used + POINTS.get(option[0][0], 1)]
                    if option[1] not in reached:
                        reached[option[1]] = self.line(seat, line.moves, option)
                if draw := self._draw(line, seat, points - used):
                    ends.append(draw)
        return ranked(ends + list(spent[points].values()))

    def must_hold(self, line: Line) -> bool:
        """Whether a danger card drawn after these moves has to wait for the next turn."""
        return self.holds_danger and any(move != DRAW for move in line.moves)

    def _draw(self, line: Line, seat: int, points: int) -> Line | None:
        position, pile = line.position, line.position.pile
        cards = sum(pile)
        if not cards:
            return None
        outcomes: list[tuple[float, Needs]] = []
        for shape, count in zip(FORMS, pile, strict=False):
            if count or (shape == "cross" and not outcomes):
                placed = self.placings(position, seat, shape)
                if not placed:
                    return None
                outcomes.append((count / cards, placed[0].needs))
        risk, late = pile.danger / cards, self.must_hold(line)
        harm = 0.0 if late else DANGER_HARM / len(self.rivals[seat])
        others = [
            risk * (need + harm) + sum(share * after[other] for share, after in outcomes)
            for other, need in enumerate(line.needs)
        ]
        haste = self.style.haste
        bonus = haste * self.grid.remoteness[position.moles[seat]]
        own = risk * (line.needs[seat] + HOLDING * late)
        for share, after in outcomes:
            left = after[seat] - (points - 1)
            # The point after laying a card usually runs onto it.
            own += share * (left - 0.8 * haste * (points > 1) if left > 0.5 + bonus else ARRIVED)
        needs = (*others[:seat], own, *others[seat + 1 :])
        return Line(self.score(needs, seat), (*line.moves, DRAW), position, needs)

    def after_placing(self, placed: list[Line], seat: int, points: int, width: int, limit: int) -> list[Line]:
        """The ways to finish a turn that had `points` before the drawn tunnel card was laid."""
        if points == 1:
            return placed
        lines: list[Line] = []
        for line in placed[:width]:
            if not lines or self.work <= limit:
                lines += self.turns(line, seat, points - 1, width, limit)
        return ranked(lines) or placed
