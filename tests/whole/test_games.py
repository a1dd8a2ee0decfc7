import pytest

from tests.support.playing import check_chance, play, table


@pytest.mark.long_on("postgresql")
def test_games_of_every_size_reach_an_arrival_across_a_restart_with_fair_chance(server):
    callers = [server.sign_up(name) for name in ("Ada", "Bo", "Cy", "Di")]
    games = [table(callers[:players], options={"variant": "standard"}) for players in (2, 3, 4)]
    games = [play(callers, game, until=lambda game: game["version"] >= 20) for game in games]
    before = [callers[0].game(game) for game in games]
    assert {game["status"] for game in before} == {"active"}

    assert server.stop() == 0
    server.start()

    assert [callers[0].game(game) for game in games] == before
    for game in games:
        game = play(callers, game)
        assert game["end_reason"] == "arrival"
        assert game["players"][game["winner"]]["mole"] in ("b7", "f7")
        events = callers[0].events(game)
        assert [event["seq"] for event in events] == list(range(1, game["version"] + 1))
        dice, draws = check_chance(game, events)
        assert dice >= 4
        assert draws >= 4
