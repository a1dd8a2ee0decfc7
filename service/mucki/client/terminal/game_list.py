"""The menu's numbered lists of games, and choosing one by its number."""

from collections.abc import Iterable
from itertools import islice

from mucki.client import Client, Game
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal.drawing import name_of
from mucki.client.terminal.headline import headline
from mucki.client.terminal.notes import clock_notes, request
from mucki.client.terminal.screen import Screen, plain
from mucki.client.terminal.times import duration, local_time
from mucki.notation import NotUnderstood

_LONGEST_LOBBY, _LONGEST_HISTORY = 50, 20


class GameList:
    def __init__(self, client: Client, screen: Screen, me: str) -> None:
        self._client, self._screen, self._me = client, screen, me
        self._listed: list[Game] = []

    def list_mine(self) -> None:
        self._list(self._client.my_games("waiting,active"), "You have no game going.")

    def list_finished(self) -> None:
        games = filter(was_played, self._client.my_games("finished,aborted"))
        self._list(games, "You have not finished a game yet.", _LONGEST_HISTORY)

    def list_lobby(self) -> None:
        self._list(self._client.public_games(), "Nobody waits in the lobby.", _LONGEST_LOBBY)

    def chosen(self, number: str) -> Game:
        if len(number) > 6 or not 1 <= int(number) <= len(self._listed):
            raise NotUnderstood("The last list has no such number. Type games or lobby for a new one.")
        return self._listed[int(number) - 1]

    def _list(self, games: Iterable[Game], if_none: str, most: int | None = None) -> None:
        found = list(islice(games, most and most + 1))
        self._listed = found[:most]
        for number, game in enumerate(self._listed, 1):
            players = ", ".join("you" if each["invited"] == self._me else name_of(each) for each in game["players"])
            needs_me = is_invited(game, self._me) or game["my_turn"] or awaits_my_answer(game)
            line = plain(f"{number:>3}. {players}: {self._state(game, number)}")
            self._screen.say_unbroken(line, "bold" if needs_me else "", indent=5)
        if not found:
            self._screen.say(if_none)
        elif len(found) > len(self._listed):
            self._screen.say(f"These are only the newest {most}.")

    def _state(self, game: Game, number: int) -> str:
        if is_invited(game, self._me):
            return f"Offers you {kind_of(game)}. Type {number} to answer."
        if was_played(game):
            return f"{game['text']} ({local_time(game['updated_at'])})"
        facts = [headline(game), *(note.text for note in clock_notes(game))]
        if game["status"] == "waiting" and game["clock"]:
            facts.insert(0, f"{duration(game['clock']['seconds_per_turn'])} a turn.")
        if game["proposal"]:
            facts.append(request(game, game["proposal"]))
        if awaits_my_answer(game):
            facts.append(f"Type {number} to answer.")
        return " ".join(facts)


def is_invited(game: Game, account: str) -> bool:
    return game["status"] == "waiting" and any(player["invited"] == account for player in game["players"])


def kind_of(offer: Game) -> str:
    return f"a {'rated ' if offer.get('rated') else ''}{'rematch' if offer['rematch_of'] else 'game'}"


def was_played(game: Game) -> bool:
    return game["status"] in ("finished", "aborted") and game["starter"] is not None and bool(game["my_seats"])
