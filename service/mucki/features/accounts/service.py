"""An account from its sign-up to its deletion."""

from collections.abc import Sequence

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.problems import ProblemType
from mucki.features.accounts import access, hooks, queries, sessions, word_list
from mucki.features.accounts.queries import Account
from mucki.jsontext import Json
from mucki.match.times import rfc3339
from mucki.words import Words

BAD_SIGNUP_CODE = ProblemType(403, "bad_signup_code", Words("The sign-up code is missing or wrong"))


def sign_up(ctx: Context, name: str, signup_code: str | None, language: str, time_zone: str, bot: bool) -> Json:
    check_signup_code(ctx, signup_code)
    word_list.check(ctx, name=name)
    [(account, recovery_code)] = create(ctx, [name], language, time_zone, bot=bot)
    return {**sessions.open_session(ctx, account), "recovery_code": recovery_code}


def check_signup_code(ctx: Context, typed: str | None) -> None:
    if (wanted := ctx.settings.signup_code) and not codes.match(typed, wanted):
        raise BAD_SIGNUP_CODE(Words('Sign-up is closed. Ask the operator for the code, and send it as "signup_code".'))


def create(
    ctx: Context, names: Sequence[str], language: str, time_zone: str, *, bot: bool = False, pupil_of: str | None = None
) -> list[tuple[str, str]]:
    """Makes an account for each name. Returns their ids and recovery codes."""
    made = [(codes.new_id(), codes.new_code(codes.RECOVERY_LENGTH)) for _ in names]
    accounts = [
        Account(account, name, ctx.now(), codes.digest(code), language, time_zone, bot=bot, pupil_of=pupil_of)
        for name, (account, code) in zip(names, made, strict=True)
    ]
    queries.add(ctx.db, *accounts)
    return made


def describe(ctx: Context, caller: Caller) -> Json:
    account = access.still_there(ctx, caller.id)
    described = {
        "id": account.id,
        "name": account.name,
        "created_at": rfc3339(account.created_at),
        "scope": caller.scope,
        "bot": account.bot,
        "pupil_of": account.pupil_of,
        "listed": account.listed,
        "auto_roll": account.auto_roll,
        "language": account.language,
        "time_zone": account.time_zone if caller.may("account") else None,
        "recovery_code_check": account.recovery_hash[:8] if caller.may("account") else None,
    }
    for more in ctx.hooked(hooks.DESCRIBED):
        described |= more(ctx, caller)
    return described
