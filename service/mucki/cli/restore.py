"""`mucki db restore`: what is changed in a backup before it goes into service, and what the operator is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sqlalchemy import URL

from mucki.app import open_context
from mucki.base.context import Context, system_clock
from mucki.base.db import backups, migrate
from mucki.base.db.connect import describe
from mucki.base.errors import OperatorError
from mucki.base.settings import load_settings
from mucki.features.accounts import decisions
from mucki.features.accounts.tables import accounts
from mucki.features.restoring import comparing
from mucki.features.restoring.carrying import Carried, carry_over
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
        said += _carry_over(copy, revision, target)
    if migrate.revision_of(backups.url_of(copy)) < _NOTES_RESTORES:
        said.append(
            "It is from an older release, so the server cannot tell its players. Ask them to look at their games."
        )


def _carry_over(copy: Path, revision: str, target: URL) -> list[str]:
    try:
        replaced = comparing.read(_with_current_schema(target, copy.with_name("replaced.db")))
    except OperatorError as error:
        return [f"Nothing was carried over, as the replaced database cannot be read. {error}", _MAY_BE_BACK]
    url = _with_current_schema(backups.url_of(copy), copy.with_name("migrated.db"))
    backup, amended = comparing.read(url), Path(describe(url))
    newest = max((account.created_at for account in backup[accounts].values()), default=0)
    has_log = revision >= _LOGS_DECISIONS and newest > system_clock() - decisions.KEPT
    compared = comparing.Comparison(backup, replaced, has_log=has_log)
    with _opened(amended) as ctx:
        if revision < _NOTES_RESTORES:
            ctx.write(note_restore)
        carried = carry_over(ctx, compared)
    said = _report(carried, is_complete=compared.is_complete or not backup[accounts])
    if carried.done and not amended.samefile(copy):
        amended.replace(copy)
        said.append("For that, the backup was migrated to this release's schema. With --exact it keeps its own.")
    return said


def _report(carried: Carried, *, is_complete: bool) -> list[str]:
    said = [f"Decisions made after the backup, and carried over: {len(carried.done) or 'none'}."]
    said += [f"  {line}" for line in carried.done] + carried.to_do
    if not is_complete:
        said += ["The replaced database does not tell all that has happened since this backup.", _MAY_BE_BACK]
    return said


def _with_current_schema(url: URL, scratch: Path) -> URL:
    """The database itself, or a migrated copy of it."""
    if migrate.is_current(url):
        return url
    backups.write(url, scratch)
    migrate.upgrade(backups.url_of(scratch))
    return backups.url_of(scratch)


@contextmanager
def _opened(file: Path) -> Iterator[Context]:
    url = backups.url_of(file).render_as_string()
    with open_context(replace(load_settings(), database_url=url, serves=False)) as ctx:
        yield ctx
