"""An account from its sign-up to its deletion."""

from mucki import engine
from mucki.match import playing, seating
from mucki.match.model import Game, Json
from mucki.match.times import rfc3339
from mucki.problems import Problem
from mucki.store import accounts, listing, tokens
from mucki.store.accounts import Account
from mucki.store.tokens import Caller
from mucki.store.transaction import Tx
from mucki.usecases import access, codes, sessions
from mucki.usecases.changes import record
from mucki.usecases.moves import Move, make_move
from mucki.usecases.services import Services


def sign_up(services: Services, name: str, signup_code: str | None = None) -> Json:
    if (wanted := services.settings.signup_code) and not codes.match(signup_code, wanted):
        raise Problem(
            "bad_signup_code", 'Sign-up is closed. Ask the operator for the code, and send it as "signup_code".'
        )
    account = Account(codes.new_id(), name, services.now())
    recovery_code = codes.new_code(codes.RECOVERY_LENGTH)

    def write(tx: Tx) -> Json:
        accounts.add(tx, account, codes.digest(recovery_code))
        return {**sessions.open_session(services, tx, account.id), "recovery_code": recovery_code}

    return services.store.write(write)


def describe(services: Services, caller: Caller) -> Json:
    account = access.still_there(services.store.read(lambda tx: accounts.by_id(tx, caller.id)))
    away = account.vacation_until if (account.vacation_until or 0) > services.now() else None
    return {
        "id": account.id,
        "name": account.name,
        "created_at": rfc3339(account.created_at),
        "scope": caller.scope,
        "vacation_until": away and rfc3339(away),
        "email": account.email if caller.scope == "account" else None,
        "email_confirmed": bool(account.email_confirmed),
        "email_available": bool(services.settings.smtp_url),
    }


def rename(services: Services, account: str, name: str) -> None:
    services.store.write(lambda tx: accounts.change(tx, account, name=name))


def replace_recovery_code(services: Services, account: str) -> str:
    code = codes.new_code(codes.RECOVERY_LENGTH)
    services.store.write(lambda tx: accounts.change(tx, account, recovery_hash=codes.digest(code)))
    return code


def results(services: Services, account: str) -> Json:
    counts = services.store.read(lambda tx: listing.count_results(tx, account))
    return {result: counts.get(result, 0) for result in ("won", "lost", "undecided")}


def delete(services: Services, account: str) -> None:
    def write(tx: Tx) -> None:
        _, games = access.lock_with_games(tx, account)
        for game in games:
            _withdraw(services, tx, game, account)
        accounts.erase(tx, account)
        tx.announce(tokens.topic(account))

    services.store.write(write)


def _withdraw(services: Services, tx: Tx, game: Game, account: str) -> None:
    now, seats = services.now(), game.seats_of(account)
    if game.match.status == "waiting":
        record(services, tx, game, seating.leave(game, account, now), now)
    elif all(seat.kind == "bot" for seat in game.match.seats):
        record(services, tx, game, playing.abort(game, "cancelled", now), now)
    else:
        for seat in seats:
            if game.match.status == "active" and seat in game.match.started.racing:
                resign = Move([engine.Action("resign", seat=seat)], None)
                game = make_move(services, tx, game, seats, resign, now, automatic=True).game
