"""Checks a position that comes from outside, such as the one at which a record begins."""

from collections import Counter

from mucki.engine.board import FINISH, SOIL, START, InvalidSetup
from mucki.engine.legal import legal_actions
from mucki.engine.setup import full_pile
from mucki.engine.state import DANGER, DIE, Player, State, openings, racing_moles
from mucki.engine.tunnels import FORMS, SHAPE_OF

# For each phase after the roll, the cards that can be waiting to be placed.
_MAY_BE_DRAWN: dict[str, tuple[str | None, ...]] = {
    "act": (None,),
    "place_tunnel": (*FORMS,),
    "place_danger": (DANGER,),
}


def check_position(state: State) -> None:
    """Raises `InvalidSetup` unless the position is made of the game's pieces, and play can go on from it.

    It does not prove that any moves lead to the position.
    """
    for holds, fault in (
        (_has_sound_turn, "the turn, the die and the points do not fit together"),
        (_has_every_card, "the cards on the board, in the pile and in hand are not the game's"),
        (_has_sound_ranks, "the ranks are not those of a game that goes on"),
        (_has_sound_moles, "a mole is where it cannot be"),
        (legal_actions, "the player on turn can do nothing"),
    ):
        if not holds(state):
            raise InvalidSetup(f"in the position, {fault}")


def _is_within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _has_sound_turn(state: State) -> bool:
    last_seat = len(state.players) - 1
    if not (_is_within(state.seat, 0, last_seat) and _is_within(state.starter, 0, last_seat)):
        return False
    if not _is_within(state.turn, 0, state.options.max_turns) or (state.turn == 0) != (state.phase == "choose_start"):
        return False
    if state.phase in ("choose_start", "roll"):
        return (state.die, state.points, state.drawn) == (None, 0, None)
    has_points = _is_within(state.die, DIE[0], DIE[-1]) and _is_within(state.points, 1, state.die or 0)
    return has_points and state.drawn in _MAY_BE_DRAWN.get(state.phase, ())


def _has_every_card(state: State) -> bool:
    found = Counter[str | None](filter(None, [state.drawn]))
    found[DANGER] += sum(player.holding_danger is True for player in state.players)
    for cell, card in state.cards.items():
        if state.board.terrain.get(cell) != SOIL or not _is_within(card.placed_on_turn, 1, state.turn):
            return False
        found[DANGER if card.open is None else SHAPE_OF.get(card.open)] += 1
    full = full_pile(state.options, len(state.players))._asdict()
    if not all(_is_within(left, 0, full[name]) for name, left in state.pile._asdict().items()):
        return False
    return found + Counter(state.pile._asdict()) == Counter(full)


def _has_sound_ranks(state: State) -> bool:
    """Those who have arrived have the best ranks, and those who have resigned the worst."""
    places = [*range(1, len(state.players) + 1)]
    arrived = [player.rank for player in state.players if player.rank is not None and not player.resigned]
    resigned = [player.rank for player in state.players if player.resigned]
    best, worst = places[: len(arrived)], places[::-1][: len(resigned)]
    if (Counter(arrived), Counter(resigned)) != (Counter(best), Counter(worst)):
        return False
    goes_on = len(state.racing) > 1 and (not arrived or state.options.finish == "all")
    return goes_on and state.seat in state.racing and (state.turn > 0 or len(state.racing) == len(places))


def _has_sound_moles(state: State) -> bool:
    cells = [cell for cell in racing_moles(state) if cell is not None]
    return len(set(cells)) == len(cells) and all(_is_in_place(state, *each) for each in enumerate(state.players))


def _is_in_place(state: State, seat: int, player: Player) -> bool:
    if type(player.resigned) is not bool or type(player.holding_danger) is not bool:
        return False
    # The starts are chosen backwards through the seats, and the starter chooses last.
    count = len(state.players)
    is_yet_to_choose = state.turn == 0 and (seat - state.starter) % count <= (state.seat - state.starter) % count
    if player.mole is None or player.resigned or is_yet_to_choose:
        return player.mole is None and (player.resigned or is_yet_to_choose) and not player.holding_danger
    terrain = state.board.terrain.get(player.mole)
    return terrain == FINISH if player.rank else terrain == START or bool(openings(state.cards, player.mole))
