"""Deleting an account. It is shut out at once, and then erased in steps, as it may have any amount of history."""

from sqlalchemy import ColumnElement, Text, bindparam, delete, literal, select, update

from mucki.base.context import Context
from mucki.base.db.statements import Statement
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.base.live.waiting import access_of
from mucki.features.accounts import decisions, hooks, queries
from mucki.features.accounts.tables import accounts, link_codes, tokens


def shutting_out(whom: ColumnElement[bool]) -> list[Statement]:
    """After these, nobody can sign in to the accounts, use their tokens, or invite them. Hold the accounts' locks."""
    theirs = select(accounts.c.id).where(whom)
    no_hash = literal(queries.DELETED, Text) + accounts.c.id
    return [
        update(accounts).where(whom).values(suspended=True, recovery_hash=no_hash),
        *(delete(table).where(table.c.account_id.in_(theirs)) for table in (tokens, link_codes)),
    ]


_SHUT_OUT = shutting_out(accounts.c.id == bindparam("account"))
_erase_own = hooks.erasing(tokens, link_codes)


def delete_account(ctx: Context, account: str) -> None:
    """Call it in a write. It is safe to call twice, also from two processes at once."""
    for prepare in ctx.hooked(hooks.DELETING):
        prepare(ctx, account)
    queries.lock(ctx.db, account)
    for statement in _SHUT_OUT:
        ctx.db.run(statement, account=account)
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
