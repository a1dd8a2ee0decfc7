"""The part of a frozen database that has clubs, tournaments, ratings, pairings, shares and analyses."""

from tests.support.apps import app_of
from tests.support.clubs import club_of, decide, pupils_of, running, tournament_of
from tests.support.playing import finished, lose, table, under_way
from tests.support.pushes import Device
from tests.support.servers import eventually

PLAY_SOMEONE = {"clock": {"seconds_per_turn": 120}}


def play_round(teacher, path, pupils):
    number = teacher.get(path)["round"]
    for game in running(teacher, path):
        decide(game, pupils)
    eventually(lambda: (now := teacher.get(path))["round"] > number or now["status"] == "finished")


def hold_tournaments(teacher, club, pupils):
    def start(size, **terms):
        return tournament_of(teacher, club=club["id"], entrants=[pupil.id for pupil in pupils[:size]], **terms)

    paths = {
        "finished_swiss": start(5, rounds=2),
        "finished_round_robin": start(4, system="round_robin"),
        "stopped": start(3),
        "running_swiss": start(5, rounds=3),
        "running_round_robin": start(3, system="round_robin"),
        "too_many_rounds": start(2, rounds=6),
    }
    for path in paths.values():
        if path != paths["too_many_rounds"]:
            play_round(teacher, path, pupils)
    teacher.post(f"{paths['finished_round_robin']}/withdraw", {"account": pupils[0].id})
    for name in ("finished_swiss", "finished_round_robin"):
        while teacher.get(paths[name])["status"] == "active":
            play_round(teacher, paths[name], pupils)
    teacher.post(f"{paths['stopped']}/abort")
    return paths


def play_rated(eve, fay):
    """Eve has twenty rated games, all against Fay."""
    eve.call("PATCH", "/v1/me", {"listed": True})
    games = {"rated": [finished(eve, fay, rated=True) for _ in range(20)][-1]}
    games["rated_left"] = lose(fay, table([eve, fay], rated=True))
    games["rated_running"] = under_way([eve, fay], table([eve, fay], rated=True))
    return games


def pair(gus, hal):
    gus.post("/v1/pairings", PLAY_SOMEONE)
    games = {"paired": lose(hal, under_way([gus, hal], hal.post("/v1/pairings", PLAY_SOMEONE)))}
    games["paired_rematch"] = gus.post(f"/v1/games/{games['paired']['id']}/rematch")
    games["paired_waiting"] = gus.post("/v1/pairings", {"players": 3})
    games["paired_rated_waiting"] = gus.post("/v1/pairings", {"rated": True})
    games["public_waiting"] = hal.create(visibility="public")
    return games


def fill_school(server):
    """Gives its callers by name, its facts, and the pages to remember as (name, path)."""
    callers = {name.lower(): server.sign_up(name) for name in ("Teacher", "Eve", "Fay", "Gus", "Hal")}
    teacher, eve, fay, gus, hal = callers.values()
    club = club_of(teacher, eve)
    pupils = pupils_of(teacher, club, "Pia", "Quin", "Rosa", "Sam", "Tom")
    tournaments = hold_tournaments(teacher, club, pupils)
    tournaments["waiting"] = tournament_of(teacher, eve, fay, start=False)
    games = play_rated(eve, fay) | pair(gus, hal)

    rated = f"/v1/games/{games['rated']['id']}"
    share = eve.post(f"{rated}/shares")
    eventually(lambda: "turns" in eve.get(f"{rated}/analysis"))
    gus.call("PUT", f"/v1/me/blocks/{fay.id}")
    hal.post("/v1/me/push-subscriptions", Device("http://127.0.0.1:9/push").subscription)

    pages = [("teacher", club["path"]), ("teacher", f"{club['path']}/members"), ("gus", "/v1/me/blocks")]
    pages += [("eve", path) for path in (f"{rated}/analysis", f"{rated}/shares", f"/v1/players/{eve.id}/ratings")]
    pages += [("eve", f"/v1/games/{games[name]['id']}") for name in ("rated", "rated_left", "rated_running")]
    pages += [("teacher", f"{path}/pairings") for path in tournaments.values()]
    over = [path for path in tournaments.values() if teacher.get(path)["status"] in ("finished", "aborted")]
    pages += [("teacher", path + part) for path in over for part in ("", "/standings")]
    facts = {
        "accounts": {name: caller.account for name, caller in callers.items()},
        "pupils": [pupil.account for pupil in pupils],
        "club": club["path"],
        "tournaments": tournaments,
        "games": {name: game["id"] for name, game in games.items()},
        "share": share["code"],
        "app_token": app_of(fay).token,
    }
    return callers, facts, pages
