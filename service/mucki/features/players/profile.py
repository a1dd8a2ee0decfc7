"""Changes to an account that its games, its rating or its feed have to follow."""

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.accounts import access, decisions, hooks, word_list
from mucki.features.accounts import queries as accounts
from mucki.features.feed import service as feed
from mucki.features.games import of_account
from mucki.features.ratings import service as ratings
from mucki.jsontext import Json


def change(ctx: Context, account: str, wanted: Json) -> None:
    name = access.still_there(ctx, account).name
    if wanted.get("name", name) != name:
        word_list.check(ctx, name=wanted["name"])
        of_account.tell_of_rename(ctx, account)
        decisions.note(ctx, "renamed", account)
    if wanted.get("listed") is False:
        decisions.note(ctx, "unlisted", account)
    accounts.change(ctx.db, account, **wanted)
    if "time_zone" in wanted:
        ctx.db.wake(access_of(account))  # Its streams then read the zone again.
    if "listed" in wanted:
        ratings.rank_anew(ctx, account)


def replace_recovery_code(ctx: Context, account: str) -> str:
    code = codes.new_code(codes.RECOVERY_LENGTH)
    set_recovery_hash(ctx, account, codes.digest(code))
    return code


def set_recovery_hash(ctx: Context, account: str, recovery_hash: str) -> None:
    accounts.change(ctx.db, account, recovery_hash=recovery_hash)
    decisions.note(ctx, "new code", account)
    for close in ctx.hooked(hooks.RECOVERY_CODE_REPLACED):
        close(ctx, account)
    feed.post(ctx, [feed.about_itself(account, "recovery_code_replaced")], ctx.now())
