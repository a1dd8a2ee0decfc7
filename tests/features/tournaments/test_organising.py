"""The organiser begins rounds, pauses, adds entrants and corrects results."""

import pytest

from mucki.match.times import DAY, HOUR, MINUTE, SECOND, from_rfc3339
from tests.support import playing
from tests.support.callers import holds
from tests.support.clubs import club_of, decide, points, pupils_of, running, seated, tournament_of

pytestmark = [pytest.mark.usefixtures("every_game_replays"), pytest.mark.slow]
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
FIVE_MINUTES = {"clock": {"seconds_per_turn": 300}}


@pytest.fixture
def lesson(ada):
    """`lesson(size)` starts a tournament in Ada's club. Gives its path and the pupils, of whom the last is left out."""

    def start(size, **terms):
        club = club_of(ada)
        pupils = pupils_of(ada, club, *(f"Child {number}" for number in range(size + 1)))
        terms = {"game": FIVE_MINUTES, "advance": "manual", "entrants": [each.id for each in pupils[:-1]], **terms}
        return tournament_of(ada, club=club["id"], **terms), pupils

    return start


@pytest.fixture
def seconds_left(ctx, ada):
    return lambda game: (from_rfc3339(ada.game(game)["deadline"]) - ctx.now()) / SECOND


def code(caller, path, body=None):
    return caller.refused("POST", path, body)["code"]


def standing_of(viewer, path, who):
    return next(each for each in viewer.every(f"{path}/standings") if each["account"] == who.id)


def test_a_manual_round_begins_once_and_only_when_the_organiser_says_so(lesson, let_pass, ada):
    path, pupils = lesson(4, rounds=2)
    assert code(ada, f"{path}/next-round") == "round_not_over"
    for game in running(ada, path):
        decide(game, pupils)
    let_pass(DAY)
    assert holds(pupils[0].get(path), {"status": "active", "round": 1, "awaits_next_round": True})
    assert ada.news("round").count(("tournament_round_over", 1)) == 1
    assert code(pupils[0], f"{path}/next-round") == "not_the_organiser"
    ada.post(f"{path}/pause")
    assert code(ada, f"{path}/next-round") == "tournament_paused"
    assert ada.post(f"{path}/resume")["round"] == 1
    for _ in range(2):
        assert holds(ada.post(f"{path}/next-round", key="k"), {"round": 2, "awaits_next_round": False})
    for game in running(ada, path):
        decide(game, pupils)
    let_pass(2 * SECOND)
    assert code(ada, f"{path}/next-round") == code(ada, f"{path}/pause") == "tournament_over"


@on_sqlite
def test_a_manual_round_that_nobody_opens_costs_nobody_their_place(lesson, let_pass, ada):
    path, _ = lesson(4)
    let_pass(HOUR)
    assert holds(ada.get(path), {"awaits_next_round": True, "entrants": 4, "withdrawn": 0})
    assert not any(each["absent"] or each["points"] for each in ada.every(f"{path}/standings"))
    assert ada.post(f"{path}/last-round")["status"] == "finished"


def test_a_pause_keeps_each_clocks_time_and_holds_the_next_round_back(lesson, let_pass, seconds_left, ada):
    path, pupils = lesson(6, advance="auto")
    idle, moved, ended = games = running(ada, path)
    let_pass(100 * SECOND)
    for _ in range(2):
        assert holds(ada.post(f"{path}/pause"), {"paused": True, "status": "active"})
    assert [(each["deadline"], each["tournament"]["paused"]) for each in running(ada, path)] == [(None, True)] * 3
    assert "paused" in ada.game(idle, include="text")["text"]
    playing.under_way(seated(moved, pupils), moved)
    decide(ended, pupils)
    let_pass(40 * DAY)
    assert len(running(ada, path)) == 2
    ada.post(f"{path}/resume")
    assert [seconds_left(each) for each in games[:2]] == pytest.approx([200, 300], abs=20)

    ada.post(f"{path}/pause")
    for game in (idle, moved):
        ada.post(f"{path}/games/{game['id']}/settle", {"result": "draw"})
    let_pass(DAY)
    assert (ada.get(path)["round"], ada.post(f"{path}/resume")["round"]) == (1, 2)
    told = [kind for (kind,) in pupils[0].news() if kind in ("tournament_paused", "tournament_resumed")]
    assert told == ["tournament_paused", "tournament_resumed"] * 2
    let_pass(6 * MINUTE)
    assert running(ada, path) == []


