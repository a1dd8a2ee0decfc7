"""The four levels, and the step from a searched line to actions that the engine accepts."""

from random import Random
from typing import NamedTuple

from mucki.bots.bitboard import grid_of
from mucki.bots.deepening import Deepening
from mucki.bots.model import packaged_model
from mucki.bots.motives import MOTIVES, motive_of
from mucki.bots.moves import Move, to_action
from mucki.bots.search import Line, Search, Style, ranked
from mucki.bots.starts import best_start
from mucki.bots.tree import IDLE, Tree
from mucki.engine import CHANCE_ACTIONS, DANGER, ROLL, Action, State, legal_actions, step

LEVELS = ("easy", "normal", "hard", "master")

_STYLES = {"easy": Style(0.0), "normal": Style(0.5), "hard": Style(0.0, 0.9), "master": Style(0.0, 0.9)}
# Work is counted in rounds of the wave in `distances`.
_NORMAL_WORK = 9_000
# The levels that go by the model, with their work as `Deepening` counts it.
_MODEL_WORK = {"hard": 200, "master": 4_000}
_MISTAKES = 0.2
# Between these turns the wish to obstruct fades away, so that games end.
_PATIENT_UNTIL, _PEACEFUL_FROM = 60, 120
# Stands for whatever was done earlier in the turn.
_EARLIER: Move = ("earlier", 0, 0, None)


class Plan(NamedTuple):
    """Legal actions up to and including the next roll or draw, or to the end of the turn."""

    actions: tuple[Action, ...]
    motive: str
    why: str


def plan(state: State, level: str, rng: Random, effort: float = 1.0) -> Plan:
    """A plan for the seat on turn, which depends on the arguments alone. `effort` scales the model's search."""
    if level not in LEVELS:
        raise ValueError(f"The levels are: {', '.join(LEVELS)}.")
    if state.is_over:
        raise ValueError("The game is over, so there is nothing to plan.")
    obstructs = False
    if state.phase == "roll":
        actions = [ROLL]
    elif state.phase == "choose_start":
        actions = [_choose_start(state, level, rng)]
    else:
        actions, obstructs = _spend(state, level, rng, effort)
    motive = motive_of(state, actions, obstructs)
    return Plan(tuple(actions), motive, MOTIVES[motive])


def _choose_start(state: State, level: str, rng: Random) -> Action:
    grid, choices = grid_of(state.board), legal_actions(state)
    rng.shuffle(choices)
    if level == "easy":
        return choices[0]
    choices.sort(key=lambda action: grid.steps[grid.bit[action.at or ""]])
    return best_start(state, choices, packaged_model()) if level == "master" else choices[0]


def _spend(state: State, level: str, rng: Random, effort: float) -> tuple[list[Action], bool]:
    grid, seat = grid_of(state.board), state.seat
    actions: list[Action] = []
    obstructs = False
    by_model = level in _MODEL_WORK and state.turn < _PEACEFUL_FROM
    deepening = Deepening(Tree(state), packaged_model()) if by_model else None
    while True:
        search = Search(grid, grid.position(state), _style(state, level), state.options.late_danger == "hold")
        if deepening:
            line = _by_model(search, deepening, state, _MODEL_WORK[level] * effort, len(actions))
        else:
            line = _by_distance(search, state, level, rng)
        if line is None:
            chosen = [rng.choice(legal_actions(state))]
        else:
            chosen = [to_action(grid, move) for move in line.moves if move != _EARLIER]
            before, after = search.needs(grid.position(state)), search.needs(line.position)
            harm = max(after[rival] - before[rival] for rival in search.rivals[seat])
            obstructs |= level != "easy" and harm > max(0.5, before[seat] - after[seat])
        for action in chosen:
            actions.append(action)
            if action.type in CHANCE_ACTIONS:
                return actions, obstructs
            state, ended = step(state, action)
            if ended:
                return actions, obstructs


def _style(state: State, level: str) -> Style:
    spite, haste = _STYLES[level]
    patience = min(1.0, max(0.0, (_PEACEFUL_FROM - state.turn) / (_PEACEFUL_FROM - _PATIENT_UNTIL)))
    # With more rivals, harming one also helps the others.
    return Style(spite * patience * (1.0 if len(state.racing) == 2 else 0.85), haste)


def _by_distance(search: Search, state: State, level: str, rng: Random) -> Line | None:
    """None if none of the actions worth a look is possible."""
    # One point at a time cannot get round every obstacle, so in a long game `easy` plans whole turns too.
    if level == "easy" and state.turn <= _PATIENT_UNTIL:
        lines = _lines(search, state, 1, 1, 0)
        if not lines:
            return None
        return rng.choice(lines[:8]) if rng.random() < _MISTAKES else _any_best(lines, rng)
    lines = _lines(search, state, state.points, 3, _NORMAL_WORK)
    return _any_best(lines, rng) if lines else None


def _by_model(search: Search, deepening: Deepening, state: State, work: float, planned: int) -> Line | None:
    """The next action alone, unless the mole can arrive."""
    seat, node = state.seat, deepening.tree.node(state)
    if state.drawn != DANGER and search.grid.steps[node.position.moles[seat]] <= state.points:
        for line in _lines(search, state, state.points, 3, _NORMAL_WORK)[:1]:
            if line.position.moles[seat] & search.grid.finishes:
                return line
    # A plan's later actions have been searched with its first, and a turn's later plans get less than its first.
    share = 0.15 if planned else 1.0 if state.phase == "act" or state.drawn == DANGER else 0.5
    move, after = deepening.search(deepening.branch(node, planned), work * share).best()
    return None if move == IDLE else Line(0.0, (move,), after.node.position, ())


def _lines(search: Search, state: State, points: int, width: int, limit: int) -> list[Line]:
    position, seat = search.grid.position(state), state.seat
    if state.drawn is None:
        earlier = (_EARLIER,) if state.points != state.die else ()
        lines = search.turns(Line(0.0, earlier, position, search.needs(position)), seat, points, width, limit)
    else:
        lines = search.placings(position, seat, state.drawn, anywhere=True)
        if state.drawn != DANGER:
            lines = search.after_placing(lines, seat, points, min(width, 4), limit)
    # A sure arrival beats any hope of one.
    return ranked([line for line in lines if line.position.moles[seat] & search.grid.finishes]) or lines


def _any_best(lines: list[Line], rng: Random) -> Line:
    return rng.choice([line for line in lines if line.score > lines[0].score - 0.01])
