import csv
import io
from functools import partial
from threading import Event

import pytest

from mucki.base import loop
from mucki.base.process_pool import ProcessPool
from mucki.features.games import changes
from mucki.features.games.checking import check_games
from mucki.match import timing
from mucki.match.times import DAY, SECOND
from tests.support import playing, worst_case
from tests.support.backstage import everything_stored, sql
from tests.support.callers import holds
from tests.support.clubs import (
    club_of,
    decide,
    points,
    pupils_of,
    running,
    seated,
    swiss_standings_from,
    tournament_of,
)
from tests.support.servers import eventually

pytestmark = pytest.mark.usefixtures("every_game_replays")


@pytest.fixture
def four(nobody, ada, bo, cy):
    return [ada, bo, cy, nobody.sign_up("Di")]


def play_out(path, viewer, callers, drain):
    while games := running(viewer, path):
        for game in games:
            decide(game, callers)
        drain()
    return viewer.get(path)


def own_news(caller):
    return [news for news in caller.news("round") if news[0].startswith("tournament")]


@pytest.mark.slow
def test_a_round_robin_runs_itself_to_its_standings(drain, nobody, ada, bo, cy):
    odd, everybody = nobody.sign_up("=Zoë;@A1"), [ada, bo, cy]
    path = tournament_of(odd, ada, bo, bo, odd, system="round_robin", game={"options": {"variant": "junior"}})
    assert cy.refused("GET", path)["status"] == 404
    assert holds(odd.get(path), {"status": "active", "round": 1, "rounds": 3, "code": None})
    (game,) = odd.every(f"{path}/games")
    assert (game["tournament"]["round"], game["starter"], game["options"]["variant"]) == (1, 0, "junior")
    assert (game["hints"], game["clock"]["on_timeout"]) == (False, "resign")
    assert seated(game, [odd, *everybody])[0].get(path)["my_game"] == game["id"]
    assert all(each.game(game) for each in (ada, bo, odd))
    assert cy.refused("GET", f"/v1/games/{game['id']}")["status"] == 404

    assert play_out(path, ada, [ada, bo, odd], drain)["status"] == "finished"
    places = [(each["rank"], each["name"], each["points"], each["tiebreak"]) for each in bo.every(f"{path}/standings")]
    assert places == [(1, "Ada", 2, 1), (2, "Bo", 1, 0), (3, "=Zoë;@A1", 0, 0)]
    assert sorted(kind for kind, _ in own_news(bo)) == [
        f"tournament_{k}" for k in ("finished", "rest", "round", "round")
    ]
    assert bo.every("/v1/me/events", include="text")[-1]["text"] == "Cup: The tournament is over."
    assert [len(each["players"]) for each in ada.every(f"{path}/pairings", limit=1)] == [2, 1] * 3
    assert [game["tournament"]["round"] for game in ada.every(f"{path}/games", round=2)] == [2]
    for language, delimiter in (("en", ","), ("de", ";")):
        file = ada.request("GET", f"{path}/standings.csv?lang={language}").content.decode("utf-8-sig")
        rows = list(csv.reader(io.StringIO(file), delimiter=delimiter))
        assert rows[::3] == [["rank", "account", "name", "points", "tiebreak"], ["3", odd.id, "'=Zoë;'@A1", "0", "0"]]
    assert [each["place"]["rank"] for each in bo.get("/v1/me/export")["tournaments"]] == [2]
    assert [each["name"] for each in bo.every("/v1/me/tournaments")] == ["Cup"]


@pytest.mark.slow
def test_a_swiss_gives_byes_and_plays_the_rounds_that_it_announces(drain, nobody, four):
    callers = [*four, nobody.sign_up("Ed")]
    path = tournament_of(callers[0], *callers, system="swiss", rounds=9)
    page, announced = callers[0].get(f"{path}/standings", limit=2), callers[0].get(path)["rounds"]
    over = play_out(path, callers[0], callers, drain)
    assert (over["status"], announced, over["round"]) == ("finished", 5, 5)
    places = callers[0].every(f"{path}/standings")
    expected = swiss_standings_from(callers[0].every(f"{path}/games", limit=3), [each.id for each in callers])
    assert {each["account"]: (each["rank"], each["points"], each["tiebreak"]) for each in places} == expected
    paged = page["items"] + callers[0].every(f"{path}/standings", limit=2, after=page["next"])
    assert sorted(each["account"] for each in paged) == sorted(expected)


