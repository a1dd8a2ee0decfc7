"""What holds in every position of seeded games on built-in and custom boards."""

import pickle
from collections import Counter
from itertools import product
from random import Random
from typing import get_args

import pytest

from mucki import engine
from mucki.engine import Action
from tests.engine.diagrams import FIELDS
from tests.engine.games import BOARDS, games, moves

each_board = pytest.mark.parametrize("board", BOARDS)


def accepts(state, action):
    try:
        chance = engine.sample_chance(state, action, Random(0)) if action.type in engine.CHANCE_ACTIONS else None
        engine.apply(state, action, chance)
    except engine.IllegalAction:
        return False
    return True


def candidates(cells, sources):
    """Every action that can be written with these cells, `resign` aside."""
    values = {"at": cells, "to": cells, "from_": sources, "open": engine.SHAPE_OF}
    yield from (engine.ROLL, engine.DRAW)
    for kind, fields in FIELDS.items():
        for chosen in product(*(values[name] for name in fields)):
            yield Action(kind, **dict(zip(fields, chosen, strict=True)))


def test_the_games_reach_every_kind_of_action_and_ending():
    played = [move for board in BOARDS for move in moves(board)]
    assert {move.action.type for move in played} == {*FIELDS, "roll", "draw", "resign"}
    assert {move.turn_end for move in played} >= set(get_args(engine.TurnEnd)) - {"no_action"}
    assert {move.after.end_reason for move in played} == {None, *get_args(engine.EndReason)}
    assert {move.after.status for move in played} == {"active", "finished", "aborted"}
    assert any(player.holding_danger for move in played for player in move.after.players)


@each_board
def test_cards_are_conserved(board):
    for move in moves(board):
        state = move.after
        found = Counter(state.pile.names())
        found.update(engine.SHAPE_OF.get(card.open, "danger") for card in state.cards.values())
        found.update("danger" for player in state.players if player.holding_danger)
        found.update([state.drawn] if state.drawn else [])
        assert found == Counter(engine.full_pile(state.options, len(state.players)).names())


@each_board
def test_cards_moles_and_ranks_stay_in_their_places(board):
    for move in moves(board):
        state = move.after
        assert all(state.board.terrain[cell] == engine.SOIL for cell in state.cards)
        moles = [player.mole for player in state.players if player.mole and player.rank is None]
        assert len(set(moles)) == len(moles)
        assert all(mole in state.board.starts or state.cards[mole].open for mole in moles)
        given = [player.rank for player in state.players if player.rank]
        assert len(set(given)) == len(given)


@each_board
def test_a_game_has_a_legal_action_until_it_is_over_and_lists_each_once(board):
    for move in moves(board):
        actions = engine.legal_actions(move.after)
        assert bool(actions) != move.after.is_over
        assert len(set(actions)) == len(actions)


@pytest.mark.parametrize("board", ["lane", "narrow", "garden"])
def test_apply_accepts_exactly_the_listed_actions_out_of_all_that_can_be_written(board):
    state = next(move.before for move in moves(board) if move.action.type == "move_danger")
    cells = [*state.board.terrain, "q1"]
    assert {action for action in candidates(cells, cells) if accepts(state, action)} == set(engine.legal_actions(state))


@each_board
def test_apply_accepts_exactly_the_listed_actions_in_every_phase(board):
    """Of the cells without a card, one stands for all as the source of a move. The test above tries them all."""
    rng, groups = Random(board), {}
    for move in moves(board):
        state = move.before
        kind = move.action.type if state.phase == "act" and board != "largest" else state.phase
        groups.setdefault(kind, []).append(state)
        if move.after.is_over:
            groups["over"] = [move.after]
    for state in map(rng.choice, groups.values()):
        cells = [*state.board.terrain, "q1"]
        sources = [rng.choice(cells), *(state.cards if state.phase == "act" else ())]
        accepted = {action for action in candidates(cells, sources) if accepts(state, action)}
        assert accepted == set(engine.legal_actions(state))


@each_board
def test_resign_is_accepted_from_exactly_the_racing_players_of_an_active_game(board):
    for move in moves(board)[::10]:
        state = move.after
        accepted = [seat for seat in range(-1, 5) if accepts(state, Action("resign", seat=seat))]
        assert accepted == ([] if state.is_over else state.racing)


@each_board
def test_a_game_replays_to_the_same_states(board):
    for game in games(board):
        state = pickle.loads(pickle.dumps(game[0].before))
        for move in game:
            assert state == move.before
            state = engine.apply(state, Action.from_json(move.action.to_json()), move.chance)
        assert state == game[-1].after


@each_board
def test_equal_states_hash_alike_and_list_their_actions_in_the_same_order(board):
    for move in moves(board)[::10]:
        state = move.after
        reordered = state._replace(cards=engine.Cards(reversed(state.cards.items())))
        for twin in (pickle.loads(pickle.dumps(state)), reordered):
            assert twin == state
            assert hash(twin) == hash(state)
            assert engine.legal_actions(twin) == engine.legal_actions(state)
