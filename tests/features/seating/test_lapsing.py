"""A game that waits for players in vain lapses, and says so."""

import pytest

from mucki.match.times import DAY, MINUTE, from_rfc3339
from tests.support.playing import table

pytestmark = pytest.mark.usefixtures("every_game_replays")
THREE_SEATS = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]


@pytest.mark.slow
def test_a_game_that_nobody_joins_lapses_after_14_days(nobody, ada, bo, let_pass):
    games = ada.create(), ada.create(visibility="public"), ada.post("/v1/pairings")
    begun = table([ada, bo])
    assert round((from_rfc3339(games[0]["lapses_at"]) - from_rfc3339(games[0]["created_at"])) / DAY, 3) == 14
    let_pass(14 * DAY - MINUTE)
    assert [ada.game(game)["status"] for game in games] == ["waiting"] * 3
    let_pass(2 * MINUTE)
    for game in games:
        shown = ada.game(game, include="text")
        assert (shown["abort_reason"], shown["lapses_at"]) == ("lapsed", None)
        assert "Nobody joined for 14 days" in shown["text"]
    assert ada.news("abort_reason")[-3:] == [("ended", "lapsed")] * 3
    assert (nobody.every("/v1/games"), ada.game(begun)["status"], begun["lapses_at"]) == ([], "active", None)


@pytest.mark.slow
def test_a_join_a_new_invite_and_asking_for_the_pairing_again_each_give_14_more_days(ada, bo, let_pass):
    games = ada.create(seats=THREE_SEATS), ada.create(), ada.post("/v1/pairings")
    let_pass(10 * DAY)
    bo.join(games[0]), ada.post(f"/v1/games/{games[1]['id']}/invite"), ada.post("/v1/pairings")
    let_pass(14 * DAY - MINUTE)
    assert [ada.game(game)["status"] for game in games] == ["waiting"] * 3
    let_pass(2 * MINUTE)
    assert [ada.game(game)["abort_reason"] for game in games] == ["lapsed"] * 3


def test_a_newcomer_is_not_paired_at_a_deserted_table_even_before_the_worker_has_seen_it(ada, bo, clock):
    deserted = ada.post("/v1/pairings")
    clock.advance(800 * DAY)
    own = bo.post("/v1/pairings")
    assert (own["status"], own["id"] != deserted["id"]) == ("waiting", True)
