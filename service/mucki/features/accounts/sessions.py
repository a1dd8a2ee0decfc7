"""Signing in, and the tokens that come of it."""

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller, suspended
from mucki.base.http.problems import LIMIT_REACHED, UNAUTHENTICATED
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts import access, decisions, hooks, queries, token_queries
from mucki.features.accounts.tables import link_codes
from mucki.features.accounts.token_queries import Link, Token
from mucki.jsontext import Json
from mucki.match.times import MINUTE, rfc3339
from mucki.words import Words

# Apps' tokens are counted apart, so that no number of them signs a device out.
MAX_TOKENS = 100
_LINK_LIFE = 10 * MINUTE

FORGET_LINK_CODES = expire_rows(link_codes, link_codes.c.expires_at, kept=0)


def sign_in(ctx: Context, recovery_code: str, name: str | None) -> Json:
    code_hash = codes.digest(codes.canonical(recovery_code))
    account = queries.by_recovery_hash(ctx.db, code_hash)
    # Read again under the lock, or a code that is just being replaced would leave a token behind.
    if account is None or access.lock(ctx, account.id).recovery_hash != code_hash:
        raise UNAUTHENTICATED(
            Words("No account has that recovery code. Check it for a typo, and that it is the latest.")
        )
    return open_session(ctx, account.id, name)


def redeem_link_code(ctx: Context, code: str, name: str | None) -> Json:
    code_hash = codes.digest(codes.canonical(code))
    if (link := token_queries.link(ctx.db, code_hash)) and link.expires_at >= ctx.now():
        queries.lock(ctx.db, link.account_id)
        if token_queries.use_link(ctx.db, code_hash):
            return open_session(ctx, link.account_id, link.name or name, link.scope)
    raise UNAUTHENTICATED(Words("That link code is wrong, used, revoked or older than ten minutes. Make a new one."))


def redeem_mail_code(ctx: Context, code: str, name: str | None) -> Json:
    for use in ctx.hooked(hooks.MAIL_CODE_USED):
        if account := use(ctx, code):
            return open_session(ctx, account, name)
    raise UNAUTHENTICATED(Words("That code is wrong, used or older than 15 minutes. Ask for a new mail."))


def open_session(ctx: Context, account_id: str, name: str | None = None, scope: str = "account") -> Json:
    account = access.lock(ctx, account_id)
    if account.suspended:
        raise suspended()
    named = {"id": account.id, "name": account.name, "bot": account.bot, "pupil_of": account.pupil_of}
    return {**named, "token": let_in(ctx, account_id, name, scope)["token"], "scope": scope}


def let_in(ctx: Context, account: str, name: str | None, scope: str, app: str | None = None) -> Json:
    """Hold the account's lock. The oldest token gives way, as a refusal would lock out whoever has lost them all."""
    for old in _tokens(ctx, account, of_apps=app is not None)[: 1 - MAX_TOKENS]:
        revoke_token(ctx, old)
    return _issue(ctx, account, name, scope, app)


def create_token(ctx: Context, caller: Caller, name: str | None, scope: str) -> Json:
    access.lock_for(ctx, caller)
    if len(_tokens(ctx, caller.id, of_apps=False)) >= MAX_TOKENS:
        raise LIMIT_REACHED(Words("You have {most} tokens. Revoke one first.").format(most=MAX_TOKENS))
    return _issue(ctx, caller.id, name, scope)


def list_tokens(ctx: Context, caller: Caller) -> list[Json]:
    found = token_queries.of_account(ctx.db, caller.id)
    return [_describe(token, current=token.id == caller.token_id) for token in found]


def rename_token(ctx: Context, token: Token, name: str) -> None:
    token_queries.rename(ctx.db, token, name)


def revoke_token(ctx: Context, token: Token) -> None:
    token_queries.remove(ctx.db, token)
    decisions.note(ctx, "revoked", token.id)
    for remove in ctx.hooked(hooks.TOKEN_REVOKED):
        remove(ctx, token.account_id, token.id)


def sign_out_everywhere(ctx: Context, account: str, *, except_token: str | None = None) -> None:
    access.lock(ctx, account)
    for token in token_queries.of_account(ctx.db, account):
        if token.id != except_token:
            revoke_token(ctx, token)


def create_link_code(ctx: Context, caller: Caller, name: str | None, scope: str) -> Json:
    access.lock_for(ctx, caller)
    code = codes.new_code(codes.LINK_LENGTH)
    link = Link(caller.id, name, scope, ctx.now() + _LINK_LIFE, caller.token_id)
    token_queries.add_link(ctx.db, link, codes.digest(code))
    return {"code": code, "scope": scope, "expires_at": rfc3339(link.expires_at)}


def revoke_link_codes(ctx: Context, caller: Caller) -> None:
    access.lock_for(ctx, caller)
    token_queries.remove_links(ctx.db, caller.token_id)


def _tokens(ctx: Context, account: str, *, of_apps: bool) -> list[Token]:
    return [token for token in token_queries.of_account(ctx.db, account) if (token.app is not None) == of_apps]


def _issue(ctx: Context, account: str, name: str | None, scope: str, app: str | None = None) -> Json:
    token, text = Token(codes.new_id(), account, name, scope, ctx.now(), app), codes.new_token()
    token_queries.add(ctx.db, token, codes.digest(text))
    return {**_describe(token, current=False), "token": text}


def _describe(token: Token, *, current: bool) -> Json:
    shown = {"id": token.id, "name": token.name, "scope": token.scope, "app": token.app}
    return {**shown, "created_at": rfc3339(token.created_at), "current": current}
