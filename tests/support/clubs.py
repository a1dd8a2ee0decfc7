"""Clubs, pupils and tournaments, as their people get them."""

from collections import Counter

from tests.support import playing
from tests.support.callers import Caller


def club_of(leader, *members, name="Class 4b"):
    club = leader.post("/v1/clubs", {"name": name})
    for member in members:
        member.post("/v1/clubs/join", {"code": club["code"]})
    return club | {"path": f"/v1/clubs/{club['id']}"}


def signed_in(http, recovery_code):
    return Caller(http, Caller(http).post("/v1/sessions", {"recovery_code": recovery_code}) | {"code": recovery_code})


def pupils_of(leader, club, *names):
    made = leader.post(f"{club['path']}/pupils", {"names": names})["items"]
    return [signed_in(leader.http, pupil["recovery_code"]) for pupil in made]


def tournament_of(organiser, *entrants, start=True, **body):
    """Gives its path."""
    made = organiser.post("/v1/tournaments", {"name": "Cup", **body})
    path = f"/v1/tournaments/{made['id']}"
    for entrant in entrants:
        entrant.post(f"{path}/join", {"code": made["code"]})
    if start:
        organiser.post(f"{path}/start")
    return path


def seated(game, callers):
    by_id = {caller.id: caller for caller in callers}
    return [by_id[player["account"]] for player in game["players"]]


def running(viewer, path):
    return [game for game in viewer.every(f"{path}/games") if game["status"] == "active"]


def decide(game, callers):
    """Whoever comes later in `callers` resigns after the starts are chosen."""
    both = seated(game, callers)
    return playing.lose(max(both, key=callers.index), playing.under_way(both, game))


def points(viewer, path):
    return {place["account"]: place["points"] for place in viewer.every(f"{path}/standings")}


def swiss_standings_from(games, entrants):
    """By account, its rank, points and Buchholz. Whoever has no game in a round had the bye."""
    scores, opponents = Counter(), {account: [] for account in entrants}
    for game in games:
        for player, other in (game["players"], game["players"][::-1]):
            opponents[player["account"]].append(other["account"])
            scores[player["account"]] += 0.5 if game["end_reason"] == "turn_limit" else player["seat"] == game["winner"]
    rounds = max(game["tournament"]["round"] for game in games)
    byes = {account: rounds - len(met) for account, met in opponents.items()}
    scores = {account: scores[account] + byes[account] for account in opponents}
    keys = {
        account: (scores[account], sum(map(scores.get, met)) + byes[account] * min(scores[account], rounds / 2))
        for account, met in opponents.items()
    }
    return {account: (1 + sum(other > key for other in keys.values()), *key) for account, key in keys.items()}
