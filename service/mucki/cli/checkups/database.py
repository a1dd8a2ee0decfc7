import os
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import URL, inspect, select

from mucki.app import open_context
from mucki.base import loop
from mucki.base.context import Context
from mucki.base.db import backups, migrate, restoring
from mucki.base.db.connect import CorruptDatabase, describe, direct_connection, is_sqlite, parse_listen_url, parse_url
from mucki.base.db.failures import StatementFailed
from mucki.base.db.listening import CANNOT_LISTEN
from mucki.base.db.postgresql import CONNECTIONS, Postgresql
from mucki.base.db.schema import last_backup
from mucki.base.errors import OperatorError, Outage
from mucki.base.outbound.addresses import is_loopback
from mucki.base.settings import Settings
from mucki.cli.checkups.disk import nearest_that_exists
from mucki.cli.checkups.findings import BROKEN, OK, WARNING, Finding
from mucki.features.accounts.tables import accounts
from mucki.features.clocks import outages
from mucki.features.operating import figures, service
from mucki.match.times import DAY, HOUR, SECOND

_LATE_SECONDS = 120
_RECENT, _OLD_BACKUP = 30 * SECOND, 2 * DAY
_RESTORE = "Stop the server, and go back to a backup with `mucki db restore`."
_MAKE_WRITABLE = "It must be writable by this user, with room, and not locked by another program."
_RUN_AS_OWNER = "Run this as the server's user. If you do, give that user the file and its folder."


def check(settings: Settings) -> Iterator[Finding]:
    try:
        url = parse_url(settings.database_url)
        listen_url = parse_listen_url(settings.listen_database_url)
    except OperatorError as error:
        yield Finding(BROKEN, "Its URL cannot be used.", str(error))
        return
    advice = _MAKE_WRITABLE if is_sqlite(url) else "Check that PostgreSQL runs, and all parts of MUCKI_DATABASE_URL."
    try:
        if is_sqlite(url):
            yield from (faults := list(_of_the_file(Path(describe(url)))))
            if any(fault.level == BROKEN for fault in faults):
                return
        else:
            for each in filter(None, (url, listen_url)):
                yield from _of_the_connection(each)
            yield from _of_the_encoding(url)
        yield from _of_the_content(url, settings)
    except migrate.NewerSchema as error:
        yield Finding(BROKEN, str(error))
    except CorruptDatabase as error:
        yield Finding(BROKEN, str(error), _RESTORE)
    except (OperatorError, StatementFailed) as error:
        yield Finding(BROKEN, str(error), advice)


def _of_the_file(path: Path) -> Iterator[Finding]:
    folder, exists = nearest_that_exists(path.parent), os.path.exists(path)
    if exists and not path.is_file():
        yield Finding(BROKEN, f"{path} is no file.", "Name a file in MUCKI_DATABASE_URL.")
    elif not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        yield Finding(BROKEN, f"{folder} is no folder that this user can write to.", _RUN_AS_OWNER)
    elif exists and not os.access(path, os.R_OK | os.W_OK):
        yield Finding(BROKEN, f"This user cannot write to {path}.", _RUN_AS_OWNER)
    elif exists and os.name == "posix" and path.stat().st_mode & 0o004:
        yield Finding(WARNING, f"Every user may read {path}, with its names and dice.", "Set its mode to 600.")


def _of_the_connection(url: URL) -> Iterator[Finding]:
    """By default libpq checks no certificate, so anybody on the way could pose as the database."""
    hosts = url.normalized_query.get("host", [url.host or os.environ.get("PGHOST", "")])
    is_remote = not all(_is_local(host) for listed in hosts for host in listed.split(","))
    mode = url.query.get("sslmode", os.environ.get("PGSSLMODE"))
    if is_remote and mode not in ("verify-full", "verify-ca") and url.query.get("sslrootcert") != "system":
        text = f"The connection to {describe(url)} is not verified, so others on the way could read or change it."
        yield Finding(WARNING, text, "Add ?sslmode=verify-full to the URL, and sslrootcert=FILE for its authority.")


def _is_local(host: str) -> bool:
    """No host, or one that begins with / or @, means a Unix socket."""
    return not host or host.startswith(("/", "@")) or is_loopback(host)


