"""What `hard` adds: expectimax over its own draws, the next player's die and that player's best reply."""

from math import tanh

from mucki.bots.search import Line, Needs, Search
from mucki.engine import DANGER, DIE, FORMS

# The lead, in points, that is worth about seven wins in eight; and what being on turn is worth.
_SPREAD, _TEMPO = 7.0, 1.0
# How much worse than the best a line may look and still be searched.
_MARGIN = 2.2


class Lookahead:
    def __init__(self, search: Search, seat: int, limit: int, width: int) -> None:
        self.search, self.seat, self.limit, self.width = search, seat, limit, width

    def choose(self, lines: list[Line]) -> Line:
        """Searches the lines, likeliest first, until the work is used up."""
        lines = [line for line in _varied(lines) if line.score >= lines[0].score - _MARGIN]
        if len(lines) == 1:
            return lines[0]
        best, best_value = lines[0], -9.0
        for line in lines:
            if self.search.work > self.limit:
                break
            # The line's own score settles what the reply leaves equal.
            value = self._value(line, every_shape=True) + 0.15 * line.score / _SPREAD
            if line is lines[0] or value > best_value:
                best, best_value = line, value
        return best

    def _value(self, line: Line, every_shape: bool) -> float:
        search, seat = self.search, self.seat
        if not line.draws:
            return self._after_reply(line)
        position, pile = line.position, line.position.pile
        shapes = [(shape, count) for shape, count in zip(FORMS, pile, strict=False) if count]
        if shapes and not every_shape:
            # For a second draw in one turn, the commonest shape stands for all.
            shapes = [(max(shapes, key=lambda pair: pair[1])[0], sum(pile) - pile.danger)]
        total = 0.0
        for shape, count in shapes:
            placed = search.placings(position._replace(pile=pile.plus(shape, -1)), seat, shape)
            best = search.after_placing(placed, seat, line.points, 1, self.limit)[0]
            total += count * self._value(best, every_shape=False)
        if pile.danger:
            position = position._replace(pile=pile.plus(DANGER, -1))
            if search.must_hold(line):
                holding = tuple(holds or other == seat for other, holds in enumerate(position.holding))
                ended = [line._replace(position=position._replace(holding=holding))]
            else:
                ended = search.placings(position, seat, DANGER)
            total += pile.danger * self._after_reply(ended[0] if ended else line)
        return total / sum(pile)

    def _after_reply(self, line: Line) -> float:
        search = self.search
        if line.position.moles[self.seat] & search.grid.finishes:
            return 1.0
        rival = search.rivals[self.seat][0]
        position = line.position._replace(protected=line.position.laid, laid=0)
        if position.holding[rival]:
            holding = tuple(holds and other != rival for other, holds in enumerate(position.holding))
            replies = [search.placings(position._replace(holding=holding), rival, DANGER)]
        else:
            start = Line(0.0, (), position, search.needs(position))
            replies = search.turns(start, rival, DIE, self.width, self.limit * 2)
        return sum(self._worth(lines[0].needs if lines else line.needs) for lines in replies) / len(replies)

    def _worth(self, needs: Needs) -> float:
        """From -1 (lost) to 1 (won), with this bot soon to play."""
        search, rivals = self.search, self.search.rivals[self.seat]
        if len(rivals) == 1 and search.style.spite >= 1:
            return tanh((_TEMPO - search.score(needs, rivals[0])) / _SPREAD)
        lead = min(needs[rival] for rival in rivals)
        return tanh((search.score(needs, self.seat) + (1 - search.style.spite) * min(lead, 6)) / (2 * _SPREAD))


def _varied(lines: list[Line]) -> list[Line]:
    """Keeps the order, but puts off lines that look just like a better one, which are often the same idea."""
    seen: dict[tuple[Needs, tuple[int, ...]], int] = {}
    keyed = []
    for line in lines:
        key = line.needs, line.position.moles
        seen[key] = seen.get(key, -1) + 1
        keyed.append((0.4 * seen[key] - line.score, line))
    return [line for _, line in sorted(keyed, key=lambda pair: pair[0])]
