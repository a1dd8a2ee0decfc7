"""What the operator's commands share."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from mucki.config import load_settings
from mucki.problems import OperatorError

if TYPE_CHECKING:
    from mucki.usecases.services import Services

database_option = click.option(
    "--database", "database_url", metavar="URL", help="[MUCKI_DATABASE_URL; default: a SQLite file]"
)


def log_to_stderr() -> None:
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.getLogger("mucki").addHandler(handler)
    logging.getLogger("mucki").setLevel(logging.INFO)


@contextmanager
def opened(database_url: str | None, *, current: bool = True) -> Iterator["Services"]:
    """With `current`, the database must exist and have this release's schema."""
    from mucki.store.database import Store, Unavailable
    from mucki.store.migrate import require_current
    from mucki.usecases.services import Services

    settings = load_settings(database_url=database_url)
    store = Store(settings.database_url)
    try:
        if current:
            require_current(store)
        yield Services(settings, store)
    except Unavailable as error:
        raise OperatorError(f"Cannot use the database {store.location}: {error.cause}") from None
    finally:
        store.close()
