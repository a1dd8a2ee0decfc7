"""Holds all that is stored of each game to its events, also the caches that play never reads back."""

from collections.abc import Callable, Iterator
from functools import partial

import orjson
from sqlalchemy import bindparam, func, select

from mucki.base.context import Context, Hook
from mucki.base.db.transaction import Sql
from mucki.features.games import history, queries
from mucki.features.games.tables import DISCARDED, events, games, memberships, snapshots
from mucki.match import codec
from mucki.match.audit import Discrepancy, audit
from mucki.match.model import Game

# Raises `Discrepancy` if what a later feature stores of a sound game does not follow from it.
CHECKED: Hook[Callable[[Context, Game], None]] = Hook()

_GAME = bindparam("game", type_=games.c.id.type)
_IDS = select(games.c.id).where(games.c.id > _GAME).order_by(games.c.id).limit(500)
_COUNT = select(func.count()).select_from(games)
_CACHED = select(*games.c["status", "version", "turn_account_id", "listed"]).where(games.c.id == _GAME)
_LAST_SEQ = select(func.max(events.c.seq)).where(events.c.game_id == _GAME)
_SNAPSHOTS = select(snapshots.c.version, snapshots.c.state).where(snapshots.c.game_id == _GAME)
_MEMBERS = select(*memberships.c["account_id", "status", "result"]).where(memberships.c.game_id == _GAME)


def count_games(ctx: Context) -> int:
    return int(ctx.db.value(_COUNT))


def check_games(ctx: Context) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it, if anything."""
    game_id = ""
    while batch := ctx.db.rows(_IDS, game=game_id):
        for (game_id,) in batch:
            yield game_id, ctx.at_one_moment(partial(_fault, game_id=game_id))


def _fault(ctx: Context, game_id: str) -> str | None:
    try:
        game = queries.load(ctx.db, game_id)
        if game is None:
            is_going = all(status == DISCARDED for status, *_ in ctx.db.rows(_CACHED, game=game_id))
            return None if is_going else "it has no seats"
        _check(ctx.db, game)
        for check in ctx.hooked(CHECKED):
            check(ctx, game)
    except Discrepancy as fault:
        return str(fault)
    except (ValueError, TypeError, LookupError) as error:
        return f"what is stored cannot be read: {error}"
    return None


def _check(db: Sql, game: Game) -> None:
    stored = {version: orjson.loads(state) for version, state in db.rows(_SNAPSHOTS, game=game.id)}
    match = None
    for match in audit(history.between(db, game.id, 0, db.value(_LAST_SEQ, game=game.id) or 0), game.secret):
        if match.version in stored and codec.match_from_json(match.setup, stored[match.version]) != match:
            raise Discrepancy(f"the snapshot at event {match.version} is not what its events give")
    if match != game.match:
        raise Discrepancy("the stored state is not what its events give")
    status = game.match.status
    if tuple(db.rows(_CACHED, game=game.id)[0]) != (status, game.match.version, game.account_on_turn, game.is_listed):
        raise Discrepancy("its status, version, player on turn or place in the lobby is not that of its state")
    members = {(account, status, game.result_for(account)) for account in game.insiders}
    if set(map(tuple, db.rows(_MEMBERS, game=game.id))) != members:
        raise Discrepancy("its players' lists or results do not show it as it is")