@on_sqlite
def test_nobody_is_left_waiting_for_an_organiser_who_is_gone_or_losing(let_pass, ada, bo, cy):
    assert code(ada, f"{tournament_of(ada, ada, bo, game={'rated': True})}/pause") == "rated_game"
    assert code(ada, f"{tournament_of(ada, bo, start=False)}/pause") == "tournament_not_active"
    path = tournament_of(ada, bo, cy, advance="manual")
    ada.post(f"{path}/pause")
    ada.call("DELETE", "/v1/me")
    let_pass(2 * SECOND)
    assert holds(bo.get(path), {"paused": False, "advance": "auto"})
    assert running(bo, path)[0]["deadline"]


@pytest.mark.parametrize(("backend", "on_timeout"), [("postgresql", "resign"), ("sqlite", "bot")])
def test_a_no_show_loses_at_its_own_deadline_and_nobody_else_does(lesson, let_pass, seconds_left, ada, on_timeout):
    path, pupils = lesson(8, seconds_to_show_up=60, game={"clock": {"seconds_per_turn": 300, "on_timeout": on_timeout}})
    both_come, first_comes, second_comes, empty = games = running(ada, path)
    let_pass(30 * SECOND)
    assert [each.game(both_come)["tournament"]["awaited"] for each in seated(both_come, pupils)] == [[1], []]
    starter = seated(first_comes, pupils)[first_comes["turn"]["seat"]]
    starter.act(first_comes, starter.legal(first_comes)[0])
    waiting = seated(second_comes, pupils)[1 - second_comes["turn"]["seat"]]
    waiting.game(second_comes)
    ada.post(f"{path}/pause")
    let_pass(DAY)
    ada.post(f"{path}/resume")
    assert [*map(seconds_left, games)] == pytest.approx([300, 30, 30, 30], abs=20)
    assert ada.game(empty, include="text")["text"].count("The game waits for Child") == 1

    let_pass(31 * SECOND)
    assert [each["id"] for each in running(ada, path)] == [both_come["id"]]
    assert {who for who, score in points(ada, path).items() if score} == {starter.id, waiting.id}
    assert sum(each["absent"] for each in ada.every(f"{path}/standings")) == 4
    told = [each["text"] for each in ada.every(f"/v1/games/{first_comes['id']}/events", include="text")[-2:]]
    players = sorted(first_comes["players"], key=lambda player: player["account"] != starter.id)
    came, missing = (f"{player['name']} ({player['colour']})" for player in players)
    assert told[0].endswith("has not opened the game in time.")
    assert told[1] == (f"{missing} did not come, so {came} wins in the tournament.")
    winners = [None, first_comes["turn"]["seat"], 1 - second_comes["turn"]["seat"], None]
    assert [ada.game(each)["tournament"]["won_by_absence"] for each in games] == winners


@on_sqlite
def test_the_time_to_show_up_is_shorter_than_a_turn_and_waits_for_a_vacation(let_pass, ada, bo, cy):
    too_long = {"name": "Cup", "game": FIVE_MINUTES, "seconds_to_show_up": 301}
    assert list(ada.refused("POST", "/v1/tournaments", too_long)["errors"]) == ["seconds_to_show_up"]
    path = tournament_of(ada, bo, cy, seconds_to_show_up=3600)
    (game,) = running(ada, path)
    here, away = seated(game, [bo, cy])[:: -1 if game["turn"]["seat"] else 1]
    away.call("PUT", "/v1/me/vacation")
    here.game(game)
    let_pass(2 * DAY)
    assert running(ada, path)
    away.call("DELETE", "/v1/me/vacation")
    let_pass(HOUR)
    assert points(ada, path) == {here.id: 1, away.id: 0}


def test_a_latecomer_and_those_who_return_play_from_the_next_round_without_a_bye(lesson, let_pass, ada):
    path, (*pupils, late) = lesson(6, rounds=2)
    (_, absent), (_, also_absent), (winner, taken_out) = (seated(game, pupils) for game in running(ada, path))
    for game in running(ada, path)[:2]:
        seated(game, pupils)[0].game(game)
    third = running(ada, path)[2]
    playing.under_way([winner, taken_out], third)
    ada.post(f"{path}/withdraw", {"account": taken_out.id})
    assert ada.game(third)["tournament"]["taken_out"] == 1
    assert "(blue) was taken out of the tournament, and" in ada.game(third, include="text")["text"]
    assert "resigns" not in str(ada.every(f"/v1/games/{third['id']}/events", include="text"))

    let_pass(6 * MINUTE)
    assert holds(ada.get(path), {"entrants": 3, "withdrawn": 3})
    for who in (absent, also_absent, taken_out, late, late):
        ada.post(f"{path}/entrants", {"account": who.id})
        assert holds(standing_of(ada, path, who), {"points": 0, "withdrawn": False, "absent": False, "from_round": 2})
    assert late.news().count(("tournament_entered",)) == 1
    assert holds(ada.post(f"{path}/next-round"), {"entrants": 7, "games_running": 3})
    assert all(who.get(path)["my_game"] for who in (absent, also_absent, taken_out, late))
    ada.post(f"{path}/withdraw", {"account": taken_out.id})
    assert code(ada, f"{path}/entrants", {"account": taken_out.id}) == "no_round_left"


