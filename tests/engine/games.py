"""Seeded games. Random play hardly ever reaches a finish, so these steer towards one."""

from collections import deque
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from mucki import engine
from mucki.engine import Action, State
from mucki.engine.tunnels import OPPOSITE

BOARDS = {
    "garden": "garden",
    "crossroads": "crossroads",
    # All the moles have to take one lane, so they meet.
    "lane": ("...F...", ".......", "###.###", "..S.S..", "..S.S..", "......."),
    # Starts that touch each other and a finish.
    "narrow": ("F..S", "....", ".#..", "....", "....", "..#.", "....", "SSSF"),
    "largest": ("." * 16,) * 11 + ("." * 14 + "F.",) + ("." * 16,) * 3 + ("." * 12 + "SSSS",),
}
MIXES = ({"straight": 3, "curve": 4, "tee": 2, "cross": 1}, {"cross": 10}, {"straight": 5, "tee": 5}, {"curve": 10})


class Move(NamedTuple):
    before: State
    action: Action
    chance: engine.Chance
    after: State
    turn_end: engine.TurnEnd | None


@cache
def distances(board: engine.Board) -> dict[str, int]:
    found, queue = dict.fromkeys(board.finishes, 0), deque(board.finishes)
    while queue:
        cell = queue.popleft()
        for other in board.neighbours[cell].values():
            if other not in found and board.terrain[other] != engine.ROCK:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def steer(state: State, rng: Random) -> Action:
    if rng.random() < (0.02 if state.turn == 0 else 0.004):
        return Action("resign", seat=rng.choice([None, *state.racing]))
    actions = engine.legal_actions(state)
    if state.turn == 0 or rng.random() < 0.15:
        kind = rng.choice(sorted({action.type for action in actions}))
        return rng.choice([action for action in actions if action.type == kind])
    far, neighbours, mole = distances(state.board), state.board.neighbours, state.players[state.seat].mole
    ahead = {cell: side for side, cell in neighbours[mole].items() if far.get(cell, 99) < far[mole]}

    def leads_on(cell, form):
        return any(far.get(neighbours[cell].get(side), 99) < far[cell] for side in form)

    def merit(action):
        cell = action.to or action.at
        if action.type == "pass_under":
            return 9
        if action.type == "run":
            return 8 if cell in ahead else 0
        if action.open and cell in ahead and OPPOSITE[ahead[cell]] in action.open:
            return 4 + leads_on(cell, action.open)
        if action.type == "rotate" and cell == mole and leads_on(cell, action.open):
            return 2 if leads_on(cell, state.cards[cell].open) else 7
        if action.type == "move_danger" and action.from_ in ahead:
            return 6
        return 3 if action.type == "draw" else 1

    return max(actions, key=lambda action: merit(action) + rng.random())


def play_out(state: State, rng: Random) -> list[Move]:
    moves = []
    while not state.is_over:
        action = steer(state, rng)
        chance = engine.sample_chance(state, action, rng)
        moves.append(Move(state, action, chance, *engine.step(state, action, chance)))
        state = moves[-1].after
    return moves


@cache
def games(board: str) -> list[list[Move]]:
    """One game for every number of players, variant, `finish` and `late_danger`."""
    rng, played = Random(board), []
    for players, variant, finish, late_danger in product((2, 3, 4), *engine.CHOICES.values()):
        state = engine.new_game(
            BOARDS[board],
            players,
            variant,
            starter=rng.randrange(players),
            finish=finish,
            late_danger=late_danger,
            max_turns=rng.choice((10, 30, 50)),
            tunnels=rng.choice(MIXES),
        )
        played.append(play_out(state, rng))
    return played


def moves(board: str) -> list[Move]:
    return [move for game in games(board) for move in game]
