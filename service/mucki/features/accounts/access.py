"""Who is calling, whether their account is still there, and which tokens are theirs."""

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller, invalid_token
from mucki.base.http.problems import INSUFFICIENT_SCOPE, NOT_FOUND, UNAUTHENTICATED
from mucki.features.accounts import queries, token_queries
from mucki.features.accounts.queries import Account
from mucki.features.accounts.token_queries import Token
from mucki.words import Words


def authenticate(ctx: Context, token: str) -> Caller | None:
    return token_queries.caller(ctx.db, codes.digest(token))


def still_there(ctx: Context, account: str) -> Account:
    found = queries.by_id(ctx.db, account)
    if found is None:
        raise UNAUTHENTICATED(Words("The account has been deleted. Sign up again."))
    return found


def lock(ctx: Context, account: str, *others: str) -> Account:
    """`others` are accounts that the write will go on to touch."""
    queries.lock(ctx.db, account, *others)
    return still_there(ctx, account)


def lock_for(ctx: Context, caller: Caller) -> None:
    """Before making what draws its right from the caller's token, which may have been revoked since it was checked."""
    queries.lock(ctx.db, caller.id)
    if token_queries.by_id(ctx.db, caller.id, caller.token_id) is None:
        raise invalid_token()


def _own_token(call: Call, token_id: str) -> Token:
    caller = call.caller
    token_id = caller.token_id if token_id == "current" else token_id
    if token_id != caller.token_id:
        caller.check_scope("account")
    if call.ctx.db.writing:
        queries.lock(call.ctx.db, caller.id)
    token = token_queries.by_id(call.ctx.db, caller.id, token_id)
    if token is None:
        raise NOT_FOUND(Words("You have no token with that id. GET /v1/me/tokens lists yours."))
    return token


OWN_TOKEN = Access(_own_token, [INSUFFICIENT_SCOPE])
