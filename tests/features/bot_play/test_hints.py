from tests.support.backstage import everything_stored
from tests.support.playing import table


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
