"""The mixed load: 10,000 players online, correspondence moves, a class's tournament and analyses."""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from benchmarks.crowd import IN_FULL, Crowd, Person
from benchmarks.pages import PollingPages, StreamingPages, Table

_ONLINE, _PUPILS = 10_000, 30
# The pages in view, of home and of a game, and the moves of a million games.
_HOMES = _BOARDS = 1000
_MOVES_A_SECOND = 46
_SECONDS_BETWEEN_ANALYSES = 10
STREAMS = _ONLINE + _PUPILS + _BOARDS
# On PostgreSQL, opening all the pages keeps the server busy for over half a minute.
_SECONDS_TO_ARRIVE = 45

Pages = PollingPages | StreamingPages


async def _some_at_a_time(deeds: Iterable[Awaitable[Any]]) -> list[Any]:
    free = asyncio.Semaphore(16)

    async def one(deed: Awaitable[Any]) -> Any:
        async with free:
            return await deed

    return await asyncio.gather(*map(one, deeds))


class Players:
    def __init__(self, crowd: Crowd, pages: Pages) -> None:
        self._crowd, self._pages = crowd, pages

    async def arrive(self) -> None:
        """With their pages, their moves, a class and its tournament."""
        crowd, pages = self._crowd, self._pages
        tables = await _some_at_a_time(self._table() for _ in range(_ONLINE // 2))
        for table in tables[:_BOARDS]:
            crowd.begin(pages.show_board(table.people[0], table.id))
            await asyncio.sleep(0.005)
        pages.keep_current([table.people[0] for table in tables[-_HOMES:]], tables[:_BOARDS])
        crowd.begin(crowd.at_random(_MOVES_A_SECOND, lambda: self._one_move(random.choice(tables))))
        crowd.begin(self._class())
        gc.freeze()  # Or the load's own pauses would be timed.
        await asyncio.sleep(_SECONDS_TO_ARRIVE)

    async def finished_games(self, count: int) -> list[Callable[[], Awaitable[None]]]:
        """For each, a function that asks for its analysis and waits for it."""

        async def finished_game() -> Callable[[], Awaitable[None]]:
            person, body = await Person(self._crowd).sign_in(), {"seats": [{"kind": "me"}] * 2}
            game = await person.call(f"/v1/games{IN_FULL}", body | {"options": {"max_turns": 25}})
            while game["status"] == "active":
                game = await person.move(game)
            return lambda: self._pages.wait_for_analysis(person, f"/v1/games/{game['id']}/analysis")

        return await _some_at_a_time(finished_game() for _ in range(count))

    async def analyse(self, analyses: list[Callable[[], Awaitable[None]]]) -> None:
        async def timed(analysis: Callable[[], Awaitable[None]]) -> None:
            began = time.perf_counter()
            await analysis()
            self._crowd.seconds["analysis"].append(time.perf_counter() - began)

        while analyses:
            self._crowd.begin(timed(analyses.pop()))
            await asyncio.sleep(_SECONDS_BETWEEN_ANALYSES)

    async def _table(self) -> Table:
        people = [await Person(self._crowd).sign_in() for _ in range(2)]
        game = await people[0].call("/v1/games", {"clock": {"seconds_per_turn": 86_400}})
        await people[1].call(f"/v1/games/{game['id']}/join", {"invite": game["invite"]})
        for person in people:
            self._crowd.begin(self._pages.follow_feed(person))
        return Table(game["id"], people, asyncio.Lock())

    async def _one_move(self, table: Table) -> None:
        async with table.in_use:
            await self._pages.move_at(table)

    async def _class(self) -> None:
        """Behind one address. Each child on turn moves every two seconds, and has the standings open between games."""
        address = next(self._crowd.addresses)
        teacher = await Person(self._crowd, address).sign_in()
        club = await teacher.call("/v1/clubs", {"name": "Class"})
        made = await teacher.call(f"/v1/clubs/{club['id']}/pupils", {"names": [f"Pupil {n}" for n in range(_PUPILS)]})
        terms = {"club": club["id"], "entrants": [each["id"] for each in made["items"]], "rounds": 15}
        path = f"/v1/tournaments/{(await teacher.call('/v1/tournaments', {'name': 'Cup', **terms}))['id']}"
        await teacher.call(f"{path}/start", {})
        for each in made["items"]:
            pupil = await Person(self._crowd, address).sign_in("/v1/sessions", {"recovery_code": each["recovery_code"]})
            self._crowd.begin(self._pages.play_in(pupil, path))
