"""`mucki mcp`, used by the SDK's own client beside a real server."""

import importlib.util
import json
import re
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from mucki.cli import main
from tests.support.servers import MUCKI, environment, eventually


@pytest.fixture
def backend():
    return "sqlite"


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client, self.seen = portal, client, []

    def call(self, tool, *, refused=False, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        self.seen.append(result.model_dump_json())
        assert result.is_error == refused, result
        return result.content[0].text


@pytest.fixture
def connect(server, tmp_path):
    @contextmanager
    def connected(**settings):
        env = environment(**settings) | {"XDG_CONFIG_HOME": str(tmp_path), "HOME": str(tmp_path)}
        command = StdioServerParameters(command=MUCKI[0], args=[*MUCKI[1:], "mcp", "--server", server.url], env=env)
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(command)) as client:
            yield Assistant(portal, client)

    return connected


def game_in(text):
    return re.search(r"^Game (\w+)", text, re.M)[1]


def test_a_whole_game_is_played_against_a_bot(connect, server):
    with connect() as assistant:
        tools = assistant.portal.call(assistant.client.list_tools).tools
        assert [tool.name for tool in tools] == ["rules", "my_games", "new_game", "join", "board", "play"]
        assert assistant.call("rules") == server.http.get("/v1/rules").text
        assert "'master' or 'person'" in assistant.call("new_game", opponents=["brutal"], refused=True)
        game = game_in(text := assistant.call("new_game", opponents=["easy"]))
        while "The game ended" not in text:
            if "Type, for example:" in text:
                hint = re.match("Hint: (.*)", assistant.call("play", game=game, moves="hint"))[1]
                text = assistant.call("play", game=game, moves=hint)
            else:
                text = assistant.call("board", game=game, wait=100)
        assert re.search(r"The game ended by an arrival\. (Red \(a bot\)|Easy bot \(blue\)) won\.", text)
        assert "The game is over" in assistant.call("play", game=game, moves="roll", refused=True)
        assert re.fullmatch(rf"Game {game} with red \(you\), blue \(a bot\): won by \w+\.", assistant.call("my_games"))


def test_a_person_challenges_it_and_is_only_a_colour_to_it(connect, server, tmp_path):
    ada = server.sign_up("Adelheid")
    hers = ada.create()
    with connect(token=ada.token) as assistant:
        (bot,) = eventually(lambda: ada.every("/v1/bots"))
        assert (bot["name"], assistant.call("my_games")) == ("Assistant", "You have no games. Start one with new_game.")
        assert "no such game" in assistant.call("board", game=hers["id"], refused=True)
        seats = [{"kind": "me", "name": "Heidi", "seen_mole": True}, {"kind": "invited", "account": bot["id"]}]
        game = ada.create(seats=seats)
        listed = assistant.call("my_games")
        assert listed.startswith(f"Game {game['id']} with red (a person): a challenge to you")
        unwanted = ada.create(seats=seats)
        assistant.call("join", game=unwanted["id"], decline=True)
        assert ada.game(unwanted)["abort_reason"] == "declined"
        assert "Seat 0: Red\n" in assistant.call("board", game=game["id"])
        assert "Blue (a bot), you, must choose a start" in assistant.call("join", game=game["id"])
        assistant.call("play", game=game["id"], moves="start e1")
        assistant.call("play", game=game["id"], moves="roll", refused=True)
        for path, body in [("play", {"move": "c1"}), ("reactions", {"reaction": "wow"}), ("play", {"move": "pause"})]:
            assert ada.request("POST", f"/v1/games/{game['id']}/{path}", body).is_success
        assert "a proposal waits for your answer" in assistant.call("my_games")
        assert "Red says: Wow!" in assistant.call("board", game=game["id"])
        assert "The proposal by Red for a pause was accepted" in assistant.call("play", game=game["id"], moves="accept")

        assert game_in(assistant.call("join", invite=f"{server.url}/#/join/{hers['invite']}")) == hers["id"]
        invite = re.search(rf"{server.url}/#/join/(\S+)", assistant.call("new_game", opponents=["person"]))[1]
        assert ada.post(f"/v1/invites/{invite}/join")["players"][0]["bot"] is True
        assert len(assistant.call("my_games").splitlines()) == 3
        (token,) = json.loads((tmp_path / "mucki/tokens.json").read_text()).values()
        assert not re.search(f"Adelheid|Heidi|{ada.id}|{token}", "".join(assistant.seen))

    with connect() as again:
        assert game["id"] in again.call("my_games")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    result = CliRunner().invoke(main, ["mcp", "--server", "http://127.0.0.1:1"])
    assert (result.exit_code, 'pip install ".[mcp]"' in result.output) == (1, True)
