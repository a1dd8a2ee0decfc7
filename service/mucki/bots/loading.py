"""Loads a bot by its name: one of the levels, or a programmer's own function."""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from traceback import TracebackException

from mucki.bots.levels import LEVELS, plan
from mucki.engine import RESIGN, Action, IllegalAction, State, check

Bot = Callable[[State], Sequence[Action]]


class BotError(Exception):
    """A bot that cannot be loaded, or that failed. The message is one line, and a note has the bot's traceback."""


def load_bot(name: str, rng: Random, effort: float = 1.0) -> Bot:
    if name in LEVELS:
        return lambda state: plan(state, name, rng, effort).actions
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise BotError(f"There is no bot {name!r}. Give {', '.join(LEVELS)} or module:function.")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        function = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise _failure(f"Cannot load {name}", error) from None
    if not callable(function):
        raise BotError(f"Cannot load {name}: it is not a function.")
    return partial(_ask, name, function)


def _ask(name: str, function: Callable[[State], object], state: State) -> list[Action]:
    try:
        action = function(state)
    except (Exception, SystemExit) as error:
        raise _failure(f"{name} failed in turn {state.turn}", error) from None
    if not isinstance(action, Action):
        raise BotError(f"{name} must return a mucki.engine.Action, not {type(action).__name__}.")
    if action.type == "resign" and action not in (RESIGN, RESIGN._replace(seat=state.seat)):
        raise BotError(f"{name} may resign only for itself.")
    try:
        check(state, action)
    except (IllegalAction, TypeError) as error:
        raise BotError(f"{name} chose an illegal action in turn {state.turn}, {action.to_json()}: {error}") from None
    return [action]


def _failure(what: str, error: BaseException) -> BotError:
    """The traceback is made text here, as it could not leave the process that plays the game."""
    failure, report = BotError(f"{what}: {_one_line(error)}"), TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not _is_ours(frame.filename)]
    if report.stack or isinstance(error, SyntaxError):
        failure.add_note("".join(report.format()))
    return failure


def _is_ours(file: str) -> bool:
    return file in (__file__, importlib.__file__) or file.startswith("<frozen importlib")


def _one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
