"""Holds all that is stored of each game to its events, also the caches that play never reads back."""

from collections.abc import Callable, Iterator
from functools import partial

import orjson
from sqlalchemy import func, select

from mucki.base.context import Context, Hook
from mucki.base.db.transaction import Db
from mucki.features.games import history, queries
from mucki.features.games.tables import DISCARDED, events, games, memberships, snapshots
from mucki.match import codec
from mucki.match.audit import Discrepancy, audit
from mucki.match.model import Game, Match

# Raises `Discrepancy` if what a later feature stores of a sound game does not follow from it.
CHECKED: Hook[Callable[[Context, Game], None]] = Hook()


def count_games(ctx: Context) -> int:
    return int(ctx.db.scalar(select(func.count()).select_from(games)))


def check_games(ctx: Context) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it, if anything."""
    game_id = ""
    while batch := ctx.db.scalars(select(games.c.id).where(games.c.id > game_id).order_by(games.c.id).limit(500)).all():
        for game_id in batch:
            yield game_id, ctx.read_snapshot(partial(_fault, game_id=game_id))


def _fault(ctx: Context, game_id: str) -> str | None:
    try:
        game = queries.load(ctx.db, game_id)
        if game is None:
            return "it has no seats" if ctx.db.exists(games.c.id == game_id, games.c.status != DISCARDED) else None
        _check_history(ctx.db, game)
        _check_caches(ctx.db, game)
        for check in ctx.hooked(CHECKED):
            check(ctx, game)
    except Discrepancy as fault:
        return str(fault)
    except (ValueError, TypeError, LookupError) as error:
        return f"what is stored cannot be read: {error}"
    return None


def _check_history(db: Db, game: Game) -> None:
    rows = db.execute(select(snapshots).where(snapshots.c.game_id == game.id))
    stored = {row.version: orjson.loads(row.state) for row in rows}
    last_seq, match = db.scalar(select(func.max(events.c.seq)).where(events.c.game_id == game.id)), None
    for match in audit(history.between(db, game.id, 0, last_seq or 0), game.secret):
        if match.version in stored and not _agrees(codec.match_from_json(match.setup, stored[match.version]), match):
            raise Discrepancy(f"the snapshot at event {match.version} is not what its events give")
    if not (match and _agrees(game.match, match)):
        raise Discrepancy("the stored state is not what its events give")


def _agrees(stored: Match, replayed: Match) -> bool:
    """A state from an earlier release has no `undo_seat`. The next step that a person takes sets it."""
    return stored in (replayed, replayed._replace(undo_seat=None))


def _check_caches(db: Db, game: Game) -> None:
    row, status = db.execute(select(games).where(games.c.id == game.id)).one(), game.match.status
    expected = (status, game.match.version, game.account_on_turn, game.is_listed)
    if (row.status, row.version, row.turn_account_id, row.listed) != expected:
        raise Discrepancy("its status, version, player on turn or place in the lobby is not that of its state")
    if {"ended_at": row.ended_at, "winner": row.winner} != queries.result_columns(game.match):
        raise Discrepancy("its `ended_at` or `winner` is not that of its state")
    members = db.execute(select(memberships).where(memberships.c.game_id == game.id))
    stored = {(member.account_id, member.status, member.result, member.ended_at) for member in members}
    if stored != {(account, status, game.result_for(account), queries.listed_end(game)) for account in game.insiders}:
        raise Discrepancy("its players' lists or results do not show it as it is")
