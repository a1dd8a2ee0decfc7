"""Asks a bot's function, in other processes, so that one which hangs or crashes costs only its game."""

import traceback
from contextlib import suppress
from functools import cache, partial
from random import Random

from mucki import engine
from mucki.base.processes import Processes, ProcessFailed, ProcessTimedOut
from mucki.bots.loading import Bot, BotError, load_bot


class Thinker:
    def __init__(self, function: str, jobs: int, seconds: float) -> None:
        self._function, self._seconds = function, seconds
        self._processes = Processes(jobs, niceness=0, prepare=partial(_load, function))

    def think(self, state: engine.State) -> list[engine.Action]:
        """Raises `BotError` if the function fails."""
        try:
            return self._processes.call(_ask, [self._function, state], self._seconds)
        except ProcessTimedOut:
            raise BotError(f"{self._function} took over {self._seconds:g} seconds in turn {state.turn}.") from None
        except ProcessFailed:
            raise BotError(f"{self._function} ended its process in turn {state.turn}.") from None

    def stop(self) -> None:
        self._processes.close()


def _load(function: str) -> None:
    with suppress(BotError):  # `_ask` reports it.
        _loaded(function)


@cache
def _loaded(function: str) -> Bot:
    return load_bot(function, Random())


def _ask(function: str, state: engine.State) -> list[engine.Action]:
    try:
        return [*_loaded(function)(state)]
    except BotError:
        raise
    except BaseException:
        raise BotError(f"{function} failed in turn {state.turn}.\n{traceback.format_exc()}") from None
