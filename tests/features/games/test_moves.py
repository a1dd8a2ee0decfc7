"""Legal actions, versions, batches, resigning and previews."""

import json

import pytest

from tests.support.backstage import everything_stored, rigged, secret_of
from tests.support.playing import HOT_SEAT, check_chance, play, table, towards_a_finish

ROLL, DRAW, RESIGN = {"type": "roll"}, {"type": "draw"}, {"type": "resign"}
LAY = {"type": "place_tunnel", "at": "c2", "open": "NS"}
RUN = {"type": "run", "to": "c2"}
TURN_IT = {"type": "rotate", "at": "c2", "open": "EW"}
LEAP = {"type": "run", "to": "b7"}

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
acting_and_previewing = pytest.mark.parametrize("route", ["actions", "preview"])


def post(caller, game, body, route="actions"):
    return caller.post(f"/v1/games/{game['id']}/{route}?include=legal_actions", body)


def problem(caller, game, body, route="actions"):
    return caller.refused("POST", f"/v1/games/{game['id']}/{route}", body)


def refusal(caller, game, body, route="actions"):
    found = problem(caller, game, body, route)
    return tuple(found[key] for key in ("status", "code", "reason", "index") if key in found)


def batch(*actions, **rest):
    return {"actions": list(actions), **rest}


def without(found, *keys):
    return {key: value for key, value in found.items() if key not in keys}


@pytest.fixture
def fresh(ctx, ada, bo):
    """Ada, on c1, is to roll a 3. Then Bo, on e1, will roll a 2."""
    return rigged(ctx, [ada, bo], dice=(3, 2))


@pytest.fixture
def drawn(fresh, ada):
    """Ada has 3 points, and a straight to lay."""
    ada.act(fresh, ROLL)
    return ada.act(fresh, DRAW)


# Legal actions


def test_the_legal_actions_are_those_of_the_player_on_turn(ada, bo):
    game = table([ada, bo])
    starts = [{"type": "choose_start", "at": at, "version": 3, "cost": 0} for at in ("a1", "c1", "e1", "g1")]
    for caller in (ada, bo):
        assert caller.get(f"/v1/games/{game['id']}/legal-actions") == {"version": 3, "seat": 1, "actions": starts}
    assert ada.game(game, include="legal_actions") == {**game, "legal_actions": starts}
    assert "legal_actions" not in game
    assert post(bo, game, starts[0])["game"]["legal_actions"] == [{**start, "version": 4} for start in starts[1:]]


@on_sqlite
def test_a_game_that_is_not_active_has_no_legal_actions(ada, fresh):
    for game in (ada.create(), ada.act(fresh, RESIGN)):
        listed = ada.get(f"/v1/games/{game['id']}/legal-actions")
        assert listed == {"version": game["version"], "seat": None, "actions": []}


@pytest.mark.slow
@on_sqlite
def test_every_legal_action_is_listed_once_and_is_accepted_as_it_is(ada, bo):
    callers, kinds = [ada, bo], set()

    def try_some(game, actions, rng):
        assert len({json.dumps(action) for action in actions}) == len(actions)
        assert {action["version"] for action in actions} == {game["version"]}
        for action in {action["type"]: action for action in rng.sample(actions, len(actions))}.values():
            kinds.add(action["type"])
            if action["type"] not in ("roll", "draw"):
                event = post(callers[game["turn"]["seat"]], game, action, "preview")["events"][0]
                assert (event["action"], event["cost"]) == (without(action, "version", "cost"), action["cost"])
        return towards_a_finish(game, actions, rng)

    game = play(callers, table(callers, options={"variant": "expert", "max_turns": 30}), choose=try_some)
    assert kinds >= {"choose_start", "roll", "draw", "place_tunnel", "move_tunnel"}
    assert all(check_chance(game, ada.events(game)))


