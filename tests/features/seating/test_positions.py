"""`POST /v1/games {"from": ...}`."""

import json

import pytest

from mucki.features.games import queries, reading
from mucki.match.record import verify
from tests.support.backstage import STRAIGHTS
from tests.support.playing import HOT_SEAT, finished, in_phase, lose, play, propose, say, table, under_way

pytestmark = pytest.mark.usefixtures("every_game_replays")


def at(game, version=None):
    return {"from": {"game": game["id"], "version": version or game["version"]}}


def without_versions(actions):
    return [action | {"version": None} for action in actions]


@pytest.fixture
def drawn(ada, bo):
    """A finished game, as it was when Ada had drawn a straight in turn 3."""
    game = play([ada, bo], table([ada, bo], options=STRAIGHTS), until=lambda game: game["turn"]["number"] == 3)
    game = play([ada, bo], game, until=in_phase("act"))
    game = ada.act(game, {"type": "draw"})
    lose(bo, game)
    return game


@pytest.mark.slow
@pytest.mark.long_on("postgresql")
def test_every_version_at_which_a_game_was_active_plays_on_and_verifies_and_no_other_is_accepted(ada, bo, cy):
    players = [ada, bo, cy]
    game = play(players, table(players, options=STRAIGHTS), until=lambda game: game["turn"]["drawn"])
    game = ada.act(game, ada.legal(game)[0])
    path = f"/v1/games/{game['id']}/proposals/{propose(ada, game, 'take_back')['proposal']['id']}/accept"
    bo.post(path), cy.post(path), lose(bo, game)
    game = lose(cy, play(players, ada.game(game), until=lambda game: game["turn"]["number"] == 3))

    for version in range(1, game["version"] + 1):
        old = ada.game(game, version=version, include="legal_actions")
        body = at(game, version) | {"seats": [{"kind": "me"}] * 3}
        if old["status"] != "active":
            assert [*cy.refused("POST", "/v1/games", body)["errors"]] == ["from.version"]
            continue
        new = cy.post("/v1/games?include=legal_actions", body)
        assert without_versions(new["legal_actions"]) == without_versions(old["legal_actions"])
        assert all(new[field] == old[field] for field in ("board", "options", "cards", "pile", "turn", "starter"))
        new = cy.act(new, new["legal_actions"][0])
        while new["status"] == "active":
            new = cy.act(new, {"type": "resign", "seat": new["turn"]["seat"]})
        record = cy.get(f"/v1/games/{new['id']}/record")
        assert (record["format_version"], record["game"]["origin"]) == (2, {"version": version})
        assert verify(record).is_over


def test_it_holds_nothing_of_the_other_game_or_its_players(ada, bo, cy):
    seats = [{"kind": "me", "name": "Adelheid", "entropy": "adasEntropy", "colour": "yellow"}, {"kind": "open"}]
    game = ada.create(seats=seats, visibility="public")
    bo.join(game, name="Bonifaz")
    game = under_way([ada, bo], game)
    old = lose(bo, game)

    new = lose(cy, cy.create(**at(game)))

    assert (new["visibility"], new["players"][0]["colour"]) == ("private", "yellow")
    everything = json.dumps(cy.get("/v1/me/export"))
    secrets = old["fairness"]["secret"], old["fairness"]["commitment"]
    for trace in (old["id"], ada.id, bo.id, "Adelheid", "Bonifaz", "adasEntropy", old["created_at"], *secrets):
        assert trace not in everything
    assert ada.get(f"/v1/games/{old['id']}/record")["format_version"] == 1
    assert old["origin"] is None


def test_by_default_the_caller_is_on_turn_against_a_bot(bo, drawn):
    game = bo.create(**at(drawn))
    assert (game["my_seats"], game["my_turn"], game["players"][1]["level"]) == ([0], True, "normal")
    assert "It does not count." in say(bo, game, "board")
    turns = bo.get(f"/v1/games/{bo.act(game, bo.legal(game)[0])['id']}/turns")["items"]
    assert [(turn["turn"], turn["die"]) for turn in turns] == [(0, None), (3, drawn["turn"]["die"])]


