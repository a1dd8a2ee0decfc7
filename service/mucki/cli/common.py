"""What the operator's commands share."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.connection import wait
from typing import TYPE_CHECKING

import click

from mucki.base.errors import OperatorError, Outage
from mucki.base.settings import load_settings

if TYPE_CHECKING:
    from sqlalchemy import URL

    from mucki.base.context import Context

HANG_UP = [signal.SIGHUP] if hasattr(signal, "SIGHUP") else []

database_option = click.option(
    "--database", "database_url", metavar="URL", help="[MUCKI_DATABASE_URL; default: a SQLite file]"
)


class StopSignal:
    """From its making on, SIGTERM, Ctrl-C and a closed terminal (except under nohup) end only `wait`."""

    def __init__(self) -> None:
        self._signalled, self._sender = socket.socketpair()
        self._sender.setblocking(False)
        signal.set_wakeup_fd(self._sender.fileno())
        hang_up = [number for number in HANG_UP if signal.getsignal(number) != signal.SIG_IGN]
        for number in (signal.SIGINT, signal.SIGTERM, *hang_up):
            signal.signal(number, lambda *_: None)

    def wait(self, *sentinels: int) -> bool:
        """False if one of those processes ended first."""
        return self._signalled in wait([self._signalled, *sentinels])


def database_at(database_url: str | None) -> "URL":
    from mucki.base.db.connect import parse_url

    return parse_url(load_settings(database_url=database_url).database_url)


@contextmanager
def opened(database_url: str | None, *, any_schema: bool = False) -> Iterator["Context"]:
    """The database must exist and, unless `any_schema`, have this release's schema."""
    from mucki.app import open_context
    from mucki.base.db.connect import unusable
    from mucki.base.db.failures import StatementFailed, UnsupportedText
    from mucki.base.db.migrate import require_current
    from mucki.base.http.problems import Problem

    with open_context(replace(load_settings(database_url=database_url), serves=False)) as ctx:
        if not any_schema:
            require_current(ctx.database.url)
        try:
            yield ctx
        except (Outage, StatementFailed, UnsupportedText) as error:
            raise unusable(ctx.database.url, error) from None
        except Problem as problem:
            raise OperatorError(problem.detail) from None


def read_name(typed: str, where: str = "The name") -> str:
    from marshmallow import ValidationError

    from mucki.base.http.fields import Name

    try:
        return str(Name().deserialize(typed))
    except ValidationError as error:
        raise OperatorError(f"{where}: {error.messages[0]}") from None
