"""What all four types of proposal share, and pauses and aborts. Take-backs have their own file."""

import pytest

from mucki.match.times import DAY, HOUR, SECOND, from_rfc3339, rfc3339
from tests.support.backstage import everything_stored, rigged, sql
from tests.support.clubs import running, tournament_of
from tests.support.playing import HOT_SEAT, path_of_proposal, propose, say, table

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
pytestmark = pytest.mark.usefixtures("every_game_replays")
SLOW_CLOCK = {"seconds_per_turn": 3 * DAY // SECOND}


def refusal(caller, game, kind, **more):
    return caller.refused("POST", f"/v1/games/{game['id']}/proposals", {"type": kind, **more})["code"]


def told(caller):
    """Of each item about a proposal, its outcome."""
    return [proposal["outcome"] for kind, proposal in caller.news("proposal") if kind.startswith("proposal")]


def days_left(caller, game, clock):
    return round((from_rfc3339(caller.game(game)["deadline"]) - clock.time) / DAY, 2)


def test_a_proposal_takes_effect_once_all_have_accepted_and_all_are_told(ctx, ada, bo, cy):
    before = rigged(ctx, [ada, bo, cy], dice=())
    created = ada.request("POST", path := f"/v1/games/{before['id']}/proposals", {"type": "ABORT"}, key="k")
    game = created.json()
    assert (created.status_code, game["version"], game["proposal"]["waiting_for"]) == (201, before["version"], [1, 2])
    assert ada.post(path, {"type": "abort"}, key="k") == game
    assert (refusal(bo, game, "pause"), bo.game(game)["can_propose"]) == ("proposal_open", [])

    accept = path_of_proposal(game, "accept")
    assert [bo.post(accept)["proposal"]["waiting_for"] for _ in range(2)] == [[2], [2]]
    assert cy.news()[-1] == ("changed",)
    over = cy.post(accept)
    assert (over["status"], over["abort_reason"], over["proposal"]) == ("aborted", "agreed", None)
    assert cy.post(accept) == over
    assert [told(caller) for caller in (ada, bo, cy)] == [[None, "accepted"]] * 3
    assert ada.get(f"/v1/games/{game['id']}/record")["format_version"] == 1
    assert ada.get("/v1/me/results") == {"won": 0, "lost": 0, "undecided": 0}
    assert everything_stored(ctx)["jobs"] == []


@on_sqlite
def test_only_the_proposer_withdraws_and_only_the_others_answer(ctx, ada, bo):
    game = propose(ada, rigged(ctx, [ada, bo], dice=()), "pause")
    own, accept = path_of_proposal(game), path_of_proposal(game, "accept")
    assert [bo.refused("DELETE", own)["code"], ada.refused("POST", accept)["code"]] == ["not_your_part"] * 2
    assert ada.call("DELETE", own)["last_proposal"]["outcome"] == "withdrawn"
    late = bo.refused("POST", accept)
    assert (late["code"], late["outcome"]) == ("proposal_ended", "withdrawn")

    game = propose(ada, game, "abort")
    assert bo.refused("POST", accept)["status"] == 404  # It was meant for the pause.
    assert bo.post(path_of_proposal(game, "decline"))["status"] == "active"
    assert told(ada) == told(bo) == [None, "withdrawn", None, "declined"]


@on_sqlite
def test_what_a_game_does_not_allow_is_refused_and_not_offered(ctx, ada, bo, cy):
    rated = ada.create(rated=True)
    assert refusal(ada, rated, "pause") == "game_not_active"
    bo.join(rated)
    ranked = rigged(ctx, [ada, bo, cy], dice=())
    say(cy, ranked, "resign")
    assert refusal(cy, ranked, "pause") == "not_a_player"
    (in_a_tournament,) = running(ada, tournament_of(ada, ada, bo))
    for game, allowed in (
        (table([ada, bo]), ["pause", "abort"]),
        (rated, ["pause"]),
        (ranked, ["pause"]),
        (ada.create(seats=[{"kind": "me"}, {"kind": "bot"}]), ["pause"]),
        (ada.create(seats=HOT_SEAT), ["pause"]),
        (in_a_tournament, []),
    ):
        assert ada.game(game)["can_propose"] == allowed
        for kind in {"take_back", "pause", "resume", "abort"} - set(allowed):
            assert refusal(ada, game, kind) == "cannot_propose"


@on_sqlite
def test_the_end_of_a_pause_must_be_a_time_within_30_days(clock, ada, bo):
    game = table([ada, bo])
    ends = [rfc3339(clock.time - HOUR), rfc3339(clock.time + 31 * DAY), "2027-01-20", "2027-01-20T10:00", "soon", 7]
    for until in (*ends, "9999-12-31T23:59:59-23:00", "0001-01-01T00:00:00+23:00", "1970-01-01T00:00:00Z"):
        assert refusal(ada, game, "pause", until=until) == "invalid_request"
    assert refusal(ada, game, "abort", until=rfc3339(clock.time + DAY)) == "invalid_request"
    until = propose(ada, game, "pause", until="2027-01-20t10:00:00+01:00")["proposal"]["until"]
    assert until == "2027-01-20T09:00:00.000Z"


def test_a_pause_stops_the_clock_only_once_it_is_accepted_and_moves_go_on(ctx, clock, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(1,), clock=SLOW_CLOCK)
    asked = propose(ada, game, "pause", until=rfc3339(clock.time + 11 * DAY))
    assert asked["deadline"] == game["deadline"]
    let_pass(DAY)
    assert bo.post(path_of_proposal(asked, "accept"))["paused_until"] == asked["proposal"]["until"]
    assert days_left(ada, game, clock) == 10 + 2
    let_pass(4 * DAY)
    say(ada, game, "roll", "draw", "lay c2 NS")
    assert days_left(bo, game, clock) == 6 + 3
    say(bo, game, "resume")
    let_pass(6 * DAY + HOUR)
    ended = bo.game(game)
    assert (ended["paused_until"], ended["last_proposal"]["outcome"]) == (None, "overtaken")
    assert ("pause_ended", ended["deadline"]) in ada.news("deadline")
    let_pass(3 * DAY)
    assert "timeout" in [event["type"] for event in bo.events(game)]


@on_sqlite
def test_a_pause_and_a_vacation_overlap_and_each_leaves_the_time_that_was_left(ctx, clock, let_pass, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(), clock=SLOW_CLOCK)
    share = ada.post(f"/v1/games/{game['id']}/shares")["code"]
    let_pass(DAY)
    say(ada, game, "pause 5")
    say(bo, game, "accept")
    assert [ada.game(game, share=share)[field] for field in ("deadline", "paused_until", "last_proposal")] == [None] * 3
    for days, left in ((3, 5 + 2), (8, 8 + 2)):
        until = rfc3339(clock.time + days * DAY)
        assert ada.call("PUT", "/v1/me/vacation", {"until": until})["until"] == until
        assert days_left(ada, game, clock) == left
    say(bo, game, "resume")
    say(ada, game, "accept")
    assert days_left(ada, game, clock) == 8 + 2
    let_pass(8 * DAY + SECOND)
    assert (days_left(ada, game, clock), ada.get("/v1/me")["vacation_until"]) == (2, None)
    assert bo.news("cause")[-1] == ("vacation", "returned")
    assert round(ada.game(game)["players"][0]["vacation"]["seconds_left"] * SECOND / DAY) == 6
    assert list(ada.refused("PUT", "/v1/me/vacation", {"until": rfc3339(clock.time + 15 * DAY)})["errors"]) == ["until"]


@on_sqlite
def test_the_days_of_a_pause_do_not_make_a_game_abandoned(ctx, let_pass, ada, bo):
    say(ada, game := rigged(ctx, [ada, bo], dice=()), "pause 20")
    say(bo, game, "accept")
    for days, can_abort in ((19, False), (14, False), (2, True)):
        let_pass(days * DAY)
        assert bo.game(game)["can_abort"] == can_abort


@on_sqlite
def test_a_proposal_ends_by_itself_and_says_so(ctx, let_pass, ada, bo, cy):
    game = rigged(ctx, [ada, bo, cy], dice=(1, 1))
    say(ada, game, "abort", "roll", "draw", "lay c2 NS")
    say(bo, game, "roll")
    assert told(ada) == [None]
    say(bo, game, "draw")
    say(ada, game, "pause")
    say(bo, game, "lay e2 NS")
    assert told(ada) == [None, "overtaken", None]
    let_pass(7 * DAY + HOUR)
    say(bo, game, "pause")
    say(cy, game, "resign")
    assert told(ada) == told(bo) == told(cy) == [None, "overtaken", None, "expired", None, "overtaken"]
    texts = [item["text"] for item in ada.every("/v1/me/events", include="text")]
    assert "The proposal by Bo (blue) for a pause has ended, because the game has moved on." in texts


@on_sqlite
def test_a_player_whose_proposals_are_not_accepted_waits_longer_and_longer(ctx, clock, ada, bo):
    game = rigged(ctx, [ada, bo], dice=())
    for _ in range(3):
        say(ada, game, "pause", "withdraw")
    for days in (1, 2, 4):
        clock.advance(days * DAY - HOUR)
        assert refusal(ada, game, "abort") == "proposed_too_often"
        clock.advance(HOUR)
        say(ada, game, "pause")
        say(bo, game, "decline" if days < 4 else "accept")
    say(ada, game, "resume")


@on_sqlite
def test_a_player_is_not_told_of_the_proposals_of_somebody_whom_they_have_blocked(ctx, ada, bo):
    game = rigged(ctx, [ada, bo], dice=())
    bo.call("PUT", f"/v1/me/blocks/{ada.id}")
    say(ada, game, "pause", "withdraw")
    assert (told(ada), told(bo)) == ([None, "withdrawn"], [])


@on_sqlite
def test_deleting_the_proposers_account_ends_the_proposal(ctx, ada, bo, cy):
    say(ada, game := rigged(ctx, [ada, bo, cy], dice=()), "pause")
    assert ada.get("/v1/me/export")["games"][0]["game"]["proposal"]["type"] == "pause"
    assert ada.get("/v1/me/export")["seats"][0]["failed_proposals"] == 1
    ada.call("DELETE", "/v1/me")
    assert sql(ctx, "SELECT sum(failed_proposals), max(last_proposed_at) FROM seats") == [(0, None)]
    assert "The proposal by Red for a pause has ended" in bo.game(game, include="text")["text"]