def test_it_counts_in_no_results_and_its_rematch_begins_at_the_same_position(ada, cy, drawn):
    before = ada.get("/v1/me/results"), ada.every("/v1/me/opponents")
    waiting = ada.create(**at(drawn), seats=[{"kind": "me", "starts": ["a1"]}, {"kind": "open"}])
    assert (waiting["status"], waiting["cards"].keys()) == ("waiting", drawn["cards"].keys())
    assert "Waiting for 1 more" in ada.request("GET", f"/v1/games/{waiting['id']}/board.txt").text
    game = cy.join(waiting)
    assert ada.get("/v1/me/export")["seats"] == []
    assert lose(cy, game)["winner"] == 0
    assert (ada.get("/v1/me/results"), ada.every("/v1/me/opponents")) == before
    assert cy.get("/v1/me/results") == {"won": 0, "lost": 0, "undecided": 0}

    ada.post(f"/v1/games/{game['id']}/rematch")
    again = cy.post(f"/v1/games/{game['id']}/rematch")
    assert (again["origin"], again["turn"], again["cards"]) == (game["origin"], drawn["turn"], drawn["cards"])
    assert again["fairness"]["commitment"] != game["fairness"]["commitment"]


def test_a_step_can_be_taken_back_to_a_position_in_the_middle_of_a_turn(ada, drawn):
    game = ada.create(**at(drawn), seats=HOT_SEAT)
    for _ in range(2):
        ada.act(game, ada.legal(game)[0])
        back = propose(ada, game, "take_back")
        assert (back["turn"], back["last_proposal"]["to_version"]) == (drawn["turn"], 2)
    ada.act(game, {"type": "resign", "seat": 1})
    assert verify(ada.get(f"/v1/games/{game['id']}/record")).position.winner == 0


@pytest.mark.slow
def test_its_analysis_begins_at_the_position(ada, drawn, drain):
    game = play([ada, ada], ada.create(**at(drawn), seats=HOT_SEAT), until=lambda game: game["turn"]["number"] == 5)
    path = f"/v1/games/{ada.act(game, {'type': 'resign', 'seat': 1})['id']}/analysis"
    ada.get(path), drain()
    turns = ada.get(path)["turns"]
    assert [(turn["number"], "chances_before" in turn) for turn in turns] == [(3, True), (4, False), (5, False)]
    assert sum(turns[0]["chances_before"]) == pytest.approx(1, abs=0.001)


def test_a_player_who_begins_in_the_middle_of_a_turn_is_still_called_to_it(ctx, ada, cy, drawn):
    game = cy.join(ada.create(**at(drawn), seats=[{"kind": "open"}, {"kind": "me"}]))
    assert ("your_turn", game["id"]) in cy.news("game")
    assert not reading.has_played_in_turn(ctx, queries.load(ctx.db, game["id"]))  # Or no mail would be sent.


def test_a_repeat_gives_the_same_game(ada, drawn):
    first, second = (ada.post("/v1/games", at(drawn), key="once") for _ in range(2))
    assert first["id"] == second["id"]
    assert ada.refused("POST", "/v1/games", at(drawn, 4), key="once")["code"] == "idempotency_key_reused"


def test_no_guest_is_given_a_mole_that_is_out_of_the_race(ada, bo, cy):
    game = finished(ada, bo, cy)
    body = at(game, game["version"] - 2)  # Cy has resigned, and Bo not yet.
    for guest in ({"kind": "open"}, {"kind": "invited", "account": bo.id}):
        assert [*ada.refused("POST", "/v1/games", body | {"seats": [*HOT_SEAT, guest]})["errors"]] == ["seats.2"]
    assert bo.join(ada.create(**body, seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "bot"}]))["my_seats"] == [1]


def test_what_cannot_be_is_refused(ada, bo, cy, drawn):
    for more, field in [
        ({"seats": [{"kind": "me"}] * 3}, "seats"),
        ({"board": "garden"}, "board"),
        ({"options": {}}, "options"),
        ({"rated": True}, "rated"),
        (at(drawn, 9999), "from.version"),
        ({"from": {"game": drawn["id"]}}, "from.version"),
    ]:
        assert [*ada.refused("POST", "/v1/games", at(drawn) | more)["errors"]] == [field]
    unknown = cy.refused("POST", "/v1/games", at({"id": "nothing"}, 5))
    assert (unknown["status"], cy.refused("POST", "/v1/games", at(drawn))) == (404, unknown)
    running, aborted = under_way([ada, bo], table([ada, bo])), table([ada, bo])
    lose(bo, aborted)
    for game in (running, aborted):
        assert ada.refused("POST", "/v1/games", at(game))["code"] == "game_not_finished"
    assert ada.create(**at(finished(ada, bo, rated=True), 5))["rated"] is False
