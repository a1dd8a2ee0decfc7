"""A Swiss tournament, played by scripts, on a server that is killed between and within its rounds, and in a pause."""

import random
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from sqlalchemy import func, select

from mucki.base.db.connect import direct_connection, parse_url
from mucki.features.games.tables import games as stored_games
from mucki.match.times import SECOND, from_rfc3339
from tests.support.clubs import running, seated, swiss_standings_from, tournament_of
from tests.support.load import assert_sound
from tests.support.playing import towards_a_finish
from tests.support.servers import eventually

# So small that a game is soon won or drawn.
SHORT_GAME = {
    "board": {"rows": ["FFFFFFFFFFFF", "............", "............", "...S....S..."]},
    "options": {"variant": "junior", "max_turns": 10},
}


def insist(caller, method, path, body=None):
    """Repeats what got no answer."""
    key = uuid.uuid4().hex if body else None

    def attempt():
        with suppress(httpx.TransportError):
            return caller.call(method, path, body, key=key, params={"include": "legal_actions"})

    return eventually(attempt, 90)


def play_out(game, entrants):
    both, path, rng = seated(game, entrants), f"/v1/games/{game['id']}", random.Random(game["id"])
    while game["status"] == "active":
        mover = both[game["turn"]["seat"]]
        legal = game.get("legal_actions") or insist(mover, "GET", path)["legal_actions"]
        action = towards_a_finish(game, legal, rng) | {"version": game["version"]}
        game = insist(mover, "POST", f"{path}/actions", action)["game"]


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize(("size", "rounds"), [(7, 2), pytest.param(200, 7, marks=pytest.mark.long)])
def test_every_game_is_made_once_and_the_standings_follow_from_the_games(serve, database_url, size, rounds):
    server = serve(processes=2 if size > 100 else 1)
    organiser, entrants = server.sign_up(), [server.sign_up(f"Script {number}") for number in range(size)]
    cup, boards, made_at_kills = tournament_of(organiser, *entrants, rounds=rounds, game=SHORT_GAME), size // 2, []

    def made():
        with direct_connection(parse_url(database_url)) as connection:
            return connection.scalar(select(func.count()).select_from(stored_games))

    def crash():
        server.kill()
        made_at_kills.append(made())
        server.start()

    def clocks_running():
        with direct_connection(parse_url(database_url)) as connection:
            return connection.scalar(select(func.count(stored_games.c.deadline)))

    def crash_during(verb):
        """As soon as the first clock has changed, so that the job has to change the others."""
        before, asked = clocks_running(), scripts.submit(organiser.request, "POST", f"{cup}/{verb}")
        give_up = time.monotonic() + 60
        while clocks_running() == before:
            assert time.monotonic() < give_up
        crash()
        asked.exception()

    def pause_across_crashes():
        deadlines, began = [game["deadline"] for game in running(organiser, cup)], time.time()
        crash_during("pause")
        eventually(lambda: clocks_running() == 0, 90)
        assert organiser.get(cup)["paused"]
        assert [game["tournament"]["paused"] for game in running(organiser, cup)] == [True] * boards
        crash_during("resume")
        eventually(lambda: clocks_running() == boards, 90)
        for was, game in zip(deadlines, running(organiser, cup), strict=True):
            assert 0 < (from_rfc3339(game["deadline"]) - from_rfc3339(was)) / SECOND < time.time() - began

    with ThreadPoolExecutor(8) as scripts:
        for number in range(1, rounds + 1):
            eventually(lambda number=number: organiser.get(cup)["round"] == number, 90)
            if number == rounds:
                pause_across_crashes()
            played = [scripts.submit(play_out, game, entrants) for game in running(organiser, cup)]
            assert len(played) == boards
            played[0].result()
            crash()
            for each in played:
                each.result()
            # In turn while the next round's games are being made, and before it is paired.
            give_up = time.monotonic() + 60
            while number % 2 and number < rounds and made() == number * boards:
                assert time.monotonic() < give_up
            crash()
    eventually(lambda: organiser.get(cup)["status"] == "finished", 90)

    games = organiser.every(f"{cup}/games")
    assert Counter(game["tournament"]["round"] for game in games) == dict.fromkeys(range(1, rounds + 1), boards)
    assert len({frozenset(player["account"] for player in game["players"]) for game in games}) == len(games)
    assert_sound(database_url, len(games))
    places = organiser.every(f"{cup}/standings")
    expected = swiss_standings_from(games, [each.id for each in entrants])
    assert {each["account"]: (each["rank"], each["points"], each["tiebreak"]) for each in places} == expected
    for each in entrants:
        own = [game["id"] for game in games if each in seated(game, entrants)]
        assert [game for kind, game in each.news("game") if kind == "started"] == own
    print(f"\n{Counter(game['end_reason'] for game in games)}; games made at each kill: {made_at_kills}")
