"""What every plan promises, and the choices that tell the levels apart."""

from collections.abc import Iterator
from random import Random

import pytest

from mucki.bots import LEVELS, MOTIVES, Plan, moves, plan
from mucki.bots.bitboard import grid_of
from mucki.bots.distance import distances
from mucki.bots.search import Search, Style
from mucki.engine import (
    CHANCE_ACTIONS,
    Action,
    Card,
    Cards,
    Pile,
    Player,
    State,
    apply,
    legal_actions,
    new_game,
    sample_chance,
    step,
)

LARGEST = ("F" + "." * 14 + "F", *["." * 16] * 14, "S....S....S....S")
CORRIDOR = ("F.......", "#######.", "........", ".#######", "........", "S.S.S.S.")
CRAMPED = ("SF....", "SS....", "......", "......", "....#.", "...#.#")
GAMES = {
    "garden": new_game(),
    "crossroads": new_game("crossroads", 4, "expert", finish="all", late_danger="place_now"),
    "junior": new_game("garden", 3, "junior", starter=2),
    "largest": new_game(LARGEST, 2),
    "corridor": new_game(CORRIDOR, 3, "expert"),
    "cramped": new_game(CRAMPED, 2, finish="all"),
    "straights": new_game(tunnels={"straight": 10}),
    "curves": new_game(tunnels={"curve": 10}),
    "crosses": new_game("garden", 4, tunnels={"cross": 10}),
}


def played(state: State, level: str, rng: Random) -> Iterator[tuple[State, Plan, State]]:
    while not state.is_over:
        before, made = state, plan(state, level, rng, effort=0.05)
        stops = []
        for action in made.actions:
            state, ended = step(state, action, sample_chance(state, action, rng))
            stops.append(bool(ended) or action.type in (*CHANCE_ACTIONS, "choose_start"))
        assert stops == [False] * (len(stops) - 1) + [True]
        yield before, made, state


def position(cards: dict[str, str | None], own: str, rival: str, points: int) -> State:
    laid = Cards({cell: Card(form, 1) for cell, form in cards.items()})
    players = (Player(own), Player(rival))
    return new_game()._replace(cards=laid, players=players, turn=9, seat=0, phase="act", die=points, points=points)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_legal_plans_bring_every_kind_of_game_to_an_arrival(game, level):
    steps = list(played(GAMES[game], level, Random(1)))
    assert steps[-1][2].end_reason == "arrival"
    assert all(made.why == MOTIVES[made.motive] for _, made, _ in steps)


@pytest.mark.parametrize("level", LEVELS)
def test_a_plan_depends_only_on_the_state_and_the_seed(level):
    for state, _, _ in list(played(new_game(), "normal", Random(2)))[:30]:
        first = plan(state, level, Random(3), effort=0.1)
        grid_of.cache_clear()
        reordered = state._replace(cards=Cards(reversed(state.cards.items())))
        assert plan(reordered, level, Random(3), effort=0.1) == first


@pytest.mark.slow
@pytest.mark.parametrize("game", ["garden", "crossroads", "corridor"])
def test_the_bitboards_agree_with_the_engine_in_the_mess_of_random_play(game):
    state, rng, kinds = GAMES[game], Random(4), set()
    grid = grid_of(state.board)
    while not state.is_over and state.turn < 60:
        legal = legal_actions(state)
        if state.phase == "act":
            before = grid.position(state)
            for move, after in Search(grid, before, Style(1), True).options(before, state.seat, state.points):
                action = moves.to_action(grid, move)
                kinds.add(action.type)
                real = grid.position(apply(state, action))
                assert (real.opens, real.dangers) == (after.opens, after.dangers)
                assert real.moles == after.moles or move[2] & grid.finishes
        for level in LEVELS:
            assert plan(state, level, rng, effort=0.02).actions[0] in legal
        kind = rng.choice(sorted({action.type for action in legal}))
        action = rng.choice([action for action in legal if action.type == kind])
        state = apply(state, action, sample_chance(state, action, rng))
    assert {"rotate", "move_tunnel"} <= kinds


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ({"b5": "NS", "b6": "NS"}, 2),
        ({"b5": "NS"}, 3),
        ({"b5": "EW", "b6": "NS"}, 3),
        ({"b5": "NS", "b6": "EW"}, 3),
        ({"b5": "NS", "b6": "NE"}, 4),
        ({"b5": "NS", "b6": None}, 5),
    ],
)
def test_the_distance_counts_running_digging_turning_and_clearing(cards, points):
    state = position(cards, "b5", "g1", 1)
    grid = grid_of(state.board)
    at = grid.position(state)
    assert round(distances(grid, at.opens, at.dangers, at.moles)[0][0]) == points


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_win_within_the_roll_is_taken(level):
    made = plan(position({"b5": "NS", "b6": "EW"}, "b5", "g1", 3), level, Random(0))
    assert (made.actions[-1], made.motive) == (Action("run", to="b7"), "finish")


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_rival_who_is_about_to_arrive_is_stopped(level):
    made = plan(position({"b4": "NS", "f5": "NS", "f6": "NS"}, "b4", "f5", 2), level, Random(0))
    assert made.motive == "block"


def test_normal_digs_with_the_card_that_its_rival_needs():
    state = position({"b4": "NS", "f5": "NS", "f6": "NS", "a2": "NS"}, "b4", "f5", 1)
    made = plan(state._replace(pile=Pile(0, 0, 0, 0, 0)), "normal", Random(0))
    assert made.actions == (Action("move_tunnel", from_="f6", to="b5", open="NS"),)


def test_hard_plans_a_draw_beside_a_rival_who_could_do_nothing():
    state = position({"f1": "NESW", "f2": None, "a2": "ES"}, "g1", "f1", 3)
    state = state._replace(phase="place_tunnel", drawn="straight", pile=Pile(2, 3, 2, 0, 1))
    assert plan(state, "hard", Random(0)).actions[0] in legal_actions(state)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_mole_in_a_pocket_behind_the_starts_stops_no_plan(level, seat):
    state = new_game(("F.....", *["......"] * 4, "SSSS##", "....##"))
    moles, cards = (Player("a1"), Player("d2")), Cards({"a1": Card("NE", 1)})
    state = state._replace(cards=cards, players=moles, turn=3, seat=seat, phase="act", die=2, points=2)
    assert plan(state, level, Random(0), effort=0.05).actions[0] in legal_actions(state)


@pytest.mark.parametrize("players", [3, 4])
def test_master_takes_a_corner_of_the_garden_when_it_is_crowded(players):
    assert plan(new_game("garden", players), "master", Random(0)).actions[0].at in ("a1", "g1")


def test_an_unknown_level_and_a_finished_game_are_refused():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        plan(new_game(), "brutal", Random(0))
    with pytest.raises(ValueError, match="over"):
        plan(new_game()._replace(status="finished"), "easy", Random(0))
