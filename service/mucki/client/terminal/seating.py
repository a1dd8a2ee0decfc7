"""The menu's commands that get the player a seat: creating a game, joining one, and answering an invitation."""

import secrets
from typing import Any

from mucki.client import Client, Game
from mucki.client.terminal.drawing import name_of
from mucki.client.terminal.game_list import is_invited, kind_of
from mucki.client.terminal.screen import Screen
from mucki.client.terminal.times import duration
from mucki.client.terminal.wishes import options_in
from mucki.notation import NotUnderstood

# That of the web game, so that the two meet.
_PAIRING_CLOCK = {"seconds_per_turn": 120}


class Seating:
    """For one command. Each method gives the game to sit down at, if any."""

    def __init__(self, client: Client, screen: Screen, me: str, starts: list[str]) -> None:
        """`starts` are the player's preferred ones, and may be empty."""
        self._client, self._screen, self._me = client, screen, me
        self._seat: dict[str, Any] = {"entropy": secrets.token_hex(8)} | ({"starts": starts} if starts else {})

    def bot_game(self, level: str) -> Game:
        return self._create([{"kind": "bot", "level": level}])

    def new_game(self, typed: str) -> Game:
        options, clock = options_in(typed, ("public", "private", "2", "3", "4"))
        players = [int(option) for option in options if option.isdecimal()] or [2]
        if len(players) > 1:
            raise NotUnderstood('Give one number of players. The time for a turn has a unit, as in "new 3 2 days".')
        visibility = "public" if "public" in options else "private"
        return self._create([{"kind": "open"}] * (players[0] - 1), visibility=visibility, **clock)

    def challenge(self, account: str, typed: str) -> Game:
        options, clock = options_in(typed, ["rated"])
        return self._create([{"kind": "invited", "account": account}], rated=bool(options), **clock)

    def pair(self, typed: str) -> Game:
        options, clock = options_in(typed, ["rated"])
        if clock or "starts" in self._seat:
            raise NotUnderstood("With someone, a turn takes two minutes and you choose your start in the game.")
        return self._client.pair(clock=_PAIRING_CLOCK, rated=bool(options), **self._seat)

    def rematch(self, previous: Game) -> Game:
        return self._client.rematch(previous["id"], **self._seat)

    def sit_down(self, game: Game, invite: str | None = None) -> Game | None:
        if is_invited(game, self._me):
            return self._answer(game)
        if game["my_seats"]:
            return game
        if invite:
            return self._client.join_by_invite(invite, **self._seat)
        return self._client.join(game["id"], **self._seat)

    def _answer(self, offer: Game) -> Game | None:
        others = ", ".join(name_of(player) for player in offer["players"] if player["kind"] == "human")
        self._screen.say(f"You are invited to {kind_of(offer)} with {others}.", "bold")
        if clock := offer.get("clock"):
            then = "you lose the game" if clock["on_timeout"] == "resign" else "a bot plays that turn"
            self._screen.say(f"A turn may take {duration(clock['seconds_per_turn'])}. After that, {then}.")
        answer = ""
        while answer not in ("y", "yes", "n", "no", "l", "later"):
            answer = self._screen.ask("Play? later, yes or no").lower() or "later"
        if not any(game["id"] == offer["id"] for game in self._client.my_games("waiting")):
            raise NotUnderstood("The offer has been withdrawn meanwhile.")
        if answer in ("y", "yes"):
            return self._client.join(offer["id"], **self._seat)
        if answer in ("n", "no"):
            self._client.decline(offer["id"])
        self._screen.say("You have declined." if answer in ("n", "no") else "The offer stays among your games.")
        return None

    def _create(self, others: list[dict[str, str]], **setup: Any) -> Game:
        return self._client.create_game(seats=[{"kind": "me", **self._seat}, *others], **setup)
