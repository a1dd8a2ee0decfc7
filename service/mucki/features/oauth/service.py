"""A person's yes to an app, and the token that comes of it."""

import secrets
from collections.abc import Iterable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.inputs import Key
from mucki.base.jobs.expiry import expire_rows
from mucki.features.accounts import access as account_access
from mucki.features.accounts import queries as accounts
from mucki.features.accounts import sessions, token_queries
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Made
from mucki.features.oauth import queries
from mucki.features.oauth.queries import Authorization
from mucki.features.oauth.redirects import destination_of, with_answer
from mucki.features.oauth.tables import authorizations
from mucki.jsontext import Json
from mucki.match.times import DAY, MINUTE, rfc3339

CODE_LIFE = 2 * MINUTE
MAX_AUTHORIZATIONS = 100

FORGET_AUTHORIZATIONS = expire_rows(authorizations, authorizations.c.created_at, kept=DAY)


def scope_of(scopes: str) -> str:
    """The token's one scope, which includes those below it."""
    return "play" if "play" in scopes.split() else "read"


def consent_for(asked: Json, issuer: str) -> Json:
    """All that the consent page shows, sends, and goes to if the person says no."""
    destination = destination_of(asked["redirect_uri"])
    assert destination is not None
    refusal = with_answer(asked["redirect_uri"], error="access_denied", state=asked.get("state"), iss=issuer)
    return {**destination._asdict(), "scope": scope_of(asked.get("scope", "")), "request": asked, "refusal": refusal}


def authorize(ctx: Context, caller: Caller, key: Key | None, asked: Json, issuer: str) -> Made:
    def make(new_id: str) -> Json:
        earlier = queries.of_account(ctx.db, caller.id)
        for old in earlier[: 1 - MAX_AUTHORIZATIONS]:
            queries.remove(ctx.db, old.id)
        for first in (each for each in earlier if each.id == new_id):
            revoke_what_came_of(ctx, first)
            queries.remove(ctx.db, first.id)
        code = secrets.token_hex(24)
        terms = asked["client_id"], asked["redirect_uri"], asked.get("scope", "read"), asked["code_challenge"]
        queries.add(ctx.db, Authorization(new_id, caller.id, codes.digest(code), *terms, ctx.now(), caller.token_id))
        return {"redirect_to": with_answer(asked["redirect_uri"], code=code, state=asked.get("state"), iss=issuer)}

    account_access.lock_for(ctx, caller)
    return idempotency.once_with_secret(ctx, caller.id, key, "authorization", make)


def locked_by_code(ctx: Context, code: str) -> Authorization | None:
    """Read again under the lock, so that of two requests with one code the later finds it used."""
    if found := queries.by_hash(ctx.db, codes.digest(code)):
        accounts.lock(ctx.db, found.account_id)
    return found and queries.by_hash(ctx.db, found.hash)


def is_usable(ctx: Context, authorization: Authorization) -> bool:
    is_fresh = not authorization.issued_token_id and ctx.now() <= authorization.created_at + CODE_LIFE
    is_fresh &= destination_of(authorization.redirect_uri) is not None  # It may be from just before an upgrade.
    return is_fresh and token_queries.by_id(ctx.db, authorization.account_id, authorization.token_id) is not None


def issue_token(ctx: Context, authorization: Authorization) -> str:
    destination = destination_of(authorization.redirect_uri)
    assert destination is not None
    app = destination.origin
    token = sessions.let_in(ctx, authorization.account_id, app, scope_of(authorization.scope), app)
    queries.mark_used(ctx.db, authorization.id, token["id"])
    return str(token["token"])


def revoke_what_came_of(ctx: Context, authorization: Authorization) -> None:
    if token := token_queries.by_id(ctx.db, authorization.account_id, authorization.issued_token_id or ""):
        sessions.revoke_token(ctx, token)


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    def describe(each: Authorization) -> Json:
        asked = {"client_id": each.client_id, "redirect_uri": each.redirect_uri, "scope": each.scope}
        return {**asked, "created_at": rfc3339(each.created_at)}

    return {"authorizations": [*map(describe, queries.of_account(ctx.db, caller.id))]}