def test_a_turn_as_its_answers_tell_it(ada, bo, fresh):
    assert fresh["turn"] == {"number": 1, "seat": 0, "phase": "roll", "die": None, "points": 0, "drawn": None}
    steps = [
        (ROLL, {"cost": 0, "points_left": 3, "turn_ended": None, "die": 3}, (1, 0, "act", 3, 3, None)),
        (
            DRAW,
            {"cost": 0, "points_left": 3, "turn_ended": None, "card": "straight"},
            (1, 0, "place_tunnel", 3, 3, "straight"),
        ),
        (LAY, {"cost": 1, "points_left": 2, "turn_ended": None}, (1, 0, "act", 3, 2, None)),
        (RUN, {"cost": 1, "points_left": 1, "turn_ended": None, "from": "c1"}, (1, 0, "act", 3, 1, None)),
        (TURN_IT, {"cost": 1, "points_left": 0, "turn_ended": "spent", "was": "NS"}, (2, 1, "roll", None, 0, None)),
    ]
    for seq, (action, facts, turn) in enumerate(steps, fresh["version"] + 1):
        answer = post(ada, fresh, {**action, "version": seq - 1, "cost": 7})
        game, (event,) = answer["game"], answer["events"]
        head = {"seq": seq, "time": game["updated_at"], "type": "action", "turn": 1, "seat": 0, "action": action}
        assert event.items() >= {**head, **facts}.items()
        assert not ({"die", "card", "from", "was"} - set(facts)) & set(event)
        assert tuple(game["turn"][key] for key in ("number", "seat", "phase", "die", "points", "drawn")) == turn
        assert ada.game(game, include="legal_actions") == game
        assert (game["version"], ada.events(game)[-1]) == (seq, event)
    assert game["cards"] == {"c2": {"kind": "tunnel", "open": "EW", "placed_on_turn": 1, "protected": True}}
    assert game["pile"] == {"straight": 9, "curve": 0, "tee": 0, "cross": 0, "danger": 0}
    assert (game["players"][0]["mole"], game["my_turn"], bo.game(game)["my_turn"]) == ("c2", False, True)


# Versions, and the order of the checks


def test_a_move_that_is_sent_twice_is_played_once(ada, fresh):
    (roll,) = ada.legal(fresh)
    game = ada.act(fresh, roll)
    assert refusal(ada, game, roll) == (409, "stale_version")
    assert refusal(ada, game, {**DRAW, "version": game["version"] + 1}) == (409, "stale_version")
    assert ada.game(game) == game


@acting_and_previewing
def test_the_checks_run_in_order_and_change_nothing(nobody, ada, bo, cy, fresh, ctx, route):
    public, waiting = table([ada, bo], visibility="public"), ada.create()
    over = ada.act(table([ada, bo]), RESIGN)
    stale, shapeless = {**LEAP, "version": 99}, {**LEAP, "version": 99, "speed": 2}
    before = everything_stored(ctx)
    for caller, game, body, expected in (
        (nobody, fresh, shapeless, (401, "unauthenticated")),
        (nobody, public, shapeless, (401, "unauthenticated")),
        (cy, fresh, shapeless, (404, "not_found")),
        (cy, fresh, stale, (404, "not_found")),
        (cy, public, shapeless, (403, "not_a_player")),
        (cy, public, RESIGN, (403, "not_a_player")),
        (bo, fresh, {**RESIGN, "seat": 0, "version": 99}, (403, "not_a_player")),
        (bo, fresh, shapeless, (422, "invalid_request")),
        (ada, over, stale, (409, "stale_version")),
        (bo, fresh, stale, (409, "stale_version")),
        (ada, over, LEAP, (409, "game_not_active")),
        (ada, waiting, LEAP, (409, "game_not_active")),
        (ada, waiting, RESIGN, (409, "game_not_active")),
        (bo, fresh, LEAP, (409, "not_your_turn")),
        (bo, fresh, batch(RESIGN, LEAP), (409, "not_your_turn")),
        (ada, fresh, LEAP, (422, "illegal_action", "must_roll")),
    ):
        assert refusal(caller, game, body, route) == expected
    assert everything_stored(ctx) == before


@on_sqlite
def test_a_refusal_names_the_rule(ada, bo, drawn):
    ada.act(drawn, batch(LAY, TURN_IT))
    assert refusal(ada, drawn, {"type": "pass_under", "to": "c3"}) == (422, "illegal_action", "not_enough_points")
    ada.act(drawn, {**TURN_IT, "open": "NS"})
    bo.act(drawn, ROLL)
    steal = {"type": "move_tunnel", "from": "c2", "to": "e2", "open": "NS"}
    assert refusal(bo, drawn, steal) == (422, "illegal_action", "card_protected")


# Batches


def test_a_batch_makes_one_event_for_each_action(ada, drawn):
    version = drawn["version"]
    assert refusal(ada, drawn, batch({**LAY, "version": version}, version=version - 1)) == (409, "stale_version")
    answer = post(ada, drawn, batch({**LAY, "version": 1}, {**RUN, "version": 99}, DRAW, version=version))
    assert [(e["seq"] - version, e["action"]) for e in answer["events"]] == [(1, LAY), (2, RUN), (3, DRAW)]
    assert (answer["game"]["version"], answer["game"]["turn"]["drawn"]) == (version + 3, "straight")
    assert ada.events(drawn)[version:] == answer["events"]


