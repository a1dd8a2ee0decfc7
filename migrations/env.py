"""Alembic's entry point, both for the `alembic` command and for the migration at the server's start."""

import logging
from typing import Any

from alembic import context
from alembic.operations.ops import MigrationScript
from alembic.util import CommandError
from sqlalchemy import Connection

from mucki.base.db import migrate
from mucki.base.db.connect import parse_url
from mucki.base.db.schema import metadata
from mucki.base.errors import OperatorError
from mucki.base.settings import load_settings


def number_next_revision(_context: Any, _revision: Any, scripts: list[MigrationScript]) -> None:
    """Revisions are numbered 0001, 0002 and so on, as mucki compares them by their names."""
    scripts[0].rev_id = f"{int(context.script.get_current_head() or 0) + 1:04}"


def run_migrations(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        transactional_ddl=True,
        process_revision_directives=number_next_revision,
    )
    context.run_migrations()


def run_command(command: str) -> None:
    """Runs a command of `alembic` on the database in MUCKI_DATABASE_URL."""
    import mucki.app  # noqa: F401  # It imports every feature's tables into `metadata`.

    if command == "downgrade":
        raise CommandError(
            "mucki has no downgrades, as they would lose data. To go back to an older release, restore a backup that "
            "it made, with `mucki db restore --exact FILE`. See docs/backups.md."
        )
    if context.is_offline_mode():
        raise CommandError("The migrations convert stored rows, so they need a connection. Leave out --sql.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("alembic.runtime.migration").setLevel(logging.INFO)
    try:
        url = parse_url(load_settings().database_url)
        connect = migrate.transaction if command in ("upgrade", "stamp") else migrate.read_only_connection
        with connect(url) as connection:
            run_migrations(connection)
    except OperatorError as error:
        raise CommandError(str(error)) from None


if "connection" in context.config.attributes:
    run_migrations(context.config.attributes["connection"])
else:
    options = context.config.cmd_opts
    run_command(options.cmd[0].__name__ if options else "upgrade")
