"""`mucki db restore`: what is changed in a backup before it goes into service, and what the operator is told."""

from contextlib import AbstractContextManager
from pathlib import Path

from sqlalchemy import URL

from mucki.base.context import Context, system_clock
from mucki.base.db import backups, migrate
from mucki.base.db.connect import describe, is_sqlite
from mucki.base.errors import OperatorError
from mucki.cli.common import opened
from mucki.features.accounts import decisions
from mucki.features.accounts.tables import accounts
from mucki.features.restoring import comparing
from mucki.features.restoring.carrying import Carried, carry_over, drop_one_time_codes
from mucki.features.restoring.service import note_restore

# The first schemas that have the table of restores, and the log of decisions.
_NOTES_RESTORES, _LOGS_DECISIONS = "0012", "0013"

_MAY_BE_BACK = (
    "Whatever was deleted, revoked or replaced after the backup may be back: accounts, pupils and clubs; old cards, "
    "recovery codes, tokens, invites and shares; old names and e-mail addresses; members who were removed. Newer cards "
    "and codes may not work, and newer blocks and suspensions may be gone. Ask the clubs' leaders and the players to "
    "check, and to do those things again."
)


def amend(copy: Path, target: URL, said: list[str], *, exact: bool) -> None:
    """Changes the copy of a backup that is about to replace the target. Adds to `said` what the operator must know."""
    revision = migrate.revision_of(backups.url_of(copy))
    if revision >= _NOTES_RESTORES:
        with _opened(copy) as ctx:
            ctx.write(note_restore)
    if exact:
        said += ["Nothing was carried over, as --exact was given.", _MAY_BE_BACK]
    else:
        try:
            said += _carry_over(copy, revision, target)
        except OperatorError as error:
            raise OperatorError(
                f"{str(error).rstrip('.')}. Nothing was changed. Put that right and try again, or add --exact to "
                "restore the backup without the later decisions."
            ) from None
    if migrate.revision_of(backups.url_of(copy)) < _NOTES_RESTORES:
        said.append(
            "It is from an older release, so the server cannot tell its players. Ask them to look at their games."
        )


def _carry_over(copy: Path, revision: str, target: URL) -> list[str]:
    drop_one_time_codes(backups.url_of(copy))
    try:
        replaced_url = _with_current_schema(target, copy.with_name("replaced.db"))
        replaced, replaced_until = comparing.read(replaced_url), comparing.time_of_newest_row(replaced_url)
    except OperatorError:
        if not (fault := _fault_of(target)):
            raise  # The fault is elsewhere, such as a full disk, and trying again would lose no decision.
        return [f"Nothing was carried over, as the replaced database {fault}.", _MAY_BE_BACK]
    url = _with_current_schema(backups.url_of(copy), copy.with_name("migrated.db"))
    backup, amended = comparing.read(url), Path(describe(url))
    backup_until = comparing.time_of_newest_row(url)
    has_log = revision >= _LOGS_DECISIONS and backup_until > system_clock() - decisions.KEPT
    compared = comparing.Comparison(backup, replaced, has_log=has_log, backup_seems_newer=backup_until > replaced_until)
    with _opened(amended) as ctx:
        if revision < _NOTES_RESTORES:
            ctx.write(note_restore)
        carried = carry_over(ctx, compared)
    said = _report(carried, is_complete=compared.is_complete or not backup[accounts])
    if carried.done and not amended.samefile(copy):
        amended.replace(copy)
        said.append("For that, the backup was migrated to this release's schema. With --exact it keeps its own.")
    return said


def _fault_of(target: URL) -> str | None:
    """Why it cannot be read. The answer completes "The database ..."."""
    try:
        migrate.revision_of(target)
    except migrate.NewerSchema:
        return "is from a newer release"
    except OperatorError:
        return "is missing or damaged"
    return backups.fault_of(target) if is_sqlite(target) else None


def _report(carried: Carried, *, is_complete: bool) -> list[str]:
    said = [f"Decisions made after the backup, and carried over: {len(carried.done) or 'none'}."]
    said += [f"  {line}" for line in carried.done] + carried.to_do
    if not is_complete:
        said += ["Other decisions may have been made, of which the replaced database has no record.", _MAY_BE_BACK]
    return said


def _with_current_schema(url: URL, scratch: Path) -> URL:
    """The database itself, or a migrated copy of it."""
    if migrate.is_current(url):
        return url
    backups.write(url, scratch)
    migrate.upgrade(backups.url_of(scratch))
    return backups.url_of(scratch)


def _opened(file: Path) -> AbstractContextManager[Context]:
    return opened(backups.url_of(file).render_as_string(), any_schema=True)
