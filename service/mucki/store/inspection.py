"""What an operator's checks read: every row of a kind, and the caches that play never reads back."""

from typing import Any

import orjson
from sqlalchemy import bindparam, func, select

from mucki.store.tables import accounts, events, games, memberships, snapshots
from mucki.store.transaction import Row, Statement, Tx

_GAME = bindparam("game", type_=games.c.id.type)
_IDS = Statement(select(games.c.id).where(games.c.id > _GAME).order_by(games.c.id).limit(500))
_CACHED = Statement(select(*games.c["status", "version", "turn_account_id"]).where(games.c.id == _GAME))
_LAST_SEQ = Statement(select(func.max(events.c.seq)).where(events.c.game_id == _GAME))
_SNAPSHOTS = Statement(select(snapshots.c.version, snapshots.c.state).where(snapshots.c.game_id == _GAME))
_MEMBERS = Statement(select(memberships.c.account_id, memberships.c.status).where(memberships.c.game_id == _GAME))
_GAME_COUNT = select(func.count()).where(memberships.c.account_id == accounts.c.id).scalar_subquery()
_ACCOUNTS = Statement(select(*accounts.c["id", "name", "created_at"], _GAME_COUNT).order_by(accounts.c.created_at))
_ANY_ROW = Statement(select(accounts.c.id).limit(1))


def game_ids(tx: Tx, after: str) -> list[str]:
    return [game_id for (game_id,) in tx.rows(_IDS, game=after)]


def cached_columns(tx: Tx, game_id: str) -> Row | None:
    return tx.row(_CACHED, game=game_id)


def last_seq(tx: Tx, game_id: str) -> int:
    return tx.value(_LAST_SEQ, game=game_id) or 0


def snapshots_of(tx: Tx, game_id: str) -> dict[int, Any]:
    return {version: orjson.loads(state) for version, state in tx.rows(_SNAPSHOTS, game=game_id)}


def members_of(tx: Tx, game_id: str) -> dict[str, str]:
    return dict(tx.rows(_MEMBERS, game=game_id))


def all_accounts(tx: Tx) -> list[Row]:
    """Each one's id, name, time of sign-up and number of games."""
    return tx.rows(_ACCOUNTS)


def ping(tx: Tx) -> None:
    tx.rows(_ANY_ROW)
