"""Signing up and signing in."""

from mucki.match.model import Json
from mucki.match.times import rfc3339
from mucki.problems import Problem
from mucki.store import accounts
from mucki.store.accounts import Account
from mucki.store.transaction import Tx
from mucki.usecases import codes
from mucki.usecases.services import Services

MAX_TOKENS = 100


def sign_up(services: Services, name: str, signup_code: str | None = None) -> Json:
    if (wanted := services.settings.signup_code) and not codes.match(signup_code, wanted):
        raise Problem(
            "bad_signup_code", 'Sign-up is closed. Ask the operator for the code, and send it as "signup_code".'
        )
    account = Account(codes.new_id(), name, services.now())
    recovery_code = codes.new_code(codes.RECOVERY_LENGTH)

    def write(tx: Tx) -> Json:
        accounts.add(tx, account, codes.digest(recovery_code))
        return {**_new_session(services, tx, account), "recovery_code": recovery_code}

    return services.store.write(write)


def sign_in(services: Services, recovery_code: str) -> Json:
    def write(tx: Tx) -> Json:
        account = accounts.by_recovery_hash(tx, codes.digest(codes.canonical(recovery_code)))
        if account is None:
            raise Problem("unauthenticated", "No account has that recovery code. Check it for a typo.")
        return _new_session(services, tx, account)

    return services.store.write(write)


def authenticate(services: Services, token: str) -> Account:
    account = services.store.read(lambda tx: accounts.by_token_hash(tx, codes.digest(token)))
    if account is None:
        raise Problem("unauthenticated", "That token is unknown. Get a new one from POST /v1/sessions.")
    return account


def lock_account(tx: Tx, account_id: str) -> Account:
    account = accounts.lock(tx, account_id)
    if account is None:
        raise Problem("unauthenticated", "The account has been deleted. Sign up again.")
    return account


def replace_recovery_code(services: Services, account_id: str) -> str:
    code = codes.new_code(codes.RECOVERY_LENGTH)
    services.store.write(lambda tx: accounts.set_recovery_hash(tx, account_id, codes.digest(code)))
    return code


def describe(account: Account) -> Json:
    return {"id": account.id, "name": account.name, "created_at": rfc3339(account.created_at)}


def _new_session(services: Services, tx: Tx, account: Account) -> Json:
    # The oldest token gives way, as a refusal would lock out whoever has lost them all.
    lock_account(tx, account.id)
    accounts.drop_oldest_tokens(tx, account.id, keep=MAX_TOKENS - 1)
    token = codes.new_token()
    accounts.add_token(tx, account.id, codes.new_id(), codes.digest(token), services.now())
    return {"id": account.id, "name": account.name, "token": token}
