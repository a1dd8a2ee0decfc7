"""What an action does to a position."""

from collections.abc import Callable
from functools import partial
from random import Random

from mucki.engine.actions import POINTS, Action
from mucki.engine.board import FINISH
from mucki.engine.checks import check
from mucki.engine.legal import can_spend
from mucki.engine.state import DANGER, DIE, Card, Cards, Chance, EndReason, Player, State, TurnEnd

# The next position, and why the turn ended, if it did.
Step = tuple[State, TurnEnd | None]

# The commonest steps build their state from a plain tuple, which takes half the time of `State(...)`.
_state: Callable[[tuple[object, ...]], State] = partial(tuple.__new__, State)
_NOTHING_DRAWN = (None, "active", None)


def apply(state: State, action: Action, chance: Chance = None) -> State:
    """The position after the action. Raises `IllegalAction`, or `ValueError` for a die or card that cannot be."""
    return step(state, action, chance)[0]


def step(state: State, action: Action, chance: Chance = None) -> Step:
    """Like `apply`, and also says why the turn ended."""
    check(state, action)
    if action.type == "roll":
        return _roll(state, chance)
    if action.type == "draw":
        return _draw(state, chance)
    if chance is not None:
        raise ValueError(f"{action.type} leaves nothing to chance, so its chance must be None.")
    return _EFFECTS[action.type](state, action)


def sample_chance(state: State, action: Action, rng: Random) -> Chance:
    """A die for a roll, a card for a draw, and otherwise None."""
    if action.type == "roll":
        return rng.choice(DIE)
    if action.type == "draw" and any(state.pile):
        return rng.choice(state.pile.names())
    return None


def _roll(state: State, die: Chance) -> Step:
    if type(die) is not int or die not in DIE:
        raise ValueError(f"A roll needs a die of 1, 2 or 3, not {die!r}.")
    player = state.players[state.seat]
    if player.holding_danger:
        players = _with_player(state, state.seat, player._replace(holding_danger=False))
        return state._replace(players=players, phase="place_danger", die=die, points=die, drawn=DANGER), None
    return _go_on(_state((*state[:8], "act", die, die, *_NOTHING_DRAWN)))


def _draw(state: State, card: Chance) -> Step:
    if not isinstance(card, str) or card not in state.pile.names():
        raise ValueError(f"A draw needs a card that is in the pile, not {card!r}.")
    state = state._replace(pile=state.pile.plus(card, -1))
    if card != DANGER:
        return state._replace(phase="place_tunnel", drawn=card), None
    if state.points == state.die or state.options.late_danger == "place_now":
        return state._replace(phase="place_danger", drawn=card), None
    players = _with_player(state, state.seat, state.players[state.seat]._replace(holding_danger=True))
    return _next_turn(state._replace(players=players), state.cards), "danger"


def _choose_start(state: State, action: Action) -> Step:
    players = _with_player(state, state.seat, Player(mole=action.at))
    if state.seat == state.starter:
        return state._replace(players=players, turn=1, phase="roll"), "spent"
    return state._replace(players=players, seat=(state.seat - 1) % len(players)), None


def _put_card(state: State, action: Action) -> Step:
    cell = action.at or action.to
    assert cell is not None
    cards = state.cards.with_card(cell, Card(action.open, state.turn), action.from_)
    if action.type == "place_danger":
        return _next_turn(state, cards), "danger"
    return _spend(state, action, cards)


def _rotate(state: State, action: Action) -> Step:
    assert action.at is not None
    turned = Card(action.open, state.cards[action.at].placed_on_turn)
    return _spend(state, action, state.cards.with_card(action.at, turned))


def _move_mole(state: State, action: Action) -> Step:
    assert action.to is not None
    if state.board.terrain[action.to] != FINISH:
        moved = state._replace(players=_with_player(state, state.seat, Player(mole=action.to)))
        return _spend(moved, action, state.cards)
    arrived = Player(mole=action.to, rank=_free_ranks(state)[0])
    state = state._replace(players=_with_player(state, state.seat, arrived))
    if state.options.finish == "first":
        return _finish(state, "arrival"), "arrival"
    return _after_ranking(state, "arrival"), "arrival"


def _resign(state: State, action: Action) -> Step:
    if state.turn == 0:
        return state._replace(status="aborted"), "resignation"
    seat = state.seat if action.seat is None else action.seat
    on_turn, pile = seat == state.seat, state.pile
    if state.players[seat].holding_danger:
        pile = pile.plus(DANGER, 1)
    if on_turn and state.drawn:
        pile = pile.plus(state.drawn, 1)
    state = state._replace(
        players=_with_player(state, seat, Player(rank=_free_ranks(state)[-1], resigned=True)),
        pile=pile,
        drawn=None if on_turn else state.drawn,
    )
    if on_turn or len(state.racing) == 1:
        return _after_ranking(state, "resignation"), "resignation"
    # Passing under the mole that left may have been all that the player on turn could do.
    return _go_on(state) if state.phase == "act" else (state, None)


def _with_player(state: State, seat: int, player: Player) -> tuple[Player, ...]:
    return (*state.players[:seat], player, *state.players[seat + 1 :])


def _free_ranks(state: State) -> list[int]:
    taken = [player.rank for player in state.players]
    return [rank for rank in range(1, len(taken) + 1) if rank not in taken]


def _after_ranking(state: State, cause: EndReason) -> State:
    if len(state.racing) > 1:
        return _next_turn(state, state.cards)
    (last,), (rank,) = state.racing, _free_ranks(state)
    return _finish(state._replace(players=_with_player(state, last, state.players[last]._replace(rank=rank))), cause)


def _spend(state: State, action: Action, cards: Cards) -> Step:
    points = state.points - POINTS[action.type]
    if points == 0:
        return _next_turn(state, cards), "spent"
    board, options, starter, players, _, pile, turn, seat, _, die = state[:10]
    return _go_on(
        _state((board, options, starter, players, cards, pile, turn, seat, "act", die, points, *_NOTHING_DRAWN))
    )


def _go_on(state: State) -> Step:
    return (state, None) if can_spend(state) else (_next_turn(state, state.cards), "no_action")


def _next_turn(state: State, cards: Cards) -> State:
    board, options, starter, players, _, pile, turn, seat = state[:8]
    if turn >= options.max_turns:
        return _finish(state._replace(cards=cards, drawn=None), "turn_limit")
    seat = (seat + 1) % len(players)
    while players[seat].rank is not None:
        seat = (seat + 1) % len(players)
    return _state((board, options, starter, players, cards, pile, turn + 1, seat, "roll", None, 0, *_NOTHING_DRAWN))


def _finish(state: State, reason: EndReason) -> State:
    return state._replace(status="finished", end_reason=reason, points=0)


_EFFECTS: dict[str, Callable[[State, Action], Step]] = {
    "choose_start": _choose_start,
    "place_tunnel": _put_card,
    "place_danger": _put_card,
    "move_tunnel": _put_card,
    "move_danger": _put_card,
    "rotate": _rotate,
    "run": _move_mole,
    "pass_under": _move_mole,
    "resign": _resign,
}
