"""Clients that play flat out, repeat whatever got no answer, and remember all that they were answered."""

import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.callers import Caller
from tests.support.playing import HOT_SEAT
from tests.support.servers import eventually, mucki

CLIENTS = 16
# Short games, so that creating and ending one are interrupted too.
NEW_GAME = {"seats": HOT_SEAT, "options": {"max_turns": 10}}


def moves_among(events):
    return [event for event in events if event["type"] == "action"]


def assert_sound(database_url, games):
    run = mucki("db", "check", database_url=database_url)
    assert (run.returncode, run.stdout) == (0, f"Checked {games} games: all are sound.\n"), run.stderr


class Client:
    def __init__(self, server, name):
        self.http = httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False)
        self.caller = Caller(self.http, server.sign_up(name).account)
        self.answered = {}  # By game id, the events of its moves.
        self.moves = self.unanswered = self.unavailable = self.replayed = 0

    def play(self, finish, abandon):
        with self.http:
            game = None
            while not finish.is_set():
                if game is None or game["status"] != "active":
                    game = self.insist("/v1/games", NEW_GAME, abandon)
                    self.answered[game["id"]] = []
                    continue
                action = {**random.choice(game["legal_actions"]), "version": game["version"]}
                answer = self.insist(f"/v1/games/{game['id']}/actions", action, abandon)
                game = answer["game"]
                (move,) = moves_among(answer["events"])
                assert move["action"].items() <= action.items()
                self.answered[game["id"]].append(move)
                self.moves += 1

    def insist(self, path, body, abandon):
        key = uuid.uuid4().hex
        while not abandon.is_set():
            try:
                response = self.caller.request("POST", path, body, key=key, params={"include": "legal_actions"})
            except httpx.TransportError:
                self.unanswered += 1
            else:
                if response.status_code != 503:
                    assert response.is_success, response.text
                    self.replayed += response.headers.get("Idempotent-Replayed") == "true"
                    return response.json()
                assert response.json()["code"] == "unavailable"
                assert int(response.headers["Retry-After"]) > 0
                self.unavailable += 1
            time.sleep(0.1)
        raise AssertionError(f"POST {path} was never answered")


class Load:
    """Plays for as long as its `with` block lasts, and then until every open request has its answer."""

    def __init__(self, server):
        self.clients = [Client(server, f"Client {number}") for number in range(CLIENTS)]
        self.finish, self.abandon = threading.Event(), threading.Event()
        self.pool = ThreadPoolExecutor(CLIENTS)

    def __enter__(self):
        self.runs = [self.pool.submit(client.play, self.finish, self.abandon) for client in self.clients]
        return self

    def __exit__(self, failure, *_):
        self.finish.set()
        try:
            if not failure:
                self.wait_until(lambda: all(run.done() for run in self.runs), "a request was never answered")
                self.raise_failures()
        finally:
            self.abandon.set()
            self.pool.shutdown()

    def raise_failures(self):
        for run in self.runs:
            if run.done():
                run.result()

    def wait_until(self, condition, message):
        eventually(lambda: self.raise_failures() or condition(), 90, message)

    def wait_for_each(self, figure, more):
        """Until that figure of every client has grown by `more`."""
        goals = [(client, getattr(client, figure) + more) for client in self.clients]
        self.wait_until(lambda: all(getattr(c, figure) >= goal for c, goal in goals), f"a client got no more {figure}")

    def total(self, figure):
        return sum(getattr(client, figure) for client in self.clients)

    def answered(self):
        """A copy, which may be taken during play."""
        return {game: moves[:] for client in self.clients for game, moves in client.answered.copy().items()}

    def stored(self, server):
        """What `server` has of these clients, in the shape of `answered`."""
        callers = [client.caller.at(server) for client in self.clients]
        return {game["id"]: moves_among(c.events(game)) for c in callers for game in c.every("/v1/me/games")}

    def assert_stored_exactly_once(self, server, database_url, other_games=0):
        answered = self.answered()
        assert self.stored(server) == answered
        assert_sound(database_url, len(answered) + other_games)

    def __str__(self):
        return (
            f"{self.total('moves')} moves answered in {len(self.answered())} games; "
            f"retries: {self.total('unanswered')} after no answer, {self.total('unavailable')} after a 503, "
            f"{self.total('replayed')} replayed"
        )
