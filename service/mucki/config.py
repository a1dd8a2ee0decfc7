"""The operator's settings. Each is a MUCKI_* variable, and some are also flags."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from platformdirs import user_data_path

from mucki.problems import OperatorError


def _default_database() -> str:
    return f"sqlite:///{user_data_path('mucki', appauthor=False) / 'mucki.db'}"


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database_url: str = field(default_factory=_default_database, repr=False)
    workers: int = 1
    rate_limits: bool = True


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and low <= int(text) <= high):
            raise ValueError(f"a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError(f"on or off, not {text!r}")
    return text.lower() in ("on", "true", "yes", "1")


_READERS: dict[str, Callable[[str], Any]] = {
    "host": str,
    "port": _whole(1, 65535),
    "database_url": str,
    "workers": _whole(1, 64),
    "rate_limits": _switch,
}


def load_settings(**flags: str | None) -> Settings:
    """A flag wins over its variable, and an empty variable counts as not set."""
    values = {}
    for name, read in _READERS.items():
        variable, flag = f"MUCKI_{name.upper()}", flags.get(name)
        if text := (os.environ.get(variable, "") if flag is None else flag).strip():
            try:
                values[name] = read(text)
            except ValueError as error:
                raise OperatorError(f"{variable if flag is None else '--' + name} must be {error}.") from None
    return Settings(**values)
