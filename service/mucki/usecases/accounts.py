"""Signing up and signing in."""

from mucki.match.model import Json
from mucki.match.times import rfc3339
from mucki.problems import Problem
from mucki.store import accounts
from mucki.store.accounts import Account
from mucki.store.transaction import Tx
from mucki.usecases import codes
from mucki.usecases.services import Services


def sign_up(services: Services, name: str) -> Json:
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


def describe(account: Account) -> Json:
    return {"id": account.id, "name": account.name, "created_at": rfc3339(account.created_at)}


def _new_session(services: Services, tx: Tx, account: Account) -> Json:
    token = codes.new_token()
    accounts.add_token(tx, account.id, codes.new_id(), codes.digest(token), services.now())
    return {"id": account.id, "name": account.name, "token": token}
