"""What `hard` adds: expectimax over its own draws, the next player's die and that player's best reply."""

from math import tanh

from mucki.bots.search import Line, Needs, Search
from mucki.bots.win_chance import log_odds
from mucki.engine import DANGER, DIE, FORMS, Pile

# The lead, in points, that is worth about seven wins in eight.
_SPREAD = 7.0
_ODDS_PER_POINT = 0.3
# How many replies to each die are judged by the model.
_REPLIES = 4
_LOST = -6.0
# How much worse than the best a line may look and still be searched.
_MARGIN = 2.5
_TRUST = 0.15


class Lookahead:
    def __init__(self, search: Search, seat: int, limit: int, width: int) -> None:
        self.search, self.seat, self.limit, self.width = search, seat, limit, width
        # The model knows only two players who do all they can to stop each other.
        self.duel = len(search.rivals[seat]) == 1 and search.style.spite >= 1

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
            value = self._value(line, every_shape=True) + _TRUST * line.score / _SPREAD
            if line is lines[0] or value > best_value:
                best, best_value = line, value
        return best

    def _value(self, line: Line, every_shape: bool) -> float:
        search, seat = self.search, self.seat
        if not line.draws:
            return self._after_reply(line)
        position, pile = line.position, line.position.pile
        shapes = _shapes(pile)
        if shapes and not every_shape:
            # For a second draw in one turn, the commonest shape stands for all.
            shapes = [(max(shapes, key=lambda pair: pair[1])[0], sum(pile) - pile.danger)]
        total = 0.0
        for shape, count in shapes:
            total += count * self._value(self._after_drawing(line, seat, shape), every_shape=False)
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
        no_reply = [line._replace(moves=(), points=0)]  # Or the rival would play out this seat's draw.
        return sum(self._worst(lines or no_reply, rival) for lines in replies) / len(replies)

    def _worst(self, replies: list[Line], rival: int) -> float:
        """The value of the rival's best reply, from -1 (lost) to 1 (won)."""
        search = self.search
        if not self.duel:
            needs = replies[0].needs
            lead = min(needs[other] for other in search.rivals[self.seat])
            return tanh((search.score(needs, self.seat) + (1 - search.style.spite) * lead) / (2 * _SPREAD))
        likely = [line for line in replies[:_REPLIES] if line.score > replies[0].score - 1]
        return tanh(min(self._odds(line, rival) for line in likely) / 2)

    def _odds(self, reply: Line, rival: int) -> float:
        search, played = self.search, reply
        # A draw is played out with the commonest shape, and corrected by how much luckier that is than the mean.
        while played.draws and (shapes := _shapes(played.position.pile)):
            played = self._after_drawing(played, rival, max(shapes, key=lambda pair: pair[1])[0])
        position = played.position
        if position.moles[rival] & search.grid.finishes:
            return _LOST + (played.score - reply.score) * _ODDS_PER_POINT / 2
        search.work += 25
        position = position._replace(protected=position.laid)
        odds = log_odds(search.grid, position, played.needs, self.seat, rival)
        return odds + _ODDS_PER_POINT * (played.score - reply.score)

    def _after_drawing(self, line: Line, seat: int, shape: str) -> Line:
        position = line.position._replace(pile=line.position.pile.plus(shape, -1))
        placed = self.search.placings(position, seat, shape)
        return self.search.after_placing(placed, seat, line.points, 1, self.limit)[0]


def _shapes(pile: Pile) -> list[tuple[str, int]]:
    return [(shape, count) for shape, count in zip(FORMS, pile, strict=False) if count]


def _varied(lines: list[Line]) -> list[Line]:
    """Keeps the order, but puts off lines that look just like a better one, which are often the same idea."""
    seen: dict[tuple[Needs, tuple[int, ...]], int] = {}
    keyed = []
    for line in lines:
        key = line.needs, line.position.moles
        seen[key] = seen.get(key, -1) + 1
        keyed.append((0.4 * seen[key] - line.score, line))
    return [line for _, line in sorted(keyed, key=lambda pair: pair[0])]
