"""Deleting an account. It is shut out at once, and then erased in steps, as it may have any amount of history."""

from sqlalchemy import ColumnElement, delete, select, update

from mucki.base.context import Context
from mucki.base.db.transaction import Db
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.base.live.dependencies import account_subject
from mucki.base.live.waiting import access_of
from mucki.features.accounts import decisions, hooks, queries
from mucki.features.accounts.tables import accounts, link_codes, tokens

_erase_own = hooks.erasing(tokens, link_codes)


def delete_account(ctx: Context, account: str) -> None:
    """Call it in a write. It is safe to call twice, also from two processes at once."""
    for prepare in ctx.hooked(hooks.DELETING):
        prepare(ctx, account)
    queries.lock(ctx.db, account)
    shut_out(ctx.db, accounts.c.id == account)
    decisions.note(ctx, "deleted", account)
    ctx.db.wake(access_of(account))
    DELETION.begin(ctx, account)


def _erase_some(ctx: Context, account: str, _: str) -> str | None:
    if any(detach(ctx, account) for detach in ctx.hooked(hooks.DETACHED)):
        return ""
    queries.lock(ctx.db, account)
    if any(erase(ctx, account) for erase in (*ctx.hooked(hooks.ERASED), _erase_own)):
        return ""
    queries.remove(ctx.db, account)
    ctx.db.wipe()
    return None


DELETION = StepwiseJob("deletion", _erase_some)


def shut_out(db: Db, whom: ColumnElement[bool]) -> None:
    """Afterwards nobody can sign in to the accounts, use their tokens, or invite them. Hold the accounts' locks."""
    shutting = update(accounts).where(whom).values(suspended=True, recovery_hash=queries.DELETED + accounts.c.id)
    for account in db.scalars(shutting.returning(accounts.c.id)):
        db.wake(account_subject(account))
    for table in (tokens, link_codes):
        db.execute(delete(table).where(table.c.account_id.in_(select(accounts.c.id).where(whom))))
