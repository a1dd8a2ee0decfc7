"""Making and lifting a block. `seating` keeps the two apart."""

import re
from collections.abc import Iterable, Iterator

from mucki.base.context import Context
from mucki.base.http.call import Access, Call, Caller
from mucki.base.http.paging import page
from mucki.base.http.problems import LIMIT_REACHED, NOT_FOUND, invalid
from mucki.base.jobs.stepwise import StepwiseJob
from mucki.features.accounts import access as accounts
from mucki.features.accounts import decisions
from mucki.features.accounts import queries as account_queries
from mucki.features.blocks import queries as blocks
from mucki.features.games import changes, news, of_account
from mucki.features.players import knowing, queries
from mucki.jsontext import Json
from mucki.match import playing, seating
from mucki.match.model import Game
from mucki.match.times import rfc3339
from mucki.words import Words

MAX_BLOCKS = 1000


def look_name_up(call: Call) -> None:
    """Finds the name that the other account had at a table with the caller. That can be too slow for a write."""
    call.body = {"seen_as": queries.name_at_a_table(call.ctx.db, call.caller.id, call.credentials.path_value)}


def block(ctx: Context, account: str, other: str, seen_as: str | None) -> None:
    """`seen_as` is the name that the other had at a table with the account, if there was one."""
    if other == account:
        raise invalid({"account": [Words("Must be somebody else.")]})
    _part_at_some_tables(ctx, account, other)  # In this write, so that none of these games begins after the block.
    accounts.lock(ctx, account, other)
    if blocks.has(ctx.db, account, other):
        return
    if blocks.count(ctx.db, account) >= MAX_BLOCKS:
        raise LIMIT_REACHED(Words("You have blocked {most} players. Unblock one first.").format(most=MAX_BLOCKS))
    known, is_there = knowing.if_known(ctx, account, other), account_queries.by_id(ctx.db, other)
    blocks.add(ctx.db, account, other, ctx.now(), known.name if known else seen_as if is_there else None)
    decisions.note(ctx, "blocked", account)
    PART_AT_TABLES.begin(ctx, account, other)


def _go_on_parting(ctx: Context, account: str, other: str, _: str) -> str | None:
    return "" if blocks.has(ctx.db, account, other) and _part_at_some_tables(ctx, account, other) else None


def _part_at_some_tables(ctx: Context, account: str, other: str) -> bool:
    """True if the two may still share another waiting game."""
    game_ids = queries.tables_shared(ctx.db, account, other, of_account.CHANGED_AT_ONCE)
    for game in of_account.lock_with_players(ctx, game_ids):
        if game.match.status == "waiting" and {account, other} <= game.insiders:
            _part(ctx, game, account, other, ctx.now())
    return len(game_ids) == of_account.CHANGED_AT_ONCE


def _part(ctx: Context, game: Game, account: str, other: str, now: int) -> None:
    """As the blocker could have done by hand, so that it tells the other nothing."""
    if game.creator != account:
        changes.save(ctx, game, seating.leave(game, account, now), now)
    elif other in game.invited:
        changes.save(ctx, game, playing.abort(game, "cancelled", now), now)
    else:
        seat = game.seats_of(other)[0]
        news.tell_removed(ctx, changes.save(ctx, game, seating.remove(game, seat, now), now).game, other, seat, now)


def list_blocks(ctx: Context, account: str, after: str, limit: int) -> Json:
    return page(_described(ctx, account, after, limit + 1), limit, lambda item: item["id"])


def _described(ctx: Context, account: str, after: str, limit: int) -> Iterator[Json]:
    for row in blocks.page(ctx.db, account, after, limit):
        yield {"id": row.blocked_id, "name": row.name, "bot": bool(row.bot), "created_at": rfc3339(row.created_at)}


def export(ctx: Context, caller: Caller) -> dict[str, Iterable[Json]]:
    return {"blocks": _described(ctx, caller.id, "", MAX_BLOCKS)}


def _any_id(_: Call, account_id: str) -> str:
    if not re.fullmatch("[0-9a-z]{20}", account_id):
        raise NOT_FOUND(Words("That is no account's id. Take one from a game or a profile."))
    return account_id


PART_AT_TABLES = StepwiseJob("parting", _go_on_parting)
ANYBODY = Access(_any_id, description="The account's id.")
