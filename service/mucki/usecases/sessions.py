"""Signing in, and the tokens that come of it."""

from mucki.match.model import Json
from mucki.match.times import MINUTE, rfc3339
from mucki.problems import Problem
from mucki.store import accounts, tokens
from mucki.store.tokens import Caller, Link, Token
from mucki.store.transaction import Tx
from mucki.usecases import access, codes
from mucki.usecases.services import Services

# Each may do all that those before it may.
SCOPES = ("read", "play", "account")
MAX_TOKENS = 100
_LINK_LIFE = 10 * MINUTE


def authenticate(tx: Tx, token: str, scope: str) -> Caller:
    caller = tokens.caller(tx, codes.digest(token))
    if caller is None:
        raise Problem("unauthenticated", "That token is unknown or revoked. Get a new one from POST /v1/sessions.")
    if SCOPES.index(caller.scope) < SCOPES.index(scope):
        raise Problem("insufficient_scope", f"This token has the scope {caller.scope}. Use one with the scope {scope}.")
    return caller


def sign_in(services: Services, recovery_code: str, name: str | None) -> Json:
    def write(tx: Tx) -> Json:
        account = accounts.by_recovery_hash(tx, codes.digest(codes.canonical(recovery_code)))
        if account is None:
            raise Problem("unauthenticated", "No account has that recovery code. Check it for a typo.")
        return open_session(services, tx, account.id, name)

    return services.store.write(write)


def redeem_link_code(services: Services, code: str, name: str | None) -> Json:
    def write(tx: Tx) -> Json:
        link = tokens.take_link(tx, codes.digest(codes.canonical(code)))
        if link is None or link.expires_at < services.now():
            raise Problem("unauthenticated", "That link code is wrong, used or older than ten minutes. Make a new one.")
        return open_session(services, tx, link.account_id, link.name or name, link.scope)

    return services.store.write(write)


def open_session(services: Services, tx: Tx, account_id: str, name: str | None = None, scope: str = "account") -> Json:
    account = access.lock_account(tx, account_id)
    # The oldest token gives way, as a refusal would lock out whoever has lost them all.
    for old in tokens.of_account(tx, account_id)[: 1 - MAX_TOKENS]:
        tokens.remove(tx, account_id, old.id)
    token = _issue(services, tx, account_id, name, scope)["token"]
    return {"id": account.id, "name": account.name, "token": token, "scope": scope}


def create_token(services: Services, account: str, name: str | None, scope: str) -> Json:
    def write(tx: Tx) -> Json:
        access.lock_account(tx, account)
        if len(tokens.of_account(tx, account)) >= MAX_TOKENS:
            raise Problem("limit_reached", f"You have {MAX_TOKENS} tokens. Revoke one first.")
        return _issue(services, tx, account, name, scope)

    return services.store.write(write)


def list_tokens(services: Services, caller: Caller) -> list[Json]:
    found = services.store.read(lambda tx: tokens.of_account(tx, caller.id))
    return [_describe(token, current=token.id == caller.token_id) for token in found]


def rename_token(services: Services, caller: Caller, token_id: str, name: str) -> None:
    if not services.store.write(lambda tx: tokens.rename(tx, caller.id, _own_id(caller, token_id), name)):
        raise _no_such_token()


def revoke_token(services: Services, caller: Caller, token_id: str) -> None:
    token_id = _own_id(caller, token_id)
    if token_id != caller.token_id and caller.scope != "account":
        raise Problem("insufficient_scope", "This token may revoke only itself. Use one with the scope account.")
    if not services.store.write(lambda tx: tokens.remove(tx, caller.id, token_id)):
        raise _no_such_token()


def create_link_code(services: Services, account: str, name: str | None, scope: str) -> Json:
    code, link = codes.new_code(codes.LINK_LENGTH), Link(account, name, scope, services.now() + _LINK_LIFE)

    def write(tx: Tx) -> None:
        access.lock_account(tx, account)
        tokens.add_link(tx, link, codes.digest(code))

    services.store.write(write)
    return {"code": code, "scope": scope, "expires_at": rfc3339(link.expires_at)}


def _own_id(caller: Caller, token_id: str) -> str:
    return caller.token_id if token_id == "current" else token_id


def _no_such_token() -> Problem:
    return Problem("not_found", "You have no token with that id. GET /v1/me/tokens lists yours.")


def _issue(services: Services, tx: Tx, account: str, name: str | None, scope: str) -> Json:
    token, text = Token(codes.new_id(), account, name, scope, services.now()), codes.new_token()
    tokens.add(tx, token, codes.digest(text))
    return {**_describe(token, current=False), "token": text}


def _describe(token: Token, *, current: bool) -> Json:
    created_at = rfc3339(token.created_at)
    return {"id": token.id, "name": token.name, "scope": token.scope, "created_at": created_at, "current": current}