@acting_and_previewing
def test_a_batch_is_all_or_none(ada, drawn, ctx, route):
    before = everything_stored(ctx)
    assert refusal(ada, drawn, batch(RUN, LAY), route) == (422, "illegal_action", "must_place_tunnel", 0)
    assert refusal(ada, drawn, batch(LAY, RUN, LEAP), route) == (422, "illegal_action", "not_adjacent", 2)
    assert everything_stored(ctx) == before


@on_sqlite
def test_a_batch_ends_with_its_turn(ada, drawn):
    for beyond in (ROLL, RESIGN, LEAP):
        assert refusal(ada, drawn, batch(LAY, RUN, TURN_IT, beyond)) == (422, "illegal_action", "turn_over", 3)
    assert refusal(ada, drawn, batch(RESIGN, ROLL)) == (422, "illegal_action", "turn_over", 1)
    assert ada.game(drawn) == drawn


@on_sqlite
def test_a_batch_ends_with_its_turn_also_where_the_next_is_the_callers(ada):
    game = ada.create(seats=HOT_SEAT)
    one, two = ({"type": "choose_start", "at": at} for at in ("a1", "c1"))
    assert refusal(ada, game, batch(one, two)) == (422, "illegal_action", "turn_over", 1)
    ada.act(game, one)
    assert refusal(ada, game, batch(two, ROLL)) == (422, "illegal_action", "turn_over", 1)


# Resigning


def test_resigning_out_of_turn_ends_a_game_of_two(ada, bo, drawn, ctx):
    answer = post(bo, drawn, RESIGN)
    game, (resigned, ended) = answer["game"], answer["events"]
    assert (game["status"], game["end_reason"], game["winner"], game["turn"]) == ("finished", "resignation", 0, None)
    assert [(p["mole"], p["rank"], p["resigned"]) for p in game["players"]] == [("c1", 1, False), (None, 2, True)]
    assert (resigned["seat"], resigned["turn_ended"], ended["type"]) == (1, "resignation", "ended")
    assert (game["version"], game["fairness"]["secret"]) == (ended["seq"], secret_of(ctx, game))
    assert refusal(ada, game, RESIGN) == (409, "game_not_active")


def test_resigning_in_turn_0_aborts_the_game(ada, bo, ctx):
    game = ada.act(table([ada, bo]), RESIGN)
    assert (game["status"], game["end_reason"], game["winner"], game["turn"]) == ("aborted", None, None, None)
    assert [(player["rank"], player["resigned"]) for player in game["players"]] == [(None, False)] * 2
    assert (ada.events(game)[-1]["type"], game["fairness"]["secret"]) == ("ended", secret_of(ctx, game))


def test_the_others_play_on_after_a_resignation(ada, bo, cy, ctx):
    game = rigged(ctx, [ada, bo, cy], dice=(3,))
    ada.act(game, ROLL)
    assert ada.act(game, DRAW)["pile"]["straight"] == 9
    game = ada.act(game, RESIGN)
    assert (game["status"], game["turn"]["seat"], game["fairness"]["secret"]) == ("active", 1, None)
    assert (game["pile"]["straight"], [player["rank"] for player in game["players"]]) == (10, [3, None, None])
    assert refusal(ada, game, RESIGN) == (422, "illegal_action", "not_racing")
    assert [player["rank"] for player in cy.act(game, RESIGN)["players"]] == [3, 1, 2]


@on_sqlite
def test_a_caller_with_several_seats_names_the_one_that_resigns(ada):
    game = play([ada] * 3, ada.create(seats=[{"kind": "me"}] * 3), until=lambda game: game["turn"]["number"] == 1)
    found = problem(ada, game, RESIGN)
    assert (found["status"], found["code"], list(found["errors"])) == (422, "invalid_request", ["seat"])
    assert refusal(ada, game, {**RESIGN, "seat": 3}) == (403, "not_a_player")
    idle = (game["turn"]["seat"] + 1) % 3
    after = ada.act(game, {**RESIGN, "seat": idle})
    assert [player["seat"] for player in after["players"] if player["resigned"]] == [idle]
    assert after["turn"] == game["turn"]


# Previews