def _of_the_encoding(url: URL) -> Iterator[Finding]:
    """SQL_ASCII stores any bytes as they come."""
    if (encoding := _ask(url, "SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
        advice = "Make a database with `createdb -E UTF8 -T template0`, and move to it with `mucki db copy`."
        yield Finding(BROKEN, f"Its encoding is {encoding}, which cannot store many players' names.", advice)


def _of_the_content(url: URL, settings: Settings) -> Iterator[Finding]:
    if not _has_schema(url):
        advice = "`mucki serve` makes it. If you expected games there, check MUCKI_DATABASE_URL."
        yield Finding(WARNING, f"There is no mucki database at {describe(url)} yet.", advice)
    elif not migrate.is_current(url):
        advice = "Take a backup. `mucki serve` then migrates it, as does `mucki db upgrade`."
        yield Finding(WARNING, f"{describe(url)} is from an older release.", advice)
    elif is_sqlite(url) and (fault := backups.fault_of(url)):
        yield Finding(BROKEN, f"{describe(url)} {fault}.", _RESTORE)
    else:
        with open_context(settings) as ctx:
            yield from _in_use(ctx)


def _has_schema(url: URL) -> bool:
    if is_sqlite(url) and not os.path.exists(describe(url)):
        return False
    with direct_connection(url) as connection:
        return inspect(connection).has_table("alembic_version")


def _in_use(ctx: Context) -> Iterator[Finding]:
    try:
        service.check_ready(ctx)
        late, set_aside = figures.seconds_late(ctx), sum(figures.set_aside(ctx).values())
    except (Outage, StatementFailed) as error:
        yield Finding(BROKEN, f"{ctx.database.location} cannot be written: {error}.", _MAKE_WRITABLE)
        return
    yield Finding(OK, f"{ctx.database.location} has this release's schema, and can be written.")
    if (failed_at := outages.last_failed_write(ctx.db)) and failed_at > ctx.now() - _RECENT:
        text = "A server's writes have just been failing, so the clocks stand still."
        yield Finding(BROKEN, text, "The server's log says why. Look at the database's disk first.")
    yield from _of_the_backups(ctx)
    if set_aside:
        advice = "`mucki jobs list` says why. Mend that, and run `mucki jobs retry`."
        yield Finding(WARNING, f"Jobs that kept failing are set aside ({set_aside}), so games may stand still.", advice)
    if late[kind := max(late, key=late.__getitem__)] > _LATE_SECONDS:
        advice = "Start `mucki serve`, or `mucki worker` if MUCKI_RUN_WORKER is off. If one runs, read its log."
        yield Finding(WARNING, f"A {kind} job is {late[kind] / 60:.0f} minutes late.", advice)
    if isinstance(ctx.database.backend, Postgresql):
        yield from _of_postgresql(ctx, ctx.database.backend)


def _of_the_backups(ctx: Context) -> Iterator[Finding]:
    taken_at, advice = (
        ctx.db.scalar(select(last_backup)),
        "Run `mucki db backup` every night. docs/deploying.md has a timer.",
    )
    if taken_at is None:
        if ctx.db.scalar(select(accounts.c.id).limit(1)):
            yield Finding(WARNING, "No backup by `mucki db backup` is on record.", advice)
    elif (age := max(ctx.now() - taken_at, 0)) > _OLD_BACKUP:
        yield Finding(WARNING, f"The last backup is {age // DAY} days old.", advice)
    else:
        yield Finding(OK, f"The last backup is {age / HOUR:.1f} hours old.")
    if leftovers := restoring.set_aside(ctx.database.url):
        text = f"A restore has set aside {', '.join(leftovers)}, from which nothing is ever erased."
        yield Finding(WARNING, text, "Delete that once all is well.")


def _of_postgresql(ctx: Context, backend: Postgresql) -> Iterator[Finding]:
    url = ctx.database.url
    if _ask(url, "SHOW fsync") == "off":
        yield Finding(WARNING, "PostgreSQL does not sync, so a power cut can ruin it.", "Set fsync = on there.")
    most, needed = int(_ask(url, "SHOW max_connections")), ctx.settings.processes * CONNECTIONS
    try:
        if most < needed and not loop.call(backend.is_behind_pooler):
            advice = "Raise max_connections, lower MUCKI_PROCESSES, or connect through a pooler."
            yield Finding(WARNING, f"PostgreSQL allows {most} connections, and this server may open {needed}.", advice)
        if not loop.call(backend.listener.is_possible):
            yield Finding(WARNING, *CANNOT_LISTEN)
    except (Outage, StatementFailed) as error:
        yield Finding(BROKEN, f"It cannot listen for wake-ups: {error}.", "Check MUCKI_LISTEN_DATABASE_URL.")


def _ask(url: URL, question: str) -> str:
    with direct_connection(url) as connection:
        return str(connection.exec_driver_sql(question).scalar())
