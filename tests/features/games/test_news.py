"""Every change to a player's list of games reaches their feed."""

import pytest

from mucki.match.times import DAY, MINUTE
from tests.support.backstage import rigged
from tests.support.playing import play, table

ME, OPEN, RESIGN = {"kind": "me"}, {"kind": "open"}, {"type": "resign"}

pytestmark = pytest.mark.usefixtures("every_game_replays")


def at(game, route):
    return f"/v1/games/{game['id']}/{route}"


def test_a_waiting_table_hears_of_joins_leavings_bots_a_new_invite_and_a_new_creator(ada, bo, cy):
    game = ada.create(seats=[ME, OPEN, OPEN, OPEN])
    bo.join(game)
    cy.join(game)
    cy.post(at(game, "leave"))
    invite = ada.post(at(game, "invite"))["invite"]
    ada.post(at(game, "bots"), {"seat": 3})
    ada.post(at(game, "leave"))
    bo.post(at(game, "cancel"))

    all_saw = [("joined", 2), ("left", 2)]
    both_saw = [("joined", 1), *all_saw, ("invite_replaced", None), ("joined", 3), ("left", 0)]
    assert (cy.news("seat"), ada.news("seat")) == (all_saw, [("created", None), *both_saw])
    assert bo.news("seat") == [*both_saw, ("new_creator", 1), ("ended", None)]
    assert bo.news("abort_reason")[-1] == ("ended", "cancelled")
    assert invite not in str(bo.every("/v1/me/events"))


def test_a_rename_reaches_the_account_and_the_tables_that_show_it(ada, bo, cy):
    shown = table([ada, bo])
    ada.join(cy.create(), name="Own name")
    ada.act(table([ada, cy]), RESIGN)
    before = [len(caller.news()) for caller in (ada, bo, cy)]
    for _ in range(2):
        ada.call("PATCH", "/v1/me", {"name": "Adele"})
    told = [caller.news("game", "seat")[count:] for caller, count in zip((ada, bo, cy), before, strict=True)]
    assert told == [[("renamed", None, None)], [("renamed", shown["id"], 0)], []]


@pytest.mark.slow
def test_the_third_player_hears_of_a_turn_that_passes_and_all_of_a_time_out(ctx, let_pass, ada, bo, cy):
    game = rigged(ctx, [ada, bo, cy], dice=(1, 1), clock={"seconds_per_turn": 60})
    before = [len(caller.news()) for caller in (ada, bo, cy)]
    play([ada], game, until=lambda game: game["turn"]["seat"] == 1)
    let_pass(MINUTE + MINUTE // 2)
    assert [caller.news("seat")[count:] for caller, count in zip((ada, bo, cy), before, strict=True)] == [
        [("turn_finished", 0), ("timeout", 1), ("turn_passed", 2)],
        [("your_turn", 1), ("timeout", 1), ("turn_passed", 2)],
        [("turn_passed", 1), ("timeout", 1), ("your_turn", 2)],
    ]


def test_a_player_who_resigned_from_a_game_of_three_hears_only_that_it_has_changed_and_has_no_say(
    ctx, clock, ada, bo, cy
):
    game = cy.act(rigged(ctx, [ada, bo, cy], dice=()), RESIGN)
    assert [caller.news("seat")[-1] for caller in (ada, bo, cy)] == [("resigned", 2)] * 3
    told = cy.news()
    play([ada], game, until=lambda game: game["turn"]["seat"] == 1)
    ada.post(at(game, "reactions"), {"reaction": "wow"})
    ada.call("PATCH", "/v1/me", {"name": "Adele"})
    clock.advance(15 * DAY)
    assert [caller.game(game)["can_abort"] for caller in (ada, bo, cy)] == [True, False, False]
    assert cy.refused("POST", at(game, "abort"))["code"] == "not_a_player"
    assert cy.refused("POST", at(game, "reactions"), {"reaction": "wow"})["code"] == "not_a_player"

    bo.act(game, RESIGN)
    ada.post(at(game, "reactions"), {"reaction": "good_game"})
    assert cy.news() == [*told, ("changed",), ("renamed",), ("changed",)]
    assert bo.news()[-2:] == [("ended",), ("reaction",)]


@pytest.mark.slow
def test_whoever_has_arrived_keeps_the_win_when_the_rest_is_aborted(clock, ada, bo, cy):
    callers = [ada, bo, cy]
    game = play(
        callers,
        table(callers, options={"finish": "all", "variant": "junior"}),
        until=lambda game: game["winner"] is not None,
    )
    winner = callers.pop(game["winner"])
    clock.advance(15 * DAY)
    assert winner.post(at(game, "abort"))["status"] == "aborted"
    assert winner.get("/v1/me/results") == {"won": 1, "lost": 0, "undecided": 0}
    assert [caller.get("/v1/me/results") for caller in callers] == [{"won": 0, "lost": 1, "undecided": 0}] * 2
    assert "had won." in winner.request("GET", at(game, "board.txt")).text
