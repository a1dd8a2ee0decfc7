import pytest

from mucki.bots import LEVELS
from tests.support.backstage import everything_stored
from tests.support.playing import in_phase, lose, play, table


@pytest.mark.slow
def test_following_hints_as_they_are_plays_a_whole_game_against_a_bot(ada, drain):
    game = ada.create(seats=[{"kind": "me"}, {"kind": "bot", "level": "Easy"}])
    drain()
    while (game := ada.game(game))["status"] == "active":
        hint = ada.get(f"/v1/games/{game['id']}/hint")
        assert (hint["version"], hint["why"][-1]) in ((game["version"], "."), (game["version"], "!"))
        ada.act(game, hint)
        drain()
    assert game["end_reason"] == "arrival"


def test_a_hint_is_for_the_player_on_turn_and_stores_nothing(ctx, ada, bo):
    game = table([ada, bo])
    path, stored = f"/v1/games/{game['id']}/hint", everything_stored(ctx)
    assert ada.refused("GET", path)["code"] == "not_your_turn"
    assert bo.get(path) == bo.get(path)
    assert everything_stored(ctx) == stored
    ada.act(game, {"type": "resign"})
    assert bo.refused("GET", path)["code"] == "game_not_active"


def test_a_game_can_switch_hints_off(ada, bo):
    game = table([ada, bo], hints=False)
    assert game["hints"] is False
    assert bo.refused("GET", f"/v1/games/{game['id']}/hint")["code"] == "hints_off"


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_finished_game_gives_hints_for_any_moment_and_of_any_level(ada, bo):
    game = play([ada, bo], table([ada, bo], hints=False), until=in_phase("act"))
    path, version, legal = f"/v1/games/{game['id']}/hint", game["version"], ada.legal(game)
    assert ada.refused("GET", f"{path}?version={version}")["code"] == "hints_off"
    assert ada.refused("GET", f"{path}?version={version - 1}")["code"] == "game_not_finished"
    last = lose(ada, game)["version"]

    for level in LEVELS:
        hint = bo.get(path, version=version, level=level)
        assert hint["version"] == version
        assert any(hint["actions"][0].items() <= action.items() for action in legal)
    for query, name in (
        ("version=1", "version"),
        (f"version={last}", "version"),
        ("version=999", "version"),
        ("level=x", "level"),
    ):
        assert list(ada.refused("GET", f"{path}?{query}")["errors"]) == [name]
