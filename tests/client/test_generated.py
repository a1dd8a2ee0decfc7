"""A client that openapi-python-client generates from openapi.yaml, used as it comes."""

import importlib
import json
import shutil
from contextlib import nullcontext

import httpx
import pytest

from tests.client.proxy import passed_on, proxy
from tests.support.manual import blocks, run_script
from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """`generated(name)` imports one of its modules."""
    folder = tmp_path_factory.mktemp("generated")
    for name in ("openapi.yaml", "openapi-python-client.yaml"):
        shutil.copy(ROOT / name, folder)
    (command,) = blocks("docs/libraries.md", "bash")
    assert "warning" not in run_script(f"{command.strip()} --fail-on-warning 2>&1", folder).lower()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda name: importlib.import_module(f"mucki_generated.{name}")


def with_novelties(value, name=None):
    if isinstance(value, list):
        items = [with_novelties(item) for item in value]
        if items and isinstance(items[0], dict) and "seq" in items[0]:
            items.append({"type": "earthquake", "seq": items[-1]["seq"], "time": items[-1]["time"], "strength": 3})
        return items
    if isinstance(value, dict):
        # `cards` is a map from cells, so it has no fields to gain.
        novelty = {} if name == "cards" else {"novelty": {"from": "tomorrow"}}
        return {key: with_novelties(item, key) for key, item in value.items()} | novelty
    return value


def as_a_later_release(request, send):
    if request.url.path.endswith("/actions"):
        # A release that adds a field to the actions that it lists also takes it back.
        action = {key: value for key, value in json.loads(request.content).items() if key != "novelty"}
        request = httpx.Request("POST", request.url, json=action, headers=passed_on(request.headers))
    response = send(request)
    if "json" not in response.headers["Content-Type"]:
        return response
    return httpx.Response(response.status_code, json=with_novelties(response.json()))


@pytest.mark.parametrize("later", [False, True], ids=["today", "later release"])
def test_it_plays_a_whole_game(generated, server, later):
    models, clients = generated("models"), generated("client")
    options = {"raise_on_unexpected_status": True, "httpx_args": {"trust_env": False}}

    with proxy(server, as_a_later_release) if later else nullcontext(server.url) as url:
        with clients.Client(url, **options) as anybody:
            account = generated("api.accounts.sign_up").sync(client=anybody, body=models.SignUp(name="Ada"))
        with clients.AuthenticatedClient(url, token=account.token, **options) as client:

            def call(operation, *arguments, **more):
                return generated(f"api.{operation}").sync(*arguments, client=client, **more)

            seats = [models.MySeat(kind="me"), models.BotSeat(kind="bot", level=models.BotSeatLevel.EASY)]
            game = call("seating.create_game", body=models.NewGame(seats=seats))
            assert call("moves.act", game.id, body=models.RollAction(type_="roll", version=0)).code == "stale_version"
            assert call("moves.play_in_words", game.id, body="roll", version=0).code == "stale_version"
            include = [models.GetGameIncludeItem.LEGAL_ACTIONS]
            while (game := call("games.get_game", game.id, wait=25, include=include)).status == "active":
                if game.my_turn:
                    advised = call("moves.get_hint", game.id).actions[0]
                    assert type(advised) in map(type, game.legal_actions)
                    assert isinstance(call("moves.act", game.id, body=advised).events[0], models.ActionEvent)
            include = [models.ListEventsIncludeItem.STATE, models.ListEventsIncludeItem.TEXT]
            events = call("games.list_events", game.id, after=max(0, game.version - 50), include=include).items
            assert (events[0].state.version, events[0].state.rated) == (events[0].seq, False)
            assert "<svg" in call("games.get_board_picture", game.id)
            assert call("games.get_record", game.id).game.id == game.id
            assert "data: " in call("games.stream_events", game.id)

    assert (game.status, game.end_reason) == ("finished", "arrival")
    assert ("novelty" in game.additional_properties) == later
    assert [event.type_ for event in events if isinstance(event, models.OtherEvent)] == ["earthquake"] * later
    assert [event.winner for event in events if isinstance(event, models.EndedEvent)] == [game.winner]
