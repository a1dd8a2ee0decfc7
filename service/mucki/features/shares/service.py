from collections.abc import Iterable

from mucki.base import codes
from mucki.base.context import Context
from mucki.base.http.call import Caller
from mucki.base.http.inputs import Key
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts import access as account_access
from mucki.features.accounts import decisions
from mucki.features.games import share_queries
from mucki.features.games.changes import Update
from mucki.features.games.share_queries import Share
from mucki.features.idempotency import service as idempotency
from mucki.features.idempotency.service import Made
from mucki.jsontext import Json
from mucki.match import playing
from mucki.match.model import Game
from mucki.match.times import rfc3339
from mucki.words import Words

MAX_SHARES = 20


def create(ctx: Context, caller: Caller, key: Key | None, game: Game, origin: str) -> Made:
    account, app_token = caller.id, None if caller.may("account") else caller.token_id

    def make(share_id: str) -> Json:
        playing.check_still_in(game, account)
        own = [share for share in share_queries.of_game(ctx.db, game.id) if share.account_id == account]
        if first := next((share for share in own if share.id == share_id), None):
            end(ctx, first)
        elif len(own) >= MAX_SHARES:
            detail = Words("You have shared this game {most} times. Revoke a link first.")
            raise LIMIT_REACHED(detail.format(most=MAX_SHARES))
        code = codes.new_code(codes.SHARE_LENGTH)
        share = Share(
            game.id, share_id, account, codes.digest(code), first.created_at if first else ctx.now(), app_token
        )
        share_queries.add(ctx.db, share)
        return {**_describe(share), "code": code, "url": watch_url(origin, game.id, code)}

    account_access.lock_for(ctx, caller)
    return idempotency.once_with_secret(ctx, account, key, "share", make)


def watch_url(origin: str, game_id: str, code: str) -> str:
    return f"{origin}/watch/{game_id}?share={code}"


def list_all(ctx: Context, game: Game) -> list[Json]:
    return [_describe(share) for share in share_queries.of_game(ctx.db, game.id)]


def revoke(ctx: Context, account: str, game: Game, share_id: str) -> None:
    share = next((share for share in share_queries.of_game(ctx.db, game.id) if share.id == share_id), None)
    if share is None:
        raise NOT_FOUND(Words("The game has no share with that id. It may have been revoked already."))
    if share.account_id != account:
        playing.check_still_in(game, account)
    end(ctx, share)


def end(ctx: Context, share: Share) -> None:
    share_queries.remove(ctx.db, share)
    decisions.note(ctx, "revoked", share.id)


def revoke_those_of_leavers(ctx: Context, update: Update) -> None:
    """Or whoever has left a table could go on watching it."""
    before, game = update.before, update.game
    if before and before.match.status == "waiting" and before.members - game.members:
        for share in share_queries.of_game(ctx.db, game.id):
            if share.account_id not in game.members:
                end(ctx, share)


def revoke_those_of_token(ctx: Context, account: str, token_id: str) -> None:
    if _end_some_of_token(ctx, account, token_id, "") is not None:
        REVOKE_SHARES.begin(ctx, account, token_id)


def _end_some_of_token(ctx: Context, account: str, token_id: str, _: str) -> str | None:
    return "" if _end_some(ctx, share_queries.some_of(ctx.db, account, token_id)) else None


def _end_some(ctx: Context, some: list[Share]) -> bool:
    """True if there may be more."""
    for share in some:
        end(ctx, share)
    return len(some) == share_queries.AT_ONCE


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"shares": [_describe(share) for share in share_queries.of_account(ctx.db, caller.id)]}


def erase(ctx: Context, account: str) -> bool:
    return _end_some(ctx, share_queries.some_of(ctx.db, account))


def _describe(share: Share) -> Json:
    return {"id": share.id, "game": share.game_id, "account": share.account_id, "created_at": rfc3339(share.created_at)}


REVOKE_SHARES = StepwiseJob("share_revoking", _end_some_of_token)