@on_sqlite
@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_a_child_who_comes_after_losing_by_absence_can_be_kept_in(lesson, let_pass, ada, system):
    path, pupils = lesson(4, advance="auto", seconds_to_show_up=60, system=system)
    missed, other = running(ada, path)
    here, absent = seated(missed, pupils)
    here.game(missed)
    other = playing.under_way(seated(other, pupils), other)
    let_pass(61 * SECOND)
    assert holds(standing_of(ada, path, absent), {"absent": True, "withdrawn": False})
    ada.post(f"{path}/entrants", {"account": absent.id})
    ada.post(f"{path}/games/{other['id']}/settle", {"result": "draw"})
    assert (absent.get(path)["round"], bool(absent.get(path)["my_game"])) == (2, True)
    assert system == "swiss" or code(ada, f"{path}/entrants", {"account": pupils[-1].id}) == "tournament_not_waiting"


@on_sqlite
def test_the_organiser_enters_no_stranger_and_risks_nobodys_rating(nobody, ada, bo, cy):
    di, stranger = nobody.sign_up("Di"), nobody.sign_up("Ed")
    path = tournament_of(ada, bo, cy, di, advance="manual")
    for each in (bo, cy):
        each.post(f"{path}/withdraw")
    cy.call("PUT", f"/v1/me/blocks/{ada.id}")
    refusals = [ada.refused("POST", f"{path}/entrants", {"account": each}) for each in (stranger.id, cy.id, "0" * 20)]
    assert refusals[0]["errors"] == refusals[1]["errors"] == refusals[2]["errors"]
    assert code(bo, f"{path}/entrants", {"account": bo.id}) == "not_the_organiser"
    assert ada.post(f"{path}/entrants", {"account": bo.id})["entrants"] == 2

    club = club_of(ada, bo, cy, di, stranger)
    rated = tournament_of(ada, bo, cy, di, club=club["id"], advance="manual", game={"rated": True})
    bo.post(f"{rated}/withdraw")
    ada.post(f"{rated}/withdraw", {"account": di.id})
    assert {code(ada, f"{rated}/entrants", {"account": each.id}) for each in (bo, stranger)} == {"rated_game"}
    assert ada.post(f"{rated}/entrants", {"account": di.id})["entrants"] == 2


def test_a_correction_changes_only_the_points_also_after_the_end(lesson, drain, ada):
    path, pupils = lesson(4, advance="auto", rounds=2)
    first, second = running(ada, path)
    winner, loser = sorted(seated(first, pupils), key=pupils.index)
    for game in (first, second):
        decide(game, pupils)
    drain()
    events, paired = ada.every(f"/v1/games/{first['id']}/events"), ada.every(f"{path}/pairings", round=2)
    for _ in range(2):
        ada.post(f"{path}/games/{first['id']}/settle", {"result": "win", "winner": loser.id})
    assert (points(ada, path)[winner.id], points(ada, path)[loser.id]) == (0, 1)
    assert (ada.every(f"/v1/games/{first['id']}/events"), ada.every(f"{path}/pairings", round=2)) == (events, paired)
    shown = winner.game(first, include="text")
    assert shown["tournament"]["settlement"] == {"result": "win", "winner": 1 - shown["winner"]}
    assert f"has corrected the result: {loser.account['name']} (" in shown["text"]
    assert winner.news("round").count(("tournament_corrected", 1)) == 1

    last = running(ada, path)
    for game in last:
        ada.post(f"{path}/games/{game['id']}/settle", {"result": "void"})
    assert ada.get(path)["status"] == "finished"
    (game,) = (each for each in last if loser in seated(each, pupils))
    ada.post(f"{path}/games/{game['id']}/settle", {"result": "win", "winner": loser.id})
    assert holds(ada.every(f"{path}/standings")[0], {"account": loser.id, "rank": 1, "points": 2})
    assert f"has settled the game: {loser.account['name']} (" in ada.game(game, include="text")["text"]


@on_sqlite
def test_a_list_of_tournaments_can_be_limited_to_some_statuses(ada, bo):
    waiting, _ = tournament_of(ada, start=False), tournament_of(ada, ada, bo)
    assert [f"/v1/tournaments/{each['id']}" for each in ada.every("/v1/me/tournaments", status="waiting,aborted")] == [
        waiting
    ]
