"""Games that begin at a position of another, on the pure match layer."""

import copy
from functools import cache
from random import Random

import pytest

from mucki import engine
from mucki.match import playing, seating
from mucki.match.audit import Discrepancy
from mucki.match.model import Origin, Person, Seat, Setup
from mucki.match.record import record_view, verify
from tests.engine.games import games, steer
from tests.match.test_replay import through_json
from tests.support.documents import places


@cache
def positions():
    """Every position of finished games of 2, 3 and 4 players, with every `finish` and `late_danger`."""
    finished = [game for game in games("lane") if game[-1].after.status == "finished"]
    return [move.before for game in finished if game[0].before.options.variant == "expert" for move in game]


def played_on(position, rng, steps):
    """The first change of a game from the position, and its record. After that many steps, the players resign."""
    setup = Setup(position.board, position.options, origin=Origin(7, position))
    occupants = [(Seat("human"), Person("family"))] * len(position.players)
    first = seating.create("game", setup, occupants, secret=rng.randbytes(32).hex(), invite=None, creator=None, now=0)
    game, events = first.game, first.events
    while not game.match.is_over:
        state = game.match.position
        action = steer(state, rng) if len(events) < 2 + steps else engine.RESIGN
        game, more, _ = playing.play(game, [state.seat if action.seat is None else action.seat], [action], None, 0)
        events = [*events, *more]
    return first, through_json(record_view(game, events))


@pytest.mark.slow
def test_from_every_position_the_new_game_has_the_same_legal_actions_plays_on_and_verifies():
    rng = Random(1)
    for number, position in enumerate(positions()):
        first, record = played_on(position, rng, steps=4 if number % 50 else 10_000)
        assert engine.legal_actions(first.game.match.position) == engine.legal_actions(position)
        assert (record["format_version"], verify(record).setup.origin.position) == (2, position)


def test_those_positions_have_every_phase_and_every_kind_of_player():
    players = [player for position in positions() for player in position.players]
    assert {position.phase for position in positions()} == set(engine.Phase.__args__)
    assert any(player.resigned for player in players)
    assert any(player.rank == 1 for player in players)
    assert any(player.holding_danger for player in players)


@cache
def _record():
    position = next(each for each in positions() if each.phase == "act" and len(each.cards) > 2)
    return played_on(position, Random(1), steps=0)[1]


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda position: position["pile"].update(danger=0), "the cards on the board, in the pile and in hand"),
        (lambda position: position["cards"].update(a1=position["cards"].popitem()[1], a5={}), "it is damaged"),
        (lambda position: position["cards"].update(a4=position["cards"].popitem()[1]), "the cards on the board"),
        (lambda position: position["turn"].update(points=4), "the turn, the die and the points"),
        (lambda position: position["turn"].update(drawn="cross"), "the turn, the die and the points"),
        (lambda position: position["players"][0].update(rank=2), "the ranks"),
        (lambda position: position["players"][0].update(mole="d6"), "a mole is where it cannot be"),
        (lambda position: position["players"][0].update(position["players"][1]), "a mole is where it cannot be"),
        (lambda position: position["players"].pop(), "do not fit its seats"),
    ],
)
def test_a_position_that_cannot_be_does_not_verify(tamper, cause):
    record = copy.deepcopy(_record())
    tamper(record["events"][0]["position"])
    with pytest.raises(Discrepancy, match=f"event 1: .*{cause}"):
        verify(record)


def test_a_record_cannot_hide_that_it_began_at_a_position():
    record = copy.deepcopy(_record())
    del record["game"]["origin"]
    with pytest.raises(Discrepancy, match="the game's origin is None"):
        verify(record)


def test_any_damage_to_the_position_is_a_discrepancy():
    record = copy.deepcopy(_record())
    created = record["events"][0]
    for outer, key in [*places(created["position"]), *places(created["origin"]), (created, "position")]:
        kept = outer[key]
        for outer[key] in ("\ud800", -7, 1.5, [[]], {"a": 1}):
            with pytest.raises(Discrepancy):
                verify(record)
        outer[key] = kept