@pytest.mark.slow
def test_a_game_that_reaches_its_turn_limit_is_half_a_point_each(drain, ada, bo):
    path = tournament_of(ada, ada, bo, system="round_robin", game={"options": {"max_turns": 10}})
    (game,) = running(ada, path)
    playing.play(
        seated(game, [ada, bo]),
        game,
        choose=lambda _, actions, rng: rng.choice(
            [a for a in actions if a["type"] not in ("run", "pass_under")] or actions
        ),
    )
    drain()
    assert points(ada, path) == {ada.id: 0.5, bo.id: 0.5}
    assert ";0,5;0,25" in ada.request("GET", f"{path}/standings.csv?lang=fr").text


@pytest.mark.slow
@pytest.mark.parametrize("how", ["no_show", "resigns", "withdraws", "is_withdrawn", "is_deleted", "leaves", "settled"])
def test_nothing_holds_a_round_up(let_pass, nobody, four, how):
    leader = nobody.sign_up("Leader")
    club = club_of(leader, *four)
    path = tournament_of(leader, *four, club=club["id"], rounds=2)
    stuck, other = running(leader, path)
    decide(other, four)
    present, absent = seated(stuck, four)
    present.game(stuck)
    {
        "no_show": lambda: let_pass(DAY + 1),
        "resigns": lambda: playing.lose(absent, stuck),
        "withdraws": lambda: absent.post(f"{path}/withdraw"),
        "is_withdrawn": lambda: leader.post(f"{path}/withdraw", {"account": absent.id}),
        "is_deleted": lambda: absent.call("DELETE", "/v1/me"),
        "leaves": lambda: absent.post(f"{club['path']}/leave"),
        "settled": lambda: leader.post(f"{path}/games/{stuck['id']}/settle", {"result": "win", "winner": present.id}),
    }[how]()
    let_pass(DAY // 24)
    assert leader.get(path)["round"] == 2
    assert [each["points"] for each in leader.every(f"{path}/pairings")[0]["players"]] == [1, 0]
    is_out = how not in ("resigns", "settled")
    assert len(running(leader, path)) == (1 if is_out else 2)
    assert play_out(path, leader, four, lambda: let_pass(1))["status"] == "finished"
    assert sum(each["points"] for each in leader.every(f"{path}/standings")) == 4
    if is_out and how != "is_deleted":
        assert [kind for kind, _ in own_news(absent)[1:]] == ["tournament_withdrawn"] * (
            how in ("is_withdrawn", "no_show")
        )


@pytest.mark.slow
def test_the_organiser_settles_running_games_of_their_own_tournament_and_can_call_it_off(ctx, ada, bo, four):
    path = tournament_of(ada, *four, system="round_robin")
    first, second = running(ada, path)
    foreign = running(bo, tournament_of(bo, ada, bo, system="round_robin"))[0]
    for game, body, code in (
        (foreign, {"result": "draw"}, "not_found"),
        (first, {"result": "win"}, "invalid_request"),
        (first, {"result": "win", "winner": second["players"][0]["account"]}, "invalid_request"),
    ):
        assert ada.refused("POST", f"{path}/games/{game['id']}/settle", body)["code"] == code
    ada.post(f"{path}/games/{first['id']}/settle", {"result": "draw"})
    assert ada.post(f"{path}/games/{second['id']}/settle", {"result": "void"})["round"] == 2
    assert (
        ada.game(first, include="text")["text"] == "The tournament's organiser has settled the game: half a point each."
    )

    places = ada.every(f"{path}/standings")
    assert [each["points"] for each in places] == [0.5, 0.5, 0, 0]
    assert ada.post(f"{path}/abort")["status"] == "aborted"
    assert [game["abort_reason"] for game in ada.every(f"{path}/games")] == ["settled"] * 2 + ["cancelled"] * 2
    assert (ada.every(f"{path}/standings"), own_news(bo)[-1][0]) == (places, "tournament_aborted")
    assert {ada.refused("POST", f"{path}/{verb}")["status"] for verb in ("abort", "start", "withdraw")} == {409}

    sql(ctx, f"UPDATE tournament_pairings SET first_halves = 2 WHERE game_id = '{foreign['id']}'")
    assert [fault for _, fault in check_games(ctx) if fault] == ["its tournament has another result for it"]
    sql(ctx, f"UPDATE tournament_pairings SET first_halves = NULL WHERE game_id = '{foreign['id']}'")


def test_who_may_enter_and_when(nobody, ada, bo, cy):
    club = club_of(ada, bo)
    pupils = [each["id"] for each in ada.post(f"{club['path']}/pupils", {"names": [*map(str, range(21))]})["items"]]
    body = {"name": "Cup", "club": club["id"], "system": "round_robin"}
    for caller, more, code in (
        (cy, {}, "not_found"),
        (bo, {}, "not_a_leader"),
        (ada, {"entrants": [bo.id]}, "invalid_request"),
        (ada, {"entrants": pupils[:1], "club": None}, "invalid_request"),
        (ada, {"entrants": pupils}, "tournament_full"),
    ):
        assert caller.refused("POST", "/v1/tournaments", body | more)["code"] == code
    made = [ada.post("/v1/tournaments", body | {"entrants": pupils[:1] * 2}, key="k") for _ in range(2)]
    assert made[0] == made[1] == ada.every(f"{club['path']}/tournaments")[0]
    path = f"/v1/tournaments/{made[0]['id']}"
    assert ada.refused("POST", f"{path}/start")["code"] == "too_few_entrants"
    assert bo.refused("POST", f"{path}/join", {"entrants": pupils})["code"] == "not_the_organiser"
    assert cy.refused("POST", f"{path}/join")["status"] == 404
    assert [bo.post(f"{path}/{verb}")["is_entrant"] for verb in ("join", "withdraw")] == [True, False]
    assert ada.post(f"{path}/join", {"entrants": pupils[:20]})["entrants"] == 20
    assert bo.refused("POST", f"{path}/join")["code"] == "tournament_full"
    assert ada.post(f"{path}/start")["games_running"] == 10
    assert bo.refused("POST", f"{path}/join")["code"] == "tournament_not_waiting"

    open_one = ada.post("/v1/tournaments", {"name": "Open"})
    path = f"/v1/tournaments/{open_one['id']}"
    assert cy.refused("POST", f"{path}/join", {"code": club["code"]})["status"] == 404
    assert cy.post(f"{path}/join", {"code": open_one["code"].lower()})["code"] is None
    cy.post(f"{path}/withdraw")
    assert cy.refused("GET", path)["status"] == 404


@pytest.mark.slow
def test_a_block_holds_in_a_tournament_unless_it_is_a_clubs(drain, ada, bo, cy, four):
    bo.call("PUT", f"/v1/me/blocks/{ada.id}")
    club = club_of(cy, ada, bo)
    for body, games in (({"system": "round_robin"}, 2), ({"rounds": 3}, 2), ({"club": club["id"], "rounds": 3}, 3)):
        path = tournament_of(cy, ada, bo, cy, **body)
        assert play_out(path, cy, four, drain)["status"] == "finished"
        assert len(cy.every(f"{path}/games")) == games


@pytest.mark.slow
def test_a_tournament_outlives_its_organiser_once_begun_and_goes_with_its_last_account(ctx, drain, ada, bo, cy):
    waiting, begun = tournament_of(ada, bo, start=False), tournament_of(ada, bo, cy, system="round_robin")
    ada.call("DELETE", "/v1/me")
    assert (bo.get(waiting)["status"], own_news(bo)[-1][0]) == ("aborted", "tournament_aborted")
    assert play_out(begun, bo, [bo, cy], drain)["status"] == "finished"
    for caller in (bo, cy):
        caller.call("DELETE", "/v1/me")
    assert [everything_stored(ctx)[name] for name in ("tournaments", "entrants", "tournament_pairings")] == [[]] * 3


def test_a_clubs_tournament_is_run_by_any_leader_and_tells_its_pupils(ada, bo):
    club = club_of(ada, bo)
    pia, quin = pupils_of(ada, club, "Pia", "Quin")
    path = tournament_of(ada, club=club["id"], entrants=[pia.id, quin.id], system="round_robin", start=False)
    ada.call("PUT", f"{club['path']}/members/{bo.id}", {"role": "leader"})
    ada.post(f"{club['path']}/leave")
    bo.post(f"{path}/start")
    assert own_news(pia) == [("tournament_entered", None), ("tournament_round", 1)]
    assert ("started",) in quin.news()
    assert (own_news(ada), ada.every("/v1/me/tournaments"), ada.refused("GET", path)["status"]) == ([], [], 404)


@pytest.mark.slow
def test_while_a_round_is_being_paired_its_entrants_move_and_may_withdraw(monkeypatch, background, ada, bo, four):
    path, game = tournament_of(ada, *four, start=False), playing.table([ada, bo])
    pairing, go_on, run = Event(), Event(), ProcessPool.run

    def run_slowly(*arguments):
        pairing.set()
        loop.in_thread(partial(go_on.wait, 30))
        return run(*arguments)

    monkeypatch.setattr(ProcessPool, "run", run_slowly)
    start = background(ada.post, f"{path}/start")
    assert pairing.wait(30)
    assert playing.lose(bo, playing.under_way([ada, bo], game))["status"] == "finished"
    withdrawal = background(bo.post, f"{path}/withdraw")
    eventually(lambda: not bo.get(path)["is_entrant"])
    assert ada.get(path)["round"] == 0
    go_on.set()
    assert (start.result()["round"], withdrawal.result()["round"]) == (1, 1)
    assert [len(each["players"]) for each in ada.every(f"{path}/pairings")] == [2, 1]


def test_a_round_robin_ends_when_one_entrant_is_left(nobody, drain, ada):
    others = [nobody.sign_up(name) for name in ("Bo", "Cy", "Di")]
    cup = tournament_of(ada, ada, *others, system="round_robin")
    # Her opponent leaves last, so that her game keeps the first round open.
    for each in sorted(others, key=lambda other: other.get(cup)["my_game"] == ada.get(cup)["my_game"]):
        each.post(f"{cup}/withdraw")
    drain()
    assert (ada.get(cup)["status"], ada.get(cup)["round"], points(ada, cup)[ada.id]) == ("finished", 1, 1)
    for path in ("standings?after=%1cf", "pairings?after=%1c1-1"):
        assert ada.request("GET", f"{cup}/{path}").status_code == 200


def test_the_organiser_can_make_a_round_the_last(drain, ada, bo, cy):
    cup = tournament_of(ada, ada, bo, cy, system="round_robin")
    assert ada.post(f"{cup}/last-round")["rounds"] == 1
    decide(*running(ada, cup), [ada, bo, cy])
    drain()
    assert (ada.get(cup)["status"], len(ada.every(f"{cup}/games"))) == ("finished", 1)
    assert ada.refused("POST", f"{cup}/last-round")["code"] == "tournament_over"


def test_a_removed_entrant_stays_out_and_the_code_can_be_replaced(ctx, ada, bo, cy):
    made = ada.post("/v1/tournaments", {"name": "Open"})
    path, old = f"/v1/tournaments/{made['id']}", {"code": made["code"]}
    bo.post(f"{path}/join", old)
    ada.post(f"{path}/withdraw", {"account": bo.id})
    assert bo.refused("POST", f"{path}/join", old)["code"] == "removed"
    assert bo.get("/v1/me/export")["tournament_removals"] == [{"tournament": made["id"]}]

    cy.post(f"{path}/join", old)
    assert cy.refused("POST", f"{path}/code")["code"] == "not_the_organiser"
    new = {"code": ada.post(f"{path}/code")["code"]}
    assert (bo.refused("POST", f"{path}/join", old)["status"], bo.post(f"{path}/join", new)["entrants"]) == (404, 2)
    ada.post(f"{path}/withdraw", {"account": bo.id})
    bo.call("DELETE", "/v1/me")
    assert everything_stored(ctx)["tournament_removals"] == []


def test_in_a_club_only_a_leader_brings_a_removed_entrant_back(ada, bo):
    club = club_of(ada, bo)
    (pia,) = pupils_of(ada, club, "Pia")
    path = tournament_of(ada, bo, pia, club=club["id"], start=False)
    for each in (bo, pia):
        ada.post(f"{path}/withdraw", {"account": each.id})
        assert each.refused("POST", f"{path}/join")["code"] == "removed"
    assert ada.post(f"{path}/join", {"entrants": [bo.id, pia.id]})["entrants"] == 2
    assert ada.refused("POST", f"{path}/code")["code"] == "club_tournament"


@pytest.mark.slow
def test_an_organiser_can_neither_dodge_a_rated_loss_nor_take_rating_from_an_entrant(drain, ada, bo, four):
    path = tournament_of(ada, *four, game={"rated": True})
    own, other = sorted(running(ada, path), key=lambda game: not game["my_seats"])
    for game in (own, other):
        playing.under_way(seated(game, four), game)
    (opponent,) = (player["account"] for player in own["players"] if player["account"] != ada.id)
    for verb, body in (
        ("abort", {}),
        (f"games/{own['id']}/settle", {"result": "void"}),
        ("withdraw", {"account": opponent}),
    ):
        assert ada.refused("POST", f"{path}/{verb}", body)["code"] == "rated_game"

    removed, stays = seated(other, four)
    ada.post(f"{path}/withdraw", {"account": removed.id})
    assert ([player["rating_change"] for player in ada.game(other)["players"]], points(ada, path)[stays.id]) == (
        [None, None],
        1,
    )


@pytest.mark.slow
def test_nor_can_a_leader_by_removing_a_member_or_closing_the_club(let_pass, ada, four):
    club = club_of(ada, *four[1:])
    path = tournament_of(ada, *four, club=club["id"], game={"rated": True})
    own, other = sorted(running(ada, path), key=lambda game: not game["my_seats"])
    for game in (own, other):
        playing.under_way(seated(game, four), game)
    (opponent,) = (player["account"] for player in own["players"] if player["account"] != ada.id)
    for target in (club["path"], f"{club['path']}/members/{opponent}"):
        assert ada.refused("DELETE", target)["code"] == "rated_game"

    removed, stays = seated(other, four)
    ada.call("DELETE", f"{club['path']}/members/{removed.id}")
    let_pass(2 * SECOND)
    assert [player["rating_change"] for player in stays.game(other)["players"]] == [None, None]
    assert points(ada, path)[stays.id] == 1
    ada.act(own, {"type": "resign"})
    ada.call("DELETE", club["path"])


@pytest.mark.slow
@pytest.mark.parametrize("in_a_tournament", [False, True])
def test_removing_a_member_who_plays_a_pupil_changes_no_rating(let_pass, ada, bo, in_a_tournament):
    club = club_of(ada, bo)
    (pia,) = pupils_of(ada, club, "Pia")
    if in_a_tournament:
        path = tournament_of(ada, bo, club=club["id"], entrants=[pia.id], game={"rated": True})
        (game,) = running(ada, path)
    else:
        game = playing.table([bo, pia], rated=True)
    playing.under_way(seated(game, [bo, pia]), game)
    ada.call("DELETE", f"{club['path']}/members/{bo.id}")
    let_pass(2 * SECOND)
    ended = pia.game(game)
    assert (ended["status"], [player["rating_change"] for player in ended["players"]]) == ("aborted", [None, None])
    assert not in_a_tournament or points(ada, path) == {pia.id: 1, bo.id: 0}


def test_a_deleted_tournament_takes_the_reports_of_its_name_with_it(ctx, ada, bo):
    club = club_of(ada, bo)
    bo.post("/v1/reports", {"tournament": tournament_of(ada, club=club["id"], start=False).rpartition("/")[2]})
    ada.call("DELETE", club["path"])
    assert everything_stored(ctx)["reports"] == []


@pytest.mark.slow
def test_the_background_work_of_each_organisers_games_has_one_lane_of_its_own(ctx, ada, bo, four):
    fast = {"clock": {"seconds_per_turn": 2, "on_timeout": "bot"}}
    organisers = {tournament_of(each, *four, game=fast).rpartition("/")[2]: each.id for each in (ada, ada, bo)}

    def lanes(kind):
        found = sql(ctx, f"SELECT tournament_id, lane FROM jobs JOIN games ON id = subject WHERE kind = '{kind}'")
        return {(organisers[tournament], lane) for tournament, lane in found}

    by_organiser = lanes("deadline")
    assert len(by_organiser) == len({lane for _, lane in by_organiser}) == 2
    for (game_id,) in sql(ctx, "SELECT id FROM games"):
        ctx.write(partial(time_out_in_turn_1, game_id))
    assert lanes("bot_turn") == by_organiser


def time_out_in_turn_1(game_id, ctx):
    game, now = worst_case.play_until_turn(ctx, game_id, 1), ctx.now()
    changes.save(ctx, game, timing.time_out(game, now), now)
