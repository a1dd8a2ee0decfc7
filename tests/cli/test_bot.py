"""`mucki bot`, beside a real server."""

import subprocess
from random import Random
from types import SimpleNamespace

import psutil
import pytest

from mucki.client.terminal import tokens
from tests.support.backstage import STRAIGHTS
from tests.support.playing import challenge_of, table, towards_a_finish, under_way
from tests.support.servers import MUCKI, environment, eventually, mucki

MINE = """
import asyncio, os, random, time
from mucki.bots import plan

def north(state):
    if state.turn and state.options.finish == "all":
        raise asyncio.CancelledError
    if state.turn and len(state.board.rows) == 7:
        {"junior": lambda: 1 / 0, "standard": lambda: time.sleep(600), "expert": lambda: os._exit(1)}[
            state.options.variant
        ]()
    return plan(state, "easy", random.Random(state.turn)).actions[0]
"""


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def bot(server, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    running, log = [], tmp_path / "log"

    def start(*more):
        command = [*MUCKI, "bot", "mine:north", "--server", server.url, "--jobs", "2", *more]
        with log.open("a") as output:
            env = environment() | {"XDG_CONFIG_HOME": str(tmp_path), "HOME": str(tmp_path)}
            running.append(subprocess.Popen(command, cwd=tmp_path, env=env, stdout=output, stderr=output))
        (online,) = eventually(lambda: server.nobody.every("/v1/bots"))
        return SimpleNamespace(process=running[-1], log=log.read_text, **online)

    yield start
    for process in running:
        process.kill()
        process.wait()


def when_it_has_moved(caller, game):
    return eventually(lambda: (now := caller.game(game)) and (now["my_turn"] or now["winner"] is not None) and now)


def play_a_turn(caller, game):
    """Gives the game as it was before."""
    before = game = when_it_has_moved(caller, game)
    while game["my_turn"]:
        game = caller.act(game, towards_a_finish(game, caller.legal(game), Random(game["version"])))
    return before


def test_it_plays_many_games_at_once_through_a_restart_of_either_side(server, bot):
    ada, north = server.sign_up(), bot()
    assert (north.name, "Its recovery code is" in north.log()) == ("north", True)
    games = [ada.create(**challenge_of(north, board="crossroads", rated=True)) for _ in range(5)]
    for game in games:
        play_a_turn(ada, game)

    server.kill()
    server.start()
    for game in games:
        play_a_turn(ada, game)
    north.process.kill()
    games.append(ada.create(**challenge_of(north, board="crossroads")))
    again = bot()
    assert again.id == north.id
    assert all(play_a_turn(ada, game)["status"] == "active" for game in games)
    while (game := play_a_turn(ada, games[0]))["status"] == "active":
        pass
    assert (game["end_reason"], ada.get(f"/v1/players/{north.id}")["rating"]["games"]) == ("arrival", 1)
    again.process.terminate()
    assert (again.process.wait(30), "Traceback" in again.log()) == (0, False), again.log()


def test_it_resigns_only_a_game_in_which_the_function_fails_hangs_or_crashes(server, bot):
    ada, north = server.sign_up(), bot("--seconds", "3")
    failing = [
        ada.create(**challenge_of(north, options={"variant": each})) for each in ("junior", "standard", "expert")
    ]
    failing.append(ada.create(**challenge_of(north, options={"finish": "all"})))
    for game in failing * 2:
        play_a_turn(ada, game)
    for game in failing:
        assert [each["resigned"] for each in when_it_has_moved(ada, game)["players"]] == [False, True]
    for said in ("ZeroDivisionError", 'mine.py", line', "took over 3 seconds", "ended its process", "CancelledError"):
        assert said in north.log()
    sound = ada.create(**challenge_of(north, board="crossroads"))
    play_a_turn(ada, sound)
    when_it_has_moved(ada, sound)
    for process in psutil.Process(north.process.pid).children():
        if "spawn_main" in " ".join(process.cmdline()):
            process.kill()  # As it would be for want of memory.
    assert [play_a_turn(ada, sound)["status"] for _ in range(3)] == ["active"] * 3


def test_it_answers_proposals_also_from_before_its_start_and_plays_on_after_a_take_back(server, bot):
    ada, cy, north = server.sign_up(), server.sign_up("Cy"), server.sign_up("North", bot=True)

    def propose(game, kind):
        return ada.post(f"/v1/games/{game['id']}/proposals", {"type": kind})["proposal"]

    def outcome(game):
        return eventually(lambda: (now := ada.game(game))["proposal"] is None and now["last_proposal"]["outcome"])

    # In the first game it is not on turn. In the second it is, and must answer before its move overtakes the proposal.
    waiting = table([ada, north, cy])
    slipped = under_way([ada, north], table([ada, north], board="crossroads", options=STRAIGHTS))
    play_a_turn(ada, slipped)
    cy.post(f"/v1/games/{waiting['id']}/proposals/{propose(waiting, 'pause')['id']}/accept")
    back_to = propose(slipped, "take_back")["to_version"]
    running = bot("--token", north.token)
    assert (outcome(waiting), outcome(slipped)) == ("accepted", "accepted")
    assert ada.game(slipped)["turn"] == ada.game(slipped, version=back_to)["turn"]

    for game, kind in ((slipped, "abort"), (table([ada, north], rated=True), "pause")):
        propose(game, kind)
        assert outcome(game) == "declined"
    play_a_turn(ada, slipped)
    assert when_it_has_moved(ada, slipped)["turn"]["number"] == 3
    assert "Traceback" not in running.log()


def test_what_keeps_it_from_starting_is_named(server):
    for arguments, said in (
        (["nowhere:north"], "Cannot load nowhere:north"),
        (["easy", "--token", server.sign_up().token], "must be a bot account's"),
        (["easy", "--token", "mucki_revoked"], "does not know"),
    ):
        result = mucki("bot", *arguments, "--server", server.url)
        assert (result.returncode, said in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_bots_that_start_at_once_keep_all_their_tokens(monkeypatch, tmp_path, background):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for each in [background(tokens.remember, str(number), "token") for number in range(16)]:
        each.result()
    assert len(tokens.load()) == 16
