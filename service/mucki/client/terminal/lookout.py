"""Follows the feed in a thread, to tell a player who sits at a prompt what has happened meanwhile."""

import threading
from contextlib import suppress
from typing import Final

from mucki.client import Client, ClientError, FeedItem
from mucki.client.terminal.screen import Screen

_NEWS: Final = ("timeout", "resigned", "ended")


class Lookout:
    def __init__(self, client: Client, screen: Screen) -> None:
        self._client, self._screen = client, screen
        # The id and the version of the game that the player is looking at.
        self.shown: tuple[str, int] | None = None
        seq = client.request("GET", "/v1/me/games", query={"limit": 1})["feed_seq"]
        threading.Thread(target=self._follow, args=[seq], daemon=True).start()

    def _follow(self, seq: int) -> None:
        # The next command meets a lasting fault too. RuntimeError: the client was closed meanwhile.
        with suppress(ClientError, RuntimeError, OSError):
            for item in self._client.feed(seq):
                if notice := self._notice_of(item):
                    self._screen.interject(notice)

    def _notice_of(self, item: FeedItem) -> str | None:
        if item["type"] == "invitation":
            return f"{item['text']} Type {'menu' if self.shown else 'games'} to see it."
        shown = self.shown
        if not shown or item.get("game") != shown[0]:
            return None
        if item["type"] == "restored" or (item["type"] in _NEWS and item["game_version"] > shown[1]):
            return f"{item['text']} Press Enter to see."
        return None
