"""Follows the feed in a thread, to tell a player who sits at a prompt what has happened meanwhile."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from mucki.client import ApiError, Client, ClientError, FeedItem
from mucki.client.calls import awaits_my_answer
from mucki.client.terminal.notes import outcome, request
from mucki.client.terminal.screen import Screen

_EVENTS: Final = ("timeout", "resigned", "ended")
# These change a game's notes, and come with no event.
_NOTES: Final = ("proposal", "proposal_ended", "pause_ended", "reaction", "vacation", "deadline_moved", "changed")


class OpenGame(NamedTuple):
    """The game that the player is looking at."""

    id: str
    version: int
    # Called in the lookout's thread.
    on_new_notes: Callable[[], None]


class Lookout:
    def __init__(self, client: Client, screen: Screen) -> None:
        self._client, self._screen = client, screen
        self._open: OpenGame | None = None
        # Set when the feed has an item about the open game. Clear it before reading the game.
        self.has_news = threading.Event()
        self._seq = client.feed_seq()
        self._thread = self._started_thread()

    def attend_to(self, game: OpenGame | None) -> None:
        """Also follows the feed again, if a long outage has ended the thread."""
        self._open = game
        if game and not self._thread.is_alive():
            self._thread = self._started_thread()

    def _started_thread(self) -> threading.Thread:
        thread = threading.Thread(target=self._follow, daemon=True)
        thread.start()
        return thread

    def _follow(self) -> None:
        # The next command meets a lasting fault too. RuntimeError: the client was closed meanwhile.
        with suppress(ClientError, RuntimeError, OSError):
            for item in self._client.feed(self._seq):
                self._seq, game = item["seq"], self._open
                with suppress(ApiError):  # Such as for a game that is gone.
                    if game and item.get("game") == game.id:
                        self._tell_of_open_game(item, game)
                    elif self._screen.can_interject:
                        self._tell_of_another_game(item, f"Type {'menu' if game else 'games'} to see it.")

    def _tell_of_open_game(self, item: FeedItem, game: OpenGame) -> None:
        self.has_news.set()
        if item["type"] in _NOTES:
            game.on_new_notes()
        elif item["type"] == "restored" or (item["type"] in _EVENTS and item["game_version"] > game.version):
            self._screen.interject(f"{item['text']} Press Enter to see.")

    def _tell_of_another_game(self, item: FeedItem, advice: str) -> None:
        if item["type"] == "invitation":
            self._screen.interject(f"{item['text']} {advice}")
        elif item["type"] == "proposal":
            game = self._client.game(item["game"])
            if game["proposal"] and awaits_my_answer(game):
                self._screen.interject(f"In one of your games: {request(game, game['proposal'])} {advice}")
        elif item["type"] == "proposal_ended":
            game = self._client.game(item["game"])
            if item["proposal"]["ended_by"] not in game["my_seats"]:
                self._screen.interject(f"In one of your games: {outcome(game, item['proposal'])}")
