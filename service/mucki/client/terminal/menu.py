"""Listing, creating and joining games."""

import re
import secrets
from datetime import timedelta
from itertools import islice
from typing import Any

from mucki.client import ApiError, Client, Game
from mucki.client.terminal.drawing import name_of
from mucki.client.terminal.headline import headline
from mucki.client.terminal.lookout import Lookout
from mucki.client.terminal.people import People
from mucki.client.terminal.screen import Quit, Screen, in_words
from mucki.client.terminal.table import Table
from mucki.notation import NotUnderstood, complete, words_of

_HELP = {
    "bot [easy|normal|hard|master]": "play a bot",
    "new [public] [2|3|4]": "start a game for friends, or for anybody",
    "join CODE": "join with an invite",
    "someone [rated]": "play whoever else is looking, at two minutes a turn",
    "people, top": "list your opponents and the bots online, or the best",
    "challenge N [rated]": "invite somebody from that list",
    "block N, unblock N": "never meet them again, or take that back",
    "rematch": "play your last game again",
    "games": "list your games",
    "lobby": "list those that anybody may join",
    "1, 2, ...": "open a game of the last list",
    "quit": "",
}
_ONLY_WITH_OTHERS = ("new", "join", "lobby", "someone", "people", "challenge", "block")
_WORDS = ("bot", "new", "join", "rematch", "games", "lobby", "help", "menu", "quit")
_ABOUT_PEOPLE = ("someone", "people", "top", "challenge", "block", "unblock")
_INVITE = re.compile(r"\w{4}(-\w{4}){3}")
# That of the web game, so that the two meet.
_PAIRING_CLOCK = {"seconds_per_turn": 120}
_LONGEST_LIST = 50


