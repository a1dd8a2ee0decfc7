"""What the web game's open pages ask of the server: today, and at ee18c69, when they polled."""

import asyncio
import gzip
import random
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from benchmarks.common import Json
from benchmarks.crowd import IN_FULL, Crowd, Person

_WATCH_SECONDS = 240


class Table(NamedTuple):
    id: str
    people: list[Person]
    in_use: asyncio.Lock


class PollingPages:
    def __init__(self, crowd: Crowd) -> None:
        self._crowd = crowd

    async def follow_feed(self, person: Person) -> None:
        async def note(item: Json) -> None:
            person.note_news(item)

        seq = (await person.call("/v1/me/games?limit=1"))["feed_seq"]
        await self._follow(person, "/v1/me/stream?include=text&", seq, note)

    async def show_board(self, person: Person, game_id: str) -> None:
        version = (await self._look_at(person, game_id))["version"]
        await self._follow(person, f"/v1/games/{game_id}/stream?", version, lambda _: self._look_at(person, game_id))

    def keep_current(self, homes: Sequence[Person], boards: Sequence[Table]) -> None:
        def anybody_reads(path: str) -> Any:
            return lambda: random.choice(homes).call(path, timed_as="read")

        def a_board_is_read() -> Any:
            return (table := random.choice(boards)).people[0].call(f"/v1/games/{table.id}{IN_FULL}", timed_as="read")

        pages = len(homes) + len(boards)
        for per_second, deed in (
            (len(homes) / 15, anybody_reads("/v1/me/games?status=waiting,active")),
            (len(boards) / 30, a_board_is_read),
            *((pages / 60, anybody_reads(path)) for path in ("/web/build", "/v1/me/tournaments", "/v1/me/invitations")),
        ):
            self._crowd.begin(self._crowd.at_random(per_second, deed))

    async def move_at(self, table: Table) -> None:
        path, (mover, other) = f"/v1/games/{table.id}{IN_FULL}", table.people
        if not (game := await mover.call(path, timed_as="read"))["my_turn"]:
            mover, other = other, mover
            game = await mover.call(path, timed_as="read")
        other.called_at = time.perf_counter()
        await mover.move(game, "move")
        await self._look_at(mover, table.id)

    async def play_in(self, pupil: Person, tournament: str) -> None:
        self._crowd.begin(self.follow_feed(pupil))
        while True:
            await asyncio.sleep(random.uniform(1, 3))
            for game in (mine := (await pupil.call("/v1/me/games?my_turn=true", timed_as="read"))["items"]):
                await pupil.move(await self._look_at(pupil, game["id"]), "class")
            if not mine:
                await pupil.call(tournament, timed_as="read")

    async def wait_for_analysis(self, person: Person, path: str) -> None:
        while "turns" not in await person.call(path):
            await asyncio.sleep(1)

    async def _look_at(self, person: Person, game_id: str) -> Json:
        game: Json = await person.call(f"/v1/games/{game_id}{IN_FULL}", timed_as="read")
        await person.call(f"/v1/games/{game_id}/events?include=text&after={game['version'] - 1}", timed_as="read")
        return game

    async def _follow(self, person: Person, path: str, after: int, on_item: Callable[[Json], Awaitable[Any]]) -> None:
        async def take(item: Json) -> None:
            nonlocal after
            after = item["seq"]
            await on_item(item)

        while True:
            await person.read_stream(f"{path}after={after}", take)
            await asyncio.sleep(1)
            await person.call("/v1/me")


