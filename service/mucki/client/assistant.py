"""The Model Context Protocol server behind `mucki mcp`. Each tool is a call or two of the client.

All that a tool returns goes to another company's model, so no tool may return a person's name or account. The server
writes the boards without names, and `_summary` picks only fields that hold none.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import islice
from typing import Annotated, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from mucki.client import Client, ClientError, Game, Player
from mucki.client.calls import awaits_my_answer

_INSTRUCTIONS = """\
Play the board game Mucki Maulwurf, in which moles dig tunnels and race to a finish. Read `rules` first. Then start a \
game with `new_game`, or accept a challenge or an invite with `join`. Call `board` with `wait` until it is your turn, \
and send your moves with `play`. It is your turn whenever the text has a line "Type, for example:". If the text asks \
you to accept or decline a proposal, send that word with `play`. Go on until the text says that the game ended or was \
aborted. Players are known only by their mole's colour."""
# Assistants commonly give up on a tool after a minute.
_LONGEST_WAIT = 50
_MOST_GAMES, _MOST_ENDED_GAMES = 50, 5
_READING = ToolAnnotations(read_only_hint=True)
_ADDING = ToolAnnotations(destructive_hint=False)

GameId = Annotated[str, Field(description="The game's id.")]


def make_server(client: Client) -> MCPServer:
    """`client` is signed in as the assistant's bot account."""
    server = MCPServer("mucki", instructions=_INSTRUCTIONS, version=version("mucki"), log_level="WARNING")

    @server.tool(annotations=_READING, structured_output=False)
    def rules() -> str:
        """The rules of the game, and how to write moves."""
        with _refusals_shown():
            return client.rules()

    @server.tool(annotations=_READING, structured_output=False)
    def my_games() -> str:
        """List the challenges that people have sent you, your unfinished games, and the last few that ended."""
        with _refusals_shown():
            unfinished = islice(client.my_games("waiting,active"), _MOST_GAMES)
            games = [*unfinished, *islice(client.my_games(ended=True), _MOST_ENDED_GAMES)]
        return "\n".join(map(_summary, games)) or "You have no games. Start one with new_game."

    @server.tool(annotations=_ADDING, structured_output=False)
    def new_game(
        opponents: Annotated[
            tuple[Literal["easy", "normal", "hard", "master", "person"], ...],
            Field(description="One to three, each a bot of that level or a person."),
        ] = ("normal",),
        board: Annotated[str, Field(description="The name of a board in the rules.")] = "garden",
        variant: Annotated[str, Field(description="The name of a variant in the rules.")] = "standard",
    ) -> str:
        """Start a private game, and show its id and board. To play a person, give them the link that it shows."""
        others = [{"kind": "open"} if each == "person" else {"kind": "bot", "level": each} for each in opponents]
        with _refusals_shown():
            game = client.create_game(seats=[{"kind": "me"}, *others], board=board, options={"variant": variant})
            link = f"\nA person can join at {client.url}/#/join/{game['invite']}\n" if game["invite"] else ""
            return client.board_text(game["id"], names=False) + link

    @server.tool(annotations=_ADDING, structured_output=False)
    def join(
        game: Annotated[GameId | None, Field(description="The id of a challenge in my_games.")] = None,
        invite: Annotated[str | None, Field(description="An invite code or link that a person has given you.")] = None,
        decline: Annotated[bool, Field(description="Say no to the challenge in `game` instead.")] = False,
    ) -> str:
        """Take a seat in a person's game, and show its board. Give either `game` or `invite`."""
        with _refusals_shown():
            if decline:
                client.decline((game or "").strip())
                return "You have declined the challenge."
            if invite:
                joined = client.join_by_invite(invite.strip("/ ").rpartition("/")[2])
            elif game:
                joined = client.join(game.strip())
            else:
                raise ToolError("Give the id of a challenge as `game`, or an invite code as `invite`.")
            return client.board_text(joined["id"], names=False)

    @server.tool(annotations=_READING, structured_output=False)
    def board(
        game: GameId,
        wait: Annotated[int, Field(description=f"Seconds to wait for your turn, up to {_LONGEST_WAIT}.")] = 0,
    ) -> str:
        """Show what has happened since your last turn, the board, whose turn it is, and the legal moves."""
        with _refusals_shown():
            return client.board_text(game.strip(), wait=min(wait, _LONGEST_WAIT), names=False)

    @server.tool(structured_output=False)
    def play(
        game: GameId,
        moves: Annotated[str, Field(description='Such as "start c1", "roll", "draw" or "lay c2 NS, run c2".')],
    ) -> str:
        """Play one or more moves of your turn, and show the board after them.

        A refused move changes nothing. Send "help" for the other words, such as those that answer a proposal.
        """
        with _refusals_shown():
            return client.play(game.strip(), moves, names=False)

    return server


@contextmanager
def _refusals_shown() -> Iterator[None]:
    """The SDK shows the model the text of a `ToolError`, and of no other exception."""
    try:
        yield
    except ClientError as error:
        raise ToolError(str(error)) from None


def _summary(game: Game) -> str:
    players = ", ".join(_player(game, player) for player in game["players"] if player["colour"])
    return f"Game {game['id']} with {players}: {_standing(game)}."


def _player(game: Game, player: Player) -> str:
    who = "you" if player["seat"] in game["my_seats"] else "a bot" if player["bot"] else "a person"
    return f"{player['colour']} ({who})"


def _standing(game: Game) -> str:
    if game["status"] == "waiting":
        return (
            "waiting for players"
            if game["my_seats"]
            else "a challenge to you, which you can accept or decline with join"
        )
    if awaits_my_answer(game):
        return "a proposal waits for your answer"
    if game["status"] == "active":
        return "your turn" if game["my_turn"] else "another player's turn"
    winner = game["winner"]
    return game["status"] if winner is None else f"won by {game['players'][winner]['colour']}"