class Menu:
    def __init__(self, client: Client, screen: Screen, level: str, *, confirm: bool, local: bool = False) -> None:
        client.text = True
        self._client, self._screen, self._level, self._local = client, screen, level, local
        self._confirm, self._me = confirm, client.me()["id"]
        self._lookout = Lookout(client, screen)
        self._people = People(client, screen)
        self._listed: list[Game] = []
        self._just_played: Game | None = None

    def run(self) -> None:
        self._overview()
        while True:
            try:
                if game := self._obey(self._screen.ask("menu")):
                    self.play(game)
                    self._overview()
            except (NotUnderstood, ApiError) as error:
                if isinstance(error, ApiError) and error.code == "unauthenticated":
                    raise
                self._screen.complain(in_words(error))

    def play(self, game: Game) -> None:
        game = Table(self._client, self._screen, self._lookout, game["id"], confirm=self._confirm).play()
        if _was_played(game):
            self._just_played = game

    def bot_game(self, level: str) -> Game:
        return self._create([{"kind": "bot", "level": level}])

    def _overview(self) -> None:
        self._screen.say()
        self._list_mine()
        self._help()

    def _help(self) -> None:
        hidden = _ONLY_WITH_OTHERS if self._local else ()
        self._screen.explain({command: meaning for command, meaning in _HELP.items() if not command.startswith(hidden)})
        if self._local:
            self._screen.say("To play with other people, start with --server URL.")

    def _obey(self, line: str) -> Game | None:
        """Gives the game to sit down at, if any."""
        if invite := _INVITE.search(line):
            return self._join_invited(invite[0])
        first, *rest = words_of(line) or ["help"]
        if first.isdecimal():
            return self._open(first)
        match complete("bot" if first == "b" else first, _WORDS if self._local else _WORDS + _ABOUT_PEOPLE):
            case "bot":
                return self.bot_game(complete(rest[0], ("easy", "normal", "hard", "master")) if rest else self._level)
            case "new" if self._local:
                return self.bot_game(self._level)
            case "new":
                wishes = [complete(word, ("public", "private", "2", "3", "4")) for word in rest]
                players = next((int(wish) for wish in wishes if wish.isdecimal()), 2)
                visibility = "public" if "public" in wishes else "private"
                return self._create([{"kind": "open"}] * (players - 1), visibility=visibility)
            case "join":
                code = "".join(filter(str.isalnum, line.partition(" ")[2]))
                if not code:
                    raise NotUnderstood("Type join and the invite, or lobby to see the public games.")
                return self._open(code) if code.isdecimal() and len(code) < 3 else self._join_invited(code[:100])
            case "someone":
                return self._client.pair(clock=_PAIRING_CLOCK, rated=_is_rated(rest), entropy=secrets.token_hex(8))
            case "challenge":
                invited = self._people.chosen(rest).id
                return self._client.challenge(invited, rated=_is_rated(rest[1:]), entropy=secrets.token_hex(8))
            case "people":
                self._people.list_known()
            case "top":
                self._people.list_the_best()
            case "block":
                self._people.block(self._people.chosen(rest))
            case "unblock":
                self._people.unblock(self._people.chosen(rest))
            case "rematch":
                return self._rematch()
            case "games":
                self._list_mine()
            case "lobby":
                self._list_lobby()
            case "quit":
                raise Quit
            case _:
                self._help()
        return None

    def _list_mine(self) -> None:
        self._list(list(self._client.my_games("waiting,active")), "You have no game going.")

    def _list_lobby(self) -> None:
        games = list(islice(self._client.public_games(), _LONGEST_LIST + 1))
        self._list(games[:_LONGEST_LIST], "Nobody waits in the lobby.")
        if len(games) > _LONGEST_LIST:
            self._screen.say(f"These are only the newest {_LONGEST_LIST}.")

    def _list(self, games: list[Game], if_none: str) -> None:
        self._listed = games
        for number, game in enumerate(games, 1):
            players = ", ".join("you" if each["invited"] == self._me else name_of(each) for each in game["players"])
            is_invited = self._is_invited(game)
            state = f"Offers you {_kind_of(game)}. Type {number} to answer." if is_invited else headline(game)
            self._screen.say(f"{number:>3}. {players}: {state}", "bold" if is_invited or game["my_turn"] else "")
        if not games:
            self._screen.say(if_none)

    def _open(self, number: str) -> Game | None:
        if len(number) > 6 or not 1 <= int(number) <= len(self._listed):
            raise NotUnderstood("The last list has no such number. Type games or lobby for a new one.")
        return self._sit_down(self._listed[int(number) - 1])

    def _join_invited(self, invite: str) -> Game | None:
        return self._sit_down(self._client.find_invite(invite), invite=invite)

    def _sit_down(self, game: Game, **seat: Any) -> Game | None:
        if self._is_invited(game):
            return self._answer(game)
        return game if game["my_seats"] else self._client.join(game["id"], entropy=secrets.token_hex(8), **seat)

    def _is_invited(self, game: Game) -> bool:
        return game["status"] == "waiting" and any(player["invited"] == self._me for player in game["players"])

    def _answer(self, offer: Game) -> Game | None:
        others = ", ".join(name_of(player) for player in offer["players"] if player["kind"] == "human")
        self._screen.say(f"You are invited to {_kind_of(offer)} with {others}.", "bold")
        if clock := offer.get("clock"):
            then = "you lose the game" if clock["on_timeout"] == "resign" else "a bot plays that turn"
            self._screen.say(f"A turn may take {timedelta(seconds=clock['seconds_per_turn'])}. After that, {then}.")
        answer = ""
        while answer not in ("y", "yes", "n", "no", "l", "later"):
            answer = self._screen.ask("Play? later, yes or no").lower() or "later"
        if not any(game["id"] == offer["id"] for game in self._client.my_games("waiting")):
            raise NotUnderstood("The offer has been withdrawn meanwhile.")
        if answer in ("y", "yes"):
            return self._client.join(offer["id"], entropy=secrets.token_hex(8))
        if answer in ("n", "no"):
            self._client.decline(offer["id"])
        self._screen.say("You have declined." if answer in ("n", "no") else "The offer stays among your games.")
        return None

    def _rematch(self) -> Game:
        previous = self._just_played or next(filter(_was_played, self._client.my_games("finished,aborted")), None)
        if previous is None:
            raise NotUnderstood("You have not finished a game yet.")
        return self._client.rematch(previous["id"], entropy=secrets.token_hex(8))

    def _create(self, others: list[dict[str, str]], **setup: Any) -> Game:
        return self._client.create_game(seats=[{"kind": "me", "entropy": secrets.token_hex(8)}, *others], **setup)


def _is_rated(words: list[str]) -> bool:
    return bool([complete(word, ["rated"]) for word in words])


def _kind_of(offer: Game) -> str:
    return f"a {'rated ' if offer.get('rated') else ''}{'rematch' if offer['rematch_of'] else 'game'}"


def _was_played(game: Game) -> bool:
    return game["status"] in ("finished", "aborted") and game["starter"] is not None and bool(game["my_seats"])