class StreamingPages:
    """As `web/js/core/stream.js`, `watching.js` and `waking.js` do it."""

    def __init__(self, crowd: Crowd) -> None:
        self._crowd = crowd
        self._is_on_turn: dict[Person, bool] = {}

    async def follow_feed(self, person: Person, on_item: Callable[[Json], Any] = lambda _: None) -> None:
        listed = await person.call("/v1/me/games?status=waiting,active")
        seq = listed["feed_seq"]
        for game in listed["items"]:
            self._is_on_turn[person] = game["my_turn"]
            on_item({"state": game})

        async def take(item: Json) -> None:
            nonlocal seq
            seq = item["seq"]
            person.note_news(item)
            on_item(item)

        await self._follow(person, lambda: f"/v1/me/stream?include=state,text&after={seq}", take)

    async def show_board(self, person: Person, game_id: str, shown: Json | None = None) -> None:
        """Keeps `shown` current."""
        path, game = f"/v1/games/{game_id}", {} if shown is None else shown
        game |= await person.call(f"{path}{IN_FULL}", timed_as="read")
        await person.call(f"{path}/events?include=text&limit=500", timed_as="read")

        async def take(event: Json) -> None:
            if "legal_actions" in event["state"] and event["seq"] >= game["version"]:
                game.update(event["state"])

        include = "include=state,legal_actions,text,updates"
        await self._follow(person, lambda: f"{path}/stream?{include}&after={game['version'] - 1}", take)

    def keep_current(self, homes: Sequence[Person], boards: Sequence[Table]) -> None:
        lists = "tournaments?limit=50", "games?status=finished,aborted&include=text&limit=6", "opponents?limit=3"
        pages = [(person, [f"/v1/me/{each}" for each in (*lists, "clubs?limit=3")]) for person in homes]
        pages += [(table.people[0], [f"/v1/games/{table.id}/shares?limit=500"]) for table in boards]

        async def open_all() -> None:
            for person, paths in pages:
                # The pages have been open for a while, so their long polls end at all times.
                self._crowd.begin(self._watch(person, paths, random.randint(1, _WATCH_SECONDS)))
                await asyncio.sleep(0.004)

        self._crowd.begin(open_all())

    async def move_at(self, table: Table) -> None:
        """The player on turn opens the game. The move's response has all that the page then shows."""
        mover, other = table.people if self._is_on_turn.get(table.people[0]) else table.people[::-1]
        if (game := await mover.call(f"/v1/games/{table.id}{IN_FULL}", timed_as="read"))["my_turn"]:
            other.called_at = time.perf_counter()
            game = await mover.move(game, "move")
        if not game["my_turn"]:
            self._is_on_turn |= {mover: False, other: True}

    async def play_in(self, pupil: Person, tournament: str) -> None:
        running: dict[str, bool] = {}

        def note(item: Json) -> None:
            if state := item.get("state"):
                running[state["id"]] = state["status"] == "active"

        self._crowd.begin(self.follow_feed(pupil, note))
        while True:
            if game_id := next((each for each, is_running in running.items() if is_running), None):
                game: Json = {}
                page = self._crowd.begin(self.show_board(pupil, game_id, game))
                while running[game_id]:
                    await asyncio.sleep(random.uniform(1, 3))
                    if game.get("my_turn"):
                        game |= await pupil.move(game, "class")
            else:
                paths = [tournament, f"{tournament}/standings?limit=500", f"{tournament}/pairings?limit=500"]
                page = self._crowd.begin(self._watch(pupil, paths))
                while not any(running.values()):
                    await asyncio.sleep(1)
            page.cancel()

    async def wait_for_analysis(self, person: Person, path: str) -> None:
        await self._watch(person, [path], until=lambda body: "turns" in body)

    async def _follow(self, person: Person, path: Callable[[], str], on_item: Callable[[Json], Awaitable[Any]]) -> None:
        failures = 0
        while True:
            retry = await person.read_stream(path(), on_item)
            failures = failures + 1 if retry is None else 0
            await asyncio.sleep(retry or _own_pause(failures))

    async def _watch(
        self,
        person: Person,
        paths: Sequence[str],
        first_wait: int = _WATCH_SECONDS,
        until: Callable[[Json], bool] = lambda _: False,
    ) -> None:
        tags: dict[str, str | None] = dict.fromkeys(paths)
        wait, failures = first_wait, 0
        while True:
            body = orjson.dumps({"resources": [{"path": path, "etag": tag} for path, tag in tags.items()]})
            changed, asked = None, 0
            with suppress(OSError):
                async with person.bare_request(f"POST /v1/watch?wait={wait}", body) as (head, reader):
                    text = await reader.read()
                asked = int(found[1]) if (found := re.search(rb"Retry-After: (\d+)", head)) else 0
                changed = orjson.loads(text if text.startswith(b"{") else gzip.decompress(text))["changed"]
            for change in changed or ():
                assert change["status"] < 300, change
                tags[change["path"]] = change["etag"]
                if until(change["body"]):
                    return
            failures = failures + 1 if changed is None else 0
            if changed:
                await asyncio.sleep(0.3)
            elif changed is None:
                await asyncio.sleep(_own_pause(failures))
            elif asked:  # The server is stopping, perhaps for an upgrade.
                self._crowd.begin(_check_build(person, 3 * asked))
                await asyncio.sleep(asked)
            else:
                wait = _WATCH_SECONDS


def _own_pause(failures: int) -> float:
    return min(1.5**failures, 8) * random.uniform(0.5, 1.5)


async def _check_build(person: Person, after_seconds: float) -> None:
    await asyncio.sleep(after_seconds)
    await person.call("/web/build")
