import pytest

from mucki.match.times import DAY, MINUTE
from tests.support.backstage import everything_stored, run_periodic_tasks
from tests.support.playing import challenge_of, finished, lose, table, under_way

pytestmark = pytest.mark.usefixtures("every_game_replays")
NOBODYS_ID = "0" * 20


def scores(caller, **query):
    return [
        tuple(map(each.get, ("name", "games", "won", "lost"))) for each in caller.every("/v1/me/opponents", **query)
    ]


def test_the_score_is_by_the_better_place_and_the_latest_opponent_is_first(ada, bo, cy):
    finished(ada, bo)
    finished(cy, bo, ada)
    finished(ada, cy)
    lose(ada, table([ada, bo]))
    assert scores(ada) == [("Cy", 2, 1, 1), ("Bo", 2, 1, 0)]  # Two who resign share the last place.
    assert ada.get(f"/v1/players/{cy.id}") == {
        "id": cy.id,
        "name": "Cy",
        "bot": False,
        "rating": {"value": 1500, "games": 0, "provisional": True},
        "results": {"won": 1, "lost": 1, "undecided": 0},
        "score": {"games": 2, "won": 1, "lost": 1},
        "blocked": False,
    }
    assert ada.get("/v1/me/export")["opponents"] == ada.every("/v1/me/opponents")


@pytest.mark.slow
def test_a_game_between_two_pages_neither_repeats_nor_skips_anybody(ctx, clock, ada, bo, cy, nobody):
    for other in (bo, cy, nobody.sign_up("Di")):
        finished(ada, other)
    first = ada.get("/v1/me/opponents", limit=1)
    finished(ada, bo)
    assert [name for name, *_ in scores(ada, limit=1, after=first["next"])] == ["Cy", "Bo"]
    clock.advance(DAY + MINUTE)
    run_periodic_tasks(ctx)
    assert len(everything_stored(ctx)["scores"]) == 6
    assert scores(ada, limit=2) == [("Bo", 2, 2, 0), ("Di", 1, 1, 0), ("Cy", 1, 1, 0)]


def test_who_is_known(ada, bo, cy, nobody):
    def knows(other):
        return ada.request("GET", f"/v1/players/{other.id}").is_success

    game = ada.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    bo.join(game)
    assert (knows(ada), knows(nobody.sign_up("North", bot=True)), knows(bo)) == (True, True, False)
    cy.join(game)
    assert knows(bo)
    lose(ada, game)
    assert not knows(bo)
    for listed in (True, False):
        assert bo.call("PATCH", "/v1/me", {"listed": listed})["listed"] == listed == knows(bo)


@pytest.mark.parametrize("has_blocked", [False, True])
def test_to_a_stranger_an_unlisted_account_is_as_one_that_does_not_exist(server, has_blocked):
    ada, bo, stranger = (server.sign_up(name) for name in ("Adalberta", "Bo", "Cy"))
    finished(ada, bo, rated=True)
    challenge = bo.create(**challenge_of(ada, visibility="public"))
    if has_blocked:
        ada.call("PUT", f"/v1/me/blocks/{stranger.id}")

    def all_about(account):
        seats = [{"kind": "me"}, {"kind": "invited", "account": account}]
        answers = [
            stranger.request("GET", f"/v1/players/{account}"),
            stranger.request("GET", f"/v1/players/{account}/ratings"),
            stranger.request("POST", "/v1/games", {"seats": seats}),
            stranger.request("PUT", f"/v1/me/blocks/{account}"),
            stranger.request("DELETE", f"/v1/me/blocks/{account}"),
        ]
        return [(each.status_code, each.text.replace(each.headers["X-Request-Id"], "")) for each in answers]

    assert all_about(ada.id) == all_about(NOBODYS_ID)
    assert [status for status, _ in all_about(ada.id)] == [404, 404, 404, 204, 204]
    for account in (ada.id, NOBODYS_ID):
        stranger.call("PUT", f"/v1/me/blocks/{account}")
    assert [(each["name"], each["bot"]) for each in stranger.every("/v1/me/blocks")] == [(None, False)] * 2
    game = f"/v1/games/{challenge['id']}"
    lists = ("/v1/leaderboard", "/v1/bots", "/v1/games", "/v1/me/opponents", "/v1/me/export", "/v1/me/events")
    for path in (*lists, *(game + part for part in ("", "/events?include=text", "/board.txt", "/record"))):
        assert "Adalberta" not in stranger.request("GET", path).text, path


@pytest.mark.slow
def test_a_deleted_account_leaves_no_trace_among_its_opponents(ctx, ada, bo, cy):
    finished(ada, bo, rated=True)
    finished(ada, cy)
    running = under_way([ada, bo, cy], table([ada, bo, cy], rated=True))
    bo.create(**challenge_of(ada))
    ada.create(**challenge_of(bo))
    bo.post(f"/v1/games/{ada.create(**challenge_of(bo))['id']}/decline")
    hosted = cy.create(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    bo.join(hosted)
    cy.post(f"/v1/games/{hosted['id']}/remove", {"seat": 1})
    bo.post("/v1/pairings", {"clock": {"seconds_per_turn": 60}})
    bo.call("PUT", f"/v1/me/blocks/{cy.id}")
    cy.call("PUT", f"/v1/me/blocks/{bo.id}")
    bo.call("DELETE", "/v1/me")
    assert bo.id not in repr(everything_stored(ctx))
    assert (scores(ada), ada.every("/v1/me/invitations")) == ([("Cy", 1, 1, 0)], [])
    assert lose(cy, running)["players"][0]["rating_change"] > 0


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_bot_account_is_marked_and_is_online_while_it_follows_its_feed(clock, ada, nobody):
    north = nobody.sign_up("North", bot=True)
    ada.get("/v1/me/events", wait=1, after=0)
    north.get("/v1/me")
    assert nobody.every("/v1/bots") == []
    game = ada.create(**challenge_of(north))
    north.get("/v1/me/events", wait=1, after=0)
    assert [(each["id"], each["bot"]) for each in nobody.every("/v1/bots")] == [(north.id, True)]
    assert [player["bot"] for player in north.join(game)["players"]] == [False, True]
    assert "North (blue, a bot)" in ada.request("GET", f"/v1/games/{game['id']}/board.txt").text
    clock.advance(MINUTE)
    assert nobody.every("/v1/bots") == []