@pytest.mark.parametrize("body", [LAY, batch(LAY, RUN, TURN_IT)])
def test_a_preview_answers_as_the_move_does_and_stores_nothing(ada, drawn, ctx, body):
    before = everything_stored(ctx)
    preview = post(ada, drawn, body, "preview")
    assert everything_stored(ctx) == before
    assert (preview["preview"], preview["game"]["version"]) == (True, drawn["version"])
    played, differing = post(ada, drawn, body), ("version", "updated_at", "legal_actions")
    assert without(preview["game"], *differing) == without(played["game"], *differing)
    assert [without(e, "time") for e in preview["events"]] == [without(e, "time", "seq") for e in played["events"]]


@on_sqlite
def test_a_previews_legal_actions_can_be_appended_to_the_batch(ada, drawn):
    offered = post(ada, drawn, batch(LAY, RUN), "preview")["game"]["legal_actions"]
    assert [without(action, "version", "cost") for action in offered] == [DRAW, TURN_IT]
    whole = batch(LAY, RUN, offered[1], version=offered[1]["version"])
    assert post(ada, drawn, whole, "preview")["game"]["legal_actions"] == []
    assert ada.act(drawn, whole)["turn"]["number"] == 2


# Nothing is given away


@pytest.mark.slow
@on_sqlite
def test_refusals_read_the_same_whatever_the_die_and_the_card(ada, bo, ctx):
    def refusals(die, shape):
        game = rigged(ctx, [ada, bo], dice=(die,), options={"variant": "junior", "tunnels": {shape: 10}})
        misplaced = [problem(ada, game, body) for body in (batch(ROLL, LEAP), batch(ROLL, DRAW), batch(ROLL, ROLL))]
        misplaced += [problem(ada, game, body, "preview") for body in (ROLL, batch(ROLL), batch(RESIGN, ROLL))]
        others = [problem(bo, game, ROLL), problem(ada, game, DRAW), problem(ada, game, {**ROLL, "version": 1})]
        assert ada.game(game) == game
        game = ada.act(game, ROLL)
        misplaced += [problem(ada, game, body) for body in (batch(DRAW, LAY), batch(DRAW, RESIGN))]
        misplaced += [problem(ada, game, body, "preview") for body in (DRAW, batch(DRAW), batch(DRAW, LAY))]
        others += [problem(bo, game, DRAW), problem(ada, game, ROLL), problem(ada, game, batch(LEAP, DRAW))]
        assert ada.game(game) == game
        assert {(found["status"], found["code"]) for found in misplaced} == {(422, "invalid_request")}
        return misplaced + others

    assert refusals(1, "straight") == refusals(2, "curve") == refusals(3, "cross")


@pytest.mark.slow
@on_sqlite
def test_the_secret_appears_nowhere_until_the_game_is_over(ada, bo, ctx):
    callers = [ada, bo]
    game = table(callers, options={"max_turns": 10})
    secret, path = secret_of(ctx, game), f"/v1/games/{game['id']}"

    def look_around(game, actions, rng):
        caller, action = callers[game["turn"]["seat"]], towards_a_finish(game, actions, rng)
        seen = [caller.request("GET", path + rest).text for rest in ("", "/events", "/turns", "/board.txt")]
        seen += [game, actions, caller.get("/v1/me/games"), problem(caller, game, batch(RESIGN, ROLL))]
        seen.append(caller.request("POST", f"{path}/preview", action).text)
        for quitter in callers:
            preview = post(quitter, game, RESIGN, "preview")
            assert preview["game"]["status"] == ("finished" if game["turn"]["number"] else "aborted")
            assert (preview["game"]["version"], preview["game"]["fairness"]["secret"]) == (game["version"], None)
            assert not any({"seq", "die", "card"} & set(event) for event in preview["events"])
            seen.append(preview)
        assert secret not in repr(seen)
        return action

    assert play(callers, game, choose=look_around)["fairness"]["secret"] == secret


def test_a_previewed_arrival_keeps_the_secret_and_a_real_one_reveals_it(ada, bo, ctx):
    rows = [".......", ".......", "..F....", ".......", "..S.S.."]
    game = rigged(ctx, [ada, bo], dice=(3,), board={"rows": rows})
    ada.act(game, ROLL)
    ada.act(game, DRAW)
    home = batch(LAY, RUN, {"type": "run", "to": "c3"})
    for route, secret in (("preview", None), ("actions", secret_of(ctx, game))):
        answer = post(ada, game, home, route)
        end = answer["game"]
        assert (end["status"], end["end_reason"], end["winner"]) == ("finished", "arrival", 0)
        assert [(player["mole"], player["rank"]) for player in end["players"]] == [("c3", 1), ("e1", None)]
        assert (answer["events"][-2]["turn_ended"], answer["events"][-1]["type"]) == ("arrival", "ended")
        assert end["fairness"]["secret"] == secret
