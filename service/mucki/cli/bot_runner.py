"""Plays a bot account's games. All that it needs is on the server, so either side may be restarted at any time."""

import logging
import math
import queue
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from mucki import engine
from mucki.bots.loading import BotError
from mucki.cli.bot_thinking import Thinker
from mucki.client import Action, ApiError, Client, Game
from mucki.client.calls import awaits_my_answer
from mucki.match.model import Match
from mucki.match.replay import replay

logger = logging.getLogger(__name__)

# The feed only hastens this look at all its games, which also mends whatever a fault of the server's has left undone.
_LOOK_EVERY_SECONDS = 30


class Runner:
    def __init__(self, client: Client, function: str, jobs: int, seconds: float) -> None:
        client.patience = math.inf
        client.on_retry = lambda error: logger.warning("Waiting for the server: %s", error)
        self._client, self._thinker = client, Thinker(function, jobs, seconds)
        # The ids of the games to attend to.
        self._due = queue.SimpleQueue[str]()
        self._in_hand: set[str] = set()
        self._due_again: set[str] = set()
        self._changing = threading.Lock()
        self._threads = 2 * jobs + 2

    def run(self) -> None:
        """Until it is interrupted, or its token is refused."""
        failure = queue.SimpleQueue[Exception]()

        def in_thread(work: Callable[[], None]) -> None:
            try:
                work()
            except Exception as error:  # Or it would stay online, and never move again.
                failure.put(error)

        seq = self._client.feed_seq()
        for work in (lambda: self._follow(seq), *[self._work] * self._threads):
            threading.Thread(target=in_thread, args=[work], daemon=True).start()
        try:
            while True:
                _unless_passing(self._look_at_all)
                with suppress(queue.Empty):
                    raise failure.get(timeout=_LOOK_EVERY_SECONDS)
        finally:
            self._thinker.stop()

    def _follow(self, seq: int) -> None:
        for item in self._client.feed(seq):
            if item["type"] in ("invitation", "your_turn", "show_up", "proposal"):
                self._attend_to(item["game"])

    def _look_at_all(self) -> None:
        due = [game for game in self._client.my_games("active") if game["my_turn"] or awaits_my_answer(game)]
        for game in (*due, *self._client.invitations()):
            self._attend_to(game["id"])

    def _attend_to(self, game_id: str) -> None:
        """No two threads have one game, and news that comes meanwhile is not lost."""
        with self._changing:
            if game_id in self._in_hand:
                self._due_again.add(game_id)
            else:
                self._in_hand.add(game_id)
                self._due.put(game_id)

    def _work(self) -> None:
        while True:
            game_id = self._due.get()
            _unless_passing(self._play, game_id)
            with self._changing:
                if game_id in self._due_again:
                    self._due_again.remove(game_id)
                    self._due.put(game_id)
                else:
                    self._in_hand.remove(game_id)

    def _play(self, game_id: str) -> None:
        """Accepts its invitation, answers a proposal, and plays its turn."""
        game, match = self._client.game(game_id), None
        if game["status"] == "waiting" and not game["my_seats"]:
            game = self._client.join(game_id, entropy=secrets.token_hex(8))
            logger.info("Joined game %s", game_id)
        while (game := self._answer_proposal(game))["my_turn"]:
            events = self._client.events(game_id, match.version if match else 0)
            is_restored = match and events and events[0]["seq"] <= match.version  # From a backup of the server.
            if is_restored or (match and any(event["type"] == "taken_back" for event in events)):
                match, events = None, self._client.events(game_id)
            match = replay(map(dict, events), match)
            if match.seat_on_turn not in game["my_seats"]:
                return
            game = self._move(game_id, match)

    def _answer_proposal(self, game: Game) -> Game:
        """Accepts all but those with which a player could dodge a loss. Gives the game after the answer."""
        if not (awaits_my_answer(game) and (proposal := game["proposal"])):
            return game
        is_a_dodge = proposal["type"] == "abort" or (proposal["type"] == "pause" and game["rated"])
        answer = self._client.decline_proposal if is_a_dodge else self._client.accept_proposal
        try:
            return answer(game["id"], proposal["id"])
        except ApiError as error:
            if error.code not in ("proposal_ended", "not_found"):
                raise
            return self._client.game(game["id"])  # It has just ended, and the bot may still be on turn.

    def _move(self, game_id: str, match: Match) -> Game:
        try:
            actions = self._thinker.think(match.position)
        except BotError as error:
            logger.error("Resigning game %s: %s\n%s", game_id, error, "".join(getattr(error, "__notes__", ())))
            actions = [engine.RESIGN]
        chosen = [cast(Action, action.to_json()) for action in actions]
        return self._client.act(game_id, *chosen, version=match.version)["game"]


def _unless_passing(work: Callable[..., None], *arguments: str) -> None:
    """A game may move on, or be withdrawn, at any moment. Only a refused token is the end."""
    try:
        work(*arguments)
    except ApiError as error:
        if error.status == 401:
            raise
        logger.warning("The server refused a call: %s", error)
